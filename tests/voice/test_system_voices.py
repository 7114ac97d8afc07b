"""pyttsx3's own drivers for Windows and macOS, over stand-ins for the systems' speech.

The stand-ins keep only the order of events. Each writes one sample for every letter.
"""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import numpy as np
import pytest
import pyttsx3
import soundfile

from voicecompanion.voice import tts_process


def write(path, text, form):
    soundfile.write(path, np.ones(len(text), np.int16), 22050, format=form)


def windows():
    """SAPI writes the file before `Speak` returns."""
    voice, stream, comtypes = MagicMock(), MagicMock(), MagicMock()
    voice.GetVoices.return_value = [voice.Voice]
    voice.Speak = lambda text: write(stream.Open.call_args.args[0], text, "WAV")
    comtypes.client.CreateObject = {"SAPI.SPVoice": voice, "SAPI.SPFileStream": stream}.get
    pythoncom = MagicMock()
    pythoncom.PumpWaitingMessages.side_effect = [None] * 20  # a loop that never ends is an error
    modules = {"comtypes": comtypes, "comtypes.client": comtypes.client}
    return "sapi5", modules | {"comtypes.gen": comtypes.gen, "pythoncom": pythoncom}


def macos():
    """The synthesiser writes AIFF as the run loop turns, unless it is stopped first."""
    turns, stoppers, speaking = [], [], []
    cocoa, voice = MagicMock(), MagicMock()

    class NSObject:
        alloc = classmethod(lambda cls: cls())
        init = lambda self: self  # noqa: E731
        shouldRun = lambda self: not self.shouldStop  # noqa: E731
        addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: stoppers.append(stopper))
        removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: stoppers.pop())

    def turn(*_):
        if turns:
            turns.pop()()
        else:
            write(*speaking.pop(), "AIFF")
            voice.setDelegate_.call_args.args[0].speechSynthesizer_didFinishSpeaking_(voice, True)
        return True

    voice.startSpeakingString_toURL_ = lambda text, path: speaking.append((path, text))
    voice.stopSpeaking = speaking.clear
    cocoa.NSSpeechSynthesizer.alloc().initWithVoice_.return_value = voice
    cocoa.NSObject = cocoa.PyObjCAppHelperRunLoopStopper = NSObject
    cocoa.NSURL.fileURLWithPath_ = str
    cocoa.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = (
        lambda _, driver, *__: turns.append(lambda: driver.onPumpFirst_(None))
    )
    cocoa.NSRunLoop.currentRunLoop().runMode_beforeDate_ = turn
    cocoa.AppHelper.stopEventLoop = lambda: stoppers[-1].stop()
    cocoa.python_method, cocoa.super = lambda method: method, super
    names = ("objc", "AppKit", "Foundation", "PyObjCTools", "PyObjCTools.AppHelper")
    return "nsss", dict.fromkeys(names, cocoa)


@pytest.mark.parametrize(("platform", "system"), [("win32", windows), ("darwin", macos)])
def test_every_sentence_is_whole_and_not_only_the_first(platform, system, monkeypatch):
    driver, modules = system()
    monkeypatch.setattr(tts_process, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(tts_process, "UTTERANCE_SECONDS", 0)
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine(driver))
    with patch.dict(sys.modules, modules):
        render = tts_process.load_pyttsx3("gmw/en-us")
        for text in ("Red.", "Blue holds three.", "Zoë wins."):
            assert render(text) == (b"\1\0" * len(text), 22050)
