"""The way in, as a link, as a QR code and as words to take down by ear."""

import re

import segno

from voicecompanion.board.access import CODE_MINUTES, Access
from voicecompanion.board.messages import Join
from voicecompanion.board.site import Site
from voicecompanion.referee.speech.replies import Spelt

_SIGNS = {
    ".": ", dot, ",
    ":": ", colon, ",
    "-": " dash ",
    "[": "bracket, ",
    "]": ", bracket",
    "/": ", slash, ",
}


class Invitation:
    def __init__(self, site: Site, access: Access) -> None:
        self._site, self._access = site, access

    def link(self) -> str:
        address = self._site.address
        return address.url() + (f"?token={self._access.token}" if address.on_network else "")

    def qr(self) -> segno.QRCode:
        return segno.make_qr(self.link(), error="l")

    def shown(self) -> Join | None:
        if not (address := self._site.address).on_network:
            return None
        return {"address": self._place(address.host()), "code": self._access.code.digits}

    def spoken(self, *, host: bool = False) -> Spelt:
        """The way in, with a fresh code. Digits are said singly: "fifteen" sounds like "fifty"."""
        digits = (self._access.host_code if host else self._access.code).renew()
        page = "/setup" if host else ""
        by_number = self._place(self._site.address.host()) + page
        place = self._place(name) + page if (name := self._site.name) else by_number
        way_in = f"To {'set me up' if host else 'join'}, open a browser at {{}}."
        lasts = f"It {'works once, and ' if host else ''}lasts {CODE_MINUTES} minutes."
        code = f"{_spelt(digits[:3])}, {_spelt(digits[3:])}"
        # Not every phone can look a name up, so the second reading is by number.
        again = f"{'If that is not found, try' if name else 'Once more:'} {_spelt(by_number)}."
        spoken = f"{way_in.format(_spelt(place))} The code is {code}. {again} Code {code}. {lasts}"
        written = way_in.format(f"{place} or {by_number}" if name else place)
        if not host:  # captions go to every guest's phone
            written += f" The code is {digits[:3]} {digits[3:]}. {lasts}"
        warning = "" if self._site.is_reachable else "This computer is on no network yet. "
        return Spelt(warning + spoken, warning + written)

    def _place(self, host: str) -> str:
        port = self._site.address.port
        return host if port == 80 else f"{host}:{port}"


def _spelt(text: str) -> str:
    return "".join(_SIGNS.get(sign, sign) for sign in re.sub(r"(?<=\d)(?=\d)", " ", text))
