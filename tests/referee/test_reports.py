"""G-17: one event counts once, whoever reports it."""

import pytest

from tests.scenes import film, party, turns
from voicecompanion.grammar import Intent


@pytest.fixture(autouse=True)
def only_the_scenes_clock_runs(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0.0)


def report(scene, when, source, words):
    """By a phone, which has the latest view, or by "voice"."""
    scene.wait(when - scene.now)
    if source == "voice":
        reply = scene.hear(words, when)
    else:
        buttons = scene.referee.view()["buttons"]
        (button,) = [each for each in buttons if each["label"].lower() == words.lower()]
        reply = scene.referee.tap(
            Intent(button["intent"], button["slots"]), button["ticket"], source
        )
    assert reply.ok, reply
    return reply


ONE, TWO, CREATIVE = "one kill", "two kills", "creative kill"


@pytest.mark.parametrize(
    ("reports", "count", "cards"),
    [
        ([(0, "a", ONE), (1.9, "b", ONE), (1.9, "c", ONE)], 1, 0),
        ([(0, "a", ONE), (2.1, "b", ONE)], 2, 0),
        ([(0, "a", ONE), (0.2, "a", ONE), (0.4, "a", ONE)], 3, 0),
        ([(0, "a", ONE), (0.2, "a", ONE), (0.4, "b", ONE), (0.6, "b", ONE)], 2, 0),
        ([(0, "a", ONE), (1.9, "voice", ONE)], 1, 0),
        ([(0, "voice", ONE), (1.9, "a", ONE)], 1, 0),
        ([(0, "voice", ONE), (2.1, "a", ONE)], 2, 0),
        ([(0, "voice", "another kill"), (1, "a", ONE)], 1, 0),
        ([(0, "a", ONE), (1, "voice", "another kill")], 2, 0),
        ([(0, "a", ONE), (0.5, "b", CREATIVE), (1, "c", CREATIVE)], 1, 1),
        ([(0, "a", CREATIVE), (0.5, "b", ONE)], 1, 1),
        ([(0, "a", ONE), (0.5, "voice", CREATIVE)], 1, 1),
        ([(0, "a", ONE), (0.5, "a", CREATIVE)], 2, 1),
        ([(0, "a", ONE), (0.3, "b", CREATIVE), (0.6, "a", ONE), (0.9, "c", CREATIVE)], 2, 1),
        ([(0, "a", ONE), (0.5, "b", TWO), (1, "a", ONE)], 2, 0),
        ([(0, "voice", "three kills"), *[(1, "a", ONE)] * 4], 4, 0),
    ],
)
def test_g_17_kills(reports, count, cards):
    scene = film(10, 20)
    for each in reports:
        report(scene, *each)
    assert (scene["count"], len(scene["hands"]["red"])) == (count, cards)


def test_the_room_is_told_of_a_merge_once_and_each_phone_of_its_own():
    scene = film(10, 20)
    first, second, third = (report(scene, 0, phone, ONE) for phone in "abc")
    assert "that was another" in second.said[0]
    assert (third.said, third.cue) == ([], None)
    assert [bool(reply.aside) for reply in (first, second, third)] == [False, True, True]


@pytest.mark.parametrize("source", ["b", "voice"])
@pytest.mark.parametrize(("words", "cards"), [(ONE, 0), (CREATIVE, 1)])
def test_that_was_another_counts_it_after_all_and_only_once(source, words, cards):
    scene = film(10, 20)
    assert "haven't just counted" in scene.refused("that was another")
    report(scene, 0, "a", ONE)
    report(scene, 1, "b", words)
    report(scene, 5, source, "that was another")
    assert (scene["count"], len(scene["hands"]["red"])) == (2, cards)
    scene.refused("that was another")


def test_every_merge_can_be_restored_the_latest_first():
    scene = film(10, 20)
    for each in ((0, "a", ONE), (1, "b", ONE), (20, "a", CREATIVE), (21, "b", CREATIVE)):
        report(scene, *each)
    report(scene, 21.5, "c", ONE)
    scene.say("Bob squealed", "undo")
    seen = []
    for when in (45, 70, 95):
        report(scene, when, "b", "that was another")
        seen.append((scene["count"], len(scene["hands"]["red"])))
    assert seen == [(3, 1), (4, 2), (5, 2)]
    scene.refused("that was another")


@pytest.mark.parametrize(
    "correction",
    [
        ["strike kill two"],
        ["remove a kill"],
        ["set the count to one"],
        ["I dispute that", "none for and two against"],
        ["undo"],
    ],
)
def test_nothing_is_merged_into_a_report_that_has_been_struck(correction):
    scene = film(10, 20)
    scene.say(ONE)
    report(scene, 0, "a", ONE)
    scene.say(*correction)
    report(scene, 1, "b", CREATIVE)
    assert (scene["count"], len(scene["hands"]["red"])) == (2, 1)


def test_a_merge_still_finds_its_report_when_another_has_been_struck_or_added():
    scene = film(10, 20)
    scene.say(ONE)
    report(scene, 0, "a", ONE)
    scene.say("strike kill one", TWO)
    report(scene, 1, "b", CREATIVE)
    assert [(r.deaths, r.creative) for r in scene.game.state.ledger[1:]] == [(1, True), (2, False)]


@pytest.mark.parametrize(
    ("taps", "count"),
    [
        ([("a", 0, 0), ("b", 1, 2.2)], 1),
        ([("a", 0, 1.5), ("b", 2.5, 2.5)], 2),
        ([("b", 1, 1), ("a", 0, 6)], 1),
        ([("b", 2.5, 2.5), ("a", 0, 3)], 2),
    ],
)
def test_taps_are_merged_by_when_they_were_made(taps, count, monkeypatch):
    scene = film(10, 20)
    monkeypatch.setattr("time.monotonic", lambda: scene.now)
    (button,) = [each for each in scene.referee.view()["buttons"] if each["label"] == "One kill"]
    for phone, made, arrived in taps:
        scene.wait(arrived - scene.now)
        scene.referee.tap(Intent("kill", button["slots"]), button["ticket"], phone, made)
    assert scene["count"] == count


def test_two_people_who_take_one_mistake_off_at_once_take_it_off_once():
    scene = film(10, 20)
    scene.say("five kills")
    for phone in "ab":
        report(scene, 0, phone, "remove one kill")
    assert scene["count"] == 4


def holding_three():
    scene = party()
    turns(scene, "hh hh hh")
    scene.say("take it")
    return scene


OLD, ALL = "blue dropped an old card", "blue dropped everything"


@pytest.mark.parametrize(
    ("reports", "held"),
    [
        ([(0, "a", OLD), (2.9, "b", OLD)], (3, 2)),
        ([(0, "a", OLD), (0.3, "a", OLD)], (3, 1)),
        ([(0, "a", OLD), (0.3, "a", OLD), (1, "b", OLD), (1.2, "b", OLD)], (3, 1)),
        ([(0, "a", OLD), (3.1, "b", OLD)], (3, 1)),
        ([(0, "voice", "blue dropped a card"), (1, "voice", OLD), (2, "a", OLD)], (3, 2)),
        ([(0, "a", OLD), (1, "b", "red dropped an old card")], (2, 2)),
        ([(0, "a", OLD), (1, "voice", "we dropped an old card")], (2, 2)),
        ([(0, "a", OLD), (1, "voice", "blue dropped two cards")], (3, 1)),
        ([(0, "a", OLD), (1, "b", ALL), (2, "voice", ALL)], (3, 0)),
        ([(0, "a", OLD), (1, "b", OLD), (9, "b", "that was another")], (3, 1)),
    ],
)
def test_g_17_fallen_cards(reports, held):
    scene = holding_three()
    for each in reports:
        report(scene, *each)
    assert tuple(scene["held"].values()) == held


def test_a_second_report_may_say_which_card_it_was():
    scene = holding_three()
    *kept, (part, other) = scene["cards"]["blue"]
    report(scene, 0, "a", OLD)
    report(scene, 1, "voice", f"blue dropped the {part} and {other} card")
    assert sorted(scene["cards"]["blue"]) == sorted(kept)


def test_with_the_box_a_second_report_of_the_new_card_is_not_the_next_teams():
    scene = party(box=True)
    report(scene, 0, "a", "we dropped the new card")
    report(scene, 1, "voice", "we dropped the new card")
    assert scene["turn"] == "blue"
    scene.say("take it")
    report(scene, 2, "voice", "we dropped the new card")
    assert scene["turn"] == "red"


@pytest.mark.parametrize(
    ("reports", "count"),
    [
        ([(0, "a", "undo"), (1.9, "b", "undo"), (1.9, "voice", "undo")], 3),
        ([(0, "voice", "undo"), (1, "a", "undo")], 3),
        ([(0, "a", "undo"), (1, "a", "undo")], 1),
        ([(0, "a", "undo"), (2.1, "b", "undo")], 1),
        ([(0, "a", "undo"), (1, "b", "undo"), (3, "b", "that was another")], 1),
        ([(0, "a", "undo"), (0.5, "a", ONE), (1, "b", "undo")], 3),
        ([(0, "a", "undo"), (0.5, "a", "undo"), (1, "a", "redo"), (1.5, "b", "redo")], 3),
    ],
)
def test_g_17_undos(reports, count):
    scene = film(10, 20)
    scene.say(ONE, TWO, "five kills")
    for each in reports:
        report(scene, *each)
    assert scene["count"] == count
