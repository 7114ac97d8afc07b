"""Where a player is, as `--follow` names it. No error quotes the text, which may hold a secret."""

import re
import sys
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote, unquote, urlsplit

from voicecompanion.errors import InputError
from voicecompanion.system import local_sockets

Kind = Literal["mpv", "vlc", "kodi", "mpris", "homeassistant"]

NAMES: dict[Kind, str] = {
    "mpv": "mpv",
    "vlc": "VLC",
    "kodi": "Kodi",
    "mpris": "the MPRIS player",
    "homeassistant": "Home Assistant",
}
FORMS = "mpv:SOCKET, vlc:URL, kodi:URL, mpris, mpris:NAME or homeassistant:URL#ENTITY"
MPRIS_PREFIX = "org.mpris.MediaPlayer2."

_PORTS = {"vlc": 8080, "kodi": 8080, "homeassistant": 8123}
_EXAMPLES = {
    "vlc": "vlc:localhost:8080",
    "kodi": "kodi:livingroom.local:8080",
    "homeassistant": "homeassistant:homeassistant.local:8123#media_player.tv",
}
# What comes along when an address is copied from a browser or a manual.
_PAGE = re.compile(r"/(?:jsonrpc|requests(?:/.*)?|\w+\.html)?/*$")


@dataclass(frozen=True, slots=True)
class Address:
    kind: Kind
    place: str
    """A socket's path, a URL with no credentials, or a name on the bus, which may be empty."""
    user: str = ""
    entity: str = ""

    @property
    def name(self) -> str:
        return NAMES[self.kind]

    def __str__(self) -> str:
        """The text that `parse` reads as this address."""
        place = self.place
        if self.user:
            place = place.replace("://", f"://{quote(self.user, safe='')}@", 1)
        if self.entity:
            place += f"#{self.entity}"
        return f"{self.kind}:{place}" if place else self.kind


def parse(text: str) -> Address:
    kind, _, rest = (part.strip() for part in text.partition(":"))
    if not rest.isprintable():
        raise InputError("The player's address has a control character in it.")
    match re.sub(r"[-_ ]", "", kind.lower()):
        case "mpv":
            return Address("mpv", _socket(rest))
        case "mpris":
            return Address("mpris", _bus_name(rest))
        case "vlc" | "kodi" as by_url:
            return Address(by_url, *_url(by_url, rest))
        case "homeassistant":
            url, _ = _url("homeassistant", rest)
            return Address("homeassistant", url, entity=_entity(rest.partition("#")[2]))
    raise InputError(f"The player's address must start with the kind of player: {FORMS}.")


def _socket(text: str) -> str:
    if not text or re.match(r"\w+://|[^/]*:[^/]*@", text):
        raise InputError(
            f"mpv is followed by the path of its socket, as in mpv:{local_sockets.EXAMPLE}."
        )
    return local_sockets.full_name(text, "mpv")


def _bus_name(text: str) -> str:
    if sys.platform != "linux":
        raise InputError("MPRIS is only on Linux. Follow mpv, vlc, kodi or homeassistant.")
    if not re.fullmatch(r"[\w.-]*", text, re.ASCII):
        raise InputError("An MPRIS player's name is one word, as in mpris:firefox.")
    return text.removeprefix(MPRIS_PREFIX)


def _url(kind: Kind, text: str) -> tuple[str, str]:
    """The URL and the user's name."""
    name, example = NAMES[kind], _EXAMPLES[kind]
    found = re.match(r"([a-z]+)://", text, re.IGNORECASE)
    scheme = found[1].lower() if found else "http"
    if scheme not in ("http", "https"):
        raise InputError(f"{name} is reached by http or https, as in {example}.")
    # Split by hand, since a password may hold any of a URL's own marks.
    user, _, rest = text[found.end() if found else 0 :].lstrip("/").rpartition("@")
    user = unquote(user)
    if ":" in user or (user and kind != "kodi"):
        raise InputError(
            f"Leave the password out of {name}'s address. Put it in the setting follow_password, "
            "or in VOICECOMPANION_FOLLOW_PASSWORD."
        )
    try:
        parts = urlsplit(f"//{rest}")
        host, port = parts.hostname, parts.port
    except ValueError:
        raise InputError(f"{name}'s host or port can't be read. Write it as {example}.") from None
    if not host or not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[\da-f.]*:[\w:.%]+", host):
        raise InputError(f"{name}'s address needs a host, as in {example}.")
    if host.isdigit():
        raise InputError(f"{name}'s address needs a host before the port, as in {example}.")
    if port is None:
        port = 443 if scheme == "https" else _PORTS[kind]
    host = f"[{host}]" if ":" in host else host
    folder = "" if kind == "homeassistant" else _PAGE.sub("", parts.path)
    return f"{scheme}://{host}:{port}{folder}", user


def _entity(text: str) -> str:
    found = re.fullmatch(r"(?:media_player\.)?([a-z0-9_]+)/?", text.strip().lower())
    if not found:
        raise InputError(
            "Home Assistant's address must end with a media player's entity, as in "
            f"{_EXAMPLES['homeassistant']}."
        )
    return f"media_player.{found[1]}"
