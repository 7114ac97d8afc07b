"""The folder of installed models. A model is there whole or not at all."""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

from voicecompanion.downloads.hub import DownloadError, fetch
from voicecompanion.downloads.model import File, Model, digest
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.system.folders import sync_file

MANIFEST = "installed.json"
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError)


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        default = platformdirs.user_data_path("voicecompanion") / "models"
        self.folder = Path(folder or os.environ.get("VOICECOMPANION_MODELS") or default)

    def has_folder(self, model: Model) -> bool:
        """Whether the model has been installed, whatever has become of it since."""
        return os.path.isdir(self.folder / model.name)  # noqa: PTH112 (it never raises)

    def has(self, model: Model) -> bool:
        """Whether the model is installed, judged quickly by the sizes of its files."""
        return _is_installed(self.folder / model.name, model, thorough=False)

    def is_intact(self, model: Model) -> bool:
        """Whether every installed byte is as it was: SD cards do decay."""
        return _is_installed(self.folder / model.name, model, thorough=True)

    def is_outdated(self, model: Model) -> bool:
        """Whether what is installed was made from other files."""
        return _is_outdated(self.folder / model.name, model)

    def ensure(self, model: Model, *, repair: bool = False) -> Path:
        """The model's folder, downloaded first if it is missing, outdated or damaged.

        Only `repair` reads every byte. The old files stay until the new ones are ready.
        """
        is_there = self.is_intact if repair else self.has
        if not is_there(model):
            with self._scratch_folder(model) as scratch:
                # Another process may have finished it while we waited for the lock.
                if not is_there(model):
                    _download(model, scratch, again=self.is_outdated(model))
                    self._finish(model, scratch)
        return self.folder / model.name

    def install_from(self, model: Model, folder: Path) -> Path:
        """Install with no network, from the published files or another machine's models."""
        places = (folder / model.name, folder)
        ready = next((p for p in places if _is_installed(p, model, thorough=True)), None)
        sources = [] if ready else [_find(file, model, places) for file in model.files]
        with self._scratch_folder(model) as scratch:
            if ready:
                # Without their modes: Windows can neither flush nor replace a read-only file.
                shutil.copytree(ready, scratch / "ready", copy_function=shutil.copyfile)
                self._move_into_place(model, scratch / "ready")
            else:
                for file, source in zip(model.files, sources, strict=True):
                    shutil.copyfile(source, scratch / "files" / file.name)
                self._finish(model, scratch)
        return self.folder / model.name

    @contextmanager
    def _scratch_folder(self, model: Model) -> Iterator[Path]:
        """A locked scratch folder. After a failure its finished downloads stay."""
        from filelock import FileLock

        scratch = self.folder / f".{model.name}.partial"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / f".{model.name}.lock"):
                shutil.rmtree(scratch / "ready", ignore_errors=True)
                (scratch / "files").mkdir(parents=True, exist_ok=True)
                yield scratch
                shutil.rmtree(scratch)
        except OSError as error:
            raise CompanionError(
                f"Can't install {model.name} in {self.folder}: {error.strerror or error}. "
                f"It needs up to {2 * model.size / 1e6:.0f} MB. Make room there, or set "
                "VOICECOMPANION_MODELS to another folder."
            ) from error

    def _finish(self, model: Model, scratch: Path) -> None:
        files, ready = scratch / "files", scratch / "ready"
        if model.prepare is None:
            files.rename(ready)
        else:
            ready.mkdir()
            try:
                model.prepare(files, ready)
            except (OSError, CompanionError):
                raise
            except Exception as error:
                raise CompanionError(f"Can't unpack {model.name}: {error}") from error
        contents = {
            path.relative_to(ready).as_posix(): [path.stat().st_size, digest(path)]
            for path in sorted(ready.rglob("*"))
            if path.is_file()
        }
        manifest = {"sources": _sources(model), "files": contents}
        (ready / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
        self._move_into_place(model, ready)

    def _move_into_place(self, model: Model, ready: Path) -> None:
        # Without the flush, a power cut could leave a finished folder of empty files.
        for path in ready.rglob("*"):
            if path.is_file():
                sync_file(path)
        shutil.rmtree(self.folder / model.name, ignore_errors=True)
        ready.rename(self.folder / model.name)


def _download(model: Model, scratch: Path, *, again: bool) -> None:
    about = f"{model.size / 1e6:.0f} MB, {model.licence}"
    why = "since the installed copy is out of date" if again else "once only"
    print(f"Downloading {model.name} ({about}), {why}.", file=sys.stderr)
    for file in model.files:
        if file.is_at(target := scratch / "files" / file.name):
            continue
        try:
            fetch(file, scratch, target)
        except DownloadError as error:
            addresses = "".join(f"  {each.url}\n" for each in model.files)
            raise CompanionError(
                f"Can't download {model.name} ({error.cause}).\n{error.remedy}\n"
                f"To install it offline, save these in a folder named {model.name}:\n{addresses}"
                f"and run: voicecompanion models install FOLDER {model.name}"
            ) from error


def _sources(model: Model) -> list[str]:
    return [file.sha256 for file in model.files]


def _read_manifest(folder: Path) -> tuple[list[str], dict[str, list[Any]]]:
    """The checksums of what a folder was made from, and each file's size and checksum."""
    manifest = json.loads((folder / MANIFEST).read_bytes())
    return manifest["sources"], manifest["files"]


def _is_installed(folder: Path, model: Model, *, thorough: bool) -> bool:
    try:
        sources, files = _read_manifest(folder)
        return sources == _sources(model) and all(
            (folder / name).stat().st_size == size
            and (not thorough or digest(folder / name) == sha)
            for name, (size, sha) in files.items()
        )
    except _UNREADABLE:
        return False


def _is_outdated(folder: Path, model: Model) -> bool:
    try:
        return _read_manifest(folder)[0] != _sources(model)
    except _UNREADABLE:
        return False


def _find(file: File, model: Model, places: tuple[Path, ...]) -> Path:
    present = [place / file.name for place in places if (place / file.name).is_file()]
    for path in present:
        if file.is_at(path):
            return path
    problem = (
        f"{present[0]} is not the file that {model.name} needs: its checksum differs"
        if present
        else f"{model.name} needs {file.name}, which is not in {places[-1]}"
    )
    if _is_outdated(places[0], model):
        problem = f"The {model.name} in {places[-1]} is for another release. {problem}"
    raise InputError(f"{problem}. Get it from {file.url}")
