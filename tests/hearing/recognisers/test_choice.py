import subprocess
import sys

import pytest

from voicecompanion.downloads import Store
from voicecompanion.errors import InputError
from voicecompanion.hearing.recognisers.choice import open_engine


@pytest.mark.parametrize("name", ["auto", "whisper", "whisper-base", "whisper-tiny", "ear"])
def test_our_engines_need_no_download_and_all_but_the_ear_write(name, tmp_path):
    assert open_engine(name, Store(tmp_path)).writes == (name != "ear")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["", "wisper", "vosk:", "vosk:/no/such/folder", "x" * 5000])
def test_an_unknown_engine_is_refused(name, tmp_path):
    with pytest.raises(InputError, match=r"no engine|does not exist"):
        open_engine(name, Store(tmp_path))


def loaded(program, libraries):
    program += f"; import sys; print(*{libraries!r} & set(sys.modules))"
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_typed_play_loads_no_heavy_library():
    program = "import voicecompanion.hearing.recognisers.catalogue, voicecompanion.heard"
    assert loaded(program, {"numpy", "onnxruntime", "vosk"}) == []


def test_the_default_engine_needs_no_other_runtime():
    program = (
        "from voicecompanion.hearing.recognisers.choice import open_engine;"
        "open_engine('auto', None)"
    )
    assert loaded(program, {"torch", "onnx", "onnxruntime", "vosk"}) == ["onnxruntime"]
