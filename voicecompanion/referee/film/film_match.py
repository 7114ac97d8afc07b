"""A game with a film under way: all that it does otherwise than any other."""

from collections.abc import Callable
from typing import Any

from voicecompanion.engine.events import TIME_UP, Event, event
from voicecompanion.engine.film import FilmGame
from voicecompanion.grammar import Intent
from voicecompanion.referee.config import House
from voicecompanion.referee.film.clock import FilmClock
from voicecompanion.referee.film.player_sync import PlayerSync
from voicecompanion.referee.film.progress import Subtitles
from voicecompanion.referee.match import Match, Save
from voicecompanion.referee.speech.replies import Response


class FilmMatch(Match):
    TIMERS = FilmClock
    game: FilmGame[Any, Any]
    timers: FilmClock

    def __init__(
        self,
        name: str,
        game: FilmGame[Any, Any],
        now: float,
        save: Save,
        player: Callable[[], PlayerSync | None],
        subtitles: Subtitles,
    ) -> None:
        super().__init__(name, game, now, save)
        self._player, self._subtitles = player, subtitles
        self._told_of_pause = False

    @property
    def player(self) -> PlayerSync | None:
        return self._player()

    @property
    def noisy(self) -> bool:
        return super().noisy or self.timers.progress.is_playing

    @property
    def line_form(self) -> str:
        return "followed" if self.player and self.player.is_in_touch(self) else ""

    @property
    def resumed_by(self) -> frozenset[str]:
        return self.game.RESUMES if self.timers.paused and self.timers.film_runs else frozenset()

    def advance(self, now: float) -> None:
        self._subtitles.fit(self.id, self.timers.progress, self.game.film_stage == "stopped")
        super().advance(now)

    def play(self, intent: Intent, config: House) -> Response:
        if self.timers.paused and intent.name in self.game.RESUMES and self.game.allows(intent):
            self.pause(False)  # G-8
        return super().play(intent, config)

    def pause(self, paused: bool) -> None:
        self._told_of_pause = False
        super().pause(paused)

    def _is_held_up(self, changed: bool) -> bool:
        first = changed and self.timers.film_runs and not self._told_of_pause
        self._told_of_pause |= first
        return first

    def _call(self) -> Intent | Response | None:
        if self.player and self.player.holds_the_call(self):
            return self.player.stop_for_timer(self)
        call, timer = super()._call(), self.timers.film_timer
        if timer and isinstance(call, Response):
            return Response(call.events)
        return Response([event(f"{timer.name}.due")]) if timer and call is TIME_UP else call

    def due(self) -> float | None:
        if self.player and self.player.holds_the_call(self):
            return self.timers.now + self.player.stops_in(self)
        return super().due()

    def time_left(self) -> list[Event]:
        clock = self._clock()
        return [*self.game.time_left(), *clock] if clock else super().time_left()

    def _clock(self) -> list[Event]:
        """The film's position, where it has no timer."""
        timers = self.timers
        shows = timers.film_runs and not timers.timer
        return [event("film_clock", seconds=round(timers.film))] if shows else []

    def reminder(self) -> list[Event]:
        if not ((timer := self.timers.film_timer) and self.timers.overdue):
            return []
        self.timers.take_call()
        return [event(f"{timer.name}.due")]

    def on_return(self) -> list[Event]:
        timers, events = self.timers, self.reminder()
        if self.player and timers.film_runs and timers.progress.film is not None:
            timers.paused = timers.was_paused  # the player will say how far the film has run on
            return [*events, event("still_paused")] if timers.paused else events
        events += super().on_return()
        if timers.film_timer and timers.paused and not timers.overdue:
            events.append(event("restored.film"))
        if clock := self._clock():
            events += [*clock, event("restored.film_clock")]
        return events

    def after_reply(self) -> None:
        if self.player:
            self.player.steer(self)

    def _follow(self, *, afresh: bool = False) -> None:
        self.timers.enter(self.game.film_stage)
        super()._follow(afresh=afresh)
