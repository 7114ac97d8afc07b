import itertools
import random

import pytest

from voicecompanion.grammar import AnyWords, Grammar, Intent, Numbers, Phrase, Words
from voicecompanion.grammar.graph import TemplateError
from voicecompanion.grammar.pairs import word_runs

GRAMMAR = Grammar(
    (
        Phrase("kill", "{n:count} kill[s]"),
        Phrase("kill", "another kill", slots=(("count", 1),)),
        Phrase("score", "<what> the score"),
        Phrase("squeal", "{player} squealed"),
        Phrase("name", "red is {name}"),
        Phrase("order", "a (big;hot) (tea|tea cake)"),
        Phrase("old", "stop", expected=False),
        Phrase("new", "stop", bare=True),
    ),
    lists=(
        ("n", Numbers(1, 999, usual=(1, 5))),
        ("player", Words((("Zoë", "red"), ("Mary Jo", "blue")))),
        ("name", AnyWords()),
    ),
    rules=(("what", "(what's|what is)"),),
)


@pytest.mark.parametrize(
    ("text", "name", "slots"),
    [
        ("one kill", "kill", {"count": 1}),
        ("  42 KILLS! ", "kill", {"count": 42}),
        ("forty-two kills", "kill", {"count": 42}),
        ("a hundred and five kills", "kill", {"count": 105}),
        ("one oh five kills", "kill", {"count": 105}),
        ("1,200 kills", "kill", {"count": 1200}),
        ("-5 kills", "kill", {"count": -5}),
        ("twelve hundred kills", "kill", {"count": 1200}),
        ("another kill", "kill", {"count": 1}),
        ("whats the score", "score", {}),
        ("What\N{RIGHT SINGLE QUOTATION MARK}s the score?", "score", {}),
        ("zoe squealed", "squeal", {"player": "red"}),
        ("mary jo squealed", "squeal", {"player": "blue"}),
        ("red is José O'Neil", "name", {"name": "José O'Neil"}),
        ("a hot big tea cake", "order", {}),
        ("stop", "new", {}),
    ],
)
def test_typed_text_gets_its_meaning(text, name, slots):
    assert GRAMMAR.parse(text)[0] == Intent(name, slots)


@pytest.mark.parametrize("text", ["", "kill", "2.5 kills", "one kill now", "a big tea", "x " * 99])
def test_other_text_means_nothing(text):
    assert GRAMMAR.parse(text) == []


def test_unusual_numbers_have_lower_odds():
    assert GRAMMAR.read("twelve kills")[0].odds < GRAMMAR.read("two kills")[0].odds


@pytest.mark.parametrize(("minutes", "is_round"), [(3, True), (5, True), (12, False), (20, True)])
def test_numbers_that_are_not_round_have_lower_odds(minutes, is_round):
    numbers = Numbers(0, 60, usual=(1, 60), rounded_to=5)
    grammar = Grammar((Phrase("timer", "{n} minutes"),), lists=(("n", numbers),))
    assert (grammar.read(f"{minutes} minutes")[0].odds == 1) is is_round


def test_every_sample_parses():
    rng = random.Random(1)
    assert all(GRAMMAR.parse(GRAMMAR.sample(rng)) for _ in range(200))


@pytest.mark.parametrize("template", ["a (b", "<missing>", "<loop>", "{missing}"])
def test_a_bad_template_is_named(template):
    with pytest.raises(TemplateError, match="template"):
        Grammar((Phrase("x", template),), rules=(("loop", "a <loop>"),)).parse("a")


@pytest.mark.parametrize(
    ("text", "may_change"), [("a hot big tea", False), ("red is Ann", True), ("stop", False)]
)
def test_a_whole_sentence_knows_whether_more_words_could_change_it(text, may_change):
    position = GRAMMAR.start
    for word in text.split():
        position = position.after(word)
    assert position.may_change is may_change


def test_word_runs_are_sentences_that_hold_every_pair_of_words():
    grammar = Grammar(GRAMMAR.phrases[:4], GRAMMAR.lists, GRAMMAR.rules)
    runs = word_runs(grammar, "", lambda word: not word.isdigit())
    assert all(grammar.read(run) for run in runs)
    pairs = {pair for run in runs for pair in itertools.pairwise(run.split())}
    rng = random.Random(2)
    for _ in range(200):
        assert set(itertools.pairwise(grammar.sample(rng).lower().split())) <= pairs
