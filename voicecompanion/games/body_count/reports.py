"""A death that several people report (BC-3)."""

from voicecompanion.engine.events import Sighting, intent
from voicecompanion.games.body_count.state import CountState
from voicecompanion.grammar import Intent


def sighting(command: Intent) -> Sighting | None:
    deaths = int(command.slots.get("count", 1)) if command.name == "kill" else 0
    return Sighting(count=deaths, runs=True) if deaths > 0 else None


def news_in(state: CountState, report: Intent, first: Intent, known: int) -> Intent | None:
    """More deaths than were counted, or that they were creative."""
    creative = "creative" in report.slots and "creative" not in first.slots
    if more := int(report.slots.get("count", 1)) - known:
        return Intent("kill", {"count": more} | ({"creative": True} if creative else {}))
    return (
        intent("creative") if creative and state.ledger and not state.ledger[-1].creative else None
    )
