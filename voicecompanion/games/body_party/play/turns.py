"""A turn from the offer to the count, and how a game ends (BP-4 to BP-6, BP-10, BP-11, BP-17)."""

from voicecompanion.engine import amounts
from voicecompanion.engine.events import Event, Instead, Question, Refusal, Timer, event, intent
from voicecompanion.engine.players import placings
from voicecompanion.games.body_party.cards import UNKNOWN, faces
from voicecompanion.games.body_party.options import LONGEST_COUNTDOWN, MOST_HELD, PartyOptions
from voicecompanion.games.body_party.play import drops, remarks
from voicecompanion.games.body_party.state import PartyMove, PartyState
from voicecompanion.grammar import Intent

LAST_CALL = 5


def countdown(state: PartyState, options: PartyOptions) -> Timer | None:
    timer = Timer("placing", state.countdown, (LAST_CALL,), state.turns, after_reading=True)
    return timer if state.countdown else None


def set_countdown(move: PartyMove) -> None:
    if (seconds := amounts.seconds_in(move.intent)) > LONGEST_COUNTDOWN:
        raise Refusal("timer.range", seconds=LONGEST_COUNTDOWN)
    move.state.countdown = seconds
    move.tell("countdown" if seconds else "countdown.off", seconds=seconds)


def run_out_of_time(move: PartyMove) -> None:
    """End the turn as if the new card had fallen."""
    state, colour = move.state, str(move.state.turn)
    state.give_up_card()
    state.teams[colour].streak = 0
    move.tell("time_up.placing", colour=colour, count=state.held(colour))


def run_out_of_the_game(move: PartyMove) -> None:
    run_out_of_time(move)
    drops.put_out(move, str(move.state.turn))


def open_turn(move: PartyMove) -> None:
    state = move.state
    state.give_up_card()
    state.waiting = state.waiting or state.order[:]
    state.turn = state.waiting.pop(0)
    state.card, state.forced = state.draw(move.options), False
    state.turns += 1


def take(move: PartyMove) -> None:
    move.state.unasked = False


def refuse(move: PartyMove) -> None:
    state = move.state
    state.give_up_card()
    state.card, state.forced, state.unasked = state.draw(move.options), True, False


def name_card(move: PartyMove) -> None:
    state = move.state
    state.card = "/".join(move.text(slot) for slot in ("part", "other") if move.has(slot))
    state.unasked = False
    if state.phase == "offer":
        move.tell("card_is", faces=faces(state.card))


def hold(move: PartyMove) -> None:
    state, colour = move.state, str(move.state.turn)
    team, has_risen = state.teams[colour], _settle_count(move)
    team.streak = team.streak + 1 if has_risen else 0
    if has_risen:
        move.events += remarks.on_hold(state, colour, move.options)


def names_another_team(move: PartyMove) -> bool:
    return move.has("count") and move.text("colour", move.state.turn) != move.state.turn


def recount(move: PartyMove) -> None:
    """Put a team's total right, and leave the turn as it is (G-14)."""
    state, claimed = move.state, move.number("count")
    team = state.team(colour := move.text("colour", state.turn))
    if not 0 <= claimed <= MOST_HELD:
        raise Refusal("impossible_count", count=claimed)
    more = claimed - len(team.cards)
    if colour == state.turn and more == 1 and not move.has("really"):
        raise Refusal("not_now.hold.offer")
    if more < 0:
        drops.lose(state, team, team.cards[:], -more)
    team.cards += [UNKNOWN] * more
    state.unasked = state.unasked and not more
    line = "recounted.up" if more > 0 else "recounted.down" if more else "holding"
    move.tell(line, colour=colour, count=claimed, by=abs(more))
    if more < 0 and colour in state.tied:
        drops.put_out(move, colour)


def shift_cards(move: PartyMove) -> None:
    colour = move.text("colour", move.state.turn)
    held = len(move.state.team(colour).cards)
    if (count := held + amounts.signed(move.intent, move.number("count", 1))) < 0:
        raise Refusal("too_few_cards", colour=colour, held=held)
    raise Instead(0, intent("recount", colour=colour, count=count, really=True))


def has_an_amount(move: PartyMove) -> bool:
    last, _ = amounts.to_amend(move)
    return last is not None and last.intent.name in ("hold", "recount", "shift_cards", "drop")


def amend(move: PartyMove) -> None:
    """Change a team's total or the number of cards that fell, as in "make that two" (G-19)."""
    last, changes = amounts.to_amend(move)
    if not last or last.intent.slots.get("which") in ("new", "all") or "part" in last.intent.slots:
        raise Refusal("amend.what")
    said = Intent(last.intent.name, {"colour": str(last.turn), "count": 1, **last.intent.slots})
    if said.name == "hold":  # the turn has passed, and stays passed
        changes, said = 0, intent("recount", colour=said.slots["colour"], count=1, really=True)
    raise Instead(changes, amounts.amended(said, move.intent))


def hold_or_drop_out(move: PartyMove) -> None:
    """Take a count in a tie-break, where one that has not risen means a drop (BP-11)."""
    if not _settle_count(move):
        drops.put_out(move, str(move.state.turn))


def _settle_count(move: PartyMove) -> bool:
    """Give the team on turn as many cards as it claims, and say whether that is more."""
    state, colour = move.state, str(move.state.turn)
    team, ours = state.team(colour), state.held(colour) + 1
    claimed = move.number("count", ours)
    if not 0 <= claimed <= MOST_HELD:
        raise Refusal("impossible_count", count=claimed)
    if claimed != ours and not move.has("insists"):
        answers = {
            intent("we_are_right"): move.again(insists=True),
            intent("you_are_right"): intent("hold"),
        }
        raise Question(event("which_count", claimed=claimed, ours=ours), answers)
    if claimed < ours:
        drops.lose(state, team, team.cards[:], min(ours - claimed, len(team.cards)))
    if claimed:
        team.cards += [str(state.card)] + [UNKNOWN] * (claimed - ours)
        state.card = None
    state.give_up_card()
    state.unasked = False
    move.tell("holds" if claimed else "holds.none", colour=colour, count=claimed)
    return claimed >= ours


def _at_target(move: PartyMove) -> list[str]:
    return [colour for colour in move.state.order if move.state.short(colour, move.options) <= 0]


def _can_catch_up(move: PartyMove) -> list[str]:
    """The teams still to play in this round that are one card short (BP-10)."""
    state = move.state
    to_play = state.waiting if state.card is None else [str(state.turn), *state.waiting]
    return [c for c in to_play if state.short(c, move.options) == 1]


def is_won(move: PartyMove) -> bool:
    return len(_at_target(move)) == 1 and not _can_catch_up(move)


def is_tied(move: PartyMove) -> bool:
    return len(_at_target(move)) > 1 and not _can_catch_up(move)


def one_is_still_in(move: PartyMove) -> bool:
    return len(move.state.order) == 1


def turn_is_over(move: PartyMove) -> bool:
    return move.state.card is None


def play_on(move: PartyMove) -> None:
    if leaders := _at_target(move):
        move.tell("last_chance", leaders=leaders, chasers=_can_catch_up(move))
    open_turn(move)


def win(move: PartyMove) -> None:
    state = move.state
    (colour,) = state.tied or _at_target(move)
    state.give_up_card()
    state.turn, state.winners = None, [colour]
    move.tell("wins", colour=colour, count=state.held(colour))
    move.events += standing(state, move.options)


def standing(state: PartyState, options: PartyOptions) -> list[Event]:
    return placings({colour: state.short(colour, options) for colour in state.teams}, state.winners)


def break_tie(move: PartyMove) -> None:
    state = move.state
    state.order, state.waiting = _at_target(move), []
    move.tell("tie_break", colours=state.order[:])
    open_turn(move)
