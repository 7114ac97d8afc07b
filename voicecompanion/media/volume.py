"""Lowering the film, with a note on disk from which the volume can always be put back.

The sound server's volume is used where the player has a stream there, and otherwise the player's
own, which refuses to be read unless it is known to be true.
"""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voicecompanion.media import streams
from voicecompanion.media.address import Address
from voicecompanion.media.commands import until
from voicecompanion.media.player import SAME_VOLUME, Player, PlayerError, cubic, number, text

log = logging.getLogger(__name__)

DECIBELS = 15.0
EFFECT_SECONDS = 3.0
DISOBEYS = "The film will not be turned down again: its volume did not go where it was sent."


class Lowering(NamedTuple):
    usual: float
    low: float
    owner: str = ""
    """The program whose streams were lowered; empty where it was the player's own volume."""
    memory: str = ""


async def planned(player: Player) -> Lowering:
    """How the film would be lowered now. Where it can't be, the refusal has the reason."""
    if stream := await streams.stream_of(await player.program()):
        usual = stream.volume
        return Lowering(usual, _step(cubic(usual, DECIBELS)), stream.owner, stream.memory)
    usual = await player.volume()
    return Lowering(usual, _step(player.quieter(usual, DECIBELS)))


def _step(volume: float) -> float:
    """Kodi and most televisions have a hundred steps, and take the lowest as mute."""
    return max(0.01, round(volume, 2))


class FilmVolume:
    def __init__(self, address: Address, keep: Path) -> None:
        self._address = str(address)
        self._keep = keep
        self._lowering = self._read_note()
        self._disobeys = False

    @property
    def is_low(self) -> bool:
        return self._lowering is not None

    async def lower(self, player: Player) -> None:
        if self._disobeys:
            return
        if was := self._lowering:
            if was.owner:  # Firefox begins each new stream at its usual volume
                await streams.turn(was.owner, was.memory, was.usual, was.low)
            return
        usual, low, owner, memory = plan = await planned(player)
        if usual - low < SAME_VOLUME:
            return
        self._note(plan)
        if not owner:
            await self._lower_its_own(player, plan)
        elif reached := await streams.turn(owner, memory, usual, low):
            self._disobeys = min(reached) > usual - SAME_VOLUME
        if self._disobeys:
            raise PlayerError("refused", DISOBEYS)

    async def _lower_its_own(self, player: Player, plan: Lowering) -> None:
        usual, low = plan.usual, plan.low
        reached = usual
        with suppress(PlayerError):
            await player.set_volume(low)
            reached = await _change_from(usual, player)
        if reached > usual - SAME_VOLUME:
            self._disobeys = True
            await player.set_volume(usual)  # the lowering may yet be on its way
            self._note(None)
        # An amplifier has steps of its own. Anything further off is somebody's hand.
        elif SAME_VOLUME < abs(reached - low) < (usual - low) / 4:
            self._note(Lowering(usual, reached))

    async def restore(self, player: Player) -> None:
        await self.restore_streams()
        if not self._lowering or self._lowering.owner:
            return
        usual, low = self._lowering.usual, self._lowering.low
        now = await player.volume()
        if abs(now - low) < SAME_VOLUME:
            await player.set_volume(usual)
            # Or the next lowering might take the low volume for the usual one.
            await _change_from(now, player)
        elif abs(now - usual) < SAME_VOLUME:
            await player.set_volume(usual)  # the lowering may still be on its way
        self._note(None)

    async def restore_streams(self) -> None:
        """While the program has no stream the note stays, as its next may begin as low."""
        was = self._lowering
        if was and was.owner and await streams.turn(was.owner, was.memory, was.low, was.usual):
            self._note(None)

    def _note(self, lowering: Lowering | None) -> None:
        self._lowering = lowering
        try:
            if lowering is None:
                self._keep.unlink(missing_ok=True)
                return
            self._keep.parent.mkdir(parents=True, exist_ok=True)
            draft = self._keep.with_name(f"{self._keep.name}.new")
            draft.write_bytes(json.dumps({"player": self._address, **lowering._asdict()}).encode())
            draft.replace(self._keep)
        except OSError as error:
            log.warning("Can't keep the film's volume in %s: %s", self._keep, error.strerror)

    def _read_note(self) -> Lowering | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(self._keep.read_bytes())
            usual, low = number(kept["usual"]), number(kept["low"])
            if kept["player"] == self._address and usual and low:
                return Lowering(usual, low, text(kept.get("owner")), text(kept.get("memory")))
        return None


async def _change_from(volume: float, player: Player) -> float:
    return await until(player.volume, lambda now: abs(now - volume) >= SAME_VOLUME, EFFECT_SECONDS)
