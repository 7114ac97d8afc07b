"""Typed lines in place of the microphone."""

import codecs
import os
import re
import threading
import time
from collections.abc import Iterator
from functools import partial

from voicecompanion.engine.events import event
from voicecompanion.referee import Referee, Reply
from voicecompanion.referee.interpret.typed import LONGEST_LINE
from voicecompanion.runtime.game_loop import GameLoop

LONGEST_WAIT = 86_400
_WAIT = re.compile(r"/wait\s+(\d{1,9}(?:\.\d*)?|\.\d+)\s*s?", re.IGNORECASE | re.ASCII)


def start_typing(loop: GameLoop) -> None:
    """Hand typed lines to the loop from a thread, and stop the loop when the input ends."""

    def type_all() -> None:
        try:
            for line in _lines():
                if not (loop.scripted_clock or os.isatty(0)):  # a script that follows a player
                    time.sleep(_seconds(line) or 0)
                if line or not os.isatty(0):
                    loop.inbox.submit(partial(_enter, loop, line)).result()
        finally:
            loop.stop()

    threading.Thread(target=type_all, name="keyboard", daemon=True).start()


def _enter(loop: GameLoop, line: str, referee: Referee) -> Reply:
    if not line.casefold().startswith("/wait"):
        return referee.read(line)
    if loop.scripted_clock is None and os.isatty(0):
        return referee.waited(line, event("wait.live"))
    if (seconds := _seconds(line)) is None:
        return referee.waited(line, event("wait.range", most=LONGEST_WAIT))
    clock = loop.scripted_clock
    return referee.waited(line, list(loop.pass_time(clock.now + seconds)) if clock else [])


def _seconds(line: str) -> float | None:
    wait = _WAIT.fullmatch(line)
    return float(wait[1]) if wait and float(wait[1]) <= LONGEST_WAIT else None


def _lines() -> Iterator[str]:
    """The input's lines, unbuffered: a thread left in `sys.stdin` would hold its lock at exit."""
    decoder, held = codecs.getincrementaldecoder("utf-8-sig")("replace"), ""
    try:
        raw = open(0, "rb", buffering=0, closefd=False)  # noqa: SIM115 (on Windows it gives UTF-8)
        while data := raw.read(1 << 16):
            *lines, held = (held + decoder.decode(data)).split("\n")
            yield from (line[: LONGEST_LINE + 1].strip() for line in lines)
            held = held[: LONGEST_LINE + 1]
    except OSError:  # the terminal has gone
        return
    if held.strip():
        yield held.strip()
