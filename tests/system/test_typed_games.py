"""The installed program from start to restart, by means that Windows and macOS have too."""

import http.client
import json
import re
import subprocess
import time

import pytest

from testkit.usage import PROGRAM

PLAYERS = "Ann,Bob,Zoë,Łukasz"


@pytest.fixture
def command(tmp_path):
    (config := tmp_path / "settings.toml").touch()
    return [PROGRAM, "play", "--text", "--config", config, "--state-dir", tmp_path / "état"]


def play(command, *flags, typed=()):
    lines = "".join(f"{line}\r\n" for line in typed).encode()
    done = subprocess.run([*command, *flags], input=lines, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def test_body_party_is_saved_and_resumed(command):
    moves = ["red starts", "we'll take it", "we have one"]
    assert "Łukasz" in play(command, "body-party", "--players", PLAYERS, typed=moves)
    resumed = play(command)
    assert "Back to our game of Body Party" in resumed
    assert "red 1  blue 0" in resumed


def test_body_count_takes_own_words_and_is_resumed_and_put_away(command, tmp_path):
    moves = ["nobody", "3", "9", "start the movie", "/wait 60", "that's another three down"]
    play(command, "body-count", "--players", "Zoë,Bob", typed=moves)
    assert '"count": 4' in play(command, "--json", typed=["one kill"])
    play(command, "body-party", "--fresh", "--players", "4")
    assert len(list(tmp_path.glob("état/games/*body-count.jsonl"))) == 1


def test_the_board_is_served_and_the_lock_ends_with_a_killed_referee(command):
    flags = ["body-party", "--players", PLAYERS, "--board", "0", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, *flags], **pipes) as first:
        try:
            port = re.search(rb"http://127\.0\.0\.1:(\d+)/", first.stderr.readline())[1]
            first.stdout.readline()
            # In own words, whose libraries then load while a thread waits on the input.
            first.stdin.write(b"I reckon red should go first\n")
            first.stdin.flush()
            assert json.loads(first.stdout.readline())["said"]
            board = http.client.HTTPConnection("127.0.0.1", int(port), timeout=30)
            for path, expected in (("/", "<html"), ("/view", "body-party")):
                board.request("GET", path)
                assert expected in board.getresponse().read().decode()
            board.close()
            second = subprocess.run(command, input=b"", capture_output=True, timeout=120)
            assert b"already running" in second.stderr
        finally:
            first.kill()
    time.sleep(1)  # on Windows the program is a launcher, whose Python ends just after it
    assert "Back to our game of Body Party" in play(command)
