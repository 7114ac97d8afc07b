"""What the listener that ships has to go on, for each utterance that it follows in a rehearsal."""

from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from testkit.hearing.scoring import stream
from training.hearing.rehearsals import Turn, grammar
from voicecompanion.grammar import Intent
from voicecompanion.heard import Speech, Transcript
from voicecompanion.hearing import bare_phrases, judging, wake_word
from voicecompanion.hearing.recognisers.engine import EarEngine
from voicecompanion.hearing.recognisers.weighing import Evidence
from voicecompanion.referee.interpret.dry_run import Doubt, DryRun, Heard

NEAR = 0.55
"""Seconds between the start of a turn and that of an utterance which is the same."""


class Followed(NamedTuple):
    sound: np.ndarray
    context: str
    wake_word: str | None
    kind: judging.Kind | None
    circumstances: dict
    turn: Turn | None
    """None where it is the background."""


class Observed(NamedTuple):
    followed: Followed
    evidence: dict[str, Evidence]
    """By its source."""
    right: dict[str, list[bool]]
    """Which candidates of each mean what was meant, or else nothing. The last stands for none."""


def followed(rehearsal):
    """The ear alone follows them: the transcriber has no part in where they start and stop.

    Those that take in part of somebody's turn are left out, as neither right nor wrong. So is a
    run whose opening went unheard, since no referee would have opened it.
    """
    scene, found, judge = rehearsal.scene(), [], judging.judge

    def noting(hearing, capture, offered, kind):
        start, now = hearing.buffer.time(capture.start), hearing.buffer.time(hearing.buffer.now)
        context = [s.context for s in scene.said if s.start - 0.5 <= now or s is scene.said[0]][-1]
        turns = (
            s.tags["turn"]
            for s in scene.said
            if -NEAR < start - s.start < NEAR + 0.3 * bool(capture.wake_word)
        )
        if (turn := next(turns, None)) and turn.context != context:
            return None
        people = (s for s in scene.said if s.tags["turn"].by in ("player", "guest"))
        ended = hearing.buffer.time(capture.end)
        is_clear = turn or not any(s.start < ended and start < s.end for s in people)
        if capture.verdict and is_clear and (kind != "run" or hearing.voices):
            around = judging.circumstances(hearing, capture, offered)
            turn = turn and turn._replace(sound=None)
            if turn and turn.by == "player" and kind == "called" and not turn.calls:
                turn = turn._replace(by="guest")  # a bare phrase, taken for the wake word
            found.append(Followed(capture.sound, context, capture.wake_word, kind, around, turn))
        return judge(hearing, capture, offered, kind)

    with patch.object(wake_word, "judge", noting), patch.object(bare_phrases, "judge", noting):
        stream(scene, EarEngine(), grammar, rehearsal.wake_word)
    # What opens with the wake word is not also a bare phrase.
    return [each for each in found if each.kind == "called" or not (each.turn and each.turn.calls)]


def observed(each, engine):
    whole = grammar(each.context)
    offered = whole.bare if each.kind in ("bare", "run") else whole
    heard = each.sound, offered, each.wake_word
    evidence = {"ear": engine.examine(*heard).evidence, "both": engine.pooled(*heard)}

    def meaning(text):
        return (
            _understood(text, each.context)
            if text and each.kind == "called"
            else _gist(text, offered)
        )

    meant, right = None, {}
    if (turn := each.turn) and turn.intent:
        meant = Intent(turn.intent["intent"], turn.intent["slots"])
    elif turn:
        meant = meaning(turn.text)
    for source, found in evidence.items():
        meanings = [*(meaning(candidate.text) for candidate in found.candidates), None]
        right[source] = [each == (meant if meant in meanings else None) for each in meanings]
    return Observed(each._replace(sound=None), evidence, right)


@cache
def _understood(text, context):
    """The commands that the referee would obey or ask about, if it were sure of the words."""
    _, outcomes = DryRun(whole := grammar(context)).read(Speech((Transcript(text),), 0, 0))
    commands = (each.options[0] if isinstance(each, Doubt) else each for each in outcomes)
    return tuple(_gist(each.text, whole) for each in commands if isinstance(each, Heard)) or None


def _gist(text, grammar):
    return next((reading.meaning for reading in grammar.read(text)), None)
