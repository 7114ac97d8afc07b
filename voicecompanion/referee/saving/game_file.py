"""One game's file. All of it is held, so that it can be written late, or written anew."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from voicecompanion.referee.saving import disk, journal
from voicecompanion.referee.saving.journal import Journal, Numbering
from voicecompanion.referee.saving.upgrades import Record


class GameFile:
    def __init__(self, path: Path, header: Record, records: Iterable[Record] = ()) -> None:
        self.path = path
        self.behind = True
        """Whether the disk lacks something."""
        self._numbering = Numbering(header)
        self._data = bytearray(journal.encode(header))
        self._written = 0  # bytes before the end mark; with none, the file is replaced whole
        for record in records:
            self.add(record)

    @classmethod
    def holding(cls, path: Path, saved: Journal) -> Self:
        """The file at `path` as it was read. It is left alone until there is more to write."""
        file = cls(path, saved.header)
        for record in saved.records:  # only counted, since a sound file is not written again
            file._numbering.count(record)
        end_mark, upgraded = file._numbering.end_mark(), not saved.data.startswith(file._data)
        if not (saved.damage or upgraded) and saved.data.endswith(end_mark):
            file._data = bytearray(saved.data.removesuffix(end_mark))
            file._written = len(file._data)
        else:
            file = cls(path, saved.header, saved.records)
        file.behind = False
        return file

    def add(self, record: Record) -> None:
        self._data += self._numbering.encode(record)
        self.behind = True

    def flush(self) -> None:
        """Write what the disk lacks. Raises OSError."""
        if not self.path.exists():
            self._written, self.behind = 0, True
        if not self.behind:
            return
        data = bytes(self._data[self._written :]) + self._numbering.end_mark()
        if self._written:
            disk.write_at(self.path, self._written, data)
        else:
            disk.replace(self.path, data)
        self._written, self.behind = len(self._data), False
