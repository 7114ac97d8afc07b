"""Who goes with whom, as people say it (G-20)."""

import re
from itertools import pairwise

from voicecompanion.engine.events import Refusal
from voicecompanion.engine.machine import AnyMove
from voicecompanion.engine.people import identity, table
from voicecompanion.engine.players import GROUPED, as_name
from voicecompanion.grammar import fold

_PIECES = re.compile(r", ?and\b|[^\s,;]+", re.I)
_AGAINST, _WITH = ("versus", "vs", "v", "against"), ("with", "and", "plus", "")
_FILLERS = ("put", "then", "is", "goes", "plays")
LONGEST_NAME = 4


def said(move: AnyMove) -> list[list[int]]:
    """The groups that a command names, each as its seats."""
    if move.has("names"):
        groups = _in_free_words(move)
    else:
        groups = [[identity.somebody(move, s) for s in slots if move.has(s)] for slots in GROUPED]
    seats = [seat for group in groups for seat in group]
    if twice := [seat for seat in seats if seats.count(seat) > 1]:
        raise Refusal("teams.twice", person=move.state.person(twice[0]))
    if len(seats) < 2:
        raise Refusal("teams.unclear")
    return [group for group in groups if group]


def _in_free_words(move: AnyMove) -> list[list[int]]:
    """A group begins after "versus", else before "with", else where no "and" joins two names."""
    parts = _parts(move, " ".join(move.text(slot) for slot in ("name", "joint", "names")))
    edged = ["", *parts, ""]
    places = [at for at, part in enumerate(parts) if isinstance(part, int)]
    if any(part in _AGAINST for part in parts):
        starts = [at for at in places if edged[at] in _AGAINST]
    elif "with" in parts:
        starts = [at for at in places if edged[at + 2] == "with" and edged[at] != "with"]
    else:
        starts = [at for at in places if edged[at] not in _WITH]
        starts = [at for at in starts if at - 1 not in (*starts, 0)]  # "Ann, Bob and Cat"
        starts = starts or (places[::2] if len(places) > 3 else [])
    return [
        [seat for seat in parts[start:end] if isinstance(seat, int)]
        for start, end in pairwise([0, *starts, len(parts)])
    ]


def _parts(move: AnyMove, text: str) -> list[int | str]:
    """The text as seats, and the words that join them. A table with no names yet takes any."""
    state, words, parts = move.state, _PIECES.findall(text), list[int | str]()
    is_open = not any(state.people[seat].name for seat in state.present())
    while words:
        runs = {n: " ".join(words[:n]) for n in range(min(len(words), LONGEST_NAME), 0, -1)}
        seats = {n: identity.seat_named(state, run) for n, run in runs.items() if fold(run)}
        length = next((n for n, seat in seats.items() if seat in state.present()), 0)
        if length:
            parts.append(int(seats[length] or 0))
        elif words[0].startswith(","):
            parts.append(",")
        elif fold(words[0]) in (*_AGAINST, *_WITH):
            parts.append(fold(words[0]))
        elif fold(words[0]) not in _FILLERS:
            if not is_open:
                raise Refusal("unknown.person", words=words[0])
            parts.append(_newly_named(move, as_name(words[0])))
        del words[: length or 1]
    return parts


def _newly_named(move: AnyMove, name: str) -> int:
    state = move.state
    for seat in (seat for seat in state.present() if not state.people[seat].name):
        identity.rename(move, seat, name)
        return int(seat)
    seat = identity.admit(move, name)
    state.table = [*state.parties(), [seat]]
    return seat


def last_teams(move: AnyMove) -> list[list[int]]:
    """What is left here of the teams that played last. An empty table gets the last one."""
    state, known = move.state, move.regulars
    if not known.last_teams:
        raise Refusal("same_teams.none")
    if not state.present():
        state.lay(known.seated(known.last_table))
    seats = state.seats_by_id()
    teams = ([seats[each] for each in team if each in seats] for team in known.last_teams)
    if not (groups := [team for team in teams if len(team) > 1]):
        raise Refusal("same_teams.gone")
    return groups


def meant(move: AnyMove) -> list[list[int]]:
    return last_teams(move) if move.intent.name == "same_teams" else said(move)


def share_seats(move: AnyMove) -> None:
    """Seat each group together. Whoever shared a seat with one of them now has their own."""
    state, groups = move.state, meant(move)
    moved = {seat for group in groups for seat in group}
    parties = [each for party in state.parties() for each in _left_of(party, moved)]
    order = state.present()
    state.table = sorted(groups + parties, key=lambda party: min(map(order.index, party)))
    identity.check_names(move)
    if not state.homes() or state.winners:
        table.say_who(move)


def _left_of(party: list[int], moved: set[int]) -> list[list[int]]:
    return [party] if moved.isdisjoint(party) else [[seat] for seat in party if seat not in moved]
