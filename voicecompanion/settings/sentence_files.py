"""A grammar of one's own, read from a YAML file in hassil's format."""

import itertools
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import hassil
import yaml
from hassil.errors import HassilError
from hassil.parser import ParseError

from voicecompanion.errors import InputError
from voicecompanion.grammar import AnyWords, Grammar, Numbers, Phrase, Slot, Words, words
from voicecompanion.grammar.graph import TemplateError
from voicecompanion.grammar.limits import MOST_ENTRIES, MOST_PHRASES, check_size
from voicecompanion.grammar.phrases import SlotList
from voicecompanion.settings.text_files import read_text

MOST_DEPTH = 12
MOST_VALUES = 100_000
_TOO_MANY = f"its lists have more than {MOST_ENTRIES:,} entries"

Rules = dict[str, hassil.Sentence]


class _Loader(yaml.SafeLoader):
    """A loader that keeps yes, no, on and off as words, where YAML would see truth values."""


_Loader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value.lower(), node.value),
)


def read_sentences(path: Path) -> Grammar:
    try:
        content = yaml.load(read_text(path), _Loader)
        if not isinstance(content, dict):
            raise InputError(f"{path} holds no sentences: it needs a section called intents.")
        content = _numbers_as_text(content, itertools.count())
        grammar = _grammar(hassil.Intents.from_dict({"language": "en"} | content))
        check_size(grammar)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or "it holds a character that is not allowed"
        raise InputError(f"{path}{line} is not valid YAML: {problem}.") from error
    except RecursionError as error:
        raise InputError(f"{path} is nested too deeply, or a rule refers to itself.") from error
    except KeyError as error:
        raise InputError(f"{path}: {error} is missing.") from error
    except (TypeError, AttributeError) as error:
        raise InputError(f"{path}: a part is not laid out as hassil needs: {error}.") from error
    except ParseError as error:
        raise InputError(f"{path}: a template's brackets don't match: {error}.") from error
    except (ValueError, AssertionError, HassilError) as error:
        raise InputError(f"{path}: {error}.") from error
    return grammar


def _numbers_as_text(value: Any, count: Iterator[int], keys: tuple[str, ...] = ()) -> Any:
    """A copy with numbers as text. Values are counted: a few aliases can stand for billions."""
    if next(count) > MOST_VALUES:
        raise TemplateError(f"it holds more than {MOST_VALUES:,} values")
    if isinstance(value, dict | list) and len(keys) == MOST_DEPTH:
        raise TemplateError(f"it is nested more than {MOST_DEPTH} levels deep")
    if isinstance(value, dict):
        return {str(k): _numbers_as_text(each, count, (*keys, k)) for k, each in value.items()}
    if isinstance(value, list):
        return [_numbers_as_text(each, count, (*keys, "")) for each in value]
    is_result = keys[-1] == "out" or "slots" in keys
    return str(value) if type(value) is float or (type(value) is int and not is_result) else value


def _grammar(file: hassil.Intents) -> Grammar:
    groups = [(name, group) for name, intent in file.intents.items() for group in intent.data]
    phrases: list[Phrase] = []
    for name, group in groups:
        texts, slots = group.sentence_texts, tuple((k, _slot(v)) for k, v in group.slots.items())
        if not (isinstance(texts, list) and all(isinstance(text, str) for text in texts)):
            raise TemplateError(f"the sentences of {name} must be a list of texts")
        phrases += (Phrase(name, text, slots) for text in texts)
    if not 0 < len(phrases) <= MOST_PHRASES:
        raise TemplateError(f"it must have 1 to {MOST_PHRASES:,} sentences")
    rules = _merged(file.expansion_rules, *(group.expansion_rules for _, group in groups))
    lists: list[tuple[str, SlotList]] = []
    room = MOST_ENTRIES
    for name, written in _merged(file.slot_lists, *(g.slot_lists for _, g in groups)).items():
        lists.append((name, made := _slot_list(written, rules, room)))
        room -= len(made.entries) if isinstance(made, Words) else 0
    templates = tuple((name, rule.text) for name, rule in rules.items())
    return Grammar(tuple(phrases), tuple(lists), templates, foreign=True)


def _merged(*scopes: dict[str, Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for name, value in (item for scope in scopes for item in scope.items()):
        if merged.setdefault(name, value) != value:
            raise TemplateError(f"{name} is defined twice; give one of them another name")
    return merged


def _slot(value: object) -> Slot:
    if not isinstance(value, str | int):
        raise TemplateError(f"a slot must be text, a number, true or false, not {value!r}")
    return value


def _slot_list(written: hassil.SlotList, rules: Rules, room: int) -> SlotList:
    entries: Iterator[tuple[str, Slot]]
    match written:
        case hassil.RangeSlotList(step=1):
            return Numbers(written.start, written.stop)
        case hassil.RangeSlotList():
            numbers = range(written.start, written.stop + 1, written.step)
            entries = ((form, number) for number in numbers for form in words.number_forms(number))
        case hassil.TextSlotList():
            entries = (entry for value in written.values for entry in _entries(value, rules))
        case _:
            return AnyWords()
    kept = tuple(itertools.islice(entries, room + 1))
    if not kept or len(kept) > room:
        raise TemplateError(_TOO_MANY if kept else f"the list {written.name} has no values")
    return Words(kept)


def _entries(value: hassil.TextSlotValue, rules: Rules) -> Iterator[tuple[str, Slot]]:
    if _count_wordings(value.text_in, rules) > MOST_ENTRIES:
        raise TemplateError(_TOO_MANY)
    for wording in hassil.sample_expression(value.text_in, expansion_rules=rules):
        if text := " ".join(words.split(wording)):
            yield text, text if value.value_out is None else _slot(value.value_out)


def _count_wordings(part: hassil.Expression, rules: Rules) -> int:
    """How many wordings a part has. hassil's sampler would hold them all in memory at once."""
    if isinstance(part, hassil.RuleReference):
        return _count_wordings(rules[part.rule_name].expression, rules)
    counts = [_count_wordings(item, rules) for item in getattr(part, "items", ())]
    orders = math.factorial(len(counts)) if isinstance(part, hassil.Permutation) else 1
    return sum(counts) if isinstance(part, hassil.Alternative) else orders * math.prod(counts)
