"""Which film a game is about, how much of it has been played, and its subtitles."""

from typing import Any

from voicecompanion.captions import NO_SCRIPT, Script
from voicecompanion.engine.film import Reel, Seen
from voicecompanion.media.status import SHORTEST_FILM, Status, is_short

SUBTITLES_KEPT = 4
MOST = 0.7
"""The share of a film that must have been played for its end to need no yes."""


class Progress:
    def __init__(self) -> None:
        self.film: str | None = None
        """What the player calls it, once one has been followed."""
        self.length: float | None = None
        self.reel: Reel | None = None
        """The film in the player; None unless that is within reach, and holds this film."""
        self.script = NO_SCRIPT
        self._spans: list[tuple[float, float]] = []
        self._since = 0.0

    @property
    def is_playing(self) -> bool:
        return self.film is not None and self.reel is not None and self.reel.playing

    def start_over(self) -> None:
        self.film, self.length, self._spans, self._since = None, None, [], 0.0

    def jump(self, left_at: float, to: float) -> None:
        self._spans, self._since = self._played(left_at), to

    def seen(self, position: float) -> Seen:
        return Seen(tuple(self._played(position)), self.script)

    def is_mostly_seen(self, position: float) -> bool:
        played = sum(end - start for start, end in self._played(position))
        return not is_short(self.length) and played >= MOST * (self.length or 0)

    def is_interrupted_by(self, other: Status) -> bool:
        """Whether something else in the player is an advert."""
        return other.streamed and is_short(other.length) and not self.gives_way_to(other)

    def gives_way_to(self, other: Status) -> bool:
        """Whether what was taken for the film was an advert or a trailer, before this."""
        if other.streamed:
            unknown = SHORTEST_FILM - 1  # longer than any advert, but not known to be a film
            return is_short(self.length) and (other.length or unknown) > (self.length or unknown)
        return self.length is not None and is_short(self.length) and not is_short(other.length)

    def _played(self, position: float) -> list[tuple[float, float]]:
        joined: list[tuple[float, float]] = []
        for start, end in sorted([*self._spans, (self._since, position)]):
            if joined and start <= joined[-1][1]:
                joined[-1] = joined[-1][0], max(joined[-1][1], end)
            elif end > start:
                joined.append((start, end))
        return joined

    def saved(self) -> dict[str, Any]:
        if self.film is None:
            return {}
        spans = [[round(start, 1), round(end, 1)] for start, end in self._spans]
        viewing = {"film": self.film, "length": self.length and round(self.length, 1)}
        return {"viewing": viewing | {"spans": spans, "since": round(self._since, 1)}}

    def restore(self, saved: dict[str, Any]) -> None:
        if progress := saved.get("viewing"):
            self.film, self._since = str(progress["film"]), float(progress["since"])
            self.length = float(progress.get("length") or 0) or None
            self._spans = [(float(start), float(end)) for start, end in progress["spans"]]


class Subtitles:
    """The known subtitles, by film, so that a second film is never asked about the first."""

    def __init__(self) -> None:
        self._by_film: dict[str, Script] = {}
        self._given = NO_SCRIPT
        self._given_to: tuple[str, str | None] | None = None
        """The game that was first to finish watching with them, and its film."""

    def add(self, film: str | None, script: Script) -> None:
        """Keep a script for the film that a player calls that; with None, for the next watched."""
        if film is None:
            self._given, self._given_to = script, None
        else:
            self._by_film = dict([*self._by_film.items(), (film, script)][-SUBTITLES_KEPT:])

    def fit(self, game_id: str, progress: Progress, watched: bool) -> None:
        film, first = progress.film, self._given_to
        if first is None and watched:
            self._given_to = game_id, film
        same = first is None or first[0] == game_id or (film and first[1] == film)
        given = self._given if same else NO_SCRIPT
        progress.script = given or self._by_film.get(film or "", NO_SCRIPT)
