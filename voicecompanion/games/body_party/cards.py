"""Cards and their faces. A card is written "knee/hand", with its visible face first."""

import re
from functools import cache

import yaml

from voicecompanion.engine.options import Column, Sheet, packaged
from voicecompanion.grammar import fold

UNKNOWN = "?"
"""A card whose faces the referee was never told."""

_DECK = yaml.safe_load(packaged("voicecompanion.games.body_party", "deck.yaml"))
FRENCH: dict[str, str] = _DECK["parts"] | _DECK["objects"]
OBJECTS: tuple[str, ...] = tuple(_DECK["objects"])
CARDS: tuple[str, ...] = tuple(_DECK["cards"])
SPECIAL_CARDS: tuple[str, ...] = tuple(_DECK["special_cards"])
LONGEST_FACE = 30

ALSO_CALLED = {"neck": "nape", "tummy": "belly", "stomach": "belly", "feet": "foot"}
_BETWEEN = re.compile(r"[/,;\t&+]|\s(?:and|-)\s", re.IGNORECASE)


def faces(card: str | None) -> list[str]:
    return [] if card in (None, UNKNOWN) else str(card).split("/")


@cache
def _spellings() -> dict[str, str]:
    plurals = {f"{face}s": face for face in FRENCH}
    return {fold(french): face for face, french in FRENCH.items()} | plurals | ALSO_CALLED


def read_face(text: str) -> str:
    """The English name of a face, however it is spelt; a house deck may have others."""
    name = " ".join(text.casefold().split())
    if not fold(name) or len(name) > LONGEST_FACE or not name.isprintable():
        raise ValueError(f"{text[:40]!r} is no face: use up to {LONGEST_FACE} letters")
    return _spellings().get(fold(name), name)


def read_card(text: str) -> str:
    sides = _BETWEEN.split(text.strip())
    sides = sides if len(sides) > 1 else text.split()
    if len(sides) != 2:
        raise ValueError(f"{text[:40]!r} is no card: write two faces, such as knee / hand")
    return "/".join(map(read_face, sides))


def _is_title(cells: list[str]) -> bool:
    """Whether a row is a title: several words, no known face, and not laid out as a card."""
    words = fold(cells[0]).split()
    known = any(word in FRENCH or word in _spellings() for word in words)
    is_card = len(cells) > 1 or _BETWEEN.search(cells[0])
    return not is_card and (len(words) > 2 or (len(words) == 2 and not known))


@cache
def _known_stems() -> frozenset[str]:
    known = (*FRENCH, *_spellings(), *_DECK["other_parts"].split())
    return frozenset(face.removesuffix("s") for face in known)


def _may_be_a_header(cells: list[str]) -> bool:
    words = {word.removesuffix("s") for word in fold(" ".join(cells)).split()}
    has_a_face = not words.isdisjoint(_known_stems())
    return len(cells) == 2 and (not has_a_face or fold(cells[1]) == "copies")


def _side(name: str, words: str, marks: str) -> Column:
    side = r"(?:face|side|card|(?:body[ _]?)?part)"
    return Column(name, (rf"(?:{words})(?:[ _]{side})?|{side}[ _]?(?:{marks})",))


SHEET = Sheet(
    (
        _side("Front", "front|recto|visible|first|1st|top|upper|left", "1|a|one"),
        _side("Back", "back|verso|hidden|second|2nd|bottom|lower|right", "2|b|two"),
    ),
    _is_title,
    _may_be_a_header,
    is_two_sided=True,
)
