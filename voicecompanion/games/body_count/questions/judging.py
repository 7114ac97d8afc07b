"""The questions that the referee judges, and their answers (BC-25, BC-35)."""

from typing import TypeAlias

from voicecompanion.engine.events import Event, Refusal
from voicecompanion.games.body_count.questions import known_answers, log_questions
from voicecompanion.games.body_count.questions.log_questions import Truth
from voicecompanion.games.body_count.quiz import turns
from voicecompanion.games.body_count.state import CountMove, CountState, FilmQuestion

ONE_IN = 4
MOST_CHOICES = 4

Answer: TypeAlias = int | str
"""A number, a choice's place, or a colour."""


def truth(state: CountState) -> Truth | None:
    """The right answer, if the referee is to judge the question."""
    if state.log_question:
        return log_questions.truth(state, state.log_question)
    if state.answers and (question := state.film_question):
        return Truth(question.choices.index(question.right) + 1, choices=tuple(question.choices))
    return None


def film_questions(state: CountState) -> list[FilmQuestion]:
    return [each for each in known_answers.fitting(state) if each.choices]


def supply(state: CountState) -> int:
    return len(film_questions(state)) + len(log_questions.unasked(state))


def with_phones(move: CountMove) -> list[str]:
    """The colours that can answer by phone."""
    seats, homes = move.state.seats_by_id(), move.state.homes()
    colours = {homes.get(seats[person]) for person in move.phones if person in seats}
    return [colour for colour in move.state.tokens if colour in colours]


def goes_to_everyone(move: CountMove) -> bool:
    return move.state.timed and bool(with_phones(move))


def choices(state: CountState) -> list[Answer]:
    """The answers to pick from; none where it takes a number."""
    if (wanted := truth(state)) is None or not wanted.colours:
        return list(range(1, len(wanted.choices) + 1)) if wanted else []
    others = [colour for colour in state.tokens if colour != wanted.colours[0]]
    state.dice("suspects", state.serial).shuffle(others)
    return [colour for colour in state.tokens if colour not in others[MOST_CHOICES - 1 :]]


def named(state: CountState, answer: Answer) -> int | str | Event:
    """An answer as it is said or shown."""
    if isinstance(answer, str):
        return state.label(answer) if answer in state.tokens else answer
    wanted = truth(state)
    return wanted.choices[answer - 1] if wanted and wanted.choices else answer


def answer_in(move: CountMove) -> Answer:
    """The answer that a command gives. One of the wrong kind is refused."""
    wanted = truth(move.state) or Truth()
    if wanted.choices and not 1 <= move.number("number") <= len(wanted.choices):
        raise Refusal("log.wants.choice", choices=wanted.choices)
    if move.has("colour") != bool(wanted.colours):
        raise Refusal("log.wants.name" if wanted.colours else "log.wants.number")
    if not wanted.colours:
        return move.number("number")
    move.state.token(move.text("colour"))
    return move.text("colour")


def fits(wanted: Truth, answer: Answer) -> bool:
    if isinstance(answer, str):
        return answer in wanted.colours
    return abs(answer - wanted.number) <= wanted.margin


def right_answers(state: CountState) -> list[int | str | Event]:
    wanted = truth(state)
    return [named(state, each) for each in wanted.colours or (wanted.number,)] if wanted else []


def has_no_answer(move: CountMove) -> bool:
    """Whether the person whom the question was about has left."""
    return log_questions.is_from_the_log(move) and truth(move.state) is None


def is_due(move: CountMove) -> bool:
    """Whether one player is asked from the log: every fourth round, so nobody gets them all."""
    state = move.state
    place = len(state.tokens) - len(state.waiting) + state.pace.rounds
    due = state.timed and place % ONE_IN == ONE_IN - 1 and not goes_to_everyone(move)
    return due and bool(log_questions.unasked(state))


def ask(move: CountMove) -> None:
    turns.clear_for_question(move)
    log_questions.draw(move)


def film_question_is_due(move: CountMove) -> bool:
    return known_answers.is_due(move) and not goes_to_everyone(move)


def is_right(move: CountMove) -> bool:
    return fits(truth(move.state) or Truth(), answer_in(move))


def reward(move: CountMove) -> None:
    turns.end_silence(move)
    move.tell("log.right", given=named(move.state, answer_in(move)))


def reject(move: CountMove) -> None:
    turns.end_silence(move)
    move.tell("log.wrong", given=named(move.state, answer_in(move)))


def tell_truth(move: CountMove) -> None:
    if answers := right_answers(move.state):
        move.tell("log.truth", truth=answers)


def reveal(move: CountMove) -> None:
    """Tell the answer, however the turn ended."""
    tell_truth(move)
    move.state.log_question = None
