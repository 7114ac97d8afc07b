"""Asking eSpeak NG for words in the phonetic alphabet.

Linux has the system's program, which the ear was trained with. Windows and macOS have the library
in Piper's wheel.
"""

import sys

if sys.platform == "linux":
    from voicecompanion.hearing.recognisers.ear.espeak.program import in_ipa, is_installed
else:
    from voicecompanion.hearing.recognisers.ear.espeak.wheel import in_ipa, is_installed

__all__ = ["in_ipa", "is_installed"]
