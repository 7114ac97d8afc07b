"""Whole sentences, spoken: what is no plain command is written down and understood."""

from collections import Counter

import numpy as np
import pytest

from testkit import phrases
from testkit.hearing.own_words import aloud
from testkit.material import RATE
from testkit.speakers import say
from tests.hearing.rooms import intents, meaning, results, room


def with_pauses(seconds, *texts):
    gap = np.zeros(round(seconds * RATE), np.float32)
    return np.concatenate([part for text in texts for part in (say(text, "rms"), gap)])


@pytest.mark.parametrize("pause", [0.15, 0.45, 0.8])
@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        (("two kills", "never mind"), []),
        (("two kills", "no, three kills"), ["three kills"]),
        (("two kills", "and green squealed"), ["two kills", "green squealed"]),
        (("set the count to twenty", "seven"), ["set the count to 27"]),
    ],
)
def test_the_whole_sentence_is_heard_however_it_is_paused(both, parts, meant, pause):
    scene = room(9, (1, with_pauses(pause, f"Referee, {parts[0]}", parts[1])))
    assert intents(results(both, scene)) == [meaning(text) for text in meant]


@pytest.mark.parametrize("pause", [0.15, 0.45])
def test_the_ear_alone_does_not_obey_half_a_sentence(ear, pause):
    scene = room(9, (1, with_pauses(pause, "Referee, two kills", "never mind")))
    assert intents(results(ear, scene)) == []


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Referee, set the timer to a quarter of an hour", "set the timer to 15 minutes"),
        ("Referee, set the timer to an hour and a half", "set the timer to 90 minutes"),
        ("Three kills, referee", "three kills"),
    ],
)
def test_these_need_no_transcriber(either, text, meant):
    assert intents(results(either, room(9, (2, text)))) == [meaning(meant)]


@pytest.fixture(scope="module")
def guests(both, material, shared_phrases):
    """Half of the guests' phrases, 47 commands and 23 remarks, each with its record when spoken.

    The voices are synthetic. The bounds allow for another processor hearing a few differently.
    """
    cases = shared_phrases[::2]
    return list(zip(cases, aloud(cases, material, 30, both), strict=True))


def test_guests_phrases_heard_word_for_word_do_what_they_do_typed(guests):
    cases = [case for case, record in guests if record["word for word"]]
    spoken = [record for _, record in guests if record["word for word"]]

    def effects(records):
        return [(record["say"], record["outcome"], record["did"]) for record in records]

    assert effects(spoken) == effects(phrases.typed(cases))
    assert spoken


def test_guests_phrases_spoken(guests):
    """On x86-64, 22 commands are right, 15 asked about and 1 wrong, and 3 remarks are obeyed."""
    commands = Counter(record["outcome"] for _, record in guests if not record["remark"])
    remarks = Counter(record["outcome"] for _, record in guests if record["remark"])
    assert commands["right"] >= 20
    assert commands["right"] + commands["asked"] >= 34
    assert commands["wrong"] <= 3
    assert remarks["wrong"] <= 4
