"""The settings file is changed in place, and nothing that its owner wrote is lost."""

from pathlib import Path

import pytest

from voicecompanion.errors import CompanionError, InputError
from voicecompanion.settings.editing import Draft, stored
from voicecompanion.settings.model import load_settings

SAMPLE = (Path(__file__).parents[2] / "config" / "settings.toml").read_text()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "settings.toml"


def edit(file, values, section=None):
    (draft := Draft(file)).set(values, section)
    assert draft.save() == load_settings(file)
    return load_settings(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_every_comment_stays_however_the_file_was_saved(file, encoding, ending):
    text = f"Film-Feed = \u201cLine\u201d  # by the café's door\nBox = True\n{SAMPLE}"
    file.write_bytes(text.replace("\n", ending).encode(encoding))
    settings = edit(file, {"film_feed": "Aux", "speaker": 'A "B" \\ [c] # d'})
    assert (settings.film_feed, settings.speaker, settings.box) == ("Aux", 'A "B" \\ [c] # d', True)
    lines = file.read_text("utf-8").splitlines()
    assert lines[0] == 'Film-Feed = "Aux"  # by the café\'s door'
    assert [line for line in SAMPLE.splitlines() if line not in lines] == []


def test_a_first_change_makes_the_file_and_a_link_stays_a_link(tmp_path, file):
    real = tmp_path / "new" / "folder" / "settings.toml"
    assert edit(real, {"speaker": "Puck"}).speaker == "Puck"
    assert real.stat().st_mode & 0o77 == 0
    file.symlink_to(real)
    assert edit(file, {"speaker": ""}).speaker is None
    assert file.is_symlink()


@pytest.mark.parametrize(
    "written",
    [
        '[Body-Count]\nquestions = [\n  "Who?",  # a classic\n]\nanswers = { "Who?" = "Al" }',
        'body_count.questions = ["Who?"]  # a classic\nbody_count.answers."Who?" = "Al"',
        '[body_count]\nquestions = ["Who?"] # a classic\n[body_count.answers]\n"Who?" = "Al"',
    ],
)
def test_a_written_list_that_is_replaced_stays_as_a_comment(file, written):
    file.write_text(written)
    draft = Draft(file)
    draft.remove("answers", "body_count")
    with stored(file, "new.txt", b"Why?") as path:
        draft.set({"questions": path}, "body_count")
        draft.save()
    assert load_settings(file).games["body-count"].questions == ("Why?",)
    assert all(words in file.read_text() for words in ("Who?", "a classic", '"Al"'))


@pytest.mark.parametrize(
    "name", ["../../settings.toml", "C:\\a\\b.csv", "", "..", "x" * 999, "a\0"]
)
def test_a_sent_file_stays_in_its_folder_and_replaces_none(file, name):
    for data in (b"first", b"second"):
        with stored(file, name, data) as path:
            assert (file.parent / path).resolve().parent == file.parent / "lists"
    assert sorted(p.read_bytes() for p in file.parent.glob("*/*")) == [b"first", b"second"]


def test_a_refused_change_leaves_the_files_as_they_were(file):
    file.write_text("volume = 3")
    with (
        pytest.raises(InputError, match=r"^empty\.txt is empty"),
        stored(file, "empty.txt", b"\n") as path,
    ):
        edit(file, {"questions": path}, "body_count")
    assert (file.read_text(), list(file.parent.glob("*/*"))) == ("volume = 3", [])
    file.write_text("volume = = 3")
    with pytest.raises(InputError, match="line 1"):
        Draft(file)
    with pytest.raises(CompanionError, match="Can't write"):
        edit(file / "settings.toml", {"speaker": "Puck"})
