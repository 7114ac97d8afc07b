"""Judging what the microphone heard. Levels are in dB against full scale.

The limits are rules of thumb, and have not been tuned on real rooms.
"""

from collections.abc import Sequence

import numpy as np

from voicecompanion.audio.microphone_faults import FULL_SCALE
from voicecompanion.audio.samples import Stretch, decibels
from voicecompanion.doctor.findings import Finding, note, ok, problem
from voicecompanion.hearing.echo.canceller import Canceller

SILENT = -90.0
NOISY = -40.0
FAINT = -45.0
AUDIBLE_OVER_NOISE = 8.0
CLEAR_OVER_NOISE = 15.0
USEFUL_REMOVAL = 6.0
FEED_SOUNDING = -55.0
MOST_CLIPPED = 0.002

GAIN = "the microphone's level in the sound settings (on a Pi, alsamixer)"


def usual_level(heard: Sequence[Stretch]) -> float:
    """The median level, which one cough does not move."""
    return float(np.median([decibels(stretch.mic) for stretch in heard]))


def loud_level(heard: Sequence[Stretch]) -> float:
    """The loudest half second, wherever its parts fall."""
    return float(np.mean(sorted(decibels(stretch.mic) for stretch in heard)[-5:]))


def has_film(stretch: Stretch) -> bool:
    return stretch.feed is not None and decibels(stretch.feed) > FEED_SOUNDING


def judge_noise(noise: float) -> Finding:
    if noise > NOISY:
        remedy = "Move the microphone away from fans and loudspeakers, or turn down " + GAIN + "."
        return note("Noise", f"the room is loud, at {noise:.0f} dB.", remedy)
    return ok("Noise", "none at all." if noise < SILENT else f"the room is at {noise:.0f} dB.")


def judge_echo(heard: Sequence[Stretch], noise: float) -> Finding:
    level = loud_level(heard)
    if level < max(noise + AUDIBLE_OVER_NOISE, SILENT):
        return note(
            "Echo",
            "the microphone does not hear the speaker. That is right for a speakerphone.",
            "If you heard nothing either, turn the speaker up or set speaker to another device.",
        )
    if _is_clipped(heard):
        remedy = "Lower the volume, move the two apart, or turn down " + GAIN + "."
        return note("Echo", "the speaker overloads the microphone, which clips.", remedy)
    removed = _removed([Stretch(s.mic, own=s.own, at=s.at) for s in heard])
    fact = f"the referee hears itself at {level:.0f} dB, and removes {removed:.0f} dB of that."
    if removed < USEFUL_REMOVAL and level > noise + CLEAR_OVER_NOISE:
        remedy = "Use a wired speaker with no sound effects, further from the microphone."
        return note("Echo", f"{fact} It will be hard to interrupt.", remedy)
    return ok("Echo", fact)


def judge_feed(heard: Sequence[Stretch]) -> Finding:
    if not any(map(has_film, heard)):
        remedy = (
            "Play a film and run the doctor again. If one was on, check film_feed and its lead."
        )
        return problem("Film feed", "it is silent.", remedy)
    removed = _removed([Stretch(s.mic, s.feed, at=s.at) for s in heard])
    if removed < USEFUL_REMOVAL:
        return problem(
            "Film feed",
            "it has sound, but that does not match what the microphone hears.",
            "Take the feed from the loudspeakers' own signal, keep them on, and turn off "
            "surround effects and the microphone's own noise reduction.",
        )
    return ok("Film feed", f"it removes {removed:.0f} dB of the film from the microphone.")


def judge_level(heard: Sequence[Stretch], noise: float) -> Finding:
    """The finding on speech's level, from all that was heard while the user was asked to speak."""
    level = loud_level(heard)
    if level < SILENT:
        remedy = "If you spoke, unmute the microphone or set microphone to another device."
        return problem("Level", "the microphone gives only silence.", remedy)
    if _is_clipped(heard):
        return note("Level", "speech overloads the microphone, which clips.", f"Turn down {GAIN}.")
    fact = f"speech is at {level:.0f} dB, which is {level - noise:.0f} dB above the room."
    if level < noise + CLEAR_OVER_NOISE:
        return note("Level", fact, "Put the microphone nearer, or quieten the room.")
    if level < FAINT:
        return note("Level", f"speech is faint, at {level:.0f} dB.", f"Turn up {GAIN}.")
    return ok("Level", fact)


def _is_clipped(heard: Sequence[Stretch]) -> bool:
    sound = np.concatenate([s.mic for s in heard])
    return float(np.mean(np.abs(sound) > FULL_SCALE)) > MOST_CLIPPED


def _removed(heard: Sequence[Stretch]) -> float:
    """What the game's own canceller takes away in the second half, having learnt in the first."""
    canceller = Canceller()
    cleaned = [block.sound for stretch in heard for block in canceller.clean(stretch)]
    half = slice(len(cleaned) // 2, len(cleaned))
    before, after = np.concatenate([s.mic for s in heard[half]]), np.concatenate(cleaned[half])
    return max(0.0, decibels(before) - decibels(after))
