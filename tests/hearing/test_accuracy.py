"""A small seeded run of the benchmark. The bounds sit just under what it scores."""

import itertools

import pytest

from testkit.hearing import trials
from testkit.hearing.scoring import heard, share
from voicecompanion.downloads import Store
from voicecompanion.hearing.recognisers.choice import open_engine


@pytest.mark.parametrize(
    ("engine", "below", "feed", "least"),
    [
        ("ear", 30, False, 85),
        ("ear", 15, False, 67),
        ("ear", 0, True, 85),
        ("both", 15, False, 75),
    ],
)
def test_commands_over_a_film(request, material, engine, below, feed, least):
    scenes = trials.commands(material, 28, below, feed=feed)
    records = heard(scenes, request.getfixturevalue(engine))
    assert share(records, "right") >= least
    assert share(records, "wrong") <= 4


@pytest.mark.parametrize(("engine", "least"), [("ear", 92), ("both", 96)])
def test_real_peoples_replies(request, material, engine, least):
    scenes = itertools.islice(trials.replies(material, over_question=False), 2)
    records = heard(scenes, request.getfixturevalue(engine))
    assert share(records, "right") >= least
    assert share(records, "wrong") <= 2


def test_whisper_tiny_is_a_second_opinion_too(material):
    records = heard(trials.commands(material, 28, 30), open_engine("whisper-tiny", Store(), print))
    assert share(records, "right") >= 89
    assert share(records, "wrong") <= 4
