"""One game under way, with its timers. Every change is saved before it is returned."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from typing import ClassVar, TypeAlias

from voicecompanion.engine.events import HOLD, TIME_UP, Event, Question, event
from voicecompanion.engine.game import AnyGame, Outcome
from voicecompanion.engine.history import Change
from voicecompanion.engine.options import Narration
from voicecompanion.engine.patches import Patch
from voicecompanion.grammar import Intent
from voicecompanion.referee.config import House
from voicecompanion.referee.people.name_warnings import name_warnings
from voicecompanion.referee.saving.upgrades import FORMAT, Record
from voicecompanion.referee.speech.replies import Response
from voicecompanion.referee.timers import Timers

HEARTBEAT_SECONDS = 5.0

Save: TypeAlias = Callable[[Record], None]


class Match:
    TIMERS: ClassVar[type[Timers]] = Timers

    def __init__(self, name: str, game: AnyGame, now: float, save: Save) -> None:
        self.name = name
        self.id = secrets.token_hex(6)
        """What the memory knows it by."""
        self.after: str | None = None
        """The file in games/ of the finished game that this one took over from."""
        self.game = game
        self.timers = self.TIMERS(now)
        game.moment = self.timers.moment
        self.narration: Narration = game.options.narrator
        self._save = save
        self._saved_at = now
        self._asked: list[Event] = []
        self._follow()

    @property
    def noisy(self) -> bool:
        """Whether every command needs the wake word (G-12)."""
        return self.game.phase.noisy

    @property
    def line_form(self) -> str:
        """The ending, if any, of the lines that are to be used where there are two forms."""
        return ""

    @property
    def resumed_by(self) -> frozenset[str]:
        """The game's commands that would now do nothing but end a pause."""
        return frozenset()

    def advance(self, now: float) -> None:
        self.timers.advance(now)

    def play(self, intent: Intent, config: House) -> Response:
        """Make a move, or ask the game something. What it now waits for is said if that is new."""
        game, timers, names = self.game, self.timers, self.game.roster().names()
        phase, asked, timer = game.state.phase, game.prompt(), timers.timer
        outcome = self._play(intent)
        events, changed = outcome.events, bool(outcome.patch)
        automatic = game.phase.automatic if game.state.phase != phase else None
        if automatic and (move := automatic(game.state, game.options)):
            outcome = self._play(move)
            events += outcome.events
        events += name_warnings(config, names, game)
        # A new timer that waits for its reading needs something to be read.
        fresh = outcome.prompt != asked or (timers.reading and timers.timer != timer)
        response = Response(events, outcome.prompt if fresh else [], changed, fresh)
        if any(told.name == HOLD for told in events) and not game.over:
            self.pause(True)
            events.append(event("paused"))
            response.prompt = []  # nobody is there to hear it
        elif timers.paused and (timers.timer not in (None, timer) or self._is_held_up(changed)):
            events.append(event("still_paused"))
        return response

    def next_question(self) -> Question | None:
        """What the game would ask before play begins. Nothing is asked twice."""
        for question in self.game.questions() if self.game.setting_up else ():
            if question.event not in self._asked:
                self._asked.append(question.event)
                return question
        return None

    def _is_held_up(self, changed: bool) -> bool:
        """Whether a move in a pause draws a reminder, though it starts no timer."""
        return False

    def _play(self, intent: Intent) -> Outcome:
        outcome = self.game.play(intent)
        if outcome.patch:
            self._note(intent, outcome.patch)
        return outcome

    def pause(self, paused: bool) -> None:
        self.timers.paused = paused
        self.save()

    def set_timer(self, seconds: int) -> None:
        """Set the timer, as a change that leaves the state alone, so that it can be undone."""
        intent = Intent("set_timer", {"skipped": round(self.timers.set(seconds))})
        self.game.replay([(intent, [])])
        self._note(intent, [])

    def undo(self) -> None:
        if skipped := _skipped(self.game.undo()):
            self.timers.skip(-skipped)
        self._follow(afresh=True)
        self.save(undo=True)

    def redo(self) -> None:
        change, patch = self.game.history.undone[-1]
        if skipped := _skipped(change):
            self.timers.skip(skipped)
        self.game.replay([(change.intent, deepcopy(patch))])
        self._note(change.intent, patch)

    def take_call(self) -> Intent | Response | None:
        """What time has brought: a command, or a timer's call."""
        if self.timers.ticking and self.timers.now - self._saved_at >= HEARTBEAT_SECONDS:
            self.save()  # so that a power cut costs a running timer only a few seconds
        return self._call()

    def _call(self) -> Intent | Response | None:
        timer, left = self.timers.timer, self.timers.take_call()
        if timer is None or left is None:
            return None
        called = Response([event(f"{timer.name}.call", seconds=left)], announcement=False)
        return called if left else TIME_UP

    def due(self) -> float | None:
        return self.timers.due()

    def time_left(self) -> list[Event]:
        """What is said of the clocks when they are asked about or corrected (G-4, G-8)."""
        timers, own = self.timers, self.game.time_left()
        if timers.timer is None:
            return own or [event("no_timer")]
        held = [event("still_paused")] if timers.paused else []
        return self.reminder() or [event("time_left", seconds=round(timers.left)), *own, *held]

    def reminder(self) -> list[Event]:
        """The call of a timer that has run out and waits for the players, to go with a reply."""
        return []

    def on_return(self) -> list[Event]:
        """What is said of the clocks when the game has been restored."""
        timers = self.timers
        if timers.timer and timers.paused and not timers.overdue:
            return [event("restored.paused", seconds=round(timers.left))]
        return [event("still_paused")] if timers.paused else []

    def after_reply(self) -> None:
        """Bring anything that follows the game into step with it."""

    def save_header(self) -> None:
        options, table = self.game.options.model_dump(mode="json"), self.game.snapshot
        self.save(
            format=FORMAT,
            game=self.name,
            id=self.id,
            after=self.after,
            options=options,
            table=table,
        )

    def save(self, **fields: object) -> None:
        """Write a record. Each holds the clock."""
        self._saved_at = self.timers.now
        self._save(fields | {"clock": self.timers.saved() | {"narrator": self.narration}})

    def _note(self, intent: Intent, patch: Patch) -> None:
        self._follow()
        self.save(intent=intent.name, slots=dict(intent.slots), patch=patch)

    def _follow(self, *, afresh: bool = False) -> None:
        self.timers.follow(self.game.timer(), afresh=afresh)


NewMatch: TypeAlias = Callable[[str, AnyGame], Match]


def _skipped(change: Change) -> int:
    return int(change.intent.slots.get("skipped", 0))
