"""The check that whole games pass in test_demo.py and test_audio.py can fail, and where."""

import sys

import pytest

from testkit.isolation import run_isolated

USE_ONNX_RUNTIME = """
import onnxruntime
from onnxruntime.datasets import get_example
onnxruntime.InferenceSession(get_example("sigmoid.onnx"))
"""


def run(code, home):
    return run_isolated([sys.executable, "-c", code], home)


@pytest.mark.parametrize(
    "attempt",
    [
        "own = socket.create_server(('', 0)); socket.socket().connect_ex(own.getsockname())",
        "socket.getaddrinfo('localhost', 0)",
    ],
    ids=["connection", "look-up"],
)
def test_a_child_s_use_of_the_network_is_noticed(tmp_path, attempt):
    assert run(f"import os, socket\nif os.fork(): os.wait()\nelse: {attempt}", tmp_path).network


def test_writing_is_noticed_and_reading_is_not(tmp_path):
    code = "import os; os.mkdir('ours'); open('ours/a', 'w'); open('stray', 'a'); open('ours/a')"
    traced = run(code, tmp_path)
    assert (traced.written_outside(tmp_path / "ours"), traced.network) == ({tmp_path / "stray"}, [])


def test_importing_the_package_keeps_onnx_runtime_from_storing_telemetry(tmp_path):
    traced = run(f"import voicecompanion{USE_ONNX_RUNTIME}", tmp_path)
    assert (traced.done.returncode, traced.network, traced.written) == (0, [], set())
