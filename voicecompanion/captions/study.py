"""Working out a film's `Script`. The time that it takes is in proportion to the subtitles' size."""

import math
import re
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from voicecompanion.captions import Caption, Line, Script
from voicecompanion.captions.endings import Endings
from voicecompanion.captions.sayings import Saying, cast, names_called, sayings

MOST_LINES, MOST_NAMES = 2000, 100
STRAIGHT_AFTER, UNRELATED = 8.0, 45.0
BANGS = {
    "gunfire": re.compile(r"gun ?(shot|fire)|\bshots?\b|guns? fir|shooting", re.IGNORECASE),
    "an explosion": re.compile(r"explo[sd]|detonat", re.IGNORECASE),
    "breaking glass": re.compile(r"glass (shatter|break|smash)", re.IGNORECASE),
}


def study(captions: Sequence[Caption]) -> Script:
    """The script of captions that are in order of time."""
    said = sayings(captions)
    calls, times = names_called(said), _repeats(said)
    endings = Endings(said, calls)
    bangs = [
        (name, caption.start)
        for caption in captions
        for name, pattern in BANGS.items()
        if any(map(pattern.search, caption.sounds))
    ]
    starts, bang_times = [saying.start for saying in said], [at for _, at in bangs]
    follows = {bisect_left(starts, at): (name, at) for name, at in bangs}

    def line(score: float, place: int) -> Line:
        saying, bang = said[place], follows.get(place)
        start, is_said_once = saying.start, times[saying.key] == 1
        after = bang if bang and start - bang[1] <= STRAIGHT_AFTER else None
        is_calm = bisect_left(bang_times, start - UNRELATED) == bisect_left(
            bang_times, start + UNRELATED
        )
        facts = score, is_said_once, *endings.of(saying), after, is_calm
        return Line(saying.text, start, saying.end, saying.speaker, *facts)

    scored = list(_scores(said, times))
    stride = math.ceil(len(scored) / MOST_LINES) or 1  # the best of each stretch, in a vast file
    most_called = sorted(calls, key=lambda name: -len(calls[name]))[:MOST_NAMES]
    return Script(
        [line(*max(scored[first : first + stride])) for first in range(0, len(scored), stride)],
        dict(list(cast(said).items())[:MOST_NAMES]),
        {name: array("d", calls[name]) for name in most_called},
        *_talk(captions),
    )


def _repeats(said: Sequence[Saying]) -> Counter[str]:
    """How often each quotable line is said, alone or within a longer one, by its key."""
    wanted = {saying.key for saying in said if saying.can_be_quoted}
    lengths: dict[tuple[str, ...], set[int]] = defaultdict(set)
    for words in map(str.split, wanted):
        lengths[tuple(words[:2])].add(len(words))
    times = Counter[str]()
    for words in (saying.key.split() for saying in said):
        for at in range(len(words)):
            for length in lengths.get(tuple(words[at : at + 2]), ()):
                if (
                    at + length <= len(words)
                    and (key := " ".join(words[at : at + length])) in wanted
                ):
                    times[key] += 1
    return times


def _scores(said: Sequence[Saying], times: Counter[str]) -> Iterator[tuple[float, int]]:
    """The score and place of each quotable line, where it is first said.

    A line sticks if it comes again, is shouted, opens or closes the film, hangs in a silence, or
    has words of its own.
    """
    uses, scored = Counter(word for saying in said for word in saying.telling_words), set()
    for place, saying in enumerate(said):
        count, telling = times[saying.key], saying.telling_words
        if (
            saying.key in scored
            or not saying.can_be_quoted
            or len(telling) < (1 if count > 1 else 2)
        ):
            continue
        scored.add(saying.key)
        before = saying.start - said[place - 1].end if place else 60
        after = said[place + 1].start - saying.end if place + 1 < len(said) else 60
        score = (
            (3 if 1 < count < 6 else 0)
            + (1 if saying.text.endswith("!") else 0)
            + (2 if place in (0, len(said) - 1) else 0)
            + min(max(after, 0), 4) / 2
            + min(max(before, 0), 4) / 4
            + min(sum(uses[word] <= 2 * count for word in telling), 3)
        )
        yield score, place


def _talk(captions: Sequence[Caption]) -> tuple[Sequence[float], Sequence[float]]:
    """The starts and ends of the talk. Captions that begin within a second count as one."""
    starts, ends = array("d"), array("d")
    for caption in (each for each in captions if each.speeches):
        if starts and caption.start < starts[-1] + 1:
            ends[-1] = max(ends[-1], caption.end)
        else:
            starts.append(caption.start)
            ends.append(caption.end)
    return starts, ends
