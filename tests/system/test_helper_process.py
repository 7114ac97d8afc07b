"""A helper's pipes, on whichever system runs the tests."""

import time
from contextlib import closing
from random import Random

import pytest

from voicecompanion.audio.helper_process import HelperError, HelperProcess

HELPERS = {
    "echo": "import os\nwhile data := os.read(0, 1 << 16): os.write(1, data)",
    "frozen": "import time\nprint('{}', flush=True)\ntime.sleep(60)",
    "brief": "print('{}')\nraise SystemExit(3)",
}


@pytest.fixture
def start(tmp_path):
    def start(name):
        (tmp_path / f"{name}.py").write_text(HELPERS[name])
        return closing(HelperProcess(name, env={"PYTHONPATH": str(tmp_path)}))

    return start


def test_every_byte_passes_unchanged(start):
    data = b"\r\n\n\x1a" + Random(1).randbytes(30_000)
    with start("echo") as helper:
        helper.write(data)
        assert helper.read(len(data), 30) == data


def test_a_frozen_helper_holds_up_neither_a_write_nor_a_read(start):
    with start("frozen") as helper:
        assert helper.read_json(30) == {}
        began = time.monotonic()
        helper.write(bytes(15_000))
        with pytest.raises(HelperError, match="did not answer"):
            helper.read(1, 0.2)
        assert 0.19 < time.monotonic() - began < 10


def test_a_helper_s_last_words_are_read_before_its_end(start):
    with start("brief") as helper:
        assert helper.read_json(30) == {}
        with pytest.raises(HelperError, match="it stopped"):
            helper.read(1, 30)


def test_a_killed_helper_ends_the_wait_for_it(start):
    with start("frozen") as helper:
        helper.read_json(30)
        helper.kill()
        with pytest.raises(HelperError, match="it stopped"):
            helper.read(1, 30)
