"""Events as lines: which wording, for which narrator, and with or without the lesson."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, get_args

from voicecompanion.engine.events import Event
from voicecompanion.engine.options import Narration
from voicecompanion.engine.summary import fingerprint
from voicecompanion.engine.words.files import Wordings
from voicecompanion.engine.words.phrasebook import COMMON
from voicecompanion.engine.words.wording import fill
from voicecompanion.games import GAMES, AnyGame
from voicecompanion.lines import USUAL_VOLUME, Cue, Line, Priority
from voicecompanion.referee.speech.replies import Spelt

REMARK_SECONDS = 25.0
_LEVELS = get_args(Narration)


class Phrasing:
    """What lines are worded against: a game as it stands, or the lobby."""

    def __init__(
        self, game: AnyGame | None, wake_word: str, level: Narration = "normal", form: str = ""
    ) -> None:
        self.phrasebook = game.phrasebook if game else COMMON
        titles = [kind.title for kind in GAMES.values()]
        self.facts: dict[str, Any] = {"wake": wake_word, "games": titles}
        if game:
            self.facts["other_games"] = [each for each in titles if each != game.title]
            self.facts |= {"title": game.title, "turn": game.state.turn} | game.facts()
        self.level, self.family = level, game is not None and game.state.for_family
        self._spoken_name = game.spoken_name if game else str
        self._form = form

    def fitted(self, event: Event) -> Event:
        """The event `NAME.FORM` in place of `NAME`, where there is such a line."""
        name = f"{event.name}.{self._form}"
        return Event(name, event.facts) if name in self.phrasebook.lines else event

    def fill(self, template: str, facts: Mapping[str, Any], *, capitals: bool = True) -> str:
        facts = {**self.facts, **facts}
        return fill(template, facts, self._spoken_name, self.clause, capitals=capitals)

    def clause(self, event: Event) -> str:
        return self.fill(self.phrasebook.lines[event.name].say[0], event.facts, capitals=False)

    def sentence(self, event: Event) -> str:
        return self.fill(self.phrasebook.lines[event.name].say[0], event.facts)

    def cue(self, events: Sequence[Event]) -> Cue | None:
        cues = [cue for event in events if (cue := self.phrasebook.lines[event.name].cue)]
        return cues[-1] if cues else None


class Narrator:
    def __init__(self, seed: int | None, volume: int = USUAL_VOLUME) -> None:
        self.volume = volume
        self.level: Narration | None = None
        """What was asked for by voice, which outlasts the game."""
        self.teaching = False
        self.jokes: set[str] = set()
        """The fingerprints of the jokes told in this game."""
        self._dice = random.Random(seed)
        self._introduced: set[str] = set()
        self._taught: set[str] = set()
        self._bags: dict[tuple[str, ...], list[str]] = {}
        self._last: dict[str, str] = {}

    def teach(self) -> None:
        self.teaching = True
        self.start_over()

    def start_over(self) -> None:
        """Say everything in full again, as to people who have not heard it."""
        self._introduced.clear()
        self._taught.clear()

    def lines(self, phrasing: Phrasing, events: Sequence[Event]) -> list[Line]:
        """The events in words. A lesson follows its line, unless that ends in a question."""
        lines = []
        for event in map(phrasing.fitted, events):
            wordings = phrasing.phrasebook.lines[event.name]
            if not self._has_words(wordings, phrasing):
                continue
            text = phrasing.fill(self._take(event.name, wordings, phrasing), event.facts)
            given = event.facts.get("words")
            said = [_line(given if isinstance(given, Spelt) else text, wordings)]
            if self.teaching and wordings.lesson and wordings.lesson not in self._taught:
                self._taught.add(wordings.lesson)
                lesson = Line(phrasing.fill(wordings.lesson, event.facts))
                said = [lesson, *said] if said[0].text.endswith("?") else [*said, lesson]
            lines += said
        return lines

    def foresee(self, phrasing: Phrasing, events: Sequence[Event]) -> list[str]:
        """What `lines` would say next, so that it can be rendered ahead."""
        return [
            phrasing.fill(self._next(event.name, wordings, phrasing), event.facts)
            for event in map(phrasing.fitted, events)
            if self._has_words(wordings := phrasing.phrasebook.lines[event.name], phrasing)
        ]

    def _has_words(self, wordings: Wordings, phrasing: Phrasing) -> bool:
        loud_enough = _LEVELS.index(wordings.level) <= _LEVELS.index(phrasing.level)
        return loud_enough and any(self._pools(wordings, phrasing))

    def _pools(self, wordings: Wordings, phrasing: Phrasing) -> tuple[list[str], list[str]]:
        """The wordings that may come again, and the jokes that are still untold."""
        plain, jokes = list(wordings.say), list[str]()
        if wordings.priority == "remark":
            plain, jokes = jokes, plain
        if phrasing.level == "lively":
            jokes += wordings.lively + (() if phrasing.family else wordings.grown_up)
        return plain, [joke for joke in jokes if fingerprint(joke) not in self.jokes]

    def _next(self, name: str, wordings: Wordings, phrasing: Phrasing) -> str:
        if wordings.first and name not in self._introduced:
            return wordings.first
        return self._bag(name, wordings, phrasing)[-1]

    def _take(self, name: str, wordings: Wordings, phrasing: Phrasing) -> str:
        template = self._next(name, wordings, phrasing)
        if template is not wordings.first:
            self._bag(name, wordings, phrasing).pop()
            if template in self._pools(wordings, phrasing)[1]:
                self.jokes.add(fingerprint(template))
        self._introduced.add(name)
        self._last[name] = template
        return template

    def _bag(self, name: str, wordings: Wordings, phrasing: Phrasing) -> list[str]:
        """The wordings left in this round: each comes once, and none twice running.

        Jokes are at most half of each round, so that they last.
        """
        plain, jokes = self._pools(wordings, phrasing)
        pool = plain + jokes
        bag = self._bags.setdefault((name, phrasing.level, *wordings.say), [])
        bag[:] = [template for template in bag if template in pool]
        if bag == [self._last.get(name)] and len(pool) > 1:
            bag.clear()
        if not bag:
            bag += plain + self._dice.sample(jokes, min(len(jokes), len(plain) or 1))
            self._dice.shuffle(bag)
        if bag[-1] == self._last.get(name):
            bag.insert(0, bag.pop())
        return bag


def _line(text: str, wordings: Wordings) -> Line:
    priority = Priority[wordings.priority.upper()]
    patience = REMARK_SECONDS if priority is Priority.REMARK else None
    return Line(text, priority, wordings.topic, patience, settle=wordings.settle)
