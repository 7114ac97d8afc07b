"""The card's unit and first settings."""

import subprocess
import sys
from pathlib import Path

from voicecompanion.service.unit import unit_text
from voicecompanion.settings.model import load_settings

IMAGE = Path(__file__).parents[2] / "image"
UNIT = (IMAGE / "voicecompanion.service").read_text(encoding="utf-8")
PROGRAM = "/opt/voicecompanion/bin/voicecompanion"


def keys(unit):
    return dict(line.split("=", 1) for line in unit.splitlines() if line[:1].isalpha())


def test_systemd_finds_no_fault_in_the_unit(tool, tmp_path):
    unit = tmp_path / "voicecompanion.service"
    unit.write_text(UNIT.replace(PROGRAM, sys.executable), encoding="utf-8")
    said = tool("systemd-analyze", "verify", unit, stderr=subprocess.STDOUT)
    assert [line for line in said.splitlines() if "voicecompanion" in line] == []


def test_it_starts_stops_and_logs_as_the_user_unit_does():
    wanted = keys(unit_text(PROGRAM, [], {}))
    del wanted["After"], wanted["WantedBy"]
    assert {key: keys(UNIT).get(key) for key in wanted} == wanted


def test_it_waits_for_no_network_and_no_login():
    unit = keys(UNIT)
    assert unit["DefaultDependencies"] == "no"
    late = ("network", "cloud", "sysinit", "basic", "multi-user", "time-sync", "sound")
    assert [word for word in late if word in unit["After"]] == []


def test_the_first_settings_ask_for_a_port_that_the_unit_may_open():
    assert load_settings(IMAGE / "settings.toml").board == "80"
    assert keys(UNIT)["AmbientCapabilities"] == "CAP_NET_BIND_SERVICE"
