"""A helper process that is talked to through pipes, and can never keep us waiting."""

import json
import time
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from voicecompanion.system.pipes import PIPE_BYTES, is_readable, open_pipe
from voicecompanion.system.processes import start_module


class HelperError(Exception):
    """The process ended, or did not answer in time."""


class HelperProcess:
    """A running module. One thread reads, writes and closes; any thread may kill."""

    def __init__(self, module: str, *arguments: str, env: Mapping[str, str] | None = None) -> None:
        try:
            with ExitStack() as unless_started:
                its_input, self._input = map(unless_started.enter_context, open_pipe())
                self._output, its_output = map(unless_started.enter_context, open_pipe())
                self._process = start_module(
                    module,
                    *arguments,
                    stdin=its_input.fileno(),
                    stdout=its_output.fileno(),
                    env=env,
                )
                unless_started.pop_all()
        except OSError as error:
            raise HelperError(f"it can't be started: {error.strerror}") from error
        its_input.close()
        its_output.close()
        self._received = bytearray()
        self.pid = self._process.pid

    def write(self, data: bytes) -> None:
        """Send without blocking: callers wait for an answer long before the pipe could fill."""
        try:
            self._input.write(data)
        except (OSError, ValueError) as error:
            raise HelperError("it stopped") from error

    def read(self, size: int, patience: float) -> bytes:
        deadline = time.monotonic() + patience
        while len(self._received) < size:
            self._receive(deadline)
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def read_json(self, patience: float) -> dict[str, Any]:
        deadline = time.monotonic() + patience
        while b"\n" not in self._received:
            self._receive(deadline)
        try:
            return dict(json.loads(self.read(self._received.index(b"\n") + 1, 0)))
        except (ValueError, TypeError) as error:
            raise HelperError("its answer made no sense") from error

    def _receive(self, deadline: float) -> None:
        if not is_readable(self._output, deadline - time.monotonic()):
            raise HelperError("it did not answer")
        if not (data := self._output.read(PIPE_BYTES)):
            raise HelperError("it stopped")
        self._received += data

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> int:
        """End the process, and give its exit status."""
        self.kill()
        status = self._process.wait()
        self._input.close()
        self._output.close()
        return status
