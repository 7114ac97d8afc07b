"""One table for the whole night: what belongs to a person follows them (G-13 to G-16)."""

import random
from collections import Counter
from copy import deepcopy
from datetime import timedelta

import pytest

from tests.scenes import FOUR, FRIDAY, NEXT_WEEK, Scene, film, here, turns, win, wins
from voicecompanion.referee import House, Referee

YOUNG = ["belly", "hip", "thigh"]
NINE = [*FOUR, "Eve", "Fay", "Gus", "Hal", "Ida"]


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


def watch(scene):
    """A film with no deaths, which the first token wins."""
    tokens = len(scene["names"])
    scene.say("nobody has seen it", *map(str, range(tokens)), "start the movie")
    scene.say("the movie is over", "yes", "last round", *["I pass"] * tokens)


def ids(scene):
    return {person["name"]: person["id"] for person in scene.referee.view()["people"]}


@pytest.mark.parametrize("settings", [None, FOUR], ids=["said", "in the settings"])
def test_a_whole_night(night, settings):
    scene = night(FRIDAY, None, settings)
    scene.say(*["the players are Ann, Bob, Cat and Dan"] * (not settings), "play body party")
    scene.say("put Ann with Cat", "Bob can't use his knee", "Cat is a child", "red starts")
    win(scene)
    before = ids(scene)
    scene.say("Ann is called Annie", "Bob is spelt Rob", "Eve is joining")

    scene = night(FRIDAY + timedelta(hours=1), "body-count", settings)
    assert list(scene["names"].values()) == ["Annie", "Cat", "Rob", "Dan", "Eve"]
    watch(scene)

    assert "No knee for Rob." in scene.say("play body party")
    scene.say("same teams", "blue starts")
    assert scene["teams"] == {"red": ["Annie", "Cat"], "blue": ["Rob", "Dan"]}
    assert (scene["helpers"], scene["limits"]) == (["Eve"], {"Cat": YOUNG, "Rob": ["knee"]})
    for _ in range(42):
        assert "knee" not in scene.say("take it").lower() or scene["turn"] == "red"
        scene.say("we dropped the new card")
    win(scene)
    assert wins(scene) == {"Annie": (2, 2), "Cat": (1, 1), "Rob": (1, 1), "Dan": (1, 1)}
    assert (ids(scene)["Annie"], ids(scene)["Rob"]) == (before["Ann"], before["Bob"])
    assert sorted(scene.referee._session.keeper.names) == ["Annie", "Cat", "Dan", "Eve", "Rob"]

    scene = night(NEXT_WEEK, "body-party", settings)
    assert "No knee for Rob." in (scene.said if settings else scene.say("same players"))


class Guests:
    """They do as they like, and keep their own account of what should be known of each of them."""

    def __init__(self, night, seed):
        self.night, self.dice = night, random.Random(seed)
        self.scene = night(FRIDAY, None, None)
        self.scene.say("the players are Ann, Bob, Cat and Dan")
        self.unused = [
            f"{a}{b}" for a in ("Ka", "Lo", "Mi", "Nu") for b in ("ra", "den", "vik", "x")
        ]
        self.people = {name: self.newcomer() for name in FOUR}
        self.past, self.done = [], Counter()

    def newcomer(self):
        return {"here": True, "child": False, "limits": set(), "wins": 0}

    def some(self, is_here=True):
        names = [name for name, person in self.people.items() if person["here"] == is_here]
        return self.dice.choice(names) if names else None

    def change(self, *texts):
        """Gives whether it was done. A question gets a yes."""
        scene, before = self.scene, deepcopy(self.people)
        changes = len(scene.referee._session.history.done)
        if not all(scene.attempt(text).ok for text in texts):
            return False
        if scene.referee.view()["question"]:
            scene.say("yes")
        self.past += [before] * (len(scene.referee._session.history.done) - changes)
        return True

    def join(self):
        name = (self.dice.random() < 0.5 and self.some(False)) or self.unused.pop()
        if done := len(here(self.scene)) < 8 and self.change(f"{name} is joining"):
            self.people.setdefault(name, self.newcomer())["here"] = True
        return done

    def leave(self):
        name = self.some()
        if done := len(here(self.scene)) > 2 and self.change(f"{name} is leaving"):
            self.people[name]["here"] = False
        return done

    def rename(self):
        old, new = self.some(), self.unused.pop()
        if done := self.change(f"{old} is called {new}"):
            self.people[new] = self.people.pop(old)
        return done

    def limit(self):
        name, part = self.some(), self.dice.choice(["knee", "ear", "chin"])
        wanted = part not in self.people[name]["limits"]
        words = f"{'leave out' if wanted else 'put back'} the {part} for {name}"
        if done := self.scene["game"] == "body-party" and self.change(words):
            self.people[name]["limits"] ^= {part}
        return done

    def age(self):
        person = self.people[name := self.some()]
        if done := self.change(f"{name} is a {'grown up' if person['child'] else 'child'}"):
            person["child"] ^= True
        return done

    def mix(self):
        return self.scene["phase"] == "setup" and self.change("mix up the teams")

    def play(self):
        """Begin, or play to the end."""
        scene = self.scene
        if scene["phase"] in ("setup", "new_helper"):
            return self.change("you pick who starts" if scene["phase"] == "setup" else "same teams")
        if scene["phase"] in ("lobby", "over"):
            return False
        lucky = scene["turn"]
        while scene["phase"] != "over":
            words = {"seen": "nobody", "predictions": "3", "ready": "start the movie"}
            words |= {"movie": "the movie is over", "offer": "take it"}
            words |= {"placing": "got it" if scene["turn"] == lucky else "we dropped the new card"}
            quiz = "I pass" if scene.reply.state.get("last_round") else "last round"
            assert self.change(words.get(scene["phase"], quiz)), scene.said
        for colour in scene["winners"]:
            team = (
                scene["teams"][colour]
                if scene["game"] == "body-party"
                else [scene["names"][colour]]
            )
            for name in team:
                self.people[name]["wins"] += 1
        return True

    def next_game(self):
        scene = self.scene
        if scene["phase"] not in ("lobby", "over"):
            if self.dice.random() < 0.3:
                scene.say("quit the game", "yes")
                self.past = []
            return False
        self.past = [*self.past, deepcopy(self.people)] if scene["game"] else []
        games = ["play body party", "play body count", *["play again"] * bool(scene["game"])]
        return scene.say(self.dice.choice(games))

    def undo(self):
        steps = min(len(self.past), self.dice.choice([1, 1, 2, 5]))
        for _ in range(steps):
            self.scene.say("undo")
            self.people = self.past.pop()
        return steps

    def restart(self):
        self.scene = self.night(FRIDAY)
        self.past = self.past if self.scene["game"] else []
        return True

    def act(self):
        acts = [self.join, self.leave, self.rename, self.limit, self.age, self.mix, self.restart]
        acts += [self.next_game, self.undo, self.play] * 2
        act = self.dice.choice(acts if self.unused else acts[3:])
        self.done[act.__name__] += bool(act())
        known = {p.name: p for p in self.scene.referee._session.keeper.memory.known().values()}
        assert sorted(here(self.scene)) == sorted(n for n, p in self.people.items() if p["here"])
        assert wins(self.scene) == {
            n: (p["wins"],) * 2 for n, p in self.people.items() if p["wins"]
        }
        assert known.keys() <= self.people.keys()
        for name, person in self.people.items():
            kept = (known[name].child, set(known[name].limits)) if name in known else (False, set())
            assert kept == (person["child"], person["limits"])
            if person["here"] and self.scene["game"] == "body-party":
                limits = person["limits"] | set(YOUNG * person["child"])
                assert set(self.scene["limits"].get(name, ())) == limits


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 20))]
)
def test_changes_with_undo_and_restarts_lose_nothing(night, seed):
    guests = Guests(night, seed)
    for _ in range(80):
        guests.act()
    assert len(+guests.done) >= 8, guests.done


def test_g_13_people_join_leave_and_are_renamed_in_the_lobby_several_at_once(night):
    scene = night(FRIDAY)
    scene.say("Ann is joining", "Bob, Cat, Dan and Eve are joining", "Bob and Dan are leaving")
    scene.say("Cat is spelt Kat", "Gus replaces Eve", "Ann and Kat are children")
    assert here(scene) == ["Ann", "Kat", "Gus"]
    assert "already here" in scene.refused("ann is joining")
    assert "Two people" in scene.refused("Gus is called Ann")
    assert scene.say("Gus is leaving", "undo") == "Taken back: Gus leaving."
    scene.press("Add a player", name="Hal")
    scene = night(FRIDAY, "body-party")
    assert (scene["teams"]["blue"], list(scene["limits"])) == (["Gus", "Hal"], ["Ann", "Kat"])


def test_g_13_two_changes_may_be_said_in_a_breath():
    scene = Scene(None, FOUR)
    scene.say("Fay is joining and Cat is leaving", "Bob is called Rob and Dan is called Don")
    assert here(scene) == ["Ann", "Rob", "Don", "Fay"]


def test_g_13_people_come_and_go_once_a_game_is_over_and_its_result_stands(won):
    won.say("Ann is leaving", "Eve and Fay are joining", "Eve can't use her ear")
    assert (won["teams"]["red"], list(wins(won))) == (["Ann", "Bob"], ["Ann", "Bob"])
    assert "No ear for Eve" in won.say("play again")
    assert (won["teams"], won["helpers"]) == (
        {"red": ["Bob", "Eve"], "blue": ["Cat", "Dan"]},
        ["Fay"],
    )


@pytest.mark.parametrize("when", [FRIDAY, NEXT_WEEK])
@pytest.mark.parametrize("game", [None, "body-party", "body-count"])
def test_g_16_same_players_keeps_a_guest_who_was_just_added(won, night, when, game):
    scene = night(when, game)
    scene.say("Fay is joining", "same players")
    assert here(scene) == [*FOUR, "Fay"]


def test_g_16_a_table_with_one_name_is_announced_with_no_gaps(night):
    scene = night(FRIDAY, "body-count", 3)
    scene.say("red is Ann", "quit the game", "yes")
    assert "Ann is red. The rest: blue and green." in scene.say("play body count")


def test_g_16_limits_last_for_people_with_no_names_and_for_everybody(night):
    scene = night(FRIDAY, "body-party", 4)
    scene.say("leave out the ear for player two", "leave out the knee", "quit the game", "yes")
    night(FRIDAY, "body-count").say("quit the game", "yes")
    scene = night(FRIDAY, "body-party")
    assert (scene["limits"], scene["left_out"]) == ({"Player 2": ["ear"]}, ["knee"])
    assert "Still no knee for anyone. No ear for player two." in scene.said
    scene.say("the players are Ann, Bob, Cat and Dan")
    assert scene["limits"] == {"Bob": ["ear"]}


def test_g_16_a_number_of_players_keeps_the_people_or_says_that_it_does_not():
    scene = Scene("body-party", FOUR)
    scene.say("Cat can't use her knee", "five players")
    assert (scene["limits"], scene["helpers"]) == ({"Cat": ["knee"]}, ["Player 5"])
    assert "tell me again" in scene.say("four players")


def test_g_14_a_regular_whose_name_was_misheard_gets_their_own_wins_and_limits(won, night):
    won.say("Bob can't use his knee")
    scene = night(NEXT_WEEK, "body-party", ["Rob", "Eve"], target=1)
    turns(scene, "h")
    assert "No knee for Bob" in scene.say("Rob is spelt Bob")
    assert wins(scene)["Bob"] == (1, 2)
    scene.say("undo")
    assert (wins(scene)["Bob"], wins(scene)["Rob"], scene["limits"]) == ((0, 1), (1, 1), {})


def test_g_14_two_regulars_are_made_one_only_after_a_yes(won):
    won.say("Ann is leaving", "play again")
    assert "same person?" in won.asked("Bob is called Ann")
    won.say("yes")
    assert wins(won) == {"Ann": (1, 1)}


def test_g_14_a_height_follows_a_rename(night):
    heights = {"Ann": 160, "Bob": 165, "Cat": 150, "Dan": 190}
    scene = night(FRIDAY, "body-party", FOUR, heights=heights)
    scene.say("Dan is called Daniel", "quit the game", "yes")
    assert night(FRIDAY, "body-party", heights=heights)["turn"] == "blue"


def test_g_18_a_ballot_follows_a_rename():
    scene = film(10, 20, 30)
    scene.say("one kill", "I dispute that", "Bob votes against", "Bob is spelt Rob")
    assert scene["vote"]["against"] == ["Rob"]
    scene.say("Ann votes against", "Cat votes for")
    assert scene["count"] == 0


@pytest.mark.parametrize(("answer", "family"), [("yes", True), ("no", False), ("nobody", True)])
def test_g_15_a_child_is_asked_about_again_after_a_year(night, answer, family):
    night(FRIDAY, None, FOUR).say("Cat is a child")
    scene = night(FRIDAY + timedelta(days=300), "body-count", FOUR)
    assert ("still a child" in scene.said, scene["family"]) == (False, True)
    scene.say("quit the game", "yes")
    scene = night(FRIDAY + timedelta(days=366), "body-count", FOUR)
    assert scene.said.endswith("Is Cat still a child?")
    assert scene.say(answer).endswith(("say nobody.", "film?"))
    assert scene["family"] == family
    scene.say("quit the game", "yes")
    assert ("still a child" in scene.say("play body count")) == (answer == "nobody")


def test_g_20_more_people_than_tokens_are_offered_a_share(night):
    night(FRIDAY, "body-party", NINE).say("quit the game", "yes")
    scene = night(FRIDAY, "body-count")
    assert scene.said.endswith("Shall I put Ann with Bob?")
    scene.say("yes")
    assert list(scene["names"].values()) == ["Ann & Bob", *NINE[2:]]
    scene.say("undo", "put Ida with Hal")
    assert scene["names"]["black"] == "Ida & Hal"
    scene.say("undo", "Ida is leaving")
    assert list(scene["names"].values()) == NINE[:8]


def test_g_20_a_crowd_that_is_typed_in_shares_the_tokens_evenly():
    scene = Scene("body-count", None)
    scene.asked(f"the players are {', '.join(f'{name}{n}' for name in NINE for n in 'ab')}")
    scene.say("yes")
    assert {name.count("&") for name in scene["names"].values()} == {1, 2}
    assert len(here(scene)) == 18


def test_g_16_what_was_left_out_for_everybody_returns_with_the_same_people(night):
    scene = night(FRIDAY, "body-party", FOUR, leave_out=["ear"])
    scene.say("leave out the knee", "quit the game", "yes")
    scene = night(NEXT_WEEK, "body-party", FOUR)
    assert scene["left_out"] == ["knee"]
    scene.say("quit the game", "yes")
    assert night(NEXT_WEEK + timedelta(days=1), "body-party", ["Eve", "Fay"])["left_out"] == []


def test_g_16_a_fresh_start_seats_the_players_who_were_given_again(night, start):
    night(FRIDAY, "body-party", FOUR).say("Cat is leaving", "Eve is joining")
    referee = Referee(House(players=FOUR, calendar=lambda: FRIDAY), state_folder=start())
    assert list(referee.open("body-count", fresh=True).state["names"].values()) == FOUR
