"""The installed program follows each real player, from the film's start to a duel in the quiz."""

import json
import os
import queue
import subprocess
import threading
from contextlib import closing

import pytest

from testkit.players import PATIENCE_SECONDS, PLAYERS, make_film, wait_until
from testkit.usage import PROGRAM

# The break is due at 6 s, in the middle of the second line.
SUBTITLES = """1
00:00:00,500 --> 00:00:02,000
Your grandmother drove a faster submarine!

2
00:00:02,000 --> 00:00:07,000
<i>The harbour belongs to whoever holds the lighthouse.</i>

3
00:01:00,000 --> 00:01:02,000
Nobody will ever see this marvellous giraffe!
"""


class Host:
    def __init__(self, folder, player):
        (config := folder / "settings.toml").write_text("[body_count]\nintermission_minutes = 0.1")
        flags = ["--text", "--json", "--players", "Ann,Bob", "--follow", player.follow]
        command = [PROGRAM, "play", "body-count", *flags, "--config", config, "--state-dir", folder]
        secret = {"VOICECOMPANION_FOLLOW_PASSWORD": player.secret or ""}
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        env = os.environ | player.environment | secret
        self.process = subprocess.Popen(command, env=env, text=True, bufsize=1, **pipes)
        self._replies, self.said = queue.SimpleQueue(), ""
        threading.Thread(target=self._read, daemon=True).start()

    def close(self):
        self.process.stdin.close()
        try:
            assert self.process.wait(PATIENCE_SECONDS) == 0
        finally:
            self.process.kill()

    def _read(self):
        for line in self.process.stdout:
            self._replies.put(json.loads(line))

    def until(self, wanted):
        while True:
            reply = self._replies.get(timeout=2 * PATIENCE_SECONDS)
            self.said += " ".join(reply["said"])
            if wanted(reply):
                return reply

    def reaches(self, phase):
        return self.until(lambda reply: reply["state"]["phase"] == phase)["state"]

    def say(self, *lines):
        for line in lines:
            print(line, file=self.process.stdin)
            reply = self.until(lambda reply, line=line: reply["heard"] == line)
            assert reply["ok"], reply
        return reply


@pytest.mark.parametrize("name", PLAYERS)
def test_a_film_from_start_to_quiz(name, real, tmp_path):
    film = make_film(tmp_path / "Slow.Boat.1999.720p.mkv", 120)
    film.with_suffix(".en.srt").write_text(SUBTITLES)
    with real(name)(film) as player, closing(Host(tmp_path, player)) as host:
        host.say("nobody has seen it", "10", "20")
        host.until(lambda reply: "Slow Boat, which runs for two minutes." in reply["said"])
        host.say("start the movie")
        host.reaches("intermission")
        wait_until(lambda: player.state() == "paused")
        at_the_break = player.position()
        assert 6.9 < at_the_break < 20

        host.say("I'm done", "I'm done", "restart the movie")
        # Paused again at once, the film would seem to the referee never to have started.
        wait_until(lambda: player.state() == "playing" and player.position() > at_the_break + 2)
        player.pause()
        player.seek(90)
        host.say("/wait 2", "one kill")
        player.seek(117)
        player.play()
        state = host.reaches("answering")
        assert state["question"].startswith(("Finish the line", "Which line"))

        assert "The line was" in " ".join(host.say("I pass")["said"])
        state = host.say("Ann challenges" if state["turn"] == "red" else "Bob challenges")["state"]
        assert "giraffe" not in host.said
        state = host.say("I stand by it", "go to the first kill")["state"]
        assert state["kill_times"][0] == pytest.approx(90, abs=3)
        wait_until(lambda: player.state() == "playing" and 76 < player.position() < 90)
        host.say("stop there")
        wait_until(lambda: player.state() == "paused")
        stopped = player.position()
        host.say("/wait 2", "back ten seconds")
        wait_until(lambda: abs(player.position() - (stopped - 10)) < 2)
    assert "own clock" not in host.said
    if player.secret:
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        assert not [path for path in files if player.secret.encode() in path.read_bytes()]
