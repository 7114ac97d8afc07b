"""Opening the recogniser that the settings name."""

from contextlib import suppress
from pathlib import Path

from voicecompanion.downloads import Store
from voicecompanion.errors import InputError
from voicecompanion.hearing.recognisers.catalogue import ENGINES
from voicecompanion.hearing.recognisers.engine import EarEngine
from voicecompanion.hearing.recognisers.interface import Engine
from voicecompanion.hearing.recognisers.transcriber.decoding import shipped_transcriber
from voicecompanion.hearing.recognisers.vosk import VoskEngine


def open_engine(choice: str, store: Store) -> Engine:
    """The engine for one of `ENGINES`, or `[vosk:]FOLDER`."""
    if choice in ENGINES:
        if model := ENGINES[choice]:
            return VoskEngine(store.ensure(model))
        return EarEngine(None if choice == "ear" else shipped_transcriber())
    folder = choice.removeprefix("vosk:")
    with suppress(OSError, RuntimeError):  # a name too long for a path, or an unknown ~user
        if folder and (path := Path(folder).expanduser()).is_dir():
            return VoskEngine(path)
    if choice.startswith("vosk:"):
        raise InputError(f"The Vosk model folder {folder!r} does not exist.")
    raise InputError(
        f"There is no engine {choice!r}. Choose {', '.join(ENGINES)}, or a Vosk model's folder."
    )
