"""What is said in a cue, and by whom, apart from its markup, sounds, songs and adverts."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from voicecompanion.captions import Caption
from voicecompanion.media.subtitles import speakers

LONGEST_CUE = 500
TOUCHING_SECONDS = 0.1

_MARKUP = re.compile(r"</?[a-zA-Z0-9][^<>]*>|\{\\[^{}]*\}")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)? ([^<>]+)>")
_NAME = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2}")
_BLEEP = re.compile(r"[\[(]\s*(?:_+|ble+p\w*|expletive)\s*[\])]", re.IGNORECASE)
# Asterisks within a sentence stand for a word's letters, or stress it.
_SOUND = re.compile(
    r"\[([^\[\]]*)\]|\(([^()]*)\)|(?:^-? ?|(?<=[.!?] ))\*([^*\n]+)\*(?![\w*])", re.M
)
_SONG = re.compile(r"[\u266a\u266b\u2669]|^\s*#")
_WORK = (
    r"(?:sub(?:s|bed|titl\w+)|caption\w*|(?:re-?)?sync\w*|correct(?:ed|ions?)|ripped|encoded"
    r"|translat(?:ed|ions?)|transcri\w+)"
)
_MORE_WORK = r"and|re-?timed|edited|fixed|improved|created|provided|sponsored|made possible"
_ADVERT = re.compile(
    r"https?:|www\.|\w\.(?:com|org|net|info|io|tv|me|link|ru|uk)\b|opensubtitles|subscene|addic7ed"
    r"|advertise your|become (?:a )?vip member|^\W*(?:subtitles )?downloaded from"
    # A credit opens its sentence, has nothing but the work before "by", and a name after it.
    r"|(?:\A\W*|^\W*(?-i:(?=[A-Z])))(?:(?:english|original|closed|sdh) )?"
    rf"{_WORK}(?:[ ,&/]+(?:{_WORK}|{_MORE_WORK}))*"
    r" ?(?:by\b|:)(?! (?:an?|the|my|his|her|y?our|their|then|now)\b)",
    re.IGNORECASE | re.MULTILINE,
)
# British subtitles give a sound in capitals, with no brackets and no full stop.
_NOISE = re.compile(r"(?:S|ING|SHOT|GUNFIRE|EXPLOSION|MUSIC|LAUGHTER|APPLAUSE|SCREAM|THUD|BANG)\b")
_TALK = re.compile(
    r"[,'\u2019]|\b(?:I|ME|MY|WE|US|OUR|YOUR?|THE|THIS|THAT|IT|IS|WAS|NO\w*BODY|NOT?|YES|STOP|KEEP|GET|HANDS)\b"
)
_SENTENCE_START = re.compile(r"(?<=[.!?] )\w|\bi\b")


class Cue(NamedTuple):
    start: float
    end: float
    text: str
    speaker: str = ""


def captions(cues: Iterable[Cue]) -> tuple[Caption, ...]:
    bare = (cue._replace(text=_without_markup(cue)) for cue in sorted(set(cues)))
    kept = _unrolled([cue for cue in bare if cue.text and len(cue.text) <= LONGEST_CUE])
    in_capitals = sum(cue.text.isupper() for cue in kept) > 0.75 * len(kept)
    found: Iterator[Caption] = (
        _caption(cue, in_capitals) for cue in kept if not _ADVERT.search(cue.text)
    )
    found = _in_sentence_case(found) if in_capitals else found
    return tuple(caption for caption in found if caption.speeches or caption.sounds)


def _without_markup(cue: Cue) -> str:
    """Its lines, with a speaker as a label where the format gives the two apart."""
    first, *voices = _VOICE.split(cue.text)
    lines: list[str] = []
    for name, written in ((cue.speaker, first), *zip(voices[::2], voices[1::2], strict=True)):
        text = html.unescape(_MARKUP.sub("", written))
        is_theirs = len(text) <= LONGEST_CUE and _NAME.fullmatch(name)
        if is_theirs and not speakers.is_marked(text):
            text = f"{name.upper()}: {text}"
        lines += filter(None, map(_plain, text.splitlines()))
    return "\n".join(lines)


def _unrolled(cues: list[Cue]) -> list[Cue]:
    """Each line once, where lines roll up the screen from one cue to the next, as on YouTube."""
    fresh, carried, added = cues[:1], 0, 0
    for before, cue in pairwise(cues):
        old, new = before.text.split("\n"), cue.text.split("\n")
        touches = cue.start - before.end <= TOUCHING_SECONDS
        shared = next((n for n in range(len(new), 0, -1) if touches and old[-n:] == new[:n]), 0)
        carried, added = carried + bool(shared), added + (0 < shared < len(new))
        if new[shared:]:
            fresh.append(cue._replace(text="\n".join(new[shared:])))
    return fresh if added and 3 * carried > len(cues) else cues


def _caption(cue: Cue, in_capitals: bool) -> Caption:
    text = _BLEEP.sub("***", cue.text)
    sounds = [_plain("".join(found)) for found in _SOUND.findall(text)]
    speeches, names = [], []
    for speaker, written in speakers.speeches(_SOUND.sub(" ", text)):
        speech = _plain(written)
        if _SONG.search(speech) or not any(map(str.isalnum, speech)):
            continue
        if not (in_capitals or speaker) and _is_a_noise(speech):
            sounds.append(speech)
        else:
            speeches.append(speech)
            names.append(speaker)
    return Caption(cue.start, cue.end, tuple(speeches), tuple(filter(None, sounds)), tuple(names))


def _is_a_noise(text: str) -> bool:
    is_bare = text.isupper() and text[-1].isalpha()
    return is_bare and bool(_NOISE.search(text)) and not _TALK.search(text)


def _in_sentence_case(found: Iterable[Caption]) -> Iterator[Caption]:
    """As other subtitles are written, which a voice does not spell out."""
    is_ended = True
    for caption in found:
        speeches: list[str] = []
        for speaker, speech in zip(caption.speakers, caption.speeches, strict=True):
            text = speech.capitalize() if is_ended or speaker or speeches else speech.lower()
            speeches.append(_SENTENCE_START.sub(lambda start: start[0].upper(), text))
            is_ended = speech.rstrip("\"'\u201d")[-1:] in ".!?"
        yield replace(caption, speeches=tuple(speeches))


def _plain(text: str) -> str:
    """One line, with nothing that a terminal would obey."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c)[0] != "C")
    return unicodedata.normalize("NFC", text).strip()
