"""`voicecompanion demo`: its flags."""

from contextlib import suppress
from typing import Annotated

import typer

from voicecompanion.cli.arguments import EngineFlag, SeedFlag, SpeakToFlag, VoiceFlag, game_name
from voicecompanion.settings.model import Settings


def demo(
    game: Annotated[str, typer.Argument(help="body-party or body-count.")] = "body-party",
    seed: SeedFlag = None,
    engine: EngineFlag = None,
    voice: VoiceFlag = None,
    speak_to: SpeakToFlag = None,
    silent: Annotated[
        bool, typer.Option("--silent", help="Only print the game, which is quicker.")
    ] = False,
) -> None:
    """Watch synthetic players play a game by voice. It needs no sound card."""
    from voicecompanion.demo.run import run_demo

    settings = Settings().with_flags(engine=engine, voice=voice)
    with suppress(KeyboardInterrupt):
        run_demo(game_name(game), settings, seed, speak_to, silent=silent)
