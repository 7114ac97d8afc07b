"""A minute of real training, so that the command that rebuilds the ear keeps working."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from testkit.hearing.trials import NEAR_MISSES
from training.ear import texts
from voicecompanion.hearing.recognisers.ear.network import Network
from voicecompanion.hearing.recognisers.ear.phones import PHONES
from voicecompanion.hearing.recognisers.weighing import WEIGHTS


def test_the_near_misses_that_are_reported_on_are_not_trained_on():
    drilled = [*texts.OPENERS, *texts.NAMES, *(word for row in texts.RIVALS for word in row)]
    assert {word.lower() for word in NEAR_MISSES} & {word.lower() for word in drilled} == set()


@pytest.mark.slow
@pytest.mark.usefixtures("pytorch")
def test_a_trial_makes_a_model_and_weights_and_a_second_run_trains_no_more(shared_audio, tmp_path):
    command = [sys.executable, "-m", "training.ear", shared_audio.parent, tmp_path, "--trial"]
    root = Path(__file__).parents[2]
    subprocess.run(command, cwd=root, check=True)
    sound = np.random.default_rng(0).standard_normal(16000, np.float32)
    first, last = (Network(tmp_path / name).hear(sound) for name in ("first.onnx", "ear.onnx"))
    assert last.shape == (25, len(PHONES))
    assert np.exp(last).sum(axis=1) == pytest.approx(1, abs=1e-3)
    assert not np.allclose(first, last)
    fitted, shipped = (json.loads(p.read_bytes()) for p in (tmp_path / WEIGHTS.name, WEIGHTS))
    assert fitted["ear"]["sentence"].keys() == shipped["ear"]["sentence"].keys()

    subprocess.run([*command, "--stages", "train"], cwd=root, check=True)
    assert np.array_equal(Network(tmp_path / "ear.onnx").hear(sound), last)
