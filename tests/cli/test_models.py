"""The commands, on small models that a server of our own publishes."""

from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from voicecompanion.cli import models
from voicecompanion.downloads import Model, Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.runtime import models as known
from voicecompanion.runtime.models import CATALOGUE, named

WEIGHTS = {"big": b"b" * 3000, "small": b"s" * 1000}


def run(*arguments):
    return CliRunner().invoke(models.app, list(map(str, arguments)), catch_exceptions=False).stdout


def states():
    return {line.split()[0]: line[7:20].strip() for line in run().splitlines()[:2]}


@pytest.fixture
def published(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICECOMPANION_MODELS", str(tmp_path / "models"))
    catalogue = {
        name: Model(name, "a toy", "CC0", (hub.publish(f"toys/{name}", f"{name}.bin", data),))
        for name, data in WEIGHTS.items()
    }
    monkeypatch.setattr("voicecompanion.runtime.models.CATALOGUE", catalogue)
    return hub.files


@pytest.mark.parametrize(("typed", "name"), [("Vosk", "vosk-en"), ("john", "piper-john")])
def test_a_model_may_be_named_as_it_is_in_the_settings(typed, name):
    assert named(typed) is named(name) is CATALOGUE[name]


def test_an_engine_that_is_in_the_package_needs_no_download(published):
    first, second = run("download", "whisper-base", "small").splitlines()
    assert first.startswith("whisper-base needs no download")
    assert second == "small is installed."


def test_the_list_follows_a_download(published):
    assert states() == {"big": "not installed", "small": "not installed"}
    assert run("download", " Small") == "small is installed.\n"
    assert states() == {"big": "not installed", "small": "installed"}


def test_a_wrong_name_downloads_nothing_and_one_failure_spares_the_rest(published):
    with pytest.raises(InputError, match=r"no model called 'smal'\. There are big, small"):
        run("download", "big", "smal")
    assert states()["big"] == "not installed"
    del published["/toys/big/big.bin"]
    with pytest.raises(CompanionError, match="models install FOLDER big"):
        run("download", "big", "small")
    assert states() == {"big": "not installed", "small": "installed"}


def test_loose_files_are_known_by_their_names(published, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / "small.bin").write_bytes(WEIGHTS["small"])
    assert run("install", stick) == "small is installed.\n"
    (stick / "big.bin").write_bytes(WEIGHTS["small"])
    with pytest.raises(InputError, match="not the file that big needs"):
        run("install", stick, "big")
    with pytest.raises(InputError, match="There is no model in"):
        run("install", tmp_path)
    with pytest.raises(InputError, match="not a folder"):
        run("install", tmp_path / "gone")


def test_another_machine_s_models_are_installed_whole(published, tmp_path, monkeypatch):
    run("download", "big", "small")
    published.clear()
    monkeypatch.setenv("VOICECOMPANION_MODELS", str(tmp_path / "pi"))
    run("install", tmp_path / "models")
    assert run("verify") == "big is intact.\nsmall is intact.\n"


@pytest.mark.parametrize("decayed", [b"x" * 1000, b""], ids=["changed", "emptied"])
def test_decay_is_found_and_repaired(published, decayed):
    run("download", "big", "small")
    weights = Store().folder / "small" / "small.bin"
    weights.write_bytes(decayed)
    with pytest.raises(CompanionError, match=r"Damaged: small\. Run: voicecompanion models repair"):
        run("verify")
    assert run("repair") == "big is intact.\nsmall is repaired.\n"
    assert weights.read_bytes() == WEIGHTS["small"]


def test_a_model_that_an_upgrade_has_outdated_is_told_from_a_damaged_one(published, hub):
    run("download", "big", "small")
    newer = hub.publish("toys/big", "big.bin", b"newer")
    known.CATALOGUE["big"] = replace(known.CATALOGUE["big"], files=(newer,))
    (Store().folder / "small" / "installed.json").write_text("{")
    assert states() == {"big": "out of date", "small": "damaged"}
    with pytest.raises(CompanionError, match=r"Out of date: big\. Damaged: small\. Run: "):
        run("verify")
    run("repair")
    assert states() == {"big": "installed", "small": "installed"}


def test_with_no_name_it_fetches_what_the_settings_need(tmp_path, monkeypatch):
    real, wanted = Store(), []
    ensure = Store.ensure
    monkeypatch.setattr(Store, "ensure", lambda _, m: wanted.append(m.name) or ensure(real, m))
    (tmp_path / "my.toml").write_text('engine = "whisper-tiny"\npiper_voice = "john"')
    assert "play offline" in run("download", "--config", tmp_path / "my.toml")
    assert set(wanted) == {"piper-john"}


def test_the_manual_gives_every_model_and_its_size():
    rows = (Path(__file__).parents[2] / "models" / "README.md").read_text().splitlines()
    for name, model in CATALOGUE.items():
        (row,) = (row for row in rows if row.startswith(f"| `{name}` |"))
        assert f"| {model.size / 1e6:.0f} MB |" in row
