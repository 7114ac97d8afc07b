"""The ear: Whisper tiny's encoder with a head for phones, half of it at half the frame rate."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from training import layers
from training.hearing import whisper
from training.hearing.phone_loss import phone_loss
from training.hearing.whisper import DEPTH, WIDTH
from training.layers import HEAD_SIZE, Layer
from voicecompanion.hearing.recognisers.ear.network import (
    CHUNK,
    CYCLE,
    HEADS,
    MEMORY,
    MODEL,
    RATES,
    positions,
)
from voicecompanion.hearing.recognisers.ear.phones import PHONES


class Encoder(nn.Module):
    """What the ear and the transcriber have alike."""

    def __init__(self):
        super().__init__()
        self.conv1, self.conv2 = nn.Conv1d(80, WIDTH, 3), nn.Conv1d(WIDTH, WIDTH, 3, 2)
        self.layers = nn.ModuleList(Layer(WIDTH) for _ in range(DEPTH))
        self.layer_norm, self.head = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(PHONES))

    def frames(self, bands, placed):
        x = functional.gelu(self.conv2(functional.gelu(self.conv1(bands))))
        return x.transpose(1, 2) + placed

    def sample(self):
        """Inputs to trace."""
        return {"bands": torch.zeros(1, 80, 23), "positions": torch.zeros(1, 10, WIDTH)}

    def inputs(self, batch):
        """Its bands and their positions. A stream is taken up anywhere in the cycle."""
        (rows, _, length), like = batch.bands.shape, self.head.weight
        firsts = torch.randint(CYCLE, (rows,)).tolist() if batch.unjudged else [None]
        placed = np.stack([positions(length // 4, first) for first in firsts])
        return torch.from_numpy(batch.bands).to(like), torch.from_numpy(placed).to(like)


def halved(x):
    return x.reshape(x.shape[0], -1, 2, x.shape[2]).mean(2)


class Ear(Encoder):
    STREAMED, RATE = 0.25, 1.7e-4
    """The share of its batches, and its learning rate. At 4.5e-4 it forgets what Whisper knew."""

    def from_whisper(self):
        whisper.started(self, whisper.weights("encoder"))

    def encode(self, bands, placed, past=None, streaming=False):
        x, present = self.frames(bands, placed), []
        for number, (layer, rate) in enumerate(zip(self.layers, RATES, strict=True)):
            x = halved(x) if number and rate < RATES[number - 1] else x
            mask = _as_streamed(x.shape[1], rate).to(x) if streaming else None
            x, remembered = layer(x, mask, past and past[number])
            present.append(remembered)
        return self.layer_norm(x), present

    def forward(self, bands, placed, *past):
        x, present = self.encode(bands, placed, past)
        return self.head(x).log_softmax(-1), *present

    def before_the_head(self, batch):
        return self.encode(*self.inputs(batch), streaming=bool(batch.unjudged))[0]

    def loss(self, batch, dice):
        """The cost, and figures to report."""
        total, cost = phone_loss(self.head(self.before_the_head(batch)), batch, dice)
        return total, {"streamed" if batch.unjudged else "a phone": cost}

    def finished(self):
        return self

    def export(self, folder, about):
        past = {f"past{n}": torch.zeros(2, 1, HEADS, 4, HEAD_SIZE) for n in range(len(RATES))}
        varying = {"bands": [2], "positions": [1]} | dict.fromkeys(past, (3,))
        outputs = ["scores", *(f"present{n}" for n in range(len(RATES)))]
        layers.export(self, folder / MODEL.name, self.sample() | past, varying, outputs, about)

    def restore(self, folder):
        return layers.restore(self, folder / MODEL.name)


def _as_streamed(frames, rate):
    at = torch.arange(frames)
    first = (at // (CHUNK * rate) * CHUNK * rate)[:, None]
    return ((at >= first - MEMORY * rate) & (at < first + CHUNK * rate)).float().log()
