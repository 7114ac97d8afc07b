"""Words into decisions, whether they were typed or heard."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from voicecompanion.grammar import Grammar, Intent
from voicecompanion.heard import Speech, Transcript
from voicecompanion.referee.duplicates import Witness
from voicecompanion.referee.interpret import typed
from voicecompanion.referee.interpret.decisions import Decision, Obey, Request, Signal
from voicecompanion.referee.session import Session
from voicecompanion.understanding.plain import PlainCommand, is_plain

WORTH_A_WORD = 0.8
"""How sure it must be that it was spoken to, before it interrupts a film."""
MOST_READINGS, UNLIKELY = 3, 0.04
"""The readings that are no plain command, of which each takes the classifier's time."""


class _Clauses(NamedTuple):
    """One reading of a whole sentence."""

    texts: list[str]
    probability: float


class _Done(NamedTuple):
    """A spoken command, which its speaker may not have finished."""

    command: PlainCommand
    grammar: Grammar
    """That of the moment before it."""
    changed: bool
    revision: int


class WordReader:
    def __init__(self, session: Session, sentences: Grammar | None = None) -> None:
        self._session, self.situation = session, typed.Situation(session, sentences)
        self._latest: _Done | None = None

    def typed(self, text: str) -> Request:
        if len(text) > typed.LONGEST_LINE:
            return Request([Signal.MISS], text)
        words = typed.without_wake_word(text, self._session.config.wake_word)
        if intent := typed.read(self.situation, words):
            return Request([Obey([PlainCommand(words, intent)])], text)
        return Request(self._decide(self._clauses([Transcript(words)]), spoken=False), text)

    def heard(self, speech: Speech) -> Request:
        text = speech.readings[0].text if speech.readings else None
        if speech.follows:
            return Request(self._afterthought(speech.readings), text)
        return Request(self._spoken(speech), text, Witness(speech.start))

    def _spoken(self, speech: Speech) -> Iterator[Decision]:
        session, grammar = self._session, self.situation.grammar()
        readings = [Transcript(text, share * speech.addressed) for text, share in speech.readings]
        sentences, before = self._clauses(readings), session.history.done[-1:]
        may_speak = speech.addressed >= WORTH_A_WORD or not grammar.noisy
        for place, decision in enumerate(self._decide(sentences, spoken=True)):
            is_silent = not may_speak or (speech.bare and decision is Signal.MISS)
            if is_silent and not isinstance(decision, Obey):
                return
            yield decision
            if place == 0 and isinstance(decision, Obey):
                changed = [*map(id, before)] != [*map(id, session.history.done[-1:])]
                self._latest = _Done(
                    decision.commands[0], grammar, changed, session.dialogue.revision
                )

    def _clauses(self, readings: Sequence[Transcript]) -> list[_Clauses]:
        from voicecompanion.understanding.clauses import clauses

        grammar = self.situation.grammar()
        own = [
            r for r in readings if not any(is_plain(r.text, x) for x in grammar.read(r.text)[:1])
        ]
        read = _worth_reading(own)
        return [
            _Clauses(clauses(each.text, grammar).texts, read[each])
            if each in own
            else _Clauses([each.text], each.probability)
            for each in readings
            if each in read or each not in own
        ]

    def _afterthought(self, readings: Sequence[Transcript]) -> Iterator[Decision]:
        """Read all of a sentence whose first words have been obeyed: "two kills ... no, three"."""
        from voicecompanion.understanding.clauses import afterthought

        done, self._latest = self._latest, None
        if done is None or done.revision != self._session.dialogue.revision:
            return
        ways: dict[bool, list[_Clauses]] = {True: [], False: []}
        for (text, _), share in _worth_reading(readings).items():
            takes_back, texts = afterthought(*done.command, text, done.grammar)
            ways[takes_back].append(_Clauses(texts, share))
        if takes_back := _share(ways[True]) > 0.5:
            yield Signal.TAKE_BACK
            if done.changed:
                yield Obey([PlainCommand("", Intent("undo"))])
        if _share([each for each in ways[takes_back] if each.texts]) > 0.5:
            yield from self._decide(ways[takes_back], spoken=False)
        elif takes_back and not done.changed:
            yield Signal.LET_GO

    def _decide(self, sentences: list[_Clauses], *, spoken: bool) -> Iterator[Decision]:
        """Decide on each clause. The first of some speech may be stray talk, so gets no reason."""
        from voicecompanion.referee.interpret.rule import decide

        if _share([each for each in sentences if not each.texts]) > 0.5:
            yield Signal.LET_GO
            return
        for place in count():
            longer = [each for each in sentences if each.texts[place:]]
            if place and _share(longer) <= _share(sentences) / 2:
                return
            if place:
                yield Signal.THEN
            readings = [Transcript(texts[place], share) for texts, share in longer]
            yield decide(self.situation, readings, lenient=place > 0 or not spoken)


def _worth_reading(readings: Sequence[Transcript]) -> dict[Transcript, float]:
    """The likeliest few, each with its share of them all: the rest stand to mean what these do."""
    read = [each for each in readings[:MOST_READINGS] if each.probability > UNLIKELY]
    scale = sum(r.probability for r in readings) / max(sum(r.probability for r in read), UNLIKELY)
    return {each: each.probability * scale for each in read}


def _share(sentences: list[_Clauses]) -> float:
    return sum(each.probability for each in sentences)
