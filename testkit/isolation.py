"""Running a program with no network, and noting what it tried to reach and where it wrote."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from voicecompanion.downloads import Store

CHANGES = "creat,mkdir,mkdirat,rename,renameat,renameat2,link,linkat,symlink,symlinkat,mknodat"
CALLS = ",".join(
    f"?{call}" for call in f"connect,sendto,sendmsg,sendmmsg,open,openat,{CHANGES}".split(",")
)
# The C library asks these before a name server, and they may answer without one.
LOOK_UP = re.compile(r'"/etc/(?:hosts|resolv\.conf)"|systemd/resolve|avahi-daemon')
PATH = re.compile(r'(?:<([^>]*)>, )?"([^"]*)"')
NO_FILES = ("/dev/null", "/dev/tty", "/proc/")
# What a user would not have set, and the program must see to itself.
SWITCHES = ("ORT_", "HF_", "XDG_", "CI", "GITHUB_ACTIONS", "DO_NOT_TRACK", "DISABLE_TELEMETRY")


@dataclass(frozen=True)
class Traced:
    done: subprocess.CompletedProcess
    network: list[str]
    """Each attempt at a connection or a name look-up, though none can succeed."""
    written: set[Path]

    def written_outside(self, *folders):
        return {path for path in self.written if not any(map(path.is_relative_to, folders))}


def run_isolated(command, home):
    """In a network namespace of its own, as a user whose home is `home`, following every child."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(SWITCHES)}
    env |= {"HOME": str(home), "VOICECOMPANION_MODELS": str(Store().folder)}
    env["PYTHONDONTWRITEBYTECODE"] = "1"
    with tempfile.NamedTemporaryFile("r", errors="replace") as log:
        isolate = ["unshare", "--map-root-user", "--net"]
        trace = ["strace", "-fy", "--seccomp-bpf", "-o", log.name, "-e", f"trace={CALLS}"]
        done = subprocess.run(
            [*isolate, *trace, *command],
            cwd=home,
            env=env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=1200,
        )
        print(done.stdout, done.stderr)
        calls = [line.split(maxsplit=1)[1] for line in log]
    assert calls, "strace followed nothing"
    network = [call for call in calls if "sa_family=AF_INET" in call or LOOK_UP.search(call)]
    return Traced(done, network, {path for call in calls for path in _written(call, home)})


def _written(call, home):
    name = call.partition("(")[0]
    opens = name.startswith("open") and re.search("O_WRONLY|O_RDWR|O_CREAT", call)
    if (opens or name in CHANGES.split(",")) and " = -1 " not in call:
        folder, path = PATH.findall(call)[-1]
        if not path.startswith(NO_FILES):
            yield Path(home, folder, path)
