"""The table while no game is chosen. It takes the steps that any game's does, and plays nothing."""

from collections.abc import Mapping, Sequence

from voicecompanion.engine.events import Event, Refusal
from voicecompanion.engine.game import Game
from voicecompanion.engine.machine import SEATING, AnyMove, Flow, GameState, Phase, Rule
from voicecompanion.engine.options import Options
from voicecompanion.engine.people import family, groups, identity, table
from voicecompanion.engine.people.person import Table
from voicecompanion.engine.players import check_names, names_in
from voicecompanion.engine.words.phrasebook import COMMON
from voicecompanion.games import GAMES
from voicecompanion.grammar.phrases import SlotList


def _seat(move: AnyMove) -> None:
    state, crowds = move.state, [kind.crowd for kind in GAMES.values()]
    count = move.number("count", len(names_in(move.intent)))
    fewest, most = min(low for low, _ in crowds), max(high for _, high in crowds)
    if not (move.has("same") or fewest <= count <= most):
        raise Refusal("seat.no_game_fits", count=count, fewest=fewest, most=most)
    table.seat(move)
    identity.check_names(move)
    if any(person.name for person in state.people):
        move.tell("seat.noted.names", names=[state.as_clause(party) for party in state.parties()])
    else:
        move.tell("seat.noted", count=len(state.people))


RULES = (
    Rule("seat", SEATING, None, _seat),
    *table.comings_and_goings((SEATING,)),
    Rule("name", SEATING, None, table.rename, needs=table.somebody_is_here),
    Rule("child", SEATING, None, family.set_child, needs=table.somebody_is_here),
    Rule("family", SEATING, None, family.set_family),
    Rule("teams", SEATING, None, groups.share_seats),
    Rule("same_teams", SEATING, None, groups.share_seats),
    Rule("table", SEATING, None, table.say_who),
)


class Lobby(Game[GameState, Options]):
    phrasebook = COMMON
    Options = Options
    STATE = GameState
    flow = Flow({SEATING: Phase()}, RULES)

    @property
    def setting_up(self) -> bool:
        return True

    def table(self) -> Table:
        return super().table().model_copy(update={"listed": self.state.listed})

    def _check_names(self, names: Sequence[str], colours: Sequence[str | None]) -> None:
        check_names(names, colours, self.reserved)

    def score(self) -> list[Event]:
        return []

    def bearings(self) -> list[Event]:
        return []

    def lists(self) -> dict[str, SlotList]:
        return {}

    def public_state(self) -> Mapping[str, object]:
        return {}

    def score_line(self) -> str:
        return ""
