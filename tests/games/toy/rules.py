from voicecompanion.engine.events import event
from voicecompanion.engine.machine import OVER, SEATING, THEN, GameState, Phase, Rule
from voicecompanion.engine.people import table

CROWD = (2, 8)


class State(GameState):
    claps: int = 0


def clap(move):
    move.state.claps += 1
    move.tell("claps", count=move.state.claps)


def has_enough(move):
    return move.state.claps >= 3


PHASES = {
    SEATING: Phase(event("ask_players")),
    "clapping": Phase(event("ask_claps")),
    OVER: Phase(event("applause")),
}

RULES = (
    Rule("seat", SEATING, None, table.seat),
    Rule(THEN, SEATING, "clapping", when=table.somebody_is_here),
    Rule("clap", "clapping", None, clap),
    Rule(THEN, "clapping", OVER, when=has_enough),
)
