import pytest

from voicecompanion.lines import Line, Priority
from voicecompanion.voice.queue import LULL_PATIENCE, MOST_LINES, LineQueue


@pytest.fixture
def receipts():
    return []


@pytest.fixture
def backlog(receipts):
    return LineQueue(receipts.append)


def order(backlog, now=0, lull=True):
    return [waiting.line.text for waiting in backlog.in_order(now, lull)]


def test_timers_go_first_then_replies_in_order_and_remarks_wait_for_a_lull(backlog):
    for line in (Line("Wow", Priority.REMARK), Line("A"), Line("B"), Line("Time", Priority.TIMER)):
        backlog.add([line], 0)
    assert order(backlog, lull=False) == ["Time", "A", "B"]
    assert order(backlog) == ["Time", "A", "B", "Wow"]


def test_a_newer_total_replaces_one_that_has_not_begun(backlog, receipts):
    backlog.add([Line("One", topic="count")], 0)
    backlog.in_order(0, True)[0].begun = True
    backlog.add([Line("Two", topic="count", receipt=2)], 0)
    backlog.add([Line("Three", topic="count")], 0)
    assert order(backlog) == ["One", "Three"]
    assert receipts == [2]


def test_a_line_is_dropped_when_its_patience_runs_out(backlog, receipts):
    backlog.add([Line("Wow", Priority.REMARK, patience=5, receipt=1)], 10)
    assert order(backlog, now=15) == ["Wow"]
    assert order(backlog, now=15.1) == []
    assert receipts == [1]


def test_a_receipt_comes_once_after_the_last_sentence(backlog, receipts):
    backlog.add([Line("Ann. Who fell first?", receipt=7)], 0)
    (question,) = backlog.in_order(0, True)
    backlog.spoken(question)
    assert receipts == []
    backlog.spoken(question)
    backlog.clear()
    assert receipts == [7]


def test_a_line_with_nothing_to_say_still_gives_its_receipt(backlog, receipts):
    backlog.add([Line("???", receipt=3)], 0)
    assert (order(backlog), receipts) == ([], [3])


def test_the_backlog_is_bounded_and_keeps_timers(backlog):
    backlog.add([Line("Time", Priority.TIMER)], 0)
    for number in range(200):
        backlog.add([Line(str(number))], 0)
    assert order(backlog) == ["Time", *map(str, range(201 - MOST_LINES, 200))]


def test_a_total_settles_then_waits_a_while_for_a_lull_and_holds_up_no_reply(backlog):
    backlog.add([Line("Twelve", topic="count", settle=2, patience=1), Line("Paused")], 10)
    assert order(backlog, now=11.9) == ["Paused"]
    assert order(backlog, now=12) == ["Twelve", "Paused"]
    assert order(backlog, now=11.9 + LULL_PATIENCE, lull=False) == ["Paused"]
    assert order(backlog, now=12 + LULL_PATIENCE, lull=False) == ["Twelve", "Paused"]


def test_a_total_and_its_remark_come_in_order_and_are_replaced_together(backlog):
    for now, total in enumerate(("Nine", "Ten")):
        remark = Line(f"{total} already", Priority.REMARK, topic="count")
        backlog.add([Line(total, topic="count", settle=2), remark], now)
    assert order(backlog, now=2) == []
    assert order(backlog, now=3) == ["Ten", "Ten already"]


def test_an_empty_line_retires_its_topic(backlog):
    backlog.add([Line("Twelve", topic="count", settle=2), Line("Paused")], 0)
    backlog.add([Line("", topic="count")], 1)
    assert order(backlog, now=60) == ["Paused"]
