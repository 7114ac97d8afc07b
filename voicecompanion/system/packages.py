"""How a user gets a missing library or program: apt has them on Linux, and wheels elsewhere."""

import sys

REINSTALL = "uv tool upgrade --reinstall voicecompanion"


def install_command(debian_package: str) -> str:
    """The command that brings what Debian calls by that name."""
    return f"sudo apt install {debian_package}" if sys.platform == "linux" else REINSTALL
