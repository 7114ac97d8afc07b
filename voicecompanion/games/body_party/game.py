"""Body Party as the referee sees it: what to announce, listen for and show."""

from typing import Any, TypedDict

from voicecompanion.engine.events import Event, event
from voicecompanion.engine.game import Game
from voicecompanion.engine.machine import SEATING, Flow
from voicecompanion.engine.patches import Snapshot
from voicecompanion.engine.people.person import Table
from voicecompanion.engine.players import colour_words, lead
from voicecompanion.engine.summary import Summary
from voicecompanion.engine.words.phrasebook import COMMON, Phrasebook
from voicecompanion.engine.words.wording import fill
from voicecompanion.games.body_party import buttons, cards, invariants, rules
from voicecompanion.games.body_party.options import LONGEST_COUNTDOWN, PartyOptions
from voicecompanion.games.body_party.play import drops, turns
from voicecompanion.games.body_party.seating import start, teams
from voicecompanion.games.body_party.state import PartyState
from voicecompanion.grammar import AnyWords, Numbers, Words
from voicecompanion.grammar.phrases import SlotList

MOST_HEARD = 20
WORDS = """
    words seating/table_changes seating/start seating/teams seating/rematch seating/comfort
    play/turns play/drops explanations
"""


class PartyPublic(TypedDict):
    """Body Party's keys of the public state. docs/interface.md says what each holds."""

    target: int
    targets: dict[str, int]
    held: dict[str, int]
    card: list[str]
    teams: dict[str, list[str]]
    helpers: list[str]
    cards: dict[str, list[list[str]]]
    tie_break: list[str]
    special: bool
    left_out: list[str]
    limits: dict[str, list[str]]
    countdown: int | None


class BodyParty(Game[PartyState, PartyOptions]):
    title = "Body Party"
    phrasebook = Phrasebook(__package__, WORDS.split(), COMMON)
    crowd = teams.CROWD
    Options = PartyOptions
    STATE = PartyState
    flow = Flow(rules.PHASES, rules.RULES)
    BUTTONS = buttons
    reports = drops.DropReports()
    RARELY = (start.options_open, teams.teams_open, drops.some_card_is_in_doubt)
    REMATCHES = frozenset({"teams", "same_teams", "shuffle", "swap", "team_size"})

    @classmethod
    def presets(cls, options: PartyOptions) -> Snapshot:
        return {
            "easy": options.easy_game,
            "trios": options.teams_of_three,
            "special": options.special_cards,
            "left_out": list(options.leave_out),
            "countdown": options.countdown_seconds,
        }

    def score(self) -> list[Event]:
        state = self.state
        if not state.order:
            return teams.line_up(state)
        if self.over:
            placings = turns.standing(state, self.options)
            return [*self.bearings(), event("won", colour=state.winners[0]), *placings]
        if state.tied:
            return [*self.bearings(), event("tie_break.on", colours=state.tied)]
        short = {colour: state.short(colour, self.options) for colour in state.teams}
        leaders = [colour for colour in short if short[colour] == min(short.values())]
        targets = [event("target"), *start.lower_targets(state, self.options)]
        return [*lead(leaders, len(state.teams)), *self.bearings(), *targets]

    def bearings(self) -> list[Event]:
        held = [event("standing", colour=c, count=self.state.held(c)) for c in self.state.teams]
        return [event("standings", teams=held)] if self.state.order else []

    @property
    def setting_up(self) -> bool:
        return self.state.phase in (SEATING, "setup") or self.state.unasked

    def is_sound(self) -> bool:
        return invariants.hold(self.state, self.options)

    def lists(self) -> dict[str, SlotList]:
        state = self.state
        homes = state.homes().items()
        called = [(name, c) for seat, c in homes if c and (name := state.people[seat].name)]
        called += [(name, c) for c in state.teams if (name := self.spoken_name(c)) != c]
        parts = [(face, face) for face in self.options.faces()] + list(cards.ALSO_CALLED.items())
        next_count = state.held(state.turn) + 1 if state.turn and state.card else None
        return {
            "team": colour_words(state.teams, called),
            "part": Words(tuple(parts)),
            "held": Numbers(0, MOST_HEARD, (next_count, next_count) if next_count else (0, 9)),
            "fallen": Numbers(1, MOST_HEARD, (1, 4)),
            "members": AnyWords(4),
        }

    def facts(self) -> dict[str, Any]:
        return {
            **super().facts(),
            **self.state.constants.model_dump(),
            "target": self.state.target(self.options),
            "most_heard": MOST_HEARD,
            "longest_countdown": LONGEST_COUNTDOWN,
        }

    def table(self) -> Table:
        asked = self.state.left_out_on_request(self.options)
        return super().table().model_copy(update={"left_out": asked})

    def summary(self) -> Summary:
        state = self.state
        played = [] if self.setting_up or not state.order else state.teams.values()
        total = max(map(state.held, state.winners), default=None)
        more = {"teams": [self._ids(team.members) for team in played], "total": total}
        return super().summary().model_copy(update=more)

    def spoken_name(self, colour: str) -> str:
        """The names of a team's people if all of them have one, else its colour."""
        team = self.state.teams.get(colour)
        names = [self.state.people[seat].name for seat in team.members] if team else []
        return fill("{names}", {"names": names}, capitals=False) if names and all(names) else colour

    def public_state(self) -> PartyPublic:
        state = self.state
        return {
            "target": state.target(self.options),
            "targets": {colour: state.target_of(colour, self.options) for colour in state.teams},
            "held": {colour: state.held(colour) for colour in state.teams},
            "card": state.faces_told,
            "teams": {c: list(map(state.called, team.members)) for c, team in state.teams.items()},
            "helpers": list(map(state.called, state.helpers)),
            "cards": {
                colour: [[] if card in team.doubtful else cards.faces(card) for card in team.cards]
                for colour, team in state.teams.items()
            },
            "tie_break": state.tied,
            "special": state.special,
            "left_out": state.left_out[:],
            "limits": {
                state.called(seat): sorted(own)
                for seat in state.present()
                if (own := state.off_limits([seat]) - set(state.left_out))
            },
            "countdown": state.countdown or None,
        }

    def score_line(self) -> str:
        held = "  ".join(f"{colour} {self.state.held(colour)}" for colour in self.state.teams)
        return f"{held}  (first to {self.state.target(self.options)})" if held else ""
