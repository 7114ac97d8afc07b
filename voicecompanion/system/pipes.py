"""Pipes that hold a fair amount, and can be waited on for a limited time."""

import os
import sys
from io import FileIO

PIPE_BYTES = 1 << 16
"""What a pipe holds on Linux, and on macOS once it is busy. Windows's usual is 4 kB."""

if sys.platform == "win32":
    import _winapi
    import msvcrt
    import time

    POLL_SECONDS = 0.002

    def _descriptors() -> tuple[int, int]:
        reading, writing = _winapi.CreatePipe(None, PIPE_BYTES)
        return msvcrt.open_osfhandle(reading, os.O_RDONLY), msvcrt.open_osfhandle(writing, 0)

    def is_readable(pipe: FileIO, patience: float) -> bool:
        """Whether data, or the pipe's end, comes in time. Windows's `select` takes only sockets."""
        deadline, handle = time.monotonic() + patience, msvcrt.get_osfhandle(pipe.fileno())
        try:
            while not _winapi.PeekNamedPipe(handle)[0]:
                if time.monotonic() >= deadline:
                    return False
                time.sleep(POLL_SECONDS)
        except BrokenPipeError:
            return True
        return True

else:
    import select

    _descriptors = os.pipe

    def is_readable(pipe: FileIO, patience: float) -> bool:
        """Whether data, or the pipe's end, comes in time."""
        return bool(select.select([pipe], [], [], max(0, patience))[0])


def open_pipe() -> tuple[FileIO, FileIO]:
    """A pipe's reading and writing ends, binary and unbuffered."""
    reading, writing = _descriptors()
    return FileIO(reading, "rb"), FileIO(writing, "wb")
