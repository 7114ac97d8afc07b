"""Saves outlive the code: its format, its limits, its fields and its constants may all change."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import voicecompanion
from tests.referee.saving.references import SAVED, schema
from tests.scenes import Scene, film, party, turns
from voicecompanion.games import GAMES
from voicecompanion.referee.saving import journal
from voicecompanion.referee.saving.upgrades import FORMAT

PACKAGE = Path(voicecompanion.__file__).parent
OLD = b"".join((SAVED / "1" / "count.jsonl").read_bytes().splitlines(keepends=True)[:17])
"""Format 1, during the film."""


def pinned(game):
    return json.loads((SAVED / str(FORMAT) / f"{game}.schema.json").read_text())


@pytest.mark.parametrize("game", GAMES)
def test_what_is_saved_does_not_change_without_an_upgrade(game):
    assert schema(GAMES[game]) == pinned(game), (
        "add a step to upgrades.py, then run: python tests/referee/saving/references.py"
    )


def test_the_pin_notices_a_new_field_but_not_a_new_default():
    kind = GAMES["body-party"]

    def with_fields(**fields):
        body = {"__annotations__": {name: type(value) for name, value in fields.items()}}
        state = type(kind.STATE.__name__, (kind.STATE,), body | fields)
        return schema(type("Edited", (kind,), {"STATE": state}))

    assert with_fields(easy=True) == pinned("body-party")
    assert with_fields(mood="calm") != pinned("body-party")
    assert with_fields(easy=0) != pinned("body-party")


def test_the_records_keep_their_keys(start, saved):
    party(state_folder=start()).say("undo", "pause the game")
    records = [json.loads(line) for line in saved.read_bytes().splitlines()]
    assert [set(record) - {"clock", "crc"} for record in records] == [
        {"format", "game", "id", "after", "options", "table"},
        {"intent", "slots", "patch", "line", "follows"},
        {"undo", "line", "follows"},
        {"line", "follows"},
        {"end", "line", "follows"},
    ]
    assert set(records[0]["clock"]) == {"left", "played", "paused", "narrator"}


def test_the_clock_of_a_game_with_a_film_keeps_its_keys(start, saved):
    Scene("body-count", ["Ann", "Bob"], state_folder=start())
    clock = json.loads(saved.read_bytes().splitlines()[0])["clock"]
    assert set(clock) == {"film", "extra", "left", "played", "paused", "narrator"}


def test_an_old_file_is_left_alone_until_the_first_change_and_then_rewritten(start, saved):
    saved.write_bytes(OLD)
    scene = Scene(state_folder=start())
    states = [scene.referee.state()]
    scene.say("what's the score")
    assert saved.read_bytes() == OLD
    for words in ("Cat squealed", "I dispute that"):
        scene.say(words)
        states.append(scene.referee.state())
    assert json.loads(saved.read_bytes().splitlines()[0])["format"] == FORMAT
    scene = Scene(state_folder=start())
    scene.say("two for and one against", "undo")
    while states:
        assert scene.referee.state() == states.pop()
        scene.say("undo")


def test_format_2_gets_its_ledger_from_its_changes(start, saved):
    """Its writer struck a report by vote, changed two others, set the count and played a card."""
    saved.write_bytes((SAVED / "body-count-2.jsonl").read_bytes())
    scene = Scene(state_folder=start())
    ledger = [(r.seconds, r.deaths, len(r.cards), r.after_break) for r in scene.game.state.ledger]
    assert [row for row in ledger if row[1]] == [
        (20, 1, 2, False),
        (40, 2, 0, False),
        (100, 2, 3, False),
        (280, 1, 3, True),
    ]
    scene.say("Bob votes against", "Cat votes against", "strike kill one")
    assert scene["count"] == 4
    assert [[card["value"] for card in hand] for hand in scene["hands"].values()] == [[7], [3], [7]]
    scene = Scene(state_folder=start())
    while scene["phase"] != "ready":
        scene.say("undo")
    assert scene.game.state.ledger == []


def test_an_old_file_that_is_put_away_is_kept_as_it_was(start, saved, tmp_path):
    saved.write_bytes(OLD)
    Scene(state_folder=start()).say("quit the game", "yes", "play body party")
    assert [path.read_bytes() for path in tmp_path.glob("games/*")] == [OLD]
    assert Scene(state_folder=start())["game"] == "body-party"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("failing", ["pathlib.Path.open", "os.fsync", "pathlib.Path.replace"])
def test_a_disk_that_fails_during_an_upgrade_loses_nothing(
    failing, code, start, saved, monkeypatch
):
    def fail(*args, **keywords):
        raise OSError(code, os.strerror(code))

    saved.write_bytes(OLD)
    scene = Scene(state_folder=start())
    count = scene["count"]
    with monkeypatch.context() as patch:
        patch.setattr(failing, fail)
        assert "not being saved" in scene.say("one kill")
    assert {path.name for path in saved.parent.iterdir()} - {"lock"} == {  # Windows has that one
        saved.name,
        "memory.json",
        "memory-copy.json",
    }
    assert saved.read_bytes() == OLD
    scene.say("one kill")
    assert Scene(state_folder=start())["count"] == count + 2


PLAY_ON = """
import json, pathlib, signal, sys
from voicecompanion.referee import Referee
from voicecompanion.referee.saving.state_folder import StateFolder
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
referee = Referee(state_folder=StateFolder(pathlib.Path(sys.argv[1])))
print(json.dumps([r.as_json() for r in (referee.open(), *map(referee.read, sys.argv[2:]))]))
"""


def run(folder, *commands, **how):
    """Another process takes up the game. It runs the package in its working directory."""
    command = [sys.executable, "-B", "-c", PLAY_ON, folder, *commands]
    return subprocess.run(command, capture_output=True, text=True, **{"cwd": PACKAGE.parent} | how)


@pytest.mark.slow
@pytest.mark.parametrize("written", [1, len(OLD) // 2, len(OLD)])
def test_a_kill_in_the_middle_of_an_upgrade_loses_nothing(written, start, saved, tmp_path):
    resource = pytest.importorskip("resource")  # Windows has none

    def die_at_that_byte():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (written, written))

    saved.write_bytes(OLD)
    assert run(tmp_path).returncode == 0  # so that the memory has nothing new to write
    assert run(tmp_path, "one kill", preexec_fn=die_at_that_byte).returncode == -signal.SIGXFSZ
    assert saved.with_suffix(".partial").stat().st_size == written
    assert saved.read_bytes() == OLD
    scene = Scene(state_folder=start())
    scene.say("one kill")
    assert Scene(state_folder=start()).referee.state() == scene.referee.state()


@pytest.fixture
def after_edits(tmp_path, tmp_path_factory):
    """Gives the replies of a copy of the source, edited as a later release might be."""
    copy = tmp_path_factory.mktemp("source") / PACKAGE.name
    shutil.copytree(PACKAGE, copy)

    def after_edits(scene, edits, *commands):
        scene.referee._session.state_folder.close()
        for file, old, new in edits:
            text = (copy / file).read_text(encoding="utf-8")
            assert old in text
            (copy / file).write_text(text.replace(old, new), encoding="utf-8")
        done = run(tmp_path, *commands, cwd=copy.parent)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return after_edits


@pytest.mark.slow
def test_after_a_limit_is_tightened_and_a_synonym_added(start, after_edits):
    scene = party(state_folder=start(), target=20, cards=["elbow/ear"], leave_out=["arm"])
    edits = [
        ("games/body_party/options.py", "le=20", "le=10"),
        ("games/body_party/cards.py", '{"neck"', '{"elbow": "arm", "neck"'),
    ]
    opened, refused = after_edits(scene, edits, "refuse it")
    assert opened["state"] == scene.referee.state()
    assert sorted(refused["state"]["card"]) == ["ear", "elbow"]


@pytest.mark.slow
def test_after_a_field_is_renamed_with_an_upgrade(start, after_edits):
    scene = party(state_folder=start())
    turns(scene, "h")
    step = """
def _rename(header, records):
    header["table"]["decks"] = header["table"].pop("copies")
    for edit in (edit for record in records for edit in record.get("patch", ())):
        edit[0] = ["decks"] if edit[0] == ["copies"] else edit[0]
STEPS[max(STEPS) + 1] = _rename
FORMAT = """
    edits = [
        ("games/body_party/state.py", "copies", "decks"),
        ("games/body_party/seating/start.py", "copies", "decks"),
        ("games/body_party/seating/comfort.py", "copies", "decks"),
        ("referee/saving/upgrades.py", "\nFORMAT = ", step),
    ]
    opened, *undone = after_edits(scene, edits, "undo", "undo", "undo")
    assert opened["state"] == scene.referee.state()
    assert undone[-1]["state"]["phase"] == "setup"
    assert "newer version" in Scene(state_folder=start()).said


@pytest.mark.slow
def test_after_fields_are_added_a_query_is_still_no_change(start, saved, after_edits):
    scene = Scene("body-count", None, state_folder=start())
    scene.say("three players", "nobody", "1", "2", "3", "green is leaving", "start the movie")
    scene.say("one kill")
    records = len(journal.read(saved.read_bytes()).records)
    edits = [
        ("games/body_count/state.py", "    seen: bool", "    tally: int = 0\n    seen: bool"),
        ("games/body_count/state.py", "    moved: bool", "    mood: int = 0\n    moved: bool"),
    ]
    commands = ["what's the count", "undo", "undo", "undo", "who is the squealer", "undo"]
    replies = after_edits(scene, edits, *commands)
    assert replies[2]["state"]["count"] == 0
    assert replies[-1]["state"]["phase"] == "predictions"
    later = journal.read(saved.read_bytes()).records[records:]
    assert ["undo" in record for record in later] == [True] * 4


@pytest.mark.slow
def test_after_the_easy_target_changes_only_the_next_game_has_it(start, after_edits):
    scene = party(state_folder=start(), easy_game=True)
    edits = [("games/body_party/state.py", "easy_target: int = 4", "easy_target: int = 3")]
    commands = ["explain easy game", "quit the game", "yes", "play body party", "easy game"]
    replies = after_edits(scene, edits, *commands)
    assert [replies[0]["state"]["target"], replies[-1]["state"]["target"]] == [4, 3]
    assert "four cards" in replies[1]["said"][0]


@pytest.mark.slow
def test_after_a_penalty_changes_a_game_keeps_its_own(start, after_edits):
    scene = film(10, 20, state_folder=start())
    scene.say("Bob squealed")
    edit = ("games/body_count/state.py", "squealer_penalty: int = 5", "squealer_penalty: int = 9")
    assert after_edits(scene, [edit], "the movie is over", "yes")[-1]["state"]["ring"]["blue"] == 25


@pytest.mark.filterwarnings("error")
def test_a_rematch_of_an_old_game_keeps_its_options_and_is_saved(start, saved):
    lines = (SAVED / "1" / "heights.jsonl").read_bytes().splitlines(keepends=True)
    saved.write_bytes(b"".join(lines[:2]))
    scene = Scene(state_folder=start())
    turns(scene, "hd" * 3 + "h")
    scene.say("play again")
    assert (scene["turn"], scene["target"]) == ("blue", 4)
    assert Scene(state_folder=start()).referee.state() == scene.referee.state()
    options = journal.read(saved.read_bytes()).header["options"]
    old = json.loads(lines[0])["options"]
    assert [person.height for person in scene.game.state.people] == [*old.pop("heights").values()]
    assert options.items() >= old.items()
