"""What the narrator may say once a card is in place (BP-18)."""

from collections import Counter

from voicecompanion.engine.events import Event, event
from voicecompanion.games.body_party.cards import faces
from voicecompanion.games.body_party.options import PartyOptions
from voicecompanion.games.body_party.state import PartyState

COMEBACK, STREAK, CROWDED = 2, 4, 3
HIGH = frozenset({"head", "forehead", "ear", "cheek", "chin", "nape"})
LOW = frozenset({"foot", "knee", "leg"})


def on_hold(state: PartyState, colour: str, options: PartyOptions) -> list[Event]:
    """Update the tallies that remarks come from, and give the remark most worth making."""
    team, held = state.teams[colour], state.held(colour)
    lead = max(map(state.held, state.teams))
    came_back = held == lead and team.trailed_by >= COMEBACK
    for each in state.teams.values():
        behind = lead - len(each.cards)
        each.trailed_by = max(each.trailed_by, behind) if behind else 0
    new = faces(team.cards[-1])
    uses = Counter(face for card in team.cards for face in faces(card))
    if any(state.short(each, options) <= 0 for each in state.teams):
        return []
    if came_back:
        return [event("remark.comeback", colour=colour)]
    if state.short(colour, options) == 1:
        return [event("one_short", colour=colour)]
    if crowded := [face for face in new if uses[face] >= CROWDED]:
        return [event("remark.crowded", colour=colour, part=crowded[0], count=uses[crowded[0]])]
    if HIGH.intersection(new) and LOW.intersection(new):
        return [event("remark.stretch", colour=colour, one=new[0], other=new[1])]
    return [event("remark.streak", colour=colour, count=STREAK)] if team.streak == STREAK else []
