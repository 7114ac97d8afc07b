"""The cues of a file in SRT, WebVTT or ASS form, or of a track inside a film."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

import pysubs2
import webvtt

from voicecompanion.captions import Caption
from voicecompanion.errors import InputError
from voicecompanion.media import plain_text
from voicecompanion.media.subtitles import choice
from voicecompanion.media.subtitles.cues import Cue, captions

MOST_BYTES = 5_000_000

# webvtt-py drops whatever follows a blank line, unless that opens a block.
_BLANK_WITHIN_A_CUE = re.compile(
    r"\n(?:[ \t]*+\n)++(?!(?:.*\n)?[\d:. ]++-->|NOTE\b|STYLE\b|REGION\b)"
)


def read(path: Path) -> tuple[Caption, ...]:
    data = plain_text.read_bytes(path, MOST_BYTES)
    # A whole film's text is enough to tell Cyrillic from accents, and can spare a damaged letter.
    text = plain_text.decode(path, data, also=("cp1251",), errors="replace").lstrip()
    try:
        cues = list(_cues(text))
    except Exception as error:  # the two libraries raise many types, their own and Python's
        raise InputError(f"{path} is not a subtitle file in SRT, VTT or ASS form.") from error
    if not (found := captions(cues)):
        raise InputError(f"{path} has no subtitles in it.")
    return found


def _cues(text: str) -> Iterator[Cue]:
    if text.startswith("WEBVTT"):  # pysubs2 would take its notes and cue names for dialogue
        for cue in webvtt.from_buffer(io.StringIO(_BLANK_WITHIN_A_CUE.sub("\n", text))).captions:
            start, end = (pysubs2.make_time(*t.to_tuple()) for t in (cue.start_time, cue.end_time))
            yield Cue(start / 1000, end / 1000, cue.raw_text)
        return
    for event in pysubs2.SSAFile.from_string(text):
        if event.is_text and "sign" not in event.style.casefold():
            yield Cue(event.start / 1000, event.end / 1000, event.plaintext, event.name)


def within(film: Path) -> tuple[Caption, ...]:
    """A text track of the film's own file. It reads the whole file, so may take a minute."""
    import av
    from av.stream import Disposition
    from av.subtitles.subtitle import AssSubtitle

    try:
        with film.open("rb") as stream, av.open(stream, "r") as container:
            tracks = [
                track
                for track in container.streams.subtitles
                if track.codec_context.codec.text_sub
                and not track.disposition & (Disposition.forced | Disposition.comment)
                and not choice.is_partial(track.metadata.get("title", ""))
            ]
            if not tracks:
                return ()
            track = min(tracks, key=lambda track: choice.language_rank(track.language or ""))
            return captions(
                Cue(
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
