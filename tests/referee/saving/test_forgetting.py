"""Once forgetting can no longer be undone, the name is nowhere in the state folder (G-16)."""

import json
import re
import shutil
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from tests.referee.saving.references import SAVED
from tests.scenes import FOUR, FRIDAY, Scene, film, here, turns, wins
from voicecompanion.cli.app import app
from voicecompanion.errors import InputError
from voicecompanion.referee import House, Intent, Referee
from voicecompanion.referee.saving import journal


@pytest.fixture
def files_with(tmp_path):
    def files_with(*names):
        spellings = [json.dumps(name.lower())[1:-1].encode() for name in names]
        files = (path for path in tmp_path.rglob("*") if path.is_file())
        return sorted(
            path.name
            for path in files
            if any(
                re.search(rb"\b%s(?![a-z0-9])" % re.escape(s), path.read_bytes().lower())
                for s in spellings
            )
        )

    return files_with


@pytest.mark.parametrize(("whom", "left"), [("Ann", {"Bob": (1, 1)}), ("everything", {})])
def test_g_16_forgetting_takes_a_yes_can_be_undone_and_lasts(won, night, tmp_path, whom, left):
    won.asked(f"forget {whom}")
    won.say("yes")
    assert wins(won) == left
    won.say("undo")
    assert (len(wins(won)), won["winner"]) == (2, "red")
    won.say(f"forget {whom}", "yes")
    assert wins(night(FRIDAY)) == left
    assert "Ann" not in (tmp_path / "memory.json").read_text()


def test_the_forget_command(won, night, tmp_path):
    def forget(*words):
        (config := tmp_path / "settings.toml").touch()
        flags = ["--state-dir", str(tmp_path), "--config", str(config)]
        return CliRunner().invoke(app, ["forget", *words, *flags])

    assert "already running" in str(forget("Ann").exception)
    won.referee._session.state_folder.close()
    for words in ([], ["Zed"], ["Ann", "--everything"]):
        assert isinstance(forget(*words).exception, InputError)
    assert forget("ann").output == "Forgot ann.\n"
    assert wins(night(FRIDAY)) == {"Bob": (1, 1)}


def test_the_forget_command_does_not_advise_deleting_a_newer_memory(tmp_path):
    newer = (SAVED / "memory-1.json").read_bytes().replace(b'"format":1', b'"format":9')
    (tmp_path / "memory.json").write_bytes(newer)
    result = CliRunner().invoke(app, ["forget", "Ann", "--state-dir", str(tmp_path)])
    assert "Use the version that wrote it" in str(result.exception)
    assert (tmp_path / "memory.json").read_bytes() == newer


@pytest.fixture
def long_night(night, saved):
    """Zoë, once called Zed, is in a finished game, an abandoned one, a damaged one and the last."""
    scene = night(FRIDAY, "body-party", ["Ann", "Zed", "Cat", "Dan"], heights={"Zed": 120})
    scene.say("Zed is called Zoë", "Zoë is a child", "Zoë can't use her knee", "red starts")
    saved.write_bytes(saved.read_bytes()[:-9])
    scene = night(FRIDAY)
    scene.say("quit the game", "yes", "play body count", "put Zoë with Ann", "Zoë is leaving")
    scene.say("undo", "nobody", "1", "2", "3", "start the movie", "one kill", "I dispute that")
    scene.say("Zoë votes against", "the movie is over", "yes", "last round", *["I pass"] * 3)
    scene.say("play body party", "easy game", "red starts")
    turns(scene, "hd" * 3 + "h")
    return scene


@pytest.mark.parametrize("whom", ["Zoë", "everything"])
@pytest.mark.parametrize("then", ["play again", "play body count", "quit the game", "stop", "kill"])
def test_no_name_is_left(long_night, night, files_with, whom, then):
    assert len(files_with("Zoë")) == 6
    long_night.say(f"forget {whom}", "yes")
    if then == "stop":
        long_night.referee.close()
    elif then == "kill":
        assert "Zoë" not in night(FRIDAY).said
    else:
        long_night.say(then)
    assert files_with("Zoë", "Zed") == []
    assert bool(files_with(*FOUR)) == (whom != "everything")


def test_the_others_games_are_kept_whole(long_night, night, tmp_path):
    long_night.say("forget Zoë", "yes", "play again")
    kept = [journal.read(path.read_bytes()) for path in tmp_path.glob("games/*")]
    assert [game.damage for game in kept] == [None] * 3
    long_night.say("undo")
    assert (long_night["teams"]["red"], long_night["limits"]) == (["Player 1", "Ann"], {})
    assert wins(long_night) == {"Ann": (2, 2)}


@pytest.mark.parametrize("whom", ["Dan", "everything"])
def test_a_game_under_way_alone_keeps_a_name_and_does_not_bring_it_back(
    won, night, start, files_with, whom
):
    won.say("play again", "Dan is a child", "blue starts", f"forget {whom}", "yes", "take it")
    scene = night(FRIDAY)
    assert (files_with("Dan"), scene["teams"]["blue"]) == (["game.jsonl"], ["Cat", "Dan"])
    Referee(House(), state_folder=start()).open(fresh=True)
    assert files_with("Dan") == []


def test_a_win_that_is_undone_after_a_forgetting_goes_to_the_real_winner(won):
    won.say("forget Dan", "yes", "play again", "undo", "undo")
    assert wins(won) == {}
    won.say("one", "take it", "red dropped a card")
    assert wins(won) == {"Cat": (1, 1)}


def test_whoever_comes_back_after_being_forgotten_starts_afresh(won, night):
    won.say("Ann can't use her knee", "forget Ann", "yes", "play body party")
    assert here(won) == ["Bob", "Cat", "Dan"]
    won.say("Ann is joining", "red starts")
    assert (won["limits"], wins(won)) == ({}, {"Bob": (1, 1)})
    assert "Ann" in here(night(FRIDAY))


def test_names_are_cleared_from_the_files_of_earlier_releases(tmp_path, files_with):
    (tmp_path / "games").mkdir()
    for path in SAVED.glob("[12]/*.jsonl"):
        shutil.copy(path, tmp_path / "games" / f"{path.parent.name}-{path.name}")
    games = len(list(tmp_path.glob("games/*")))
    result = CliRunner().invoke(app, ["forget", "Cat", "--state-dir", str(tmp_path)])
    assert (result.output, files_with("Cat")) == ("Forgot Cat.\n", [])
    kept = [journal.read(path.read_bytes()) for path in tmp_path.glob("games/*")]
    assert [game.damage for game in kept] == [None] * games


@pytest.mark.parametrize("label", ["Forget everything", "Sign everyone out"])
def test_a_phone_can_ask_but_the_yes_is_the_rooms(start, label):
    signed_out = []
    house = {"board": SimpleNamespace(is_open=True, sign_out=lambda: signed_out.append(True))}
    scene = Scene("body-party", ["Ann", "Bob"], state_folder=start(), house=house, target=1)
    turns(scene, "h")
    scene.press(label)
    (no,) = [b for b in scene.referee.view()["buttons"] if b["kind"] == "answer"]
    reply = scene.referee.tap(Intent("yes"), no["ticket"], "phone")
    assert (no["intent"], reply.ok, "from the room" in reply.aside[0]) == ("no", False, True)
    assert wins(scene) and not signed_out
    scene.hear("yes", 0)
    assert signed_out or not wins(scene)
    scene.attempt("undo")
    assert "forget" not in str(
        [b for b in scene.referee.view()["buttons"] if b["intent"] == "redo"]
    )


def test_the_forget_command_leaves_a_game_under_way_as_it_is(start, saved, tmp_path, files_with):
    film(10, 20, state_folder=(folder := start())).say("one kill")
    folder.close()
    data = saved.read_bytes()
    result = CliRunner().invoke(app, ["forget", "Bob", "--state-dir", str(tmp_path)])
    assert "game under way keeps its names" in result.output
    assert (saved.read_bytes(), files_with("Bob")) == (data, ["game.jsonl"])


def test_a_phone_cannot_settle_a_yes_that_was_half_heard(won):
    won.asked("forget Ann")
    won.doubt("yes", "no")
    assert "Did you say" in won.said
    assert [b["intent"] for b in won.referee.view()["buttons"] if b["kind"] == "answer"] == ["no"]
