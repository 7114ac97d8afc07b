"""Where the board listens, and the names by which it may be reached."""

import errno
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

from voicecompanion.errors import CompanionError, InputError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7777
"""Easy to take down by ear. 8080 is left for Kodi and VLC, which may be started after us."""
# Containers and tunnels have private addresses too, but no guest's phone is on them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tailscale", "wg")


@dataclass(frozen=True, slots=True)
class BoardAddress:
    named: str
    """The host as the user wrote it."""
    bound: str
    port: int

    @property
    def on_network(self) -> bool:
        return not ip_address(self.bound).is_loopback

    def host(self) -> str:
        """The host to give out. It is looked up each time, as a Pi may join its network late."""
        is_any = ip_address(self.bound).is_unspecified
        host = (home_address() or _local_name()) if is_any else self.bound
        return f"[{host}]" if ":" in host else host

    def url(self) -> str:
        return f"http://{self.host()}:{self.port}/"

    def answers_to(self, host: str, reached_at: str) -> bool:
        """Whether `host` is ours. Any other is a web site's, pointed here to read the board."""
        ours = {self.named, self.bound, reached_at.removeprefix("::ffff:"), "localhost"}
        if self.on_network:
            ours |= {socket.gethostname(), _local_name()}
        return host.casefold() in {name.casefold() for name in ours}


def listen(written: str) -> tuple[socket.socket, BoardAddress]:
    """A socket listening at "[HOST:]PORT", and its address. Port 0 takes any that is free."""
    if written == "auto":
        with suppress(CompanionError):
            return listen(str(USUAL_PORT))
        return listen("0")
    host, _, port = written.rpartition(":")
    host = host.strip("[]") or LOOPBACK
    try:
        # IPv4 first: "localhost" has both, and every browser tries that one.
        family, *_, place = min(socket.getaddrinfo(host, int(port), type=socket.SOCK_STREAM))
        both = place[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(place, family=family, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        raise _explained(error, host, port) from error
    listener.setblocking(False)
    return listener, BoardAddress(host, *listener.getsockname()[:2])


def _explained(error: Exception, host: str, port: str) -> CompanionError:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return CompanionError(
            f"The board's port, {port}, is in use. Choose another, or 0 for any that is free."
        )
    if number == errno.EACCES:
        return InputError(f"The board may not use port {port}. Choose one above 1023.")
    if number == errno.EADDRNOTAVAIL or isinstance(error, socket.gaierror | UnicodeError):
        return InputError(
            f"The board can't listen at {host}, which is not an address of this machine. "
            f"For the home network, use 0.0.0.0:{port}."
        )
    return CompanionError(f"The board can't listen at {host}:{port}: {error}.")


def home_address() -> str | None:
    """Our address on the home network, from the list of interfaces, so that nothing is sent."""
    found = [
        (adapter.name.startswith(_VIRTUAL), not ip_address(each.ip).is_private, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    ]
    return min(found, key=lambda entry: entry[:2])[2] if found else None


def _local_name() -> str:
    return f"{socket.gethostname().partition('.')[0]}.local"
