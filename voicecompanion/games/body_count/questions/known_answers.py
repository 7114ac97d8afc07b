"""Asking what the referee knows the answer to, and telling it afterwards (BC-31, BC-32)."""

from voicecompanion.engine.events import Event, event
from voicecompanion.games.body_count.questions import film_questions, question_deck
from voicecompanion.games.body_count.quiz import turns
from voicecompanion.games.body_count.state import CountMove, CountState, FilmQuestion

ONE_IN = 3


def prepare(move: CountMove) -> None:
    """Make the film's questions. They are saved, so the game then needs no player or file."""
    state = move.state
    if not state.box:
        seen = move.moment.seen
        state.film_questions = film_questions.make(seen, state.kill_times, state.dice("film"))


def fitting(state: CountState) -> list[FilmQuestion]:
    if not state.for_family:
        return state.film_questions
    return [each for each in state.film_questions if question_deck.suits_a_family(each.words)]


def is_due(move: CountMove) -> bool:
    """Whether to ask one: every third round for each player, but never for the win.

    A question for the win is the opponents' choice.
    """
    rounds, place = divmod(move.state.serial, len(move.state.tokens))
    due = (rounds + place) % ONE_IN == 0 and not turns.on_winning_position(move)
    return due and bool(fitting(move.state))


def ask(move: CountMove) -> None:
    turns.clear_for_question(move)
    put(move.state, fitting(move.state)[0])


def put(state: CountState, question: FilmQuestion) -> None:
    state.film_question, state.question = question, None
    state.film_questions.remove(question)


def wording(question: FilmQuestion, *, for_everyone: bool = False) -> Event:
    kind, shown = question.kind, question.shown
    kind = "next_word" if for_everyone and kind == "finish" else kind
    second = shown[1] if len(shown) > 1 else ""
    parts = {"first": shown[0], "second": second, "last": shown[-1], "others": shown[1:]}
    return event(f"about.{kind}", shown=shown, **parts)


def _from_the_file(move: CountMove) -> str | None:
    number, options = move.state.question, move.options
    return None if number is None else options.answers.get(options.questions[number])


def is_untold(move: CountMove) -> bool:
    known = move.state.film_question or _from_the_file(move)
    return bool(known) and not move.state.answer_told


def reveal(move: CountMove) -> None:
    state = move.state
    had_one, state.answer_told, state.scene = state.scene, True, None
    if question := state.film_question:
        move.tell(f"truth.{question.kind}", answer=question.answer)
        state.scene = question.scene
        if move.moment.reel and not had_one:
            move.tell("scene.offer")
    else:
        move.tell("truth.given", answer=str(_from_the_file(move)).rstrip("."))
