"""The next game, in which a winner helps and the helper chooses a partner (BP-12)."""

from voicecompanion.engine.events import Refusal
from voicecompanion.games.body_party.seating.teams import table_fits
from voicecompanion.games.body_party.state import PartyMove, PartyState, Team


def keep_teams(move: PartyMove) -> None:
    old = move.state
    kept = old.model_dump(include={"easy", "trios", "special", "countdown", "targets"})
    state = PartyState(seed=move.number("seed"), **old.handed_on(), **kept)
    if old.table is None or table_fits(move):
        state.teams = {colour: Team(members=team.members) for colour, team in old.teams.items()}
        state.helpers, state.champions = old.helpers, old.winners[0]
    move.state = state


def has_no_teams(move: PartyMove) -> bool:
    return not move.state.teams


def has_no_helper(move: PartyMove) -> bool:
    return not move.state.helpers


def has_two_helpers(move: PartyMove) -> bool:
    state = move.state
    return len(state.helpers) == len(state.team(str(state.champions)).members) == 2


def both_winners_referee(move: PartyMove) -> None:
    """Swap the winners with the two helpers, which leaves nothing to ask (BP-12)."""
    state = move.state
    team = state.team(str(state.champions))
    state.choosers = state.helpers[:]
    team.members, state.helpers = state.helpers, team.members
    _name_helpers(move)


def referee(move: PartyMove) -> None:
    state, seat = move.state, move.number("person") - 1
    members = state.team(str(state.champions)).members
    if seat not in members:
        raise Refusal("not_a_winner", people=[state.person(member) for member in members])
    state.choosers = state.helpers[:1]
    members[members.index(seat)], state.helpers = state.helpers[0], [*state.helpers[1:], seat]
    _name_helpers(move)


def confirm_referee(move: PartyMove) -> None:
    if move.number("person") - 1 not in move.state.helpers:
        raise Refusal("during.partner")
    _name_helpers(move)


def _name_helpers(move: PartyMove) -> None:
    move.tell("helpers", people=[move.state.person(seat) for seat in move.state.helpers])


def choose_partner(move: PartyMove) -> None:
    """Swap the partner with the chooser's team-mate, which pairs the two left over."""
    state, partner = move.state, move.number("person") - 1
    chooser = state.choosers[0]
    homes = {seat: team.members for team in state.teams.values() for seat in team.members}
    if partner == chooser or partner not in homes or partner in state.chosen:
        raise Refusal("not_free", person=state.person(partner))
    ours, theirs = homes[chooser], homes[partner]
    if ours is not theirs:
        mate = next(seat for seat in ours if seat != chooser)
        ours[ours.index(mate)], theirs[theirs.index(partner)] = partner, mate
    state.chosen += [chooser, partner]
    state.choosers = [seat for seat in state.choosers if seat not in state.chosen]
    move.tell("partners", people=[state.person(chooser), state.person(partner)])


def all_have_chosen(move: PartyMove) -> bool:
    return not move.state.choosers
