"""A damaged save gives the true game, or an earlier true state and a warning: never another."""

import random
from collections import Counter

import pytest

from tests.referee.saving.references import SAVED, resumed
from tests.scenes import Scene, film, party
from voicecompanion.referee import Referee
from voicecompanion.referee.saving import journal
from voicecompanion.referee.saving.memory_file import read_memory
from voicecompanion.referee.saving.upgrades import FORMAT


def whole_file(header, records):
    numbering = journal.Numbering(header)
    lines = map(numbering.encode, records)
    return b"".join([journal.encode(header), *lines, numbering.end_mark()])


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


def lines_of(data):
    return data.splitlines(keepends=True)


def cut(data, dice):
    return data[: dice.randrange(len(data))]


def cut_at_a_lines_end(data, dice):
    return b"".join(lines_of(data)[: dice.randrange(len(lines_of(data)))])


def zero_the_tail(data, dice):
    return dice.choice([cut, cut_at_a_lines_end])(data, dice).ljust(len(data), b"\0")


def zero_a_stretch(data, dice):
    at, length = dice.randrange(len(data)), dice.choice([1, 64, 512])
    return data[:at] + bytes(len(data[at : at + length])) + data[at + length :]


def flip_a_bit(data, dice):
    at = dice.randrange(len(data))
    return data[:at] + bytes([data[at] ^ 1 << dice.randrange(8)]) + data[at + 1 :]


def drop_lines(data, dice):
    lines = lines_of(data)
    at = dice.randrange(len(lines))
    return b"".join(lines[:at] + lines[at + dice.randint(1, 3) :])


def repeat_lines(data, dice):
    lines = lines_of(data)
    at, to = dice.randrange(len(lines)), dice.randrange(len(lines) + 1)
    return b"".join(lines[:to] + lines[at : at + dice.randint(1, 3)] + lines[to:])


def swap_lines(data, dice):
    lines = lines_of(data)
    one, other = dice.randrange(len(lines)), dice.randrange(len(lines))
    lines[one], lines[other] = lines[other], lines[one]
    return b"".join(lines)


OF_BYTES = [cut, zero_the_tail, zero_a_stretch, flip_a_bit]
OF_LINES = [cut_at_a_lines_end, drop_lines, repeat_lines, swap_lines]


def opened(start):
    """The referee, with all that a start asks of it, and what it said."""
    referee = Referee(clock=lambda: 0.0, state_folder=start())
    said = " ".join(referee.open().said)
    referee.view(), referee.grammar(), referee.likely_lines()
    return referee, said


def under_way(version, name):
    """A reference game, up to the move that first ended it."""
    data = (SAVED / str(version) / f"{name}.jsonl").read_bytes()
    data = data[: data.index(b'[["phase"],"over"]')].rpartition(b"\n")[0] + b"\n"
    if version == 1:
        return data
    saved = journal.read(data)
    return whole_file(saved.header, saved.records)


@pytest.mark.parametrize("name", ["count", "party"])
@pytest.mark.parametrize("version", [1, FORMAT])
def test_random_damage_never_gives_another_game(version, name, start, saved, tmp_path):
    saved.write_bytes(data := under_way(version, name))
    whole, snapshot = journal.read(data), opened(start)[0]._session.game.snapshot
    changes = [record for record in whole.records if record.keys() != {"clock"}]
    dice, outcomes = random.Random(name), Counter()
    for _ in range(60):
        damaged = data
        for harm in dice.choices(OF_BYTES + OF_LINES * (version > 1), k=dice.randint(1, 2)):
            damaged = harm(damaged, dice) if damaged else damaged
        saved.write_bytes(damaged)
        referee, said = opened(start)
        game = referee._session.game
        if game and game.snapshot == snapshot:
            outcomes["true"] += 1
            continue
        if version == 1 and data.startswith(damaged) and damaged.rstrip().endswith(b'"}'):
            continue  # cut at a line's end, which format 1 can't show
        outcomes["earlier" if game else "none"] += 1
        assert ("may be lost" if game else "I have set it aside") in said
        assert damaged in [path.read_bytes() for path in tmp_path.glob("set-aside/*")]
        if game:
            left = journal.read(saved.read_bytes())
            kept = [record for record in left.records if record.keys() != {"clock"}]
            assert (left.damage, left.header, kept) == (None, whole.header, changes[: len(kept)])
    assert outcomes["earlier"] > 20


def test_a_zeroed_tail_is_announced_kept_and_played_on_from(start, saved, tmp_path):
    scene, counts = film(10, 20, state_folder=start()), {}
    for count in range(1, 31):
        scene.say("one kill")
        counts[saved.read_bytes().rindex(b'{"end"')] = count
    data = saved.read_bytes()
    saved.write_bytes(damaged := data[:-4096] + bytes(4096))
    left = max(count for size, count in counts.items() if size - 1 <= len(data) - 4096)
    scene = Scene(state_folder=start())
    assert scene.said.startswith("The saved game was damaged, so our last moves may be lost.")
    assert scene["count"] == left
    scene.say("one kill")
    (kept,) = (tmp_path / "set-aside").iterdir()
    assert kept.read_bytes() == damaged
    assert str(kept) in scene.warnings[0]
    scene = Scene(state_folder=start())
    assert (scene["count"], "damaged" in scene.said) == (left + 1, False)


def test_a_file_cut_at_any_byte_is_noticed(start, saved):
    party(state_folder=start()).say("take it", "one")
    data = saved.read_bytes()
    ends = range(len(lines_of(data)[0]), len(data) - 1)
    assert all(journal.read(data[:end]).damage.lost for end in ends)


def test_a_write_that_the_power_cut_short_costs_only_itself(start, saved):
    before = party(state_folder=start())
    state, old = before.referee.state(), saved.read_bytes()
    before.say("take it")
    new = saved.read_bytes()
    for end in range(old.rindex(b'{"end"'), new.rindex(b'{"end"') - 1, 31):
        saved.write_bytes(new[:end] + old[end:])
        after = Scene(state_folder=start())
        assert after.referee.state() == state
        after.say("refuse it")
        assert Scene(state_folder=start()).referee.state() == after.referee.state()


@pytest.mark.parametrize(
    "harm",
    [
        lambda lines: lines[:7] + lines[6:],
        lambda lines: lines[::-1],
        lambda lines: [*lines[:8], b"\0" * 300, *lines[11:]],
    ],
    ids=["repeated", "reversed", "clocks zeroed"],
)
def test_damage_that_costs_nothing_is_mended_and_mentioned(harm, start, saved):
    before = film(10, 20, state_folder=start())
    before.say("one kill")
    for _ in range(10):
        before.wait(5)
    before.say("two kills")
    saved.write_bytes(b"".join(harm(lines_of(saved.read_bytes()))))
    after = Scene(state_folder=start())
    assert (after["count"], "nothing is lost" in after.said) == (3, True)


@pytest.mark.parametrize(
    "harmless",
    [lambda data: data.replace(b"\n", b"\r\n"), bytes.strip, lambda data: data + bytes(99)],
    ids=["crlf", "no last newline", "zeros after the end"],
)
def test_what_is_no_damage_draws_no_warning(harmless, start, saved):
    party(state_folder=start())
    saved.write_bytes(harmless(saved.read_bytes()))
    scene = Scene(state_folder=start())
    assert "damaged" not in scene.said
    scene.say("take it")
    scene = Scene(state_folder=start())
    assert (scene["phase"], "damaged" in scene.said) == ("placing", False)


def test_another_games_lines_are_not_taken(start, saved):
    party(state_folder=start()).say("take it", "one")
    theirs = lines_of(saved.read_bytes())
    folder = start()
    saved.unlink()
    party(starts="blue", state_folder=folder)
    saved.write_bytes(b"".join(lines_of(saved.read_bytes())[:2] + theirs[2:]))
    scene = Scene(state_folder=start())
    assert (scene["phase"], scene["turn"], "may be lost" in scene.said) == ("offer", "blue", True)


def test_a_missing_line_leaves_the_game_as_it_was_before_it(start, saved):
    party(starts="blue", state_folder=start()).say("take it", "one")
    for lines in (lines_of(saved.read_bytes()), lines_of(under_way(1, "party"))):
        saved.write_bytes(b"".join(line for line in lines if b'"starts"' not in line))
        scene = Scene(state_folder=start())
        assert (scene["phase"], "may be lost" in scene.said) == ("setup", True)


@pytest.mark.parametrize("name", ["count", "party"])
def test_format_1_shows_most_missing_lines_and_every_repeated_change(name):
    lines = lines_of(under_way(1, name))
    changes = [at for at, line in enumerate(lines[:-1]) if b'"patch":[[' in line]
    assert all(journal.read(b"".join(lines[: at + 1] + lines[at:])).damage for at in changes)
    noticed = [at for at in changes if journal.read(b"".join(lines[:at] + lines[at + 1 :])).damage]
    assert len(noticed) > 0.6 * len(changes)


@pytest.mark.parametrize(
    ("name", "command"), [("count", "predict"), ("count", "done"), ("party", "special")]
)
def test_format_1_is_checked_against_the_rules(name, command):
    lines = lines_of(under_way(1, name))
    places = [at for at, line in enumerate(lines) if f'"intent":"{command}"'.encode() in line]
    assert places
    for at in places[:3]:  # without the last "done", the film restarts just the same
        with resumed(b"".join(lines[:at] + lines[at + 1 :])) as sitting:
            assert "may be lost" in sitting.opening.said[0]


@pytest.mark.parametrize("name", ["count", "party"])
def test_records_that_pass_every_check_and_make_no_sense_never_stop_a_start(name, start, saved):
    whole, dice = journal.read(under_way(FORMAT, name)), random.Random(name)
    for _ in range(25):
        records = whole.records[: dice.randrange(3, len(whole.records))]
        del records[dice.randrange(len(records))]
        saved.write_bytes(whole_file(whole.header, records))
        assert opened(start)[0].state()["game"] == whole.header["game"]


@pytest.mark.parametrize(
    "patch", [[[["nowhere"], 1]], [[["phase"], "limbo"]], [[["turn"], "red?"]]]
)
def test_a_game_goes_back_to_just_before_a_record_that_makes_no_sense(patch, start, saved):
    before = party(state_folder=start())
    before.say("take it", "one")
    whole = journal.read(saved.read_bytes())
    nonsense = whole.records[-1] | {"patch": patch}
    with resumed(whole_file(whole.header, [*whole.records, nonsense])) as sitting:
        assert sitting.referee.state() == before.referee.state()
        assert "line 5 makes no sense" in sitting.opening.warnings[0]


def with_header(data, **fields):
    header, *rest = lines_of(data)
    return b"".join([journal.encode(journal.decode(header.strip()) | fields), *rest])


HOPELESS = {
    "empty": lambda data: b"",
    "garbage": lambda data: bytes(range(256)) * 9,
    "a cut header": lambda data: data[:50],
    "no header": lambda data: data.partition(b"\n")[2],
    "no state": lambda data: with_header(data, table={}),
    "no such format": lambda data: with_header(data, format=0),
    "another format's name": lambda data: with_header(data, format=1),
    "newer format": lambda data: with_header(data, format=FORMAT + 1),
    "newer game": lambda data: with_header(data, game="body-double"),
}


@pytest.mark.parametrize("damage", HOPELESS)
def test_a_file_with_no_usable_start_is_set_aside_whole(damage, start, saved, tmp_path):
    party(state_folder=start()).say("take it", "one", "refuse it")
    saved.write_bytes(content := HOPELESS[damage](saved.read_bytes()))
    after = Scene("body-party", state_folder=start())
    (kept,) = (tmp_path / "set-aside").iterdir()
    assert kept.read_bytes() == content
    assert ("newer version" if "newer" in damage else "damaged") in after.said
    assert str(kept) in after.warnings[0]
    assert after["phase"] == "setup"


def test_a_damaged_memory_is_the_true_one_or_is_set_aside_with_a_word(start, tmp_path):
    data, dice = (SAVED / "memory-1.json").read_bytes(), random.Random(1)
    for harm in (OF_BYTES + OF_LINES) * 4:
        (tmp_path / "memory.json").write_bytes(damaged := harm(data, dice))
        referee, said = opened(start)
        if referee._session.keeper.memory != read_memory(data):
            assert "record of earlier nights" in said
            assert damaged in [path.read_bytes() for path in tmp_path.glob("set-aside/*")]
