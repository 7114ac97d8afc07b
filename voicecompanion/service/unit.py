"""The text of the systemd user unit."""

import unicodedata
from collections.abc import Mapping, Sequence

from voicecompanion.errors import InputError

UNIT = "voicecompanion.service"

_TEMPLATE = """\
# A user unit, since the sound server belongs to the user. `voicecompanion service install`
# writes it to ~/.config/systemd/user/ with this machine's paths.

[Unit]
Description=Voice referee for party games
After=pipewire.service pipewire-pulse.service wireplumber.service pulseaudio.service
# With no keyboard to start it by hand, it must never give up.
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart={command}
{environment}Restart=always
RestartSec=10
# The referee saves the game and ends its own helpers.
KillMode=mixed
TimeoutStopSec=15
# What was heard stays out of the journal; errors go in.
StandardOutput=null
StandardError=journal

[Install]
WantedBy=default.target
"""


def unit_text(program: str, flags: Sequence[str], environment: Mapping[str, str]) -> str:
    if set(program) & set("\"'\\"):
        raise InputError(
            f"systemd can't start {program}, since its path holds a quotation mark or a backslash. "
            "Move the project to a folder with a plainer name."
        )
    # systemd expands $NAME in arguments only, and %x everywhere.
    arguments = [word.replace("$", "$$") for word in ("play", "--wait-for-devices", *flags)]
    variables = [_quoted(f"{name}={value}") for name, value in environment.items()]
    return _TEMPLATE.format(
        command=" ".join(map(_quoted, (program, *arguments))),
        environment="".join(f"Environment={variable}\n" for variable in variables),
    )


def _quoted(word: str) -> str:
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in word):
        raise InputError(f"{word!r} can't go in a systemd unit: it holds a control character.")
    if all(c.isalnum() or c in "/._=-" for c in word):
        return word
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
