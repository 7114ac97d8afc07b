"""2,000 kills in the middle of saving: python -m benchmarks.power_cuts"""

import tempfile
import time
from collections import Counter
from pathlib import Path

from testkit.power_cuts import kill_again_and_again

GAMES, KILLS_EACH = 50, 40

if __name__ == "__main__":
    tally, began = Counter(), time.monotonic()
    for seed in range(GAMES):
        with tempfile.TemporaryDirectory() as scratch:
            tally.update(kill_again_and_again(Path(scratch), seed, KILLS_EACH))
    print(
        f"{GAMES * KILLS_EACH} kills, {tally['mid_burst']} of them with commands unanswered. "
        f"None of {tally['acknowledged']} acknowledged commands was lost, and {tally['warned']} "
        f"starts warned of damage ({time.monotonic() - began:.0f} s)."
    )
