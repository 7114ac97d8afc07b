"""Making questions with known answers from the lines that were watched (BC-31)."""

import random
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice, zip_longest

from voicecompanion.captions import Line
from voicecompanion.engine.film import Seen
from voicecompanion.games.body_count.state import FilmQuestion
from voicecompanion.grammar import fold

MOST = 24
LEAST_SCORE, LEAST_TO_FINISH = 2.5, 3.5
WITH_A_DEATH, DEATH_BEFORE, DEATH_AFTER = 2, 6, 10
"""What a line's score gains from a kill that is reported within so many seconds of its end."""
DECOYS = 2
LEAD_IN, LEAD_OUT, CALL_SECONDS = 4.0, 1.0, 3.0
FAR_APART = 0.2
"""The share of the dialogue's span that lies between two lines whose order is asked."""

Pool = dict[Line, float]


def make(seen: Seen, kills: Sequence[int], dice: random.Random) -> list[FilmQuestion]:
    """Questions of each kind in turn. No line is used twice, or one would answer another."""
    lines = [line for line in seen.script.lines if seen.has(line.start, line.end)]
    ranked = sorted(memorable(lines, kills).items(), key=lambda s: -s[1] - dice.uniform(0, 2))
    pool = {line: score for line, score in ranked if score >= LEAST_SCORE}
    kinds = (
        _after_a_bang(seen, pool, dice),
        _speaker(seen, pool, dice),
        _finish(pool, dice),
        _order(seen, pool, dice),
        _most_called(seen, dice),
    )
    made = (question for round_ in zip_longest(*kinds) for question in round_ if question)
    return list(islice(made, MOST))


def memorable(lines: Sequence[Line], kills: Sequence[int]) -> Pool:
    """The best lines, with their scores, the best first."""
    kills = sorted(kills)

    def score(line: Line) -> float:
        first = bisect_left(kills, line.end - DEATH_BEFORE)
        return line.score + WITH_A_DEATH * (first < bisect_right(kills, line.end + DEATH_AFTER))

    return {line: score(line) for line in nlargest(3 * MOST, lines, key=score)}


def _question(
    kind: str, shown: Sequence[str], answer: str, start: float, end: float
) -> FilmQuestion:
    span = [round(max(0.0, start - LEAD_IN), 1), round(end + LEAD_OUT, 1)]
    return FilmQuestion(kind=kind, shown=list(shown), answer=answer, scene=span)


def _speaker(seen: Seen, pool: Pool, dice: random.Random) -> Iterator[FilmQuestion]:
    """Questions on who said a line. No name on offer is in the line itself."""
    reached = max((end for _, end in seen.spans), default=0)
    cast = {name: set(fold(name).split()) for name, at in seen.script.cast.items() if at < reached}
    for line in list(pool):
        words = fold(line.text).split()
        absent = [name for name in cast if cast[name].isdisjoint(words)]
        others = [name for name in absent if name != line.speaker][:DECOYS]
        if line in pool and line.speaker in absent and others and line.is_said_once:
            del pool[line]
            names = dice.sample([line.speaker, *others], 1 + len(others))
            yield _question("speaker", [line.text, *names], line.speaker, line.start, line.end)


def _finish(pool: Pool, dice: random.Random) -> Iterator[FilmQuestion]:
    for line, score in list(pool.items()):
        if line.opening and score >= LEAST_TO_FINISH and line in pool:
            del pool[line]
            words = line.next_words
            offered = dice.sample(words, len(words)) if len(words) > DECOYS else []
            yield _question("finish", [line.opening, *offered], line.text, line.start, line.end)


def _order(seen: Seen, pool: Pool, dice: random.Random) -> Iterator[FilmQuestion]:
    script, spans = seen.script, seen.spans
    for one in list(pool):
        span = min(spans[-1][1], script.talk_ends[-1]) - max(spans[0][0], script.talk_starts[0])
        others = (s for s in pool if s.is_said_once and abs(s.start - one.start) > FAR_APART * span)
        if one in pool and one.is_said_once and (other := next(others, None)):
            del pool[one], pool[other]
            first = min(one, other, key=lambda line: line.start)
            texts = dice.sample([one.text, other.text], 2)
            yield _question("order", texts, first.text, first.start, first.end)


def _most_called(seen: Seen, dice: random.Random) -> Iterator[FilmQuestion]:
    """The question of which name is said most, if one is clearly ahead."""
    counts, first = Counter[str](), dict[str, float]()
    for name, times in seen.script.calls.items():
        for start, end in seen.spans:
            if heard := range(bisect_left(times, start), bisect_left(times, end)):
                counts[name] += len(heard)
                first.setdefault(name, times[heard[0]])
    top = counts.most_common(3)
    if len(top) > 1 and top[0][1] >= max(3, 1.25 * top[1][1]):
        name, names = top[0][0], dice.sample([name for name, _ in top], len(top))
        yield _question("name", names, name, first[name], first[name] + CALL_SECONDS)


def _after_a_bang(seen: Seen, pool: Pool, dice: random.Random) -> Iterator[FilmQuestion]:
    """Questions on which line follows a bang. The wrong line is far from any such sound."""
    for line in list(pool):
        other = next((s for s in reversed(pool) if s.is_calm and s.is_said_once), None)
        if line in pool and line.after and seen.has(line.after[1], line.end) and other:
            del pool[line], pool[other]
            (name, at), texts = line.after, dice.sample([line.text, other.text], 2)
            yield _question("bang", [name, *texts], line.text, at, line.end)
