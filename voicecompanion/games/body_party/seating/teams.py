"""Making the teams, and changing them (BP-1, BP-14, G-20)."""

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.people import groups, identity, table
from voicecompanion.engine.players import COLOURS
from voicecompanion.games.body_party.seating import comfort, start
from voicecompanion.games.body_party.state import PartyMove, PartyState, Team

CROWD = (2, 17)
SIZES = (2, 3)
SHUFFLES = 200


def table_fits(move: PartyMove) -> bool:
    return move.state.table is not None and CROWD[0] <= len(move.state.present()) <= CROWD[1]


def seat(move: PartyMove) -> None:
    state = move.state
    was_in_trios, before = state.in_trios, _by_id(state)
    table.seat(move, singly=True)
    if not table_fits(move):
        raise Refusal("seat.crowd", count=len(state.present()))
    seats = state.seats_by_id()
    kept = move.has("same") and all(each in seats for team in before.values() for each in team)
    state.teams = {c: Team(members=[seats[p] for p in before[c]]) for c in before if kept}
    state.helpers = []
    sit_down(move, in_trios=was_in_trios)


def _by_id(state: PartyState) -> dict[str, list[str]]:
    return {c: [state.people[seat].id for seat in team.members] for c, team in state.teams.items()}


def sit_down(move: PartyMove, *, in_trios: bool = False) -> None:
    """Seat the table. Its couples are teams, and so is whatever is left of those there were."""
    state, here = move.state, move.state.present()
    size = 3 if in_trios or state.in_trios else 2
    size = 3 if state.trios and len(here) in state.constants.trio_crowds else size
    teams = [[seat for seat in team.members if seat in here] for team in state.teams.values()]
    if len(here) == 3:
        teams = [here]
    elif len(state.homes()) == 3 and size == 2:  # they were one team only for want of a fourth
        teams = []
    taken = {seat for team in teams for seat in team}
    couples = [party for party in state.parties() if taken.isdisjoint(party)]
    form(move, [group for group in teams + couples if len(group) in SIZES], size)


def form(move: PartyMove, given: list[list[int]], size: int) -> None:
    """Make teams of the groups, and of the rest in order. A team that stays keeps its colour."""
    state, teams = move.state, [group[:] for group in given]
    loose = [seat for seat in state.present() if not any(seat in team for team in teams)]
    for team in teams:
        if len(team) < size and len(loose) % size:
            team.append(loose.pop(0))
    teams += [loose[at : at + size] for at in range(0, len(loose), size)]
    two_help = move.options.two_referees and size == 2 and len(teams) > max(1, len(given))
    state.helpers = teams.pop() if len(teams[-1]) == 1 or two_help else []
    kept = {c: t for c, old in state.teams.items() for t in teams if {*t} == {*old.members}}
    free = (colour for colour in COLOURS if colour not in kept)
    coloured = kept | {next(free): team for team in teams if team not in kept.values()}
    state.teams = {c: Team(members=coloured[c]) for c in COLOURS if c in coloured}
    state.table, state.choosers, state.chosen = None, [], []
    start.wait(state)
    identity.check_names(move, [[seat] for seat in sorted(state.present())])
    comfort.check_deck(move)
    announce(move)


def announce(move: PartyMove) -> None:
    state = move.state
    move.events += line_up(state)
    move.events += start.lower_targets(state, move.options)
    if parts := state.left_out_on_request(move.options):
        move.tell("limits.all", parts=parts)
    comfort.mention_limits(move, state.present())


def say_teams(move: PartyMove) -> None:
    if move.state.table is not None or not move.state.teams:
        table.say_who(move)
    else:
        move.events += line_up(move.state)


def line_up(state: PartyState) -> list[Event]:
    events = [introduction(state, colour) for colour in state.teams]
    if state.helpers:
        events.append(event("helpers", people=[state.person(seat) for seat in state.helpers]))
    return events


def introduction(state: PartyState, colour: str) -> Event:
    members = state.teams[colour].members
    if not any(state.people[seat].name for seat in members):
        return event("team.numbered", colour=colour, seats=[seat + 1 for seat in members])
    return event("team", colour=colour, people=[state.person(seat) for seat in members])


def teams_open(move: PartyMove) -> bool:
    """Whether no card has been taken, or none is held, so that new teams cost nobody anything."""
    state = move.state
    return state.phase != "placing" and not any(team.cards for team in state.teams.values())


def set_size(move: PartyMove) -> None:
    state, size = move.state, move.number("size")
    if len(state.present()) < size:
        raise Refusal("trios.crowd", count=len(state.present()))
    state.trios, state.table, state.teams = size == 3, state.parties(), {}
    form(move, [], size)
    move.tell("target", target=state.target(move.options))


def checked_groups(move: PartyMove) -> list[list[int]]:
    meant = groups.meant(move)
    if any(len(group) not in SIZES for group in meant):
        raise Refusal("teams.size")
    if len(move.state.present()) > CROWD[1]:
        raise Refusal("seat.crowd", count=len(move.state.present()))
    return meant


def choose(move: PartyMove) -> None:
    """Make the teams that were said, or those of the last game. Others stay if they are whole."""
    state, chosen = move.state, checked_groups(move)
    moved = {seat for group in chosen for seat in group}
    others = [team.members for team in state.teams.values()] or state.parties()
    whole = [team for team in others if len(team) in SIZES and moved.isdisjoint(team)]
    size = 3 if state.in_trios else 2
    form(move, chosen + whole, size)
    if len(state.teams) > 1 and all(len(team.members) == 3 for team in state.teams.values()):
        state.trios = True


def shuffle(move: PartyMove) -> None:
    """Deal the people into the same places afresh, with as few old partners as can be found."""
    state, seats = move.state, move.state.present()
    dice, homes = state.dice("teams", len(move.past)), state.homes()

    def dealt() -> list[list[int]]:
        order = iter(dice.sample(seats, len(seats)))
        return [[next(order) for _ in team.members] for team in state.teams.values()]

    def old_partners(teams: list[list[int]]) -> int:
        return sum(len(team) - len({homes[seat] for seat in team}) for team in teams)

    if len(state.teams) == 1 and not state.helpers:
        raise Refusal("shuffle.one_team")
    teams, state.table = min((dealt() for _ in range(SHUFFLES)), key=old_partners), state.parties()
    _reform(move, teams)


def _reform(move: PartyMove, teams: list[list[int]]) -> None:
    """Give the colours, in order, to teams that leave only the helpers over."""
    state, seats = move.state, move.state.present()
    state.teams = {c: Team(members=team) for c, team in zip(state.teams, teams, strict=True)}
    state.helpers = [seat for seat in seats if not any(seat in team for team in teams)]
    state.table, state.choosers, state.chosen = None, [], []
    start.wait(state)
    identity.check_names(move)
    announce(move)


def exchange(state: PartyState, one: int, other: int) -> None:
    ours, theirs = state.place_of(one), state.place_of(other)
    here, there = ours.index(one), theirs.index(other)
    ours[here], theirs[there] = other, one


def _swapped(move: PartyMove) -> list[int]:
    state, seats = move.state, [identity.somebody(move, slot) for slot in ("first", "second")]
    if state.place_of(seats[0]) is state.place_of(seats[1]):
        raise Refusal("swap.together")
    exchange(state, *seats)
    return seats


def swap(move: PartyMove) -> None:
    _swapped(move)
    _reform(move, [team.members for team in move.state.teams.values()])


def swap_in_play(move: PartyMove) -> None:
    """Let two people change places. The cards stay with the teams."""
    state, seats = move.state, _swapped(move)
    identity.check_names(move)
    colours = (state.homes()[seat] for seat in seats)
    move.events += [introduction(state, colour) for colour in colours if colour]
    move.tell("swap.cards")
