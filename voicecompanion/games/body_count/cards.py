"""Creative Kill cards, written "7" or "7 bumping"."""

import re

from voicecompanion.engine.options import Column, Sheet
from voicecompanion.grammar import fold, number_words

HIGHEST = 99
DECK = tuple(f"{n} bumping" if copy == 0 else str(n) for n in range(1, 11) for copy in range(6))


def value(card: str) -> int:
    return int(card.split()[0])


def bumps(card: str) -> bool:
    return card.endswith("bumping")


def worth(card: str) -> tuple[int, bool]:
    """The key that sorts cards by value, with a Bumping card above a plain one."""
    return value(card), bumps(card)


def written(number: int, bumping: bool) -> str:
    return f"{number} bumping" if bumping else str(number)


def read_card(entry: object) -> str:
    """The card meant by "7", 7, "Seven", "Bumping 7", "7 (bumping)" or a spreadsheet's "7 yes"."""
    # Folding would lose a tick, or another sign that may mean as much.
    signed = re.sub(
        r"[^\w\s().,;:/-]", " sign", re.sub("[\u2713\u2714\u2705]\ufe0f?", " yes", str(entry))
    )
    text, marks = re.subn(r"\bbump(ing)?\b| (?:yes|y|x|true)$", "", fold(signed))
    text = re.sub(r" (?:no|n|false|plain)$", "", text).strip().removesuffix(".0")
    for number in range(1, HIGHEST + 1):
        if text.lstrip("0") == str(number) or text == number_words(number):
            return written(number, marks > 0)
    raise ValueError(
        f"{str(entry)[:40]!r} is no card: write 1 to {HIGHEST}, such as 7 or 7 bumping"
    )


def _is_title(cells: list[str]) -> bool:
    words = fold(" ".join(cells)).split()
    return len(words) > 1 and not any(word in _CARD_WORDS for word in words)


_CARD_WORDS = {
    word for number in range(HIGHEST + 1) for word in f"{number} {number_words(number)}".split()
}
_VALUE = Column("Value", (r"(?:card )?values?", "cards?"))
_BUMPING = Column(
    "Bumping",
    (r"(?:is )?(?:a )?bump(?:ing|s)?(?: cards?)?", "kind|type"),
    needed=False,
    hint=r".*bump.*|yes|y|x|true|no|n|false|plain|[\u2713\u2714\u2705]",
)
SHEET = Sheet((_VALUE, _BUMPING), _is_title, numbers=True)


def in_spending_order(hand: list[str], number: int) -> list[str]:
    """The cards of one value, plain ones first, since a Bumping card is worth keeping."""
    return sorted((card for card in hand if value(card) == number), key=bumps)


def fewest_for(hand: list[str], distance: int) -> list[str] | None:
    """The fewest cards that add up to `distance`, each counted up or down (BC-7).

    The ring is over twice as long as any card, so some order of them always stays on it.
    """
    reach = abs(distance) + 12 * max(map(value, hand), default=0)
    best: dict[int, tuple[int, int, tuple[str, ...]]] = {0: (0, 0, ())}  # cards, bumping, which
    for number in sorted(set(map(value, hand)), reverse=True):
        pile = in_spending_order(hand, number)[: 2 * reach // number]
        for total, (count, bumping, spent) in list(best.items()):
            for used, card in enumerate(pile, 1):
                bumping += bumps(card)
                for end in (total + used * number, total - used * number):
                    known = best.get(end)
                    if abs(end) <= reach and (not known or (count + used, bumping) < known[:2]):
                        best[end] = (count + used, bumping, (*spent, *pile[:used]))
    return list(best[distance][2]) if distance in best else None


def nearest_within_reach(hand: list[str], start: int, wanted: int, ring_end: int) -> int:
    """The space within the cards' reach that is nearest to `wanted`, and then to `start`."""
    spaces = {start}
    for number in map(value, hand):
        moved = (space + step for space in spaces for step in (number, -number))
        spaces |= {space for space in moved if -HIGHEST <= space <= ring_end + HIGHEST}
    on_the_ring = (space for space in spaces if 0 <= space <= ring_end)
    return min(on_the_ring, key=lambda space: (abs(space - wanted), abs(space - start)))
