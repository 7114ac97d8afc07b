"""Changing the settings file as its owner would: in place, and keeping every comment."""

import os
import re
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit

from voicecompanion.errors import CompanionError, InputError
from voicecompanion.referee.saving import disk
from voicecompanion.settings.model import Settings, settings_from
from voicecompanion.settings.text_files import read_text, tidy
from voicecompanion.settings.toml_file import mended, read_toml
from voicecompanion.settings.validation import key_of

LISTS = "lists"
"""The folder, beside the settings, for files that were sent from the page."""


class Draft:
    """The file with changes that are not yet saved. Each method raises CompanionError."""

    def __init__(self, path: Path) -> None:
        self._path, self._set_aside = path, ""
        self._document = tomlkit.document()
        if os.path.lexists(path):
            read_toml(path)  # for its messages, if the file has been spoilt since the start
            self._document = tomlkit.parse(mended(read_text(path)))

    def set(self, values: Mapping[str, str], section: str | None = None) -> None:
        table = self._table(section)
        for key, value in values.items():
            if not isinstance(table.get(spelling := _spelling(table, key), ""), str | int):
                self.remove(key, section)
            table[spelling] = value

    def remove(self, key: str, section: str | None = None) -> None:
        """Take a setting out. What was written there stays, as a comment at the end."""
        table = self._table(section)
        if (spelling := _spelling(table, key)) in table:
            written = tomlkit.dumps({spelling: table[spelling]}).strip()
            self._set_aside += "\n" + "".join(f"#{line}\n" for line in written.split("\n"))
            del table[spelling]

    def settings(self) -> Settings:
        return settings_from(self._document.unwrap(), self._path)

    def save(self) -> Settings:
        """Write it, if it is valid. Only its owner may then read it, as it can hold a password."""
        settings = self.settings()
        _write(self._path.resolve(), (self._document.as_string() + self._set_aside).encode())
        return settings

    def _table(self, section: str | None) -> MutableMapping[str, Any]:
        if section is None:
            return self._document
        table = self._document.setdefault(_spelling(self._document, section), tomlkit.table())
        if not isinstance(table, dict):
            raise InputError(f"{self._path}: {section} must be a section.")
        return table


@contextmanager
def stored(settings_file: Path, name: str, data: bytes) -> Iterator[str]:
    """Keep a file beside the settings unless the block fails, and give its path from there."""
    plain = Path(re.sub(r"[^\w .-]", "_", tidy(name))[-50:].strip(". ") or "list.txt")
    for number in count(1):
        mark = "" if number == 1 else f"-{number}"
        path = settings_file.parent / LISTS / f"{plain.stem}{mark}{plain.suffix}"
        if not os.path.lexists(path):  # an earlier one may be the host's only copy
            break
    _write(path, data)
    try:
        yield f"{LISTS}/{path.name}"
    except CompanionError as error:
        path.unlink()
        _, named, cause = str(error).partition(str(path))
        raise type(error)(f"{plain}{cause}" if named else str(error)) from None


def _spelling(table: Mapping[str, Any], key: str) -> str:
    return next((written for written in table if key_of(written) == key), key)


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.replace(path, data)
    except OSError as error:
        raise CompanionError(f"Can't write {path}: {error.strerror}.") from error
