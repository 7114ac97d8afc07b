"""Logging is global, so each case runs in a process of its own."""

import subprocess
import sys

from voicecompanion.runtime.logs import LOG_NAME, MOST_BYTES

START = """
import logging, pathlib, sys, warnings
from voicecompanion.runtime.logs import start_logging
folder = pathlib.Path(sys.argv[1])
start_logging(folder)
log = logging.getLogger("voicecompanion.test")
"""


def run_silently(folder, code):
    command = [sys.executable, "-c", START + code, folder]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_the_log_is_bounded_and_keeps_the_newest(tmp_path):
    run_silently(tmp_path, "for n in range(400): log.info('record %d %s', n, 'x' * 100_000)")
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * MOST_BYTES
    assert "record 399 " in (tmp_path / LOG_NAME).read_text()


def test_tracebacks_and_warnings_go_to_the_file_once(tmp_path):
    run_silently(
        tmp_path / "new",
        "start_logging(folder)\n"
        "try: 1 / 0\n"
        "except Exception: logging.getLogger('aiohttp').exception('a library failed')\n"
        "warnings.warn('Zoë \\udcff')",
    )
    text = (tmp_path / "new" / LOG_NAME).read_text(encoding="utf-8")
    assert (text.count("ZeroDivisionError"), text.count("UserWarning: Zoë")) == (1, 1)


def test_a_full_disk_is_silent_and_logging_returns_with_the_room(tmp_path):
    (tmp_path / LOG_NAME).symlink_to("/dev/full")
    run_silently(
        tmp_path, f"log.error('lost'); (folder / '{LOG_NAME}').unlink(); log.error('kept')"
    )
    assert (tmp_path / LOG_NAME).read_text().endswith("kept\n")


def test_a_folder_that_cannot_be_made_is_silent(tmp_path):
    (tmp_path / "file").touch()
    run_silently(tmp_path / "file" / "state", "log.error('lost')")
