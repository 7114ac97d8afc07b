"""Which subtitles go with which game, so that a second film is never asked about the first."""

from voicecompanion.captions import Caption
from voicecompanion.referee.match import Match

KEPT = 4


class Subtitles:
    def __init__(self) -> None:
        self._by_film: dict[str, tuple[Caption, ...]] = {}
        self._given: tuple[Caption, ...] = ()
        self._given_to: tuple[str, str | None] | None = None
        """The game that was first to finish watching with them, and its film."""

    def add(self, film: str | None, captions: tuple[Caption, ...]) -> None:
        if film is None:
            self._given, self._given_to = captions, None
        else:
            self._by_film = dict([*self._by_film.items(), (film, captions)][-KEPT:])

    def fit(self, match: Match) -> None:
        viewing, first = match.timers.viewing, self._given_to
        if first is None and match.game.phase.film == "stopped":
            self._given_to = match.id, viewing.film
        same = first is None or first[0] == match.id or (viewing.film and first[1] == viewing.film)
        found = self._by_film.get(viewing.film or "", ())
        viewing.subtitles = (self._given if same else ()) or found
