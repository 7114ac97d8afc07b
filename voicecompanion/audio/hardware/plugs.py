"""Noticing that a device has been plugged in or pulled out, which PortAudio never does."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

GLANCE_SECONDS = 1.0
LISTING_SECONDS = 10.0
"""How often to ask for a whole new list, on a system with no files to glance at."""


def alsa_files() -> object:
    """The state of the files that ALSA's list comes from. Permissions are set after a plug-in."""
    settings = os.environ.get("ALSA_CONFIG_PATH", "").split(os.pathsep)
    paths = [Path("/etc/asound.conf"), Path("~/.asoundrc"), *map(Path, filter(None, settings))]
    changed = {}
    for path in (*paths, *Path("/dev/snd").glob("*")):
        with suppress(OSError, RuntimeError):
            changed[path] = path.expanduser().stat().st_ctime_ns
    return changed


def await_change(look: Callable[[], object], before: object, seconds: float) -> None:
    """Return once `look` gives something new, and the same twice: a card comes in several steps."""
    seen = before
    while True:
        time.sleep(seconds if seen == before else GLANCE_SECONDS)
        earlier, seen = seen, look()
        if seen == earlier != before:
            return
