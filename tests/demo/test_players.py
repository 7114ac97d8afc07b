"""The players' manners, before a real referee whose hearing goes wrong on cue."""

from random import Random

import pytest

from voicecompanion.demo import SCENARIOS
from voicecompanion.demo.players import Players
from voicecompanion.errors import CompanionError
from voicecompanion.heard import Speech, Transcript
from voicecompanion.referee import House, Referee
from voicecompanion.runtime.game_loop import ScriptedClock

PLAYERS = ("Kate", "Bob")


class HardOfHearing:
    """Each mishap is None for nothing heard, other words, or a pair of close readings."""

    def __init__(self, config, mishaps=(), before=()):
        self.clock, self.mishaps, self.said = ScriptedClock(), iter(mishaps), []
        self.referee = Referee(config, self.clock)
        self.referee.open()
        for line in before:
            self.referee.read(line)

    def speak(self, player, text, attempt):
        self.said.append((player, text))
        heard = next(self.mishaps, text)
        if isinstance(heard, tuple):
            readings, now = tuple(map(Transcript, heard, (0.6, 0.38))), self.clock()
            return [self.referee.hear(Speech(readings, now, now))]
        return [self.referee.read(heard)] if heard else []

    def wait(self, seconds, meanwhile):
        self.clock.now += seconds
        while self.referee.tick():
            pass


def film(*mishaps):
    before = ("play body count", "nobody has seen it", "10", "20", "start the movie")
    room = HardOfHearing(House(players=PLAYERS), mishaps, before)
    return room, Players(room, PLAYERS, "referee")


def test_whoever_is_ignored_repeats_then_rephrases_then_gets_help():
    room, players = film(None, None, None)
    players.say("Kate", "two kills", "double kill")
    assert room.said == [
        ("Kate", "Referee, two kills."),
        ("Kate", "Referee, two kills."),
        ("Kate", "Referee, double kill."),
        ("Bob", "Referee, double kill."),
    ]
    assert players.state["count"] == 2


def test_a_mishearing_is_undone_even_when_the_undo_is_misheard():
    _, players = film("twelve kills", "one kill")
    players.say("Kate", "two kills")
    assert (players.state["count"], players.mishearings) == (2, 2)


@pytest.mark.parametrize(
    ("readings", "answers"),
    [
        (("two kills", "twelve kills"), ["yes."]),
        (("twelve kills", "two kills"), ["no.", "yes."]),
        (("twelve kills", "ten kills"), ["no.", "no.", "two kills."]),
    ],
)
def test_a_close_call_is_answered_truthfully(readings, answers):
    room, players = film(readings)
    players.say("Kate", "two kills")
    assert [text.removeprefix("Referee, ") for _, text in room.said[1:]] == answers
    assert players.state["count"] == 2


def test_chatter_that_changed_the_game_is_undone():
    _, players = film("one kill")
    players.chat("Bob", "That one will.")
    assert players.state["count"] == 0


@pytest.mark.parametrize("mishap", [None, "one kill", ("one kill", "ten kills")])
def test_players_who_are_never_understood_give_up(mishap):
    _, players = film(*[mishap] * 10_000)
    with pytest.raises(CompanionError, match="can't make out"):
        players.say("Kate", "two kills")


@pytest.mark.parametrize("game", SCENARIOS)
@pytest.mark.parametrize("seed", range(8))
def test_every_sketch_reaches_a_winner_whatever_the_shuffle(game, seed):
    scenario = SCENARIOS[game]
    room = HardOfHearing(House(players=scenario.players, seed=seed, games={game: scenario.options}))
    if not scenario.chosen_aloud:
        room.referee.open(game)
    players = Players(room, scenario.players, "referee")
    scenario.play(players, Random(seed))
    assert players.state["winner"]
    assert players.repeats == 0
