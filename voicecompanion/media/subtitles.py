"""Finding a film's subtitles, and reading them as people have them: SRT, WebVTT and ASS."""

import html
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from glob import escape
from pathlib import Path

import pysubs2
import webvtt

from voicecompanion.captions import Caption
from voicecompanion.errors import InputError
from voicecompanion.media import plain_text

SUFFIXES = (".srt", ".vtt", ".ass", ".ssa")
MOST_BYTES = 5_000_000
LONGEST_CAPTION = 500

_MARKUP = re.compile(r"</?[a-zA-Z0-9][^<>]*>|\{\\[^{}]*\}")
_SOUND = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)|\*([^*]+)\*")
_NEW_SPEAKER = re.compile(r"^\s*(?:[-\u2010-\u2015]+|>>)\s*|(?<=[.!?])\s+[-\u2013]\s*", re.M)
_LABEL = re.compile(r"^\s*(?:[^\W_]+[ .'#-]*){0,3}:(?:\s+|$)")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)? ([^<>]+)>(.*)")
_NAME = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2}")
_SONG = re.compile(r"[\u266a\u266b\u2669]|^\s*#")
_ADVERT = re.compile(
    r"https?:|www\.|\w@\w|\w\.(?:com|org|net|info|io|tv|me|link|ru|uk)\b|subtitles|subscene|addic7ed"
    r"|\b(?:sub(?:s|bed|titled|titling)|caption(?:s|ed|ing)|(?:re)?sync\w*|correct(?:ed|ions)"
    r"|ripped|encoded|translat(?:ed|ion)|transcri\w+)\b[^.!?]{0,30}(?:\bby\b|:)"
    r"|advertise your|vip member|downloaded from",
    re.IGNORECASE,
)
_ENGLISH = re.compile(r"\b(?:en|eng|english|sdh)\b", re.IGNORECASE)


def read(path: Path) -> tuple[Caption, ...]:
    # A whole film's text is enough to tell Cyrillic from accents, and can spare a damaged letter.
    text = plain_text.read(path, MOST_BYTES, also=("cp1251",), errors="replace").lstrip()
    try:
        captions = _captions(_cues(text))
    except Exception as error:  # the two libraries raise many types, their own and Python's
        raise InputError(f"{path} is not a subtitle file in SRT, VTT or ASS form.") from error
    if not captions:
        raise InputError(f"{path} has no subtitles in it.")
    return captions


def _cues(text: str) -> Iterator[tuple[float, float, str]]:
    if text.startswith("WEBVTT"):  # pysubs2 would take its notes and cue names for dialogue
        for cue in webvtt.from_buffer(io.StringIO(text)).captions:
            start, end = (pysubs2.make_time(*t.to_tuple()) for t in (cue.start_time, cue.end_time))
            yield start / 1000, end / 1000, _VOICE.sub(lambda v: _said(v[1], v[2]), cue.raw_text)
        return
    for event in pysubs2.SSAFile.from_string(text):
        if event.is_text and "sign" not in event.style.casefold():
            yield event.start / 1000, event.end / 1000, _said(event.name, event.plaintext)


def _said(name: str, text: str) -> str:
    """A text with its speaker as a label, where a format gives the two apart."""
    bare = _MARKUP.sub("", text)
    is_theirs = _NAME.fullmatch(name) and not (_LABEL.match(bare) or _NEW_SPEAKER.search(bare))
    return f"{name.upper()}: {text}" if is_theirs else text


def _captions(cues: Iterable[tuple[float, float, str]]) -> tuple[Caption, ...]:
    found = (_caption(*cue) for cue in sorted(set(cues)) if len(cue[2]) <= LONGEST_CAPTION)
    return tuple(caption for caption in found if caption.speeches or caption.sounds)


def _caption(start: float, end: float, written: str) -> Caption:
    text = html.unescape(_MARKUP.sub("", written))
    if _ADVERT.search(text):
        return Caption(start, end, ())
    sounds = [_plain("".join(found)) for found in _SOUND.findall(text)]
    speeches, labels = [], []
    for part in _NEW_SPEAKER.split(_SOUND.sub(" ", text)):
        for place, line in enumerate(part.splitlines()):
            label = _LABEL.match(line)
            if label and not (label[0].isupper() or label[0].istitle() or label[0].strip() == ":"):
                label = None
            if label or not place:
                speeches.append("")
                labels.append(_plain(label[0]).strip(" :").title() if label else "")
            speeches[-1] += f" {line[label.end() if label else 0 :]}"
    spoken = [_plain(speech) for speech in speeches if not _SONG.search(speech)]
    # British subtitles give a sound in capitals, with no brackets and no full stop.
    sounds += [speech for speech in spoken if speech.isupper() and speech[-1].isalpha()]
    spoken = [s for s in spoken if s not in sounds and any(map(str.isalnum, s))]
    speakers = dict(zip(map(_plain, speeches), labels, strict=True))
    named = tuple(speakers[speech] for speech in spoken)
    return Caption(start, end, tuple(spoken), tuple(filter(None, sounds)), named)


def _plain(text: str) -> str:
    """One line, with nothing that a terminal would obey."""
    kept = (c for c in " ".join(text.split()) if unicodedata.category(c)[0] != "C")
    return unicodedata.normalize("NFC", "".join(kept)).strip()


def beside(film: Path) -> Path | None:
    """A file named after the film, next to it or in a Subs folder. English is preferred."""
    found = [
        path
        for folder in (film.parent, film.parent / "Subs", film.parent / "subs")
        for path in sorted(folder.glob(f"{escape(film.stem)}.*"))
        if path.suffix.casefold() in SUFFIXES and "forced" not in path.name[len(film.stem) :]
    ]

    def rank(path: Path) -> tuple[bool, bool]:
        language = path.stem[len(film.stem) :]
        return not _ENGLISH.search(language), bool(language)

    return min(found, key=rank, default=None)


def within(film: Path) -> tuple[Caption, ...]:
    """A text track of the film's own file. It reads the whole file, so may take a minute."""
    import av
    from av.subtitles.subtitle import AssSubtitle

    try:
        with film.open("rb") as stream, av.open(stream, "r") as container:
            tracks = [
                track
                for track in container.streams.subtitles
                if track.codec_context.codec.text_sub and "forced" not in str(track.disposition)
            ]
            if not tracks:
                return ()
            track = min(tracks, key=lambda track: not _ENGLISH.search(track.language or ""))
            return _captions(
                (
                    float(packet.pts * packet.time_base),
                    float((packet.pts + (packet.duration or 0)) * packet.time_base),
                    pysubs2.SSAEvent(text=line.ass.decode().split(",", 8)[-1]).plaintext,
                )
                for packet in container.demux(track)
                if packet.pts is not None
                for line in packet.decode()
                if isinstance(line, AssSubtitle)
            )
    except (OSError, ValueError, av.FFmpegError) as error:
        raise InputError(f"Can't read the subtitles in {film}.") from error
