"""A film's spoken sentences, who says them, and the names in them."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

from voicecompanion.captions import Caption
from voicecompanion.grammar import fold

SMALL_WORDS, SWEARING = (
    frozenset(fold(re.sub("#.*", "", files(__package__).joinpath(name).read_text("utf-8"))).split())
    for name in ("small_words.txt", "swearing.txt")
)
SAME_SENTENCE = 2.5
"""The most seconds between two captions that share a sentence."""
LONGEST_SENTENCE = 200
"""The characters after which one that never ends, as in captions with no punctuation, is cut."""
FEWEST_WORDS, MOST_WORDS = 4, 16
WORD = re.compile(r"[^\W_]+(?:['\u2019-][^\W_]+)*")
_DOTS = re.compile(r"\s*(?:\.{2,}|\u2026)\s*")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\b[A-Z])[.!?]+\s+")
_WHOLE = re.compile(r"[^\W\d_][\w ,;:'\u2019%-]*(?<![-,\s])[.!?]+")
_STAMMER = re.compile(r"-(?:\s|$)|\b(\w+)[ ,-]+\1\b|(\w)\2\2", re.IGNORECASE)
_NOBODY_IN_PARTICULAR = re.compile(
    r"\d|\b(?:m[ae]n|wom[ae]n|boy|girl|voice|all|both|crowd|default|narrator|radio|tv)\b", re.I
)
_CALLED = re.compile(r"(?:^|, |^\w+ )([^\W\d_]{2,})(?=[,.!?]|$)")


@dataclass(frozen=True)
class Saying:
    text: str
    start: float
    end: float
    speaker: str = ""

    @cached_property
    def key(self) -> str:
        return fold(self.text)

    @cached_property
    def words(self) -> list[str]:
        return WORD.findall(self.text)

    @property
    def telling_words(self) -> list[str]:
        return [word for word in self.key.split() if word not in SMALL_WORDS and len(word) > 2]

    @cached_property
    def can_be_quoted(self) -> bool:
        """Whether it is a whole sentence of a fair length, fit to be said in any company."""
        return (
            FEWEST_WORDS <= len(self.words) <= MOST_WORDS
            and bool(_WHOLE.fullmatch(self.text))
            and not self.text[0].islower()
            and not _STAMMER.search(self.text)
            and SWEARING.isdisjoint(self.key.split())
        )


def sayings(captions: Sequence[Caption]) -> list[Saying]:
    """Sentences, some of which run over several captions."""
    said: list[Saying] = []
    is_open = False
    for caption in captions:
        for place, text in enumerate(caption.speeches):
            start, speaker = caption.start, caption.speakers[place] if caption.speakers else ""
            goes_on = is_open and not place and (text[0].islower() or _DOTS.match(text))
            if goes_on and start - said[-1].end <= SAME_SENTENCE:
                last = said.pop()
                text, start, speaker = f"{last.text} {text}", last.start, last.speaker
            for sentence in (sentences := _sentences(text)):
                said.append(Saying(sentence, start, caption.end, speaker))
                start = caption.start
            is_open = (
                bool(sentences)
                and sentences[-1][-1] not in ".!?"
                and len(sentences[-1]) < LONGEST_SENTENCE
            )
    return said


def _sentences(text: str) -> list[str]:
    """The sentences in a text. One that trails off gets no full stop, and so is never quoted."""
    text = " ".join(_DOTS.sub(" ", text).split())
    cuts = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), None]
    return [part for n in range(len(cuts) - 1) if (part := text[cuts[n] : cuts[n + 1]].strip())]


def names_called(said: Sequence[Saying]) -> dict[str, list[float]]:
    """When each name is said. A name is set off as a call at least once, mid-sentence."""
    common = {word for saying in said for word in saying.words if word.islower()}
    inside = {word for saying in said for word in saying.words[1:] if word.istitle()}
    called = {name for saying in said for name in _CALLED.findall(saying.text)} & inside
    names = {n for n in called if n.lower() not in common and fold(n) not in SMALL_WORDS}
    times = defaultdict(list)
    for saying in said:
        for name in filter(names.__contains__, saying.words):
            times[name].append(saying.start)
    return dict(times)


def cast(said: Sequence[Saying]) -> dict[str, float]:
    """The speakers who are named more than once, and not as "Man 2", with when each is first."""
    lines = Counter(speaker for speaker, _ in dict.fromkeys((s.speaker, s.start) for s in said))
    first = {saying.speaker: saying.start for saying in reversed(said)}
    return {
        name: first[name]
        for name, count in lines.most_common()
        if count > 1 and name and not _NOBODY_IN_PARTICULAR.search(name)
    }
