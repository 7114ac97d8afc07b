"""People who come, go or are renamed once the teams are made (G-9, G-13, G-14)."""

from voicecompanion.engine.events import Refusal, confirmation, event
from voicecompanion.engine.people import identity, table
from voicecompanion.engine.players import COLOURS, members, newcomers, next_colour, split_names
from voicecompanion.games.body_party.play import drops
from voicecompanion.games.body_party.seating import comfort, teams
from voicecompanion.games.body_party.state import TIE_BREAK, PartyMove, Team


def _check_table(move: PartyMove, arrivals: list[int]) -> None:
    identity.check_names(move)
    comfort.check_deck(move)
    comfort.mention_limits(move, arrivals)


def join_before_play(move: PartyMove) -> None:
    table.join(move)
    if not teams.table_fits(move):
        raise Refusal("table_full")
    teams.sit_down(move)


def leave_before_play(move: PartyMove) -> None:
    table.leave(move)
    if not teams.table_fits(move):
        raise Refusal("last_team")
    teams.sit_down(move)


def join(move: PartyMove) -> None:
    """Make teams of newcomers, with idle helpers if need be. Whoever is left over helps."""
    state, arrivals = move.state, list[int]()
    idle = state.helpers[:]
    for name in (person for party in newcomers(move) for person in members(party) or [party]):
        if len(state.present()) >= teams.CROWD[1]:
            raise Refusal("table_full")
        arrivals.append(identity.admit(move, name))
        state.helpers.append(arrivals[-1])
    size, waiting = 3 if state.in_trios else 2, arrivals[:]
    for colour in (c for c, team in state.teams.items() if len(team.members) < size and waiting):
        _add_to_team(move, colour, [waiting.pop(0)])
    while len(waiting) >= size and _form_team(move, waiting[:size]):
        del waiting[:size]
    needs_two = move.options.two_referees and len(state.helpers) == 2
    team = idle[: size - len(waiting)] + waiting
    if waiting and not (len(team) == size and not needs_two and _form_team(move, team)):
        line = "joins.helper" if size == 2 else "joins.helper.trios"
        move.tell(line, people=[state.person(seat) for seat in waiting])
    _check_table(move, arrivals)


def _add_to_team(move: PartyMove, colour: str, seats: list[int]) -> None:
    state = move.state
    state.helpers = [seat for seat in state.helpers if seat not in seats]
    state.teams[colour].members += seats
    move.events.append(teams.introduction(state, colour))


def _form_team(move: PartyMove, seats: list[int]) -> bool:
    """Make a team, if a colour is free. It has no cards, plays last, and sits out a tie-break."""
    state = move.state
    if (colour := next_colour(state.teams)) is None:
        return False
    every = state.teams | {colour: Team(members=[])}
    state.teams = {each: every[each] for each in COLOURS if each in every}
    _add_to_team(move, colour, seats)
    if state.subphase == TIE_BREAK:
        move.tell("joins.next_game")
    elif state.order:
        state.order.append(colour)
        state.waiting.append(colour)
    return True


def place_helpers(move: PartyMove) -> None:
    """Put helpers in a team, or make one of them. Nobody who holds cards is moved."""
    state, target = move.state, move.state.target(move.options)
    for group in teams.checked_groups(move):
        homes = state.homes()
        helpers = [seat for seat in group if seat in state.helpers]
        colours = {colour for seat in group if (colour := homes.get(seat))}
        if len(colours) > 1 or state.table is not None:
            raise Refusal("needs.teams_open")
        if colours:
            _add_to_team(move, colour := colours.pop(), helpers)
            if len(state.teams[colour].members) not in teams.SIZES:
                raise Refusal("teams.size")
        elif not _form_team(move, helpers):
            raise Refusal("table_full")
    state.trios &= state.target(move.options) == target  # a third member raises nobody's target
    _check_table(move, [])


def replace(move: PartyMove) -> None:
    state, going, name = move.state, identity.somebody(move), identity.one_name(move)
    seat = identity.seat_named(state, name)
    if seat is not None and seat in state.helpers and seat != going:
        state.helpers.remove(seat)
    else:
        seat = identity.admit(move, name)
    _step_in(move, seat, going)
    _check_table(move, [seat])


def _step_in(move: PartyMove, seat: int, going: int) -> None:
    state = move.state
    colour, place = state.homes()[going], state.place_of(going)
    place[place.index(going)] = seat
    move.tell("steps_in", person=state.person(seat), old=state.person(going))
    if colour and state.held(colour):
        move.tell("keeps_cards", count=state.held(colour))


def rename(move: PartyMove) -> None:
    table.rename(move)
    _check_table(move, [identity.somebody(move)])


def name(move: PartyMove) -> None:
    """Say who a team is. Anybody from another team changes places, and a regular is replaced."""
    state, colour = move.state, move.text("colour")
    seats, names = state.team(colour).members, split_names(move.text("names"))
    if len(names) != len(seats):
        raise Refusal("name.how_many", colour=colour, count=len(seats))
    found = [identity.seat_named(state, each) for each in names]
    here = {at: seat for at, seat in enumerate(found) if seat is not None and seat in state.homes()}
    if len(set(here.values())) < len(here):
        raise Refusal("name.twice", name=names[-1])
    for at, seat in here.items():
        teams.exchange(state, seats[at], seat)
    for at, given in enumerate(names):
        person = state.people[seats[at]]
        if at not in here and person.name and person.id in move.regulars.veterans:
            seats[at] = identity.admit(move, given)
        elif at not in here:
            identity.rename(move, seats[at], given)
    move.events.append(teams.introduction(state, colour))
    _check_table(move, seats)


def leave(move: PartyMove) -> None:
    """Let teams go, or people, for whom helpers step in."""
    state, going = move.state, identity.whom(move)
    for colour in [c for c, team in state.teams.items() if set(team.members) <= set(going)]:
        _team_leaves(move, colour)
    for seat in sorted(set(going) & set(state.homes()), key=lambda s: s not in state.helpers):
        _person_leaves(move, seat)


def _person_leaves(move: PartyMove, seat: int) -> None:
    """With no helper, a team that is down to one is out, after a yes, and that one helps."""
    state = move.state
    colour, place = state.homes()[seat], state.place_of(seat)
    if colour and state.helpers:
        return _step_in(move, state.helpers.pop(0), seat)
    place.remove(seat)
    move.tell("left.person", person=state.person(seat))
    if colour and len(place) == 1:
        partner = state.person(place[0])
        if len(state.teams) > 1 and not move.has("confirmed"):
            asked = event("leave.ask", person=state.person(seat), partner=partner, colour=colour)
            raise confirmation(asked, move.intent)
        _team_leaves(move, colour)
        state.helpers += place
        move.tell("left.partner", person=partner)
    return None


def _team_leaves(move: PartyMove, colour: str) -> None:
    state = move.state
    team = state.team(colour)
    if len(state.teams) == 1 or state.tied == [colour]:
        raise Refusal("last_team")
    drops.lose(state, team, team.cards[:], len(team.cards))
    drops.sit_out(state, colour)
    del state.teams[colour]
    move.tell("left", colour=colour)
