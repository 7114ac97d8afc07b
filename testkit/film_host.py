"""The installed program at Body Count, following a real player, and driven by typing."""

import json
import os
import queue
import subprocess
import threading

from testkit.players import PATIENCE_SECONDS
from testkit.usage import PROGRAM


class Host:
    def __init__(self, folder, player, break_minutes):
        (config := folder / "settings.toml").write_text(
            f"[body_count]\nintermission_minutes = {break_minutes}"
        )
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
