"""What every game does alike: all change goes through `play`, so it can be saved and undone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, ClassVar, Generic, Self, TypeAlias

from voicecompanion.engine import machine, patches
from voicecompanion.engine.events import Event, Instead, Limit, Moment, Question, Refusal, Timer
from voicecompanion.engine.history import Change, History
from voicecompanion.engine.machine import OVER, PLAY_AGAIN, THEN, AnyMove, OptionsT, StateT
from voicecompanion.engine.options import Options as AnyOptions
from voicecompanion.engine.patches import Patch, Snapshot
from voicecompanion.engine.people import family
from voicecompanion.engine.people.person import Regulars, Table, stranger
from voicecompanion.engine.players import PERSON_SLOTS, Player, Roster, check_names, common_lists
from voicecompanion.engine.reports import ReportRules
from voicecompanion.engine.summary import EarlierGames, Summary
from voicecompanion.engine.words.phrasebook import Phrasebook
from voicecompanion.grammar import Intent, Words, number_words
from voicecompanion.grammar.phrases import SlotList

NO_COMMAND = Intent("")


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a command led to. A query leaves the patch empty."""

    events: list[Event]
    patch: Patch = field(default_factory=list)
    prompt: list[Event] = field(default_factory=list)
    over: bool = False


class Game(ABC, Generic[StateT, OptionsT]):
    title: ClassVar[str]
    phrasebook: ClassVar[Phrasebook]
    crowd: ClassVar[tuple[int, int]]
    """The fewest and the most people who can play."""
    Options: ClassVar[type[AnyOptions]]
    STATE: ClassVar[type[machine.GameState]]
    flow: ClassVar[machine.Flow]
    BUTTONS: ModuleType | None = None
    """The functions that its buttons name. Each takes a `Move`."""
    reports: ClassVar[ReportRules[Any]] = ReportRules()
    RARELY: ClassVar[tuple[machine.Test, ...]] = ()
    """Needs that seldom hold, so that a phase's usual grammar leaves their commands out."""
    REMATCHES: ClassVar[frozenset[str]] = frozenset()
    """The commands that, once it is over, start the next game and are obeyed in that."""

    state: StateT
    snapshot: Snapshot
    moment: Callable[[], Moment] = Moment
    """What gives the time. The referee supplies it."""
    phones: Callable[[], Collection[str]] = tuple
    """What tells who has a phone. The same."""

    def __init__(self, options: OptionsT, snapshot: Snapshot) -> None:
        self.options = options
        self.earlier, self.regulars = EarlierGames(), Regulars()
        self.reserved: tuple[str, ...] = ()
        """Words that can't be names, beside the game's own commands."""
        self.history = History()
        self._take_up(snapshot)

    @classmethod
    def new(
        cls,
        options: OptionsT,
        seed: int,
        box: bool = False,
        table: Table | None = None,
        regulars: Regulars | None = None,
    ) -> Self:
        """A game that has not begun, with the table's people waiting to be seated."""
        table, known = table or Table(), regulars or Regulars()
        game = cls(options, {"seed": seed, "box": box} | cls.presets(options))
        game.regulars, state = known, game.state
        state.family = table.family or options.family
        state.left_out = list(dict.fromkeys(state.left_out + table.left_out))
        if table.parties:
            state.lay(known.seated(table), table.listed)
        game.snapshot = state.snapshot()
        return game

    @classmethod
    def presets(cls, options: OptionsT) -> Snapshot:
        """The parts of a new state that the options decide."""
        return {}

    def begin(self, seating: Intent | None = None) -> list[Event]:
        """Make the moves that need no command. They are the start, so undo can't reach them."""
        self.state, events = self._run(seating or Intent(THEN), self.snapshot)
        self.snapshot = self.state.snapshot()
        return events

    def rematch(self, seed: int, then: Intent | None = None) -> tuple[Self, list[Event]]:
        """The next game for those who are here, and how it begins."""
        state, events = self._next_game(seed, then)
        return type(self)(self.options, state.snapshot()), events

    def starts_the_next(self, intent: Intent) -> bool:
        return self.over and intent.name in self.REMATCHES

    def play(self, intent: Intent) -> Outcome:
        """Obey a command; or raise Refusal or Question, and change nothing."""
        turn, before = self.state.turn, self.snapshot
        self.state, events = self._run(intent, before)
        self.snapshot = self.state.snapshot()
        if patch := patches.difference(before, self.snapshot):
            self.history.add(Change(intent, turn, patches.difference(self.snapshot, before)), patch)
        return Outcome(events, patch, self.prompt(), self.over)

    def rehearse(self, intent: Intent) -> Outcome:
        """What `play` would lead to."""
        real = self.state
        self.state, events = self._try(intent)
        try:
            return Outcome(events, [], self.prompt(), self.over)
        finally:
            self.state = real

    def allows(self, intent: Intent) -> bool:
        try:
            self._try(intent)
        except Refusal:
            return False
        except Question:
            pass
        return True

    def undo(self) -> Change:
        change = self.history.step_back(self.snapshot)
        self.state = self._load(self.snapshot)
        return change

    def replay(self, steps: Iterable[tuple[Intent, Patch] | None]) -> None:
        """Take up saved changes, with None for an undo. The rules are not asked again."""
        for step in steps:
            if step is None:
                self.history.step_back(self.snapshot)
                continue
            (intent, patch), turn = step, self.snapshot["turn"]
            self.history.add(Change(intent, turn, patches.apply(self.snapshot, patch)), patch)
            if patches.adds_objects(patch):
                self._take_up(self.snapshot)
        self.state = self._load(self.snapshot)

    def move(self, intent: Intent = NO_COMMAND, state: StateT | None = None) -> AnyMove:
        """A command on its way; by default the game as it stands, for conditions to look at."""
        state, past, known = state or self.state, self.history.done, (self.earlier, self.regulars)
        return machine.Move(
            state,
            self.options,
            intent,
            self.moment(),
            *known,
            past,
            self._check_names,
            self.phones(),
        )

    def legal(self) -> set[str]:
        """The commands that make sense now."""
        move = self.move()
        return set(self.REMATCHES if self.over else ()) | {
            trigger
            for trigger, rules in self.flow.rules_in[self.state.phase].items()
            if trigger != THEN and not all(rule.lacks(move) for rule in rules)
        }

    @property
    def over(self) -> bool:
        return self.state.phase == OVER

    @property
    def phase(self) -> machine.Phase:
        return self.flow.phases[self.state.phase]

    def prompt(self) -> list[Event]:
        if callable(prompt := self.phase.prompt):
            return prompt(self.state, self.options)
        return [prompt] if prompt else []

    def timer(self) -> Timer | None:
        return self.phase.timer(self.state, self.options) if self.phase.timer else None

    def questions(self) -> Sequence[Question]:
        """What there is to ask before play begins, though no command has drawn it."""
        return family.still_children(self.move())

    def roster(self) -> Roster:
        state, homes = self.state, self.state.homes()
        people = ((seat, state.people[seat]) for seat in state.present())
        return Roster([Player(p.id, p.name, state.called(s), homes.get(s)) for s, p in people])

    def person_words(self) -> Words:
        """The words for each seat's number. Those who are here come first."""
        state, here = self.state, self.state.present()
        seats = here + [seat for seat in range(len(state.people)) if seat not in here]
        words = [(name, s + 1) for s in seats if isinstance(name := state.person(s), str)]
        for number in range(1, len(seats) + 1):
            words += [(f"player {number_words(number)}", number), (f"player {number}", number)]
        return Words(tuple(words))

    def table(self) -> Table:
        state = self.state
        parties = [self._ids(party) for party in state.parties()]
        return Table(parties=parties, family=state.family, left_out=state.left_out)

    def summary(self) -> Summary:
        state, homes = self.state, self.state.homes()
        return Summary(
            table=self.table(),
            people=[person.id for person in state.people],
            winners={c: self._ids(s for s in homes if homes[s] == c) for c in state.winners},
        )

    def _ids(self, seats: Iterable[int]) -> list[str]:
        return [self.state.people[seat].id for seat in seats]

    def _take_up(self, snapshot: Snapshot) -> None:
        """Load a snapshot, and add the defaults that it lacks, or the next query would seem to."""
        self.state = self._load(snapshot)
        self.snapshot = self.state.snapshot()

    def _load(self, snapshot: Snapshot) -> StateT:
        return self.STATE.model_validate(snapshot)  # type: ignore[return-value]

    def _check_names(self, names: Sequence[str], colours: Sequence[str | None]) -> None:
        lists = common_lists() | {"person": self.person_words()} | self.lists()
        check_names(names, colours, self.reserved, self.phrasebook.commands(lists))

    def _try(self, intent: Intent) -> tuple[StateT, list[Event]]:
        if self.starts_the_next(intent):
            return self._next_game(self.state.seed, intent)
        return self._run(intent, self.snapshot)

    def _next_game(self, seed: int, then: Intent | None) -> tuple[StateT, list[Event]]:
        """Everybody keeps their seat's number. Nothing is kept of those who have left."""
        here, people = self.state.present(), enumerate(self.state.people)
        now = [(self.regulars.now(p) if s in here else stranger()).model_dump() for s, p in people]
        again = Intent(PLAY_AGAIN, {"seed": seed})
        state, events = self._run(again, self.snapshot | {"people": now})
        return self._run(then, state.snapshot()) if then else (state, events)

    def _run(self, intent: Intent, snapshot: Snapshot) -> tuple[StateT, list[Event]]:
        """Make a move on a copy: `transitions` can't take back one that fails half way."""
        shared = self.state.frozen_parts() if snapshot is self.snapshot else {}
        move = self.move(intent, self._load(snapshot | shared))
        try:
            if not (intent.name == THEN or self.flow.fire(intent.name, move)):
                raise self._not_now(move)
        except Instead as instead:
            earlier = deepcopy(snapshot)
            for change in reversed(move.past[len(move.past) - instead.changes :]):
                patches.apply(earlier, deepcopy(change.back))
            state, events = self._run(instead.meant, earlier)
            return state, move.events + events
        self.flow.settle(move)
        return move.state, move.events

    def _not_now(self, move: AnyMove) -> Refusal:
        name, phase = move.intent.name, move.state.phase
        needs = [rule.lacks(move) for rule in self.flow.rules_in[phase].get(name, [])]
        reasons = [f"not_now.{name}.{phase}", *(f"needs.{need}" for need in needs if need)]
        if phase != OVER:
            reasons.append(f"not_now.{name}")
        known = (reason for reason in reasons if reason in self.phrasebook.lines)
        return Refusal(next(known, f"during.{phase}"))

    @abstractmethod
    def score(self) -> list[Event]:
        """The standings in full."""

    @abstractmethod
    def bearings(self) -> list[Event]:
        """The least that tells the room where things stand after an undo."""

    @abstractmethod
    def lists(self) -> dict[str, SlotList]:
        """The lists that the phrasebook's sentences refer to."""

    def facts(self) -> dict[str, Any]:
        """What any line or blank may mention."""
        return {"fewest_people": self.crowd[0], "most_people": self.crowd[1]}

    @abstractmethod
    def public_state(self) -> Mapping[str, object]:
        """The game's own keys of the public state, as a TypedDict. It gives no secret away."""

    @abstractmethod
    def score_line(self) -> str:
        """The score on one line."""

    @property
    @abstractmethod
    def setting_up(self) -> bool:
        """Whether play has yet to begin."""

    @property
    def floor_is_open(self) -> bool:
        """Whether somebody is talking to the room, so words that are no command are no mistake."""
        return False

    def is_sound(self) -> bool:
        """Whether the state is one that the rules could have reached."""
        return True

    def limit(self) -> Limit | None:
        return None

    def time_left(self) -> list[Event]:
        """What is said of any limit that the game keeps beside its timer."""
        return []

    def spoken_name(self, colour: str) -> str:
        """How the referee names a colour aloud."""
        return colour

    def spoken_slot(self, slot: str, value: Any) -> Any:
        """A slot's value as a line should mention it."""
        is_a_seat = slot in PERSON_SLOTS and type(value) is int
        if is_a_seat and 0 < value <= len(self.state.people):
            return self.state.person(value - 1)
        return value


AnyGame: TypeAlias = Game[Any, Any]
