"""Write this format's reference games: python tests/referee/saving/references.py

A journal only grows, so one file holds a save for every point of its game: its first lines,
and an end mark. Beside it goes what the version that wrote it showed on opening each. From format 2
on, each game's schema is pinned there too. No file is ever replaced.
"""

import json
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from voicecompanion.games import GAMES
from voicecompanion.heard import Speech, Transcript
from voicecompanion.referee import House, Referee
from voicecompanion.referee.saving.state_folder import StateFolder

SAVED = Path(__file__).parent / "saved"
STEPS_ONWARD = 6

# Steps end at a semicolon or a line's end. "/wait N" lets time pass, "box:" and "no box:" limit a
# step to one way of playing, and "*" marks a save to keep beside the first in each phase.
PARTY = """
    add the special cards; the players are Ann, Bob, Zoë, Dan, Eve and Fay; leave out the thigh
    blue starts; box: the card is foot and knee; take it; one; refuse it; undo; *; refuse it; one
    take it; got it; take it; we dropped the new card; take it; four; we're right; undo; two
    green dropped a card; no, blue; *; red is leaving; take it; one; take it; three; undo; *; three
"""
TIE_BREAK = """
    easy game; red starts; take it; three; we're right; take it; three; we're right
    take it; three; we're right; *; take it; four; take it; four; take it; four; *; undo; *; four
    take it; *; five; green dropped a card; *; take it; we dropped the new card; undo; *; five
    red dropped a card
"""
TRIOS = """
    teams of three; green starts; take it; seven; we're right; *; take it; one; take it; one
    take it; eight
"""
FIRST_GAME = "red starts; take it; one; take it; we dropped the new card; play again;"
ONE_HELPER = FIRST_GAME + "Ann referees; undo; *; Bob referees; I choose Cat; red starts; take it"
TWO_HELPERS = FIRST_GAME + "I choose Cat; *; I choose Dan; undo; *; I choose Dan; blue starts"
HEIGHTS = "easy game; *; take it; one; refuse it; one; take it; two"
COUNT = """
    the players are Ann, Bob, Cat and Dan; Bob has seen it; that's everyone; 5; 3; 12; 9
    Dan squealed; start the movie; /wait 100; one kill; three kills; undo; creative kill
    lively narrator; set the timer to twenty minutes; *; Bob squealed; *; I dispute that; *
    one kill; two for and one against; set the timer to one minute; undo; /wait 1200; *
    start the intermission; down two; *; I'm done; I'm done; I'm done; I'm done
    restart the movie; /wait 60; Cat squealed; I dispute that; *; the movie is over; yes
    box: start the timer; no such incident; new question; that's my answer; Dan challenges
    I stand by it; start the search; /wait 40; set the timer to two minutes; *; take a vote
    two for and one against; draw a card; Dan is leaving; that's my answer; we accept; move one
    that's my answer; we accept; play a two; box: start the timer; /wait 30
    no box: ask question two; that's my answer; we accept; undo; *; Bob challenges; I stand by it
    start the search; *; Ann was wrong; last round; that's my answer; Cat challenges
    I stand by it; start the search; *; Bob was wrong; I pass; I pass
"""
SECOND_FILM = """
    nobody; 1; 2; start the movie; the movie is over; yes; last round; I pass; I pass; play again
    nobody; 4; 7; start the movie; creative kill; pause the game; *; the movie is over; yes
    resume the game; box: start the timer; /wait 30; *; box: start the timer; /wait 30; I pass
"""
TIMED = """
    Fay is joining; Fay predicts nine; 3; 12; the film is ninety minutes long; start the movie
    creative kill; that wasn't creative; Gus is joining; *; Gus predicts one; /wait 60
    creative kill; I dispute that; *; one kill; one for and two against; five kills
    Cat is a child; Bob squealed; early intermission; up two; *; I'm done; restart the movie
    Hal replaces Bob; /wait 1900; the movie is over; yes; a five minute quiz; we accept; undo; *
    draw a card; I pass; *; I pass; Fay challenges; *; /wait 10; last round; we accept
    I pass; I pass; I pass
"""
LEDGER = """
    nobody; 3; 12; start the movie; /wait 60; creative kill; three kills; Cat is joining
    Cat predicts nine; *; Cat predicts ninety; creative kill; strike kill three; *
    kill two was creative; I dispute kill one; *; Ann votes against; *; early intermission; up two
    strike the last creative kill; *; set the count to nine; restart the movie; /wait 60; one kill
    remove two kills; *; the movie is over; yes
"""
PHONES = """
    nobody; 3; 12; 40; start the movie; creative kill; Bob squealed; two kills; the movie is over
    yes; *; Bob says the first; *; the second; *; Ann says the first; *; next question; I pass
"""
GUESTS = """
    a thirty second countdown; red starts; take it; *; /wait 30; take it; one; Cat is leaving; *
    Fay and Gus are joining; take it; blue has two; leave out the knee for Ann; Gus is a child
    *; one
"""

FIVE = ["Ann", "Bob", "Cat", "Dan", "Eve"]
SMALL_DECK = {"cards": ["knee/hand", "elbow/ear", "épaule/dos", "chin/toe"]}
HOUSE_FILM = {
    "questions": ["Who died first?", "Who died last?", "Who drove?", "Où était le café?"],
    "creative_kill_cards": ["2", "2 bumping"],
    "centre_spaces": 1,
    "ring_end": 300,
    "duel_minutes": 4,
}
PLAYED = {
    "party": ("body-party", None, {"target": 3}, PARTY),
    "tie-break": ("body-party", 6, SMALL_DECK, TIE_BREAK),
    "trios": ("body-party", 10, SMALL_DECK | {"leave_out": ["elbow"], "target": 20}, TRIOS),
    "one-helper": ("body-party", FIVE, SMALL_DECK | {"target": 1}, ONE_HELPER),
    "two-helpers": (
        "body-party",
        [*FIVE, "Fay"],
        SMALL_DECK | {"target": 1, "two_referees": True},
        TWO_HELPERS,
    ),
    "heights": (
        "body-party",
        FIVE[:4],
        SMALL_DECK | {"heights": {"Ann": 160, "Bob": 170, "Cat": 150, "Dan": 190.5}},
        HEIGHTS,
    ),
    "count": ("body-count", None, HOUSE_FILM, COUNT),
    "timed": ("body-count", ["Ann & Bob", "Cat"], HOUSE_FILM, TIMED),
    "ledger": ("body-count", FIVE[:2], HOUSE_FILM, LEDGER),
    "phones": ("body-count", FIVE[:3], HOUSE_FILM | {"quiz_minutes": 3}, PHONES),
    "guests": ("body-party", FIVE, SMALL_DECK, GUESTS),
    "second-film": ("body-count", 2, {}, SECOND_FILM),
}


class Sitting:
    """One run of the referee on a state folder, with its clock in our hands."""

    def __init__(self, state_folder, house=None, game=None):
        self.now = 0.0
        self.referee = Referee(house, lambda: self.now, state_folder)
        self.opening = self._read_out(self.referee.open(game))

    def _read_out(self, reply):
        for line in reply.lines:
            if line.receipt:
                self.referee.spoken(line.receipt)
        return reply

    def take(self, step):
        """Gives whether it was accepted."""
        if not step.startswith("/wait"):
            return self._read_out(self.referee.read(step)).ok
        self.now += int(step.split()[1])
        while reply := self.referee.tick():
            self._read_out(reply)
        return True

    def undo(self):
        return self._read_out(
            self.referee.hear(Speech((Transcript("undo"),), self.now, self.now))
        ).ok

    def shown(self):
        view = self.referee.view()
        return {key: view[key] for key in ("state", "timer", "paused")}


@contextmanager
def resumed(save):
    with TemporaryDirectory() as folder, closing(StateFolder(Path(folder))) as state_folder:
        Path(folder, "game.jsonl").write_bytes(save)
        yield Sitting(state_folder)


def undone(save):
    """What is shown on opening, and after each undo back to the start."""
    with resumed(save) as sitting:
        shown = [sitting.shown()]
        while sitting.undo():
            shown.append(sitting.shown())
    return shown


def played_on(save, steps):
    with resumed(save) as sitting:
        return [{"ok": sitting.take(step)} | sitting.shown() for step in steps]


def schema(kind):
    """What a save of this game relies on. Defaults are left out, and so are the options' limits."""

    def bare(part, loose):
        if isinstance(part, list):
            return [bare(item, loose) for item in part]
        if not isinstance(part, dict):
            return part
        return {
            key: {name: bare(field, loose) for name, field in value.items()}
            if key == "properties"
            else bare(value, loose)
            for key, value in part.items()
            if key not in loose
        }

    notes = {"title", "description", "default"}
    limits = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems"}
    waits = [at for at in kind.flow.machine.states if at.split("/")[0] in kind.flow.phases]
    return {
        "state": bare(kind.STATE.model_json_schema(), notes),
        "options": bare(kind.Options.model_json_schema(), notes | limits),
        "positions": sorted(waits),
    }


def _steps(text, box):
    own, other = ("box: ", "no box: ") if box else ("no box: ", "box: ")
    steps = (step.strip() for step in text.replace("\n", ";").split(";"))
    return [step.removeprefix(own) for step in steps if step and not step.startswith(other)]


def _saves(game, house, steps, phones):
    """Those of the last game played, each with its state and the steps that came next."""
    saves, phases = [], set()
    with TemporaryDirectory() as folder, closing(StateFolder(Path(folder))) as state_folder:
        sitting = Sitting(state_folder, house, game)
        phones.update(person["id"] for person in sitting.referee.view()["people"][:2])
        for done, step in enumerate(["*", *steps]):
            assert step == "*" or sitting.take(step), f"{step!r} was refused"
            if step == "play again":
                saves, phases = [], set()
            state = sitting.referee.state()
            if step == "*" or state["phase"] not in phases or done == len(steps):
                phases.add(state["phase"])
                onward = [later for later in steps[done:] if later != "*"][:STEPS_ONWARD]
                save = Path(folder, "game.jsonl").read_bytes()
                saves.append((save, state, ["resume the game", *onward]))
    return saves


def _write(name, saves):
    journal = saves[-1][0]
    header = json.loads(journal.splitlines()[0])
    folder, game = SAVED / str(header["format"]), header["game"]
    folder.mkdir(exist_ok=True)
    if header["format"] > 1 and not (pin := folder / f"{game}.schema.json").exists():
        pin.write_text(json.dumps(schema(GAMES[game]), indent=1) + "\n")
    if (folder / f"{name}.jsonl").exists():
        return
    sights = {}

    def numbered(shown):
        return [sights.setdefault(json.dumps(sight), len(sights)) for sight in shown]

    points = []
    for save, state, steps in saves:
        lines = save.splitlines(keepends=True)
        end = lines.pop().decode() if header["format"] > 1 else ""
        assert journal.startswith(b"".join(lines))
        point = {"lines": len(lines), "end": end, "state": numbered([state])[0]}
        if state["phase"] != "over":  # a finished game is not taken up again
            point |= {"undone": numbered(undone(save)), "steps": steps}
            point |= {"played_on": numbered(played_on(save, steps))}
        points.append(json.dumps(point))
    (folder / f"{name}.jsonl").write_bytes(journal)
    rows = (",\n".join(points), ",\n".join(sights))
    (folder / f"{name}.json").write_text('{{"saves": [\n{}\n], "shown": [\n{}\n]}}\n'.format(*rows))


if __name__ == "__main__":
    for name, (game, players, options, text) in PLAYED.items():
        for box in (False, True):
            games = {game: GAMES[game].Options(**options)}
            phones = set()
            in_use = phones.copy if name == "phones" else tuple
            house = House(players=players, box=box, seed=1, games=games, phones=in_use)
            _write(name + "-box" * box, _saves(game, house, _steps(text, box), phones))
