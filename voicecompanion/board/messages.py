"""The form of what the board adds to the referee's view, and of its other answers."""

from typing import Literal, NotRequired, TypedDict

from voicecompanion.referee.view_types import View


class Join(TypedDict):
    address: str
    code: str | None


class BoardView(View):
    join: Join | None


class TapAnswer(TypedDict):
    ok: bool
    said: list[str]
    merged: NotRequired[bool]
    late: NotRequired[bool]


class Check(TypedDict):
    """One of the doctor's findings."""

    grade: Literal["ok", "note", "problem"]
    subject: str
    fact: str
    remedy: str


class Choice(TypedDict):
    value: str
    label: str


class SetUpForm(TypedDict):
    """What the set-up page offers. A password is never sent back."""

    file: str
    values: dict[str, str]
    choices: dict[str, list[Choice]]
    has_password: bool
    questions: str
    """How many of the host's own there are, and the first; empty for the built-in set."""


class SetUpStatus(TypedDict):
    level: float | None
    """The microphone's latest peak, in dB against full scale."""
    in_use: dict[str, str]
    checking: bool
    asked: str
    """What the checks want the host to do now."""
    checks: list[Check]
