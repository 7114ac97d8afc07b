"""What is remembered from one game and one night to the next (G-16)."""

import errno
from datetime import datetime

import pytest
from typer.testing import CliRunner

from tests.referee.saving.references import SAVED
from tests.scenes import Scene, turns
from voicecompanion.cli.app import app
from voicecompanion.errors import InputError
from voicecompanion.grammar import Intent

FOUR = ["Ann", "Bob", "Cat", "Dan"]
FRIDAY, SMALL_HOURS = datetime(2027, 1, 1, 20), datetime(2027, 1, 2, 2)
NEXT_WEEK = datetime(2027, 1, 8, 20)


@pytest.fixture
def night(start):
    def night(when, game=None, players=None, **options):
        house = {"calendar": lambda: when}
        return Scene(game, players, state_folder=start(), house=house, **options)

    return night


@pytest.fixture
def won(night):
    """Ann and Bob have won on Friday."""
    scene = night(FRIDAY, "body-party", FOUR, target=1)
    scene.say("red starts")
    turns(scene, "hd")
    return scene


def wins(scene):
    return {
        row["name"]: (row["tonight"], row["all_time"]) for row in scene.referee.view()["standings"]
    }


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


def test_a_win_that_reached_only_the_games_file_is_counted_once(won, night, tmp_path):
    won.say("undo")
    before = (tmp_path / "memory.json").read_bytes()
    won.say("we dropped the new card")
    (tmp_path / "memory.json").write_bytes(before)
    assert wins(night(FRIDAY)) == wins(night(FRIDAY)) == {"Ann": (1, 1), "Bob": (1, 1)}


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
    ("old", "new", "cause"), [(b"Ann", b"Amy", "damaged"), (b'"format":1', b'"format":2', "newer")]
)
def test_an_unreadable_memory_is_set_aside_whole(won, night, tmp_path, old, new, cause):
    path = tmp_path / "memory.json"
    path.write_bytes(data := path.read_bytes().replace(old, new))
    assert cause in night(FRIDAY).said
    assert [kept.read_bytes() for kept in tmp_path.glob("set-aside/*")] == [data]


def test_the_first_format_opens(night, tmp_path):
    (tmp_path / "memory.json").write_bytes((SAVED / "memory-1.json").read_bytes())
    scene = night(NEXT_WEEK)
    assert wins(scene) == {"Gus": (0, 1)}
    assert "Eve" in scene.say("same players")
