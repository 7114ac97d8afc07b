"""The commands."""

from importlib.metadata import version
from typing import Annotated

import typer

from voicecompanion.cli import models, service
from voicecompanion.cli.demo import demo
from voicecompanion.cli.doctor import doctor
from voicecompanion.cli.forget import forget
from voicecompanion.cli.hear import hear
from voicecompanion.cli.play import play

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(play)
app.command()(demo)
app.command()(hear)
app.command()(doctor)
app.command()(forget)
app.add_typer(models.app, name="models")
app.add_typer(service.app, name="service")


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A hands-free, offline referee for party games. With no command, it plays."""
    if show_version:
        print(version("voicecompanion"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        play()
