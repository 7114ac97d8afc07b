"""Starting one of our modules as a process."""

import os
import subprocess
import sys
from collections.abc import Mapping

# Ctrl-C and the terminal's closing are for the parent, which ends its children.
if sys.platform == "win32":
    _FLAGS = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _FLAGS = 0


def start_module(
    module: str,
    *arguments: str,
    stdin: int,
    stdout: int = subprocess.DEVNULL,
    env: Mapping[str, str] | None = None,
) -> subprocess.Popen[bytes]:
    """Run a module apart from the terminal, with `env` added to our environment. Raises OSError."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *arguments],
        stdin=stdin,
        stdout=stdout,
        stderr=subprocess.DEVNULL,
        env=os.environ | dict(env or {}),
        bufsize=0,
        start_new_session=True,  # which Windows ignores
        creationflags=_FLAGS,
    )


def give_way() -> None:
    """Let the game and the hearing go first, where the system allows."""
    if sys.platform != "win32":
        os.nice(5)
