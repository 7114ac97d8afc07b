"""Taking people out of a saved file. They are known only by the marks in `Memory.forgotten`."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from voicecompanion.engine.people.person import Person, stranger
from voicecompanion.engine.summary import fingerprint, name_mark
from voicecompanion.grammar import fold
from voicecompanion.referee.people.memory import EVERYTHING
from voicecompanion.referee.saving import disk, journal
from voicecompanion.referee.saving.game_file import GameFile
from voicecompanion.referee.saving.journal import Journal, Unreadable

LONGEST_NAME = 6
"""The most words of a name that are looked for inside a longer text."""
NOBODY = "somebody"


def mentions(data: bytes, marks: Collection[str]) -> bool:
    """Whether any text in some JSON, whole or damaged, has one of the ids or names."""
    texts = (piece.decode("raw_unicode_escape", "replace") for piece in set(data.split(b'"')))
    return any(text in marks or _has_a_name(text, marks) for text in texts)


def _has_a_name(text: str, marks: Collection[str]) -> bool:
    words = fold(text).split()
    starts, lengths = range(len(words)), (*range(1, LONGEST_NAME + 1), len(words))
    return any(fingerprint(" ".join(words[at : at + n])) in marks for at in starts for n in lengths)


def scrub(path: Path, marks: Collection[str], *, keep: bool) -> None:
    """Leave their seats nameless in a whole game that is to be kept, and delete any other file.

    Raises OSError.
    """
    if EVERYTHING in marks:
        disk.remove(path)
    elif mentions(data := path.read_bytes(), marks):
        if keep and (saved := _whole(data)):
            _rewrite(path, saved, marks)
        else:
            disk.remove(path)


def _whole(data: bytes) -> Journal | None:
    try:
        saved = journal.read(data)
    except Unreadable:
        return None
    is_upgraded = all(record.get("patch", []) is not None for record in saved.records)
    return saved if is_upgraded and not saved.damage else None


def _people_in(part: Any) -> Iterator[dict[str, Any]]:
    if isinstance(part, dict) and part.keys() == Person.model_fields.keys():
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from _people_in(each)


def _rewrite(path: Path, saved: Journal, marks: Collection[str]) -> None:
    records, ids, names = [saved.header, *saved.records], dict[str, str](), set(marks)
    for person in _people_in(records):
        if person["id"] in marks or name_mark(person["name"]) in marks:
            if person["id"] in marks:
                ids.setdefault(person["id"], stranger().id)
            names.add(name_mark(person["name"]))
            person |= Person(id=person["id"]).model_dump()
    for slots in (record["slots"] for record in saved.records if "slots" in record):
        slots |= {
            k: NOBODY for k, v in slots.items() if isinstance(v, str) and _has_a_name(v, names)
        }
    header, *rest = _with_ids(records, ids)
    GameFile(path, header, rest).flush()


def _with_ids(part: Any, ids: dict[str, str]) -> Any:
    """The same, with other ids: the earliest were made from names."""
    if isinstance(part, dict):
        return {ids.get(key, key): _with_ids(each, ids) for key, each in part.items()}
    if isinstance(part, list):
        return [_with_ids(each, ids) for each in part]
    return ids.get(part, part) if isinstance(part, str) else part
