"""Kills reported over a film to a real referee, which keeps a run open for a few seconds.

The referee is given no voice, so its ticks and totals are not in the room.
"""

import numpy as np

from testkit.hearing.scenes import SPEECH, add, spoken
from testkit.hearing.trials import background
from testkit.material import RATE, at_level, through
from testkit.phrases import set_up
from testkit.speakers import MANNERS, VOICES, say
from voicecompanion.hearing.listener import Listener

WATCHING = {
    "game": "body-count",
    "players": "Ann,Bob,Cat,Dan",
    "setup": ["nobody", "20", "30", "10", "40", "start the movie"],
}
OPENINGS = {"one kill": 1, "a kill": 1, "two kills": 2, "two": 2}
FOLLOWERS = {"another": 1, "and another": 1, "another one": 1, "and another one": 1}
FOLLOWERS |= {"one more": 1, "two more": 2}
KILLS, GAPS = 5, (0.6, 2.5)
REPORT_EVERY, REPORT_LASTS = 120, 4.5


def watched(scene, engine):
    """Each reply, with its time in the scene and the kills that it added."""
    loop, replies = set_up(WATCHING), []
    loop.listener = Listener(engine, "referee")
    loop.listener.offer(loop.referee.grammar())
    count = 0
    for stretch in scene.stretches():
        for reply in loop.listen(stretch):
            replies.append((stretch.at, reply, reply.state["count"] - count))
            count = reply.state["count"]
    return replies


def run_of_five(material, number, below):
    """A scene in which one player counts five kills, with one wake word."""
    rng, rooms = np.random.default_rng([11, number]), list(material.rooms().values())
    speaker = VOICES[material.half][number % 3], list(MANNERS)[number // 3 % len(MANNERS)]
    opening = str(rng.choice(list(OPENINGS)))
    texts, left = [f"Referee, {opening}"], KILLS - OPENINGS[opening]
    while left:
        texts.append(str(rng.choice([text for text, n in FOLLOWERS.items() if n <= left])))
        left -= FOLLOWERS[texts[-1]]
    clips = [(say(text, *speaker), "", text, {}) for text in texts]
    scene = spoken(clips, rooms[number % len(rooms)], rng, lead=5, gaps=GAPS)
    return add(scene, material.film(len(scene.mic), rng), rooms[(number + 1) % len(rooms)], below)


def runs(material, count, engine, below=15):
    """A record for each run. It is right if the count is exactly five, and wrong if it is over."""
    records = []
    for scene in (run_of_five(material, number, below) for number in range(count)):
        replies = watched(scene, engine)
        kills, asked = sum(added for *_, added in replies), any(r.proposal for _, r, _ in replies)
        short = "asked" if asked else "missed"
        outcome = "right" if kills == KILLS else "wrong" if kills > KILLS else short
        heard = [reply.heard for _, reply, _ in replies]
        records.append({"said": [s.text for s in scene.said], "heard": heard, "outcome": outcome})
    return records


def film_with_reports(material, minutes, engine, below=15):
    """What a film leads to, with lines like commands in it and a real report every two minutes."""
    rooms, since = list(material.rooms().values()), 0
    totals = dict.fromkeys(("reports", "counted", "actions", "questions", "say again"), 0)
    for n, scene in enumerate(background(material, minutes, film=True)):
        scene.mic *= 10 ** (-below / 20)
        starts = np.arange((25 - since) % REPORT_EVERY, scene.seconds - 5, REPORT_EVERY)
        since += scene.seconds
        for start in starts:
            call = say("Referee, one kill", VOICES[material.half][totals["reports"] % 3])
            call = at_level(through(call, rooms[(n + 1) % len(rooms)]), SPEECH)
            scene.mic[round(start * RATE) :][: len(call)] += call
            totals["reports"] += 1
        waiting = set(starts)
        for at, reply, added in watched(scene, engine):
            if own := {start for start in waiting if 0 < at - start < REPORT_LASTS}:
                waiting -= own
                totals["counted"] += added == 1
            else:
                kind = "actions" if reply.ok else "questions" if reply.proposal else "say again"
                totals[kind] += 1
    return totals | {"seconds": since}
