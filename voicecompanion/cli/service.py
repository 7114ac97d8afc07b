"""`voicecompanion service`: its commands and their flags."""

import typer

from voicecompanion.cli.arguments import ConfigFlag
from voicecompanion.service import systemd

app = typer.Typer(help="Start the referee at every boot.", no_args_is_help=True)


@app.command()
def install(config: ConfigFlag = None) -> None:
    """Fetch the models, then start the referee now and at every boot."""
    systemd.install(config)


app.command()(systemd.uninstall)
app.command()(systemd.status)
