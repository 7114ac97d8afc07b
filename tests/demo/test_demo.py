"""`voicecompanion demo`, as a newcomer runs it, but with no network."""

import re

import numpy as np
import pytest
import soundfile

from testkit.isolation import run_isolated
from testkit.usage import PROGRAM
from voicecompanion.downloads import Store
from voicecompanion.runtime.models import fetch_for
from voicecompanion.settings.model import Settings

SPEECH_SCRATCH = "/dev/shm/voicecompanion-"


@pytest.fixture
def demo(tmp_path):
    """It may not read the settings, reach for the network, or save anything."""
    fetch_for(Settings(), Store())
    (settings := tmp_path / ".config" / "voicecompanion" / "settings.toml").parent.mkdir(
        parents=True
    )
    settings.write_text("not for the demo")

    def demo(*flags):
        run = run_isolated([PROGRAM, "demo", *flags], tmp_path)
        assert run.network == []
        strays = run.written_outside(Store().folder, tmp_path / "demo.wav")
        assert {path for path in strays if not str(path).startswith(SPEECH_SCRATCH)} == set()
        return run.done

    return demo


def rows(result, label):
    return re.findall(rf"(?m)^ *{label}  (.*)$", result.stdout)


def test_body_party_is_played_to_a_winner_and_saved_as_sound(demo, tmp_path):
    result = demo("--seed", "1", "--speak-to", tmp_path / "demo.wav")
    assert result.returncode == 0
    people = re.search(r"(Ann and Bob|Kate and Dan) win", rows(result, "referee")[-1])[1]
    winner = "red" if people == "Ann and Bob" else "blue"
    assert f"{winner} 4" in rows(result, "score")[-1]
    assert "Refused." in result.stdout
    assert "dropped" in result.stdout
    sound, rate = soundfile.read(tmp_path / "demo.wav")
    assert len(sound) > 60 * rate
    assert np.abs(sound).max() > 0.1


def test_a_whole_movie_night_needs_no_voice_but_espeak(demo):
    result = demo("body-count", "--seed", "1", "--voice", "pyttsx3", "--silent")
    assert result.returncode == 0
    said = " ".join(rows(result, "referee"))
    for moment in (
        "I've struck kill two",
        "A one minute quiz",
        "Kate is on centre space one",
        "Kate wins!",
        "The best prediction came from Kate, and it was exact.",
    ):
        assert moment in said


def test_the_movie_night_takes_under_two_minutes_aloud(demo, tmp_path):
    result = demo("body-count", "--seed", "1", "--speak-to", tmp_path / "demo.wav")
    assert result.returncode == 0
    mishaps = sum(map(int, re.findall(r"(?:again|answered|undone): (\d+)", result.stdout)))
    assert mishaps <= 3
    assert 60 < soundfile.info(tmp_path / "demo.wav").duration < 120 + 10 * mishaps


@pytest.mark.parametrize("flags", [["chess"], ["--voice", "parrot"], ["--speak-to", "/"]])
def test_a_wrong_flag_gets_one_message(demo, flags):
    result = demo(*flags)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
