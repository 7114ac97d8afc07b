"""Writing down one utterance, and scoring the sentences that others propose for it."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from voicecompanion.audio.samples import Samples
from voicecompanion.heap import trim_heap
from voicecompanion.hearing.recognisers.ear.network import (
    HEAD_SIZE,
    HEADS,
    features,
    positions,
    whole,
)
from voicecompanion.hearing.recognisers.transcriber.tokens import END, MOST_TOKENS, Tokens
from voicecompanion.onnx_session import open_session

FOLDER = Path(__file__).parent
LOST, LOST_A_TOKEN = 16.0, 2.0
"""How far behind the best a text is given up. Each word that is strange to it costs some more."""

Run: TypeAlias = tuple[int, ...]
Sound: TypeAlias = list[Samples]
"""The encoder's keys and values, for each of the decoder's layers."""


class Row(NamedTuple):
    """Some text so far."""

    tokens: Run
    score: float
    """Its log-probability."""
    odds: Samples
    """The log-probability of each next token."""
    past: list[Samples]


Step: TypeAlias = tuple[Row, int]
Guide: TypeAlias = Callable[[Mapping[Run, Row]], Iterable[Step]]
"""Chooses the next tokens to try, given the texts of one length that are being followed."""


class Transcriber:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = (
            open_session(folder / f"{n}coder.onnx") for n in ("en", "de")
        )
        about = json.loads(self._decoder.get_modelmeta().custom_metadata_map["about"])
        self.tokens = Tokens(about["pieces"])
        self._inputs = [each.name for each in self._decoder.get_inputs()]
        self._layers = len(self._inputs) // 3
        self.silence: Sound = [np.zeros((1, HEADS, 1, HEAD_SIZE), "f")] * 2 * self._layers
        """With this in place of a sound, the odds are those of the language alone."""
        trim_heap()

    def hear(self, sound: Samples) -> Sound:
        bands = features(whole(sound))
        placed = positions(bands.shape[1] // 4, None)
        return list(
            self._encoder.run(
                self._inputs[1 + self._layers :], {"bands": bands[None], "positions": placed[None]}
            )
        )

    def begin(self, sound: Sound, tokens: Run) -> Row:
        """The row after those tokens, which are taken as given."""
        past = [np.zeros((2, 1, HEADS, 0, HEAD_SIZE), "f")] * self._layers
        odds, *present = self._run(np.array([tokens]), past, sound)
        return Row((), 0, odds[0, 0], present)

    def follow(self, sound: Sound, row: Row, tokens: Run) -> Row:
        for token in tokens:
            (row,) = self._grow(sound, [(row, token)])
        return row

    def search(
        self, sound: Sound, start: Row, guides: Sequence[Guide], lost: float = LOST
    ) -> dict[Run, float]:
        """The log-probability of each text that a guide leads to from `start`."""
        ended, rows = dict[Run, float](), [start._replace(tokens=(), score=0)]
        for length in range(MOST_TOKENS - start.past[0].shape[3]):
            known = {row.tokens: row for row in rows}
            steps = {
                (*row.tokens, token): (row, token)
                for guide in guides
                for row, token in guide(known)
            }
            best = max([*map(score, steps.values()), *ended.values()], default=0)
            kept = [
                step for step in steps.values() if score(step) > best - lost - LOST_A_TOKEN * length
            ]
            ended |= {step[0].tokens: score(step) for step in kept if step[1] == END}
            if not (kept := [step for step in kept if step[1] != END]):
                break
            rows = self._grow(sound, kept)
        return ended

    def _grow(self, sound: Sound, steps: Sequence[Step]) -> list[Row]:
        past = [np.concatenate(layer, 1) for layer in zip(*(r.past for r, _ in steps), strict=True)]
        odds, *present = self._run(np.array([[token] for _, token in steps]), past, sound)
        return [
            Row(
                (*row.tokens, token),
                score((row, token)),
                odds[n, 0],
                [p[:, n : n + 1] for p in present],
            )
            for n, (row, token) in enumerate(steps)
        ]

    def _run(self, tokens: np.typing.ArrayLike, past: list[Samples], sound: Sound) -> list[Samples]:
        inputs = dict(zip(self._inputs, (tokens, *past, *sound), strict=True))
        return list(self._decoder.run(None, inputs))


def score(step: Step) -> float:
    return step[0].score + float(step[0].odds[step[1]])


@cache
def shipped_transcriber() -> Transcriber:
    return Transcriber(FOLDER)
