"""Synthetic players, who speak to the referee and react to what it really says."""

from voicecompanion.demo import body_count, body_party
from voicecompanion.demo.players import Scenario

SCENARIOS: dict[str, Scenario] = {
    "body-party": body_party.SCENARIO,
    "body-count": body_count.SCENARIO,
}
