"""Following a player from a thread of its own, so that no player can hold up its caller."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from voicecompanion.media import commands
from voicecompanion.media.address import Address
from voicecompanion.media.history import FilmHistory
from voicecompanion.media.player import ANSWER_SECONDS, Player, PlayerError, connect
from voicecompanion.media.remedies import trouble_from
from voicecompanion.media.status import Status, Trouble
from voicecompanion.media.volume import FilmVolume
from voicecompanion.media.volume_guard import volume_guard

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
RETRY_SECONDS = 1.0

Command = Callable[[Player, FilmHistory], Awaitable[None]]


class Follower:
    """A player kept in view and under command, from a thread of its own.

    `report` is called on that thread, and must only hand its news on.
    Commands return at once. From then on, no status is reported that was read before the command
    took effect or was refused. While the player is away, commands are dropped.
    """

    def __init__(
        self,
        address: Address,
        secret: str | None,
        report: Callable[[Status | Trouble], None],
        keep: Path,
    ) -> None:
        self._address, self._secret, self._report, self._keep = address, secret, report, keep
        self._history = FilmHistory()
        self._thread = threading.Thread(target=self._run, name="follower", daemon=True)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._command_asked = asyncio.Event()
        self._volume_asked = asyncio.Event()
        self._leaving = asyncio.Event()
        self._told_of_volume: set[str] = set()
        self._lock = threading.RLock()
        # The lock guards the rest, and is never held while waiting for the player.
        self._commands: deque[Command] = deque()
        self._low = False
        self._away: Trouble | None = None
        self._closed = False

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        """Stop following once the volume is restored, waiting only briefly for a frozen player."""
        with self._lock:
            self._low = False
            self._closed = True
            self._wake(self._volume_asked)
            self._wake(self._leaving)
        self._thread.join(2 * ANSWER_SECONDS)

    def play(self) -> None:
        self._ask(commands.play)

    def pause(self) -> None:
        self._ask(commands.pause)

    def seek(self, seconds: float) -> None:
        self._ask(partial(commands.seek, seconds=seconds))

    def lower(self, on: bool) -> None:
        with self._lock:
            self._low = on and not self._away and not self._closed
            self._wake(self._volume_asked)

    def _ask(self, command: Command) -> None:
        with self._lock:
            if not self._away:
                self._commands.append(command)
                self._wake(self._command_asked)

    def _wake(self, event: asyncio.Event) -> None:
        if self._loop:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(event.set)

    def _run(self) -> None:
        loop = self._loop
        assert loop
        with (
            volume_guard(self._address, self._secret, self._keep),
            asyncio.Runner(loop_factory=lambda: loop) as runner,
        ):
            runner.run(self._follow_until_closed(FilmVolume(self._address, self._keep)))

    async def _follow_until_closed(self, volume: FilmVolume) -> None:
        following = asyncio.create_task(self._follow(volume))
        await self._leaving.wait()
        if volume.is_low and not self._away:
            await asyncio.wait([following], timeout=ANSWER_SECONDS)
        following.cancel()
        await asyncio.wait([following])

    async def _follow(self, volume: FilmVolume) -> None:
        while True:
            try:
                async with (
                    connect(self._address, self._secret) as player,
                    asyncio.TaskGroup() as tasks,
                ):
                    await self._poll(player)
                    watching = tasks.create_task(self._watch(player))
                    # The volume has its own task, so that it never waits behind a seek.
                    await self._tend(volume, player)
                    watching.cancel()
                return
            except Exception as error:
                cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
            self._lose(trouble_from(cause, self._address))
            await volume.restore_streams()
            if self._closed or (isinstance(cause, PlayerError) and cause.final):
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _watch(self, player: Player) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._command_asked.wait()
            self._command_asked.clear()
            while self._commands:
                if refusal := await self._refusal(self._commands[0](player, self._history)):
                    self._tell(refusal)
                self._commands.popleft()
            await self._poll(player)

    async def _poll(self, player: Player) -> None:
        playback = await player.read()
        with self._lock:
            if self._away:
                log.info("Following %s again", self._address)
            self._away = None
            if not self._commands:
                for status in self._history.add(playback, time.monotonic()):
                    self._tell(status)

    async def _tend(self, volume: FilmVolume, player: Player) -> None:
        """Lower and restore the volume as asked until closing, and leave it as it was found."""
        while True:
            self._volume_asked.clear()
            closed = self._closed
            change = volume.lower if self._low else volume.restore
            refusal = await self._refusal(change(player))
            if refusal and refusal.remedy not in self._told_of_volume:
                self._told_of_volume.add(refusal.remedy)
                self._tell(Trouble("volume", refusal.remedy))
            if closed:
                return
            with suppress(TimeoutError):
                # Streams come and go.
                async with asyncio.timeout(POLL_SECONDS if self._low or volume.is_low else None):
                    await self._volume_asked.wait()

    async def _refusal(self, command: Awaitable[None]) -> Trouble | None:
        try:
            await command
        except PlayerError as error:
            if error.kind != "refused":
                raise
            return trouble_from(error, self._address)
        return None

    def _lose(self, trouble: Trouble) -> None:
        with self._lock:
            if trouble.kind == "refused":  # even to be read
                trouble = Trouble("absent", trouble.remedy)
            if trouble.kind == "absent" and not self._commands:
                for status in self._history.interrupt():
                    self._tell(status)
            before, self._away = self._away, trouble
            self._commands.clear()
            self._low = False
            if before is None or before.kind != trouble.kind:
                log.info("Lost %s: %s. %s", self._address, trouble.kind, trouble.remedy)
                self._tell(trouble)

    def _tell(self, news: Status | Trouble) -> None:
        with self._lock:
            if self._closed or (isinstance(news, Status) and self._commands):
                return
            try:
                self._report(news)
            except Exception:
                log.exception("The player's news was not taken")
