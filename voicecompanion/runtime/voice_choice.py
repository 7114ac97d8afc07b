"""Choosing the referee's voice, and the one that stands in if it fails."""

import sys
from collections.abc import Callable

from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.system.packages import REINSTALL
from voicecompanion.voice.catalogue import PIPER_VOICES, piper_is_installed
from voicecompanion.voice.synthesis import Synthesiser, Voice

INSTALL_PIPER = (
    'Start with scripts/run, or run pip install ".[piper]" in the project\'s folder'
    if sys.platform == "linux"
    else f"Run {REINSTALL}"
)


def open_synthesiser(
    choice: str, piper_voice: str, store: Store, tell: Callable[[str], None]
) -> Synthesiser:
    """The voices for auto, piper or pyttsx3. No engine is started until something is said."""
    return Synthesiser(_in_order(choice, piper_voice, store, tell), tell)


def _in_order(choice: str, wanted: str, store: Store, tell: Callable[[str], None]) -> list[Voice]:
    if not piper_is_installed():
        if choice == "piper":
            raise InputError(f"Piper is not installed. {INSTALL_PIPER}, or choose --voice pyttsx3.")
        return [Voice.pyttsx3()]
    model = PIPER_VOICES[wanted]
    # A mere stand-in is not worth a download.
    at_hand = [each for each in (model, *PIPER_VOICES.values()) if store.has(each)][:1]
    spare = [Voice.piper(store.ensure(each)) for each in at_hand]
    if choice == "pyttsx3":
        return [Voice.pyttsx3(), *spare]
    try:
        return [Voice.piper(store.ensure(model)), Voice.pyttsx3()]
    except CompanionError as error:
        if choice == "piper":
            raise
        tell(
            f"{str(error).splitlines()[0]} Speaking with "
            f"{at_hand[0].name if at_hand else 'pyttsx3'} for now. "
            f"To try again: voicecompanion models download {model.name}"
        )
        return [*spare, Voice.pyttsx3()]
