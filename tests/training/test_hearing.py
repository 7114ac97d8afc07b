"""A minute of real training, so that the command that makes the models keeps working."""

import json
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import yaml

from testkit.hearing.trials import NEAR_MISSES
from training.speech import lexicon, texts
from voicecompanion.hearing.recognisers.ear.network import Network
from voicecompanion.hearing.recognisers.ear.phones import PHONES
from voicecompanion.hearing.recognisers.weighing import weights

pytestmark = pytest.mark.usefixtures("pytorch")


def test_the_words_that_are_reported_on_are_not_drilled():
    rivals = [word for row in texts.RIVALS for word in row]
    names = [*lexicon.NAMES, *lexicon.first_names()]
    drilled = [*lexicon.WORDS["openers"], *lexicon.near_misses(), *names, *rivals]
    reported = {word.lower() for word in (*NEAR_MISSES, "Jeffery", "computer", "Jarvis")}
    assert reported & {word.lower() for word in drilled} == set()


def test_no_voice_is_given_a_command_that_is_left_out():
    rng = random.Random(0)
    plain = (texts.command(rng) for _ in range(400))
    said = {texts.grammar(*moment).expected.read(text)[0].intent.name for *moment, text in plain}
    said |= {str(texts.own_words(rng).label).partition(".")[0] for _ in range(400)}
    assert len(said) > 60
    assert said & texts.LEFT_OUT == set()


def test_as_many_lines_open_with_a_false_call_as_with_the_wake_word():
    rng = random.Random(0)
    openers = [texts.line(rng, ["some prose"])[0] for _ in range(1000)]
    true, every = sum(opener == "referee" for opener in openers), sum(map(bool, openers))
    assert every > 300
    assert true / every == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("i think it's 42, Bob!", "I think it's forty two Bob"),
        ("the 29th in london", "the twenty ninth in London"),
    ],
)
def test_text_is_put_as_the_transcriber_writes_it(text, written):
    assert lexicon.written(text) == written


def trial(shared_audio, work, *stages):
    command = [sys.executable, "-m", "training.hearing", shared_audio.parent, work, *stages]
    subprocess.run([*command, "--trial", "--afresh"], cwd=Path(__file__).parents[2], check=True)


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    return tmp_path_factory.mktemp("work")


@pytest.mark.slow
def test_a_trial_makes_both_models_and_a_second_run_trains_no_more(shared_audio, work):
    trial(shared_audio, work, "ear", "transcriber")
    sound = np.random.default_rng(0).standard_normal(16000, np.float32)
    scores = Network(work / "ear" / "ear.onnx").hear(sound)
    assert scores.shape == (25, len(PHONES))
    assert np.exp(scores).sum(axis=1) == pytest.approx(1, abs=1e-3)

    made = {path: path.read_bytes() for path in work.glob("*/*.onnx")}
    assert len(made) == 3
    trial(shared_audio, work, "ear", "transcriber")
    assert made == {path: path.read_bytes() for path in made}


@pytest.mark.slow
def test_a_trial_fits_the_clues_that_the_package_has_weights_for(shared_audio, work):
    trial(shared_audio, work, "weigh")
    fitted = json.loads((work / "weights.json").read_bytes())
    assert {q: set(clues) for q, clues in fitted.items()} == {
        q: set(clues) for q, clues in weights().items()
    }
    assert fitted["both: wake word"]["written"] > 0 > fitted["ear: a sentence"]["root cost"]


@pytest.mark.slow
def test_a_trial_collects_mistakes(shared_audio, work):
    trial(shared_audio, work, "mistakes")
    mistakes = yaml.safe_load((work / "mistakes.yaml").read_bytes())
    assert mistakes
    assert not [word for word, instead in mistakes.items() if word in instead]
