import numpy as np
import pytest
import soundfile

from testkit.speakers import say
from voicecompanion.audio.microphone_faults import CANCELLING, CLIPPING, MicrophoneCheck
from voicecompanion.audio.recordings import Recording

RATE = 16000


@pytest.fixture(scope="module")
def speech():
    sound = np.pad(say("Referee, three kills.", "rms"), RATE)
    return (sound / np.abs(sound).max())[:, None]


def hiss(shape, level=0.001):
    return np.random.default_rng(0).normal(0, level, shape)


def checked(sound, block):
    faults = []
    check, sound = MicrophoneCheck(faults.append), sound.astype(np.float32)
    mono = [check.mono(sound[at : at + block], RATE) for at in range(0, len(sound), block)]
    return faults, np.concatenate(mono)


@pytest.mark.parametrize("block", [RATE // 50, RATE // 10], ids=["live", "recorded"])
@pytest.mark.parametrize(
    ("gains", "faults"),
    [
        ([1], []),
        ([1, 1], []),
        ([1, 0], []),
        ([0, 0], []),
        ([0, 0, 1, 0, 0, 0, 0, 0], []),
        ([6], [CLIPPING]),
        ([0.1, 6], [CLIPPING]),
        ([0.5, -0.5], [CANCELLING]),
        ([0.02, -0.03], [CANCELLING]),
        ([6, -6], [CANCELLING, CLIPPING]),
    ],
)
def test_each_fault_is_found_once_and_a_sound_microphone_has_none(speech, block, gains, faults):
    sound = np.tile(speech, (3, 1)) * gains
    found, _ = checked(np.clip(sound + hiss(sound.shape), -1, 1), block)
    assert sorted(found, key=str) == faults


def test_channels_that_cancel_lose_none_of_the_first_command(speech):
    sound = speech * [0.4, -0.5]
    _, mono = checked(sound + hiss(sound.shape), RATE // 50)
    assert np.abs(mono - sound[:, 1]).max() < 0.02


def test_a_slammed_door_and_floats_beyond_full_scale_are_no_clipping(speech):
    door = np.pad(np.clip(hiss((RATE // 8, 1), 2), -1, 1), ((0, 6 * RATE), (0, 0)))
    assert checked(np.tile(door, (5, 1)), RATE // 50)[0] == []
    assert checked(hiss((5 * RATE, 1), 1), RATE // 10)[0] == []


def test_a_recording_names_itself_and_a_feed_is_not_judged(tmp_path, speech):
    soundfile.write(path := tmp_path / "a.mp3", np.clip(speech * [6, -6], -1, 1), RATE)
    warnings = []
    recording = Recording(path, warnings.append)
    recording.check_to_the_end()
    assert np.concatenate(list(recording.pieces(stereo=True))).shape[1] == 2
    assert warnings == []
    list(recording.stretches())
    assert set(warnings) == {f"{path}: {f.fact} {f.remedy}" for f in (CANCELLING, CLIPPING)}
