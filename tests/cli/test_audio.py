"""`voicecompanion play --audio`: recordings in, and the referee's speech out."""

import json
import subprocess

import numpy as np
import pytest
import soundfile
import soxr

from testkit import evening, speakers
from testkit.isolation import run_isolated
from testkit.material import RATE, Material, at_level
from testkit.usage import PROGRAM
from voicecompanion.downloads import Store

FILM = b"play body count\ntwo players\nnobody has seen it\nten\ntwenty\nstart the movie\none kill\n"


def play(folder, *flags, typed=b""):
    (folder / "my.toml").write_text('state_dir = "state"')
    command = [PROGRAM, "play", "--json", "--config", folder / "my.toml", *flags]
    return subprocess.run(command, input=typed, capture_output=True, timeout=600)


def saved(folder):
    return {path: path.read_bytes() for path in (folder / "state").rglob("*") if path.is_file()}


def spoken(*lines):
    return np.concatenate(
        [np.pad(at_level(speakers.say(line, "rms"), 0.08), 2 * RATE) for line in lines]
    )


def test_bc6_a_short_evening_over_film_noise_needs_no_network(tmp_path, shared_audio):
    night, recording = evening.Night(film=1, intermission=0.75, gap=(2, 5)), tmp_path / "night.wav"
    players, deaths = evening.record(recording, Material(shared_audio), night)
    assert players.mishearings == 0
    run = run_isolated([*evening.command(recording, night), "--speak-to", "said.wav"], tmp_path)
    replies = [json.loads(line) for line in run.done.stdout.splitlines()]

    assert (run.done.returncode, run.network) == (0, [])
    assert run.written_outside(tmp_path / "state", Store().folder) == {tmp_path / "said.wav"}
    assert evening.intermission_after(replies) == 45
    assert replies[-1]["state"]["count"] == deaths > 3
    assert replies[-1]["state"]["phase"] == "answering"
    said, rate = soundfile.read(tmp_path / "said.wav")
    words = sum(len(line.split()) for reply in replies for line in reply["said"])
    assert 1 < words / (len(said) / rate) < 5
    assert np.abs(said).max() > 0.1


@pytest.mark.parametrize(
    ("name", "rate", "channels"), [("a.wav", 8000, 1), ("a.flac", 48000, 2), ("a.mp3", 44100, 2)]
)
def test_any_format_rate_and_channels(tmp_path, name, rate, channels):
    sound = soxr.resample(spoken("Referee, play Body Party.", "Referee, six players."), RATE, rate)
    soundfile.write(tmp_path / name, np.tile(sound[:, None], channels), rate)
    result = play(tmp_path, "--audio", tmp_path / name)
    assert result.returncode == 0, result.stderr
    _, chosen, seated = map(json.loads, result.stdout.splitlines())
    assert (chosen["slots"], seated["slots"]) == ({"game": "body-party"}, {"count": 6})
    assert 2 < chosen["t"] < 7 < seated["t"] < len(sound) / rate  # the recording's clock


def test_names_given_by_voice_are_read_back_and_then_work(tmp_path, shared_audio):
    names, night = {"red": "Sarah", "blue": "Michael", "green": "Peter"}, evening.Night()
    with evening.rehearsal(tmp_path / "a.wav", Material(shared_audio), night) as (players, _):
        players.say("red", "play Body Count")
        players.say("red", "three players")
        for colour, name in names.items():
            players.say(colour, f"{colour} is called {name}")
        players.say("red", "Michael has seen it")
    replies = evening.play(tmp_path / "a.wav", night)

    assert replies[-1]["state"]["names"] == names
    said = [line for reply in replies for line in reply["said"]]
    assert {"Red is Sarah.", "Blue is Michael.", "Michael will predict first."} <= set(said)


def damaged_after_a_command(path):
    sound = spoken(*["Referee, three kills."] * 3)
    soundfile.write(path, sound + np.random.default_rng(0).normal(0, 0.001, len(sound)), RATE)
    data = path.read_bytes()
    path.write_bytes(data[: len(data) * 3 // 4] + bytes(5000) + data[-2000:])


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("empty.wav", lambda path: path.touch()),
        ("no-sound.wav", lambda path: soundfile.write(path, np.zeros(0), RATE)),
        ("words.mp3", lambda path: path.write_text("not a recording\n" * 500)),
        ("damaged.flac", damaged_after_a_command),
        ("missing.wav", lambda path: None),
    ],
)
def test_a_bad_recording_leaves_the_saved_game_alone(tmp_path, name, make):
    play(tmp_path, "--text", typed=FILM)
    before = saved(tmp_path)
    make(tmp_path / name)
    result = play(tmp_path, "--fresh", "--audio", tmp_path / name)
    assert (result.returncode, result.stdout) == (2, b"")
    (message,) = result.stderr.decode().splitlines()
    assert name in message
    assert saved(tmp_path) == before != {}


def test_speaking_over_the_recording_is_refused(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(RATE), RATE)
    recording = (tmp_path / "a.wav").read_bytes()
    result = play(tmp_path, "--audio", tmp_path / "a.wav", "--speak-to", tmp_path / "a.wav")
    assert result.returncode == 2
    assert (tmp_path / "a.wav").read_bytes() == recording
