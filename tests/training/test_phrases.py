import subprocess
import sys
from pathlib import Path

import pytest

from voicecompanion.understanding.classifier import Classifier, shipped_classifier


@pytest.mark.slow
@pytest.mark.usefixtures("pytorch")
def test_a_few_steps_make_a_classifier_that_knows_who_plays_which_role(tmp_path):
    path = tmp_path / "phrases.onnx"
    command = [sys.executable, "-m", "training.phrases", "--examples", "9600", "--to", path]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
    classifier = Classifier(path)
    assert set(classifier.labels) == set(shipped_classifier().labels)
    chances, roles = classifier.read(["<who>", "says", "#"], {"predict", "kill"}, {"predict"})
    assert {label.intent for label, chance in chances if chance > 1e-9} == {
        "predict",
        "kill",
        "cannot",
    }
    assert [max(word, key=word.get) for word in roles] == ["who", "aside", "n"]
