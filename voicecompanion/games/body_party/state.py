"""The state of a game of Body Party."""

from typing import TypeAlias

from voicecompanion.engine.events import Moment, Refusal
from voicecompanion.engine.machine import GameState, Move, Saved
from voicecompanion.games.body_party.cards import SPECIAL_CARDS, UNKNOWN, faces
from voicecompanion.games.body_party.options import PartyOptions

TIE_BREAK = "tie_break"
"""The subphase of BP-11."""


class Constants(Saved):
    """The rules' fixed numbers. A game keeps the values that it began with."""

    easy_target: int = 4
    trio_target: int = 8
    trio_crowds: list[int] = [9, 10]
    special_cards: list[str] = list(SPECIAL_CARDS)
    grown_up_parts: list[str] = ["thigh", "hip", "belly"]


class Team(Saved):
    members: list[int]
    """The seats of its people."""
    cards: list[str] = []
    doubtful: list[str] = []
    """Cards among which one fell unnamed. Which of them went under the deck is a guess."""
    streak: int = 0
    """Cards placed since anything fell."""
    trailed_by: int = 0
    """The furthest that it has been behind, since it last led."""


class PartyState(GameState):
    constants: Constants = Constants()
    teams: dict[str, Team] = {}
    helpers: list[int] = []
    choosers: list[int] = []
    """Former helpers who have yet to choose a partner (BP-12)."""
    chosen: list[int] = []
    champions: str | None = None
    """The team that won the game before."""

    easy: bool = False
    trios: bool = False
    special: bool = False
    targets: dict[str, int] = {}
    """A lower target for somebody's team, by their id (BP-19)."""
    countdown: int = 0
    unasked: bool = False
    """Whether the referee chose who starts and nothing is played yet, so the options are open."""

    deck: list[str] = []
    """The cards to be dealt, with the top one last."""
    copies: int = 0
    card: str | None = None
    forced: bool = False
    turns: int = 0
    order: list[str] = []
    waiting: list[str] = []
    """The teams still to play in this round."""

    def occasion(self) -> object:
        """The card in play, but for its hidden face, which a ticket must not leak."""
        return self.turns, self.turn, self.phase, self.faces_told, self.choosers

    def homes(self) -> dict[int, str | None]:
        playing = {seat: colour for colour, team in self.teams.items() for seat in team.members}
        return playing | dict.fromkeys(self.helpers)

    def place_of(self, seat: int) -> list[int]:
        """The list that holds a seat: its team's members, or the helpers."""
        colour = self.homes()[seat]
        return self.teams[colour].members if colour else self.helpers

    def off_limits(self, seats: list[int]) -> set[str]:
        """The parts that none of these people is dealt (BP-16, G-15)."""
        people = [self.people[seat] for seat in seats]
        young = self.family or any(person.child for person in people)
        own = {part for person in people for part in person.limits}
        return {*self.left_out, *own, *(self.constants.grown_up_parts if young else ())}

    def left_out_on_request(self, options: PartyOptions) -> list[str]:
        """Those that the table keeps. What the settings leave out ends when they are changed."""
        return [part for part in self.left_out if part not in options.leave_out]

    def suits(self, card: str | None, colour: str) -> bool:
        return self.off_limits(self.teams[colour].members).isdisjoint(faces(card))

    def team(self, colour: str) -> Team:
        if colour not in self.teams:
            raise Refusal("not_playing", colour=colour)
        return self.teams[colour]

    def held(self, colour: str) -> int:
        return len(self.teams[colour].cards)

    @property
    def tied(self) -> list[str]:
        """The teams that are still in a tie-break."""
        return self.order[:] if self.subphase == TIE_BREAK else []

    @property
    def in_trios(self) -> bool:
        return self.trios and any(len(team.members) == 3 for team in self.teams.values())

    def target(self, options: PartyOptions) -> int:
        """The cards needed to win. BP-15 overrides BP-14, and both override the setting."""
        if self.easy:
            return self.constants.easy_target
        return self.constants.trio_target if self.in_trios else options.target

    def target_of(self, colour: str, options: PartyOptions) -> int:
        usual, members = self.target(options), self.teams[colour].members
        return min(usual, *(self.targets.get(self.people[seat].id, usual) for seat in members))

    def short(self, colour: str, options: PartyOptions) -> int:
        """How many more cards a team needs; less than none if it has more than that."""
        return self.target_of(colour, options) - self.held(colour)

    def whole_deck(self, options: PartyOptions) -> list[str]:
        return options.deck(self.constants.special_cards if self.special else (), self.left_out)

    @property
    def faces_told(self) -> list[str]:
        """The faces that the room knows. The second is hidden until the card is taken (BP-4)."""
        return faces(self.card) if self.phase == "placing" or self.box else faces(self.card)[:1]

    def draw(self, options: PartyOptions) -> str:
        """Take the top card of those that suit the team on turn."""
        if self.box:
            return UNKNOWN
        barred = self.off_limits(self.teams[str(self.turn)].members)
        if not any(barred.isdisjoint(faces(card)) for card in self.deck):
            dice = self.dice("deck", self.copies)
            whole = self.whole_deck(options)
            fresh = ["/".join(dice.sample(card.split("/"), 2)) for card in whole]
            dice.shuffle(fresh)
            self.deck += fresh
            self.copies += 1
        fitting = [at for at, card in enumerate(self.deck) if barred.isdisjoint(faces(card))]
        if not fitting:
            raise Refusal("empty_deck")
        return self.deck.pop(fitting[-1])

    def put_under(self, card: str | None) -> None:
        if card and card != UNKNOWN and not self.box:
            self.deck.insert(0, card)

    def give_up_card(self) -> None:
        self.put_under(self.card)
        self.card = None


PartyMove: TypeAlias = Move[PartyState, PartyOptions, Moment]
