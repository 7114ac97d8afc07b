"""The game's options, its targets, and who starts (BP-3, BP-13, BP-15, BP-19)."""

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.players import starting_with
from voicecompanion.games.body_party.options import PartyOptions
from voicecompanion.games.body_party.seating import comfort
from voicecompanion.games.body_party.state import PartyMove, PartyState

HEAD_START = 2


def options_open(move: PartyMove) -> bool:
    return move.state.phase == "setup" or move.state.unasked


def not_begun(move: PartyMove) -> bool:
    return move.state.phase != "offer" or move.state.unasked


def set_easy(move: PartyMove) -> None:
    move.state.easy = bool(move.number("wanted"))
    move.tell("target", target=move.state.target(move.options))


def set_special(move: PartyMove) -> None:
    move.state.special = bool(move.number("wanted"))
    comfort.check_deck(move)
    move.tell("special.in" if move.state.special else "special.out")


def set_target(move: PartyMove) -> None:
    """Lower a team's target. It follows its children, or else its first member."""
    state, colour, usual = move.state, move.text("colour"), move.state.target(move.options)
    people = [state.people[seat] for seat in state.team(colour).members]
    if not 1 <= (target := move.number("count", max(1, usual - HEAD_START))) <= usual:
        raise Refusal("target.range")
    ids = {person.id for person in people}
    state.targets = {each: lower for each, lower in state.targets.items() if each not in ids}
    if target < usual:
        young = [person for person in people if person.child]
        state.targets |= {person.id: target for person in young or people[:1]}
    move.tell("target.own", colour=colour, count=target)


def lower_targets(state: PartyState, options: PartyOptions) -> list[Event]:
    targets = {colour: state.target_of(colour, options) for colour in state.teams}
    usual = state.target(options)
    return [event("target.own", colour=c, count=own) for c, own in targets.items() if own < usual]


def _height_gaps(state: PartyState) -> dict[str, float]:
    """Each team's difference in height; empty unless every player's is known."""
    gaps = {}
    for colour, team in state.teams.items():
        known = [state.people[seat].height or 0 for seat in team.members]
        if not all(known):
            return {}
        gaps[colour] = round(max(known) - min(known), 6)
    return gaps


def starter_is_known(move: PartyMove) -> bool:
    return len(move.state.teams) == 1 or bool(_height_gaps(move.state))


def start_unasked(move: PartyMove) -> None:
    state, gaps = move.state, _height_gaps(move.state)
    colour = max(state.teams, key=lambda colour: gaps.get(colour, 0))
    if not state.unasked and len(state.teams) == 1:
        move.tell("starts.alone", colour=colour, target=state.target_of(colour, move.options))
    elif not state.unasked:
        move.tell("starts.tallest", colour=colour, target=state.target(move.options))
    _begin(state, colour, unasked=True)


def start(move: PartyMove) -> None:
    """Begin with the team named, or with one drawn by lot."""
    state = move.state
    state.team(colour := move.text("colour", state.dice("starter").choice(list(state.teams))))
    move.tell("starts", colour=colour, target=state.target(move.options))
    _begin(state, colour, unasked=False)


def _begin(state: PartyState, colour: str, *, unasked: bool) -> None:
    wait(state)
    state.order, state.unasked = starting_with(colour, state.teams), unasked


def wait(state: PartyState) -> None:
    """Go back to before the first card. One may be on offer already."""
    state.deck, state.copies, state.card, state.waiting = [], 0, None, []
    state.order, state.turn, state.unasked = [], None, False
