"""The referee's open question, and what was heard and said last."""

from collections.abc import Callable

from voicecompanion.engine.events import Answers, Question
from voicecompanion.grammar import Intent
from voicecompanion.lines import Line

# Long enough to think about a move; short enough that a speaker left on ignores the room.
REPLY_SECONDS = 120.0


class Dialogue:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.question: Question | None = None
        self.asked_about: Intent | None = None
        """The command that drew the question."""
        self.holds_the_prompt = False
        """Whether the question was asked in place of the prompt, which is to follow its answer."""
        self.revision = 0
        """A count of the changes and the questions."""
        self.announcement: tuple[Line, ...] = ()
        """What "repeat" would say."""
        self.caption: tuple[str | None, list[str]] = (None, [])
        """What was last heard and said, for a screen."""
        self._clock = clock
        self._spoke_at = self._asked_at = clock()

    @property
    def answers(self) -> Answers:
        return self.question.answers if self.question else {}

    def is_barred_to_phones(self, answer: Intent) -> bool:
        acts = isinstance(self.answers.get(answer), Intent)
        return acts and self.question is not None and self.question.in_person

    @property
    def just_spoke(self) -> bool:
        return self._clock() - self._spoke_at <= REPLY_SECONDS

    def spoke(self) -> None:
        self._spoke_at = self._clock()

    def ask(
        self, question: Question, about: Intent | None, *, holds_the_prompt: bool = False
    ) -> None:
        self.holds_the_prompt = holds_the_prompt
        self.question, self.asked_about = question.with_traceback(None), about
        self._asked_at = self._clock()
        self.revision += 1

    def move_on(self) -> None:
        """Drop the question, since something has changed."""
        self.question = None
        self.revision += 1

    def advance(self) -> None:
        if self._clock() - self._asked_at > REPLY_SECONDS:
            self.question = None
