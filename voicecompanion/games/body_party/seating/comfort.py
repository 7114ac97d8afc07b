"""Parts that are left out, for everybody or for one person, at any time (BP-16, G-15)."""

from collections import Counter

from voicecompanion.engine.events import Refusal
from voicecompanion.engine.people import family
from voicecompanion.engine.people.identity import somebody, whom
from voicecompanion.games.body_party.cards import FRENCH, faces, read_face
from voicecompanion.games.body_party.state import PartyMove


def _parts(move: PartyMove) -> list[str]:
    """The parts that a command names. They are checked, since a blank may hold any text."""
    parts = []
    for text in (move.text(slot) for slot in ("part", "other") if move.has(slot)):
        known = move.options.faces()
        try:
            parts.append(known[known.index(text if text in known else read_face(text))])
        except ValueError:
            raise Refusal("unknown.word", words=text) from None
    return list(dict.fromkeys(parts))


def leave_out(move: PartyMove) -> None:
    state, parts = move.state, _parts(move)
    if move.has("person"):
        seat = somebody(move)
        limits = list(dict.fromkeys(state.people[seat].limits + parts))
        state.people[seat] = state.people[seat].but(limits=limits)
        line = "left_out.for.box" if state.box else "left_out.for"
        move.tell(line, parts=parts, person=state.person(seat))
    else:
        state.left_out = list(dict.fromkeys(state.left_out + parts))
        move.tell("left_out.box" if state.box else "left_out", parts=parts)
    _announce_limits(move)


def put_back(move: PartyMove) -> None:
    """Bring parts back. Doing so for everybody leaves each person's own limits as they are."""
    state, parts = move.state, _parts(move)
    if move.has("person"):
        seat = somebody(move)
        limits = [part for part in state.people[seat].limits if part not in parts]
        state.people[seat] = state.people[seat].but(limits=limits)
        move.tell("put_back.for", parts=parts, person=state.person(seat))
        return
    state.left_out = [part for part in state.left_out if part not in parts]
    _return_cards(move)
    move.tell("put_back", parts=parts)


def explain_part(move: PartyMove) -> None:
    (part,) = _parts(move)
    move.tell(f"part.{part}" if part in FRENCH else "part.house", part=part)


def _return_cards(move: PartyMove) -> None:
    """Slip into the deck the cards that were left out when it was shuffled."""
    state = move.state
    held = [card for team in state.teams.values() for card in team.cards]
    present = Counter(frozenset(faces(card)) for card in [*state.deck, state.card, *held])
    dice = state.dice("put_back", state.turns)
    for card in state.whole_deck(move.options) * state.copies:
        present[pair := frozenset(faces(card))] -= 1
        if present[pair] < 0:
            state.deck.insert(dice.randint(0, len(state.deck)), card)


def set_family(move: PartyMove) -> None:
    family.set_family(move)
    _announce_limits(move)


def set_child(move: PartyMove) -> None:
    state = move.state
    family.set_child(move)
    _announce_limits(move)
    colour = state.homes().get(whom(move)[0])
    if move.number("wanted") and colour and state.phase == "setup" and not state.targets:
        move.tell("target.offer", colour=colour)


def mention_limits(move: PartyMove, seats: list[int]) -> None:
    state = move.state
    for seat in (seat for seat in seats if state.people[seat].limits):
        move.tell("limits", parts=state.people[seat].limits, person=state.person(seat))


def _announce_limits(move: PartyMove) -> None:
    state = move.state
    check_deck(move)
    if move.intent.name != "leave_out" and move.number("wanted"):
        line = "grown_up_parts.team" if move.intent.name == "child" else "grown_up_parts"
        move.tell(line, parts=state.constants.grown_up_parts)
    if any(not state.suits(card, c) for c, team in state.teams.items() for card in team.cards):
        move.tell("left_out.held")


def check_deck(move: PartyMove) -> None:
    """Refuse unless some card suits everybody at once, since any two may come to be partners."""
    state = move.state
    barred = state.off_limits(state.present())
    if not any(barred.isdisjoint(faces(card)) for card in state.whole_deck(move.options)):
        raise Refusal("empty_deck")


def card_is_unsuitable(move: PartyMove) -> bool:
    state = move.state
    in_play = not state.box and state.card is not None
    return in_play and not state.suits(state.card, str(state.turn))


def swap_card(move: PartyMove) -> None:
    state = move.state
    state.give_up_card()
    state.card = state.draw(move.options)
    state.turns += 1  # it is announced, and counted down, afresh
    move.tell("swapped")
