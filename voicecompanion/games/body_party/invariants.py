"""What holds after every move of Body Party."""

from collections import Counter

from voicecompanion.games.body_party.cards import faces
from voicecompanion.games.body_party.options import PartyOptions
from voicecompanion.games.body_party.rules import TURN
from voicecompanion.games.body_party.state import PartyState


def hold(state: PartyState, options: PartyOptions) -> bool:
    named = {state.turn, *state.order, *state.waiting, *state.winners}
    people = [seat for team in state.teams.values() for seat in team.members] + state.helpers
    if not named <= {None, *state.teams} or len(set(people)) != len(people):
        return False
    if state.phase not in TURN:
        return True
    to_play = [state.turn, *state.waiting]
    in_order = state.order[-len(to_play) :] == to_play
    return in_order and state.card is not None and (state.box or _has_every_card(state, options))


def _has_every_card(state: PartyState, options: PartyOptions) -> bool:
    held = (card for team in state.teams.values() for card in team.cards)
    known = (frozenset(faces(card)) for card in [*state.deck, state.card, *held] if faces(card))
    whole = (frozenset(faces(card)) for card in state.whole_deck(options) * state.copies)
    return Counter(pair for pair in known if pair.isdisjoint(state.left_out)) == Counter(whole)
