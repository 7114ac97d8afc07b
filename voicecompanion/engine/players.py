"""The people in a game, their colours, and the names that they may have."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.machine import AnyMove
from voicecompanion.engine.words.phrasebook import COMMON
from voicecompanion.engine.words.wording import fill
from voicecompanion.grammar import AnyWords, Grammar, Intent, Numbers, Words, fold
from voicecompanion.grammar.phrases import SlotList
from voicecompanion.lines import VOLUMES

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "silver", "black")
LONGEST_NAME = 40
_AND = re.compile(" and ", re.I)
_JOINT = re.compile(r"\s(?:&|and)\s|(?<=[a-z])&(?=[A-Z])")

# Words that are no whole command, but would turn a sentence about a player into another one.
_KEYWORDS = """
    referee referees i me we us you they it that the a and nobody everyone everybody player players
    team card cards new old everything kill kills creative squealer squealed movie film count score
    timer game question play take refuse drop dropped move draw up down bump bumping plain pass
    accept challenge concede withdraw vote start starts explain done quiet leaving
"""


LISTED = ("first", "second", "third", "fourth")
"""The slots of a command that names several people."""
GROUPED = tuple(tuple(f"{group}{place}" for place in "123") for group in "abcd")
"""The slots of a command that names groups of them."""
PERSON_SLOTS = frozenset({"person", *LISTED, *(slot for group in GROUPED for slot in group)})


class Player(NamedTuple):
    id: str
    name: str
    """What they gave as their name, which may be nothing."""
    label: str
    """Their name, or else their colour or their seat."""
    colour: str | None


@dataclass(frozen=True, slots=True)
class Roster:
    """Who is at the table."""

    people: list[Player]

    def names(self, colour: str | None = None) -> list[str]:
        """The names that have been given, by everybody or by those who play that colour."""
        return [each.name for each in self.people if each.name and colour in (None, each.colour)]


def common_lists() -> dict[str, SlotList]:
    """The lists that any game's sentences may use."""
    return {
        "crowd": Numbers(0, 30, (2, 10)),
        "names": AnyWords(20),
        "name": AnyWords(1),  # with two, speech often gave a stray word as a first name
        "newcomers": AnyWords(6),
        "amount": Numbers(0, 999, (1, 12)),
        "volume": Numbers(VOLUMES[0], VOLUMES[-1]),
        "hours": Numbers(1, 4, (1, 2)),
        "minutes": Numbers(0, 180, (1, 120), rounded_to=5),
        "seconds": Numbers(0, 120, (5, 60), rounded_to=5),
    }


@cache
def _common_commands() -> Grammar:
    """The common commands with no list in them, and a number on its own."""
    phrases = [
        phrase
        for name, groups in COMMON.intents.items()
        for group in groups
        for phrase in group.phrases(name, expected=True, bare=False)
        if "{" not in phrase.template or phrase.template == "{crowd:count}"
    ]
    lists = common_lists()
    lists |= {"crowd": Numbers(0, 9), "person": Words(())}
    return Grammar(tuple(phrases), tuple(lists.items()), tuple(COMMON.rules.items()))


@lru_cache(maxsize=256)
def _is_a_command(name: str, commands: Grammar | None) -> bool:
    """Kept, since every button that would change the table has all of its names checked."""
    return bool(_common_commands().parse(name) or (commands and commands.read(name)))


def _refusal(reason: str, **facts: Any) -> Refusal:
    """A refusal worded at once, since flags and settings are checked before there is a narrator."""
    refusal = Refusal(reason, **facts)
    refusal.args = (fill(COMMON.lines[reason].say[0], facts),)
    return refusal


def check_names(
    names: Sequence[str],
    colours: Sequence[str | None] = (),
    reserved: Iterable[str] = (),
    commands: Grammar | None = None,
) -> None:
    """Refuse names that can't be used. `colours` has each person's own; an empty name is none."""
    taken = {*_KEYWORDS.split(), *map(fold, reserved)}
    seen = set()
    for seat, name in enumerate(names):
        if not name:
            continue
        if len(name) > LONGEST_NAME:
            raise _refusal("name.too_long", most=LONGEST_NAME)
        if not (key := fold(name)) or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
            raise _refusal("name.unsayable", seat=seat + 1)
        if "," in name:
            raise _refusal("name.comma", name=name)
        if key in seen:
            raise _refusal("name.twice", name=name)
        if key in colours and key != colours[seat]:
            raise _refusal("name.colour", name=name)
        if key in taken or _is_a_command(name, commands):
            raise _refusal("name.command", name=name)
        seen.add(key)


def split_names(text: str) -> list[str]:
    """The names, split at commas and the last "and"; with no comma, word by word, as in speech.

    An "and" before a comma can only join a couple, and then so does the last.
    """
    text = " ".join(unicodedata.normalize("NFC", text).split())
    *parts, last = re.split(r", ?and |[,;]", text, flags=re.I)
    if not parts:
        parts = re.findall(r"\S+(?: & \S+)*", text)
    else:
        parts += [last] if any(map(_AND.search, parts)) else _AND.split(last)
    return [name for part in parts if (name := part.strip()) and name.casefold() != "and"]


def written_names(text: str) -> list[str]:
    """The names in a flag or a setting. Whoever types "Mary Jane and Bob" may mean two people."""
    parts = _AND.split(" ".join(text.split()))
    if len(parts) > 1 and not re.search("[,;]", text):
        for part in (part for part in parts if len(split_names(part)) > 1):
            raise _refusal("name.one_or_two", name=part[:LONGEST_NAME])
    return split_names(text)


def as_name(text: str) -> str:
    """One name, as it was heard or typed."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return name.title() if name.islower() else name


def newcomers(move: AnyMove) -> list[str]:
    """Those whom a command brings to the table."""
    names = split_names(move.text("names")) if move.has("names") else [move.text("name")]
    if not names:
        raise Refusal("name.unsayable", seat=1)
    return [as_name(name) for name in names]


def names_in(command: Intent) -> list[str]:
    return split_names(str(command.slots.get("names", "")))


def members(name: str) -> list[str]:
    """The people behind a name: "Ann & Bob" is two."""
    parts = _JOINT.split(name)
    if all(map(fold, parts)):
        return parts
    return [name] if name else []


def joints(name: str) -> list[str]:
    """What is written before each of its members. The first gets the usual sign."""
    return [" & ", *_JOINT.findall(name)]


def next_colour(taken: Collection[str]) -> str | None:
    """The colour after the last seat's, else one that somebody has left."""
    last = max(map(COLOURS.index, taken))
    return next((c for c in COLOURS[last:] + COLOURS if c not in taken), None)


def colour_words(playing: Collection[str], named: Iterable[tuple[str, str]]) -> Words:
    """The words for players. Spare colours are heard too, or they would be taken for others."""
    spare = [colour for colour in COLOURS if colour not in playing]
    return Words((*((c, c) for c in playing), *named, *((c, c) for c in spare)))


def placings(ranks: Mapping[str, Any], winners: Collection[str]) -> list[Event]:
    """Where the others came, given what each is ranked by, the best the least."""
    places, ahead = [], len(winners)
    others = {colour: rank for colour, rank in ranks.items() if colour not in winners}
    for rank in sorted(set(others.values())):
        colours = [colour for colour in others if others[colour] == rank]
        line = "place.shared" if len(colours) > 1 else "place"
        places.append(event(line, colours=colours, place=ahead + 1))
        ahead += len(colours)
    return places


def lead(leaders: list[str], playing: int) -> list[Event]:
    """Who is winning, where that means anything."""
    if len(leaders) == playing:
        return [event("leader.none", colours=leaders)] if playing > 1 else []
    return [event("leader.shared" if len(leaders) > 1 else "leader", colours=leaders)]


def starting_with(first: str, seats: Iterable[str]) -> list[str]:
    order = list(seats)
    return order[order.index(first) :] + order[: order.index(first)]
