"""The benchmark's first hundred commands, in synthetic voices, and its real replies and orders.

Another processor hears a few words differently. So each bound is what was measured on x86-64, less
three that are right, or with two more that are wrong.
"""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from testkit.hearing import script, trials
from testkit.hearing.scoring import game_grammar, heard, ordered

COMMANDS = 100


@cache
def over_a_film(material, engine, below, feed):
    return heard(trials.commands(material, COMMANDS, below, feed=feed), engine)


def outcomes(records):
    return Counter(record["outcome"] for record in records)


def right_ones(records):
    commands = (record for record in records if record["said"] is not None)
    return {n for n, record in enumerate(commands) if record["outcome"] == "right"}


@pytest.mark.parametrize(
    ("below", "feed", "least_right", "most_wrong"),
    [(30, False, 93, 3), (15, False, 85, 5), (0, True, 86, 4)],
)
def test_commands_over_a_film(both, material, below, feed, least_right, most_wrong):
    found = outcomes(over_a_film(material, both, below, feed))
    assert found["right"] >= least_right
    assert found["wrong"] <= most_wrong


def test_the_transcriber_mends_what_the_ear_is_unsure_of(ear, both, material):
    alone, seconded = (over_a_film(material, engine, 15, False) for engine in (ear, both))
    assert len(right_ones(seconded) - right_ones(alone)) >= 4
    assert outcomes(alone)["right"] >= 76
    assert outcomes(alone)["wrong"] <= 3


def test_real_peoples_orders_in_a_loud_kitchen(both, material):
    """There are 81, in a grammar whose words neither model was trained for."""
    found = outcomes(ordered(material, 6, both))
    assert found["right"] >= 74
    assert found["wrong"] <= 2


@pytest.mark.parametrize(("engine", "least_right"), [("ear", 147), ("both", 152)])
def test_real_peoples_replies(request, material, engine, least_right):
    """There are 166."""
    scenes = trials.replies(material, over_question=False)
    found = outcomes(heard(scenes, request.getfixturevalue(engine)))
    assert found["right"] >= least_right
    assert found["wrong"] <= 3


@pytest.mark.parametrize(
    "commands", [script.COMMANDS, script.BARE, script.SHOUTS, script.UNTRAINED]
)
def test_every_line_of_the_benchmark_is_legal_where_it_is_said(commands):
    lines = script.lines(300, "report", np.random.default_rng(1), commands)
    assert [line for line in lines if not game_grammar(line.context).expected.read(line.text)] == []
