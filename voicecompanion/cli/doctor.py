"""`voicecompanion doctor`: its flags."""

from typing import Annotated

import typer

from voicecompanion.cli import arguments
from voicecompanion.settings.model import load_settings


def doctor(
    config: arguments.ConfigFlag = None,
    engine: arguments.EngineFlag = None,
    voice: arguments.VoiceFlag = None,
    film_feed: arguments.FilmFeedFlag = None,
    follow: arguments.FollowFlag = None,
    state_dir: arguments.StateDirFlag = None,
    commands: Annotated[bool, typer.Option(help="Ask you to say three commands.")] = True,
) -> None:
    """Check the models, sound devices, room and media player, and say how to mend what is wrong."""
    from voicecompanion.doctor.checks import run_doctor

    settings = load_settings(config).with_flags(
        engine=engine, voice=voice, film_feed=film_feed, follow=follow, state_dir=state_dir
    )
    run_doctor(settings, commands=commands)
