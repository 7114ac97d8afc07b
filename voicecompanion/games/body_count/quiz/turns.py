"""Questions, challenges and duels (BC-10, BC-11, BC-15 to BC-19, BC-23)."""

from voicecompanion.engine.events import HOLD, Refusal, event
from voicecompanion.engine.players import starting_with
from voicecompanion.games.body_count.questions import question_deck
from voicecompanion.games.body_count.quiz import recap
from voicecompanion.games.body_count.seating.players import who
from voicecompanion.games.body_count.state import CountMove, go_back


def on_winning_position(move: CountMove) -> bool:
    return move.state.plays_for_the_win(move.options)


def opponents_have_a_choice(move: CountMove) -> bool:
    return on_winning_position(move) and len(move.state.opponents()) > 1


def clear_for_question(move: CountMove) -> None:
    state = move.state
    state.serial, state.answer_told = state.serial + 1, False
    state.challenger = state.log_question = state.film_question = state.answers = None


def ask(move: CountMove) -> None:
    clear_for_question(move)
    move.state.question, move.state.offered = question_deck.draw(move), []


def offer_questions(move: CountMove) -> None:
    state = move.state
    clear_for_question(move)
    state.offered = []
    for _ in state.opponents():
        state.offered.append(question_deck.draw(move))
    state.question = None


def choose_question(move: CountMove) -> None:
    state = move.state
    offered = state.offered if state.question is None else [state.question]
    if not 1 <= move.number("number") <= len(offered):
        raise Refusal("no_such_question", count=len(offered))
    if state.question is not None:
        move.tell("question.only")
    state.question, state.offered = offered[move.number("number") - 1], []


def sole_question(move: CountMove) -> bool:
    return len(move.state.opponents()) == 1 and not move.state.box and on_winning_position(move)


def has_an_unsuitable_question(move: CountMove) -> bool:
    """Whether the question must be changed, because the table has just become a family's."""
    number, questions = move.state.question, move.options.questions
    if not move.state.for_family:
        return False
    suits = question_deck.suits_a_family
    if move.state.film_question:
        return not suits(move.state.film_question.words)
    return number is not None and not suits(questions[number]) and any(map(suits, questions))


def end_silence(move: CountMove) -> None:
    move.state.silences = 0


def give_up(move: CountMove) -> None:
    end_silence(move)
    move.tell("passes", colour=move.state.turn)


def run_out_of_time(move: CountMove) -> None:
    move.tell("time_up.answer", colour=move.state.turn)
    count_silence(move)


def count_silence(move: CountMove) -> None:
    move.state.silences += 1
    if move.state.silences == move.state.constants.silences_before_pause:
        move.state.silences = 0
        move.tell(HOLD)


def accept(move: CountMove) -> None:
    end_silence(move)
    move.tell("time_up.accepted" if move.intent.name == "time_up" else "accepted")


def discard(move: CountMove) -> None:
    end_silence(move)
    move.tell("time_up.discarded" if move.intent.name == "time_up" else "discarded")


def challenge(move: CountMove) -> None:
    opponents = move.state.opponents()
    colour = who(move, opponents, event("who.challenges", colours=opponents))
    if colour == move.state.turn:
        raise Refusal("challenges_self", colour=colour)
    end_silence(move)
    move.state.challenger = colour


def concede(move: CountMove) -> None:
    check_is_challenged(move)
    line = "time_up.stand" if move.intent.name == "time_up" else "concedes"
    move.tell(line, colour=move.state.turn)


def check_is_challenged(move: CountMove) -> None:
    if move.text("colour", move.state.turn) != move.state.turn:
        raise Refusal("not_challenged", colour=move.text("colour"))


def _duellist(move: CountMove) -> str:
    duellists = [str(move.state.turn), str(move.state.challenger)]
    if (colour := who(move, duellists, event("who.of", colours=duellists))) not in duellists:
        raise Refusal("not_in_duel", colour=colour, duellists=duellists)
    return colour


def challenger_is_named(move: CountMove) -> bool:
    return _duellist(move) == move.state.challenger


def withdraw(move: CountMove) -> None:
    line = "withdraws.challenger" if challenger_is_named(move) else "withdraws.player"
    move.tell(line, colour=_duellist(move))


def player_was_right(move: CountMove) -> bool:
    return challenger_is_named(move) != bool(move.number("right"))


def challenger_loses(move: CountMove) -> None:
    if move.intent.name == "time_up":
        move.tell("time_up.search")
    _lose_duel(move, str(move.state.challenger))


def player_loses(move: CountMove) -> None:
    _lose_duel(move, str(move.state.turn))


def _lose_duel(move: CountMove, colour: str) -> None:
    state, token = move.state, move.state.tokens[colour]
    if token.points:
        token.points -= 1
        move.tell("duel.lost.point", colour=colour)
        return
    if state.timed:  # what one right answer earns
        spaces = 1 if token.centre else state.pace.stride
    else:
        spaces = state.constants.centre_penalty if token.centre else state.constants.ring_penalty
    move.tell("duel.lost", colour=colour, spaces=spaces)
    go_back(move, colour, spaces)


def tell_vote(move: CountMove) -> None:
    majority = move.number("for") - move.number("against")
    line = "vote.for" if majority > 0 else "vote.against" if majority < 0 else "vote.tied"
    move.tell(line, colour=move.state.turn)


def pass_turn(move: CountMove) -> None:
    state = move.state
    state.turn = state.waiting.pop(0) if state.last_round else state.left_of(str(state.turn))


def not_last_round(move: CountMove) -> bool:
    return not move.state.last_round


def start_last_round(move: CountMove) -> None:
    state = move.state
    state.last_round, state.waiting = True, starting_with(str(state.turn), state.tokens)[1:]
    state.pace.called = True
    move.tell("last_round", first=state.turn, last=state.waiting[-1])


def last_round_is_over(move: CountMove) -> bool:
    return move.state.last_round and not move.state.waiting


def win(move: CountMove) -> None:
    finish(move, [str(move.state.turn)])


def win_on_position(move: CountMove) -> None:
    finish(move, move.state.nearest(move.state.count))


def finish(move: CountMove, winners: list[str]) -> None:
    state = move.state
    state.winners, state.turn, state.challenger = winners, None, None
    move.tell("wins" if len(winners) == 1 else "wins.shared", colours=winners)
    move.events += recap.events(state)
