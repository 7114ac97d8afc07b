"""The state of a game of Body Count."""

from operator import attrgetter
from typing import Any, TypeAlias

from pydantic import ConfigDict, Field

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.film import FilmMoment, Order
from voicecompanion.engine.machine import GameState, Move, Saved
from voicecompanion.engine.players import COLOURS, starting_with
from voicecompanion.games.body_count.options import CountOptions

FILM = ("movie", "second_half")
"""The phases in which the film plays."""


LOG_QUESTIONS = """
    bloodiest_part bloodiest first_ten last_ten before_break first_death lull at_once first_kind
    last_kind first_squealer most_squeals calmest_part first_creative last_death first_passed
    biggest_at last_squeal
"""


class Constants(Saved):
    """The rules' fixed numbers. A game keeps the values that it began with."""

    squealer_penalty: int = 5
    centre_penalty: int = 5
    ring_penalty: int = 10
    silences_before_pause: int = 2
    last_card_ends_turn: bool = True
    last_round_catches_up: bool = True
    log_questions: list[str] = LOG_QUESTIONS.split()


class Token(Saved):
    members: list[int]
    """The seats of those who play it."""
    seen: bool = False
    prediction: int | None = None
    predicted_at: int | None = None
    """When somebody first predicted, on the game's clock, if that was during the film."""
    space: int = 0
    centre: int = 0
    came_from: int | None = None
    hand: list[str] = []
    points: int = 0
    """Right answers given on the winning position, in a timed quiz."""
    began_away: int = 0
    """Its distance from the count when a timed quiz began."""

    def go_to(self, space: int) -> None:
        if space != self.space:
            self.came_from, self.space = self.space, space

    def step(self, goal: int, stride: int, centre_spaces: int) -> int:
        """Make one move inward, and give the spaces or the point that it gains."""
        spaces = max(-stride, min(stride, goal - self.space))
        if self.centre == centre_spaces:
            self.points += 1
        elif not spaces:
            self.centre += 1
        self.go_to(self.space + spaces)
        return abs(spaces) or 1

    def rank(self, count: int) -> tuple[int, int, int]:
        """The least leads: most points, else furthest into the centre, else nearest to `count`."""
        return -self.points, -self.centre, abs(self.space - count)


class Report(Saved):
    """One call of one or more deaths, or a correction that added some."""

    model_config = ConfigDict(frozen=True)

    seconds: int
    """How far into the film it was made."""
    deaths: int
    """How many still count. A struck report stays, with none, so the others keep their numbers."""
    creative: bool = False
    cards: list[list[str]] = []
    """A colour and a card, for each that it dealt and that is still unplayed."""
    after_break: bool = False


class Pace(Saved):
    """How a timed quiz is going (BC-24)."""

    minutes: int = 0
    """The quiz's length; zero for the rulebook's quiz."""
    stride: int = 1
    spent: int = 0
    """The seconds taken by the turns that are over."""
    turn_began: int = 0
    turns: int = 0
    rounds: int = 0
    called: bool = False
    """Whether the players called the last round themselves."""
    worth: int = 1
    """The moves that a right answer earns in this round."""
    for_all: int = 0
    """How many questions this round has for everyone, beside its turns."""
    for_all_asked: int = 0

    @property
    def ends_at(self) -> int:
        """When its time is up, on the game's clock."""
        return self.turn_began + self.minutes * 60 - self.spent


class FilmQuestion(Saved):
    """A question that was made from the subtitles (BC-31)."""

    kind: str
    shown: list[str]
    """What it quotes, and then any choices."""
    answer: str
    scene: list[float]
    """Its start and end in the film."""

    @property
    def words(self) -> str:
        return " ".join([*self.shown, self.answer])

    @property
    def choices(self) -> list[str]:
        return self.shown if self.kind in ("order", "name") else self.shown[1:]

    @property
    def right(self) -> str:
        """The true one of its choices."""
        if self.kind != "finish":
            return self.answer
        rest = self.answer[len(self.shown[0]) :].lstrip(" ,;:").lower()
        return max(filter(rest.startswith, self.choices), key=len)


class Answers(Saved):
    """What has come of a question for everyone (BC-35)."""

    aloud: list[str]
    """The colours that have no phone, in the order in which they are asked."""
    given: dict[str, int | str | None] = {}
    """Each colour's number or colour; None for a pass."""
    right: list[str] = []


class CountState(GameState):
    constants: Constants = Constants()
    tokens: dict[str, Token] = {}
    """The tokens by colour, in seating order."""
    waiting: list[str] = []
    """Who is still to predict, to move in the intermission, or to play in the last round."""

    ledger: list[Report] = []
    """The reports of deaths. They are numbered from one, as are the deaths in them."""
    disputed: int = 0
    """The number of the report that is being voted on, if any."""
    squealed_after: int = 0
    """How many reports there were at the latest squeal."""
    squeals: list[str] = []
    """The colour of each squealer, in order; empty for somebody who has left."""
    intermission_at: int | None = None
    """The intermission's second in the film, if the players have moved it."""
    intermission_skipped: bool = False
    intermission_taken: bool = False
    film_length: int | None = None
    title: str = ""
    squealer: str | None = None
    former_squealer: str | None = None
    motion: str | None = None
    ballots: dict[str, bool] = {}
    """Whether each who has voted on `motion` is for it, by id."""

    deck: list[str] = []
    """The Creative Kill cards, with the top one last."""
    copies: int = 0
    moved: bool = False
    spent_out: str | None = None
    """The colour whose last card has just ended its turn, at `spent_out_at` on the game's clock."""
    spent_out_at: int = 0

    unasked: list[int] = []
    """Questions by their place in the options, the next last."""
    asked: list[int] = []
    question_copies: int = 0
    offered: list[int] = []
    question: int | None = None
    serial: int = 0
    """The question's serial number, so that each has a timer of its own."""
    challenger: str | None = None
    silences: int = 0
    last_round: bool = False
    pace: Pace = Pace()
    log_question: str | None = Field(default=None, alias="recall")
    """The question being asked, if it is from tonight's log (BC-25)."""
    log_questions_asked: list[str] = Field(default=[], alias="recalled")
    film_questions: list[FilmQuestion] = []
    film_question: FilmQuestion | None = None
    """The question being asked, if it is from the subtitles."""
    answer_told: bool = False
    answers: Answers | None = None

    order: Order = Order()
    scene: list[float] | None = None
    """Where the latest answer that was told can be seen."""
    resume_at: float | None = None
    """Where the film had got to, while a kill is replayed."""

    @property
    def count(self) -> int:
        return sum(map(attrgetter("deaths"), self.ledger))

    @property
    def kill_times(self) -> list[int]:
        """Each death's second in the film."""
        return [report.seconds for report in self.ledger for _ in range(report.deaths)]

    @property
    def creative_reports(self) -> int:
        return sum(report.creative for report in self.ledger)

    @property
    def kill_is_latest(self) -> bool:
        """Whether no squeal has been called since the latest report."""
        return len(self.ledger) > self.squealed_after

    def standing(self) -> dict[int, range]:
        """The reports that are not struck, by number, each with the numbers of its deaths."""
        found, first = {}, 1
        for number, report in enumerate(self.ledger, 1):
            if report.deaths:
                found[number] = range(first, first := first + report.deaths)
        return found

    def report(self, number: int) -> Report:
        return self.ledger[number - 1]

    def revise(self, number: int, **fields: object) -> None:
        self.ledger[number - 1] = self.report(number).model_copy(update=fields)

    def frozen_parts(self) -> dict[str, Any]:
        return {"ledger": self.ledger}

    def goal(self, options: CountOptions) -> int:
        """The count's space. The ring's end stands for any count beyond it."""
        return min(self.count, options.ring_end)

    def token(self, colour: str | None) -> Token:
        if colour not in self.tokens:
            raise Refusal("not_playing", colour=colour)
        return self.tokens[colour]

    @property
    def on_turn(self) -> Token:
        return self.token(self.turn)

    def plays_for_the_win(self, options: CountOptions) -> bool:
        return not self.timed and self.on_turn.centre == options.centre_spaces

    @property
    def film_is_over(self) -> bool:
        return self.film_length is not None

    @property
    def timed(self) -> bool:
        return self.pace.minutes > 0

    def break_at(self, options: CountOptions) -> int:
        return self.intermission_at or round(options.intermission_minutes * 60)

    def occasion(self) -> object:
        """The question, until the answer is challenged; in the intermission, the next card."""
        mover = self.tokens.get(self.turn or "") if self.phase == "intermission" else None
        claim = self.challenger, self.phase == "no_incident"
        return self.turn, self.serial, claim, mover and (mover.space, mover.hand)

    def homes(self) -> dict[int, str | None]:
        return {seat: colour for colour, token in self.tokens.items() for seat in token.members}

    def own_parties(self) -> list[list[int]]:
        return [token.members for token in self.tokens.values()]

    def _lone_colour(self, seat: int) -> str | None:
        return next((c for c, token in self.tokens.items() if token.members == [seat]), None)

    def called(self, seat: int) -> str:
        return self.people[seat].name or self._lone_colour(seat) or super().called(seat)

    def person(self, seat: int) -> str | Event:
        return self.people[seat].name or self._lone_colour(seat) or super().person(seat)

    def name(self, colour: str) -> str:
        return self.written(self.tokens[colour].members)

    def label(self, colour: str) -> str:
        return self.name(colour) or colour

    def partners(self) -> list[str]:
        """The names of those here who have no token to themselves."""
        return [self.called(seat) for seat in self.present() if not self._lone_colour(seat)]

    def predictions(self) -> dict[str, int]:
        return {c: t.prediction for c, t in self.tokens.items() if t.prediction is not None}

    def placed(self) -> dict[str, Token]:
        return {c: token for c, token in self.tokens.items() if token.prediction is not None}

    def opponents(self) -> list[str]:
        return [colour for colour in self.tokens if colour != self.turn]

    def left_of(self, colour: str) -> str:
        """The next colour round the table, even from somebody who has just left."""
        return next(c for c in [*starting_with(colour, COLOURS)[1:], colour] if c in self.tokens)

    def furthest(self) -> str:
        return max(self.placed(), key=lambda colour: abs(self.tokens[colour].space - self.count))

    def ranks(self, count: int) -> dict[str, tuple[int, int, int]]:
        return {colour: token.rank(count) for colour, token in self.placed().items()}

    def nearest(self, count: int) -> list[str]:
        ranks = self.ranks(count)
        return [colour for colour, rank in ranks.items() if rank == min(ranks.values())]

    def draw_card(self, options: CountOptions) -> str:
        if not self.deck:
            self.deck = list(options.creative_kill_cards)
            self.dice("cards", self.copies).shuffle(self.deck)
            self.copies += 1
        return self.deck.pop()

    def deal(self, options: CountOptions) -> list[list[str]]:
        """Deal everybody a card, and give each colour with its new card."""
        dealt = [] if self.box else [[colour, self.draw_card(options)] for colour in self.tokens]
        for colour, card in dealt:
            self.tokens[colour].hand.append(card)
        return dealt

    def spend(self, card: str) -> None:
        if self.box:
            return
        self.on_turn.hand.remove(card)
        self.deck.insert(0, card)
        dealt = [str(self.turn), card]
        sources = [n for n, report in enumerate(self.ledger, 1) if dealt in report.cards]
        if len(sources) > self.on_turn.hand.count(card):  # of like cards, the oldest goes first
            self.revise(sources[0], cards=[c for c in self.report(sources[0]).cards if c != dealt])

    def whereabouts(self, colour: str, options: CountOptions) -> Event:
        """Where a token stands, as a clause."""
        token = self.tokens[colour]
        if token.points:
            return event("at.points", colour=colour, points=token.points)
        if token.centre == options.centre_spaces:
            return event("at.winning", colour=colour)
        if token.centre:
            return event("at.centre", colour=colour, step=token.centre)
        if not self.film_is_over:
            return event("at.space", colour=colour, space=token.space)
        away = abs(token.space - self.goal(options))
        return event("at.away" if away else "at.count", colour=colour, space=token.space, away=away)


CountMove: TypeAlias = Move[CountState, CountOptions, FilmMoment]


def mover(move: CountMove) -> Token:
    """The token on turn. A command that names another player is refused."""
    if move.has("colour") and move.text("colour") != move.state.turn:
        move.state.token(move.text("colour"))
        raise Refusal("not_your_turn", colour=move.text("colour"))
    return move.state.on_turn


def on_the_ring(move: CountMove, slot: str) -> int:
    if not 0 <= (number := move.number(slot)) <= move.options.ring_end:
        raise Refusal("off_the_ring", number=number)
    return number


def tell_whereabouts(move: CountMove, colour: str) -> None:
    move.tell("moved", where=move.state.whereabouts(colour, move.options))


def go_back(move: CountMove, colour: str, spaces: int) -> None:
    """Move a token away from the count, out of the centre first (BC-9)."""
    token, goal = move.state.tokens[colour], move.state.goal(move.options)
    on_ring = max(0, spaces - token.centre)
    token.centre = max(0, token.centre - spaces)
    side = token.space if token.space != goal else token.came_from
    direction = -1 if side is not None and side < goal else 1
    token.go_to(max(0, min(move.options.ring_end, token.space + direction * on_ring)))
    tell_whereabouts(move, colour)
