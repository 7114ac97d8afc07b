"""Writes that survive a power cut. Each raises OSError."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from voicecompanion.system.folders import sync_folder


def make_private(folder: Path) -> None:
    """Shut others out, unless it is a folder for everybody, as /tmp is."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if (mode := folder.stat().st_mode) & 0o077 and not mode & stat.S_ISVTX:
        with suppress(OSError):  # it is somebody else's, or its disk has no permissions
            folder.chmod(mode & 0o700)


def move(path: Path, place: Path) -> None:
    if os.path.lexists(path):
        place.parent.mkdir(0o700, exist_ok=True)
        path.replace(place)
        sync_folder(place.parent)
        sync_folder(path.parent)


def replace(path: Path, data: bytes) -> None:
    """Write a whole file. Any that it replaces stays whole until the new one is."""
    partial = path.with_suffix(".partial")
    path.parent.mkdir(0o700, exist_ok=True)
    try:
        partial.touch(0o600)
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()
    sync_folder(path.parent)


def remove(path: Path) -> None:
    path.unlink()
    sync_folder(path.parent)


def write_at(path: Path, offset: int, data: bytes) -> None:
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
