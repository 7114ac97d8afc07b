"""What the disk refuses is held, announced each time, and written as soon as it can be."""

import errno
import os
from contextlib import contextmanager

import pytest

from tests.scenes import Scene, film, party
from voicecompanion.referee.saving import journal


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(*arguments, **keywords):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    @contextmanager
    def full_disk():
        with monkeypatch.context() as patch:
            for write in ("replace", "write_at"):
                patch.setattr(f"voicecompanion.referee.saving.disk.{write}", refuse)
            yield

    return full_disk


def test_each_failure_and_each_recovery_is_announced_once(start, full_disk):
    scene = film(10, 20, state_folder=start())
    for _ in range(2):
        with full_disk():
            said = [scene.say("one kill") for _ in range(2)]
        said += [scene.say("one kill") for _ in range(2)]
        assert ["not being saved" in each for each in said] == [True, False, False, False]
        assert ["working again" in each for each in said] == [False, False, True, False]
        assert "No space left" in scene.warnings[0]
    assert Scene(state_folder=start())["count"] == 8


def test_held_changes_are_written_at_a_clean_exit(start, full_disk):
    scene = party(state_folder=(state_folder := start()))
    with full_disk():
        scene.say("take it", "one")
    state_folder.close()
    assert Scene(state_folder=start())["held"] == {"red": 1, "blue": 0}


def test_held_changes_do_not_wait_for_the_next_move(start, full_disk, saved):
    scene = party(state_folder=start())
    with full_disk():
        scene.say("take it", "one")
        assert scene.wait(60) == []
    assert "working again" in scene.wait(5)[0][1]
    assert journal.read(saved.read_bytes()).records[-1]["intent"] == "hold"


def test_games_that_ended_while_the_disk_was_full_are_kept_whole(start, full_disk, tmp_path):
    scene = party(state_folder=start())
    with full_disk():
        scene.say("take it", "one", "quit the game", "yes")
        scene.say("play body party", "blue starts", "quit the game", "yes", "play body count")
    scene.say("nobody has seen it")
    kept = [journal.read(path.read_bytes()) for path in tmp_path.glob("games/*")]
    assert sorted((len(game.records), game.damage) for game in kept) == [(1, None), (3, None)]
    assert Scene(state_folder=start())["phase"] == "predictions"


def test_a_damaged_file_is_not_touched_until_its_copy_is_safe(start, saved, tmp_path):
    party(state_folder=start()).say("take it")
    saved.write_bytes(damaged := saved.read_bytes()[:-70])
    (tmp_path / "set-aside").write_text("in the way")
    scene = Scene(state_folder=start())
    scene.say("refuse it")
    assert saved.read_bytes() == damaged
    (tmp_path / "set-aside").unlink()
    scene.say("one")
    assert [path.read_bytes() for path in tmp_path.glob("set-aside/*")] == [damaged]
    assert Scene(state_folder=start())["held"] == {"red": 1, "blue": 0}


@pytest.mark.parametrize("resumed", [False, True])
def test_a_game_whose_file_is_deleted_is_written_anew(resumed, start, saved):
    scene = party(state_folder=start())
    scene = Scene(state_folder=start()) if resumed else scene
    saved.unlink()
    assert "disk" not in scene.say("take it")
    scene.say("one")
    after = Scene(state_folder=start())
    assert after.referee.state() == scene.referee.state()
    after.say("undo", "undo", "undo")
    assert after["phase"] == "setup"


def test_a_game_whose_file_is_deleted_at_its_end_is_still_kept(start, saved, tmp_path):
    scene = party(2, target=1, state_folder=start())
    scene.say("take it", "one")
    saved.unlink()
    scene.say("play again", "undo")
    assert scene["winner"] == "red"
