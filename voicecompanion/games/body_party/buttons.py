"""The conditions and the variants that Body Party's buttons name."""

from collections.abc import Iterable, Iterator

from voicecompanion.engine.words.files import Variant, given
from voicecompanion.games.body_party import cards
from voicecompanion.games.body_party.state import PartyMove


def started_unasked(move: PartyMove) -> bool:
    return move.state.unasked


def counts_down(move: PartyMove) -> bool:
    return move.state.countdown > 0


def teams(move: PartyMove) -> Iterator[Variant]:
    return (Variant({"colour": colour}, {"colour": colour}) for colour in move.state.teams)


def people(move: PartyMove) -> Iterator[Variant]:
    state = move.state
    return (
        Variant({"person": seat + 1}, {"called": state.called(seat)}) for seat in state.present()
    )


def partners(move: PartyMove) -> Iterator[Variant]:
    chooser = list(map(move.state.called, move.state.choosers[:1]))
    return (Variant(each.slots, whose=chooser) for each in people(move))


def ages(move: PartyMove) -> Iterator[Variant]:
    for seat in move.state.present():
        yield given(person=seat + 1, wanted=not move.state.people[seat].child)


def the_other_target(move: PartyMove) -> Iterator[Variant]:
    yield given(wanted=not move.state.easy)


def the_other_deck(move: PartyMove) -> Iterator[Variant]:
    yield given(wanted=not move.state.special)


def the_other_size(move: PartyMove) -> Iterator[Variant]:
    yield given(size=2 if move.state.in_trios else 3)


def parts_in(move: PartyMove) -> Iterator[Variant]:
    in_deck = {face for card in move.state.whole_deck(move.options) for face in cards.faces(card)}
    return (given(part=face) for face in move.options.faces() if face in in_deck)


def parts_out(move: PartyMove) -> Iterator[Variant]:
    state = move.state
    yield from (given(part=face) for face in state.left_out)
    for seat in state.present():
        yield from (given(part=face, person=seat + 1) for face in state.people[seat].limits)


def _pickers(move: PartyMove, **example: int) -> Iterator[Variant]:
    """One form, whose blanks are each picked from everybody here."""
    state = move.state
    if state.teams and len(seats := state.present()) > len(example):
        options = tuple((seat + 1, state.called(seat)) for seat in seats)
        slots = {slot: seats[at] + 1 for slot, at in example.items()}
        yield Variant(slots, {"seats": len(state.people)}, options=options)


def two_to_swap(move: PartyMove) -> Iterator[Variant]:
    return _pickers(move, first=0, second=-1)


def two_to_team(move: PartyMove) -> Iterator[Variant]:
    return _pickers(move, a1=0, a2=-1)


def three_to_team(move: PartyMove) -> Iterator[Variant]:
    return _pickers(move, a1=0, a2=1, a3=-1)


def targets(move: PartyMove) -> Iterator[Variant]:
    for colour in move.state.teams:
        target = move.state.target_of(colour, move.options)
        yield Variant({"colour": colour, "count": target}, {"colour": colour})


def one_more(move: PartyMove) -> Iterator[Variant]:
    if (turn := move.state.turn) in move.state.teams:
        yield Variant({"count": move.state.held(turn) + 1}, about=move.state.occasion())


def holdings(move: PartyMove) -> Iterator[Variant]:
    return (Variant({"colour": c}, about=[move.state.held(c)]) for c in move.state.teams)


def substitutions(move: PartyMove) -> Iterator[Variant]:
    state = move.state
    for helper in filter(None, (state.people[seat].name for seat in state.helpers)):
        for seat in (seat for team in state.teams.values() for seat in team.members):
            facts = {"helper": helper, "called": state.called(seat)}
            yield Variant({"name": helper, "person": seat + 1}, facts, whose=[helper])


def falls(move: PartyMove) -> Iterator[Variant]:
    state = move.state
    for colour in sorted(state.teams, key=lambda colour: colour != state.turn):
        team, old = state.teams[colour], {"colour": colour, "which": "old"}
        yield Variant(old, about=colour)
        for faces in _face_slots(card for card in team.cards if card not in team.doubtful):
            yield Variant(old | faces, main=False, about=colour)
        if team.cards:  # the new card falls with them
            about = state.occasion() if colour == state.turn else colour
            yield Variant(old | {"which": "all"}, main=False, about=about)


def cards_in_doubt(move: PartyMove) -> Iterator[Variant]:
    for colour, team in move.state.teams.items():
        for faces in _face_slots(team.doubtful):
            yield Variant({"colour": colour} | faces, about=colour)


def _face_slots(held: Iterable[str]) -> list[dict[str, str]]:
    """The two faces of each different card, as slots. A card with fewer is left out."""
    pairs = {frozenset(two): two for two in map(cards.faces, held) if len(two) == 2}
    return [{"part": part, "other": other} for part, other in pairs.values()]
