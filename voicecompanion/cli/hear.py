"""`voicecompanion hear`: its flags."""

from pathlib import Path
from typing import Annotated

import typer

from voicecompanion.cli.arguments import ConfigFlag, EngineFlag, PlayersFlag
from voicecompanion.errors import InputError
from voicecompanion.settings.model import load_settings


def hear(
    files: Annotated[list[Path], typer.Argument(help="Recordings, such as WAV, MP3, M4A or WebM.")],
    context: Annotated[
        str | None,
        typer.Option(help="A moment of a game, such as body-count.movie. Default: any command."),
    ] = None,
    players: PlayersFlag = None,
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
    engine: EngineFlag = None,
    config: ConfigFlag = None,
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
