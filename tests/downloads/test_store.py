"""Downloads by the real client, from a hub of our own on loopback."""

import json
import random
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from testkit.model_hub import PINNED
from voicecompanion.downloads import Model, Store
from voicecompanion.downloads.model import digest
from voicecompanion.downloads.store import MANIFEST
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.runtime.models import CATALOGUE

WEIGHTS = random.Random(1).randbytes(900_000)


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "models")


@pytest.fixture
def model(hub):
    return Model("toy", "a toy", "CC0", (hub.publish("our/toy", "en/weights.bin", WEIGHTS),))


def test_a_model_is_fetched_once_and_told_of_on_stderr(hub, model, store, capsys):
    assert not store.has(model)
    assert (store.ensure(model) / "weights.bin").read_bytes() == WEIGHTS
    requests = len(hub.headers_seen)
    assert Store(store.folder).ensure(model) == store.folder / "toy"
    assert len(hub.headers_seen) == requests
    assert {path.name for path in (store.folder / "toy").iterdir()} == {"weights.bin", MANIFEST}
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "Downloading toy (1 MB, CC0)" in printed.err


def test_the_user_s_own_token_is_not_sent(hub, model, store, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    store.ensure(model)
    assert {headers["Authorization"] for headers in hub.headers_seen} == {None}


def test_two_starts_at_once_share_one_download(hub, model, store):
    with ThreadPoolExecutor() as pool:
        list(pool.map(store.ensure, [model] * 2))
    assert len(hub.downloads) == 1


@pytest.mark.parametrize(
    ("served", "cause"), [(None, "404"), (WEIGHTS[::-1], "checksum")], ids=["gone", "changed"]
)
def test_a_failure_installs_nothing_and_says_what_to_do(hub, model, store, served, cause):
    hub.files["/our/toy/en/weights.bin"] = served
    with pytest.raises(CompanionError, match=cause) as failure:
        store.ensure(model)
    assert "voicecompanion models install FOLDER toy" in str(failure.value)
    assert f"https://huggingface.co/our/toy/resolve/{PINNED}/en/weights.bin" in str(failure.value)
    assert not (store.folder / "toy").exists()
    hub.files["/our/toy/en/weights.bin"] = WEIGHTS
    assert (store.ensure(model) / "weights.bin").read_bytes() == WEIGHTS


def test_every_real_file_is_pinned_to_a_commit():
    revisions = {file.revision for model in CATALOGUE.values() for file in model.files}
    assert revisions and all(re.fullmatch("[0-9a-f]{40}", each) for each in revisions)


def test_the_publisher_s_next_commit_changes_nothing(hub, model, store):
    hub.revisions["main"] = {"/our/toy/en/weights.bin": b"retrained"}
    assert (store.ensure(model) / "weights.bin").read_bytes() == WEIGHTS
    assert hub.downloads == [f"/{PINNED}/our/toy/en/weights.bin"]


def test_a_mirror_with_no_history_is_asked_for_main_and_the_checksum_decides(hub, model, store):
    hub.revisions = {"main": {"/our/toy/en/weights.bin": WEIGHTS[::-1]}}
    with pytest.raises(CompanionError, match=r"checksum.*\n.*sent another file"):
        store.ensure(model)
    hub.revisions = {"main": hub.files}
    assert (store.ensure(model) / "weights.bin").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("status", "cause", "remedy"),
    [
        (401, "refused", "blocks this model"),
        (403, "refused", "blocks this model"),
        (404, "does not have weights.bin", "removed the file"),
        (429, "too many requests", "Wait"),
        (500, "has a fault", "later"),
        (503, "has a fault", "later"),
    ],
)
def test_a_server_s_answer_is_not_blamed_on_the_network(hub, model, store, status, cause, remedy):
    hub.status = status
    with pytest.raises(CompanionError, match=rf"{cause}.*HTTP {status}.*\n.*{remedy}") as failure:
        store.ensure(model)
    assert "Check the network" not in str(failure.value)
    assert len(hub.headers_seen) == (2 if status == 404 else 1)


def test_a_sign_in_page_is_not_taken_for_the_hub(hub, model, store):
    hub.status = 200  # a page, with none of the hub's headers
    with pytest.raises(CompanionError, match=r"not Hugging Face.*\nSign in"):
        store.ensure(model)


def test_offline_mode_is_named(hub, model, store, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(CompanionError, match="Unset HF_HUB_OFFLINE"):
        store.ensure(model)


def test_with_no_network_the_cause_is_named(model, store, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{closed.getsockname()[1]}/{{filename}}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", address)
        with pytest.raises(CompanionError, match=r"refused.*\nCheck the network"):
            store.ensure(model)


def test_a_dropped_connection_is_taken_up_again(hub, model, store):
    hub.cuts = [300_000]
    assert (store.ensure(model) / "weights.bin").read_bytes() == WEIGHTS
    assert len(hub.downloads) == 2


def shorten(downloaded, out):
    (out / "short.bin").write_bytes((downloaded / "weights.bin").read_bytes()[:10])


def test_only_what_is_prepared_is_kept(hub, model, store):
    store.ensure(replace(model, prepare=shorten))
    assert [path.name for path in store.folder.rglob("*.bin")] == ["short.bin"]


def test_a_failed_unpacking_installs_nothing_and_keeps_the_download(hub, model, store):
    def fail(_, out):
        (out / "half.bin").touch()
        raise ValueError("bad tensor")

    with pytest.raises(CompanionError, match="bad tensor"):
        store.ensure(replace(model, prepare=fail))
    assert not store.has(model)
    folder = store.ensure(replace(model, prepare=shorten))
    assert not (folder / "half.bin").exists()
    assert len(hub.downloads) == 1


def republished(hub, model):
    """The model as a later release has it, from another file."""
    return replace(model, files=(hub.publish("toys/newer", "weights.bin", WEIGHTS[::-1]),))


def test_a_changed_source_replaces_the_old_files_once_it_can(hub, model, store, capsys):
    old = replace(model, prepare=shorten)
    new = republished(hub, old)
    short = store.ensure(old) / "short.bin"
    assert (store.has(new), store.is_intact(new), store.is_outdated(new)) == (False, False, True)

    published = hub.files.copy()
    hub.files.clear()
    with pytest.raises(CompanionError, match="Can't download toy"):
        store.ensure(new)
    assert "out of date" in capsys.readouterr().err
    assert store.is_intact(old)

    hub.files.update(published)
    store.ensure(new)
    assert short.read_bytes() == WEIGHTS[::-1][:10]
    assert (store.has(new), store.is_outdated(new), store.has(old)) == (True, False, False)


@pytest.mark.parametrize("more", [{}, {"conversion": 1}])
def test_what_earlier_releases_installed_needs_no_network(hub, model, store, more):
    model = replace(model, prepare=shorten)
    (folder := store.folder / "toy").mkdir(parents=True)
    (folder / "short.bin").write_bytes(WEIGHTS[:10])
    files = {"short.bin": [10, digest(folder / "short.bin")]}
    manifest = {"sources": [model.files[0].sha256], "files": files} | more
    (folder / MANIFEST).write_text(json.dumps(manifest))
    assert store.ensure(model, repair=True) == folder
    assert hub.headers_seen == []
    assert store.is_outdated(republished(hub, model))


def test_another_machine_s_outdated_model_is_not_installed(hub, model, store, tmp_path):
    store.ensure(model := replace(model, prepare=shorten))
    new = republished(hub, model)
    with pytest.raises(InputError, match=r"is for another release.*Get it from https"):
        Store(tmp_path / "second").install_from(new, store.folder)


def test_damage_is_noticed_and_repaired(hub, model, store):
    weights = store.ensure(model) / "weights.bin"
    weights.write_bytes(WEIGHTS[::-1])
    assert store.has(model)
    assert not store.is_intact(model)
    store.ensure(model, repair=True)
    assert weights.read_bytes() == WEIGHTS
    weights.write_bytes(b"")
    assert not store.has(model)


def test_offline_install_from_published_files_and_from_another_machine(hub, model, store, tmp_path):
    model = replace(model, prepare=shorten)
    (tmp_path / "weights.bin").write_bytes(WEIGHTS)
    store.install_from(model, tmp_path)
    second = Store(tmp_path / "second")
    assert (second.install_from(model, store.folder) / "short.bin").read_bytes() == WEIGHTS[:10]
    assert second.has(model)
    assert hub.downloads == []


def test_offline_install_names_the_missing_or_wrong_file(hub, model, store, tmp_path):
    with pytest.raises(InputError, match=r"needs weights\.bin"):
        store.install_from(model, tmp_path)
    (tmp_path / "weights.bin").write_bytes(b"<html>")
    with pytest.raises(InputError, match="checksum differs"):
        store.install_from(model, tmp_path)


def test_an_unusable_models_folder_is_one_clear_error(hub, model, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CompanionError, match="VOICECOMPANION_MODELS"):
        Store(tmp_path / "file" / "models").ensure(model)


def test_the_environment_names_the_default_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICECOMPANION_MODELS", str(tmp_path))
    assert Store().folder == tmp_path
