import re
import subprocess

import pytest

from testkit.players import make_film
from voicecompanion.captions import Caption
from voicecompanion.errors import InputError
from voicecompanion.media.subtitles import choice, formats
from voicecompanion.media.subtitles.reader import Reader

SRT = """1
00:00:01,000 --> 00:00:03,000
Subtitles by Somebody, www.example.org

2
00:00:05,000 --> 00:00:07,500
<i>RENÉE:</i> The café <font color="#ff0000">closed</font>
at half past seven.

3
00:00:08,000 --> 00:00:09,000
{\\an8}[gunshot]

4
00:00:10,000 --> 00:00:12,000
- Salt &amp; vinegar?
- (sighs) Déjà vu…
"""
VTT = """WEBVTT - a title

NOTE made for a test

advert
00:01.000 --> 00:03.000
Synced and corrected by somebody

first
00:05.000 --> 00:07.500 line:10% align:start
<v Renée>The café <c.red>closed</c>
at half past seven.

NOTE this is no dialogue

00:08.000 --> 00:09.000
(gunshot)

00:10.000 --> 00:12.000
- Salt &amp; vinegar?
- [sighs] Déjà vu…
"""
ASS = """[Script Info]
ScriptType: v4.00+

[V4+ Styles]

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Comment: 0,0:00:01.00,0:00:03.00,Default,,0,0,0,,Check this later
Dialogue: 0,0:00:10.00,0:00:12.00,Default,,0,0,0,,- Salt & vinegar?\\N- (sighs) Déjà vu…
Dialogue: 0,0:00:05.00,0:00:07.50,Default,Renée,0,0,0,,The café {\\i1}closed\\Nat half past seven.
Dialogue: 0,0:00:06.00,0:00:07.00,Signs,,0,0,0,,No parking
Dialogue: 0,0:00:08.00,0:00:09.00,Default,,0,0,0,,[gunshot]
"""
CLEAN = (
    Caption(5, 7.5, ("The café closed at half past seven.",)),
    Caption(8, 9, (), ("gunshot",)),
    Caption(10, 12, ("Salt & vinegar?", "Déjà vu…"), ("sighs",)),
)


def read(folder, text, encoding="utf-8"):
    (path := folder / "film.srt").write_bytes(text.encode(encoding))
    return formats.read(path)


@pytest.mark.parametrize("text", [SRT, VTT, ASS], ids=["srt", "vtt", "ass"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_form_gives_the_same_captions(tmp_path, text, encoding, line_end):
    assert read(tmp_path, text.replace("\n", line_end), encoding) == CLEAN


@pytest.mark.parametrize(
    ("written", "speeches", "sounds"),
    [
        ("MAN 2 (on radio): Go.\nAnn: No.", ("Go.", "No."), ("on radio",)),
        ("One thing more: run.", ("One thing more: run.",), ()),
        ("At 10:30 we leave.", ("At 10:30 we leave.",), ()),
        ("GUNFIRE CONTINUES", (), ("GUNFIRE CONTINUES",)),
        ("GET DOWN!", ("GET DOWN!",), ()),
        ("♪ La la la ♪\n- Stop that.", ("Stop that.",), ()),
        ("Red\x1b\x07 alert.", ("Red alert.",), ()),
        ("\x1b[31mRed\x1b[0m alert.", ("Red alert.",), ()),
        ("GET DOWN", ("GET DOWN",), ()),
        ("STOP SHOOTING", ("STOP SHOOTING",), ()),
        ("DOOR SLAMS", (), ("DOOR SLAMS",)),
        ("Get down! MARA: Where?", ("Get down!", "Where?"), ()),
        ("Who is it? Dr. O'Neil: Me.", ("Who is it?", "Me."), ()),
        ("if you ask me McCLANE: I didn't.", ("if you ask me", "I didn't."), ()),
        ("Go. >> GUARD #2: (sighs) No.", ("Go.", "No."), ("sighs",)),
        ("Tell the FBI: we know. Listen: run.", ("Tell the FBI: we know. Listen: run.",), ()),
        ("What the f*** is this s***?", ("What the f*** is this s***?",), ()),
        ("You *really* think *that*?", ("You *really* think *that*?",), ()),
        ("What the [ __ ] is that?", ("What the *** is that?",), ()),
        ("* door opens *\nHello.", ("Hello.",), ("door opens",)),
        ("He was ripped apart by wolves.", ("He was ripped apart by wolves.",), ()),
        ("His coat was\nripped by wolves.", ("His coat was ripped by wolves.",), ()),
        ("Two subs were sunk by mines.", ("Two subs were sunk by mines.",), ()),
        ("Encoded by the enemy, sir.", ("Encoded by the enemy, sir.",), ()),
        ("I never read subtitles.", ("I never read subtitles.",), ()),
        ("Memory synced and locked!", ("Memory synced and locked!",), ()),
    ],
)
def test_speech_is_told_from_labels_songs_and_sounds(tmp_path, written, speeches, sounds):
    found = read(tmp_path, f"{SRT}\n5\n00:00:21,000 --> 00:00:22,000\n{written}\n")
    assert found == (*CLEAN, Caption(21, 22, speeches, sounds))


@pytest.mark.parametrize(
    "advert",
    [
        "Sync & corrections by somebody",
        "<i>Ripped and encoded by GROUP</i>",
        "- Translation: Somebody -",
        "Captioning sponsored by\nA STUDIO",
        "English subtitles by Somebody",
    ],
)
def test_a_subtitlers_credit_is_left_out(tmp_path, advert):
    assert read(tmp_path, f"{SRT}\n5\n00:00:21,000 --> 00:00:22,000\n{advert}\n") == CLEAN


@pytest.mark.parametrize("text", [SRT, VTT], ids=["srt", "vtt"])
@pytest.mark.parametrize("blank", ["\n", " \n", "\n\n"])
def test_a_blank_line_within_a_cue_loses_nothing(tmp_path, text, blank):
    spaced = re.sub(r"(-->.*\n|closed.*\n)", rf"\1{blank}", text)
    assert read(tmp_path, spaced) == CLEAN


def cues(*texts, gap=0):
    timed = (
        f"00:{2 * n:02}.000 --> 00:{2 * n + 2 - gap:02}.000\n{t}\n" for n, t in enumerate(texts)
    )
    return "WEBVTT\n\n" + "\n".join(timed)


def spoken(folder, text):
    return [speech for caption in read(folder, text) for speech in caption.speeches]


def test_rolling_captions_give_each_line_once(tmp_path):
    lines = ["we sail at dawn", "with or without", "the piano"]
    rolled = []
    for before, line in zip([" ", *lines], lines, strict=False):
        timed = line.replace(" ", "<00:00:00.500><c> ", 1) + "</c>"
        rolled += [f"{before}\n{timed}", f"{line}\n "]
    assert spoken(tmp_path, cues(*rolled)) == lines
    assert spoken(tmp_path, cues("Run!", "Run!", "Run!")) == ["Run!"] * 3


def test_a_file_in_capitals_is_dialogue(tmp_path):
    text = cues("SEVEN MEN WITH GUNS", "CAME, AND I RAN. WHY NOT?", "[GUNSHOT]", "MARA: NO!")
    assert spoken(tmp_path, text) == ["Seven men with guns", "came, and I ran. Why not?", "No!"]
    assert [caption.sounds for caption in read(tmp_path, text)] == [(), (), ("GUNSHOT",), ()]


def test_two_voices_on_one_line_are_two_speakers(tmp_path):
    (caption,) = read(tmp_path, cues("<v Mara>Jump!</v> <v Osric>No.</v>"))
    assert (caption.speakers, caption.speeches) == (("Mara", "Osric"), ("Jump!", "No."))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a subtitle file"),
        (b"Just some notes.", "not a subtitle file"),
        (bytes(range(256)) * 9, "not a text file"),
        (b"PK\x03\x04 and so on", "ZIP archive"),
        (b"WEBVTT\n\n", "no subtitles in it"),
        (b"x" * 5_000_001, "too large"),
    ],
    ids=["empty", "prose", "binary", "zip", "no cues", "large"],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, data, cause):
    (path := tmp_path / "film.srt").write_bytes(data)
    with pytest.raises(InputError, match=f"film.srt.*{cause}"):
        formats.read(path)


def test_a_file_that_stops_within_a_letter_is_read(tmp_path):
    (path := tmp_path / "film.srt").write_bytes(SRT.encode("utf-16")[:-1])
    assert formats.read(path)[:2] == CLEAN[:2]


def test_real_files_in_their_own_and_older_encodings(shared_audio, tmp_path):
    folder = shared_audio.with_name("subtitles")
    for name, found, older in (("no", "utf-16", "cp1252"), ("ru", "utf-8", "cp1251")):
        path = folder / f"tears-of-steel-{name}.srt"
        captions = formats.read(path)
        assert len(captions) > 70
        assert read(tmp_path, path.read_text(found).lstrip("\ufeff"), older) == captions
    assert len(formats.read(folder / "tears-of-steel-en.srt")) == 76
    assert "comment" not in str(formats.read(folder / "sintel-en.vtt"))


@pytest.mark.parametrize(
    ("wanted", "others"),
    [
        ("Boat [1].en.srt", ["Boat [1].en.Forced.srt", "Boat [1].de.sdh.srt", "Boat [1].srt"]),
        ("Boat [1].vtt", ["Boat [1].de.srt", "Boat [1].FORCED.eng.srt", "Other.en.srt"]),
        ("boat [1].en-GB.SRT", ["Boat [1].fr.cc.srt"]),
        ("Boat [1] - English.srt", ["Boat [1].de.srt"]),
        ("Boat [1].de.srt", ["Boat [1].2.mkv", "Boat [1].2.en.srt"]),
        ("Subs/2_English.srt", ["Subs/3_French.srt", "sample.mkv"]),
        ("Subs/3_English.srt", ["Subs/2_English.srt"]),
        ("SUBS/Boat [1]/2_English.srt", ["SUBS/Other/2_English.srt", "Other.mkv"]),
        (None, ["Subs/2_English.srt", "Other.mkv"]),
        (None, ["Subs/Other.English.srt", "Boat [1].en.forced.srt", "Boat [1] 2.srt"]),
    ],
)
def test_the_file_beside_a_film_is_its_own_and_whole_and_english(tmp_path, wanted, others):
    for name in filter(None, ("Boat [1].mkv", wanted, *others)):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        is_small = name == "sample.mkv" or (name, wanted) == (
            "Subs/2_English.srt",
            "Subs/3_English.srt",
        )
        path.write_text("x" * (1 if is_small else 50 if name == wanted else 100))
    assert choice.best(tmp_path / "Boat [1].mkv") == (wanted and tmp_path / wanted)


@pytest.mark.parametrize(
    ("loaded", "taken"),
    [("Boat.de.srt", False), ("Boat.en.Forced.srt", False), ("Boat.srt", True), ("mine.srt", True)],
)
def test_the_players_own_file_is_taken_unless_it_is_forced_or_foreign(tmp_path, loaded, taken):
    for name in ("Boat.mkv", "Boat.en.srt", loaded):
        (tmp_path / name).touch()
    found = choice.best(tmp_path / "Boat.mkv", tmp_path / loaded)
    assert found.name == (loaded if taken else "Boat.en.srt")


@pytest.mark.parametrize(
    "marked",
    [
        ["-disposition:s:0", "forced"],
        ["-disposition:s:0", "default+forced"],
        ["-metadata:s:s:0", "title=English (Forced)"],
        ["-metadata:s:s:0", "language=ger"],
    ],
    ids=lambda marked: marked[1],
)
def test_a_forced_or_foreign_track_inside_the_film_is_passed_over(tmp_path, marked):
    plain, film = make_film(tmp_path / "plain.mkv", 15), tmp_path / "film.mkv"
    (tmp_path / "whole.srt").write_text(SRT)
    (tmp_path / "signs.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\nNo parking.\n")
    command = ["ffmpeg", "-v", "error", "-i", plain, "-i", "signs.srt", "-i", "whole.srt"]
    command += [
        "-map",
        "0",
        "-map",
        "1",
        "-map",
        "2",
        "-c",
        "copy",
        "-metadata:s:s",
        "language=eng",
    ]
    subprocess.run([*command, *marked, film], check=True, cwd=tmp_path)
    assert formats.within(film) == CLEAN


@pytest.mark.parametrize(("suffix", "codec"), [("mkv", "srt"), ("mkv", "ass"), ("mp4", "mov_text")])
def test_a_track_inside_the_film_is_read(tmp_path, suffix, codec):
    plain, film = make_film(tmp_path / "plain.mkv", 15), tmp_path / f"film.{suffix}"
    (track := tmp_path / "track.srt").write_text(SRT)
    command = ["ffmpeg", "-v", "error", "-i", plain, "-i", track, "-c:v", "copy", "-c:s", codec]
    subprocess.run([*command, film], check=True)
    assert formats.within(film) == CLEAN
    assert formats.within(plain) == ()


def test_a_playing_films_subtitles_are_studied_by_another_process(tmp_path):
    film = tmp_path / "film.mkv"
    (file := tmp_path / "film.srt").write_text(SRT)
    assert [line.text for line in Reader(film, None).script().lines] == [*CLEAN[0].speeches]
    (stopped := Reader(film, None)).stop()
    assert stopped.script() is None
    file.write_text("Just some notes.")
    with pytest.raises(InputError, match="not a subtitle file"):
        Reader(film, None).script()
