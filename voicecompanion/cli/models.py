"""`voicecompanion models`: its commands and their flags."""

from pathlib import Path
from typing import Annotated

import typer

from voicecompanion.cli.arguments import ConfigFlag
from voicecompanion.downloads import Model, Store
from voicecompanion.errors import CompanionError
from voicecompanion.runtime import models
from voicecompanion.settings.model import load_settings

app = typer.Typer(help="List, download, install and repair the speech models.")


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show every model, and whether it is installed."""
    store, width = Store(), max(map(len, models.CATALOGUE))
    for model in models.CATALOGUE.values():
        absent = models.fault(model, store) if store.has_folder(model) else "not installed"
        state = "installed" if store.has(model) else absent
        print(f"{model.name:{width}}  {state:13}  {model.size / 1e6:3.0f} MB  {model.about}")
    print(f"\nSizes are of the download. Models are kept in {store.folder}")


@app.command()
def download(
    names: Annotated[list[str] | None, typer.Argument(help="Names from the list.")] = None,
    config: ConfigFlag = None,
) -> None:
    """Download these models, or with no name all that the settings need to play offline."""
    if names:
        models.for_each(models.to_install(names), Store().ensure, "is installed")
    else:
        models.fetch_for(load_settings(config), Store())
        print("Everything needed to play offline is installed.")


@app.command()
def install(
    folder: Annotated[Path, typer.Argument(help="Published files, or another machine's models.")],
    name: Annotated[str | None, typer.Argument(help="Without it, every model there.")] = None,
) -> None:
    """Install from a folder, with no network."""
    found = models.found_in(folder, name)
    models.for_each(found, lambda model: Store().install_from(model, folder), "is installed")


@app.command()
def verify() -> None:
    """Check every installed byte against its checksum."""
    if faulty := _faulty():
        faults = (f"{fault.capitalize()}: {models.listed(kind)}." for fault, kind in faulty.items())
        raise CompanionError(f"{' '.join(faults)} Run: voicecompanion models repair")


@app.command()
def repair() -> None:
    """Download again whatever is damaged or out of date."""
    faulty = [model for kind in _faulty().values() for model in kind]
    models.for_each(faulty, lambda model: Store().ensure(model, repair=True), "is repaired")


def _faulty() -> dict[str, list[Model]]:
    intact, faulty = models.survey(Store())
    for model in intact:
        print(f"{model.name} is intact.")
    if not (intact or faulty):
        print(f"No model is installed in {Store().folder}")
    return faulty
