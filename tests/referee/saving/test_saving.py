"""Saved games: what comes back, and what happens to a file or a disk that fails."""

import json
import shutil
from pathlib import Path

import pytest

from tests.scenes import Scene, duel, film, party, quiz, turns
from voicecompanion.errors import CompanionError
from voicecompanion.games.body_party.play import turns as party_rules
from voicecompanion.referee import Referee
from voicecompanion.referee.saving import journal
from voicecompanion.referee.saving.state_folder import StateFolder

RELEASED = Path(__file__).parent / "saved"


def test_a_game_comes_back_where_it_stood_and_undo_with_it(start):
    before = party(["Ann", "Bob", "Zoë", "Dan"], state_folder=start())
    turns(before, "hhd")
    earlier = before.referee.state()
    before.say("take it", "undo", "refuse it")
    after = Scene("body-count", 2, state_folder=start())
    assert after.referee.state() == before.referee.state()
    assert after.said.startswith(
        "Back to our game of Body Party. It's level. Ann and Bob have one, and Zoë"
    )
    assert "To play something else" in after.said
    after.say("undo")
    assert Scene(state_folder=start()).referee.state() == earlier


def test_a_later_change_of_the_rules_or_the_settings_does_not_rewrite_it(start, monkeypatch):
    before = party(state_folder=start(), cards=["ear/arm"], target=3)
    turns(before, "hh")
    monkeypatch.setattr(party_rules, "_at_target", lambda move: move.state.order[:1])
    after = Scene("body-party", state_folder=start(), target=9)
    assert after.referee.state() == before.referee.state()


def test_a_running_timer_comes_back_paused_having_lost_little(start):
    before = film(10, 20, state_folder=start())
    before.say("lively narrator")
    for _ in range(2468):
        before.wait(0.5)
    after = Scene(state_folder=start())
    assert 3600 - 1234 <= after.referee.view()["timer"]["left"] <= 3600 - 1234 + 5
    assert "paused" in after.said
    assert after.wait(9000) == []
    after.say("set the timer to twenty minutes", "resume the game")
    assert [when for when, _ in after.wait(1200)] == [900, 1200]
    assert len(after.attempt("one kill").lines) == 2


def test_g_8_the_films_clock_is_corrected_after_a_restart_in_the_second_half(start):
    before = film(10, 20, state_folder=start())
    before.wait(3600)
    before.say("start the intermission", "restart the movie")
    before.wait(600)
    after = Scene(state_folder=start())
    assert "one hour and ten minutes into the film" in after.said
    assert "set the clock to ninety minutes" in after.said
    assert "twenty minutes into the film" in after.say("set the timer to twenty minutes")
    assert "one hour and ten minutes into the film" in after.say("undo")
    after.say("set the clock to ninety minutes")
    after = Scene(state_folder=start())
    after.wait(30)
    after.say("one kill", "the movie is over", "yes", "last round", "I pass", "I pass")
    assert after["kill_times"] == [90 * 60 + 30]


def test_a_duel_comes_back_paused_too(start):
    before = quiz(20, 10, count=0, state_folder=start())
    duel(before, "red", "Bob")
    before.wait(100)
    assert "three minutes and twenty seconds left" in Scene(state_folder=start()).said


def test_finished_abandoned_and_replaced_games_are_kept(start, tmp_path):
    scene = party(state_folder=start(), target=1)
    turns(scene, "hd")
    scene = Scene(state_folder=start())
    assert "was won by red" in scene.said
    scene.say("play body party", "red starts", "quit the game", "yes", "play body count", "nobody")
    replacing = Referee(state_folder=start())
    assert replacing.open(fresh=True).state["game"] is None
    kept = [journal.read(path.read_bytes()).header["game"] for path in tmp_path.glob("games/*")]
    assert sorted(kept) == ["body-count", "body-party", "body-party"]


def test_a_game_that_cannot_be_put_away_is_never_overwritten(start, saved, tmp_path):
    party(state_folder=start())
    data = saved.read_bytes()
    (tmp_path / "games").write_text("in the way")
    scene = Scene(state_folder=start())
    scene.say("quit the game", "yes", "play body count", "nobody has seen it")
    assert saved.read_bytes() == data


def test_the_game_goes_on_where_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    scene = Scene("body-party", state_folder=StateFolder(tmp_path / "file" / "state"))
    assert "not being saved" in scene.said
    assert "not being saved" not in scene.say("red starts")


def test_a_second_instance_is_refused(start, tmp_path):
    start()
    with pytest.raises(CompanionError, match="already running"):
        StateFolder(tmp_path)


@pytest.mark.parametrize("game", ["body-party", "body-count"])
def test_a_game_saved_with_the_default_decks_opens_whole(game, start, saved):
    """Beside each file are its states, undo by undo."""
    path = RELEASED / f"{game}-1.jsonl"
    shutil.copy(path, saved)
    states = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    scene = Scene(state_folder=start())
    for state in states:
        assert state.items() <= scene.referee.state().items()
        scene.attempt("undo")
    assert not scene.reply.ok


def test_the_state_folder_is_its_owners_alone(start, tmp_path):
    tmp_path.chmod(0o755)
    party(state_folder=start()).say("quit the game", "yes", "play body count")
    assert (tmp_path / "games").is_dir()
    assert [path for path in (tmp_path, *tmp_path.rglob("*")) if path.stat().st_mode & 0o77] == []
