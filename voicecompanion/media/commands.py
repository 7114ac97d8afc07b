"""Commands that return once they have taken effect, which a player's own reply does not promise."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from voicecompanion.media.history import FilmHistory
from voicecompanion.media.player import Playback, Player, PlayerError

T = TypeVar("T")

EFFECT_SECONDS = 5.0
OPENING_SECONDS = 15.0
LOOK_SECONDS = 0.04
NEAR_SECONDS = 1.0
"""How near to its target a seek must land. Some players count in whole seconds."""
KEY_FRAME_SECONDS = 15.0
LAST_SECONDS = 1.0
"""How far a seek stops short of the end, where a player would close the film."""


async def play(player: Player, history: FilmHistory) -> None:
    """Play the film: from where it was if it was stopped, and from the start if it ended."""
    now = await player.read()
    # A stream keeps its own place, and what has just ended may have been an advert.
    if now.state == "ended" or not (now.loaded or history.last.streamed):
        over = "ended" in (now.state, history.last.state)
        if not now.loaded:
            await _reopen(player, history)
        try:
            await seek(player, history, 0.0 if over else history.last.position)
        except PlayerError as error:
            if error.kind != "refused":  # one that can't seek can still play
                raise
    await player.play()
    await until(player.read, lambda now: now.loaded and now.state != "paused")


async def pause(player: Player, history: FilmHistory) -> None:
    if (await player.read()).state in ("playing", "buffering", "unknown"):
        await player.pause()
        await until(player.read, lambda now: now.state != "playing")


async def seek(player: Player, history: FilmHistory, seconds: float) -> None:
    """Go to a place in the film. One that the player has closed is opened again, and paused."""
    before = await player.read()
    if not before.loaded:
        await _reopen(player, history)
        before = await player.read()
    if before.length:
        seconds = min(seconds, before.length - LAST_SECONDS)
    seconds = max(0.0, seconds)
    if abs(before.position - seconds) < LOOK_SECONDS:
        return
    began = time.monotonic()

    def arrived(now: Playback) -> bool:
        played = time.monotonic() - began if before.state == "playing" else 0.0
        # Some players land on a key frame, so a jump to somewhere near will do.
        jumped = not -NEAR_SECONDS <= now.position - before.position <= NEAR_SECONDS + played
        near = KEY_FRAME_SECONDS if jumped else NEAR_SECONDS
        return not now.loaded or -near <= now.position - seconds <= near + played

    await player.seek(seconds)
    await until(player.read, arrived)


async def _reopen(player: Player, history: FilmHistory) -> None:
    await player.reopen(history.source)
    await until(player.read, lambda now: now.loaded and now.state != "buffering", OPENING_SECONDS)
    await pause(player, history)


async def until(
    read: Callable[[], Awaitable[T]], done: Callable[[T], bool], seconds: float = EFFECT_SECONDS
) -> T:
    """The first answer that shows a command's effect. One that never shows was refused."""
    deadline = time.monotonic() + seconds
    while not done(now := await read()):
        if time.monotonic() > deadline:
            raise PlayerError("refused")
        await asyncio.sleep(LOOK_SECONDS)
    return now
