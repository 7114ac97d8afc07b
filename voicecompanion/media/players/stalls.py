"""Firefox's true place in a film.

It counts its position by the clock, on through a stall and up to the film's length, and only a
seek puts that right. The stall shows at the sound server, where its stream stands still.
"""

JUMP_SECONDS = 2.0
"""It tells whole seconds, so a position that is further than this from the count is a new one."""


class Stalls:
    def __init__(self) -> None:
        self._count = self._lost = self._seen_at = 0.0
        self._playing = False

    def place(self, told: float, length: float, playing: bool, stalled: bool, now: float) -> float:
        passed = now - self._seen_at if self._playing else 0.0
        self._count += passed
        self._lost += passed if stalled else 0.0
        if abs(min(self._count, length or self._count) - told) > JUMP_SECONDS:
            self._count, self._lost = told, 0.0
        elif told != length:
            self._count = min(max(self._count, told), told + 1)
        self._playing, self._seen_at = playing, now
        place = max(0.0, self._count - self._lost)
        return min(place, length or place)
