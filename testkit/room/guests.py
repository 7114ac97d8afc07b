"""The installed program in the virtual room, and people who talk to it."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

from testkit import speakers
from testkit.material import at_level
from testkit.room.virtual_room import wait_until
from testkit.usage import PROGRAM
from voicecompanion.downloads import Store
from voicecompanion.runtime.models import CATALOGUE

VOICE = CATALOGUE["piper-ljspeech"]
SPEECH_LEVEL = 0.08
ANSWER_SECONDS = 6
"""How long somebody waits to be acknowledged before trying again."""


def voices(text):
    """The same words from one synthetic guest after another."""
    return (speakers.say(text, voice) for voice in cycle(("rms", "slt", "awb")))


class Party:
    """`voicecompanion play --json`, followed as it runs. Leaving the block ends it."""

    reaction = 0.8
    """Seconds of silence that tell a guest that the referee has finished."""

    def __init__(
        self,
        room,
        *flags,
        settings="",
        before=(),
        stdin=subprocess.DEVNULL,
        engine="auto",
        slower=1,
    ):
        """`before` is typed into an earlier run, whose game this one takes up.

        With None for `settings`, it is given no settings file and no state folder.
        """
        # A download would outlast the guests' patience.
        Store(Path(room.env["VOICECOMPANION_MODELS"])).ensure(VOICE)
        self.room, self.replies, self.complaints = room, [], []
        self._judged = 0
        self.state_dir, config = room.home / "game", room.home / "party.toml"
        slowed = [sys.executable, "-m", "testkit.room.slowed", str(slower)]
        program = slowed if slower > 1 else [PROGRAM]
        command = [*program, "play", "--json", "--seed", "1"]
        if settings is not None:
            config.write_text(f'engine = "{engine}"\n{settings}')
            command += ["--config", config, "--state-dir", self.state_dir]
        if before:
            typed = "".join(f"{line}\n" for line in before).encode()
            subprocess.run(
                [*command, "--text"], input=typed, env=room.env, capture_output=True, check=True
            )
        pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(
            [*command, *flags], env=room.env, text=True, start_new_session=True, **pipes
        )
        self._readers = [
            threading.Thread(target=self._read, args=(self.process.stdout, self._note_reply)),
            threading.Thread(target=self._read, args=(self.process.stderr, self.complaints.append)),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.process.terminate()
        try:
            self.ended()
        finally:
            self.process.kill()
            if failure:
                print(*self.complaints, sep="")
                for reply in self.replies:
                    print(reply["t"], repr(reply["heard"]), *reply["said"])

    @staticmethod
    def _read(stream, take):
        with stream:
            for line in stream:
                take(line)

    def _note_reply(self, line):
        self.replies.append(json.loads(line) | {"arrived": time.monotonic()})

    def ended(self):
        """Its exit status, once all that it printed has been read."""
        status = self.process.wait(60)
        for reader in self._readers:
            reader.join()
        return status

    def wait_until(self, condition, what, seconds=120):
        def met():
            assert self.process.poll() is None, f"it ended while we waited for {what}"
            return condition()

        return wait_until(met, what, seconds)

    def open(self, speaker="spk.monitor"):
        """Wait for its first words."""
        self.loudspeaker = self.room.record(speaker)
        self.wait_until(lambda: self.replies and self.loudspeaker.loud_at, "its first words")
        return self

    @property
    def state(self):
        return self.replies[-1]["state"]

    @property
    def heard(self):
        return [reply for reply in self.replies if reply["heard"]]

    def has_said(self, words):
        return next((r for r in self.replies if words in " ".join(r["said"])), None)

    def did(self, intent):
        return next((r for r in self.replies if r["intent"] == intent and r["ok"]), None)

    def speak(self, sound):
        self.room.play(at_level(sound, SPEECH_LEVEL))

    def listen(self):
        self.loudspeaker.wait_for_silence(quiet=self.reaction)

    def ask(self, what, sounds, done, *, polite=True):
        """Say it, and once more if nothing came of it. Any other action is a failure."""
        for repeat, sound in zip((False, True), sounds, strict=False):
            if polite:
                self.listen()
            if not (repeat and done()):  # the answer may only have been late
                self.expect_no_action()
                self.room.repeats += [what] * repeat
                self._await_answer(sound)
            if done():
                actions = self._new_actions()
                assert len(actions) == 1, f"for {what!r} it acted on {actions}"
                return
        self.expect_no_action()
        raise AssertionError(f"{what!r} was not understood, even when repeated")

    def expect_no_action(self):
        assert not (actions := self._new_actions()), f"it wrongly acted on {actions}"

    def _new_actions(self):
        new = self.heard[self._judged :]
        self._judged += len(new)
        return [reply["heard"] for reply in new if reply["ok"]]

    def _await_answer(self, sound):
        count = len(self.heard)
        self.speak(sound)
        with suppress(TimeoutError):
            self.wait_until(lambda: len(self.heard) > count, "an answer", ANSWER_SECONDS)

    def say(self, text, intent=None, *, polite=True, **expected):
        """The referee must take it for `intent`, and leave in the state what is `expected`."""

        def done():
            return (not intent or self.did(intent)) and expected.items() <= self.state.items()

        self.ask(text, voices(text), done, polite=polite)


class Terminal:
    """A pseudo-terminal for the program's input."""

    def __enter__(self):
        self._keys, self.line = os.openpty()
        return self

    def __exit__(self, *_):
        os.close(self._keys)
        os.close(self.line)

    def type(self, text):
        os.write(self._keys, text.encode())
