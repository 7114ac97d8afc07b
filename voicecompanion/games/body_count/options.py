"""The `[body_count]` settings."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from voicecompanion.engine.options import MOST_ENTRIES, Column, Options, Sheet, packaged_entries
from voicecompanion.games.body_count.cards import DECK, SHEET, read_card
from voicecompanion.grammar import fold

LONGEST_QUESTION = 500
LONGEST_QUIZ = 180

_OPENINGS = """
    who whos whom whose what whats when where wheres which why how in at on did does do is was were
    are can name describe list give quote say tell finish explain recall count show act hum true
""".split()  # noqa: SIM905


def _question(text: str) -> str:
    if len(text) > LONGEST_QUESTION:
        raise ValueError(f"a question can have at most {LONGEST_QUESTION} characters")
    if not fold(text):
        raise ValueError(f"{text[:40]!r} is no question: it has no words")
    return " ".join(text.split())


def _answer(text: str) -> str:
    if not 0 < len(text.strip()) <= LONGEST_QUESTION:
        raise ValueError(f"an answer must have 1 to {LONGEST_QUESTION} characters")
    return " ".join(text.split())


def _distinct(questions: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(questions))


def _is_title(cells: list[str]) -> bool:
    """Whether a row is no question: it neither ends as a sentence does nor begins as one."""
    opening = next(iter(fold(cells[0]).split()), "")
    ended = any("?" in cell for cell in cells) or cells[0].rstrip("\"')\u201d").endswith(".")
    return not ended and opening not in _OPENINGS


_QUESTION = Column("Question", (r"(?:(?:the|quiz) )?(?:questions?|prompt)(?:[ _]text)?", "q"))
_ANSWER = Column(
    "Answer",
    (
        r"(?:(?:the|correct|right)[ _]?)?(?:answers?|solutions?)(?: key)?",
        "a|ans|correct(?: option| choice)?",
    ),
    needed=False,
    hint=r".*(?:answer|correct).*|[a-e]",
)
_QUESTIONS = Sheet((_QUESTION, _ANSWER), _is_title, answers="answers")


class CountOptions(Options):
    FILES: ClassVar[Mapping[str, Sheet]] = {"creative_kill_cards": SHEET, "questions": _QUESTIONS}

    intermission_minutes: float = Field(default=60, ge=0.05, le=600)
    sand_timer_seconds: int = Field(default=30, ge=1, le=3600)
    quiz_minutes: int = Field(default=0, ge=0, le=LONGEST_QUIZ)
    """The quiz's length. Zero is the rulebook's quiz, which takes as long as it takes."""
    duel_minutes: int = Field(default=5, ge=1, le=60)
    replay_disputes: bool = False
    """Whether a disputed kill may be shown again before the vote, which is a house rule."""
    centre_spaces: int = Field(default=5, ge=1, le=20)
    ring_end: int = Field(default=999, ge=200, le=1999)
    creative_kill_cards: tuple[Annotated[str, BeforeValidator(read_card)], ...] = Field(
        default=DECK, min_length=1, max_length=MOST_ENTRIES
    )
    questions: Annotated[
        tuple[Annotated[str, AfterValidator(_question)], ...], AfterValidator(_distinct)
    ] = Field(
        default=packaged_entries("voicecompanion.games.body_count", "questions/questions.txt"),
        min_length=1,
        max_length=MOST_ENTRIES,
    )
    answers: dict[
        Annotated[str, AfterValidator(_question)], Annotated[str, AfterValidator(_answer)]
    ] = Field(default={}, max_length=MOST_ENTRIES)
    """The answers for the referee to reveal, by question. A question need not have one."""

    @model_validator(mode="after")
    def _answers_have_questions(self) -> Self:
        if stray := self.answers.keys() - set(self.questions):
            raise ValueError(f"answers: {min(stray)[:40]!r} is not one of the questions")
        return self
