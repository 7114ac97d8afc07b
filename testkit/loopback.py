"""Runs a server that would listen to the whole network where only this computer can reach it.

The server gets a network namespace with nothing in it, and one port of our loopback is relayed in.
"""

import fcntl
import socket
import struct
import subprocess
import sys
import threading
from contextlib import suppress

SIOCSIFFLAGS, SIOCBRADDBR, IFF_UP = 0x8914, 0x89A0, 1


def confined(listener, command):
    """The command line, to be run with the listening socket passed on."""
    unshare = ["unshare", "--map-root-user", "--net"]
    return [*unshare, sys.executable, "-P", __file__, str(listener.fileno()), *command]


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


def _relay(outer, port):
    with outer, suppress(OSError), socket.create_connection(("127.0.0.1", port)) as inner:
        for end in (outer, inner):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=_copy, args=(outer, inner), daemon=True).start()
        _copy(inner, outer)


def _accept(listener):
    while True:
        outer, _ = listener.accept()
        threading.Thread(target=_relay, args=(outer, outer.getsockname()[1]), daemon=True).start()


if __name__ == "__main__":
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
        # Kodi serves nothing unless there is a network card. This one is joined to nothing.
        fcntl.ioctl(any_socket, SIOCBRADDBR, b"card\0")
    passed = socket.socket(fileno=int(sys.argv[1]))
    threading.Thread(target=_accept, args=(passed,), daemon=True).start()
    sys.exit(subprocess.call(sys.argv[2:]))
