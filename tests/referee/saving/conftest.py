from contextlib import ExitStack, closing

import pytest

from voicecompanion.referee.saving.state_folder import StateFolder


@pytest.fixture
def start(tmp_path):
    """Gives the state folder anew, as after a power cut: the last referee gets no goodbye."""
    with ExitStack() as stack:

        def start():
            stack.close()
            return stack.enter_context(closing(StateFolder(tmp_path)))

        yield start


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "game.jsonl"
