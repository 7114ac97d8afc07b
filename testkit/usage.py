"""What a program and its child processes use, as Linux reports it."""

import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

PROGRAM = str(Path(sys.executable).with_name("voicecompanion"))


def family(pid):
    children = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            children += listing.read_text().split()
    return [pid, *(each for child in children for each in family(int(child)))]


def _each(pid, file):
    for member in family(pid):
        with suppress(OSError):
            yield Path(f"/proc/{member}/{file}").read_text()


def megabytes(pid):
    """Resident memory, summed. Libraries that the processes share are counted in each.

    A child that is only starting has its parent's very pages, and so the same line.
    """
    lines = list(_each(pid, "statm"))
    counted = lines[:1] + [line for line in lines[1:] if line != lines[0]]
    pages = sum(int(line.split()[1]) for line in counted)
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def processor_seconds(pid):
    fields = (text.rpartition(")")[2].split() for text in _each(pid, "stat"))
    return sum(int(ticks) for each in fields for ticks in each[11:15]) / os.sysconf("SC_CLK_TCK")


def machine():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    name = next((x.partition(": ")[2] for x in lines if x.startswith("model name")), "")
    cores = len(os.sched_getaffinity(0))
    return f"{name or platform.machine()}, {cores} cores, load {os.getloadavg()[1]:.1f}"
