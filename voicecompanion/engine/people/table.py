"""Changes to the table while no game is being played at it (G-1, G-9, G-13, G-16).

Each step leaves the new seating in `state.table`, and a game's own rules sit those people down.
"""

from itertools import zip_longest

from voicecompanion.engine.events import Refusal
from voicecompanion.engine.machine import AnyMove, GameState, Rule
from voicecompanion.engine.people import identity
from voicecompanion.engine.people.person import Person, stranger
from voicecompanion.engine.players import joints, members, names_in, newcomers

MOST_PEOPLE = 30


def seat(move: AnyMove, *, singly: bool = False) -> None:
    """Take a whole table: by name, by number, or the same as last time."""
    if move.has("same"):
        parties, listed = _the_same(move), []
    else:
        parties = _named(move, singly) if move.has("names") else _counted(move, singly)
        listed = [person.id for party in parties for person in party]
    state, last = move.state, move.regulars.last_table
    state.lay(parties, listed)
    if state.seats_by_id().keys() >= set(last.everybody()):  # whoever asked for that is here
        state.left_out = list(dict.fromkeys(state.left_out + last.left_out))


def _people(state: GameState) -> list[list[Person]]:
    return [[state.people[seat] for seat in party] for party in state.parties()]


def _named(move: AnyMove, singly: bool) -> list[list[Person]]:
    """A name that is given to a seat with none is that person's."""
    state, names, parties = move.state, names_in(move.intent), []
    here = {person.id for party in _people(state) for person in party}
    couples = [name for name in names if " and " in name and len(members(name)) > 1]
    if couples and not singly:
        move.tell("name.couple", name=couples[0])
    for name, before in list(zip_longest(names, _people(state)))[: len(names)]:
        written = zip(members(name), joints(name), strict=False)
        party = [identity.called(move, each).but(joined=joint) for each, joint in written]
        match party, before:
            case [person], [unnamed] if not unnamed.name and person.id not in here:
                party = [person.merged(unnamed)]
        parties.append(party or [stranger()])
    return parties


def _counted(move: AnyMove, singly: bool) -> list[list[Person]]:
    """So many seats. Those who are here keep theirs, unless it is not known who has gone."""
    state, count = move.state, move.number("count")
    if not 0 <= count <= MOST_PEOPLE:
        raise Refusal("seat.crowd", count=count)
    parties = (
        [[person] for party in _people(state) for person in party] if singly else _people(state)
    )
    if len(parties) > count and any(person.name for party in parties for person in party):
        if any(person.needs_care for party in parties for person in party):
            move.tell("seat.strangers")
        parties = []
    return parties[:count] + [[stranger()] for _ in range(count - len(parties))]


def _the_same(move: AnyMove) -> list[list[Person]]:
    """The last table, and whoever has joined since. If it is still seated, it stays as it is."""
    state, known, here = move.state, move.regulars, _people(move.state)
    if not (last := known.seated(known.last_table)):
        raise Refusal("same_players.nobody")
    seats = state.seats_by_id()
    last = [[state.people[seats[p.id]] if p.id in seats else p for p in party] for party in last]
    ids = {person.id for party in last for person in party}
    if known.last_was_tonight and not state.listed and ids & seats.keys():
        return here
    joined = ([p for p in party if p.id not in (*ids, *state.listed)] for party in here)
    return last + [party for party in joined if party]


def join(move: AnyMove) -> None:
    """Give each newcomer a seat of their own, or a share in that of the colour named."""
    state, seats = move.state, list[int]()
    host = identity.whom(move)[0] if move.has("colour") else None
    for name in newcomers(move):
        party = [identity.admit(move, each) for each in members(name) or [name]]
        table = state.parties()
        if host is None:
            state.table = [*table, party]
        else:
            state.table = [each + party if host in each else each for each in table]
        seats += party
    if len(state.present()) > MOST_PEOPLE:
        raise Refusal("table_full")
    identity.check_names(move)
    move.tell("table.joined", people=list(map(state.person, seats)), count=len(state.present()))


def leave(move: AnyMove) -> None:
    state, going = move.state, identity.whom(move)
    people = list(map(state.person, going))
    state.table = [
        left for party in state.parties() if (left := [s for s in party if s not in going])
    ]
    move.tell("table.left", people=people, count=len(state.present()))


def replace(move: AnyMove) -> None:
    state, going = move.state, identity.whom(move)
    old, seat = list(map(state.person, going)), identity.admit(move, identity.one_name(move))
    staying = ([s for s in party if s not in going[1:]] for party in state.parties())
    state.table = [[seat if s == going[0] else s for s in party] for party in staying if party]
    identity.check_names(move)
    move.tell("steps_in", person=state.person(seat), old=old)


def rename(move: AnyMove) -> None:
    seat, name = identity.somebody(move), identity.one_name(move)
    old = move.state.person(seat)
    identity.rename(move, seat, name)
    identity.check_names(move)
    move.tell("renamed", old=old, name=name)


def say_who(move: AnyMove) -> None:
    state = move.state
    parties = [state.as_clause(party) for party in state.parties()]
    move.tell("table" if parties else "table.empty", parties=parties)


def somebody_is_here(move: AnyMove) -> bool:
    return bool(move.state.present())


def comings_and_goings(phases: tuple[str, ...]) -> list[Rule]:
    return [
        Rule("join", phases, None, join),
        Rule("leave", phases, None, leave, needs=somebody_is_here),
        Rule("replace", phases, None, replace, needs=somebody_is_here),
    ]
