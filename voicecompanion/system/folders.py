"""Locking a folder, and getting files and their names onto the disk. Each raises OSError."""

import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    _SYNCING = "r+b"  # Windows flushes only what is open for writing

    def _open_lock(folder: Path) -> int:
        return os.open(folder / "lock", os.O_RDONLY | os.O_CREAT)  # it can't lock a folder

    def _take(lock: int) -> None:
        try:
            msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError(error.errno, "it is locked") from error

    def sync_folder(folder: Path) -> None:
        """Do nothing: Windows can't open a folder so, and NTFS journals its names."""

else:
    import fcntl

    _SYNCING = "rb"

    def _open_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)  # the folder itself, which needs no write

    def _take(lock: int) -> None:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def sync_folder(folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def lock_folder(folder: Path) -> int:
    """A descriptor that holds the lock until it is closed or the process ends.

    Raises BlockingIOError while another holds it.
    """
    lock = _open_lock(folder)
    try:
        _take(lock)
    except OSError:
        os.close(lock)
        raise
    return lock


def sync_file(path: Path) -> None:
    with path.open(_SYNCING) as stream:
        os.fsync(stream.fileno())
