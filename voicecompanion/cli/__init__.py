"""The command line: flags and commands, and nothing else."""

import logging
import os
import signal
import sys
from typing import NoReturn

from voicecompanion.errors import CompanionError, InputError

# Windows gives a pipe or a file its old code page, which lacks most of the world's letters.
_OUTPUT_ENCODING = "utf-8" if sys.platform == "win32" else None


def main() -> NoReturn:
    """Run the command. A failure is one message: status 2 for wrong input, 1 for anything else."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Our matrices are small, and BLAS's idle threads would spin on the other cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logging.getLogger().addHandler(logging.NullHandler())
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(encoding=_OUTPUT_ENCODING, errors="replace")
    try:
        from voicecompanion.cli.app import app

        app(prog_name="voicecompanion")
    except KeyboardInterrupt:
        sys.exit(0)
    except CompanionError as error:
        _fail(str(error), 2 if isinstance(error, InputError) else 1)
    except Exception as error:
        logging.getLogger(__name__).exception("stopped")
        _fail(f"Stopped by an unexpected {type(error).__name__}: {error}", 1)
    sys.exit(0)


def _fail(message: str, status: int) -> NoReturn:
    from voicecompanion.runtime.terminal import warn

    warn(message)
    sys.exit(status)
