"""Where each word of a clip lies, so that phrases and single words can be cut out of it."""

import numpy as np

from voicecompanion.hearing.recognisers.ear.network import STEP
from voicecompanion.hearing.recognisers.ear.phones import BLANK, pronounce

BEFORE, AFTER = 4 * STEP, 8 * STEP
"""The most that is kept before a word's first phone, and after its last."""
_HOP = 80


def phone_steps(scores, phones):
    """The step at which each phone is first given, on the likeliest path."""
    states = np.full(2 * len(phones) + 1, BLANK)
    states[1::2] = phones
    barred = np.where(states == np.roll(states, 2), -np.inf, 0)
    ways, best, back = np.full((3, len(states)), -np.inf), np.full(len(states), -np.inf), []
    best[0] = 0
    for row in scores[:, states]:
        ways[0], ways[1, 1:], ways[2, 2:] = best, best[:-1], best[:-2] + barred[2:]
        back.append(ways.argmax(axis=0))
        best = ways.max(axis=0) + row
    state, steps = len(states) - 1 - int(best[-2] > best[-1]), np.zeros(len(states), int)
    for step in reversed(range(len(scores))):
        steps[state] = step
        state -= back[step][state]
    return steps[1::2]


def word_spans(network, clip):
    """Each word's first and last sample. Neighbours part at the quietest moment between them."""
    sound, words = clip.sound.astype(np.float32), [pronounce(word) for word in clip.words]
    at = phone_steps(network.hear(sound), [p for word in words for p in word]) * STEP
    ends = np.cumsum([len(word) for word in words])
    firsts, lasts = at[np.r_[0, ends[:-1]]], at[ends - 1]
    power = np.square(sound[: len(sound) // _HOP * _HOP]).reshape(-1, _HOP).mean(axis=1)
    power = np.convolve(power, np.ones(4), "same")
    cuts = [0]
    for last, first in zip(lasts[:-1] // _HOP, firsts[1:] // _HOP, strict=True):
        between = power[last + 2 : first + 2]
        cuts.append((last + 2 + (between.argmin() if len(between) else 0)) * _HOP)
    starts = np.maximum(cuts, firsts - BEFORE)
    return np.stack([starts, np.minimum([*cuts[1:], len(sound)], lasts + AFTER)], axis=1)
