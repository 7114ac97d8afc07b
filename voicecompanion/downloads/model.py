"""What a model is made of."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class File:
    """One file of a Hugging Face repository."""

    repository: str
    revision: str
    """A commit that holds it, so that the publisher's later changes can't break an install."""
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def url(self) -> str:
        return f"https://huggingface.co/{self.repository}/resolve/{self.revision}/{self.path}"

    def is_at(self, path: Path) -> bool:
        """Whether `path` holds exactly this file."""
        return path.is_file() and path.stat().st_size == self.size and digest(path) == self.sha256


@dataclass(frozen=True, slots=True)
class Model:
    """Files that are installed together, in a folder called `name`."""

    name: str
    about: str
    licence: str
    files: tuple[File, ...]
    prepare: Callable[[Path, Path], None] | None = None
    """What unpacks the downloaded folder into an empty one, which alone is kept."""

    @property
    def size(self) -> int:
        """Bytes to download."""
        return sum(file.size for file in self.files)

    def seems_in(self, folder: Path) -> bool:
        if self.name == folder.resolve().name or (folder / self.name).is_dir():
            return True
        return (folder / self.files[0].name).is_file()


def digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
