"""The eSpeak NG in Piper's wheel. Its process starts at the first word, and ends with ours."""

import json
import threading
from importlib.util import find_spec

from voicecompanion.audio.helper_process import HelperError, HelperProcess
from voicecompanion.errors import CompanionError
from voicecompanion.system.packages import REINSTALL

PATIENCE_SECONDS = 60.0
WORDS_AT_ONCE = 50
"""So few that a request fits in the pipe, whatever its letters."""
_PROCESS = f"{__name__}_process"

_turn = threading.Lock()
_helper: HelperProcess | None = None


def is_installed() -> bool:
    return find_spec("piper") is not None


def in_ipa(words: list[str]) -> list[str]:
    batches = (words[at : at + WORDS_AT_ONCE] for at in range(0, len(words), WORDS_AT_ONCE))
    with _turn:
        return [ipa for batch in batches for ipa in _ask(batch)]


def _ask(words: list[str]) -> list[str]:
    global _helper
    try:
        _helper = _helper or HelperProcess(_PROCESS, env={"OPENBLAS_NUM_THREADS": "1"})
        _helper.write(json.dumps(words).encode() + b"\n")
        return list(_helper.read_json(PATIENCE_SECONDS)["ipa"])
    except HelperError as error:
        if _helper:
            _helper.close()
        _helper = None
        raise CompanionError(
            f"Listening needs Piper's eSpeak NG, to know how words sound, and {error}. "
            f"Run: {REINSTALL}"
        ) from error
