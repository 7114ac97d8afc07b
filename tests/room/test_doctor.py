"""The doctor as a process, with real devices, voices and recogniser."""

import os
import queue
import re
import subprocess
import threading
from functools import cache

import numpy as np
import pytest
import soundfile

from testkit.room.guests import VOICE
from testkit.room.virtual_room import RATE
from testkit.usage import PROGRAM
from voicecompanion.downloads import Store


@pytest.fixture(scope="module", autouse=True)
def models():
    Store().ensure(VOICE)


@pytest.fixture
def speech(tmp_path):
    @cache
    def speech(text):
        subprocess.run(["flite", "-voice", "rms", "-t", text, "-o", tmp_path / "s.wav"], check=True)
        return soundfile.read(tmp_path / "s.wav", dtype="float32")[0]

    return speech


def consult(folder, *flags, settings="", react=lambda line: None, env=None):
    """Run the doctor, reacting to each line as a person would. Gives its status and its report."""
    (folder / "my.toml").write_text(f'state_dir = "state"\n{settings}')
    command = [PROGRAM, "doctor", "--config", folder / "my.toml", *flags]
    lines, report = queue.Queue(), ""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=env, text=True, **pipes) as doctor:
        threading.Thread(target=lambda: [*map(lines.put, doctor.stdout), lines.put("")]).start()
        try:
            while line := lines.get(timeout=300):
                report += line
                react(line)
            doctor.wait(60)
        finally:
            doctor.kill()
    print(report)
    assert "Traceback" not in report
    assert len(re.findall(r"(?m)^(?:note|problem) ", report)) == report.count("Remedy: ")
    return doctor.returncode, report


def graded(report, grade):
    return re.findall(rf"(?m)^{grade} +([\w ]+):", report)


def test_a_good_room_passes_every_check(room, speech, tmp_path):
    film = speech("They came over the hill at dawn, and nobody in the town was ready. " * 4)

    def react(line):
        if asked := re.match(r'Say now: "(.*)"', line):
            room.start_playing(np.pad(speech(asked[1]), (RATE, 0)))
        if line.startswith("Play a film"):
            room.start_playing(film, "tv")

    # On a busy machine the sound server itself skips, which no canceller can follow.
    status, report = consult(tmp_path, settings='film_feed = "tv.monitor"', react=react)
    if status or "Echo" not in graded(report, "ok"):
        room.repeats.append("the doctor's checks")
        status, report = consult(tmp_path, settings='film_feed = "tv.monitor"', react=react)
    assert "was taken for" not in report
    assert (status, report.splitlines()[-1]) == (0, "Ready to play.")
    passed = set(graded(report, "ok"))
    assert passed >= {"Saving", "Models", "Devices", "Speaker", "Microphone", "Noise", "Echo"}
    assert passed >= {"Command", "Level"}
    assert re.search(r"Film feed: .*\n +PulseAudio has attached it to .* \(tv.monitor\)", report)
    assert re.search(r"Voice: piper made [\d.]+ s of speech", report)
    assert re.search(r"Recogniser: the ear and the transcriber took [\d.]+ s", report)
    assert re.search(r"Film feed: it removes \d+ dB", report)


def test_its_own_prompts_do_not_pass_for_the_user_s_commands(room, tmp_path):
    status, report = consult(tmp_path)
    assert status == 1
    assert "Command" not in graded(report, "ok")
    assert "Commands" in graded(report, "problem")


def test_a_wrong_microphone_is_named_and_the_speaker_is_still_tried(room, tmp_path):
    played = room.record("spk.monitor")
    status, report = consult(tmp_path, settings='microphone = "Jabra"\nvoice = "pyttsx3"')
    assert (status, graded(report, "problem")) == (1, ["Microphone"])
    assert re.search(r"no sound input is called 'Jabra'.*'pulse'.*\n.*Set microphone", report)
    assert len(played.loud_at) > 200


@pytest.mark.parametrize("server", ["pipewire"])
def test_it_says_what_each_stream_is_attached_to_and_what_is_wrong_with_the_signal(room, tmp_path):
    room.plug_in("mic", hears="tv")
    room.start_playing(np.resize([1.0] * 40 + [-1.0] * 40, (90 * RATE, 1)) * [1, -1], "tv")
    settings = 'film_feed = "tc.monitor"\nvoice = "pyttsx3"'
    status, report = consult(tmp_path, "--no-commands", "--engine", "ear", settings=settings)
    assert (status, graded(report, "problem")) == (1, ["Film feed"])
    assert re.search(r"Speaker: .*\n +PipeWire has attached it to .* \(spk\)", report)
    assert re.search(r"Microphone: .*\n +PipeWire has attached it to .* \(mic\)", report)
    assert re.search(r"no monitor is called 'tc.monitor'.*'tv.monitor'.*\n.*Set film_feed", report)
    assert re.search(r"microphone is clipping.*\n +Remedy: Turn down", report)
    assert re.search(r"channels cancel.*\n +Remedy: .*mono lead", report)


def test_a_microphone_that_goes_away_ends_the_checks(room, tmp_path):
    def react(line):
        if line.startswith("Measuring the room"):
            room.kill_server()

    status, report = consult(tmp_path, "--no-commands", react=react)
    assert status == 1
    assert "Microphone: it stopped giving sound" in report


def test_with_no_sound_system_model_or_disk_each_gets_its_remedy(tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.gone { type hw; card 99 }\n")
    (tmp_path / "state").touch()
    (tmp_path / "models" / "piper-john").mkdir(parents=True)
    bare = {
        "HOME": str(tmp_path),
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
        "PULSE_SERVER": f"unix:{tmp_path}/none",
        "VOICECOMPANION_MODELS": str(tmp_path / "models"),
    }
    status, report = consult(tmp_path, "--engine", "vosk", env=os.environ | bare)
    assert (status, graded(report, "problem")) == (1, ["Saving", "Models", "Models", "Devices"])
    for remedy in ("set state_dir", "models repair", "models download", "use --text"):
        assert remedy in report
    assert "Voice: pyttsx3 made" in report
    assert [path.name for path in (tmp_path / "models").iterdir()] == ["piper-john"]
