"""Things that guests say, each put to a real referee and marked against its plain command.

A case has a `game`, `players`, the `setup` lines, what to `say`, and what it is the `same_as`:
a plain command, several, None for a remark, or "cannot" for a wish that there is no command for.
"""

import time
from pathlib import Path

import yaml

from voicecompanion.games import GAMES
from voicecompanion.referee import House, Referee
from voicecompanion.runtime.game_loop import GameLoop, ScriptedClock

CANNOT = "cannot"


def in_scenes(path):
    """The cases of a file that has lines of `said => plain ; plain` under the names of scenes."""
    scenes = yaml.safe_load(Path(__file__).with_name("scenes.yaml").read_bytes())
    cases = []
    for name, lines in yaml.safe_load(Path(path).read_bytes()).items():
        game, steps = scenes[name]
        scene = {"game": game, "players": "Ann,Bob,Cat,Dan", "setup": steps.split("; ")}
        scene["options"] = {"creative_kill_cards": ["7"]} if game == "body-count" else {}
        for said, _, meant in (line.partition(" => ") for line in lines.splitlines()):
            same_as = {"-": None, CANNOT: CANNOT}.get(meant, meant.split(" ; "))
            cases.append(scene | {"say": said, "same_as": same_as})
    return cases


class _NoScreen:
    def show(self, reply, referee):
        pass


def set_up(case):
    clock, game = ScriptedClock(), case["game"]
    games = {game: GAMES[game].Options(**case["options"])} if "options" in case else {}
    house = House(players=case["players"], seed=1, games=games)
    loop = GameLoop(Referee(house, clock), _NoScreen(), clock)
    loop.perform(loop.referee.open(case["game"]))
    for line in case["setup"]:
        if line.startswith("/wait"):
            loop.run_until(clock.now + float(line.split()[1]))
        else:
            loop.perform(loop.referee.read(line))
    return loop


def _effect(referee, replies):
    """All that a command can change. Wordings vary, so a question is known by its answers."""
    view = referee.view()
    buttons = [(button["intent"], button["slots"]) for button in view["buttons"]]
    timer = view["timer"] and view["timer"]["left"]
    return view["state"], view["paused"], timer, buttons, sum(reply.volume for reply in replies)


def _obeyed(replies):
    return [each.name for reply in replies if reply.ok for each in (reply.intent, *reply.also)]


def mark(case, answer):
    """`answer` gives the replies of a referee that is ready for the case."""
    plain = [] if case["same_as"] == CANNOT else case["same_as"] or []
    model, loop = set_up(case).referee, set_up(case)
    before = _effect(model, [])
    wanted = [model.read(text) for text in ([plain] if isinstance(plain, str) else plain)]
    replies = answer(loop)
    effect, obeyed = _effect(loop.referee, replies), _obeyed(replies)
    record = {"say": case["say"], "heard": [reply.heard for reply in replies], "did": obeyed}
    record |= {"said": " ".join(line for reply in replies for line in reply.said)}
    changed = bool(obeyed) and effect != before
    if case["same_as"] is None:
        return record | {"remark": True, "outcome": "wrong" if changed else "right"}
    if case["same_as"] == CANNOT:
        same = "I can't do that" in record["said"] and not changed
    else:
        same = effect == _effect(model, wanted) and (changed or obeyed == _obeyed(wanted))
    # A question that the rules put is `ok`, though it has changed nothing but the buttons.
    view = loop.referee.view()
    asked = view["question"] and (not obeyed or effect[:3] == before[:3])
    outcome = "right" if same and replies else "asked" if asked else "wrong" if obeyed else "missed"
    return record | {"remark": False, "outcome": outcome}


def typed(cases):
    took = []

    def answer(loop, text):
        began = time.process_time()
        reply = loop.referee.read(text)
        took.append(time.process_time() - began)
        return [reply]

    records = [mark(case, lambda loop, case=case: answer(loop, case["say"])) for case in cases]
    return [record | {"took": seconds} for record, seconds in zip(records, took, strict=True)]


def shares(records):
    """Per cent of the commands with each outcome, and of the remarks that changed something."""
    commands, remarks = ([r for r in records if r["remark"] == kind] for kind in (False, True))

    def share(some, outcome):
        return 100 * sum(record["outcome"] == outcome for record in some) / max(len(some), 1)

    outcomes = {outcome: share(commands, outcome) for outcome in ("right", "asked", "wrong")}
    return outcomes | {"remarks": share(remarks, "wrong")}
