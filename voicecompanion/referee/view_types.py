"""The form of what screens are sent. The page's own types are made from it.

docs/board.md says what each key holds.
"""

from typing import Literal, NotRequired, TypedDict

from voicecompanion.grammar import Slot
from voicecompanion.referee.people.memory import Standing


class State(TypedDict):
    """The keys of the public state that the lobby has. It holds no running time."""

    game: str | None
    phase: str
    turn: str | None
    winner: str | list[str] | None
    winners: list[str]


class StateInPlay(State):
    """The keys that every game has. Its own are those of its `public_state`."""

    box: bool
    family: bool


class TimerView(TypedDict):
    name: str
    seconds: int
    left: float
    running: bool


class PersonView(TypedDict):
    id: str
    name: str
    colour: str | None


class OptionView(TypedDict):
    value: int
    label: str


class BlankView(TypedDict):
    slot: str
    label: str
    span: tuple[int, int] | None
    options: NotRequired[list[OptionView]]


class ButtonView(TypedDict):
    label: str
    detail: str | None
    intent: str
    slots: dict[str, Slot]
    blanks: list[BlankView]
    kind: Literal["answer", "move", "referee"]
    minor: bool
    whose: list[str]
    ticket: str


class View(TypedDict):
    state: State
    title: str | None
    score: str
    heard: str | None
    said: list[str]
    question: str | None
    timer: TimerView | None
    limit: TimerView | None
    paused: bool
    standings: list[Standing]
    people: list[PersonView]
    hints: list[str]
    buttons: list[ButtonView]
