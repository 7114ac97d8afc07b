"""Two teams play Body Party, and one of them is having a bad night."""

from collections import Counter
from random import Random

from voicecompanion.demo.players import Players, Scenario
from voicecompanion.games.body_party.options import PartyOptions

TAKINGS = ("take it", "we'll take it", "we'll take that one")
REFUSALS = ("we don't want that one", "we refuse it", "we refuse that card")
SLIPS = ("oh no, the new one slipped out", "we just can't get it to stay")
CHATTER = (
    "Hold still, that tickles!",
    "I'm not sure my spine bends that way.",
    "This was your idea, remember.",
)


def play(players: Players, rng: Random) -> None:
    while players.state["game"] != "body-party":
        players.say(players.players[0], "we fancy a game of Body Party", "play Body Party")
    players.say(players.players[1], "go easy on us", "easy game", "make it an easy game")
    lucky, clumsy = rng.sample(list(players.state["teams"]), 2)
    players.say(players.state["teams"][lucky][0], f"let {lucky} kick us off", f"{lucky} starts")
    turns: Counter[str] = Counter()
    while not players.state["winner"]:
        team = players.state["turn"]
        turns[team] += 1
        caller, partner = rng.sample(players.state["teams"][team], 2)
        refuses = (team, turns[team]) == (clumsy, 1)
        players.say(caller, *(REFUSALS if refuses else rng.sample(TAKINGS, len(TAKINGS))))
        if (team, turns[team]) == (lucky, 2):
            players.chat(partner, rng.choice(CHATTER))
        if (team, turns[team]) == (lucky, 4):
            for words in players.offered("drop", colour=clumsy, which="old"):
                players.mention(
                    players.state["teams"][clumsy][0], words, f"the {clumsy} team lost a card"
                )
        if team == clumsy and turns[team] % 2 == 0:
            players.say(partner, rng.choice(SLIPS), "we dropped the new card", "the new card fell")
        else:
            words = players.offered("hold")[0]
            players.say(partner, words, f"{words} cards", "we got it")


SCENARIO = Scenario(
    "Four synthetic players wedge cards between their knees, ears and shoulders.",
    ("Ann", "Bob", "Kate", "Dan"),
    PartyOptions(narrator="lively"),
    play,
)
