"""A movie night for two, on a clock that skips the film. Kate knows her films.

The film is too short for an intermission and the quiz lasts one round, so that it all takes under
two minutes aloud.
"""

from random import Random

from voicecompanion.demo.players import YES, Players, Scenario
from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.grammar import number_words

KATE, BOB = "Kate", "Bob"
MINUTE = 60
ANSWER_SECONDS = 25


def play(players: Players, rng: Random) -> None:
    shot = rng.randint(5, 7)
    truth, too_few = number_words(shot), number_words(rng.randint(2, 4))
    players.say(KATE, "nobody's seen it", "nobody has seen it")
    players.say(KATE, f"I'll go with {truth}", f"I predict {truth}")
    players.say(BOB, f"I say {too_few}", f"I predict {too_few}")
    players.say(BOB, "roll the film", "start the movie")
    players.wait(rng.randint(20, 50), "A shoot-out at the bank.")
    players.say(BOB, f"{number_words(shot)} dead", f"{number_words(shot)} kills")
    ending = "The second man to be shot wore a vest. He drops a piano on the villain. The end."
    players.wait(rng.randint(35, 45) * MINUTE, ending)
    players.say(BOB, "strike kill two", "strike the second kill")
    players.say(KATE, "creative kill")
    while players.state["phase"] == "movie":
        players.say(KATE, "the film's over", "the movie is over")
        players.say(KATE, *YES)
    _quiz(players)


def _quiz(players: Players) -> None:
    while not (state := players.state)["winner"]:
        player = state["names"][state["turn"]]
        if state["phase"] == "move":  # an undo took back the referee's own move
            players.say(player, "move one", "move one space")
        elif player == BOB:
            players.wait(ANSWER_SECONDS, "Bob thinks long and hard.")
            players.say(BOB, "no idea", "I pass", "I give up")
        else:
            players.wait(ANSWER_SECONDS, "Kate answers without a moment's doubt.")
            players.say(BOB, "I accept that", "no challenge")


SCENARIO = Scenario(
    "Two synthetic players count the dead in an imaginary film, on a clock that skips ahead.",
    (KATE, BOB),
    CountOptions(narrator="lively", quiz_minutes=1, sand_timer_seconds=60),
    play,
    chosen_aloud=False,
)
