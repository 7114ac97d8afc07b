"""A small process that outlives a killed referee just long enough to restore the film's volume."""

import logging
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicecompanion.media.address import Address
from voicecompanion.system.processes import start_module

log = logging.getLogger(__name__)


@contextmanager
def volume_guard(address: Address, secret: str | None, keep: Path) -> Iterator[None]:
    """Run the guard. The secret goes down a pipe, whose closing is the news that we have died."""
    try:
        process = start_module(__name__, stdin=subprocess.PIPE)
    except OSError as error:
        log.warning("Can't start the volume's guard: %s", error.strerror)
        yield
        return
    with process:
        assert process.stdin
        with suppress(OSError):
            process.stdin.write(pickle.dumps((address, secret, keep)))
        try:
            yield
        finally:
            process.kill()


def _guard() -> None:
    # systemd ends what is left of a service whose main process has died.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    address, secret, keep = pickle.loads(sys.stdin.buffer.read())
    if not keep.exists():
        return

    # Imported late, to stay small through an evening in which it is not needed.
    import asyncio

    from voicecompanion.media.player import connect
    from voicecompanion.media.volume import FilmVolume

    async def restore() -> None:
        await (volume := FilmVolume(address, keep)).restore_streams()
        async with connect(address, secret) as player:
            await volume.restore(player)

    asyncio.run(restore())


if __name__ == "__main__":
    _guard()
