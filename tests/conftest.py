import json
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from shutil import which

import pytest

import voicecompanion  # noqa: F401 (it turns telemetry off before a test can load ONNX Runtime)
from testkit import own_network
from testkit.model_hub import model_hub

SHARED_AUDIO = Path(__file__).resolve().parents[2] / "shared" / "audio"
NAMES = Path("/usr/share/dict/propernames.gz")
NEEDED_TO_TRAIN = "training needs its extra, Festival and the word lists"


def need(present, reason):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def shared_audio():
    """Real people's recordings, which are read in place and never shipped."""
    need(SHARED_AUDIO.is_dir(), f"the real recordings are not at {SHARED_AUDIO}")
    return SHARED_AUDIO


@pytest.fixture(scope="session")
def shared_phrases():
    path = SHARED_AUDIO.with_name("phrases.json")
    need(path.is_file(), f"the guests' phrases are not at {path}")
    return json.loads(path.read_bytes())


@pytest.fixture
def pytorch():
    need(find_spec("torch") and which("text2wave") and NAMES.is_file(), NEEDED_TO_TRAIN)


@pytest.fixture
def hub():
    with model_hub() as hub:
        yield hub


@pytest.fixture
def home_network():
    """Our address on a network with nobody else on it. The test is run again inside that."""
    return own_network.ADDRESS


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if "home_network" in pyfuncitem.fixturenames and not own_network.is_inside():
        test = f"{pyfuncitem.path}::{pyfuncitem.name}"
        own_network.run([sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test])
        return True
    return None


def is_real_time(item):
    return "room" in item.fixturenames


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The room's tests mostly wait, so one worker takes them first while another does the rest."""
    items.sort(key=lambda item: not is_real_time(item))
    for item in items:
        group = "room" if is_real_time(item) else f"{item.path.parent.name}.{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_runtest_setup(item):
    """What can wait gives way to the room, whose sound server skips when it is starved."""
    beside_room = hasattr(item.config, "workerinput") and is_real_time(item.session.items[0])
    if beside_room and not is_real_time(item):
        os.nice(max(0, 10 - os.nice(0)))


def pytest_terminal_summary(terminalreporter):
    reports = (report for kind in terminalreporter.stats.values() for report in kind)
    ended = (report for report in reports if getattr(report, "when", None) == "teardown")
    if counts := [value for r in ended for name, value in r.user_properties if name == "repeats"]:
        repeats = [what for test in counts for what in test]
        terminalreporter.write_line(f"Repeats in {len(counts)} room tests: {len(repeats)}")
        for what in repeats:
            terminalreporter.write_line(f"  {what}")
