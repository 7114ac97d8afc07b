"""Children at the table, and the family setting (G-15)."""

from collections.abc import Sequence

from voicecompanion.engine.events import Question, event, intent
from voicecompanion.engine.machine import AnyMove
from voicecompanion.engine.people.identity import whom


def set_family(move: AnyMove) -> None:
    move.state.family = bool(move.number("wanted"))
    move.tell("family.on" if move.state.family else "family.off")


def set_child(move: AnyMove) -> None:
    state, wanted, seats = move.state, bool(move.number("wanted")), whom(move)
    told = move.regulars.days_ago(0) if wanted else ""
    for seat in seats:
        state.people[seat] = state.people[seat].but(child=wanted, child_told=told)
    move.tell("child" if wanted else "grown_up", people=list(map(state.person, seats)))


def still_children(move: AnyMove) -> Sequence[Question]:
    """A question about each who was last called a child a year ago. They stay one until a no."""
    state = move.state
    return [
        Question(
            event("still_a_child", person=state.person(seat)),
            {
                intent("yes"): intent("child", person=seat + 1, wanted=True),
                intent("no"): intent("child", person=seat + 1, wanted=False),
            },
        )
        for seat in state.present()
        if move.regulars.may_have_grown(state.people[seat])
    ]
