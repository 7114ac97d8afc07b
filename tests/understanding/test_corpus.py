"""The corpus, the grammar and the shipped classifier agree."""

from pathlib import Path

import pytest

from testkit import phrases
from training.phrases import corpus, tuning
from voicecompanion.engine.words.phrasebook import COMMON
from voicecompanion.games import GAMES
from voicecompanion.grammar import Grammar, Phrase
from voicecompanion.understanding.classifier import shipped_classifier
from voicecompanion.understanding.guessing import understand
from voicecompanion.understanding.labels import CANNOT, PLACEHOLDER


@pytest.fixture(scope="module")
def corpora():
    return corpus.corpora()


def test_the_shipped_classifier_was_trained_on_this_corpus(corpora):
    stale = "the corpus has changed, so run: python -m training.phrases"
    assert shipped_classifier().corpus == corpus.digest(corpora), stale


def test_a_new_line_or_risk_makes_the_classifier_stale_and_a_new_order_does_not(corpora):
    common, *others = corpora
    *earlier, last = common.entries
    reworded = last._replace(templates=[*last.templates, "fetch the dog"])
    riskier = last._replace(label=last.label.model_copy(update={"risk": "grave"}))

    def digest(*entries):
        return corpus.digest([common._replace(entries=list(entries)), *others])

    assert len({digest(*earlier, each) for each in (last, reworded, riskier)}) == 3
    assert digest(last, *earlier) == corpus.digest(corpora)


def test_every_label_is_of_an_intent_and_its_lines_have_only_its_details(corpora):
    for each in corpora:
        intents = (GAMES[each.game].phrasebook if each.game else COMMON).intents
        for label, templates, _ in (entry for entry in each.entries if entry.label):
            if label.intent == CANNOT:
                assert label.name in COMMON.lines
                continue
            assert label.intent in intents
            roles = {role or kind for t in templates for kind, role in PLACEHOLDER.findall(t)}
            assert {"n" if r in ("many", "nth") else r for r in roles} - {"aside"} <= set(
                label.roles
            ), label.name


def test_a_game_with_no_corpus_keeps_its_templates_and_is_sent_no_other_game_s_commands():
    grammar = Grammar((Phrase("roll", "roll the dice"),))
    assert understand("roll the dice", grammar).commands[0].intent.name == "roll"
    assert understand("that's three more dead", grammar) is None


def test_the_tuning_sentences_are_mostly_understood():
    outcomes = [tuning.outcome(*case)[0] for case in list(tuning.cases())[::5]]
    commands = [outcome for outcome in outcomes if not outcome.startswith("remark")]
    assert commands.count("right") >= 0.7 * len(commands)
    assert commands.count("right") + commands.count("asked") >= 0.88 * len(commands)
    assert commands.count("wrong") + outcomes.count("remark obeyed") <= 0.03 * len(outcomes)


def test_the_tuning_scenes_are_mostly_played_right():
    cases = phrases.in_scenes(Path(tuning.__file__).with_name("tuning_scenes.yaml"))
    shares = phrases.shares(phrases.typed(cases[::6]))
    assert shares["right"] >= 88
    assert shares["wrong"] <= 1.5


def test_guests_phrases_typed(shared_phrases):
    """The bounds sit just under what it scores."""
    shares = phrases.shares(phrases.typed(shared_phrases))
    assert shares["right"] >= 72
    assert shares["right"] + shares["asked"] >= 84
    assert shares["wrong"] <= 3.1
    assert shares["remarks"] <= 3
