import pytest

from voicecompanion.errors import InputError
from voicecompanion.grammar import Intent
from voicecompanion.settings.sentence_files import read_sentences


def sentences(template, rest=""):
    return f'intents:\n  go:\n    data:\n      - sentences: ["{template}"]\n{rest}'


def test_lists_rules_and_the_words_yes_and_no_are_read_as_written(tmp_path):
    path = tmp_path / "own.yaml"
    rest = """lists:
  answer: {values: [yes, no, {in: "(sure|of course)", out: true}]}
  level: {range: {from: 0, to: 100, step: 10}}
expansion_rules: {please: "[please]"}"""
    path.write_text(sentences("{answer} <please> {level}", rest), encoding="utf-16")
    grammar = read_sentences(path)
    assert grammar.parse("no please twenty") == [Intent("go", {"answer": "no", "level": 20})]
    assert grammar.parse("of course 30") == [Intent("go", {"answer": True, "level": 30})]
    assert grammar.parse("yes 31") == []


def test_a_number_may_be_written_where_text_is_meant(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(sentences("{n}", "lists: {n: {values: [7, Dr. Who, {in: 8, out: 8}]}}"))
    slots = [read_sentences(path).parse(said)[0].slots["n"] for said in ("7", "dr who", "8")]
    assert slots == ["7", "Dr. Who", 8]


ALIASES = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(11))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("intents: [", "not valid YAML"),
        ("intents: {}", "1 to 2,000 sentences"),
        ("intents: {go: {data: [{}]}}", "'sentences' is missing"),
        ("intents: {go: {data: [{sentences: stop}]}}", "sentences of go must be a list"),
        ("intents: {go: {data: [{sentences: [a], slots: {b: [c]}}]}}", "a slot must be text"),
        ("intents: [go]", "not laid out"),
        (sentences("<a>", "expansion_rules: {a: (b}"), "brackets"),
        (sentences("{n}", "lists: {n: {values: []}}"), "n has no values"),
        (sentences("{n}", "lists: {n: {values: [<a>]}}\nexpansion_rules: {a: <a>}"), "to itself"),
        ("a: " + "[" * 50 + "]" * 50, "nested"),
        (ALIASES, "more than 100,000 values"),
        (sentences("a (b"), "brackets"),
        (sentences("a {missing}"), "no list"),
        (sentences("<loop>", "expansion_rules: {loop: a <loop>}"), "refers to itself"),
        (sentences("(a;b;c;d;e;f;g;h;i;j;k;l)"), "too large"),
        (sentences("{n}", "lists: {n: {range: {from: 0, to: 999999999}}}"), "20,000 numbers"),
        (
            sentences("{n}", "lists: {n: {range: {from: 9, to: 1}}}"),
            "start cannot be greater than stop",
        ),
        (
            sentences("{n}", f"lists: {{n: {{values: ['({'(a|b|c) ' * 20}) d']}}}}"),
            "20,000 entries",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_or_huge_grammar_is_refused_by_name(tmp_path, text, message):
    path = tmp_path / "own.yaml"
    path.write_text(text)
    with pytest.raises(InputError, match=rf"own\.yaml.*{message}"):
        read_sentences(path)
