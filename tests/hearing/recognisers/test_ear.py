"""The ear's parts: pronunciation, the search, and the model's two ways of running."""

import itertools

import numpy as np
import pytest

from testkit.speakers import say
from tests.scenes import Scene
from voicecompanion.errors import CompanionError
from voicecompanion.grammar import Grammar, Numbers, Phrase
from voicecompanion.hearing.audio_buffer import AudioBuffer
from voicecompanion.hearing.phone_stream import PhoneStream
from voicecompanion.hearing.recognisers.ear import espeak
from voicecompanion.hearing.recognisers.ear.network import (
    CHUNK,
    CYCLE,
    MODEL,
    STEP,
    shipped_network,
)
from voicecompanion.hearing.recognisers.ear.phones import BLANK, PHONES, pronounce, sounds_like
from voicecompanion.hearing.recognisers.ear.search import Lattice, best_end, best_start, sentences

KILLS = Grammar((Phrase("kill", "{n} kills"), Phrase("set", "count {n}")), (("n", Numbers(0, 99)),))


def clearly(*parts):
    """Scores that leave no doubt. Each part is some words, or a number of silent steps."""
    steps = []
    for part in parts:
        said = [BLANK] * part if isinstance(part, int) else pronounce(part)
        steps += said if isinstance(part, int) else [p for phone in said for p in (phone, BLANK)]
    return np.where(np.eye(len(PHONES))[steps], 0, -10).astype(np.float32)


def best(scores):
    lattice = Lattice(scores)
    return sentences(lattice, KILLS.start, lattice.beginning())[0]


def test_the_model_is_small_enough_to_ship():
    assert MODEL.stat().st_size <= 15_000_000


def test_words_are_pronounced_alike_alone_and_among_odd_ones():
    words = ["Zoë", "--help", "[[h@loU]]", "<break/>", "안녕", "'", "forty", "x" * 300, "referee"]
    assert espeak.in_ipa(words) == [espeak.in_ipa([word])[0] for word in words]
    assert [PHONES[phone] for phone in pronounce("Fourteen")] == ["f", "ɔ", "ɹ", "t", "i", "n"]


def test_without_espeak_the_remedy_is_given(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CompanionError, match="apt install espeak-ng"):
        pronounce("floccinaucinihilipilification")


@pytest.mark.parametrize("said", [(1,), (1, 2), (1, 1), (2, 1, 2)])
def test_a_readings_cost_is_that_of_its_best_path_against_the_free_one(said):
    scores = np.random.default_rng(0).normal(size=(6, 3)).astype(np.float32)
    totals = [
        scores[range(6), path].sum()
        for path in itertools.product(range(3), repeat=6)
        if tuple(phone for phone, _ in itertools.groupby(path) if phone != BLANK) == said
    ]
    lattice = Lattice(scores)
    cost = lattice.fit(lattice.after(lattice.beginning(), said)).cost
    assert cost == pytest.approx(scores.max(axis=1).sum() - max(totals), abs=1e-4)


@pytest.mark.parametrize("text", ["four kills", "fourteen kills", "count forty", "count forty two"])
def test_the_sentence_that_was_said_costs_nothing(text):
    found, _, fit = best(clearly(3, text, 5))
    assert (found, fit.cost, fit.runs_on) == (text, 0, False)


@pytest.mark.parametrize("text", ["don't count forty", "two kills is enough"])
def test_other_words_before_or_after_it_cost_dearly(text):
    lattice = Lattice(clearly(3, text, 5))
    found = sentences(lattice, KILLS.start, lattice.beginning())
    assert [fit for _, _, fit in found if fit.cost < 20] == []


def test_speech_after_a_gap_is_part_of_the_sentence_only_if_it_fits():
    assert best(clearly("count twenty", 12, "seven", 5))[0] == "count twenty seven"
    found, _, fit = best(clearly("count twenty", 12, "what a film", 5))
    assert (found, fit.runs_on) == ("count twenty", True)


def test_a_word_is_found_among_others():
    scores, phones = clearly("ask", 4, "referee", 4, "now"), pronounce("referee")
    cost, stop = best_end(scores, phones)
    first = best_start(scores, phones, stop)
    assert (cost, first, stop) == (0, 10, 21)


@pytest.mark.parametrize("silent_steps", [20, CYCLE - 8, 3 * CYCLE + 70])
def test_the_stream_hears_the_wake_word_wherever_its_cycle_stands(ear, silent_steps):
    sound = np.pad(say("Referee, two kills", "rms") / 5, (silent_steps * STEP, 20 * STEP))
    sound += np.random.default_rng(0).normal(0, 1e-4, len(sound))
    buffer, spot = AudioBuffer(), ear.spotter("referee")
    stream, doubts = PhoneStream(shipped_network(), buffer), {}
    for at in range(0, len(sound) - CHUNK * STEP, CHUNK * STEP):
        buffer.extend(sound[at : at + CHUNK * STEP], 0)
        for word in filter(None, itertools.starmap(spot, stream.advance())):
            doubts[at // STEP - silent_steps] = word.doubt
    assert min(doubts.values()) < 0.3
    assert 5 <= min(doubts, key=doubts.get) <= 25


@pytest.mark.parametrize("name", ["Stephanie", "Gregory", "Jeffrey"])
def test_the_table_is_warned_of_a_name_that_is_like_the_wake_word(name):
    scene = Scene(
        "body-count", [name, "Ann", "Robert", "Fiona"], house={"sounds_like": sounds_like}
    )
    assert f"I could take {name} for my wake word" in scene.said
