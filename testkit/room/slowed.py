"""The program, as if on a slower processor: python -m testkit.room.slowed TIMES ARGS...

Listening is never held more than `MOST_BEHIND` seconds behind the room. Whether it would keep up
depends on the machine, and is for the benchmarks to say.
"""

import sys
import time

from voicecompanion.cli import main
from voicecompanion.hearing.listener import Listener
from voicecompanion.referee import Referee

MOST_BEHIND = 2.5


def slowed(hear, times):
    def wrapped(hearer, what):
        began = time.thread_time()
        results = hear(hearer, what)
        took = time.thread_time() - began
        room_left = MOST_BEHIND - took - getattr(what, "backlog", 0)
        time.sleep(max(0, min((times - 1) * took, room_left)))
        return results

    return wrapped


if __name__ == "__main__":
    slower = float(sys.argv.pop(1))
    for hearer in (Listener, Referee):
        hearer.hear = slowed(hearer.hear, slower)
    main()
