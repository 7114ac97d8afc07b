"""How far the eSpeak NG in Piper's wheel agrees with the system's, in the ear's phones.

Run it on Linux. Each argument is a file of more words, one a line, which may be gzipped.
"""

import gzip
import sys
from pathlib import Path
from random import Random

from voicecompanion.games import GAMES
from voicecompanion.grammar.words import split
from voicecompanion.hearing.recognisers.ear.espeak import program, wheel
from voicecompanion.hearing.recognisers.ear.phones import PHONES, to_phones
from voicecompanion.referee import House, Referee

MOVES = 600
SHOWN = 40


def vocabulary() -> set[str]:
    """The words that are listened for in the lobby, and in random play of each game."""
    words, rng = set[str](), Random(1)
    for game in (None, *GAMES):
        referee = Referee(House(players=("Ann", "Bob", "Kate", "Dan"), seed=1))
        referee.open(game)
        for _ in range(MOVES):
            words |= (grammar := referee.grammar()).vocabulary
            referee.read((grammar.expected if rng.random() < 0.8 else grammar).sample(rng))
    return words


def words_in(path: Path) -> set[str]:
    data = path.read_bytes()
    return set(split((gzip.decompress(data) if path.suffix == ".gz" else data).decode()))


def spelt(ipa: str) -> str:
    return "".join(PHONES[phone] for phone in to_phones(ipa))


def compare(title: str, found: set[str]) -> None:
    words = sorted({word.lower() for word in found})
    both = zip(words, program.in_ipa(words), wheel.in_ipa(words), strict=True)
    differing = [(word, a, b) for word, a, b in both if to_phones(a) != to_phones(b)]
    print(f"{title}: {len(words) - len(differing)} of {len(words)} words agree")
    for word, system, bundled in differing[:SHOWN]:
        print(f"  {word}: {spelt(system)} in the system's, {spelt(bundled)} in the wheel's")


if __name__ == "__main__":
    compare("The games", vocabulary())
    for name in sys.argv[1:]:
        compare(name, words_in(Path(name)))
