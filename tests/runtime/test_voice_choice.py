from contextlib import closing

import pytest

from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.runtime import voice_choice
from voicecompanion.runtime.voice_choice import open_synthesiser
from voicecompanion.voice.catalogue import PIPER_VOICES


@pytest.fixture
def store():
    Store().ensure(PIPER_VOICES["ljspeech"])
    return Store()


@pytest.mark.parametrize(
    ("choice", "first", "second"),
    [("auto", "piper", "pyttsx3"), ("piper", "piper", "pyttsx3"), ("pyttsx3", "pyttsx3", "piper")],
)
def test_the_other_engine_is_always_the_fallback(store, choice, first, second):
    with closing(open_synthesiser(choice, "ljspeech", store, print)) as voices:
        assert len(voices.render("Red."))
        assert voices.engine == first
        voices._voices[0].helper.kill()
        assert len(voices.render("Blue."))
        assert voices.engine == second


def test_auto_speaks_offline_and_says_why_not_with_piper(tmp_path, hub):
    told = []
    with closing(open_synthesiser("auto", "john", Store(tmp_path), told.append)) as voices:
        assert len(voices.render("Red."))
        assert voices.engine == "pyttsx3"
    (message,) = told
    assert "Can't download piper-john" in message
    assert "voicecompanion models download piper-john" in message
    with pytest.raises(CompanionError, match="To install it offline"):
        open_synthesiser("piper", "john", Store(tmp_path), print)


def test_pyttsx3_downloads_nothing(tmp_path):
    assert open_synthesiser("pyttsx3", "john", Store(tmp_path), print).engine == "pyttsx3"
    assert not list(tmp_path.iterdir())


def test_without_the_extra_only_an_explicit_piper_is_an_error(store, monkeypatch):
    monkeypatch.setattr(voice_choice, "piper_is_installed", lambda: False)
    assert open_synthesiser("auto", "ljspeech", store, pytest.fail).engine == "pyttsx3"
    with pytest.raises(InputError, match=r"Piper is not installed.*\[piper\]"):
        open_synthesiser("piper", "ljspeech", store, print)
