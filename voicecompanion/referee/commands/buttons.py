"""The conditions and the variants that the common buttons name."""

from collections.abc import Iterator
from typing import get_args

from voicecompanion.engine.options import Narration
from voicecompanion.engine.words.files import Variant, given
from voicecompanion.games import GAMES
from voicecompanion.lines import VOLUMES
from voicecompanion.referee.commands import asking, games, undo
from voicecompanion.referee.session import Session

between_games, is_over, in_the_lobby = games.between_games, games.is_over, games.in_the_lobby
is_teaching = asking.is_teaching


def is_ticking(session: Session) -> bool:
    return session.playing().timers.ticking


def has_a_timer(session: Session) -> bool:
    return session.playing().timers.timer is not None


def other_games(session: Session) -> Iterator[Variant]:
    current, main = session.match.name if session.match else None, not games.is_seating(session)
    return (Variant({"game": name}, main=main) for name in GAMES if name != current)


def the_other_company(session: Session) -> Iterator[Variant]:
    yield given(wanted=not session.seated.state.family)


def people(session: Session) -> Iterator[Variant]:
    state = session.seated.state
    return (Variant({"person": s + 1}, {"called": state.called(s)}) for s in state.present())


def ages(session: Session) -> Iterator[Variant]:
    state = session.seated.state
    return (given(person=s + 1, wanted=not state.people[s].child) for s in state.present())


def the_last_change(session: Session) -> Iterator[Variant]:
    for change in session.history.done[-1:]:
        yield Variant(facts={"what": session.phrasing().clause(undo.named(session, change))})


def the_undone_change(session: Session) -> Iterator[Variant]:
    for change, _ in session.history.undone[-1:]:
        if change.intent.name != "forget":  # that takes a yes in person
            yield Variant(facts={"what": session.phrasing().clause(undo.named(session, change))})


def the_last_merge(session: Session) -> Iterator[Variant]:
    if merged := session.reports.another(session.clock()):
        yield Variant(about=merged.serial)


def the_volume(session: Session) -> Iterator[Variant]:
    yield Variant({"level": session.narrator.volume}, {"least": VOLUMES[0], "most": VOLUMES[-1]})


def other_narrators(session: Session) -> Iterator[Variant]:
    match = session.match
    return (
        given(level=level) for level in get_args(Narration) if match and level != match.narration
    )
