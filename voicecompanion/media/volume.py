"""Lowering the film, with a note on disk from which the volume can always be put back."""

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voicecompanion.media.address import Address
from voicecompanion.media.commands import until
from voicecompanion.media.player import Player, number

log = logging.getLogger(__name__)

DECIBELS = 15.0
SAME = 0.006
"""The most that volumes differ by rounding alone. A remote's smallest step is 0.01."""
EFFECT_SECONDS = 3.0


class Lowering(NamedTuple):
    usual: float
    low: float


class FilmVolume:
    def __init__(self, address: Address, keep: Path) -> None:
        self._address = str(address)
        self._keep = keep
        self._lowering = self._read_note()

    @property
    def is_low(self) -> bool:
        return self._lowering is not None

    async def lower(self, player: Player) -> None:
        if self._lowering:
            return
        usual = await player.volume()
        # Kodi and most televisions have a hundred steps, and take the lowest as mute.
        low = max(0.01, round(player.quieter(usual, DECIBELS), 2))
        if usual - low < SAME:
            return
        self._note(Lowering(usual, low))
        await player.set_volume(low)
        reached = await _change_from(usual, player)
        # An amplifier has steps of its own. Anything further off is somebody's hand.
        if SAME < abs(reached - low) < (usual - low) / 4:
            self._note(Lowering(usual, reached))

    async def restore(self, player: Player) -> None:
        if not self._lowering:
            return
        usual, low = self._lowering
        now = await player.volume()
        if abs(now - low) < SAME:
            await player.set_volume(usual)
            # Or the next lowering might take the low volume for the usual one.
            await _change_from(now, player)
        elif abs(now - usual) < SAME:
            await player.set_volume(usual)  # the lowering may still be on its way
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
            if kept["player"] == self._address and number(kept["usual"]):
                return Lowering(number(kept["usual"]), number(kept["low"]))
        return None


async def _change_from(volume: float, player: Player) -> float:
    return await until(player.volume, lambda now: abs(now - volume) >= SAME, EFFECT_SECONDS)
