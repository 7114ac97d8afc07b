"""Our variant: a quiz that ends on time (BC-24).

Rounds are played until the next would end further from the time asked, so that everybody has as
many turns. The numbers were chosen on benchmarks/quiz.py.
"""

import math
from heapq import nlargest
from statistics import median

from voicecompanion.engine import amounts
from voicecompanion.engine.events import Event, Refusal, confirmation, event
from voicecompanion.engine.players import starting_with
from voicecompanion.games.body_count import cards
from voicecompanion.games.body_count.options import LONGEST_QUIZ
from voicecompanion.games.body_count.questions import judging
from voicecompanion.games.body_count.quiz import turns
from voicecompanion.games.body_count.state import CountMove, CountState, Pace

USUAL_TURN = 24
"""The seconds assumed for a turn until there are real ones, and for one that took no time at all,
as in a script whose clock stands still."""
QUICKEST_AIM = 0.87
"""The share of the time at which a quick table ends, to spare it dozens more questions."""
EARLIEST, LATEST = 0.81, 1.15
HEAD_START = 0.55
"""The right answers that the middle token needs to reach the count, per root of the number of
rounds. Luck grows with that root, so a good prediction is worth as much in any length."""
LEAST_SHARE = 0.3
"""The share of that distance which strides cover, however good the cards are."""
MOST_FOR_ALL = 2 / 3
"""The share of the questions that may be for everyone. The rest leave room for bluffing."""
PLACES = 3
LONGEST_WAY = 3
"""The strides in which the last round brings a wild prediction to the count. With the usual stride
the leaders would score dozens of points, and all their earlier ones would count for nothing."""


def is_on(move: CountMove) -> bool:
    return move.state.timed


def choose(move: CountMove) -> None:
    minutes = move.number("minutes")
    if not 1 <= minutes <= LONGEST_QUIZ:
        raise Refusal("timed.range", most=LONGEST_QUIZ)
    move.state.pace.minutes = minutes
    if move.state.film_is_over:
        begin(move)
    else:
        move.tell("timed.noted", minutes=minutes)


def give_up(move: CountMove) -> None:
    state = move.state
    costly = any(token.points for token in state.tokens.values())
    under_way = is_under_way(move)
    if under_way and (costly or move.has("unsure")) and not move.has("confirmed"):
        raise confirmation(event("timed.off.ask"), move.intent)
    if under_way and not state.pace.called:
        state.last_round, state.waiting = False, []
    state.pace = Pace()
    for token in state.tokens.values():
        token.points = 0
    move.tell("timed.off")


def mention(move: CountMove) -> None:
    move.tell("timed.mention")


def begin(move: CountMove) -> None:
    state, goal = move.state, move.state.goal(move.options)
    for token in state.tokens.values():
        token.began_away = abs(token.space - goal)
    stride = _stride(move)
    state.pace = Pace(minutes=state.pace.minutes, stride=stride, turn_began=move.moment.played)
    state.last_round = False
    move.tell("timed.begins", minutes=state.pace.minutes, stride=stride)
    _open_round(move)


def _stride(move: CountMove) -> int:
    """What the middle token's best cards leave to be covered, shared among its answers."""
    tokens, questions = move.state.tokens.values(), move.state.pace.minutes * 60 / USUAL_TURN
    for_all = min(_supply(move), questions * MOST_FOR_ALL)
    rounds = (questions - for_all) / len(tokens)
    answers = max(1.0, HEAD_START * math.sqrt(rounds + for_all))
    with_cards = round(answers * rounds / (rounds + for_all))
    hands = (nlargest(with_cards, map(cards.value, token.hand)) for token in tokens)
    away = median(token.began_away for token in tokens)
    return max(1, round(max(away - median(map(sum, hands)), away * LEAST_SHARE) / answers))


def _supply(move: CountMove) -> int:
    """How many questions could be put to everyone."""
    return judging.supply(move.state) if judging.goes_to_everyone(move) else 0


def count_question(move: CountMove) -> None:
    pace, now = move.state.pace, move.moment.played
    pace.spent += max(0, now - pace.turn_began) or USUAL_TURN
    pace.turn_began, pace.turns = now, pace.turns + 1


def count_turn(move: CountMove) -> None:
    count_question(move)
    if not move.state.waiting:
        move.state.pace.rounds += 1


def _turn_length(pace: Pace) -> float:
    return pace.spent / pace.turns if pace.turns else USUAL_TURN


def has_time_to_spare(state: CountState) -> bool:
    """Whether one more question would leave time for the round's turns."""
    pace = state.pace
    return pace.spent + _turn_length(pace) * (len(state.waiting) + 2) <= LATEST * pace.minutes * 60


def is_over(move: CountMove) -> bool:
    state, pace = move.state, move.state.pace
    whole, turn = pace.minutes * 60, _turn_length(pace)
    if pace.called:
        return not state.waiting
    if pace.spent < EARLIEST * whole or not pace.rounds:
        return False
    if state.waiting:  # only a round that would overrun badly is cut short
        return pace.spent + turn > LATEST * whole
    return state.last_round or pace.spent + turn * len(state.tokens) > LATEST * whole


def pass_turn(move: CountMove) -> None:
    state = move.state
    if state.waiting:
        state.turn = state.waiting.pop(0)
        if not (state.pace.for_all or state.pace.called):  # somebody may have taken up a phone
            state.pace.for_all = _share_for_all(move)
    else:
        state.turn = state.left_of(str(state.turn))
        _open_round(move)


def _share_for_all(move: CountMove) -> int:
    """This round's questions for everyone. They fill the time that whole rounds would leave."""
    pace, players, supply = move.state.pace, len(move.state.tokens), _supply(move)
    questions = max(0, pace.minutes * 60 - pace.spent) / _turn_length(pace)
    rounds = max(1, round((questions - min(supply, questions * MOST_FOR_ALL)) / players))
    return min(supply, max(1, round(min(supply, questions - rounds * players) / rounds)))


def _open_round(move: CountMove) -> None:
    state, pace = move.state, move.state.pace
    state.waiting = starting_with(str(state.turn), state.tokens)[1:]
    whole, turn = pace.minutes * 60, _turn_length(pace)
    pace.for_all, pace.for_all_asked, pace.worth = _share_for_all(move), 0, 1
    length = turn * (len(state.tokens) + pace.for_all)
    aim = whole * min(1, max(QUICKEST_AIM, turn / USUAL_TURN))
    if state.last_round:
        move.tell("timed.one_more")
    elif pace.spent + length >= max(aim - length / 2, EARLIEST * whole):
        state.last_round = True
        move.tell("timed.last_round")
    if state.last_round:
        _raise_the_stakes(move)


def call_last_round(move: CountMove) -> None:
    turns.start_last_round(move)
    move.state.pace.for_all = 0
    _raise_the_stakes(move)


def _raise_the_stakes(move: CountMove) -> None:
    """Make a right answer worth enough for the last token to place, with half of them right."""
    state, pace, goal = move.state, move.state.pace, move.state.goal(move.options)
    if not state.constants.last_round_catches_up:
        return
    *ahead, last = sorted(state.tokens.values(), key=lambda token: token.rank(goal))

    def moves_to_place() -> int:
        token, moves = last.model_copy(), 0
        while token.rank(goal) >= ahead[:PLACES][-1].rank(goal):
            token.step(goal, pace.stride, move.options.centre_spaces)
            moves += 1
        return moves

    long_stride = math.ceil(abs(last.space - goal) / LONGEST_WAY)
    if long_stride > pace.stride and moves_to_place() > 2 * LONGEST_WAY:
        pace.stride = long_stride
        move.tell("timed.stride", stride=long_stride)
    pace.worth = math.ceil(moves_to_place() / math.ceil((1 + pace.for_all) / 2))
    if pace.worth > 1:
        move.tell("timed.worth", moves=pace.worth)


def finish(move: CountMove) -> None:
    """End the quiz. Of the tokens that are level, the one that began nearer wins."""
    tokens, level = move.state.tokens, move.state.nearest(move.state.count)
    least = min(tokens[colour].began_away for colour in level)
    winners = [colour for colour in level if tokens[colour].began_away == least]
    move.tell("timed.over" if winners == level else "timed.over.tied", colours=level)
    turns.finish(move, winners)


def is_under_way(move: CountMove) -> bool:
    return move.state.timed and move.state.film_is_over


def shift(move: CountMove) -> None:
    """Add whole minutes or take them off. More time takes back the call of a last round."""
    state, pace = move.state, move.state.pace
    by = amounts.signed(move.intent, math.ceil(amounts.seconds_in(move.intent) / 60))
    left = max(0, pace.ends_at - move.moment.played)
    if left + by * 60 < 0 or pace.minutes + by < 1:
        raise Refusal("timer.too_little", by=-by * 60, seconds=left)
    overrun = math.ceil(max(0, move.moment.played - pace.ends_at) / 60)
    if (minutes := pace.minutes + overrun + by) > LONGEST_QUIZ:
        raise Refusal("timed.range", most=LONGEST_QUIZ)
    pace.minutes = minutes
    if by > 0:
        state.last_round = pace.called = False
    left = _minutes_left(state, move.moment.played)
    move.tell("timed.longer" if by > 0 else "timed.shorter", by=abs(by), minutes=left)


def _minutes_left(state: CountState, played: int) -> int:
    return max(1, round((state.pace.ends_at - played) / 60))


def time_left(state: CountState, played: int) -> list[Event]:
    if state.last_round:
        return [event("timed.left.last")]
    return [event("timed.left", minutes=_minutes_left(state, played))]
