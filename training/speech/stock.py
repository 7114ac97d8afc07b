"""All the speech that there is to train on, made as it is first needed."""

import random
from functools import cached_property, partial
from typing import NamedTuple

from testkit.material import Material
from training.speech import alignment, clips, residue, texts
from training.workshop import in_parts
from voicecompanion.hearing.recognisers.ear.network import shipped_network
from voicecompanion.hearing.recognisers.ear.phones import learn


class Size(NamedTuple):
    speakers: dict[str, int]
    """The synthetic ones, by engine."""
    residues: int
    sentences: int
    files: tuple[str, ...] = ()
    """Of real speech; with none named, all."""


FULL = Size({"kokoro": 800, "piper": 450, "espeak": 300}, 30, 80_000)
TRIAL = Size({"espeak": 3}, 1, 100, ("ocean-0001.opus", "ocean-0003.opus", "ocean-0070.opus"))


class Stock:
    def __init__(self, shared, work, cores, size=FULL):
        self._speech, self._work, self._cores, self._size = shared / "speech", work, cores, size
        self.material = Material(shared / "audio", "tune")

    @cached_property
    def _real(self):
        return clips.real(self._speech, self._work, self._size.files)

    @cached_property
    def held_out(self):
        return [clip for clip in self._real if clips.is_held_out(clip.speaker)]

    @cached_property
    def prose(self):
        return clips.prose(self._speech)

    @cached_property
    def synthetic(self):
        prose, made = self.prose, []
        for engine, count in self._size.speakers.items():

            def lines(number, engine=engine):
                return clips.speaker(engine, number, prose, self._work)

            speakers = in_parts(self._work / engine, count, lines, self._cores, 10)
            made += [clip for speaker in speakers for clip in speaker]
        return made

    @cached_property
    def aligned(self):
        """Each clip that is trained on, and where its words lie."""
        every = [c for c in self._real if not clips.is_held_out(c.speaker)] + self.synthetic
        learn(word for clip in every for word in clip.words)

        def spans(number):
            return alignment.word_spans(shipped_network(), every[number])

        places = in_parts(self._work / "spans", len(every), spans, self._cores)
        return list(zip(every, places, strict=True))

    @cached_property
    def residues(self):
        make = partial(residue.left_over, self.material, self.synthetic)
        return in_parts(self._work / "residues", self._size.residues, make, self._cores, 5)

    @cached_property
    def sentences(self):
        """Text that no voice has said, to be spliced or to be learnt with no sound at all."""

        def make(number):
            return texts.sentence(random.Random(f"unspoken {number}"))

        return in_parts(self._work / "sentences", self._size.sentences, make, self._cores, 2000)
