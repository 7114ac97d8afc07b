"""Installing, removing and asking about the unit, through systemctl and loginctl."""

import getpass
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.runtime.models import fetch_for
from voicecompanion.service.unit import UNIT, unit_text
from voicecompanion.settings.model import load_settings

PATIENCE_SECONDS = 60
# The unit does not see the shell's variables, and must find the same settings and saved games.
INHERITED = ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
READ_THE_JOURNAL = f"journalctl --user-unit {UNIT} -n 20"


def install(config: Path | None) -> None:
    _refuse_wrong_system_or_user()
    settings, store = load_settings(config), Store()
    environment = {name: os.environ[name] for name in INHERITED if os.environ.get(name)}
    environment["VOICECOMPANION_MODELS"] = str(store.folder.absolute())
    text = unit_text(
        _program(), ["--config", str(config.absolute())] if config else [], environment
    )
    _systemctl("show-environment")  # before the long download, in case there is no systemd
    fetch_for(settings, store)
    _write(_unit_file(), text)
    _systemctl("daemon-reload")
    _systemctl("enable", UNIT)
    _systemctl("restart", UNIT)
    print(f"Installed {_unit_file()}")
    if not _lingers():
        _run("loginctl", "--no-ask-password", "enable-linger", getpass.getuser())
    if not _lingers():
        raise CompanionError(f"The referee is running, but {_linger_remedy()}")
    print("The referee is starting, and will start at every boot. It says when it is ready.")


def uninstall() -> None:
    """Stop the referee and remove its unit. Settings, models and saved games stay."""
    _refuse_wrong_system_or_user()
    if not _unit_file().exists():
        print("The service is not installed.")
        return
    _systemctl("disable", "--now", UNIT)
    try:
        _unit_file().unlink()
    except OSError as error:
        raise CompanionError(f"Can't remove {_unit_file()}: {error.strerror}.") from error
    _systemctl("daemon-reload")
    print("The service is stopped and removed. Settings, models and saved games are kept.")


def status() -> None:
    """Say whether the referee is running and will start at boot. Exit status 1 if not."""
    _refuse_wrong_system_or_user()
    if not _unit_file().exists():
        raise CompanionError("The service is not installed. Run: voicecompanion service install")
    state, problems = _state(), []
    if state.get("ActiveState") != "active":
        if state.get("SubState") == "auto-restart" or state.get("ActiveState") == "failed":
            problems.append(f"The referee keeps stopping. To see why, run: {READ_THE_JOURNAL}")
        else:
            problems.append(f"The referee is stopped. Run: systemctl --user start {UNIT}")
    if state.get("UnitFileState") != "enabled":
        problems.append(f"It won't start at boot until you run: systemctl --user enable {UNIT}")
    if not _lingers():
        problems.append(f"It is installed, but {_linger_remedy()}")
    if problems:
        raise CompanionError("\n".join(problems))
    print(f"The referee has been running since {state.get('ActiveEnterTimestamp')}.")
    print("It starts at every boot.")


def is_running() -> bool:
    try:
        return _unit_file().exists() and _state().get("ActiveState") == "active"
    except (CompanionError, OSError):
        return False


def _unit_file() -> Path:
    return platformdirs.user_config_path() / "systemd" / "user" / UNIT


def _program() -> str:
    """The installed command and not scripts/run, which might want the network."""
    beside_python = shutil.which("voicecompanion", path=str(Path(sys.executable).parent))
    if not (found := beside_python or shutil.which("voicecompanion")):
        raise CompanionError("The voicecompanion command is not installed: use scripts/run.")
    return str(Path(found).absolute())


def _write(path: Path, text: str) -> None:
    """Write it whole or not at all, and to the card before someone pulls the plug to try it."""
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError as error:
        raise CompanionError(f"Can't write {path}: {error.strerror}.") from error


def _refuse_wrong_system_or_user() -> None:
    if sys.platform != "linux":
        raise InputError("The service is for Linux. Here, start the referee with: voicecompanion")
    if os.environ.get("SUDO_USER") and os.geteuid() == 0:
        raise InputError(
            "Run this without sudo: the service belongs to the user who has the sound."
        )


def _state() -> dict[str, str]:
    wanted = "--property=ActiveState,SubState,UnitFileState,ActiveEnterTimestamp"
    lines = _systemctl("show", wanted, UNIT).splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line)


def _lingers() -> bool:
    answer = _run("loginctl", "show-user", "--property=Linger", getpass.getuser())
    return answer.stdout.strip() == "Linger=yes"


def _linger_remedy() -> str:
    return (
        "it will run only while you are logged in. To have it start at boot, run: "
        f"sudo loginctl enable-linger {shlex.quote(getpass.getuser())}"
    )


def _systemctl(*arguments: str) -> str:
    done = _run("systemctl", "--user", *arguments)
    if done.returncode:
        raise CompanionError(
            f"`systemctl --user {' '.join(arguments)}` failed: {' '.join(done.stderr.split())}\n"
            "The service needs systemd, and a login of your own: at the console or by ssh, "
            "not through su or in a container."
        )
    return done.stdout


def _run(*command: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
            check=False,
        )
    except OSError as error:
        raise CompanionError(f"The service needs systemd, and {command[0]} is missing.") from error
    except subprocess.TimeoutExpired as error:
        raise CompanionError(f"{command[0]} did not answer in {PATIENCE_SECONDS} s.") from error
