"""People who come, go or are renamed once the seats are given (G-9, G-13 to G-15)."""

from voicecompanion.engine.events import Refusal
from voicecompanion.engine.people import family, identity, table
from voicecompanion.engine.players import COLOURS, as_name, joints, members, newcomers, next_colour
from voicecompanion.games.body_count.seating.players import who
from voicecompanion.games.body_count.state import CountMove, Token


def _meant(move: CountMove, colours: list[str]) -> list[int]:
    """The seats of those whom a command is about. With none named, it is one of the colours."""
    if not {"person", "first", "colour"} & set(move.intent.slots):
        move.intent = move.again(colour=who(move, colours))
    return identity.whom(move)


def _admit(move: CountMove, name: str) -> list[int]:
    """The seats of those behind a name, which may be a couple's."""
    state, seats = move.state, []
    for each, joint in zip(members(name) or [name], joints(name), strict=False):
        seats.append(seat := identity.admit(move, each))
        state.people[seat] = state.people[seat].but(joined=joint)
    return seats


def _put(move: CountMove, colour: str, going: list[int], coming: list[int]) -> None:
    """Put some people in the place of others on a token. Either may be nobody."""
    seats = move.state.tokens[colour].members
    place = seats.index(going[0]) if going else len(seats)
    seats[place:] = coming + [seat for seat in seats[place:] if seat not in going]
    identity.check_names(move)


def wants_a_partner(move: CountMove) -> bool:
    return move.has("colour")


def team_up(move: CountMove) -> None:
    colour, (name,) = who(move, []), newcomers(move)
    _put(move, colour, [], _admit(move, name))
    move.tell("teams_up", name=name, colour=colour)


def is_early_enough(move: CountMove) -> bool:
    """Whether the first half is still on. After it, a prediction would be hardly a guess."""
    state = move.state
    if state.phase == "second_half":
        early = move.moment.film_seconds < state.break_at(move.options)
        return state.intermission_skipped and early
    return True


def refuse_a_token(move: CountMove) -> None:
    _admit(move, name := newcomers(move)[0])
    raise Refusal("too_late_to_join", name=name, colour=next(iter(move.state.tokens)))


def join(move: CountMove) -> None:
    state = move.state
    for name in newcomers(move):
        seats = _admit(move, name)
        if (colour := next_colour(state.tokens)) is None:
            raise Refusal("no_colour_left", name=name, colour=next(iter(state.tokens)))
        tokens = state.tokens | {colour: Token(members=seats)}
        state.tokens = {each: tokens[each] for each in COLOURS if each in tokens}
        identity.check_names(move)
        move.tell("joins", name=name, colour=colour)
        if state.phase in ("predictions", "ready"):
            state.waiting.append(colour)
        elif state.phase != "seen":
            move.tell("joins.predict", colour=colour)


def replace(move: CountMove) -> None:
    going, (name,) = _meant(move, []), newcomers(move)
    colour, old = str(move.state.homes()[going[0]]), list(map(move.state.person, going))
    _put(move, colour, going, _admit(move, name))
    move.tell("replaces", name=name, old=old, colour=colour)


def rename(move: CountMove) -> None:
    """Rename people one for one. Any other number of names is of other people, or more of them."""
    state, name = move.state, as_name(move.text("name"))
    seats, names = _meant(move, [state.turn] if state.turn else list(state.tokens)), members(name)
    if (colour := state.homes().get(seats[0])) is None:
        return table.rename(move)
    staying = {
        n: s for n in names if (s := identity.seat_named(state, n)) is not None and s in seats
    }
    others, now = [seat for seat in seats if seat not in staying.values()], []
    if len(names) != len(seats) and (state.table is not None or state.winners):
        raise Refusal("name.as_many", count=len(seats))
    for each, joint in zip(names or [name], joints(name), strict=False):
        if each in staying or (others and len(seats) in (1, len(names))):
            identity.rename(move, seat := staying[each] if each in staying else others.pop(0), each)
        else:
            seat = identity.admit(move, each)
        state.people[seat] = state.people[seat].but(joined=joint)
        now.append(seat)
    _put(move, colour, seats, now)
    return move.tell("named", name=state.name(colour), colour=colour)


def set_child(move: CountMove) -> None:
    _meant(move, [])
    family.set_child(move)


def leave(move: CountMove) -> None:
    state = move.state
    going = _meant(move, list(state.tokens))
    for colour, token in list(state.tokens.items()):
        if set(token.members) <= set(going):
            _token_leaves(move, colour)
        elif partners := [seat for seat in token.members if seat in going]:
            names = list(map(state.person, partners))
            _put(move, colour, partners, [])
            move.tell("left.partner", name=names, colour=colour)


def _token_leaves(move: CountMove, colour: str) -> None:
    state, name = move.state, move.state.label(colour)
    if len(state.tokens) == 1:
        raise Refusal("last_one", colour=colour)
    token = state.tokens.pop(colour)
    state.deck[:0] = token.hand
    state.waiting = [other for other in state.waiting if other != colour]
    state.squeals = ["" if other == colour else other for other in state.squeals]
    for number, report in enumerate(state.ledger, 1):
        state.revise(number, cards=[dealt for dealt in report.cards if dealt[0] != colour])
    if state.former_squealer == colour:
        state.former_squealer = None
    if state.squealer == colour:
        state.squealer = None
    if state.spent_out == colour:
        state.spent_out = None
    move.tell("left", name=name)


def mover_has_left(move: CountMove) -> bool:
    return move.state.turn not in move.state.tokens


def challenger_has_left(move: CountMove) -> bool:
    return move.state.challenger not in move.state.tokens


def one_is_left(move: CountMove) -> bool:
    return len(move.state.tokens) == 1
