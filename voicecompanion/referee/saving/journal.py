"""A saved game: numbered JSON records, one a line, and an end mark. See docs/saved-games.md."""

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from voicecompanion.referee.saving import format_1
from voicecompanion.referee.saving.upgrades import FORMAT, Record, upgrade

_CHECKED = re.compile(rb'(\{.*),"crc":"([0-9a-f]{8})"\}')
_VERSION = re.compile(rb'"format":\s*([0-9]{1,9})')
_LINE = re.compile(rb"[^\r\n\0]+")


class Unreadable(Exception):
    """A file that can't be used. The message says why."""

    def __init__(self, reason: str, *, newer: bool = False) -> None:
        super().__init__(reason)
        self.newer = newer


class Shut(Unreadable):
    """A file that can't be opened, and may well be whole."""


@dataclass(frozen=True, slots=True)
class Damage:
    cause: str
    lost: bool = True
    """Whether the game may have gone further than what could be read."""


@dataclass(frozen=True, slots=True)
class Journal:
    """As much of a file as can be trusted, in today's format."""

    header: Record
    records: list[Record]
    damage: Damage | None
    data: bytes
    """The file as it was."""
    numbered: bool = True
    """Whether its lines had numbers. If not, a missing one shows only by its effect."""


class Numbering:
    """The numbers that tie each line of a file to its game, and to the latest change before it."""

    def __init__(self, header: Record) -> None:
        self._salt = _salt(header)
        self._line = self._change = 1

    def count(self, record: Record) -> None:
        self._line += 1
        if _is_change(record):
            self._change = self._line

    def encode(self, record: Record) -> bytes:
        line = self._next(record)
        self.count(record)
        return line

    def end_mark(self) -> bytes:
        """The last line, without which a cut file would look whole. The next record replaces it."""
        return self._next({"end": True})

    def _next(self, record: Record) -> bytes:
        return encode(record | {"line": self._line + 1, "follows": self._change}, self._salt)


def encode(record: Record, salt: int = 0) -> bytes:
    body = json.dumps(record, separators=(",", ":")).encode()[:-1]
    return b'%s,"crc":"%08x"}\n' % (body, zlib.crc32(body, salt))


def decode(line: bytes, salt: int = 0) -> Record | None:
    found = _CHECKED.fullmatch(line)
    if not found or zlib.crc32(found[1], salt) != int(found[2], 16):
        return None
    try:
        return dict(json.loads(found[1] + b"}"))
    except (ValueError, RecursionError):
        return None


def check_format(first_line: bytes, newest: int) -> None:
    if (version := _VERSION.search(first_line[:100])) and int(version[1]) > newest:
        raise Unreadable(
            f"it has format {int(version[1])}, and this version reads up to {newest}", newer=True
        )


def contents(path: Path) -> bytes | None:
    """The file's bytes, if there is one. Raises Shut."""
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Shut(f"it can't be opened: {error.strerror}") from error


def read(data: bytes) -> Journal:
    """The journal in a file. Raises Unreadable where not even the game's start is left."""
    check_format(data, FORMAT)
    lines = _LINE.findall(data)
    header = next((r for r in map(decode, lines) if r and "format" in r), None)
    if header is None:
        raise Unreadable("line 1 is damaged or missing")
    try:
        numbered = header["format"] > 1
        records, damage = _numbered(header, lines) if numbered else _unnumbered(header, data)
        upgrade(header, records)
    except (LookupError, TypeError, AttributeError) as error:
        raise Unreadable("its records don't fit its format") from error
    return Journal(header, records, damage, data, numbered)


def _numbered(header: Record, lines: list[bytes]) -> tuple[list[Record], Damage | None]:
    """The records in order, until a change is missing, and any damage. A lost clock is no loss."""
    salt = _salt(header)
    decoded = [decode(line, salt) or decode(line) for line in lines]
    faults = (
        f"line {number} is {'out of place, or one before it is missing' if record else 'damaged'}"
        for number, record in enumerate(decoded, 1)
        if not record or record.get("line", 1) != number
    )
    fault = next(faults, None)
    found = {record.pop("line"): record for record in decoded if record and "line" in record}
    records: list[Record] = []
    latest = change = 1
    for number, record in sorted(found.items()):
        if record.pop("follows") != change:
            break
        if "end" in record:
            lost = not latest + 1 == number == max(found)
            return records, Damage(fault, lost) if fault else None
        records.append(record)
        latest, change = number, number if _is_change(record) else change
    return records, Damage(fault or "its end is missing")


def _unnumbered(header: Record, data: bytes) -> tuple[list[Record], Damage | None]:
    """Format 1's records, up to the first line that fails its checksum or doesn't follow."""
    written, zeros, _ = data.partition(b"\0")
    decoded = [decode(line) for line in _LINE.findall(written)]
    records = format_1.following(header, decoded[1:] if decoded[:1] == [header] else [])
    if len(records) + 1 == len(decoded) and not zeros:
        return records, None
    return records, Damage(f"line {len(records) + 2} is damaged, or doesn't follow from the last")


def _salt(header: Record) -> int:
    return zlib.crc32(header["id"].encode())


def _is_change(record: Record) -> bool:
    return "patch" in record or "undo" in record
