"""Reaching another program on this computer: by a Unix socket, or on Windows a named pipe."""

import asyncio
import sys

from voicecompanion.errors import InputError

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]

if sys.platform == "win32":
    EXAMPLE = "film"
    _PIPES = "\\\\.\\pipe\\"

    def full_name(name: str, owner: str) -> str:
        """The pipe's whole name. mpv adds the same beginning where it is left out."""
        if not name.removeprefix(_PIPES) or "\\" in name.removeprefix(_PIPES):
            raise InputError(f"The name of {owner}'s pipe is one word, such as {EXAMPLE}.")
        return _PIPES + name.removeprefix(_PIPES)

    async def open_streams(name: str, limit: int) -> Streams:
        loop = asyncio.get_running_loop()
        assert isinstance(loop, asyncio.ProactorEventLoop)
        reader = asyncio.StreamReader(limit)
        protocol = asyncio.StreamReaderProtocol(reader)
        transport, _ = await loop.create_pipe_connection(lambda: protocol, name)
        return reader, asyncio.StreamWriter(transport, protocol, reader, loop)

else:
    from pathlib import Path

    EXAMPLE = "/tmp/mpv.sock"
    MOST_BYTES = 107 if sys.platform == "linux" else 103  # sun_path

    def full_name(name: str, owner: str) -> str:
        """The socket's absolute path."""
        try:
            path = Path(name).expanduser().absolute()
        except RuntimeError:
            raise InputError(
                f"{owner}'s socket is in the home of a user who does not exist."
            ) from None
        if len(bytes(path)) > MOST_BYTES:
            raise InputError(f"The path of {owner}'s socket is longer than {MOST_BYTES} bytes.")
        return str(path)

    async def open_streams(name: str, limit: int) -> Streams:
        return await asyncio.open_unix_connection(name, limit=limit)
