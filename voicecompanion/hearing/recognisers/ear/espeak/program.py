"""The system's `espeak-ng`, run once for each list of words."""

import os
import shutil
import subprocess

from voicecompanion.errors import CompanionError

PROGRAM = "espeak-ng"


def is_installed() -> bool:
    return shutil.which(PROGRAM) is not None


def in_ipa(words: list[str]) -> list[str]:
    try:
        done = subprocess.run(
            [PROGRAM, "-q", "--ipa", "-b", "1", "-v", "en-us"],
            input="".join(f"{word}\n" for word in words),
            env=os.environ | {"PULSE_SERVER": "unix:/dev/null"},  # or it sets up a sound server
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=True,
        )
    except (OSError, subprocess.CalledProcessError) as error:
        raise CompanionError(
            "Listening needs eSpeak NG, to know how words sound. Run: sudo apt install espeak-ng"
        ) from error
    lines = done.stdout.splitlines()
    if len(words) == 1:
        return ["".join(lines)]
    if len(lines) == len(words):
        return lines
    # Some word gave no line or several, so the rest are out of step.
    half = len(words) // 2
    return in_ipa(words[:half]) + in_ipa(words[half:])
