import json
import subprocess

import numpy as np
import pytest
import soundfile
import soxr

from testkit.hearing.scenes import add_film_with_feed
from testkit.hearing.trials import COFFEE
from testkit.material import RATE, Material
from testkit.speakers import say
from testkit.usage import PROGRAM
from tests.hearing.rooms import meaning, response, room
from voicecompanion.grammar import Intent


def hear(tmp_path, *arguments):
    (tmp_path / "settings.toml").write_text('engine = "whisper"')
    command = [PROGRAM, "hear", "--config", "settings.toml", *arguments]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)


def heard(tmp_path, *arguments):
    done = hear(tmp_path, "--json", *arguments)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def meanings(lines):
    return [Intent(line["intent"], line["slots"]) for line in lines]


def test_clips_that_are_speech_from_end_to_end_are_heard_in_any_format(tmp_path):
    said = {"a.wav": "three kills", "b.flac": "what's the score", "c.mp3": "Bob squealed"}
    for (name, text), rate in zip(said.items(), (8000, 16000, 44100), strict=True):
        sound = soxr.resample(say(f"Referee, {text}", "rms"), RATE, rate)
        soundfile.write(tmp_path / name, np.stack([sound, sound], axis=1), rate)
    soundfile.write(tmp_path / "d.wav", say("It is a lovely evening", "rms"), RATE)
    lines = heard(tmp_path, *said, "d.wav", "--players", "Ann,Bob")
    assert [line["file"] for line in lines] == list(said)
    assert meanings(lines) == [meaning(text) for text in said.values()]
    assert all(0 < line["t"] < 3 and line["heard"] for line in lines)


def test_a_phone_s_recording_is_heard_though_its_channels_cancel_and_that_is_said(tmp_path):
    speech = np.pad(say("Referee, three kills", "rms"), RATE)
    soundfile.write(tmp_path / "a.wav", speech[:, None] * [1, -1], RATE)
    subprocess.run(["ffmpeg", "-v", "error", "-i", "a.wav", "a.m4a"], cwd=tmp_path, check=True)
    done = hear(tmp_path, "--json", "a.m4a")
    assert meanings(map(json.loads, done.stdout.splitlines())) == [meaning("three kills")]
    assert "a.m4a: the stereo channels cancel each other" in done.stderr
    assert "Use a mono lead" in done.stderr


def test_a_context_accepts_only_what_is_allowed_there(tmp_path):
    scene = room(9, (1, "Computer, draw a card"), (5, "Computer, another kill"))
    soundfile.write(tmp_path / "a.wav", scene.mic, RATE)
    options = ("a.wav", "--context", "body-count.movie", "--wake-word", "computer")
    assert meanings(heard(tmp_path, *options)) == [meaning("another kill")]
    assert "not allowed in this context" in hear(tmp_path, *options).stdout


def test_a_stereo_feed_lets_a_command_through_a_louder_film(tmp_path, shared_audio):
    scene, rng = room(30, (11, "Referee, two kills")), np.random.default_rng(1)
    add_film_with_feed(scene, Material(shared_audio), [response(1), response(2)], rng, below=-8)
    soundfile.write(tmp_path / "room.wav", scene.mic, RATE, "FLOAT")
    soundfile.write(tmp_path / "film.wav", soxr.resample(scene.feed, RATE, 48000), 48000, "FLOAT")
    lines = heard(tmp_path, "room.wav", "--film-feed", "film.wav")
    assert meanings(lines) == [meaning("two kills")]


def test_real_orders_are_heard_with_a_grammar_of_ones_own(tmp_path, shared_audio):
    labels = json.loads((shared_audio / "orders" / "labels.json").read_bytes())
    names = sorted(labels)[:5]
    files = [shared_audio / "orders" / name for name in names]
    lines = heard(tmp_path, *files, "--sentences", COFFEE, "--no-wake-word")
    assert meanings(lines) == [Intent(labels[n]["intent"], labels[n]["slots"]) for n in names]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.wav"], "does not exist"),
        (["settings.toml"], "not a recording"),
        (["a.wav", "--context", "chess"], "no context"),
        (["a.wav", "--engine", "parrot"], "--engine: it must be auto"),
        (["a.wav", "--wake-word", "x", "--no-wake-word"], "not both"),
        (["a.wav", "--sentences", "settings.toml"], "holds no sentences"),
    ],
)
def test_a_wrong_flag_or_file_is_one_message(tmp_path, arguments, message):
    soundfile.write(tmp_path / "a.wav", np.zeros(RATE), RATE)
    done = hear(tmp_path, *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in " ".join(done.stderr.split())
    assert "Traceback" not in done.stderr
