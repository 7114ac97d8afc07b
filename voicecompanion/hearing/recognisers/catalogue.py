"""The recognisers' names, and the one model that is not in the package."""

import shutil
import tempfile
from pathlib import Path

from voicecompanion.downloads import File, Model


def _unzip(source: Path, target: Path) -> None:
    """Unpack a Vosk archive, whose one folder is the model."""
    with tempfile.TemporaryDirectory(dir=target) as scratch:
        shutil.unpack_archive(next(source.glob("*.zip")), scratch)
        (folder,) = Path(scratch).iterdir()
        for part in folder.iterdir():
            part.rename(target / part.name)


VOSK_ENGLISH = Model(
    "vosk-en",
    "Another recogniser: Vosk's small American English model",
    "Apache-2.0",
    (
        File(
            "rhasspy/vosk-models",
            "e7ac2109d134b5f2404ba95389b2fb51916d4cab",
            "en/vosk-model-small-en-us-0.15.zip",
            41_205_931,
            "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
        ),
    ),
    _unzip,
)

ENGINES: dict[str, Model | None] = {
    **dict.fromkeys(("auto", "ear", "whisper", "whisper-base", "whisper-tiny")),
    **dict.fromkeys(("vosk", "vosk-en"), VOSK_ENGLISH),
}
"""Every name that `--engine` takes, and the model to download for it. Ours are in the package."""
