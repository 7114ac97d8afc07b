"""The state folder's lock."""

import os
import sys

import pytest

from voicecompanion.system.folders import lock_folder


def test_a_folder_has_one_holder_at_a_time(tmp_path):
    lock = lock_folder(tmp_path)
    with pytest.raises(BlockingIOError):
        lock_folder(tmp_path)
    os.close(lock)
    os.close(lock_folder(tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows locks a file in the folder")
def test_the_lock_writes_nothing(tmp_path):
    lock = lock_folder(tmp_path)
    assert list(tmp_path.iterdir()) == []
    os.close(lock)
