"""A question for everyone at once, between the turns of a timed quiz (BC-35).

It is nobody's turn: `turn` is whoever plays next. The answers are secret until all are in.
"""

from typing import TypedDict

from voicecompanion.engine.words.phrasebook import Phrasebook
from voicecompanion.games.body_count.questions import judging, known_answers, log_questions
from voicecompanion.games.body_count.questions.judging import Answer
from voicecompanion.games.body_count.quiz import rewards, timed_quiz, turns
from voicecompanion.games.body_count.state import Answers, CountMove, CountState


class PublicAnswers(TypedDict):
    answered: list[str]
    aloud: list[str]
    given: dict[str, str]
    truth: list[str]
    right: list[str]


def _answers(state: CountState) -> Answers:
    return state.answers or Answers(aloud=[])


def is_due(move: CountMove) -> bool:
    """Whether the round's share of them has fallen behind its turns."""
    state, pace = move.state, move.state.pace
    turns_begun = len(state.tokens) - len(state.waiting)
    is_owed = pace.for_all_asked < round(pace.for_all * turns_begun / len(state.tokens))
    is_possible = is_owed and judging.goes_to_everyone(move) and judging.supply(state) > 0
    return is_possible and timed_quiz.has_time_to_spare(state)


def ask(move: CountMove) -> None:
    """Take the film's lines and the log in turn."""
    state, phones = move.state, judging.with_phones(move)
    turns.clear_for_question(move)
    of_the_film = judging.film_questions(state)
    if of_the_film and (state.pace.for_all_asked % 2 or not log_questions.unasked(state)):
        known_answers.put(state, of_the_film[0])
    else:
        log_questions.draw(move)
    state.answers = Answers(aloud=[colour for colour in state.tokens if colour not in phones])
    state.pace.for_all_asked += 1


def next_aloud(state: CountState) -> str | None:
    """Whose answer one with no name is taken for."""
    answers = _answers(state)
    return next((c for c in answers.aloud if c in state.tokens and c not in answers.given), None)


def somebody_answers_aloud(move: CountMove) -> bool:
    return next_aloud(move.state) is not None


def take(move: CountMove) -> None:
    """Take an answer that comes with a name, in place of any earlier one."""
    state, colour = move.state, move.text("by")
    state.token(colour)
    _answers(state).given[colour] = answer = judging.answer_in(move)
    if not move.has("secret"):
        move.tell("everyone.says", colour=colour, given=judging.named(state, answer))


def take_aloud(move: CountMove) -> None:
    state, colour = move.state, str(next_aloud(move.state))
    if move.intent.name == "pass":
        _answers(state).given[colour] = None
        move.tell("everyone.passes", colour=colour)
    else:
        _answers(state).given[colour] = answer = judging.answer_in(move)
        move.tell("everyone.says", colour=colour, given=judging.named(state, answer))
    if somebody_answers_aloud(move):
        move.tell("everyone.next", colour=next_aloud(state))


def all_have_answered(move: CountMove) -> bool:
    return move.state.tokens.keys() <= _answers(move.state).given.keys()


def _given(state: CountState) -> dict[str, Answer]:
    given = _answers(state).given
    return {colour: answer for colour in state.tokens if (answer := given.get(colour)) is not None}


def _right(state: CountState) -> list[str]:
    """Those who are right. Where several gave a number and none is close, the nearest."""
    given, wanted = _given(state), judging.truth(state) or log_questions.Truth()
    right = [colour for colour, answer in given.items() if judging.fits(wanted, answer)]
    if right or judging.choices(state) or len(given) < 2:
        return right
    off = {colour: abs(int(answer) - wanted.number) for colour, answer in given.items()}
    return [colour for colour in off if off[colour] == min(off.values())]


def judge(move: CountMove) -> None:
    state, answers = move.state, _answers(move.state)
    if move.intent.name == "time_up":
        move.tell("time_up.everyone")
    if state.film_question:
        known_answers.reveal(move)
    else:
        judging.tell_truth(move)
    answers.right = _right(state)
    for colour in answers.right:
        rewards.advance(state, move.options, state.tokens[colour])
    if answers.given:
        turns.end_silence(move)
    else:
        turns.count_silence(move)


def is_void(move: CountMove) -> bool:
    """Whether it can't go on: the quiz is untimed, its subject has left, or a child has come."""
    unfit = move.state.phase == "everyone" and turns.has_an_unsuitable_question(move)
    return not move.state.timed or judging.has_no_answer(move) or unfit


def public(state: CountState, words: Phrasebook) -> PublicAnswers:
    answers, is_told = _answers(state), state.phase == "results"
    given = _given(state) if is_told else {}
    return {
        "answered": [colour for colour in state.tokens if colour in answers.given],
        "aloud": [colour for colour in state.tokens if colour in answers.aloud],
        "given": {colour: words.written(judging.named(state, given[colour])) for colour in given},
        "truth": list(map(words.written, judging.right_answers(state))) if is_told else [],
        "right": [colour for colour in state.tokens if colour in answers.right],
    }
