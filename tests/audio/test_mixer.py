import numpy as np
import pytest

from voicecompanion.audio.mixer import DOZING_SECONDS, FADE, Mixer
from voicecompanion.audio.samples import SPEAKING_RATE
from voicecompanion.audio.volume import UNCHANGED, Volume


def steady(level, frames):
    return np.full(frames, level, np.float32)


def test_a_cue_sounds_at_once_over_speech_and_the_end_of_speech_is_told():
    mixer = Mixer(Volume(UNCHANGED))
    mixer.speak(steady(0.25, 4))
    assert mixer.pull(1).tolist() == [0.25]
    mixer.cue(steady(0.5, 1))
    assert mixer.pull(2).tolist() == [0.75, 0.25]
    assert not mixer.wants_more.is_set()
    assert mixer.pull(3).tolist() == [0.25, 0, 0]
    assert mixer.wants_more.is_set()


def test_cut_speech_fades_out_within_ten_milliseconds():
    mixer = Mixer(Volume(UNCHANGED))
    mixer.speak(steady(0.5, SPEAKING_RATE))
    mixer.cut()
    sound = mixer.pull(1000)
    assert np.abs(np.diff(sound)).max() < 0.01
    assert not sound[FADE:].any()
    assert not mixer.busy


def test_the_lead_in_comes_only_after_a_long_silence():
    mixer = Mixer(Volume(UNCHANGED), lead_in_seconds=1)
    for idle, lead_in in ((0, 1), (1, 0), (DOZING_SECONDS, 1)):
        mixer.pull(int(idle * SPEAKING_RATE))
        assert mixer.speak(steady(0.5, SPEAKING_RATE)) == pytest.approx(1 + lead_in)
        sound = mixer.pull((1 + lead_in) * SPEAKING_RATE)
        assert np.argmax(sound > 0.4) == lead_in * SPEAKING_RATE
        assert sound.all()
