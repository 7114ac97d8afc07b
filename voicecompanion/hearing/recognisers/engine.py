"""Our own recogniser: the ear, and the transcriber for what the ear is unsure of."""

from functools import partial

from voicecompanion.audio.samples import Samples
from voicecompanion.grammar import Grammar
from voicecompanion.grammar.words import split
from voicecompanion.hearing.recognisers.ear.clues import Examination, longest
from voicecompanion.hearing.recognisers.ear.network import CHUNK, shipped_network
from voicecompanion.hearing.recognisers.ear.phones import Phones, learn, pronounce
from voicecompanion.hearing.recognisers.ear.search import SECONDS, best_end, best_start
from voicecompanion.hearing.recognisers.interface import PossibleWakeWord, Spotter, Verdict
from voicecompanion.hearing.recognisers.transcriber.decoding import Transcriber
from voicecompanion.hearing.recognisers.transcriber.opinion import pooled
from voicecompanion.hearing.recognisers.weighing import Evidence, weigh

MOST_COST_A_PHONE = 3.0
"""The most that each phone of a wake word in the stream may cost."""


class EarEngine:
    def __init__(self, transcriber: Transcriber | None = None) -> None:
        self.name = "the ear and the transcriber" if transcriber else "the ear"
        self.writes = transcriber is not None
        self._network, self._transcriber = shipped_network(), transcriber
        self._latest: tuple[Samples, Grammar, str | None, Examination] | None = None

    def can_hear(self, text: str) -> bool:
        return any(map(str.isalpha, text)) and bool(pronounce(_plain(text)))

    def prepare(self, grammar: Grammar, wake_word: str | None) -> None:
        learn(grammar.vocabulary)

    def spotter(self, wake_word: str) -> Spotter:
        return partial(_spot, pronounce(_plain(wake_word)))

    def read(self, sound: Samples, grammar: Grammar, wake_word: str | None) -> Verdict:
        return weigh(self.examine(sound, grammar, wake_word).evidence)

    def reconsider(
        self, verdict: Verdict, sound: Samples, grammar: Grammar, wake_word: str | None
    ) -> Verdict:
        return weigh(self.pooled(sound, grammar, wake_word)) if self._transcriber else verdict

    def examine(self, sound: Samples, grammar: Grammar, wake_word: str | None) -> Examination:
        """What the ear makes of it. The latest is kept, for the second pass."""
        latest = self._latest
        if latest is None or latest[0] is not sound or latest[1:3] != (grammar, wake_word):
            heard = Examination(self._network.hear(sound), grammar, wake_word and _plain(wake_word))
            latest = self._latest = sound, grammar, wake_word, heard
        return latest[3]

    def pooled(self, sound: Samples, grammar: Grammar, wake_word: str | None) -> Evidence:
        assert self._transcriber
        first = self.examine(sound, grammar, wake_word)
        return pooled(self._transcriber, first, sound, grammar, wake_word and _plain(wake_word))


def _plain(text: str) -> str:
    return " ".join(split(text))


def _spot(phones: Phones, sound: Samples, scores: Samples) -> PossibleWakeWord | None:
    scores = scores[-longest(phones) - CHUNK :]
    cost, stop = best_end(scores, phones, ends_from=len(scores) - CHUNK + 1)
    if (doubt := cost / (MOST_COST_A_PHONE * len(phones))) > 1:
        return None
    first = best_start(scores, phones, stop)
    return PossibleWakeWord((len(scores) - first) * SECONDS, (len(scores) - stop) * SECONDS, doubt)
