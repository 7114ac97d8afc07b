"""Seeded random games, in which every command is tried in every phase."""

import json
import random
from collections import Counter, defaultdict
from contextlib import closing
from copy import deepcopy
from dataclasses import replace
from functools import cache

import pytest

from tests.scenes import Scene
from voicecompanion.engine import patches
from voicecompanion.engine.players import COLOURS
from voicecompanion.games import GAMES
from voicecompanion.games.body_count.cards import DECK
from voicecompanion.games.body_count.quiz.scenes import SEARCHING
from voicecompanion.grammar import Intent
from voicecompanion.referee.history import OwnChange
from voicecompanion.referee.offers import buttons, grammars, offers
from voicecompanion.referee.offers.grammars import Expectation
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.referee.speech.narrator import Narrator

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]
MOST_COMMANDS = 4000
MOST_SEEDS = 60
PATIENCE = 100
"""Commands after which the guests press on to the end."""
ONWARD = {"take", "hold", "play_card", "step", "done", "all_told", "answer", "start_intermission"}
MOODS = [{"accept"}, {"challenge", "stand", "start_search", "take_vote"}]
UNSAID = {"colour", "which", "bumping"}


@cache
def meanings(name):
    """By intent: what a random sentence of each template in the game's whole grammar means."""
    dice, kind = random.Random(0), GAMES[name]
    game = kind.new(kind.Options(), 0)
    game.begin(Intent("seat", {"count": 6}))
    every = frozenset(game.phrasebook.intents)
    grammar = grammars.grammar(game, Expectation(every, every), all_terse=True)
    found = defaultdict(list)
    for phrase in (phrase for phrase in grammar.phrases if not phrase.decoy):
        alone = replace(grammar, phrases=(phrase,))
        found[phrase.intent].append(alone.read(alone.sample(dice))[0].intent)
    assert set(found) == every
    return found


class Guests:
    """They press buttons, blurt out any command at all, and check the game after each."""

    def __init__(self, name):
        self.name = name
        self.tried = defaultdict(set)
        """Intents by phase."""
        self.obeyed, self.subphases = set(), set()

    def play(self, scene, dice):
        """To the end of a game, and then through whatever they start next."""
        self.scene, self.dice, self.history = scene, dice, []
        self.onward = ONWARD | dice.choice(MOODS)
        for _ in range(2):
            for commands in range(MOST_COMMANDS):
                if commands > 9 and scene["phase"] == "over" and not self.untried():
                    break
                self.act(impatient=commands > PATIENCE)
            else:
                raise AssertionError(f"no winner: {scene.referee.state()}")

    def missing(self):
        """The commands never tried in some phase or never obeyed, and subphases never reached."""
        flow, intents = GAMES[self.name].flow, set(meanings(self.name))
        # There is no board and no program to end, and only one witness.
        hopeless = {"invite", "let_in", "set_up", "sign_out", "goodbye", "another"}
        # These need a media player, and have random play of their own in test_following.py.
        hopeless |= {"follow_film", "which_film", "replay", "stop_film", *SEARCHING}
        hopeless |= {"share", "same_teams"}  # they take a crowd, and a game of Body Party before
        return {
            *((phase, name) for phase in flow.phases for name in intents - self.tried[phase]),
            *(intents - hopeless - self.obeyed),
            *({rule.into for rule in flow.rules if rule.into} - self.subphases),
        }

    def legal(self):
        timed = {"set_timer", "shift_timer"} if self.scene.game.timer() else set()
        return self.scene.game.legal() | timed

    def untried(self):
        return sorted(set(meanings(self.name)) - self.tried[self.scene["phase"]])

    def act(self, impatient):
        scene, roll = self.scene, self.dice.random()
        if scene["game"] != self.name:
            self.blurt(self.dice.choice(list(meanings(self.name))))
            self.push(Intent("quit"), Intent("yes"), Intent("play", {"game": self.name}))
        elif scene.referee._session.dialogue.question and roll < 0.8:
            self.type_a_hint()
        elif untried := self.untried():
            phase = scene["phase"]
            self.blurt(self.dice.choice(untried))
            if len(untried) > 1:  # stay, to try the rest
                self.push(Intent("no" if scene["phase"] == phase else "undo"))
        elif (
            roll > 0.3 and not impatient and scene.game.setting_up and "seat" in scene.game.legal()
        ):
            legal = scene.game.legal()
            # Set-up would be over in a command or two, before any change of seats could matter.
            self.blurt(self.dice.choice(["seat", "seat", *sorted(legal - {"all_told", "starts"})]))
        elif roll > 0.8 and (fresh := sorted(self.legal() - self.obeyed - {"time_up"})):
            name = self.dice.choice(fresh)
            fitting = [c.intent for c in buttons.moves(scene.game) if c.intent.name == name]
            self.push(fitting[0]) if fitting else self.blurt(name)
        elif scene["phase"] == "everyone" and set(meanings(self.name)) - self.tried["results"]:
            self.let_time_pass()  # which leads to the results, where chance seldom does
        elif roll < 0.04:
            self.push(Intent("undo"))
            if roll < 0.02 and "redo" in meanings(self.name):
                self.blurt("redo")
        elif roll < 0.1:
            self.let_time_pass()
        elif roll < 0.13:
            self.type_a_hint()
        elif scene["phase"] == "movie" and scene["quiz_minutes"] and scene["count"] < 2:
            self.push(Intent("kill", {"count": 1}))  # for the referee to ask everyone about
        elif impatient and "last_round" in scene.game.legal() and not scene["quiz_minutes"]:
            self.push(Intent("last_round"))
        elif roll < 0.22 and not impatient:
            self.blurt(self.dice.choice(list(meanings(self.name))))
        elif roll < 0.4 and not impatient:
            self.blurt(self.dice.choice(sorted(scene.game.legal() - {"time_up"})))
        else:
            self.make_a_move()

    def blurt(self, name):
        said = self.dice.choice(meanings(self.name)[name])
        self.push(Intent(name, {slot: self.vary(slot, v) for slot, v in said.slots.items()}))

    def vary(self, slot, value):
        """Mostly to something that fits this game, which a random sentence seldom does."""
        dice = self.dice
        if slot == "names":
            return ",".join(dice.sample(NAMES[:6], dice.choice([2, 2, 3, 4, 5])))
        if dice.random() < 0.1:
            return value
        if slot == "name":
            return dice.choice(NAMES)
        if slot == "minutes":
            return dice.choice([1, 3, 5])
        if value in COLOURS:
            return dice.choice(COLOURS[:4])
        return dice.randrange(7) if type(value) is int and slot != "size" else value

    def type_a_hint(self):
        on_offer = offers.offered(self.scene.referee._session)
        answers = [offer for offer in on_offer if offer.button.kind == "answer"]
        moves = [o for o in on_offer if o.button.kind == "move" and o.button.intent.name != "leave"]
        fresh = [offer for offer in answers if offer.button.intent.name not in self.obeyed]
        offer = self.dice.choice(fresh or answers or moves)
        reply = self.checked(lambda: self.scene.attempt(offer.words))
        assert reply.intent == offer.button.intent, offer.words
        assert reply.ok or offer.button.blanks, (offer.words, reply.said)

    def make_a_move(self):
        game, dice = self.scene.game, self.dice
        legal = game.legal()
        moves = [c.intent for c in buttons.candidates(game, legal) if not c.minor]
        dice.shuffle(moves)
        if dice.random() < 0.6:
            moves.sort(key=lambda move: move.name not in self.onward)
        if moves and dice.random() < 0.4:  # people leave out what the referee must then ask
            slots = {slot: v for slot, v in moves[0].slots.items() if slot not in UNSAID}
            moves.insert(0, Intent(moves[0].name, slots))
        # Somebody's limit may have left a small deck with no card.
        moves += [c.intent for c in buttons.candidates(game, legal & {"put_back"})]
        for move in [Intent("play_again")] if game.over else moves:
            if move.name == "predict":
                move = Intent("predict", {**move.slots, "number": dice.randrange(4)})
            if self.push(move).ok:
                return
        raise AssertionError(f"dead end in {game.state.phase}")

    def let_time_pass(self):
        scene = self.scene
        self.push(Intent("resume"))
        if scene["phase"] == "movie":
            scene.wait(self.dice.choice([100, 3600]))
        elif (timer := scene.referee.view()["timer"]) and timer["running"]:
            before = deepcopy(scene.game.snapshot)
            scene.wait(timer["left"] + 0.01)
            assert scene.game.snapshot != before
            self.note_change(before)

    def note_change(self, before):
        """A move that the referee then made for the player is a change of its own."""
        game = self.scene.game
        self.history.append(before)
        if len(moves_of(game)) > len(self.history):
            assert game.state.timed
            between = deepcopy(game.snapshot)
            patches.apply(between, deepcopy(game.history.done[-1].back))
            assert between["phase"] == "move"
            self.history.append(between)

    def push(self, *intents):
        for intent in intents:
            if self.scene["game"] == self.name:
                self.tried[self.scene["phase"]].add(intent.name)
            reply = self.checked(lambda intent=intent: self.scene.push(intent))
        return reply

    def checked(self, command):
        game = self.scene.game
        before = game.state.snapshot() if game else None
        changes = len(moves_of(game)) if game else 0
        forgot = (
            any(isinstance(last, OwnChange) for last in game.history.done[-1:]) if game else False
        )
        reply = command()
        json.dumps(reply.as_json())
        name = reply.intent.name if reply.ok else None
        self.obeyed.add(name)
        if self.scene.game is not game or not game:
            assert reply.ok or not game
            self.history = states_before(self.scene.game) if name == "undo" else []
        elif name == "undo":
            assert game.snapshot == (before if forgot else self.history.pop())
        elif game.snapshot != before or len(moves_of(game)) > changes:
            assert reply.ok and reply.cue
            self.note_change(before)
        if game is self.scene.game and self.scene["game"] == self.name:
            assert len(moves_of(game)) == len(self.history)
            self.subphases.add(game.state.subphase)
            assert game.is_sound()
            CHECKS[self.name](game, before, name)
        return reply


def moves_of(game):
    return [change for change in game.history.done if not isinstance(change, OwnChange)]


def states_before(game):
    """Those of a finished game that undo has brought back."""
    states, snapshot = [], deepcopy(game.snapshot) if game else None
    for change in reversed(moves_of(game) if game else []):
        patches.apply(snapshot, deepcopy(change.back))
        states.append(deepcopy(snapshot))
    return states[::-1]


def check_party(game, before, obeyed):
    state = game.state
    if state.box or state.phase not in ("offer", "placing", "over"):
        return
    assert state.card is None or state.suits(state.card, state.turn)
    assert len(game.public_state()["card"]) == {"offer": 1, "placing": 2, "over": 0}[state.phase]


def check_count(game, before, obeyed):
    state = game.state
    assert game.public_state()["challenger"] in (None, *state.tokens)
    if obeyed == "seat" and before["squealer"] and state.squealer:
        was = {before["people"][s]["id"] for s in before["tokens"][before["squealer"]]["members"]}
        now = [state.people[seat] for seat in state.tokens[state.squealer].members]
        assert any(was & {person.id, *person.also} for person in now)
    assert not state.disputed or state.report(state.disputed).deaths
    assert all(r.creative or not r.cards for r in state.ledger)
    assert all(r.deaths > 0 or (r.deaths, r.creative) == (0, False) for r in state.ledger)
    for colour, token in state.tokens.items():
        unplayed = [card for r in state.ledger for whose, card in r.cards if whose == colour]
        assert Counter(unplayed) <= Counter(token.hand)
        assert 0 <= token.space <= game.options.ring_end
        most = max(state.pace.worth, before["pace"]["worth"]) if state.timed else obeyed == "step"
        was = before["tokens"].get(colour, {"centre": 0})["centre"]
        assert token.centre <= was + most or obeyed in ("undo", "redo")


CHECKS = {"body-party": check_party, "body-count": check_count}


def house(name, seed):
    """How many play, and with what options."""
    if name == "body-party":
        decks = [{}, {"cards": ["knee/hand"]}, {"cards": ["knee/hand", "ear/knee", "ear/arm"]}]
        heights = {name: 150 + len(NAMES) * at % 40 for at, name in enumerate(NAMES)}
        options = {"target": 1 + seed % 4, "two_referees": seed % 4 == 0}
        options |= {"heights": heights} if seed % 7 == 3 else {}
        options |= {"countdown_seconds": 30} if seed % 3 == 1 else {}
        return 2 + seed * 3 % 16, decks[seed % 3] | options
    return 2 + seed % 7, {
        "creative_kill_cards": DECK if seed % 3 == 1 else ["9 bumping", "9"],
        "centre_spaces": 5 if seed % 10 == 1 else 1 + seed % 2,
        "questions": ["Who?", "Where?", "Who died?"],
        "quiz_minutes": 4 if seed % 4 == 3 else 0,
    }


def play(guests, seed, folder):
    count, options = house(guests.name, seed)
    players = NAMES[:count] if seed % 2 and count <= len(NAMES) else count
    players = None if seed % 6 == 2 else players
    with closing(StateFolder(folder)) as state_folder:
        scene = Scene(
            guests.name, players, box=seed % 5 == 0, seed=seed, state_folder=state_folder, **options
        )
        if seed % 8 != 7:
            scene.take_up_phones(*NAMES[: 1 + seed % 3])
        guests.play(scene, random.Random(seed))
        while scene["phase"] == "over":  # a finished game is not resumed
            guests.push(Intent("undo"))
    with closing(StateFolder(folder)) as state_folder:
        resumed = Scene(None, None, seed=seed + 1, state_folder=state_folder)
        assert resumed.game.snapshot == scene.game.snapshot
        for before in reversed(guests.history):
            assert resumed.game.undo() and resumed.game.snapshot == before


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def every_wording_is_tried(monkeypatch):
    """So that a wording which is seldom drawn can't hide a fact that its event lacks."""
    tried, lines = set(), Narrator.lines

    def trying(narrator, phrasing, events):
        for event in events:
            if event.name not in tried:
                tried.add(event.name)
                line = phrasing.phrasebook.lines[event.name]
                for wording in line.all:
                    assert "None" not in phrasing.fill(wording, event.facts)
        said = lines(narrator, phrasing, events)
        assert not [line for line in said if "None" in line.text]
        undone = [event.facts["what"].name for event in events if event.name == "undone"]
        assert "undone.something" not in undone
        return said

    monkeypatch.setattr(Narrator, "lines", trying)


@pytest.mark.parametrize("name", GAMES)
def test_random_games_reach_every_command_in_every_phase(name, tmp_path):
    guests = Guests(name)
    for seed in range(MOST_SEEDS):
        play(guests, seed, tmp_path / str(seed))
        if not guests.missing():
            break
    assert guests.missing() == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_many_more_random_games(name, tmp_path):
    guests = Guests(name)
    for seed in range(MOST_SEEDS, 2 * MOST_SEEDS):
        play(guests, seed, tmp_path / str(seed))
