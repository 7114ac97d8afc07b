"""The model itself: a sentence's tokens in, its label and each word's role out."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voicecompanion.heap import trim_heap
from voicecompanion.onnx_session import open_session
from voicecompanion.understanding.labels import CANNOT, Label
from voicecompanion.understanding.leftovers import Usage

MODEL = Path(__file__).with_name("phrases.onnx")
UNKNOWN = 0
SHORTEST_STEM = 4
OUT_OF_TURN, IMPOSSIBLE = -3.0, -1e4
"""Log-odds of a command that is not legal now, and of one that this game does not have."""

Roles: TypeAlias = Mapping[str, float]


def priors(labels: Sequence[Label], heard: Collection[str], legal: Collection[str]) -> list[float]:
    """The log-odds of a remark, and then of each label."""
    intents, legal = (label.intent for label in labels), {*legal, CANNOT}
    return [0, *(0 if i in legal else OUT_OF_TURN if i in heard else IMPOSSIBLE for i in intents)]


def row_of(token: str, rows: Mapping[str, int]) -> int:
    """A token's row. A word that the model lacks is read as its longest beginning that it has."""
    stems = (token[:length] for length in range(min(len(token), 20), SHORTEST_STEM - 1, -1))
    forms = (token, re.sub("ing$", "e", token), *stems)
    return next((rows[form] for form in forms if form in rows), UNKNOWN)


class Classifier:
    def __init__(self, path: Path) -> None:
        self._session = open_session(path)
        about = json.loads(self._session.get_modelmeta().custom_metadata_map["about"])
        self.corpus: str = about["corpus"]
        """A hash of the corpus that it was trained on."""
        self._rows = {token: row for row, token in enumerate(about["tokens"])}
        self._roles: list[str] = about["roles"]
        self.ordinary = frozenset(about["ordinary"])
        """The tokens that the corpus has as anything but a name."""
        self.also_words = frozenset(about["also_words"])
        self.labels = [Label(**label) for label in about["labels"]]
        common = frozenset(about["common"].split())
        self.usage = {
            name: Usage(frozenset(words.split()), common, frozenset(pairs.split(",")))
            for name, (words, pairs) in about["usage"].items()
        }
        """What the corpus has for each label."""
        self.kinds = tuple((name, kind) for name, kind in about["kinds"])

    def read(
        self, tokens: Sequence[str], heard: Collection[str], legal: Collection[str]
    ) -> tuple[list[tuple[Label, float]], list[Roles]]:
        """The chances of each label, and of each word's roles. What labels leave is a remark's."""
        labels, roles = _scores(self._session, tuple(row_of(t, self._rows) for t in tokens))
        chances = _shares(labels[0] + priors(self.labels, heard, legal))[1:].tolist()
        return list(zip(self.labels, chances, strict=True)), [
            dict(zip(self._roles, word, strict=True)) for word in _shares(roles[0]).tolist()
        ]


@lru_cache(maxsize=32)
def _scores(session: Any, rows: tuple[int, ...]) -> list[NDArray[np.float64]]:
    """Kept, since the readings of one utterance have clauses in common."""
    return list(session.run(None, {"rows": np.array([rows])}))


def _shares(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)))


@cache
def shipped_classifier() -> Classifier:
    classifier = Classifier(MODEL)
    trim_heap()  # loading takes twice what is kept
    return classifier
