"""Giving freed memory back to the system.

The buffers of recognition and speech differ in size with every sentence, and glibc keeps the holes
that they leave: 60 MB after 60 commands, and still growing hours later.
"""

import ctypes
import sys

_TRIM = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def trim_heap() -> None:
    """Give glibc's free memory back. With another C library, do nothing."""
    if _TRIM:
        _TRIM(ctypes.c_size_t(0))
