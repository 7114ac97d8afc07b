"""Games saved in every format open whole, and play on as they did. references.py wrote them."""

import json

import pytest

from tests.referee.saving.references import SAVED, played_on, resumed, undone
from voicecompanion.games import GAMES
from voicecompanion.referee import view
from voicecompanion.referee.offers.contexts import CONTEXTS
from voicecompanion.referee.saving import journal
from voicecompanion.referee.saving.resumption import restored
from voicecompanion.referee.saving.upgrades import FORMAT

# The oldest format passes through every upgrade, so it is enough for the quick tests.
JOURNALS = [
    pytest.param(path, marks=() if path.parent.name == "1" else pytest.mark.slow)
    for path in sorted(SAVED.glob("[0-9]/*.jsonl"))
]


@pytest.fixture(autouse=True)
def without_slow_work_that_no_reference_records(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    monkeypatch.setattr("voicecompanion.referee.offers.offers.offered", lambda session: [])


def saves_in(path):
    """Each save's bytes and its record, and the list of sights that the record's numbers index."""
    record = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    lines = path.read_bytes().splitlines(keepends=True)
    return [
        (b"".join(lines[: save["lines"]]) + save.get("end", "").encode(), save)
        for save in record["saves"]
    ], record["shown"]


def assert_alike(now, then):
    """A later release may add keys to the state."""
    assert len(now) == len(then)
    for ours, theirs in zip(now, then, strict=True):
        assert ours | {"state": {key: ours["state"][key] for key in theirs["state"]}} == theirs


def check_finished(data, state):
    with resumed(data) as sitting:
        assert "was won by" in " ".join(sitting.opening.said)
        session = sitting.referee._session
        session.match = restored(journal.read(data), session.new_match)
        assert state.items() <= view.state(session).items()


@pytest.mark.parametrize("path", JOURNALS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_reference_game_opens_whole_and_plays_on_alike(path):
    saves, shown = saves_in(path)
    for data, save in saves:
        assert journal.read(data).damage is None
        if "undone" in save:
            assert_alike(undone(data), [shown[n] for n in save["undone"]])
            assert_alike(played_on(data, save["steps"]), [shown[n] for n in save["played_on"]])
        else:
            check_finished(data, shown[save["state"]])


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
@pytest.mark.parametrize(("box", "impossible"), [(False, "reading"), (True, "choosing")])
def test_every_format_has_a_reference_in_every_phase(version, box, impossible):
    states = []
    for path in SAVED.glob(f"{version}/*.jsonl"):
        saves, shown = saves_in(path)
        states += [shown[save["state"]] for _, save in saves]
    saved = {f"{state['game']}.{state['phase']}" for state in states if state["box"] == box}
    assert len(saved) >= 25, "run: python tests/referee/saving/references.py"
    if version == FORMAT:
        phases = {name for name in CONTEXTS if name.partition(".")[0] in GAMES}
        assert phases - saved == {f"body-count.{impossible}"}
