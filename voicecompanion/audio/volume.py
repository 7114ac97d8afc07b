"""How loud the referee is."""

from dataclasses import dataclass

LEVELS = range(1, 11)
USUAL = 8
UNCHANGED = 9
STEP_DB = 3.0


@dataclass(slots=True)
class Volume:
    """Never silent, since a referee that can't be heard seems broken."""

    level: int = USUAL

    def turn(self, steps: int) -> None:
        self.level = max(LEVELS[0], min(LEVELS[-1], self.level + steps))

    @property
    def gain(self) -> float:
        """At the top level, a voice's peaks just reach full scale."""
        return float(10 ** ((self.level - UNCHANGED) * STEP_DB / 20))
