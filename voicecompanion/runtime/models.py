"""The recognisers' and the voices' models together, and which of them the settings need."""

from collections.abc import Callable, Iterable
from pathlib import Path

from voicecompanion.downloads import Model, Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.hearing.recognisers.catalogue import ENGINES, VOSK_ENGLISH
from voicecompanion.settings.model import Settings
from voicecompanion.voice.catalogue import PIPER_VOICES, piper_is_installed

CATALOGUE = {model.name: model for model in (VOSK_ENGLISH, *PIPER_VOICES.values())}


def named(name: str) -> Model | None:
    """The model of that name, or of that engine or voice. None is one that is in the package."""
    known: dict[str, Model | None] = {**CATALOGUE, **PIPER_VOICES, **ENGINES}
    if (name := name.strip().casefold()) not in known:
        raise InputError(f"There is no model called {name!r}. There are {', '.join(CATALOGUE)}.")
    return known[name]


def to_install(names: Iterable[str]) -> list[Model]:
    found = {name: named(name) for name in names}
    for name in (name for name, model in found.items() if model is None):
        print(f"{name} needs no download: the ear and the transcriber are in the package.")
    return [model for model in found.values() if model]


def survey(store: Store) -> tuple[list[Model], dict[str, list[Model]]]:
    """The installed models that are intact, and the rest by their fault."""
    intact, faulty = [], dict[str, list[Model]]()
    for model in filter(store.has_folder, CATALOGUE.values()):
        if store.is_intact(model):
            intact.append(model)
        else:
            faulty.setdefault(fault(model, store), []).append(model)
    return intact, faulty


def fault(model: Model, store: Store) -> str:
    """Why a model that has a folder can't be used."""
    return "out of date" if store.is_outdated(model) else "damaged"


def listed(models: Iterable[Model]) -> str:
    return ", ".join(model.name for model in models)


def fetch_for(settings: Settings, store: Store) -> None:
    if model := ENGINES.get(settings.engine):
        store.ensure(model)
    if settings.voice != "pyttsx3" and piper_is_installed():
        store.ensure(PIPER_VOICES[settings.piper_voice])


def found_in(folder: Path, name: str | None) -> list[Model]:
    """The model to install from `folder`, or with no name every one that is there."""
    try:
        if not folder.is_dir():
            raise InputError(f"{folder} is not a folder.")
        if name:
            return to_install([name])
        found = [m for m in CATALOGUE.values() if m.seems_in(folder)]
    except OSError as error:
        raise InputError(f"Can't read {folder}: {error.strerror}.") from error
    if not found:
        raise InputError(
            f"There is no model in {folder}. To learn which files one needs, add its name: "
            f"{', '.join(CATALOGUE)}."
        )
    return found


def for_each(models: Iterable[Model], act: Callable[[Model], Path], outcome: str) -> None:
    """Do `act` to each model. One's failure does not cost the others."""
    failures = []
    for model in models:
        try:
            act(model)
        except CompanionError as error:
            failures.append(error)
        else:
            print(f"{model.name} {outcome}.")
    if failures:
        raise type(failures[0])("\n".join(map(str, failures)))
