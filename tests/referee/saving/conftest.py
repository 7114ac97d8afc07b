from contextlib import ExitStack, closing

import pytest

from tests.scenes import FOUR, FRIDAY, Scene, turns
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


@pytest.fixture
def night(start):
    """Starts the referee at that time."""

    def night(when, game=None, players=None, **options):
        house = {"calendar": when if callable(when) else lambda: when}
        return Scene(game, players, state_folder=start(), house=house, **options)

    return night


@pytest.fixture
def won(night):
    """Ann and Bob have won on Friday."""
    scene = night(FRIDAY, "body-party", FOUR, target=1)
    scene.say("red starts")
    turns(scene, "hd")
    return scene
