"""Taking a tiny image apart, growing its system, and putting it together."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

IMAGE = Path(__file__).parents[2] / "image"
MEGABYTE = 1 << 20


def shell(commands, *arguments):
    start = f'set -euo pipefail; source "{IMAGE}/work.bash"; source "{IMAGE}/card.bash"'
    return ["bash", "-c", f"{start}\n{commands}", "test", *map(str, arguments)]


@pytest.mark.parametrize("packed", [False, True])
def test_the_system_grows_and_all_that_boots_it_stays(card, tool, tmp_path, packed):
    base, grown, system = card(), tmp_path / "grown.img", tmp_path / "system"
    before = base.read_bytes()
    if packed:
        tool("xz", "-0", base)
        base = base.with_suffix(".img.xz")
    given = base.read_bytes()
    steps = """check_layout "$1"; split_card "$1" "$2" "$3"; check_system "$3"
        grow_system "$3" $((24 << 20)); join_card "$2" "$3" """
    subprocess.run(shell(steps, base, grown, system), check=True)

    assert base.read_bytes() == given
    after = grown.read_bytes()
    assert len(after) == 36 * MEGABYTE
    assert after[512 : 4 * MEGABYTE] == before[512 : 4 * MEGABYTE]
    table = json.loads(tool("sfdisk", "--json", grown))["partitiontable"]
    assert table["id"] == "0x0a1b2c3d"
    partitions = [(p["start"] / 2048, p["size"] / 2048, p["type"]) for p in table["partitions"]]
    assert partitions == [(1, 3, "c"), (4, 32, "83")]
    system.write_bytes(after[4 * MEGABYTE :])
    assert f"/{32 * MEGABYTE // 4096} blocks" in tool("e2fsck", "-fn", system)
    assert "trixie" in tool("debugfs", "-R", "cat /usr/lib/os-release", system)


def test_a_failed_step_leaves_nothing(tmp_path):
    steps = 'work_in "$1"; touch "$work/half"; step false; touch "$1/finished"'
    assert subprocess.run(shell(steps, tmp_path), check=False).returncode == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_a_long_step_and_its_children_at_once_and_leaves_nothing(tmp_path, sign):
    steps = """work_in "$1"; touch "$work/half"; step sh -c 'sleep 60 & echo begun; wait' """
    with subprocess.Popen(
        shell(steps, tmp_path),
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(sign, signal.SIG_DFL),  # the tests may be under nohup
    ) as build:
        assert build.stdout.readline() == b"begun\n"
        began = time.monotonic()
        os.kill(build.pid, sign)
        build.stdout.read()  # it ends when the last child does
        assert build.wait() == 130
    assert time.monotonic() - began < 30
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not Path("/proc/self/autogroup").exists(), reason="sessions are not grouped")
@pytest.mark.skipif(os.geteuid() != 0, reason="Linux limits how often others may set it")
def test_a_step_is_as_nice_as_its_caller():
    said = subprocess.check_output(["nice", "-n", "39", *shell("step cat /proc/self/autogroup")])
    assert said.endswith(b" nice 19\n")
