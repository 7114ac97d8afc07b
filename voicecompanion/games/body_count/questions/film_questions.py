"""Making questions with known answers from the subtitles of what was watched (BC-31)."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice, zip_longest

from voicecompanion.captions import Caption
from voicecompanion.games.body_count.questions import dialogue
from voicecompanion.games.body_count.questions.dialogue import SMALL_WORDS, WORD, Saying
from voicecompanion.games.body_count.state import FilmQuestion
from voicecompanion.grammar import fold

MOST = 24
LEAST_SCORE, LEAST_TO_FINISH = 2.5, 3.5
DECOYS = 2
_ENDING = re.compile(r"(?:ing|ed|ly|(?<!s)s)$")
LEAD_IN, LEAD_OUT = 4.0, 1.0
FAR_APART = 0.2
"""The share of the dialogue's span that lies between two lines whose order is asked."""
STRAIGHT_AFTER, UNRELATED = 8.0, 45.0
BANGS = {
    "gunfire": re.compile(r"gun ?(shot|fire)|\bshots?\b|guns? fir|shooting", re.IGNORECASE),
    "an explosion": re.compile(r"explo[sd]|detonat", re.IGNORECASE),
    "breaking glass": re.compile(r"glass (shatter|break|smash)", re.IGNORECASE),
}


def make(
    captions: Sequence[Caption], kills: Sequence[int], dice: random.Random
) -> list[FilmQuestion]:
    """Questions of each kind in turn. No line is used twice, or one would answer another."""
    said = dialogue.sayings(captions)
    ranked = dialogue.memorable(said, kills)[: 3 * MOST]
    shuffled = sorted(ranked, key=lambda scored: -scored[0] - dice.uniform(0, 2))
    pool = {saying: score for score, saying in shuffled if score >= LEAST_SCORE}
    times = dialogue.repeats(said)
    kinds = (
        _after_a_bang(captions, said, pool, times, dice),
        _speaker(said, pool, times, dice),
        _finish(said, pool, dice),
        _order(said, pool, times, dice),
        _most_called(said, dice),
    )
    made = (question for round_ in zip_longest(*kinds) for question in round_ if question)
    return list(islice(made, MOST))


def _question(kind: str, shown: Sequence[str], answer: str, scene: Saying) -> FilmQuestion:
    span = [round(max(0.0, scene.start - LEAD_IN), 1), round(scene.end + LEAD_OUT, 1)]
    return FilmQuestion(kind=kind, shown=list(shown), answer=answer, scene=span)


def _speaker(
    said: Sequence[Saying], pool: dict[Saying, float], times: Counter[str], dice: random.Random
) -> Iterator[FilmQuestion]:
    """Questions on who said a line. No name on offer is in the line itself."""
    cast = dialogue.cast(said)
    for saying in list(pool):
        absent = [name for name in cast if set(fold(name).split()).isdisjoint(saying.key.split())]
        others = [name for name in absent if name != saying.speaker][:DECOYS]
        if saying in pool and saying.speaker in absent and others and times[saying.key] == 1:
            del pool[saying]
            names = dice.sample([saying.speaker, *others], 1 + len(others))
            yield _question("speaker", [saying.text, *names], saying.speaker, saying)


def _decoys(said: Sequence[Saying], line: Saying, at: int) -> list[str]:
    """Words that could pass for a line's: those that follow the same word, or end as it does."""
    own = [word.lower() for word in WORD.findall(line.text)]
    taken, fits = {word[:4] for word in own}, dict[str, tuple[bool, ...]]()
    for words in (WORD.findall(saying.text) for saying in said if saying.can_be_quoted):
        for place, word in enumerate(words[1:], 1):
            if (
                word.isalpha()
                and word.islower()
                and word not in SMALL_WORDS
                and word[:4] not in taken
            ):
                alike = _ENDING.findall(word) == _ENDING.findall(own[at])
                fit = (alike, words[place - 1].lower() == own[at - 1], place == len(words) - 1)
                fits[word] = max(fit, fits.get(word, ()))
    return nlargest(DECOYS, fits, key=fits.__getitem__)


def _finish(
    said: Sequence[Saying], pool: dict[Saying, float], dice: random.Random
) -> Iterator[FilmQuestion]:
    names = dialogue.names_called(said)
    for saying, score in list(pool.items()):
        words = list(WORD.finditer(saying.text))
        telling = [fold(w[0]) not in SMALL_WORDS and w[0] not in names for w in words]
        cut = len(words) - (2 if len(words) > 5 and all(telling[-2:]) else 1)
        opening = saying.text[: words[cut].start()].rstrip(" ,;:")
        rivals = {other.key for other in said if other.key.startswith(fold(opening))}
        fair = telling[-1] and any(telling[:cut]) and cut >= 4 and len(rivals) <= 1
        if fair and score >= LEAST_TO_FINISH and saying in pool:
            del pool[saying]
            offered = [words[cut][0].lower(), *_decoys(said, saying, cut)]
            offered = dice.sample(offered, len(offered)) if len(offered) > DECOYS else []
            yield _question("finish", [opening, *offered], saying.text, saying)


def _order(
    said: Sequence[Saying], pool: dict[Saying, float], times: Counter[str], dice: random.Random
) -> Iterator[FilmQuestion]:
    for one in list(pool):
        apart = FAR_APART * (said[-1].end - said[0].start)
        others = (s for s in pool if times[s.key] == 1 and abs(s.start - one.start) >= apart)
        if one in pool and times[one.key] == 1 and (other := next(others, None)):
            del pool[one], pool[other]
            first = min(one, other, key=lambda saying: saying.start)
            yield _question("order", dice.sample([one.text, other.text], 2), first.text, first)


def _most_called(said: Sequence[Saying], dice: random.Random) -> Iterator[FilmQuestion]:
    """The question of which name is said most, if one is clearly ahead."""
    top = dialogue.names_called(said).most_common(3)
    if len(top) > 1 and top[0][1] >= max(3, 1.25 * top[1][1]):
        name = top[0][0]
        scene = next(saying for saying in said if name in WORD.findall(saying.text))
        yield _question("name", dice.sample([name for name, _ in top], len(top)), name, scene)


def _after_a_bang(
    captions: Sequence[Caption],
    said: Sequence[Saying],
    pool: dict[Saying, float],
    times: Counter[str],
    dice: random.Random,
) -> Iterator[FilmQuestion]:
    """Questions on which line follows a bang. The wrong line is far from any such sound."""
    bangs = [
        (caption.start, name)
        for caption in captions
        for name, pattern in BANGS.items()
        if any(map(pattern.search, caption.sounds))
    ]
    calm = [s for s in pool if all(abs(s.start - at) > UNRELATED for at, _ in bangs)]
    for at, name in dice.sample(bangs, len(bangs)):
        after = next((saying for saying in said if saying.start >= at), None)
        other = next((s for s in reversed(calm) if s in pool and times[s.key] == 1), None)
        if after and after in pool and after.start - at <= STRAIGHT_AFTER and other:
            del pool[after], pool[other]
            lines = dice.sample([after.text, other.text], 2)
            yield _question("bang", [name, *lines], after.text, Saying("", at, after.end))
