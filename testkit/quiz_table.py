"""A simulated table that plays Body Count's quiz against the real referee, on a scripted clock."""

import random
from dataclasses import dataclass

from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.games.body_count.questions import judging
from voicecompanion.referee import House, Intent, Referee

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]
WORDS_A_SECOND = 2.6
KILLS, CREATIVE = 100, 8
MISS = 35
"""The standard deviation of a prediction."""


@dataclass(frozen=True)
class Habits:
    right: float = 0.7
    """The share of answers that are right. Of the others, the bluffs are challenged."""
    bluffs: float = 0.3
    stands: float = 0.2
    """The share of challenges that go to a search."""
    thinking: tuple[float, float] = (6, 18)
    """Seconds from the end of a question to the end of its answer."""
    command: float = 2.5


@dataclass
class Result:
    seconds: float = 0
    commands: int = 0
    words: int = 0
    questions: int = 0
    judged: int = 0
    for_all: int = 0
    closest_won: float = 0
    """Its share of the win."""
    furthest_won: float = 0
    furthest_placed: bool = False


class QuizTable:
    def __init__(self, players, minutes, seed, habits=None, *, phones=False):
        """With no `minutes`, the rulebook's quiz."""
        self.now, self.dice, self.habits = 0.0, random.Random(seed), habits or Habits()
        games = {"body-count": CountOptions(quiz_minutes=minutes or 0)}
        owners = set()
        house = House(players=NAMES[:players], seed=seed, games=games, phones=owners.copy)
        self.referee, self.result = Referee(house, lambda: self.now), Result()
        self.referee.open("body-count")
        owners.update(person["id"] for person in self.referee.view()["people"] if phones)

    def play(self):
        self._watch()
        self.result, began = Result(), self.now
        self._say("end_movie")
        self._say("yes")
        while (state := self.referee.state())["phase"] != "over":
            self._act(state)
        misses = {colour: abs(guess - KILLS) for colour, guess in state["predictions"].items()}
        shares = {
            colour: state["winners"].count(colour) / len(state["winners"]) for colour in misses
        }
        self.result.closest_won = shares[min(misses, key=misses.get)]
        self.result.furthest_won = shares[max(misses, key=misses.get)]
        ranks = self.referee._session.game.state.ranks(KILLS)
        ahead = sum(rank < ranks[max(misses, key=misses.get)] for rank in ranks.values())
        self.result.furthest_placed = ahead < min(3, len(ranks) - 1)
        self.result.seconds = self.now - began
        return self.result

    def _watch(self):
        """Nobody plays a card in the intermission."""
        self._say("all_told", everyone=False)
        while self.referee.state()["phase"] == "predictions":
            self._say("predict", number=max(0, round(self.dice.gauss(KILLS, MISS))))
        self._say("start_movie")
        for report in range(10):
            self.now += 600
            creative = {"creative": True} if report < CREATIVE else {}
            self._say("kill", count=KILLS // 10, **creative)
            if report == 5:
                self._say("start_intermission")
                self._say("restart_movie")

    def _act(self, state):
        dice, habits = self.dice, self.habits
        match state["phase"]:
            case "choosing":
                self._say("ask", number=1)
            case "answering":
                self._answer(state)
            case "everyone":
                self._answer_together(state)
            case "results":
                self._let_time_run_out()
            case "challenged" if dice.random() < habits.stands:
                self._say("stand")
            case "challenged" if state["quiz_minutes"]:
                self._let_time_run_out()
            case "challenged":
                self._say("concede")
            case "duel":
                self._say("start_search")
            case "search":
                self.now += dice.uniform(30, 55)
                self._say("verdict", colour=state["turn"], right=False)
            case _:
                self._move(state)

    def _answer(self, state):
        right = self.dice.random() < self.habits.right
        self.now += self.dice.uniform(*self.habits.thinking)
        self.result.questions += 1
        self.result.judged += state["judged"]
        truth = judging.truth(self.referee._session.game.state)
        if right and truth:
            slots = {"colour": truth.colours[0]} if truth.colours else {"number": truth.number}
            self._say("guess", **slots)
        elif right:
            self._say("accept")
        elif not truth and self.dice.random() < self.habits.bluffs:
            self._say("challenge", colour=next(c for c in state["ring"] if c != state["turn"]))
        else:
            self._say("pass")

    def _answer_together(self, state):
        """They tap at once, so it takes as long as the slowest."""
        self.result.questions += 1
        self.result.for_all += 1
        self.now += max(self.dice.uniform(*self.habits.thinking) for _ in state["ring"])
        game = self.referee._session.game.state
        truth, choices = judging.truth(game), judging.choices(game)
        true = truth.colours[0] if truth.colours else truth.number
        wrong = next((each for each in choices if each != true), 999)
        for colour in state["ring"]:
            answer = true if self.dice.random() < self.habits.right else wrong
            slots = {"by": colour, "colour" if truth.colours else "number": answer, "secret": True}
            self.referee.due()  # which brings its clock up to ours
            self._listen(self.referee._responder.obey(Intent("says", slots)))

    def _move(self, state):
        """The highest card while it beats a step."""
        colour = state["turn"]
        best = max(state["hands"][colour], key=lambda card: card["value"], default=None)
        if best and min(best["value"], abs(state["ring"][colour] - KILLS)) > 1:
            self._say("play_card", **best)
            if question := self.referee._session.dialogue.question:
                whom = next(iter(question.answers))
                self._say(whom.name, **whom.slots)
        else:
            self._say("step")

    def _let_time_run_out(self):
        self.now = self.referee.due()
        self._listen(self.referee.tick())

    def _say(self, name, **slots):
        self.now += self.habits.command
        self.result.commands += 1
        reply = self.referee.push(Intent(name, slots))
        assert reply.ok, (name, slots, reply.said)
        self._listen(reply)

    def _listen(self, reply):
        """The quiz ends when the winner is named, before the recap."""
        for line in reply.lines:
            words = len(line.text.split())
            self.result.words += words
            self.now += words / WORDS_A_SECOND * (reply.state["phase"] != "over")
            if line.receipt:
                self.referee.spoken(line.receipt)
