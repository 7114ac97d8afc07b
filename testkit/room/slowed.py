"""The program, as if on a slower processor: python -m testkit.room.slowed TIMES ARGS..."""

import sys
import time

from voicecompanion.cli import main
from voicecompanion.hearing.listener import Listener
from voicecompanion.referee import Referee


def slowed(hear, times):
    def wrapped(hearer, what):
        began = time.thread_time()
        results = hear(hearer, what)
        time.sleep((times - 1) * (time.thread_time() - began))
        return results

    return wrapped


if __name__ == "__main__":
    slower = float(sys.argv.pop(1))
    for hearer in (Listener, Referee):
        hearer.hear = slowed(hearer.hear, slower)
    main()
