"""A vote cast one person at a time, as from their own phones (G-18)."""

from typing import TypedDict

from voicecompanion.engine.events import Instead
from voicecompanion.engine.people.identity import somebody
from voicecompanion.games.body_count.seating.players import who
from voicecompanion.games.body_count.state import CountMove, CountState
from voicecompanion.grammar import Intent

Vote = TypedDict("Vote", {"about": str, "for": list[str], "against": list[str]})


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
    """Take a ballot. A person may change their mind, and the last one to vote ends the vote."""
    state = move.state
    state.motion = motion(state)
    state.ballots |= {state.people[seat].id: bool(move.number("backs")) for seat in _voters(move)}
    hands, people = tally(state), len(state.present())
    if sum(hands.values()) == people:
        move.tell("ballot.all", backers=hands["for"], opponents=hands["against"])
        raise Instead(0, Intent("vote", hands | {"by_ballot": True}))
    move.tell("ballot", count=sum(hands.values()), people=people)


def _voters(move: CountMove) -> list[int]:
    if move.has("person"):
        return [somebody(move)]
    return move.state.tokens[who(move, list(move.state.tokens))].members


def _side(state: CountState, backs: bool) -> list[str]:
    """Those who have voted that way, but for any who have left."""
    return [
        state.called(s) for s in state.present() if state.ballots.get(state.people[s].id) is backs
    ]


def tally(state: CountState) -> dict[str, int]:
    return {"for": len(_side(state, True)), "against": len(_side(state, False))}


def public(state: CountState) -> Vote | None:
    if (now := motion(state)) is None:
        return None
    return {"about": now.split()[0], "for": _side(state, True), "against": _side(state, False)}
