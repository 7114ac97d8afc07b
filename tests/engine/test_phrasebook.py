"""The games' words: that they are whole, and that the pages about them are true."""

import os
import re
from functools import partial
from importlib import import_module
from inspect import signature
from itertools import product
from pathlib import Path

import pytest

from scripts import draw_docs
from tests.games.body_count.test_following import Night
from tests.scenes import Scene, film, party
from voicecompanion.games import GAMES
from voicecompanion.referee.interpret import typed
from voicecompanion.referee.interpret.typed import Situation
from voicecompanion.referee.offers.contexts import CONTEXTS, context_grammar
from voicecompanion.referee.responder import Responder

ROOT = Path(__file__).resolve().parents[2]
NAMES = ["Ann", "Bob", "Cat", "Dan"]
ROW = re.compile(r"^\| ((?:G|BP|BC)-\d+) \|.*\|(.*)\|$", re.MULTILINE)


def rules_in(*paths):
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return {rule: re.findall("`(.+?)`", say) for rule, say in ROW.findall(text)}


RULES = rules_in(*(ROOT / "seeds").glob("*.md"))


def test_the_seeds_have_every_rule_and_phrase_of_the_specification():
    specification = ROOT.parent / "shared" / "RULES.md"
    if not specification.exists() and not os.environ.get("CI"):
        pytest.skip(f"the specification is not at {specification}")
    assert rules_in(specification).items() <= RULES.items()


def game_of(rule):
    return "body-party" if rule.startswith("BP") else "body-count"


def grammars_of(rule):
    if rule != "BC-29":
        return [context_grammar(name, NAMES) for name in CONTEXTS if name.startswith(game_of(rule))]
    night = Night()  # no context has a media player
    night.say("start the movie", "the movie is over", "yes", "that's my answer")
    night.say(f"{'Ann' if night['turn'] == 'blue' else 'Bob'} challenges", "I stand by it")
    return [night.referee.grammar()]


def test_every_rule_has_an_explanation_and_nothing_else_has():
    explained = {e.rule for game in GAMES.values() for e in game.phrasebook.explanations.values()}
    assert explained == set(RULES)


def scenes_of(rule, folder):
    """Each case of the tests that are named for the rule, but for those that need a fixture."""
    prefix = f"test_{rule.lower().replace('-', '_')}_"
    for path in sorted(ROOT.glob("tests/[egr]*/**/test_*.py")):
        if f"def {prefix}" in path.read_text(encoding="utf-8"):
            module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            for test in (test for name, test in vars(module).items() if name.startswith(prefix)):
                for case in cases(test):
                    wanted, given = signature(test).parameters, case | {"tmp_path": folder()}
                    if wanted.keys() <= given.keys():
                        yield partial(test, **{name: given[name] for name in wanted})


def cases(test):
    marks = [mark.args for mark in getattr(test, "pytestmark", ()) if mark.name == "parametrize"]
    for values in product(*(values for _, values in marks)):
        case = {}
        for (names, _), value in zip(marks, values, strict=True):
            case |= {names: value} if isinstance(names, str) else zip(names, value, strict=True)
        yield case


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_s_scenes_get_each_of_its_phrases_obeyed(rule, monkeypatch, tmp_path_factory):
    grammars = grammars_of(rule)
    meanings = {
        phrase: {it.name for g in grammars for it in g.parse(phrase.removeprefix("Referee, "))}
        for phrase in RULES[rule]
    }
    obeyed, obey = set(), Responder.obey

    def spy(responder, intent, *rest):
        reply = obey(responder, intent, *rest)
        obeyed.update([intent.name] if reply.ok else [])
        return reply

    monkeypatch.setattr(Responder, "obey", spy)
    for scene in scenes_of(rule, partial(tmp_path_factory.mktemp, "scene")):
        scene()
        if obeyed and all(obeyed & names for names in meanings.values()):
            break
    assert obeyed
    assert [phrase for phrase, names in meanings.items() if not obeyed & names] == []


@pytest.mark.parametrize("rule", [rule for rule in RULES if RULES[rule]])
def test_every_phrase_is_understood_typed_and_has_a_moment_when_it_is_listened_for(rule):
    game, grammars = game_of(rule), grammars_of(rule)
    for phrase in RULES[rule]:
        assert Scene(game, NAMES).attempt(phrase).intent, phrase
        assert any(g.read(phrase.removeprefix("Referee, ")) for g in grammars), phrase


def test_the_examples_on_the_page_are_all_understood():
    games = {"In any game": "body-count"} | {g.title: name for name, g in GAMES.items()}
    for section in draw_docs.what_to_say().split("### ")[1:]:
        title, *rows = filter(None, section.splitlines())
        scenes = [Scene(games[title], NAMES), party(NAMES), party(NAMES)]
        scenes[2].say("take it")
        for words in (words for row in rows for words in row[2:].split(" / ")):
            text = words.removesuffix(" °")
            fitting = (s for s in scenes if s["game"] == games[title])
            situations = (Situation(scene.referee._session) for scene in fitting)
            assert any(typed.read(s, text) or typed.unasked(s, text) for s in situations), words


@pytest.mark.parametrize(
    ("said", "plain"),
    [
        ("that's another three down", ["three kills"]),
        ("two kills, no, three", ["three kills"]),
        ("two kills and Bob squealed", ["two kills", "Bob squealed"]),
        ("two kills, never mind", []),
        ("if he dies that's five", []),
        ("we don't fancy that one", ["refuse it"]),
    ],
)
def test_the_own_words_on_the_page_are_taken_as_it_says(said, plain):
    assert f'"{said}"' in draw_docs.what_to_say()
    scene, model = (party() if "refuse it" in plain else film(10, 20) for _ in range(2))
    scene.attempt(said)
    model.say(*plain)
    assert scene.referee.state() == model.referee.state()


@pytest.mark.parametrize("page", draw_docs.PAGES)
def test_the_generated_pages_are_current(page):
    current = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert current == draw_docs.PAGES[page](), "run: python scripts/draw_docs.py"
