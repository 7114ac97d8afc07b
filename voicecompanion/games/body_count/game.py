"""Body Count as the referee sees it: what to announce, listen for and show."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypedDict

from num2words import num2words

from voicecompanion.engine.events import Event, Limit, Question, event, intent
from voicecompanion.engine.film import FilmGame, FilmStage, Happening, Order
from voicecompanion.engine.machine import OVER, SEATING, Flow
from voicecompanion.engine.patches import Snapshot
from voicecompanion.engine.players import colour_words, lead
from voicecompanion.engine.summary import Summary, fingerprint
from voicecompanion.engine.words.phrasebook import COMMON, Phrasebook
from voicecompanion.games.body_count import buttons, cards, invariants, prompts, rules, timers
from voicecompanion.games.body_count.options import LONGEST_QUIZ, CountOptions
from voicecompanion.games.body_count.questions import judging, log_questions
from voicecompanion.games.body_count.quiz import everyone, recap, rewards, scenes, timed_quiz, turns
from voicecompanion.games.body_count.seating import players, predictions
from voicecompanion.games.body_count.state import FILM, CountState
from voicecompanion.games.body_count.watching import ballots, intermission, ledger, reports, totals
from voicecompanion.grammar import Intent, Numbers, Words, fold
from voicecompanion.grammar.phrases import SlotList
from voicecompanion.grammar.words import number_forms

MOST_VOTES = 20
LONGEST_CHOICE = 3
PLACES = [
    (words.format(nth), place)
    for place, nth in enumerate(("first", "second", "third"), 1)
    for words in ("the {}", "the {} one", "the {} line")
]
LATEST = Words((("kill", "kill"), ("creative kill", "creative"), ("report", "report")))
WORDS = """
    words seating/table_changes seating/predictions watching/intermission watching/ledger
    watching/film watching/disputes questions/questions quiz/turns quiz/rewards quiz/timed_quiz
    quiz/everyone quiz/scenes explanations
"""


class PublicCard(TypedDict):
    value: int
    bumping: bool


class CountPublic(TypedDict):
    """Body Count's keys of the public state. docs/interface.md says what each holds."""

    count: int
    ring: dict[str, int | None]
    centre: dict[str, int]
    hands: dict[str, list[PublicCard]]
    squealer: str | None
    names: dict[str, str | None]
    predictions: dict[str, int | None]
    centre_spaces: int
    ring_end: int
    question: str | None
    questions: list[str]
    challenger: str | None
    vote: ballots.Vote | None
    disputed: list[int]
    last_round: bool
    quiz_minutes: int | None
    points: dict[str, int]
    worth: int
    judged: bool
    answers: everyone.PublicAnswers | None
    kill_times: list[int] | None
    film: str | None
    recap: recap.Recap | None


@cache
def _ordinals(most: int) -> Words:
    numbers = range(1, most + 1)
    forms = ("ordinal", "ordinal_num")
    return Words(tuple((num2words(n, to=form), n) for n in numbers for form in forms))


class BodyCount(FilmGame[CountState, CountOptions]):
    title = "Body Count"
    phrasebook = Phrasebook(__package__, WORDS.split(), COMMON)
    crowd = players.CROWD
    Options = CountOptions
    STATE = CountState
    flow = Flow(rules.PHASES, rules.RULES)
    BUTTONS = buttons
    reports = reports.KillReports()
    RARELY = (
        turns.sole_question,
        ledger.last_was_creative,
        log_questions.is_from_the_log,
        predictions.latecomer_may_predict,
        intermission.is_skipped,
        ballots.vote_is_open,
        intermission.turn_ended_unasked,
        timed_quiz.is_under_way,
        scenes.has_a_player,
        scenes.has_a_scene,
        scenes.film_is_held,
        scenes.is_playing,
        scenes.may_replay,
    )
    RESUMES = frozenset({"start_movie", "restart_movie"})

    @classmethod
    def presets(cls, options: CountOptions) -> Snapshot:
        return {"pace": {"minutes": options.quiz_minutes}}

    @property
    def film_stage(self) -> FilmStage:
        if self.setting_up:
            return "unstarted"
        return "running" if self.state.phase in FILM else "stopped"

    def on_film(self, happening: Happening) -> Intent | None:
        resume = "start_movie" if self.state.phase == "ready" else "restart_movie"
        meanings = {
            "loaded": (("ready", *FILM), intent("which_film")),
            "plays": (("ready", *rules.BREAK), intent(resume)),
            "due": (("movie",), intent("start_intermission", confirmed=True)),
            "ends": (FILM, intent("end_movie", confirmed=True)),
            "stops": (FILM, intent("end_movie")),
        }
        phases, meaning = meanings[happening]
        return meaning if self.state.phase in phases else None

    def order(self) -> Order:
        return self.state.order

    @property
    def setting_up(self) -> bool:
        return self.state.phase in (SEATING, *rules.SETUP)

    @property
    def floor_is_open(self) -> bool:
        return self.state.phase in rules.ASKED and self.state.log_question is None

    def is_sound(self) -> bool:
        return invariants.hold(self.state, self.options)

    def time_left(self) -> list[Event]:
        if self.state.intermission_skipped and not self.state.film_is_over:
            return [event("break.none")]
        if self.setting_up:
            return [event("break.at")]
        return timed_quiz.time_left(self.state, self.moment().played) if self.limit() else []

    def limit(self) -> Limit | None:
        state = self.state
        if not (state.timed and state.phase in rules.QUIZ):
            return None
        command = "" if state.phase == "search" else "shift_quiz"
        return Limit("quiz", state.pace.minutes * 60, state.pace.ends_at, command)

    def summary(self) -> Summary:
        state = self.state
        asked = [self.options.questions[n] for n in state.asked] + state.log_questions_asked
        total = state.count if state.film_is_over else None
        more = {"asked": [fingerprint(question) for question in asked], "total": total}
        return super().summary().model_copy(update=more | {"title": state.title})

    def _places(self) -> list[Event]:
        places = [self.state.whereabouts(colour, self.options) for colour in self.state.placed()]
        return [event("moved", where=place) for place in places]

    def score(self) -> list[Event]:
        state = self.state
        if self.over:
            return recap.events(state)
        if self.setting_up:
            return self._places() or [event("no_predictions")]
        squealer = state.squealer and not state.film_is_over
        held = [event("squealer", colour=state.squealer)] if squealer else []
        leader = lead(state.nearest(state.count), len(state.placed()))
        return [*leader, event("count", count=state.count), *self._places(), *held]

    def bearings(self) -> list[Event]:
        state = self.state
        if state.phase in (*FILM, "break_over"):
            held = [event("squealer", colour=state.squealer)] if state.squealer else []
            return [event("count", count=state.count), *held]
        is_moving = state.phase == "move" or (state.phase == "intermission" and state.moved)
        if state.turn and is_moving:
            return [event("moved", where=state.whereabouts(state.turn, self.options))]
        return []

    def spoken_name(self, colour: str) -> str:
        return self.state.label(colour) if colour in self.state.tokens else colour

    def spoken_slot(self, slot: str, value: Any) -> Any:
        """The value to say. With nobody on turn, "I" is the one left, or the one yet to predict."""
        if (slot, value) != ("colour", None):
            return super().spoken_slot(slot, value)
        return min(self.state.tokens, key=self.state.placed().__contains__, default=None)

    def questions(self) -> Sequence[Question]:
        if players.is_crowded(self.move()):
            return [players.offer_to_share(self.state, intent("share"))]
        return super().questions()

    def lists(self) -> dict[str, SlotList]:
        tokens, end = self.state.tokens, self.options.ring_end
        highest = max(map(cards.value, self.options.creative_kill_cards))
        highest_heard = cards.HIGHEST if self.state.box else max(10, highest)
        state, stride = self.state, rewards.stride_ahead(self.state, self.options)
        strides = ("a stride", *(number_forms(stride) if stride else ()))
        teams = {c: [*map(state.called, t.members)] for c, t in tokens.items() if t.members[1:]}
        whole = [(name, colour) for colour in tokens if (name := state.name(colour))]
        whole += [(" and ".join(people), colour) for colour, people in teams.items()]
        partners = [(name, colour) for colour, people in teams.items() for name in people]
        return {
            "player": colour_words(tokens, whole + partners),
            "token": colour_words(tokens, whole),
            "partner": Words(tuple((name, name) for name in state.partners())),
            "ring": Numbers(0, end, (0, 200)),
            "deaths": Numbers(1, end, (1, totals.MANY)),
            # As words, so that a larger number alone, which may be the total, is never let through.
            "few": Words(
                tuple((w, n + 1) for n in range(totals.MANY) for w in number_forms(n + 1))
            ),
            "stride": Words(tuple((words, stride) for words in strides)),
            "value": Numbers(1, highest_heard, (1, highest)),
            "choice": self._choices(),
            "votes": Numbers(0, MOST_VOTES, (0, 8)),
            "option": Numbers(1, self.crowd[1] - 1),
            # It grows in strides, since each new list makes the recognisers start afresh.
            "nth": _ordinals(min(self.state.count // 20 * 20 + 30, 300)),
            "latest": LATEST,
        }

    def _choices(self) -> Words:
        """The ways to pick one: by its words if they are few, and by its place."""
        wanted, entries = judging.truth(self.state), list[tuple[str, int]]()
        for place, text in enumerate(
            map(self.phrasebook.written, wanted.choices if wanted else ()), 1
        ):
            words = fold(text).split()
            ways = (words, words[1:]) if words[:1] in (["the"], ["by"]) else (words,)
            entries += [(" ".join(way), place) for way in ways if 0 < len(way) <= LONGEST_CHOICE]
        return Words((*entries, *PLACES))

    def facts(self) -> dict[str, Any]:
        options = self.options
        return {
            **super().facts(),
            **self.state.constants.model_dump(),
            "hour": self.state.break_at(options),
            "sand": options.sand_timer_seconds,
            "duel": timers.duel(self.state, options).seconds,
            "centre": options.centre_spaces,
            "ring_end": options.ring_end,
            "longest_film": intermission.LONGEST_FILM,
            "longest_quiz": LONGEST_QUIZ,
            "highest_card": cards.HIGHEST,
            "most_votes": MOST_VOTES,
        }

    def public_state(self) -> CountPublic:
        state, options = self.state, self.options
        phase, tokens = state.phase, state.tokens
        return {
            "count": state.count,
            "ring": {c: None if t.prediction is None else t.space for c, t in tokens.items()},
            "centre": {colour: token.centre for colour, token in tokens.items()},
            "hands": {
                colour: [{"value": cards.value(c), "bumping": cards.bumps(c)} for c in token.hand]
                for colour, token in tokens.items()
            },
            "squealer": state.squealer,
            "names": {colour: state.name(colour) or None for colour in tokens},
            "predictions": {colour: token.prediction for colour, token in tokens.items()},
            "centre_spaces": options.centre_spaces,
            "ring_end": options.ring_end,
            "question": self._question() if phase in rules.QUIZ else None,
            "questions": [options.questions[n] for n in state.offered if phase == "choosing"],
            "challenger": state.challenger if phase in (*rules.DISPUTE, *rules.SEARCHED) else None,
            "vote": ballots.public(state),
            "disputed": list(state.standing().get(state.disputed, ())),
            "last_round": state.last_round,
            "quiz_minutes": state.pace.minutes or None,
            "points": {colour: token.points for colour, token in tokens.items()},
            "worth": state.pace.worth,
            "judged": phase in ("answering", "everyone") and judging.truth(state) is not None,
            "answers": everyone.public(state, self.phrasebook) if phase in rules.FOR_ALL else None,
            # BC-22: no notes.
            "kill_times": state.kill_times if phase in (*rules.SEARCHED, OVER) else None,
            "film": state.title or None,
            "recap": recap.figures(state) if phase == OVER else None,
        }

    def _question(self) -> str | None:
        state = self.state
        if known := prompts.known_question(state):
            return self.phrasebook.written(known)
        return None if state.question is None else self.options.questions[state.question]

    def score_line(self) -> str:
        parts = [] if self.setting_up else [f"count {self.state.count}"]
        for colour, token in self.state.placed().items():
            place = f"centre {token.centre}" if token.centre else token.space
            points = f" +{token.points}" if token.points else ""
            parts.append(f"{self.spoken_name(colour)} {place}{points}")
        if self.state.squealer:
            parts.append(f"(squealer: {self.spoken_name(self.state.squealer)})")
        return "  ".join(parts)
