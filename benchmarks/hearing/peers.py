"""Other recognisers on the same recordings.

Neither finds commands in a stream, so each is handed every command already cut out, which spares
it the hardest part of the job.
"""

import difflib
import time
from functools import cache

import numpy as np
import torch
from pocketsphinx import Decoder
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from testkit.hearing.scoring import game_grammar
from testkit.material import RATE
from training.layers import FAST
from voicecompanion.audio.samples import to_pcm
from voicecompanion.grammar import AnyWords, fold, number_words
from voicecompanion.grammar.graph import list_graph, template_graph
from voicecompanion.grammar.pairs import word_runs

WHISPER = "openai/whisper-base"
MARGIN = 0.3
ALIKE = 0.8


def marks(peer, scene):
    records = []
    for said in scene.said:
        sound = scene.mic[round((said.start - MARGIN) * RATE) : round((said.end + MARGIN) * RATE)]
        grammar = game_grammar(said.context)
        peer.prepare(grammar.expected)
        began = time.process_time()
        text = peer.recognise(sound * (0.5 / np.abs(sound).max()))
        record = {"said": said.text, "processor": time.process_time() - began, **said.tags}
        text = peer.match(text, grammar.expected)
        readings = grammar.expected.read(text)
        right = readings and readings[0].intent == grammar.parse(said.text)[0]
        outcome = "right" if right else "wrong" if readings else "missed"
        records.append(record | {"outcome": outcome, "heard": text})
    return records


class StockWhisper:
    """A 30 s window, free greedy transcription, and then the grammar's most similar sentence."""

    def __init__(self):
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(WHISPER)
        self._model = WhisperForConditionalGeneration.from_pretrained(WHISPER).to(FAST)

    def prepare(self, grammar):
        _sentences(grammar)

    def recognise(self, sound):
        bands = self._processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
        tokens = self._model.generate(bands.to(FAST), language="en", max_new_tokens=60)
        return self._processor.batch_decode(tokens, skip_special_tokens=True)[0]

    def match(self, text, grammar):
        words = fold(text).split()
        words = " ".join(number_words(int(w)) if w.isdecimal() else w for w in words).split()
        # The wake word is given to it: up to three opening words may be skipped.
        tails = [" ".join(words[skipped:]) for skipped in (1, 0, 2, 3)]
        if exact := [tail for tail in tails if grammar.read(tail)]:
            return exact[0]
        close = [
            (difflib.SequenceMatcher(None, tail, match).ratio(), match)
            for tail in tails[:3]
            for match in difflib.get_close_matches(tail, _sentences(grammar), 1, ALIKE)
        ]
        return max(close, default=(0, ""))[1]


@cache
def _sentences(grammar):
    return [fold(text) for text in word_runs(grammar, "", _is_plain)]


def _is_plain(word):
    """Whether it is no part of a large number. Those are too many, so must match exactly."""
    return not word.isdigit() and word != "hundred"


class PocketSphinx:
    """PocketSphinx's English model, with the wake word and the grammar as a finite-state graph."""

    def __init__(self):
        self._decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        self._names = {}

    def prepare(self, grammar):
        if grammar not in self._names:
            name = self._names[grammar] = f"grammar{len(self._names)}"
            edges = [e for e in _edges(grammar) if len(e) == 3 or self._decoder.lookup_word(e[3])]
            self._decoder.add_fsg(name, self._decoder.create_fsg(name, 0, 1, edges))
        self._decoder.activate_search(self._names[grammar])

    def recognise(self, sound):
        self._decoder.start_utt()
        self._decoder.process_raw(to_pcm(sound), full_utt=True)
        self._decoder.end_utt()
        found = self._decoder.hyp()
        return found.hypstr if found else ""

    def match(self, text, _grammar):
        return text.removeprefix("referee")


@cache
def _endings(node):
    """The ways that a list goes on. Like places share a state, or numbers would take thousands."""
    return node.value is not None, frozenset((w, _endings(n)) for w, n in node.words.items())


def _edges(grammar):
    """The graph's edges, from state 0 to state 1. A list's nodes are copied for each use."""
    states = {"start": 0, "end": 1, "called": 2}
    edges, pending = [(0, 2, 1.0, "referee")], []

    def state(node, then):
        name = (_endings(node), then) if then else node
        if name not in states:
            states[name] = len(states)
            pending.append((node, then))
        return states[name]

    for phrase in grammar.phrases:
        edges.append((2, state(template_graph(phrase.template, grammar.rules), None), phrase.odds))
    while pending:
        node, then = pending.pop()
        here = state(node, then)
        for after in node.words.values():
            if not after.spelling.isdigit():
                edges.append((here, state(after, then), 1.0, after.spelling.lower()))
        edges += [(here, state(after, then), 1.0) for after in node.skips]
        for name, _, after in node.lists:
            source = dict(grammar.lists).get(name, name)
            if not isinstance(source, AnyWords):
                edges.append((here, state(list_graph(source), after), 1.0))
        if node.final or node.value is not None:
            edges.append((here, state(then, None) if then else 1, 1.0))
    return edges
