"""`voicecompanion forget`."""

from contextlib import closing
from typing import Annotated

import typer

from voicecompanion.cli import arguments
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.grammar import fold
from voicecompanion.referee.saving.journal import Unreadable
from voicecompanion.referee.saving.state_folder import MEMORY, StateFolder
from voicecompanion.settings.model import load_settings
from voicecompanion.settings.text_files import tidy


def forget(
    name: Annotated[str | None, typer.Argument(help="Whom to forget.")] = None,
    everything: Annotated[
        bool, typer.Option("--everything", help="Every name, win, record and question asked.")
    ] = False,
    config: arguments.ConfigFlag = None,
    state_dir: arguments.StateDirFlag = None,
) -> None:
    """Forget a person, or everything from earlier nights."""
    if everything == (name is not None):
        raise InputError("Give either a name or --everything.")
    folder = load_settings(config).with_flags(state_dir=state_dir).state_dir
    with closing(StateFolder(folder)) as state_folder:
        try:
            memory = state_folder.load_memory()
        except Unreadable as problem:
            way = "Use the version that wrote it" if problem.newer else "Delete it to forget it all"
            raise CompanionError(f"Can't use {folder / MEMORY}: {problem}. {way}.") from None
        if name is not None and fold(name) not in map(fold, memory.names()):
            raise InputError(f"Nobody called {name!r} is remembered in {folder}.")
        state_folder.write_memory(memory.without(name))
        if state_folder.failure:
            raise CompanionError(f"Can't write in {folder}: {state_folder.failure}.")
    print(f"Forgot {tidy(name or 'everything')}.")
