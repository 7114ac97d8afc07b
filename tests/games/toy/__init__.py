"""The smallest game: clap until there have been three claps. docs/development.md adds to it."""

from voicecompanion.engine.events import event
from voicecompanion.engine.game import Game
from voicecompanion.engine.machine import SEATING, Flow
from voicecompanion.engine.options import Options
from voicecompanion.engine.words.phrasebook import COMMON, Phrasebook

from . import rules


class Claps(Game):
    title = "Claps"
    phrasebook = Phrasebook(__package__, ["words"], COMMON)
    crowd = rules.CROWD
    Options = Options
    STATE = rules.State
    flow = Flow(rules.PHASES, rules.RULES)

    @property
    def setting_up(self):
        return self.state.phase == SEATING

    def score(self):
        return [event("claps", count=self.state.claps)]

    def bearings(self):
        return self.score()

    def score_line(self):
        return f"claps {self.state.claps}"

    def public_state(self):
        return {"claps": self.state.claps}

    def lists(self):
        return {}
