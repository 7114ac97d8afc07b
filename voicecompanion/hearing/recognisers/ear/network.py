"""The model itself: sound in, and the log-probability of each phone in each 40 ms step out.

The same weights run in two ways. Streaming, they see nothing ahead of a 200 ms chunk, and each
sound is worked on once. Given a whole utterance they see all of it, and hear better.
"""

from functools import cache
from pathlib import Path

import numpy as np

from voicecompanion.audio.samples import Samples
from voicecompanion.hearing.recognisers.features import mel_bands
from voicecompanion.onnx_session import open_session

MODEL = Path(__file__).with_name("ear.onnx")
STEP = 640
"""The samples in a step."""
LEAD_IN = 720
"""Samples that the first step needs before it."""
CHUNK, MEMORY = 5, 32
"""Steps that a stream takes at a time, and that each layer remembers."""
CYCLE = 200
"""Steps after which a stream's positions come round again."""
RATES = (2, 2, 1, 1)
"""Each layer's frames to a step."""
HEADS, HEAD_SIZE = 6, 64
PEAK = 0.5

Memory = list[Samples]


def features(sound: Samples) -> Samples:
    return np.asarray((np.maximum(mel_bands(sound), -9) + 4) / 4, np.float32)


def positions(steps: int, first: int | None) -> Samples:
    """Whisper's sinusoids. A stream, from its step `first`, has them tuned to whole cycles."""
    speeds = 10000 ** -np.linspace(0, 1, HEADS * HEAD_SIZE // 2, dtype=np.float32)
    if first is not None:
        speeds = np.asarray(np.round(speeds * (CYCLE / np.pi)) * (np.pi / CYCLE), np.float32)
    angles = np.outer(2 * ((first or 0) % CYCLE) + np.arange(2 * steps, dtype=np.float32), speeds)
    return np.concatenate([np.sin(angles), np.cos(angles)], axis=1)


def whole(sound: Samples) -> Samples:
    """An utterance at the level of training, with a lead-in, in whole steps."""
    sound = sound * (PEAK / max(float(np.abs(sound).max(initial=0)), 1e-5))
    return np.pad(sound, (LEAD_IN, -len(sound) % STEP))


def no_memory() -> Memory:
    return [np.zeros((2, 1, HEADS, 0, HEAD_SIZE), np.float32) for _ in RATES]


class Network:
    def __init__(self, path: Path) -> None:
        self._session = open_session(path)

    def run(self, sound: Samples, step: int | None, memory: Memory) -> tuple[Samples, Memory]:
        """Scores and memory for a lead-in and whole steps. A stream's first is number `step`."""
        placed = positions((len(sound) - LEAD_IN) // STEP, step)
        inputs = {"bands": features(sound)[None], "positions": placed[None]}
        inputs |= {f"past{layer}": past for layer, past in enumerate(memory)}
        scores, *present = self._session.run(None, inputs)
        return scores[0], [p[..., -MEMORY * r :, :] for p, r in zip(present, RATES, strict=True)]

    def hear(self, sound: Samples) -> Samples:
        """The scores of a whole utterance."""
        return self.run(whole(sound), None, no_memory())[0]


@cache
def shipped_network() -> Network:
    return Network(MODEL)
