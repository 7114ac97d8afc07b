"""Finding the data of the eSpeak NG in Piper's wheel."""

import os
from pathlib import Path


def enter_espeak_data() -> Path:
    """Change to the folder that has the data, and give its relative path. For a helper process.

    eSpeak ends the process if the path is long, or on Windows if it has a letter beyond ASCII, as
    many a user's home does.
    """
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    os.chdir(ESPEAK_DATA_DIR.parent)
    return Path(ESPEAK_DATA_DIR.name)
