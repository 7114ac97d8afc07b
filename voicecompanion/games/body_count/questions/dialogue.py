"""A film's spoken lines, and how likely a viewer is to remember each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from voicecompanion.captions import Caption
from voicecompanion.engine.options import packaged_entries
from voicecompanion.grammar import fold

SMALL_WORDS, SWEARING = (
    frozenset(fold(" ".join(packaged_entries(__package__, name))).split())
    for name in ("small_words.txt", "swearing.txt")
)
SAME_SENTENCE = 2.5
"""The most seconds between two captions that share a sentence."""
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
        return " ".join(fold(self.text).split())

    @property
    def telling_words(self) -> list[str]:
        return [word for word in self.key.split() if word not in SMALL_WORDS and len(word) > 2]

    @property
    def can_be_quoted(self) -> bool:
        """Whether it is a whole sentence of a fair length, fit to be said in any company."""
        return (
            FEWEST_WORDS <= len(WORD.findall(self.text)) <= MOST_WORDS
            and bool(_WHOLE.fullmatch(self.text))
            and not self.text[0].islower()
            and not _STAMMER.search(self.text)
            and SWEARING.isdisjoint(self.key.split())
        )


def sayings(captions: Sequence[Caption]) -> list[Saying]:
    """Sentences, some of which run over several captions."""
    speeches: list[Saying] = []
    for caption in captions:
        for place, text in enumerate(caption.speeches):
            last = speeches[-1] if speeches and not place else None
            goes_on = text[0].islower() or _DOTS.match(text)
            unfinished = last and (last.text[-1] not in ".!?" or last.text.endswith(".."))
            if last and unfinished and goes_on and caption.start - last.end <= SAME_SENTENCE:
                speeches[-1] = Saying(f"{last.text} {text}", last.start, caption.end, last.speaker)
            else:
                speaker = caption.speakers[place] if caption.speakers else ""
                speeches.append(Saying(text, caption.start, caption.end, speaker))
    return [
        Saying(sentence, speech.start, speech.end, speech.speaker)
        for speech in speeches
        for sentence in _sentences(speech.text)
    ]


def _sentences(text: str) -> list[str]:
    """The sentences in a text. One that trails off gets no full stop, and so is never quoted."""
    text = " ".join(_DOTS.sub(" ", text).split())
    cuts = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), None]
    return [part for n in range(len(cuts) - 1) if (part := text[cuts[n] : cuts[n + 1]].strip())]


def names_called(said: Sequence[Saying]) -> Counter[str]:
    """How often each name is said. A name is set off as a call at least once, mid-sentence."""
    words = [WORD.findall(saying.text) for saying in said]
    common = {word for each in words for word in each if word.islower()}
    inside = {word for each in words for word in each[1:] if word.istitle()}
    called = {name for saying in said for name in _CALLED.findall(saying.text)} & inside
    names = {n for n in called if n.lower() not in common and fold(n) not in SMALL_WORDS}
    return Counter(word for each in words for word in each if word in names)


def cast(said: Sequence[Saying]) -> list[str]:
    """The speakers whom the subtitles name more than once, and not merely as "Man 2"."""
    lines = Counter(speaker for speaker, _ in dict.fromkeys((s.speaker, s.start) for s in said))
    return [
        name
        for name, count in lines.most_common()
        if count > 1 and name and not _NOBODY_IN_PARTICULAR.search(name)
    ]


def repeats(said: Sequence[Saying]) -> Counter[str]:
    """How often each quotable line is said, alone or within a longer one, by its key."""
    everything = f" {'  '.join(saying.key for saying in said)} "
    return Counter({s.key: everything.count(f" {s.key} ") for s in said if s.can_be_quoted})


def memorable(said: Sequence[Saying], kills: Sequence[int]) -> list[tuple[float, Saying]]:
    """Each quotable line once, with its score, the best first.

    A line sticks if it comes again, is shouted, opens or closes the film, hangs in a silence, has
    words of its own, or goes with a death.
    """
    times = repeats(said)
    uses = Counter(word for saying in said for word in saying.telling_words)
    scores: dict[str, tuple[float, Saying]] = {}
    for place, saying in enumerate(said):
        fewest_telling = 1 if times[saying.key] > 1 else 2
        if not saying.can_be_quoted or len(saying.telling_words) < fewest_telling:
            continue
        before = saying.start - said[place - 1].end if place else 60
        after = said[place + 1].start - saying.end if place + 1 < len(said) else 60
        own_words = sum(uses[word] <= 2 * times[saying.key] for word in saying.telling_words)
        score = (
            (3 if 1 < times[saying.key] < 6 else 0)
            + (1 if saying.text.endswith("!") else 0)
            + (2 if place in (0, len(said) - 1) else 0)
            + min(max(after, 0), 4) / 2
            + min(max(before, 0), 4) / 4
            + min(own_words, 3)
            + (2 if any(-6 <= kill - saying.end <= 10 for kill in kills) else 0)
        )
        scores.setdefault(saying.key, (score, saying))
    return sorted(scores.values(), key=lambda scored: -scored[0])
