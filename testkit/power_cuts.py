"""The program is killed at random moments while it saves, and must lose nothing it acknowledged."""

import json
import random
import time
from collections import Counter

from testkit.forked import forked
from voicecompanion.referee import House, Referee

SET_UP = ["nobody has seen it", "10", "20", "start the movie"]
BURST = 12


def kill_again_and_again(folder, seed, kills):
    """The same commands go to a referee in memory, which says what each state should be.

    Counts the commands that were `acknowledged`, the kills that came `mid_burst`, and the starts
    that `warned` of damage.
    """
    dice, tally = random.Random(seed), Counter()
    model = Referee(House(players=2, seed=seed), lambda: 0.0)
    model.open("body-count")
    command = ["voicecompanion", "play", "body-count", "--players", 2, "--seed", seed]
    command += ["--text", "--json", "--state-dir", folder / "state"]

    def started():
        return forked(command, XDG_CONFIG_HOME=str(folder))

    with started() as program:
        program.stdin.write(_typed(SET_UP))
        program.stdout.readline()
        for words in SET_UP:
            assert json.loads(program.stdout.readline())["state"] == model.read(words).state
    unanswered = []
    for killed in range(kills + 1):
        with started() as program:
            opening = json.loads(program.stdout.readline())
            tally["warned"] += "damaged" in " ".join(opening["said"])
            # What was sent but never acknowledged may have been saved, in order.
            while model.state() != opening["state"]:
                assert unanswered, f"seed {seed}: another game came back after kill {killed}"
                model.read(unanswered.pop(0))
            if killed == kills:
                break
            burst = dice.choices(["one kill", "two kills", "creative kill"], k=BURST)
            program.stdin.write(_typed(burst))
            answers = [program.stdout.readline() for _ in range(dice.randrange(4))]
            time.sleep(dice.random() * 0.01)
            program.kill()
            answers += [line for line in program.stdout if line.endswith(b"\n")]
        for words, answer in zip(burst, answers, strict=False):
            assert json.loads(answer)["state"] == model.read(words).state
        unanswered = burst[len(answers) :]
        tally.update(acknowledged=len(answers), mid_burst=bool(unanswered))
    return tally


def _typed(lines):
    return "".join(f"{line}\n" for line in lines).encode()
