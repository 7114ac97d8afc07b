"""Synthetic speakers to train on. None is flite's or Piper's `cori`, which the benchmark uses.

Each engine gives a new speaker: a function from a punctuated sentence to its sound.
"""

import json
import subprocess
import tempfile
from functools import cache, partial
from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy import signal

from testkit.material import RATE, level, trim
from training.speech.kokoro import FRAMES_A_SECOND, Kokoro
from training.speech.rooms import stretched
from voicecompanion.downloads import Store
from voicecompanion.onnx_session import open_session
from voicecompanion.voice.catalogue import PIPER_VOICES

ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-029", "en-us-nyc")
VARIANTS = ("m1", "m2", "m3", "m4", "m5", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2")
VARIANTS += ("klatt3", "klatt4", "Andy", "Annie", "edward", "linda", "steph", "john", "max")
MANNERS = {"plain": 56, "shouting": 18, "laughing": 11, "child": 15}
VOICED = 50
"""Hertz below which Kokoro's pitch means no voice at all."""


def _from_program(arguments, text):
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run([*arguments, file.name], input=text, text=True, check=True)
        sound, rate = soundfile.read(file.name, dtype="float32")
    return trim(soxr.resample(sound, rate, RATE), 45)


def espeak(rng, work):
    voice = f"{rng.choice(ACCENTS)}+{rng.choice(VARIANTS)}"
    manner = ["-s", str(rng.randint(140, 210)), "-p", str(rng.randint(25, 75))]
    return partial(_from_program, ["espeak-ng", "-v", voice, *manner, "-w"])


def festival(rng, work):
    voice = rng.choice(("ked_diphone", "kal_diphone"))
    return partial(_from_program, ["text2wave", "-eval", f"(voice_{voice})", "-o"])


def flite(rng, work):
    """The voice of the benchmark's tuning half, which is only for fitting the weights."""
    pace = f"duration_stretch={rng.uniform(0.8, 1.25)}"
    return partial(_from_program, ["flite", "-voice", "awb", "--setf", pace, "-f", "-", "-o"])


@cache
def _piper(name):
    from piper import PiperConfig, PiperVoice

    model = PIPER_VOICES[name]
    path = Store().ensure(model) / model.files[0].name
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
    return PiperVoice(open_session(path), config)


def piper(rng, work):
    from piper import SynthesisConfig

    voice = _piper(rng.choice(("john", "ljspeech")))

    def say(text):
        config = SynthesisConfig(
            length_scale=rng.uniform(0.85, 1.25),
            noise_scale=rng.uniform(0.2, 0.8),
            noise_w_scale=rng.uniform(0.2, 0.9),
        )
        chunks = list(voice.synthesize(text, config))
        sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return trim(soxr.resample(sound, chunks[0].sample_rate, RATE), 45)

    return say


_kokoro = cache(Kokoro)


def kokoro(rng, work):
    """A blend of three of its voices, in one of the manners."""
    model, manner = _kokoro(work), rng.choices(list(MANNERS), list(MANNERS.values()))[0]
    style, accent = model.blend(rng)
    rise = rng.uniform(*{"shouting": (1.3, 1.8), "laughing": (1.1, 1.4)}.get(manner, (0.85, 1.15)))
    throat, pitch_of_a_child = rng.uniform(1.1, 1.2), rng.uniform(250, 330)
    sway, shakes = rng.uniform(0.6, 1.5), rng.uniform(4, 6.5)

    def bend(pitch):
        usual = np.median(pitch[pitch > VOICED]) if (pitch > VOICED).any() else 1
        wanted = pitch_of_a_child / throat if manner == "child" else min(usual * rise, 360)
        bent = wanted * (np.maximum(pitch, VOICED) / usual) ** sway
        if manner == "laughing":
            bent = bent * (1 + 0.1 * _shaking(pitch.shape[1], shakes / FRAMES_A_SECOND))
        return np.where(pitch > VOICED, bent, pitch)

    def say(text):
        speed = rng.uniform(1, 1.3) / (throat if manner == "child" else 1)
        sound = model.say(text, style, accent, speed, bend)
        match manner:
            case "child":
                sound = stretched(sound, throat)
            case "shouting":
                sound = _strained(sound, rng)
            case "laughing":
                sound = _through_laughter(sound, shakes, rng)
        return trim(sound, 50)

    return say


def _shaking(count, cycles_each):
    return np.sin(2 * np.pi * cycles_each * np.arange(count))


def _strained(sound, rng):
    """A raised voice has more of its power above 1 kHz, and louder vowels."""
    bright = signal.lfilter(*signal.butter(1, (900, 4000), "bandpass", fs=RATE), sound)
    sound = sound + rng.uniform(1, 4) * bright
    return np.tanh(sound / level(sound) / rng.uniform(2, 5)).astype(np.float32)


def _through_laughter(sound, shakes, rng):
    """The voice comes in pulses, with breath between them."""
    shaking = _shaking(len(sound), shakes / RATE)
    breath = np.random.default_rng(rng.getrandbits(32)).standard_normal(len(sound))
    breath = signal.lfilter(*signal.butter(2, (600, 3500), "bandpass", fs=RATE), breath)
    loudness = np.convolve(np.abs(sound), np.full(400, 1 / 400), "same")
    pulsed = sound * (1 + rng.uniform(0.3, 0.65) * shaking)
    return (pulsed + breath * loudness * rng.uniform(0.1, 0.4) * (1 - shaking)).astype(np.float32)
