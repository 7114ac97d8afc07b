"""Whom a command means, and who somebody is when they arrive or get another name (G-13, G-14)."""

from collections.abc import Sequence

from voicecompanion.engine.events import Refusal, confirmation, event
from voicecompanion.engine.machine import AnyMove, GameState
from voicecompanion.engine.people.person import Person, stranger
from voicecompanion.engine.players import LISTED, as_name, members
from voicecompanion.grammar import Slot, fold


def seat_named(state: GameState, name: str) -> int | None:
    """The seat of whoever is called that. One who is here comes before one who has left."""
    merged = {each for person in state.people for each in person.also}
    gone = [seat for seat, person in enumerate(state.people) if person.id not in merged]
    return next((s for s in state.present() + gone if fold(state.called(s)) == fold(name)), None)


def somebody(move: AnyMove, slot: str = "person") -> int:
    """The seat of the person in a slot, who is given by number or by name, and must be here."""
    state, given = move.state, move.intent.slots[slot]
    seat = given - 1 if isinstance(given, int) else seat_named(state, given)
    if seat is None or not 0 <= seat < len(state.people):
        raise Refusal("unknown.person", words=_in_words(given))
    if seat not in state.present():
        raise Refusal("not_here", person=state.person(seat))
    return seat


def _in_words(given: Slot) -> object:
    return event("numbered", number=given) if isinstance(given, int) else given


def whom(move: AnyMove) -> list[int]:
    """The seats of the people whom a command names, or of those who play its colour."""
    if named := [somebody(move, slot) for slot in ("person", *LISTED) if move.has(slot)]:
        return list(dict.fromkeys(named))
    if not move.has("colour"):
        raise Refusal("say_who")
    state, colour = move.state, move.text("colour")
    if seats := [seat for seat in state.present() if state.homes().get(seat) == colour]:
        return seats
    raise Refusal("not_playing", colour=colour)


def _known(move: AnyMove, name: str) -> Person | None:
    state = move.state
    if (seat := seat_named(state, name)) is not None and state.people[seat].name:
        return state.people[seat]  # type: ignore[no-any-return]
    return move.regulars.named(name)


def called(move: AnyMove, name: str) -> Person:
    """Whoever is known by that name, or else somebody new."""
    return move.regulars.measured((_known(move, name) or stranger()).but(name=name))


def admit(move: AnyMove, name: str) -> int:
    """Give a newcomer a seat. Somebody who comes back has the one that they had."""
    state, person = move.state, called(move, name)
    move.check_names([name], [None])
    ids = [each.id for each in state.people]
    if person.id not in ids:
        state.people.append(person)
        return len(ids)
    if any(ids[seat] == person.id for seat in state.present()):
        raise Refusal("already_here", name=name)
    return ids.index(person.id)


def one_name(move: AnyMove) -> str:
    """The name given. A couple is refused, since the place is one person's."""
    if len(members(name := as_name(move.text("name")))) > 1:
        raise Refusal("name.one_person", name=name)
    return name


def rename(move: AnyMove, seat: int, name: str) -> None:
    """Give a person another name. If it is that of somebody who is not here, the two are one."""
    state, person, other = move.state, move.state.people[seat], _known(move, name)
    move.check_names([name], [None])
    if other and other.id not in (state.people[each].id for each in state.present()):
        are_regulars = {person.id, other.id} <= {*move.regulars.veterans}
        if person.name and are_regulars and not move.has("confirmed"):
            raise confirmation(event("same_person", old=person.name, name=name), move.intent)
        person = person.merged(other)
    state.people[seat] = move.regulars.measured(person.but(name=name))


def check_names(move: AnyMove, parties: Sequence[Sequence[int]] | None = None) -> None:
    """Refuse names that clash. That of a couple is checked whole, as it may be a team's."""
    state, seen = move.state, set()
    parties, homes = parties or state.parties(), state.homes()
    names = [state.written(party) for party in parties]
    move.check_names(names, [homes.get(party[0]) for party in parties])
    for name in filter(None, (state.people[seat].name for party in parties for seat in party)):
        if fold(name) in seen:
            raise Refusal("name.twice", name=name)
        seen.add(fold(name))
