"""A game's transition table, and the `transitions` machine that runs it."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from typing import Any, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict
from transitions import Machine

from voicecompanion.engine.events import Event, Moment, Timer, event
from voicecompanion.engine.history import Change
from voicecompanion.engine.options import Options
from voicecompanion.engine.patches import Snapshot
from voicecompanion.engine.people.person import Person, Regulars
from voicecompanion.engine.summary import EarlierGames
from voicecompanion.grammar import Intent

THEN = "then"
"""The trigger of rules that follow by themselves, as soon as their conditions hold."""
PLAY_AGAIN = "play_again"
"""The trigger of the rules that lead to the next game. Its slot `seed` is that game's."""
SEATING, OVER = "seating", "over"
USUAL = "usual"


class Saved(BaseModel):
    """A part of a saved game. Changing its fields takes a step in referee/saving/upgrades.py."""

    model_config = ConfigDict(extra="forbid")


class GameState(Saved):
    """Everything about a game that a command can change."""

    phase: str = SEATING
    subphase: str = USUAL
    """What lasts through several phases, such as a tie-break. Scripts see only the phase."""
    seed: int
    box: bool = False
    turn: str | None = None
    winners: list[str] = []
    family: bool = False
    left_out: list[str] = []
    """The faces of the cards that nobody is dealt. A game with no such cards hands them on."""
    people: list[Person] = []
    """Everybody who has been in this game. A seat is a place in this list."""
    table: list[list[int]] | None = None
    """The parties who wait to be seated, or for the next game; None while this game's own hold."""
    listed: list[str] = []
    """The ids of those who were given as a whole list."""

    def homes(self) -> dict[int, str | None]:
        """The colour of each seat that has a part in this game."""
        return {}

    def own_parties(self) -> list[list[int]]:
        return [[seat] for seat in self.homes()]

    def parties(self) -> list[list[int]]:
        """Who is here, in seating order, with those who share a place together."""
        return self.own_parties() if self.table is None else self.table

    def present(self) -> list[int]:
        return [seat for party in self.parties() for seat in party]

    def lay(self, parties: Sequence[Sequence[Person]], listed: Sequence[str] = ()) -> None:
        """Make these the only people, who wait to be seated."""
        self.people, self.listed = [person for party in parties for person in party], list(listed)
        seats = count()
        self.table = [[next(seats) for _ in party] for party in parties if party]

    def seats_by_id(self) -> dict[str, int]:
        """The seat of everybody here, by each id that they have had."""
        people = ((seat, self.people[seat]) for seat in self.present())
        return {each: seat for seat, person in people for each in (person.id, *person.also)}

    def called(self, seat: int) -> str:
        return self.people[seat].name or f"Player {seat + 1}"

    def person(self, seat: int) -> str | Event:
        """What a line calls them."""
        return self.people[seat].name or event("numbered", number=seat + 1)

    def written(self, party: Sequence[int]) -> str:
        """The name of those who share a place; nothing if none of them has one."""
        if not any(self.people[seat].name for seat in party):
            return ""
        others = (self.people[seat].joined + self.called(seat) for seat in party[1:])
        return self.called(party[0]) + "".join(others)

    def as_clause(self, party: Sequence[int]) -> str | Event:
        first, *others = map(self.person, party)
        return event("together", first=first, others=others) if others else first

    @property
    def for_family(self) -> bool:
        """Whether to keep it fit for a family. All hear what is said, so one child is enough."""
        return self.family or any(self.people[seat].child for seat in self.present())

    def occasion(self) -> object:
        """What tells this chance to move from the next. With None, any change is the next."""
        return None

    def handed_on(self) -> dict[str, Any]:
        """The fields that the next game keeps."""
        return self.model_dump(include={"box", "family", "left_out", "people", "table"})

    def snapshot(self) -> Snapshot:
        """The state as it is saved. A field that has been renamed is saved under its alias."""
        return self.model_dump(by_alias=True)

    def frozen_parts(self) -> dict[str, Any]:
        """Long lists of frozen models, which a copy of the state can share and need not load."""
        return {}

    def dice(self, purpose: str, serial: int = 0) -> random.Random:
        """Randomness that depends on the state alone, so that undo and resume repeat it."""
        return random.Random(f"{self.seed}:{purpose}:{serial}")


StateT = TypeVar("StateT", bound=GameState)
OptionsT = TypeVar("OptionsT", bound=Options)
MomentT = TypeVar("MomentT", bound=Moment)


@dataclass(slots=True)
class Move(Generic[StateT, OptionsT, MomentT]):
    """One command on its way through the rules. It is the machine's model."""

    state: StateT
    options: OptionsT
    intent: Intent
    moment: MomentT
    earlier: EarlierGames
    regulars: Regulars
    past: Sequence[Change]
    check_names: Callable[[Sequence[str], Sequence[str | None]], None]
    """What refuses names that clash, given the colour of each."""
    phones: Collection[str]
    """The ids of the people who have a phone in use."""
    events: list[Event] = field(default_factory=list)

    @property
    def position(self) -> str:
        return f"{self.state.phase}/{self.state.subphase}"

    @position.setter
    def position(self, position: str) -> None:
        self.state.phase, self.state.subphase = position.split("/")

    def tell(self, name: str, /, **facts: Any) -> None:
        self.events.append(Event(name, facts))

    def has(self, slot: str) -> bool:
        return slot in self.intent.slots

    def text(self, slot: str, default: str | None = None) -> str:
        return str(self.intent.slots.get(slot, default or ""))

    def number(self, slot: str, default: int = 0) -> int:
        return int(self.intent.slots.get(slot, default))

    def again(self, **slots: str | int | bool) -> Intent:
        """The same command with more said."""
        return Intent(self.intent.name, {**self.intent.slots, **slots})


AnyMove: TypeAlias = Move[Any, Any, Any]
Step: TypeAlias = Callable[[AnyMove], None]
Test: TypeAlias = Callable[[AnyMove], bool]


@dataclass(frozen=True, slots=True)
class Rule:
    """One row of a transition table. The first row that fits is taken."""

    trigger: str
    source: str | tuple[str, ...]
    dest: str | None
    """The phase that it leads to; None for the same one."""
    do: Step | None = None
    when: Test | None = None
    """The test that chooses between rows. It may look at the slots."""
    needs: Test | None = None
    """Whether the command makes sense at all. If not, the reason is the line `needs.NAME`."""
    within: str | tuple[str, ...] = ()
    """The subphases in which it holds; by default all. Elsewhere the reason is `needs.FIRST`."""
    into: str | None = None
    """The subphase that it leads to; None for the same one."""

    @property
    def sources(self) -> tuple[str, ...]:
        return (self.source,) if isinstance(self.source, str) else self.source

    @property
    def subphases(self) -> tuple[str, ...]:
        return (self.within,) if isinstance(self.within, str) else self.within

    def lacks(self, move: AnyMove) -> str | None:
        """The name of what it needs and does not have."""
        if self.within and move.state.subphase not in self.subphases:
            return self.subphases[0]
        return self.needs.__name__ if self.needs and not self.needs(move) else None


@dataclass(frozen=True, slots=True)
class Phase:
    """What holds while a game waits for somebody. Its functions take the state and the options."""

    prompt: Event | Callable[[Any, Any], list[Event]] | None = None
    """What it waits for. That is announced whenever it changes."""
    timer: Callable[[Any, Any], Timer | None] | None = None
    noisy: bool = False
    """The room is loud, so that every command needs the wake word (G-12)."""
    automatic: Callable[[Any, Any], Intent | None] | None = None
    """A move that the referee makes as the phase begins. Undo takes it back by itself."""


def with_box(move: AnyMove) -> bool:
    return bool(move.state.box)


def without_box(move: AnyMove) -> bool:
    return not move.state.box


class Flow:
    """A machine with a state for each phase and subphase. It keeps nothing of any one game."""

    def __init__(self, phases: Mapping[str, Phase], rules: Sequence[Rule]) -> None:
        """Build the machine. A phase that is only in `rules` passes at once."""
        self.phases = phases
        self.rules = rules
        self.rules_in: dict[str, dict[str, list[Rule]]] = {phase: {} for phase in phases}
        """The rules by phase, and then by trigger."""
        subphases = list(dict.fromkeys([USUAL, *(rule.into for rule in rules if rule.into)]))
        rows: list[Any] = []
        for rule in rules:
            tests = [test for test in (rule.needs, rule.when) if test]
            for phase in rule.sources:
                self.rules_in.setdefault(phase, {}).setdefault(rule.trigger, []).append(rule)
                for subphase in rule.subphases or subphases:
                    dest = f"{rule.dest or phase}/{rule.into or subphase}"
                    rows.append([rule.trigger, f"{phase}/{subphase}", dest, tests, None, rule.do])
        self.machine = Machine(
            model=None,
            states=["/".join(position) for position in product(self.rules_in, subphases)],
            transitions=rows,
            initial=f"{SEATING}/{USUAL}",
            auto_transitions=False,
            model_attribute="position",
        )

    def knows(self, trigger: str) -> bool:
        return trigger in self.machine.events

    def fire(self, trigger: str, move: AnyMove) -> bool:
        rows = self.machine.events.get(trigger)
        return bool(rows and move.position in rows.transitions and rows.trigger(move, move))

    def settle(self, move: AnyMove) -> None:
        while self.fire(THEN, move):
            pass
