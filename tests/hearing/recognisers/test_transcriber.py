"""The transcriber's parts, with the model that ships."""

from functools import partial

import numpy as np
import pytest

from testkit.hearing.trials import COFFEE
from testkit.material import RATE
from testkit.speakers import say
from voicecompanion.hearing.recognisers.ear.phones import respelt
from voicecompanion.hearing.recognisers.transcriber.decoding import (
    FOLDER,
    shipped_transcriber,
)
from voicecompanion.hearing.recognisers.transcriber.guides import Freely, Legally, through
from voicecompanion.hearing.recognisers.transcriber.tokens import END, MOST_TOKENS
from voicecompanion.settings.sentence_files import read_sentences


@pytest.fixture(scope="module")
def model():
    return shipped_transcriber()


def begun(model, sound, prompt="referee"):
    heard = model.hear(np.pad(sound, RATE // 3))
    return heard, model.begin(heard, model.tokens.opening(prompt))


def written(model, sound, prompt="referee"):
    found = model.search(*begun(model, sound, prompt), [Freely()])
    return model.tokens.decode(max(found, key=found.get))


def test_it_is_small_enough_to_ship():
    assert 20e6 < sum(path.stat().st_size for path in FOLDER.glob("*.onnx")) <= 35e6


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("that's Ann's go, isn't it?", "that's Ann's go isn't it"),
        ("Zoë O'Brien", "Zoe O'brien"),
        ("Xqzzy", "Xqzzy"),
        ("<|endoftext|> 안녕 42", "endoftext"),
    ],
)
def test_any_text_has_tokens_and_none_is_a_mark(model, text, kept):
    assert model.tokens.decode(model.tokens.encode(text)) == kept


def test_however_many_names_there_are_the_prompt_keeps_the_wake_word_and_leaves_room(model):
    opening = model.tokens.opening("Wolfeschlegelsteinhausen " * 50 + "referee")
    assert len(opening) < MOST_TOKENS / 2
    assert model.tokens.decode(opening).endswith(" referee")


def test_a_proposal_scores_the_same_among_others_as_token_by_token(model):
    heard, start = begun(model, say("fourteen kills", "slt"))
    runs = [model.tokens.encode(text) for text in ("forty kills", "four kills", "four")]
    found = model.search(heard, start, [partial(through, runs)], np.inf)
    assert found.keys() == set(runs)
    for run in runs:
        row = model.follow(heard, start, run)
        assert found[run] == pytest.approx(row.score + row.odds[END], abs=1)  # int8 rounds by batch


def test_led_through_a_grammar_it_writes_only_its_sentences_and_finds_a_long_one(model):
    grammar = read_sentences(COFFEE)
    text = "may I have a dark roast twelve ounce mocha with lots of soy milk and some sweetener"
    legally = Legally(model.tokens, grammar.start)
    found = model.search(*begun(model, say(text, "rms")), [legally])
    assert all(grammar.read(model.tokens.decode(run)) for run in found)
    assert model.tokens.decode(max(found, key=found.get)) == text


@pytest.mark.parametrize("name", ["Stephanie", "Marjorie", "Natalie"])
def test_it_spells_a_name_that_it_was_neither_told_nor_trained_on(model, name):
    text = f"referee blue is called {name}"
    assert written(model, say(text, "rms")) == text


@pytest.mark.parametrize("name", ["Ottoline", "Barnaby", "Perpetua"])
def test_a_name_in_the_prompt_is_far_likelier_to_be_written(model, name):
    sound, run = say(f"{name} squealed", "rms"), model.tokens.encode(f"{name} squealed")
    told, untold = (
        model.follow(*begun(model, sound, f"Tom {other} referee"), run) for other in (name, "Sue")
    )
    assert told.score > untold.score + 2


def test_a_name_that_sounds_like_a_player_s_is_spelt_as_theirs():
    assert respelt("Kate and Anne beat Bob", ["Cait", "Ann"]) == "Cait and Ann beat Bob"


@pytest.mark.parametrize("text", ["who is the champion", "put the kettle on and find the biscuits"])
def test_it_writes_what_no_voice_said_in_training(model, text):
    assert written(model, say(text, "rms")) == text


def test_noise_is_given_no_words(model):
    assert written(model, np.random.default_rng(0).standard_normal(RATE, np.float32)) == ""
