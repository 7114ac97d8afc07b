"""The real engines, in their own processes."""

import os
import signal
from contextlib import closing

import numpy as np
import pytest

from voicecompanion.audio.samples import SPEAKING_RATE
from voicecompanion.downloads import Store
from voicecompanion.voice import synthesis as module
from voicecompanion.voice.catalogue import PIPER_VOICES
from voicecompanion.voice.chunks import sentences
from voicecompanion.voice.synthesis import Synthesiser, Voice


def make(engine):
    if engine == "piper":
        return Voice.piper(Store().ensure(PIPER_VOICES["ljspeech"]))
    return Voice.pyttsx3()


@pytest.fixture(scope="module", params=["piper", "pyttsx3"])
def voice(request):
    with closing(make(request.param)) as voice:
        yield voice


def seconds(voice, text):
    return sum(len(voice.render(piece)) for piece in sentences(text)) / SPEAKING_RATE


def test_each_sentence_is_whole_from_the_first_on(voice):
    long = "The team with the greatest difference in height starts the game."
    for _ in range(2):
        assert 2.5 < seconds(voice, long) < 6
        assert 0.15 < seconds(voice, "Red.") < 1
    assert np.abs(voice.render("Zoë holds three.")).max() == pytest.approx(module.PEAK)


def test_markup_is_read_as_text_and_not_obeyed(voice):
    assert seconds(voice, 'Ann <break time="30s"/> wins.') < 8
    assert seconds(voice, "Ann [[" + "." * 3 + " 777 777]] wins.") > 3  # numbers, not phonemes
    assert seconds(voice, "Ann\x00 has won the whole game.") > 1


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["crash", "hang"])
@pytest.mark.parametrize("engines", [("piper", "pyttsx3"), ("pyttsx3", "piper")])
def test_a_voice_that_fails_gives_way_to_the_other(fault, engines):
    first, second = map(make, engines)
    told = []
    with closing(Synthesiser([first, second], told.append)) as voices:
        voices.render("Red.")
        pid = first.helper.pid
        os.kill(pid, fault)
        assert len(voices.render("Blue.")) > 0.3 * SPEAKING_RATE
        assert voices.engine == engines[1]
    assert len(told) == 1
    assert told[0].endswith(f"Going on with {engines[1]}.")
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_the_only_voice_is_started_again_after_a_crash():
    only = Voice.pyttsx3()
    with closing(Synthesiser([only], print)) as voices:
        voices.render("Red.")
        only.helper.kill()
        assert len(voices.render("Blue.")) > 0.3 * SPEAKING_RATE


def test_with_no_working_voice_it_says_so_once(tmp_path):
    told = []
    voices = Synthesiser([Voice("piper", str(tmp_path / "gone.onnx"))], told.append)
    assert [len(voices.render(text)) for text in ("Red.", "Blue.")] == [0, 0]
    assert len(told) == 1
    assert "Nothing can be spoken" in told[0]


def test_the_cache_is_bounded_and_keeps_what_is_used(monkeypatch):
    monkeypatch.setattr(module, "CACHE_BYTES", 200_000)
    with closing(Synthesiser([Voice.pyttsx3()], print)) as voices:
        for number in range(12):
            voices.render("Red.")
            voices.render(f"Kill {number}.")
        assert [voices.has(text) for text in ("Red.", "Kill 0.", "Kill 11.")] == [True, False, True]
