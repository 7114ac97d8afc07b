"""The program, forked from a process that has done its imports, which are most of a start."""

import multiprocessing
import os
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from voicecompanion.cli import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["pytest", "voicecompanion.cli.app"])


def _run(arguments, variables, stdin, stdout):
    os.dup2(stdin.fileno(), 0)
    sys.stdout = os.fdopen(stdout.fileno(), "w", closefd=False)
    os.environ.update(variables)
    sys.argv = arguments
    main()


@contextmanager
def forked(command, **variables):
    """It has `stdin`, `stdout` and `kill`, as a Popen has, and is killed on leaving the block."""
    (its_input, typed), (printed, its_output) = _FORKS.Pipe(False), _FORKS.Pipe(False)
    arguments = (list(map(str, command)), variables, its_input, its_output)
    process = _FORKS.Process(target=_run, args=arguments)
    with its_input, its_output:
        process.start()
    with (
        typed,
        printed,
        os.fdopen(typed.fileno(), "wb", buffering=0, closefd=False) as stdin,
        os.fdopen(printed.fileno(), "rb", closefd=False) as stdout,
    ):
        try:
            yield SimpleNamespace(stdin=stdin, stdout=stdout, kill=process.kill)
        finally:
            process.kill()
            process.join()
