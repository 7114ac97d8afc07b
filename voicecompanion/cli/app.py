"""The commands and their flags. Each imports late whatever needs the sound libraries."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voicecompanion.cli import arguments, models
from voicecompanion.errors import InputError
from voicecompanion.referee import Referee
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.runtime.startup import Plan, referee_games
from voicecompanion.runtime.terminal import warn
from voicecompanion.service import systemd
from voicecompanion.settings.model import Settings, load_settings, settings_file
from voicecompanion.settings.text_files import tidy

if TYPE_CHECKING:
    from voicecompanion.board.messages import Check

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
service = typer.Typer(help="Start the referee at every boot.", no_args_is_help=True)
app.add_typer(models.app, name="models")
app.add_typer(service, name="service")


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A hands-free, offline referee for party games. With no command, it plays."""
    if show_version:
        print(version("voicecompanion"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        play()


@app.command()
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
        str | None, typer.Option(metavar="[HOST:]PORT", help="Where to serve the board, or off.")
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
    file = settings_file(config).absolute()
    plan = Plan(
        name, seed, fresh, text, audio, speak_to, as_json, wait_for_devices, subtitles, file
    )
    if audio and settings.film_feed and not film_feed and not Path(settings.film_feed).is_file():
        settings = settings.model_copy(update={"film_feed": None})  # a device can't go with a file
    referee_games(settings, plan, _examine)


def _examine(settings: Settings, tell: Callable[[str], None]) -> "Iterator[Check]":
    from voicecompanion.doctor.checks import examine

    for found in examine(settings, tell):
        yield {
            "grade": found.grade,
            "subject": found.subject,
            "fact": found.fact,
            "remedy": found.remedy,
        }


@app.command()
def demo(
    game: Annotated[str, typer.Argument(help="body-party or body-count.")] = "body-party",
    seed: arguments.SeedFlag = None,
    engine: arguments.EngineFlag = None,
    voice: arguments.VoiceFlag = None,
    speak_to: arguments.SpeakToFlag = None,
    silent: Annotated[
        bool, typer.Option("--silent", help="Only print the game, which is quicker.")
    ] = False,
) -> None:
    """Watch synthetic players play a game by voice. It needs no sound card."""
    from voicecompanion.demo.run import run_demo

    settings = Settings().with_flags(engine=engine, voice=voice)
    with suppress(KeyboardInterrupt):
        run_demo(arguments.game_name(game), settings, seed, speak_to, silent=silent)


@app.command()
def hear(
    files: Annotated[list[Path], typer.Argument(help="Recordings, such as WAV, MP3, M4A or WebM.")],
    context: Annotated[
        str | None,
        typer.Option(help="A moment of a game, such as body-count.movie. Default: any command."),
    ] = None,
    players: arguments.PlayersFlag = None,
    film_feed: Annotated[
        Path | None, typer.Option(help="The film, or a recording of its sound, to subtract.")
    ] = None,
    sentences: Annotated[
        Path | None, typer.Option(help="Listen for the sentences in this hassil YAML file instead.")
    ] = None,
    wake_word: Annotated[str | None, typer.Option(help="The word that opens a command.")] = None,
    no_wake_word: Annotated[
        bool, typer.Option("--no-wake-word", help="Commands need no wake word.")
    ] = False,
    engine: arguments.EngineFlag = None,
    config: arguments.ConfigFlag = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object for each command accepted.")
    ] = False,
) -> None:
    """Print the commands that are heard in recordings."""
    from voicecompanion.runtime.hear_recordings import grammar_at, hear_recordings
    from voicecompanion.settings.sentence_files import read_sentences

    if no_wake_word and wake_word is not None:
        raise InputError("Give --wake-word or --no-wake-word, not both.")
    if sentences and (context or players):
        raise InputError("--sentences replaces the games' commands: drop --context and --players.")
    settings = load_settings(config).with_flags(players=players, engine=engine)
    grammar = read_sentences(sentences) if sentences else grammar_at(context, settings.players)
    opening = None if no_wake_word else settings.wake_word if wake_word is None else wake_word
    hear_recordings(files, film_feed, grammar, settings.engine, opening, as_json=as_json)


@app.command()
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


@app.command()
def forget(
    name: Annotated[str | None, typer.Argument(help="Whom to forget.")] = None,
    everything: Annotated[
        bool, typer.Option("--everything", help="Every name, win, record and saved game.")
    ] = False,
    config: arguments.ConfigFlag = None,
    state_dir: arguments.StateDirFlag = None,
) -> None:
    """Forget a person, or everything from earlier nights."""
    if everything == (name is not None):
        raise InputError("Give either a name or --everything.")
    folder = load_settings(config).with_flags(state_dir=state_dir).state_dir
    with closing(StateFolder(folder)) as state_folder:
        warnings, is_under_way = Referee(state_folder=state_folder).forget(name)
    for warning in warnings:
        warn(warning)
    print(f"Forgot {tidy(name or 'everything')}.")
    if is_under_way:
        warn("The game under way keeps its names until it ends, or until play --fresh.")


@service.command()
def install(config: arguments.ConfigFlag = None) -> None:
    """Fetch the models, then start the referee now and at every boot."""
    systemd.install(config)


service.command()(systemd.uninstall)
service.command()(systemd.status)
