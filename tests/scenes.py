"""Players who type their commands, with time in the test's hands."""

from datetime import datetime

from voicecompanion.games import GAMES
from voicecompanion.heard import Speech, Transcript
from voicecompanion.referee import House, Intent, Referee
from voicecompanion.referee.film import Film

FOUR = ["Ann", "Bob", "Cat", "Dan"]
FRIDAY, NEXT_WEEK = datetime(2027, 1, 1, 20), datetime(2027, 1, 8, 20)


def speech(text, probability=1.0, began=0, **manner):
    """Speech with one reading."""
    return Speech((Transcript(text, probability),), began, began, **manner)


class Scene:
    def __init__(
        self,
        game=None,
        players=4,
        *,
        box=False,
        seed=1,
        state_folder=None,
        house=(),
        film=None,
        **options,
    ):
        self.now = 0.0
        games = {game: GAMES[game].Options(**options)} if game else {}
        self.phones = set()
        house = dict(house, phones=self.phones.copy)
        house = House(players=players, box=box, seed=seed, games=games, **house)
        self.film = film or Film()
        self.referee = Referee(house, lambda: self.now, state_folder, self.film)
        self.reads_at_once, self.warnings = True, []
        self._take(self.referee.open(game))

    def _take(self, reply):
        self.reply, self.said = reply, " ".join(reply.said)
        self.warnings += reply.warnings
        for line in reply.lines:
            if line.receipt and self.reads_at_once:
                self.referee.spoken(line.receipt)
        return reply

    def __getitem__(self, key):
        return self.referee.state()[key]

    @property
    def game(self):
        return self.referee._session.game

    def attempt(self, text):
        return self._take(self.referee.read(text))

    def push(self, intent):
        return self._take(self.referee.push(intent))

    def say(self, *texts):
        """Each must be accepted. Gives what was said in reply to the last."""
        for text in texts:
            assert self.attempt(text).ok, f"{text!r} got {self.said!r}"
        return self.said

    def refused(self, text):
        """It must be understood, turned down, and change nothing. Gives the reason."""
        before = self.referee.state()
        assert not self.attempt(text).ok, f"{text!r} got {self.said!r}"
        assert self.referee.state() == before
        assert "again?" not in self.said, f"{text!r} was not understood"
        return self.said

    def asked(self, text):
        """It must draw a question, and change nothing. Gives the question."""
        before = self.referee.state()
        self.say(text)
        assert self.referee.state() == before
        assert self.referee.view()["question"]
        return self.said

    def hear(self, text, began):
        return self._take(self.referee.hear(speech(text, began=began)))

    def doubt(self, *texts):
        """Speech with those readings, the likelier first."""
        readings = tuple(map(Transcript, texts, (0.6, 0.38)))
        return self._take(self.referee.hear(Speech(readings, 0, 0)))

    def wait(self, seconds):
        """Gives the timers' calls, each with the seconds after which it came."""
        start, end, calls = self.now, self.now + seconds, []
        while True:
            due = self.referee.due()
            self.now = end if due is None else min(due, end)
            if call := self.referee.tick():
                self._take(call)
                calls.append((round(self.now - start, 3), self.said))
            elif self.now >= end:
                return calls

    def press(self, label, **blanks):
        """The button with that label, which must be accepted. Gives what was said."""
        (button,) = [b for b in self.referee.view()["buttons"] if b["label"] == label]
        intent = Intent(button["intent"], button["slots"] | blanks)
        assert self._take(self.referee.tap(intent, button["ticket"], "phone")).ok, self.said
        return self.said

    def press_for(self, name, label=None, **blanks):
        """A person's answer to a question for everyone; by default their first."""
        buttons = (b for b in self.referee.view()["buttons"] if b["intent"] == "says")
        button = next(b for b in buttons if name in b["whose"] and label in (None, b["label"]))
        intent = Intent("says", button["slots"] | (blanks if button["blanks"] else {}))
        assert self._take(self.referee.tap(intent, button["ticket"], name)).ok, self.reply
        return self.reply

    def take_up_phones(self, *names):
        self.phones.update(p["id"] for p in self.referee.view()["people"] if p["name"] in names)

    def needs_no_wake_word(self, text):
        return bool(self.referee.grammar().bare.read(text))


def party(players=4, starts="red", **options):
    """Body Party, at the first card."""
    scene = Scene("body-party", players, **options)
    scene.say(f"{starts} starts")
    return scene


def turns(scene, outcomes):
    """One turn for each letter: h holds the new card, d drops it."""
    for outcome in outcomes.replace(" ", ""):
        scene.say("take it", "got it" if outcome == "h" else "we dropped the new card")


def win(scene):
    """The team on turn places every card and the others drop theirs, until it has won."""
    colour = scene["turn"]
    while scene["phase"] != "over":
        turns(scene, "h" if scene["turn"] == colour else "d")


def wins(scene):
    """Each winner's wins, tonight and in all."""
    rows = scene.referee.view()["standings"]
    return {row["name"]: (row["tonight"], row["all_time"]) for row in rows}


def here(scene):
    return [person["name"] for person in scene.referee.view()["people"]]


def film(*predictions, cards=("7",), **options):
    """Body Count for Ann, Bob and so on, with the film just started."""
    names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"][: len(predictions)]
    scene = Scene("body-count", names, creative_kill_cards=cards, **options)
    scene.say("nobody has seen it", *map(str, predictions), "start the movie")
    return scene


def quiz(*predictions, count, creative=0, squealer=None, **options):
    """The same, at the first question. Everyone holds `creative` cards."""
    scene = film(*predictions, **options)
    scene.say(*["creative kill"] * creative, f"set the count to {count}")
    scene.say(*[f"{squealer} squealed"] * bool(squealer), "the movie is over", "yes")
    return scene


def pass_to(scene, colour):
    while scene["turn"] != colour:
        scene.say(*["ask question one"] * (scene["phase"] == "choosing"), "I pass")


def earn(scene, colour):
    """The others pass until `colour` has answered correctly."""
    pass_to(scene, colour)
    return scene.say("that's my answer", "we accept")


def steps(scene, colour, count):
    for _ in range(count):
        earn(scene, colour)
        scene.say("move one")


def duel(scene, colour, challenger):
    pass_to(scene, colour)
    scene.say("that's my answer", f"{challenger} challenges", "I stand by it", "start the search")
