"""A vote cast one person at a time, as from their own phones (G-18)."""

from typing import Any

from voicecompanion.engine.events import Instead, Refusal
from voicecompanion.engine.players import members
from voicecompanion.games.body_count.players import who
from voicecompanion.games.body_count.state import CountMove, CountState
from voicecompanion.grammar import Intent


def motion(state: CountState) -> str | None:
    """What is being voted on. Its first word is "kill", "squeal" or "answer"."""
    if state.phase == "vote":
        return f"answer {state.serial}"
    if state.disputed:
        return f"kill {state.disputed}"
    return f"squeal {len(state.squeals)}" if state.subphase == "disputed" else None


def vote_is_open(move: CountMove) -> bool:
    return motion(move.state) is not None


def are_stale(move: CountMove) -> bool:
    return move.state.motion not in (None, motion(move.state))


def discard(move: CountMove) -> None:
    move.state.motion, move.state.ballots = None, {}


def cast(move: CountMove) -> None:
    """A person may change their mind. The last one to vote ends it."""
    state = move.state
    state.motion = motion(state)
    state.ballots |= dict.fromkeys(_voters(move), bool(move.number("backs")))
    hands, people = tally(state), len(state.everybody())
    if sum(hands.values()) == people:
        move.tell("ballot.all", backers=hands["for"], opponents=hands["against"])
        raise Instead(0, Intent("vote", hands))
    move.tell("ballot", count=sum(hands.values()), people=people)


def _voters(move: CountMove) -> list[str]:
    if not move.has("person"):
        colour = who(move, list(move.state.tokens))
        return members(move.state.tokens[colour].name) or [colour]
    if move.text("person") not in move.state.everybody():
        raise Refusal("unknown.partner", words=move.text("person"))
    return [move.text("person")]


def _sides(state: CountState) -> dict[str, list[str]]:
    """The ballot of somebody who has left doesn't count."""
    return {
        side: [name for name in state.everybody() if state.ballots.get(name) is backs]
        for side, backs in (("for", True), ("against", False))
    }


def tally(state: CountState) -> dict[str, int]:
    return {side: len(names) for side, names in _sides(state).items()}


def public(state: CountState) -> dict[str, Any] | None:
    return {"about": now.split()[0]} | _sides(state) if (now := motion(state)) else None
