"""Keeping the game and the media player in step (BC-28 to BC-30).

The player is told only when the game's wish changes, and the game only when the player's state
does. So neither fights the other, nor the remote control.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

from voicecompanion.captions import NEAR
from voicecompanion.engine.events import Event, event
from voicecompanion.engine.film import Happening, Order, Reel
from voicecompanion.grammar import Intent
from voicecompanion.media.status import Status, Trouble, is_short
from voicecompanion.media.titles import spoken_title

if TYPE_CHECKING:
    from voicecompanion.referee.film.film_match import FilmMatch

LATE = 1.0
"""Seconds past a gap in the dialogue, at which it has been missed."""
_ALIKE = ({"absent", "slow"}, {"empty", "other_film"})
_STILL_IN_TOUCH = {"refused", "blind"}


class Remote(Protocol):
    """The media player's controls. Each returns at once."""

    def play(self) -> None: ...

    def pause(self) -> None: ...

    def seek(self, seconds: float) -> None: ...


@dataclass(frozen=True, slots=True)
class _Wish:
    match: str
    runs: bool
    paused: bool
    noisy: bool
    order: Order


class PlayerSync:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self.audible = False
        self._status: Status | None = None
        self._wish: _Wish | None = None
        self._told: set[str] = set()
        self._introduced: tuple[str, str] | None = None
        self._until: float | None = None
        self._stopped_for: tuple[str, int] | None = None

    def is_in_touch(self, match: FilmMatch) -> bool:
        """Whether the player is following. Until its first report, it is taken to be."""
        return self._told <= _STILL_IN_TOUCH and not self.has_another_film(match)

    def has_another_film(self, match: FilmMatch) -> bool:
        status = self._status
        if status is None or status.state not in ("playing", "paused"):
            return False
        return match.timers.progress.film not in (None, status.film)

    def take(self, report: Status | Trouble, match: FilmMatch | None) -> Iterator[Intent | Event]:
        """What the report means. Each is to be acted on before the next is asked for."""
        if isinstance(report, Trouble):
            if report.kind != "refused":
                self._status = None
                self._lose(match)
            yield from self._once(report.kind)
            return
        before, self._status = self._status, report
        if match is None:
            self.audible = False
            return
        timers, progress = match.timers, match.timers.progress
        if report.state == "unknown":
            self._lose(match)
            self._told &= _STILL_IN_TOUCH
            yield from self._once("blind")
            return
        over = report.state in ("stopped", "ended")
        if progress.film not in (None, report.film):
            if progress.is_interrupted_by(report):
                self._status, self.audible = before, report.state == "playing"
                timers.watch(progress.reel and replace(progress.reel, playing=False))
                return
            if not over and timers.film_runs and progress.gives_way_to(report):
                self.adopt(match)
        if progress.film != report.film and (over or progress.film):
            self._lose(match)
            if timers.film_runs:
                yield from self._once("empty" if over else "other_film")
            return
        if timers.film_runs and progress.film is None:
            self.adopt(match)
        was_showing = self._until is not None
        self._see(report, match)
        if self._told - {"refused"}:
            self._told.clear()
            yield event("player.back")
        if was_showing and self._until is None and timers.timer and not timers.film_runs:
            yield Intent("remind")
        changed = before is None or (before.state, before.film) != (report.state, report.film)
        may_be_an_advert = report.streamed and report.length and is_short(report.length)
        if changed and not (over and may_be_an_advert):
            yield from self._changed(before, report, match)
        if not (over or may_be_an_advert) and self._introduced != (match.id, report.film):
            for intent in self._meaning("loaded", match):
                self._introduced = match.id, report.film
                yield intent

    def _see(self, status: Status, match: FilmMatch) -> None:
        timers = match.timers
        position = {"stopped": timers.film, "ended": status.length or timers.film}
        self.audible = status.state == "playing"
        if timers.progress.film == status.film:
            timers.progress.length = status.length
        reel = Reel(
            spoken_title(status.title),
            status.length,
            position.get(status.state, status.position),
            self.audible,
        )
        if self._until is not None and (reel.position >= self._until or status.state == "ended"):
            self._until = None
            self._remote.pause()
        timers.watch(reel, showing=self._until is not None and reel.playing)

    def _changed(self, before: Status | None, now: Status, match: FilmMatch) -> Iterator[Intent]:
        if now.state == "ended" and match.timers.progress.is_mostly_seen(match.timers.film):
            yield from self._meaning("ends", match)
        elif now.state in ("ended", "stopped"):
            yield from self._meaning("stops", match)
        elif now.state == "playing":
            if match.timers.paused and match.timers.film_runs:
                yield Intent("resume")
            elif before is not None:  # one that was playing all along may be anything
                yield from self._meaning("plays", match)

    def _meaning(self, happening: Happening, match: FilmMatch) -> list[Intent]:
        intent = match.game.on_film(happening)
        return [intent] if intent else []

    def _lose(self, match: FilmMatch | None) -> None:
        self._until, self.audible = None, False
        if match:
            match.timers.watch(None)

    def _once(self, trouble: str) -> list[Event]:
        """The trouble, if it is news: a wrong film after an absence is, and slowness is not."""
        kinds = next((alike for alike in _ALIKE if trouble in alike), {trouble})
        told, self._told = bool(kinds & self._told), self._told | kinds
        return [] if told else [event(f"player.{trouble}")]

    def adopt(self, match: FilmMatch) -> None:
        """Take whatever the player now holds for the game's film."""
        assert self._status
        match.timers.progress.film = self._status.film
        self._told -= _ALIKE[1]
        self._see(self._status, match)
        match.save()

    def holds_the_call(self, match: FilmMatch) -> bool:
        """Whether we are about to stop the film for its timer. Undo is not overruled."""
        timers, timer = match.timers, match.timers.film_timer
        can_pause = timers.progress.reel or (self._status and self._status.state == "unknown")
        if not (can_pause and timer and timers.counting):
            return False
        return timers.left <= NEAR + 1 and self._stopped_for != (match.id, timer.seconds)

    def stops_in(self, match: FilmMatch) -> float:
        """Seconds until a gap in the dialogue."""
        timers, script = match.timers, match.timers.progress.script
        wanted, earliest = timers.film + timers.left, timers.film - LATE
        if (moment := script.quiet_moment(wanted, earliest)) < earliest:
            moment = script.quiet_moment(timers.film, earliest)  # somebody skipped past it
        return max(0.0, moment - timers.film)

    def stop_for_timer(self, match: FilmMatch) -> Intent | None:
        if self.stops_in(match) > 1e-3 or not (timer := match.timers.timer):
            return None
        self._stopped_for = match.id, timer.seconds
        return match.game.on_film("due")

    def steer(self, match: FilmMatch) -> None:
        """Tell the player of any change in what the game wants of it."""
        game, timers = match.game, match.timers
        wish = _Wish(match.id, timers.film_runs, timers.paused, game.phase.noisy, game.order())
        before, self._wish = self._wish, wish
        if before is None or before.match != wish.match or self.has_another_film(match):
            return
        if wish.order.serial > before.order.serial:
            self._cue(wish.order.seek, wish.order.playing, wish.order.until)
        elif wish.order.serial < before.order.serial:
            sought = before.order.seek is not None
            self._cue(before.order.was_at if sought else None, before.order.was_playing)
        elif wish.runs and not wish.paused and (before.paused or not before.runs):
            at_the_end = self._status is not None and self._status.state == "ended"
            if not at_the_end:
                self._cue(None, True)
            elif timers.progress.film is None:  # left there by an earlier showing
                self._cue(0.0, True)
        elif wish.paused > before.paused or wish.noisy < before.noisy:
            self._cue(None, False)

    def _cue(self, seek: float | None, playing: bool, until: float | None = None) -> None:
        self._until = until
        if seek is not None:
            self._remote.seek(seek)
        if playing:
            self._remote.play()
        else:
            self._remote.pause()
