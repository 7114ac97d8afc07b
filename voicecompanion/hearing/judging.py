"""The last word on an utterance: what was said, and whether a player said it to the referee."""

from dataclasses import replace
from statistics import fmean
from typing import Literal, TypeAlias

from voicecompanion.grammar import Grammar
from voicecompanion.heard import Speech
from voicecompanion.hearing.audio_buffer import frames
from voicecompanion.hearing.command_capture import CommandCapture, Hearing
from voicecompanion.hearing.recognisers.interface import Verdict
from voicecompanion.hearing.recognisers.weighing import Clues, chance, log_odds

Kind: TypeAlias = Literal["called", "bare", "run"]
"""How an utterance may be for us: by its wake word, or without, in a quiet room or a noisy one."""

SURE, HOPELESS = 0.97, 0.01
"""Between these probabilities, by the ear, an utterance gets a second pass."""
LIKELY = 0.5
CLEAREST = 6.0
"""The log-odds past which words count as no clearer."""
WELL_ABOVE, APART = 18.0, 15.0
"""dB above a film that its own lines never reach, and the same for a room's other talk."""
SCRAP = frames(0.5)
"""The length of what escapes the canceller. One syllable of that fits some number."""


def judge(
    hearing: Hearing, capture: CommandCapture, grammar: Grammar, kind: Kind | None
) -> Speech | None:
    """The speech, if it is likelier than not to be for us. With no `kind`, any speech is."""
    if (verdict := capture.verdict) is None:
        return None
    around = circumstances(hearing, capture, grammar)

    def is_for_us(verdict: Verdict) -> float:
        player = (
            chance(log_odds(f"{kind}: a player", of_a_player(around, verdict, kind))) if kind else 1
        )
        return player * chance(verdict.call if kind == "called" else verdict.fit)

    # Of a long sentence with no wake word, the ear may be sure and have missed the end.
    is_sure = kind and chance(verdict.call) * verdict.sureness > SURE and not verdict.runs_on
    if not is_sure and (is_for_us(verdict) > HOPELESS if kind else verdict.ends):
        verdict = capture.reconsider(grammar)
    if (addressed := is_for_us(verdict)) < LIKELY:
        return None
    speech = Speech(verdict.readings, *hearing.times(capture.start, capture.end), addressed)
    return speech if kind == "called" else only_sentences(speech, verdict, grammar)


def only_sentences(speech: Speech, verdict: Verdict, grammar: Grammar) -> Speech:
    """Talk that has no wake word goes no further. Its share is already out of `addressed`."""
    plain = (each for each in speech.readings if grammar.read(each.text))
    readings = (r._replace(probability=min(r.probability / chance(verdict.fit), 1)) for r in plain)
    return replace(speech, readings=tuple(readings), bare=True)


def circumstances(hearing: Hearing, capture: CommandCapture, grammar: Grammar) -> Clues:
    """A film can say anything, but seldom much louder than before, or as loud as a player.

    Either may mislead alone: guests talk through a film, and an actor may break a silence.
    """
    utterance, end = capture.utterance, capture.end + frames(0.1)
    voice, voices = utterance.voice, hearing.voices or [utterance.film + WELL_ABOVE]
    short = min(max(utterance.film + WELL_ABOVE - voice, 0), 20) * grammar.noisy
    fainter = min(max(min(voices[-1], fmean(voices)) - voice, 0), 20) * grammar.noisy
    over_us = hearing.own.covers(capture.start, end)
    return {
        "always": 1,
        "prominence": min(max(utterance.prominence, -3), 28),
        "short of the film": short,
        "fainter than the players": fainter,
        "short and fainter": min(short, fainter),
        "fainter than any": min(max(min(hearing.voices, default=voice) - voice - 6, 0), 15),
        "over our voice": over_us,
        "a scrap of it": over_us and end - capture.start < SCRAP,
    }


def of_a_player(around: Clues, verdict: Verdict, kind: Kind) -> Clues:
    """The circumstances, with how clear the words are, as scraps of other voices seldom are."""
    clearness = min(max(verdict.call if kind == "called" else verdict.fit, -5), CLEAREST)
    return around | {
        "clearness": clearness,
        "clear over us": clearness * around["over our voice"],
        "unclear among talk": (CLEAREST + 2 - clearness) * max(APART - around["prominence"], 0),
    }
