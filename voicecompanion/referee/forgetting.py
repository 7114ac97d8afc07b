"""Forgetting for good, while no referee is running."""

from voicecompanion.engine.summary import name_mark
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.grammar import fold
from voicecompanion.referee.commands.memory import without
from voicecompanion.referee.opening import open_session
from voicecompanion.referee.saving import journal
from voicecompanion.referee.saving.journal import Shut, Unreadable
from voicecompanion.referee.saving.memory_file import read_memory
from voicecompanion.referee.session import Session


def forget(session: Session, name: str | None) -> tuple[list[str], bool]:
    """Forget a person, or with None everything. Give any warnings, and whether a game is on."""
    folder = session.state_folder
    assert folder
    try:
        if data := journal.contents(folder.memory.path):
            read_memory(data)
    except Unreadable as problem:
        if problem.newer or isinstance(problem, Shut):
            way = " Use the version that wrote it." if problem.newer else ""
            raise CompanionError(f"Can't use {folder.memory.path}: {problem}.{way}") from None
    warnings = open_session(session, None, fresh=False).warnings
    is_known = name is None or fold(name) in map(fold, session.keeper.names)
    if not (is_known or (name and fold(name) and folder.mentions({name_mark(name)}))):
        raise InputError(f"Nobody called {name!r} is remembered in {folder.folder}.")
    session.keeper.replace(without(session, name))
    if not session.keeper.settle(under_way=session.match is not None) or folder.failure:
        cause = folder.failure or "a saved game can't be opened or changed"
        raise CompanionError(f"Can't write in {folder.folder}: {cause}.")
    return warnings, session.match is not None
