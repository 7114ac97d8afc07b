"""The card's command frees the devices, and gives them back. Its systemctl only keeps a diary."""

import os
import subprocess
from pathlib import Path

import pytest

COMMAND = Path(__file__).parents[2] / "image" / "voicecompanion"


@pytest.fixture
def command(tmp_path):
    def run(*arguments, provision="true", enabled=True):
        (tmp_path / "new" / "image").mkdir(parents=True)
        (tmp_path / "new" / "image" / "provision").write_text(f"echo install >>diary; {provision}")
        answer = f'[ "$2" = is-enabled ] && exit {int(not enabled)}; echo "$1" >>diary'
        (tmp_path / "systemctl").write_text(f"#!/bin/sh\n{answer}\n")
        (tmp_path / "sync").write_text("#!/bin/sh\n")
        for name in ("systemctl", "sync"):
            (tmp_path / name).chmod(0o755)
        (tmp_path / "diary").touch()
        booted = 'mount -t tmpfs tmpfs /run && mkdir -p /run/systemd/system && exec "$@"'
        apart = ["unshare", "--map-root-user", "--mount", "sh", "-c", booted, "sh"]
        path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        done = subprocess.run([*apart, COMMAND, *arguments], cwd=tmp_path, env=path, check=False)
        return done.returncode, (tmp_path / "diary").read_text().split()

    return run


@pytest.mark.parametrize("status", [0, 1])
def test_the_referee_is_started_again_however_an_update_ends(command, status):
    done = command("update", "new", provision=f"exit {status}")
    assert done == (status, ["stop", "install", "daemon-reload", "start"])


def test_a_referee_that_was_turned_off_is_not_started(command):
    assert command("update", "new", enabled=False) == (0, ["install"])


@pytest.mark.parametrize("arguments", [["update"], ["update", "lost"], ["service", "install"]])
def test_a_refusal_does_not_stop_the_game(command, arguments):
    assert command(*arguments) == (2, [])
