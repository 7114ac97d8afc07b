import random
from itertools import pairwise, product

import pytest

from voicecompanion.captions import Caption
from voicecompanion.captions.sayings import Saying, sayings
from voicecompanion.captions.study import MOST_LINES, study
from voicecompanion.engine.film import Seen
from voicecompanion.games.body_count.questions import film_questions
from voicecompanion.media.subtitles import formats

TRACK = [
    (10, "The harbour belongs to whoever holds the lighthouse."),
    (60, "Get in the boat, Mara."),
    (120, "I never trusted a man..."),
    (123, "...with two umbrellas."),
    (200, "[gunshot]"),
    (203, "That was my favourite hat, Mara!"),
    (300, "Mara, the piano is sinking."),
    (400, "Shut the fucking harbour gates!"),
    (450, "But if the accountant had only..."),
    (500, "Thank you, Osric. Mara and I can swim."),
    (600, "Your grandmother drove a faster submarine!"),
]
CAPTIONS = [
    Caption(at, at + 2, *(((), ("gunshot",)) if text[0] == "[" else ((text,), ())))
    for at, text in TRACK
]


def made(captions, seed, until=9999):
    return film_questions.make(Seen(((0, until),), study(captions)), [], random.Random(seed))


@pytest.mark.parametrize("seed", range(8))
def test_every_kind_is_made_and_has_the_true_answer(seed):
    questions = made(CAPTIONS, seed)
    starts = {saying.text: saying.start for saying in sayings(CAPTIONS)}
    assert {"bang", "finish", "name"} <= {question.kind for question in questions}
    for question in questions:
        assert "fucking" not in question.words
        assert "accountant" not in question.words
        if question.kind == "name":
            assert (question.answer, set(question.shown)) == ("Mara", {"Mara", "Osric"})
            continue
        assert question.scene[0] <= starts[question.answer] < question.scene[1]
        if question.kind == "bang":
            assert question.answer == "That was my favourite hat, Mara!"
        elif question.kind == "order":
            assert question.answer == min(question.shown, key=starts.get)
        else:
            assert question.answer.startswith(f"{question.shown[0]} ")
            opening, *words = question.shown
            assert len(set(words)) == 3
            assert sum(question.answer.startswith(f"{opening} {word}") for word in words) == 1


def test_a_sentence_over_two_captions_is_one_line():
    said = sayings(CAPTIONS)
    assert Saying("I never trusted a man with two umbrellas.", 120, 125) in said


def test_a_line_that_goes_with_a_death_comes_first():
    lines = study(CAPTIONS).lines
    line = "Mara, the piano is sinking."

    def place(kills):
        return [each.text for each in film_questions.memorable(lines, kills)].index(line)

    assert place([304]) < place([])


def test_a_real_film_gives_questions_that_do_not_answer_each_other(shared_audio):
    captions = formats.read(shared_audio.with_name("subtitles") / "tears-of-steel-en.srt")
    starts = {}
    for saying in sayings(captions):
        starts.setdefault(saying.text, []).append(saying.start)
    for seed in range(5):
        questions = made(captions, seed)
        assert len(questions) >= 6
        pairs = [q for q in questions if q.kind == "order"]
        assert all(starts[q.answer] == min(starts[line] for line in q.shown) for q in pairs)
        assert not [q for q in pairs if "our passions" in q.words]  # it is said twice
        lines = [q.answer for q in questions if q.kind == "finish"]
        lines += [line for question in pairs for line in question.shown]
        assert len(lines) == len(set(lines))


def test_a_line_that_comes_again_within_another_is_not_said_once():
    again = Caption(700, 702, ("I said that the harbour belongs to whoever holds the lighthouse.",))
    once = {line.start: line.is_said_once for line in study([*CAPTIONS, again]).lines}
    assert (once[10], once[600]) == (False, True)


def test_a_name_counts_only_where_it_was_watched():
    later = [Caption(700 + n, 701 + n, ("Run, Osric!",)) for n in range(9)]
    for until, name in ((650, "Mara"), (800, "Osric")):
        assert [q.answer for q in made(CAPTIONS + later, 0, until) if q.kind == "name"] == [name]


def test_a_vast_file_leaves_the_game_a_small_script_that_covers_the_whole_film():
    words = [
        "".join(letters) for letters in product("bdfgklmnp", "aeiou", "rst", "aeiou", "bdgkmnpt")
    ]
    vast = [
        Caption(n, n + 1, (f"The {word} wants purple {word}s!",)) for n, word in enumerate(words)
    ]
    lines = study(vast).lines
    assert len(lines) <= MOST_LINES < len(vast)
    assert max(after.start - before.start for before, after in pairwise(lines)) < 6


def test_captions_with_no_punctuation_do_not_pile_up_into_one_sentence():
    said = sayings([Caption(n, n + 1, ("and on it goes",)) for n in range(1000)])
    assert max(len(saying.text) for saying in said) < 250


def test_no_lines_make_no_questions():
    assert made([], 0) == made([Caption(1, 2, ("Hm.",))], 0) == []


LABELLED = [
    ("Osric", "The harbour belongs to whoever holds the lighthouse."),
    ("Mara", "Your grandmother drove a faster submarine!"),
    ("Man", "Somebody has stolen the purple trombone!"),
    ("Osric", "That was my favourite hat, Mara!"),
    ("Man", "Bring seventeen biscuits and a ladder!"),
    ("Mara", "The piano is sinking into the swamp!"),
]
ASS = "[Script Info]\nScriptType: v4.00+\n[V4+ Styles]\n[Events]\n"
FORMS = {
    "srt": ("", "{n}\n00:0{n}:00,000 --> 00:0{n}:03,000\n{shouted}: {text}\n\n"),
    "vtt": ("WEBVTT\n\n", "00:0{n}:00.000 --> 00:0{n}:03.000\n<v {name}>{text}\n\n"),
    "ass": (ASS, "Dialogue: 0,0:0{n}:00.00,0:0{n}:03.00,Default,{name},0,0,0,,{text}\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_who_said_a_line_is_asked_where_the_subtitles_tell(form, tmp_path):
    head, cue = FORMS[form]
    cues = (
        cue.format(n=n, name=name, shouted=name.upper(), text=text)
        for n, (name, text) in enumerate(LABELLED, 1)
    )
    (path := tmp_path / f"film.{form}").write_text(head + "".join(cues))
    asked = [q for seed in range(5) for q in made(formats.read(path), seed) if q.kind == "speaker"]
    assert asked
    for question in asked:
        line, *names = question.shown
        assert (question.answer, line) in LABELLED
        assert sorted(names) == ["Mara", "Osric"]
        assert "Mara" not in line
