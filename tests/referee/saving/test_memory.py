"""What is remembered from one game and one night to the next (G-16)."""

import errno
import random
import shutil
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.referee.saving.references import SAVED
from tests.scenes import FOUR, FRIDAY, NEXT_WEEK, here, turns, win, wins
from voicecompanion.grammar import Intent

SMALL_HOURS = datetime(2027, 1, 2, 2)


def watch(scene, kills):
    scene.say("nobody has seen it", "100", "200", "start the movie")
    return scene.said, scene.say(f"{kills} kills")


def test_g_16_names_carry_through_the_night_and_are_asked_for_the_next_week(won, night):
    scene = night(SMALL_HOURS, "body-count")
    assert list(scene["names"].values()) == FOUR
    scene.say("Fay is joining", "Fay is a child", "quit the game", "yes")
    scene = night(NEXT_WEEK, "body-party")
    assert scene["phase"] == "seating"
    assert "Last time it was Ann, Bob, Cat, Dan and Fay" in scene.said
    assert scene.needs_no_wake_word("same players")
    scene.press("Same players")
    assert (scene["teams"]["red"], scene["helpers"], scene["family"]) == (FOUR[:2], ["Fay"], True)


def test_g_16_players_who_are_given_come_before_those_remembered(won, night):
    scene = night(FRIDAY, "body-count", ["Eve", "Fay"])
    assert list(scene["names"].values()) == ["Eve", "Fay"]
    scene.say("three")
    assert len(scene["names"]) == 3


def test_g_16_a_table_with_some_names_is_seated_as_it_was(night):
    night(FRIDAY, "body-count", 3).say("blue is Bob", "quit the game", "yes")
    scene = night(NEXT_WEEK)
    scene.say("same players", "play body count")
    assert list(scene["names"].values()) == [None, "Bob", None]


def test_g_16_wins_count_for_tonight_and_for_all_time(won, night):
    assert wins(night(SMALL_HOURS)) == {"Ann": (1, 1), "Bob": (1, 1)}
    scene = night(NEXT_WEEK, "body-party", ["Cat", "Ann"], target=1)
    assert "Nobody has won yet tonight" in scene.say("who is the champion")
    turns(scene, "h")
    assert scene.say("who is the champion") == (
        "Tonight Ann and Cat lead, with one win. The all-time champion is Ann, with two wins."
    )
    assert scene.push(Intent("wins", {"name": "Bob"})).said == [
        "Bob has won no games tonight, and one game in all."
    ]
    assert "don't remember anybody called Zed" in scene.refused("how many games has Zed won")
    scene.say("undo")
    assert wins(scene) == {"Ann": (0, 1), "Bob": (0, 1)}


def test_g_16_a_colour_wins_for_one_night_only(night):
    scene = night(FRIDAY, "body-party", 2, target=1)
    turns(scene, "h")
    assert (wins(scene), wins(night(NEXT_WEEK))) == ({"red": (1, 0)}, {})


def test_g_16_no_question_returns_on_a_later_night_until_the_rest_are_used(night):
    questions, asked = [f"Who is number {n}?" for n in range(10)], []
    for _ in range(5):
        scene = night(FRIDAY, "body-count", 2, questions=questions)
        watch(scene, 1)
        scene.say("the movie is over", "yes")
        for _ in range(3):
            asked.append(scene["question"])
            scene.say("I pass")
        asked.append(scene["question"])
        scene.say("quit the game", "yes")
    assert sorted(asked[:10]) == sorted(asked[10:]) == questions


def test_bc_21_a_record_is_remarked_on_and_only_first_timers_get_the_tip(night):
    scene = night(FRIDAY, "body-count", 2)
    assert "quiet narrator" in watch(scene, 12)[0]
    scene.say("the movie is over", "yes", "last round", "I pass", "I pass")
    scene = night(NEXT_WEEK, "body-count", 2)
    assert not [said for said in watch(scene, 12) if "narrator" in said or "record" in said]
    assert "record" in scene.say("one kill")


def test_bc_21_no_joke_returns_after_a_restart(night):
    scene = night(FRIDAY, "body-count", 2, narrator="lively")
    watch(scene, 1)
    said = [scene.say("one kill") for _ in range(20)]
    scene = night(FRIDAY)
    said += [scene.say("one kill") for _ in range(20)]
    assert sum("Rest in peace" in line for line in said) == 1


def test_a_win_that_reached_only_the_games_file_is_counted_once(won, night, tmp_path):
    won.say("undo")
    before = (tmp_path / "memory.json").read_bytes()
    won.say("we dropped the new card")
    (tmp_path / "memory.json").write_bytes(before)
    scene = night(NEXT_WEEK)
    assert (wins(scene), here(scene)) == ({"Ann": (0, 1), "Bob": (0, 1)}, [])
    assert wins(night(FRIDAY)) == {"Ann": (1, 1), "Bob": (1, 1)}


def test_a_failing_disk_leaves_the_old_memory_whole_and_catches_up(
    won, night, tmp_path, monkeypatch
):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = (tmp_path / "memory.json").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fail)
        assert "not being saved" in won.say("forget Ann", "yes")
    assert (tmp_path / "memory.json").read_bytes() == before
    won.say("quit the game")
    assert wins(night(FRIDAY)) == {"Bob": (1, 1)}


@pytest.mark.parametrize(
    ("old", "new", "cause"), [(b"Ann", b"Amy", "damaged"), (b'"format":2', b'"format":3', "newer")]
)
def test_an_unreadable_memory_with_no_sound_copy_is_set_aside_whole(
    won, night, tmp_path, old, new, cause
):
    for path in tmp_path.glob("memory*.json"):
        path.write_bytes(data := path.read_bytes().replace(old, new))
    assert cause in night(FRIDAY).said
    assert [kept.read_bytes() for kept in tmp_path.glob("set-aside/*")] == [data]


@pytest.mark.parametrize("name", ["memory.json", "memory-copy.json"])
def test_no_flipped_bit_costs_a_win(won, night, tmp_path, name):
    for _ in range(2):
        won.say("play again", "red starts")
        turns(won, "hd")
    night(FRIDAY)
    dice, path = random.Random(name), tmp_path / name
    for at in (10, *dice.sample(range(len(path.read_bytes())), 12)):
        data = bytearray(whole := path.read_bytes())
        data[at] ^= 1 << dice.randrange(8)
        path.write_bytes(data)
        assert wins(night(FRIDAY))["Ann"] == (3, 3)
        assert path.read_bytes() == whole


def test_a_memory_that_is_deleted_does_not_come_back_from_its_copy(won, night, tmp_path):
    won.say("quit the game")
    (tmp_path / "memory.json").unlink()
    assert wins(night(FRIDAY)) == {}
    assert "Ann" not in (tmp_path / "memory-copy.json").read_text()


@contextmanager
def shut(monkeypatch, pattern):
    def read_bytes(path, real=Path.read_bytes):
        if path.match(pattern):
            raise OSError(errno.EACCES, "Permission denied")
        return real(path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", read_bytes)
        yield


def test_a_memory_that_cannot_be_opened_is_left_alone_and_added_to_later(
    won, night, tmp_path, monkeypatch
):
    won.say("Ann can't use her knee", "quit the game")
    before = (tmp_path / "memory.json").read_bytes()
    with shut(monkeypatch, "memory.json"):
        assert wins(night(FRIDAY)) == {"Ann": (1, 1), "Bob": (1, 1)}
    with shut(monkeypatch, "memory*.json"):
        scene = night(FRIDAY, "body-party", ["Ann", "Eve"], target=1)
        assert "can't open" in scene.said
        turns(scene, "h")
        assert "can't clear it" in scene.refused("forget everything")
    assert (tmp_path / "memory.json").read_bytes() == before
    assert not (tmp_path / "set-aside").exists()
    assert "No knee for Ann" in scene.say("play again")
    assert wins(night(FRIDAY)) == {"Ann": (2, 2), "Bob": (1, 1), "Eve": (1, 1)}


def test_a_game_that_cannot_be_opened_is_not_called_damaged(night, saved, tmp_path, monkeypatch):
    night(FRIDAY, "body-party", FOUR).say("red starts")
    data = saved.read_bytes()
    with shut(monkeypatch, "game.jsonl"):
        assert "can't open the saved game" in night(FRIDAY).said
    assert [path.read_bytes() for path in tmp_path.glob("games/*")] == [data]


@pytest.mark.parametrize("restarts", [False, True])
def test_g_16_a_clock_that_jumps_forward_does_not_end_the_night_of_a_game(won, night, restarts):
    now = [FRIDAY]
    scene = night(lambda: now[0], "body-party", target=1)
    scene.say("blue starts", "take it")
    now[0] += timedelta(days=3)
    scene = night(lambda: now[0]) if restarts else scene
    assert wins(scene)["Ann"] == (1, 1)
    scene.say("one", "take it", "dropped")
    now[0] += timedelta(minutes=20)
    scene = night(lambda: now[0], "body-count")
    assert (wins(scene), here(scene)) == (dict.fromkeys(FOUR, (1, 1)), FOUR)
    scene.say("quit the game", "yes")
    now[0] += timedelta(hours=20)
    assert (wins(scene), here(scene)) == (dict.fromkeys(FOUR, (0, 1)), [])


def test_g_16_a_game_that_is_abandoned_a_week_later_does_not_bring_its_night_back(night):
    night(FRIDAY, "body-party", FOUR).say("red starts")
    scene = night(NEXT_WEEK)
    scene.say("quit the game", "yes", "play body count")
    assert here(scene) == []


def test_g_16_the_record_is_that_of_the_game_in_hand_or_of_both(won, night):
    assert won.say("what's the record").endswith("is one, by Ann and Bob.")
    scene = night(NEXT_WEEK, "body-count", 2)
    watch(scene, 12)
    scene.say("the movie is over", "yes")
    assert scene.say("what's the record") == "The record body count is twelve."
    scene.say("quit the game", "yes", "what's the record")
    assert len(scene.reply.said) == 2
    scene.say("forget everything", "yes")
    assert scene.say("what's the record") == "There is no record yet."


def test_the_first_format_opens(night, tmp_path):
    (tmp_path / "memory.json").write_bytes((SAVED / "memory-1.json").read_bytes())
    scene = night(NEXT_WEEK)
    assert wins(scene) == {"Gus": (0, 1)}
    assert "four" in scene.say("what's the record")
    scene.say("same players", "Gus is called Hal", "play body count")
    assert (list(scene["names"].values()), scene["family"]) == (["Eve & Fay", "Hal"], True)
    assert wins(night(NEXT_WEEK)) == {"Hal": (0, 1)}


@pytest.mark.parametrize("release", sorted(SAVED.glob("folder-*")), ids=lambda path: path.name)
def test_a_state_folder_that_a_release_wrote_opens_whole(release, night, tmp_path):
    """Its game under way has a limit, a child and a rename, after two wins."""
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    scene = night(FRIDAY)
    assert (scene.warnings, wins(scene)) == ([], {"Ann": (2, 2), "Bob": (2, 2)})
    limits = {"Ann": ["knee"], "Kat": ["belly", "hip", "thigh"]}
    assert (scene["limits"], here(scene)) == (limits, ["Ann", "Bob", "Kat", "Dan"])
    win(scene)
    scene = night(NEXT_WEEK, "body-party")
    scene.say("same players")
    assert (scene["limits"], wins(scene)["Ann"]) == (limits, (0, 3))
