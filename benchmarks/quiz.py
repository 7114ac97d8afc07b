"""How long the quiz takes, and who wins it: python -m benchmarks.quiz [GAMES] [MINUTES]"""

import sys
from statistics import mean, median

from testkit.quiz_table import QuizTable

PLAYERS = range(2, 9)
FULL_GAMES = 5


def row(players, minutes, games, phones=False):
    results = [QuizTable(players, minutes, seed, phones=phones).play() for seed in range(games)]
    times = [result.seconds / 60 for result in results]
    cells = [
        players,
        f"{median(times):.1f} ({min(times):.1f} to {max(times):.1f})",
        f"{median(r.commands for r in results):.0f} ({max(r.commands for r in results)})",
        f"{median(r.words for r in results):.0f}",
    ]
    if minutes:
        cells += [
            f"{sum(r.judged + r.for_all for r in results) / sum(r.questions for r in results):.0%}",
            f"{mean(r.closest_won for r in results):.0%}",
            f"{mean(r.furthest_won for r in results):.0%}",
            f"{mean(r.furthest_placed for r in results):.0%}",
        ]
    return f"| {' | '.join(map(str, cells))} |"


def main(games=100, minutes=15):
    heading = "| players | minutes (range) | commands (most) | referee's words |"
    for phones, table in ((False, "no phones"), (True, "a phone each")):
        print(f"A {minutes} minute quiz with {table}, {games} games a row")
        print(f"{heading} judged | closest wins | furthest wins | furthest places |")
        for players in PLAYERS:
            print(row(players, minutes, games, phones), flush=True)
        print()
    print(f"The rulebook's quiz, {FULL_GAMES} games a row\n{heading}")
    for players in PLAYERS:
        print(row(players, None, FULL_GAMES), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
