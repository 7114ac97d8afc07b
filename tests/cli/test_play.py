"""`voicecompanion play --text`, run as a script would run it."""

import json
import os
import resource
import signal
import subprocess

import pytest

from testkit.power_cuts import kill_again_and_again
from testkit.usage import PROGRAM

FILM = ["nobody has seen it", "10", "20", "start the movie"]


def command(folder, *flags):
    return [PROGRAM, "play", *flags, "--text", "--state-dir", folder / "state"]


def run(folder, lines, *flags, **options):
    typed = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    env = os.environ | {"XDG_CONFIG_HOME": str(folder)} | options.pop("env", {})
    return subprocess.run(
        command(folder, *flags), input=typed, capture_output=True, env=env, timeout=120, **options
    )


def replies(folder, lines, *flags, **options):
    result = run(folder, lines, *flags, "--json", **options)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def started(folder, *flags):
    pipe = subprocess.PIPE
    env = os.environ | {"XDG_CONFIG_HOME": str(folder)}
    return subprocess.Popen(command(folder, *flags, "--json"), stdin=pipe, stdout=pipe, env=env)


def test_json_has_one_object_for_the_start_each_line_and_a_whole_wait(tmp_path):
    lines = [*FILM, "three kills", "/wait 3600", "up seven", "gibberish", "/wait soon"]
    start, *_, kills, wait, illegal, unknown, bad_wait = told = replies(
        tmp_path, lines, "body-count", "--players", "Ann, Bob"
    )
    assert len(told) == len(lines) + 1
    assert set(start) == {"t", "heard", "intent", "slots", "ok", "said", "state"}
    assert (kills["heard"], kills["intent"], kills["slots"]) == (
        "three kills",
        "kill",
        {"count": 3},
    )
    assert (wait["t"], len(wait["said"])) == (3600, 2)
    assert [r["ok"] for r in (wait, illegal, unknown, bad_wait)] == [True, False, False, False]
    assert kills["state"] == bad_wait["state"]
    assert (
        kills["state"].items()
        >= {
            "game": "body-count",
            "turn": None,
            "count": 3,
            "ring": {"red": 10, "blue": 20},
            "centre": {"red": 0, "blue": 0},
            "hands": {"red": [], "blue": []},
            "squealer": None,
            "winner": None,
        }.items()
    )


def test_a_question_held_back_by_a_pause_is_read_when_the_game_resumes(tmp_path):
    lines = [*FILM, "the movie is over", "yes", "/wait 70", "resume the game"]
    resumed = replies(tmp_path, lines, "body-count", "--players", "2")[-1]
    assert resumed["said"][-1].endswith(resumed["state"]["question"])


def test_a_seed_repeats_the_game_and_fresh_starts_another(tmp_path):
    flags = ("body-party", "--players", "4", "--seed", "7")
    first = replies(tmp_path, ["red starts", "refuse it"], *flags)
    assert replies(tmp_path, [], *flags)[0]["state"] == first[-1]["state"]
    assert replies(tmp_path, ["red starts", "refuse it"], *flags, "--fresh") == first


def test_the_terminal_shows_heard_said_score_and_hints_as_plain_text(tmp_path):
    typed = b"\xef\xbb\xbfred starts\r\n\x1b[2J\xff[red]hi\r\ntake it"
    flags = ("body-party", "--players", "[bold]Ann,Bob\x1b[31m,Cat,Dan")
    shown = run(tmp_path, typed, *flags).stdout.decode()
    assert "Red is [bold]Ann and Bob." in shown
    assert "\x1b" not in shown
    for row in ("heard  red starts", "[red]hi", "score  red 0  blue 0", "say  we have one"):
        assert row in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["chess"], "no game called 'chess'"),
        (["body-party", "--players", "18"], "two to seventeen"),
        (["body-count", "--players", "Ann"], "two to eight"),
        (["--players", "40"], "two to seventeen"),
        (["body-count", "--players", "Ann,ann"], "Two people"),
        (["body-count", "--players", "Blue,Bob"], "another player's colour"),
        (["body-count", "--players", "Ann,Help"], "command"),
        (["--config", "missing.toml"], "missing.toml"),
        (["--audio", "x.wav"], "not both"),
        (["--speak-to", "no/such/folder.wav"], "folder.wav"),
    ],
)
def test_a_wrong_flag_gets_one_message_and_leaves_the_saved_game_alone(tmp_path, flags, cause):
    (saved := tmp_path / "state" / "game.jsonl").parent.mkdir()
    saved.write_text("untouched")
    result = run(tmp_path, [], *flags, "--fresh")
    (message,) = result.stderr.decode().splitlines()
    assert (result.returncode, result.stdout, saved.read_text()) == (2, b"", "untouched")
    assert cause in message


def test_typed_play_loads_no_sound_library(tmp_path):
    imports = run(tmp_path, [], env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.decode()
    assert "transitions" in imports
    assert not [
        name for name in ("sounddevice", "onnxruntime", "vosk", "pyttsx3") if f" {name}" in imports
    ]


def test_a_second_instance_is_refused_and_a_signal_ends_the_first_cleanly(tmp_path):
    with started(tmp_path) as first:
        first.stdout.readline()
        second = run(tmp_path, [])
        first.send_signal(signal.SIGTERM)
        assert first.wait(60) == 0
    assert second.returncode == 1
    assert b"already running" in second.stderr


def test_the_game_goes_on_when_the_disk_takes_no_more(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

    lines = ["red starts", *["take it", "got it"] * 8]
    told = replies(tmp_path, lines, "body-party", "--players", "4", preexec_fn=limit)
    assert told[-1]["state"]["held"] == {"red": 4, "blue": 4}
    (warned,) = [at for at, reply in enumerate(told) if "not being saved" in str(reply["said"])]
    (resumed,) = replies(tmp_path, [])
    assert resumed["state"] in [told[warned - 1]["state"], told[warned]["state"]]
    assert "may be lost" in str(resumed["said"])


def test_no_acknowledged_change_is_lost_in_200_kills_at_random_moments(tmp_path):
    tallies = [kill_again_and_again(tmp_path / str(n), n, 50) for n in range(4)]
    assert any(t["mid_burst"] for t in tallies), "no kill came while commands were being saved"


def test_a_hosts_questions_are_summed_up_and_their_choices_are_offered(tmp_path):
    (tmp_path / "quiz.csv").write_text("Question,A,B,Correct answer\nWho fell?,Hans,Karl,B")
    (config := tmp_path / "my.toml").write_text('[body_count]\nquestions = "quiz.csv"')
    lines = [*FILM, "the movie is over", "yes", "I pass"]
    result = run(tmp_path, lines, "body-count", "--players", "2", "--config", config, "--json")
    question = "Who fell? A: Hans. B: Karl."
    told = f'quiz.csv gave 1 question. The first is "{question}", with the answer "B: Karl".'
    assert told in result.stderr.decode()
    *_, asked, passed = (" ".join(json.loads(line)["said"]) for line in result.stdout.splitlines())
    assert question in asked
    assert "The answer: B: Karl." in passed
