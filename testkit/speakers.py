"""Synthetic players: three flite voices and three Piper voices, each in four manners."""

import hashlib
import os
import subprocess
import tempfile
from functools import cache

import numpy as np
import platformdirs
import soundfile
import soxr

from testkit.material import trim
from voicecompanion.audio.samples import LISTENING_RATE as RATE
from voicecompanion.downloads import Store
from voicecompanion.voice.catalogue import PIPER_VOICES

FLITE = ("awb", "rms", "slt")
VOICES = {"tune": ("awb", "john", "ljspeech"), "report": ("rms", "slt", "cori")}

# Pitch (with the formants, as a smaller or larger throat has) and pace.
MANNERS = {"plain": (1, 1), "low": (0.88, 1), "child-like": (1.26, 1), "fast": (1, 1.3)}

CACHE = platformdirs.user_cache_path("voicecompanion") / "benchmark-speech"


@cache
def _piper(name):
    from piper import PiperVoice

    model = PIPER_VOICES[name]
    return PiperVoice.load(Store().ensure(model) / model.files[0].name)


def _render(text, voice, stretch):
    if voice in FLITE:
        with tempfile.NamedTemporaryFile(suffix=".wav") as file:
            options = ["-voice", voice, "--setf", f"duration_stretch={stretch}"]
            subprocess.run(["flite", *options, "-t", text, "-o", file.name], check=True)
            return soundfile.read(file.name, dtype="float32")
    from piper import SynthesisConfig

    # Without its random variation Piper gives the same sound on every run.
    config = SynthesisConfig(length_scale=stretch, noise_scale=0, noise_w_scale=0)
    chunks = list(_piper(voice).synthesize(text, config))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


def say(text, voice, manner="plain"):
    pitch, pace = MANNERS[manner]
    path = CACHE / f"{hashlib.sha256(repr((text, voice, pitch, pace)).encode()).hexdigest()}.npy"
    if not path.exists():
        sound, rate = _render(text, voice, pitch / pace)
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.npy")
        np.save(partial, trim(soxr.resample(sound, rate * pitch, RATE)))
        partial.replace(path)
    return np.load(path)
