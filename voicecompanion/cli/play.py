"""`voicecompanion play`: its flags."""

from pathlib import Path
from typing import Annotated

import typer

from voicecompanion.cli import arguments
from voicecompanion.errors import InputError
from voicecompanion.runtime.startup import Plan, referee_games
from voicecompanion.settings.model import load_settings


def play(
    game: Annotated[
        str | None, typer.Argument(help="body-party or body-count. Default: ask.")
    ] = None,
    players: arguments.PlayersFlag = None,
    box: Annotated[bool, typer.Option("--box", help="Play with your own printed cards.")] = False,
    seed: arguments.SeedFlag = None,
    config: arguments.ConfigFlag = None,
    state_dir: arguments.StateDirFlag = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Put an unfinished game away instead of resuming it.")
    ] = False,
    text: Annotated[bool, typer.Option("--text", help="Take typed commands.")] = False,
    audio: Annotated[
        Path | None, typer.Option(help="Listen to a recording instead of the microphone.")
    ] = None,
    film_feed: arguments.FilmFeedFlag = None,
    follow: arguments.FollowFlag = None,
    subtitles: Annotated[
        Path | None, typer.Option(help="The film's SRT, VTT or ASS file, to ask about its lines.")
    ] = None,
    engine: arguments.EngineFlag = None,
    voice: arguments.VoiceFlag = None,
    speak_to: arguments.SpeakToFlag = None,
    board: Annotated[
        str | None, typer.Option(metavar="[HOST:]PORT", help="Serve the board and the buttons.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object for each command and timer call.")
    ] = False,
    wait_for_devices: Annotated[
        bool, typer.Option("--wait-for-devices", help="Wait for the microphone and loudspeaker.")
    ] = False,
) -> None:
    """Referee a game."""
    if text and audio:
        raise InputError("Give --text or --audio, not both.")
    if follow and audio:
        raise InputError("Give --follow or --audio, not both: a recording has a clock of its own.")
    settings = load_settings(config).with_flags(
        players=players,
        box=box or None,
        state_dir=state_dir,
        film_feed=film_feed,
        follow="off" if audio else follow,  # a recording has a clock of its own
        engine=engine,
        voice=voice,
        board=board,
    )
    name = arguments.game_name(game) if game else None
    plan = Plan(name, seed, fresh, text, audio, speak_to, as_json, wait_for_devices, subtitles)
    if audio and settings.film_feed and not film_feed and not Path(settings.film_feed).is_file():
        settings = settings.model_copy(update={"film_feed": None})  # a device can't go with a file
    referee_games(settings, plan)
