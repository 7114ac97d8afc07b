"""The list that Raspberry Pi Imager reads."""

import datetime
import hashlib
import json
import lzma
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "image" / "manifest.py"
CARD = b"a card" * 1000
# From doc/schema-notes.md in raspberrypi/rpi-imager.
REQUIRED = {
    *("name", "description", "icon", "url", "release_date", "devices"),
    *("extract_size", "extract_sha256", "image_download_size"),
}


@pytest.fixture
def manifest(tmp_path):
    def make(place, download=CARD):
        (tmp_path / "card").write_bytes(CARD)
        (tmp_path / "download").write_bytes(download)
        command = [sys.executable, SCRIPT, "card", "download", place, "abc1234"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    return make


def test_it_has_what_imager_needs_to_offer_wifi(manifest):
    (system,) = manifest("/cards/a.img")["os_list"]
    assert system.keys() >= REQUIRED
    assert system["init_format"] == "cloudinit-rpi"
    assert "abc1234" in system["description"]
    assert datetime.date.fromisoformat(system["release_date"]) <= datetime.date.today()


def test_the_card_and_its_download_are_measured_apart(manifest):
    packed = lzma.compress(CARD)
    (system,) = manifest("/cards/a.img.xz", packed)["os_list"]
    assert system["extract_size"] == len(CARD)
    assert system["extract_sha256"] == hashlib.sha256(CARD).hexdigest()
    assert system["image_download_size"] == len(packed)
    assert system["image_download_sha256"] == hashlib.sha256(packed).hexdigest()


def test_whichever_board_is_chosen_the_system_passes_the_filter(manifest):
    made = manifest("/cards/a.img")
    tags = [tag for device in made["imager"]["devices"] for tag in device["tags"]]
    assert sorted(tags) == sorted(made["os_list"][0]["devices"]) == ["pi4-64bit", "pi5-64bit"]


@pytest.mark.parametrize(
    ("place", "url"),
    [
        ('/Zoë/my "cards" #1/a.img', "file:///Zo%C3%AB/my%20%22cards%22%20%231/a.img"),
        ("https://example.org/a.img.xz", "https://example.org/a.img.xz"),
    ],
)
def test_the_place_is_an_address(manifest, place, url):
    assert manifest(place)["os_list"][0]["url"] == url
