"""Checking one section of a settings file against its model, and saying where it is wrong."""

import difflib
import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_origin

from pydantic import BaseModel, ValidationError

from voicecompanion.engine.options import MOST_ENTRIES, Options, Sheet
from voicecompanion.errors import InputError
from voicecompanion.settings.sheets import read_entries
from voicecompanion.settings.text_files import tidy

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

M = TypeVar("M", bound=BaseModel)

_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "string_type": "text in quotation marks",
    "path_type": "a path in quotation marks",
    "tuple_type": 'a list, such as ["one", "two"]',
    "list_type": 'a list, such as ["one", "two"]',
    "frozen_set_type": 'a list, such as ["one", "two"]',
    "dict_type": "a table, such as { name = 1 }",
}


def keyword(text: str) -> str:
    """The form in which keys and keywords are compared."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().rstrip(".")


def key_of(spelling: str) -> str:
    return re.sub(r"[- ]", "_", keyword(spelling))


def shown(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def cause(problem: "ErrorDetails") -> str:
    """Pydantic's complaint in the words of someone who edits a settings file."""
    kind, value = problem["type"], problem["input"]
    if kind == "value_error":
        return str(problem["ctx"]["error"]).rstrip(".")
    expected = next((words for start, words in _EXPECTED.items() if kind.startswith(start)), None)
    if expected:
        return f"it must be {expected}, not {shown(value)}"
    message = re.sub(r"^\w+ should", "it must", problem["msg"]).replace(" after validation", "")
    return message if kind in ("too_short", "too_long") else f"{message}, not {shown(value)}"


@dataclass(slots=True)
class Section:
    """The top of a settings file, or one section of it."""

    path: Path
    section: str | None
    values: dict[str, Any] = field(default_factory=dict)
    _sources: dict[str, tuple[Path, list[int]]] = field(default_factory=dict)
    """The file that each list was read from, if any, and each entry's line."""

    def fill(self, written: Mapping[str, Any], keys: Mapping[str | None, Collection[str]]) -> None:
        """Take the written values. `keys` has every section's, to send a misplaced one home."""
        for spelling, value in written.items():
            key = key_of(spelling)
            if key not in keys[self.section]:
                raise self._unknown(key, keys)
            if key in self.values:
                raise self._error(key, "it is given twice")
            self.values[key] = _tidied(value)

    def read_list(self, key: str, sheet: Sheet) -> None:
        """Turn the name of a file into its entries. A card may be written as a bare number."""
        value = self.values.get(key)
        if isinstance(value, list):
            if len(value) > MOST_ENTRIES:
                raise self._error(key, f"it may have {MOST_ENTRIES:,} entries at most")
            self.values[key] = [
                tidy(str(each)) if type(each) in (int, str) else each for each in value
            ]
        elif isinstance(value, str):
            if not value:
                raise self._error(key, "it must name a file, or be a list")
            file = beside(self.path, value)
            try:
                entries = read_entries(file, sheet)
            except InputError as error:
                raise self._error(key, str(error).rstrip(".")) from error
            self.values[key] = [entry.text for entry in entries]
            self._sources[key] = (file, [entry.line for entry in entries])
            if sheet.answers and isinstance(written := self.values.get(sheet.answers, {}), dict):
                given = {entry.text: entry.answer for entry in entries if entry.answer}
                self.values[sheet.answers] = given | written

    def check(self, model: type[M]) -> M:
        for key, value in self.values.items():
            if isinstance(value, str) and get_origin(model.model_fields[key].annotation) is Literal:
                self.values[key] = keyword(value)
        try:
            checked = model.model_validate(self.values, context=self.path)
        except ValidationError as error:
            raise self._explain(error.errors()[0]) from error
        for key, value in self.values.items():
            # Pydantic would take true for 1, and "nan" for a length of time.
            taken = getattr(checked, key)
            is_endless = type(taken) is float and not math.isfinite(taken)
            if is_endless or (type(value) is bool and type(taken) in (int, float)):
                raise self._error(key, f"it must be a number, not {shown(value)}")
        return checked

    def lists_read(self, checked: Options) -> list[str]:
        """For each file, how many entries it gave, and the first as it was understood."""
        return [f"{file} gave {checked.describe(key)}" for key, (file, _) in self._sources.items()]

    def _explain(self, problem: "ErrorDetails") -> InputError:
        if not problem["loc"]:
            return self._error("", cause(problem))
        key, *within = problem["loc"]
        key, value = str(key), self.values.get(str(key))
        index = next((step for step in within if isinstance(step, int)), None)
        if key in self._sources:
            file, lines = self._sources[key]
            line = "" if index is None else f", line {lines[index]}"
            return InputError(f"{file}{line}: {cause(problem)}.")
        if index is not None and isinstance(value, list):
            key += f", entry {index + 1}"
        elif isinstance(value, dict):
            key += "".join(f", {shown(step)}" for step in within if step in value)
        return self._error(key, cause(problem))

    def _unknown(self, key: str, keys: Mapping[str | None, Collection[str]]) -> InputError:
        # A key of this section wins a tie.
        homes = {each: section for section, valid in keys.items() for each in valid}
        homes |= dict.fromkeys(keys[self.section], self.section)
        meant = difflib.get_close_matches(key[:80], homes, n=1, cutoff=0)[0]
        home = homes[meant]
        place = f"under [{home}]" if home else "at the top, before the first [section]"
        if meant == key:
            return self._error(key, f"this setting belongs {place}")
        where = "" if home == self.section else f", which belongs {place}"
        return self._error(shown(key), f"there is no such setting. The nearest is {meant}{where}")

    def _error(self, key: str, why: str) -> InputError:
        place = f"[{self.section}] {key}".strip() if self.section else key
        return InputError(f"{self.path}: {place}: {why}." if place else f"{self.path}: {why}.")


def beside(settings_file: Path | None, written: str) -> Path:
    """A path as the settings mean it: from the file's own folder, or from `~`."""
    try:
        path = Path(written).expanduser()
    except RuntimeError:  # "~name", where there is no such user
        path = Path(written)
    return settings_file.parent / path if settings_file else path


def _tidied(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    if isinstance(value, dict):
        return {tidy(key): _tidied(each) for key, each in value.items()}
    # Inner spaces are kept, since they may be part of a file's name.
    return value.strip() if isinstance(value, str) else value
