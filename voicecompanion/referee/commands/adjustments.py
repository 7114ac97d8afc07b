"""The referee's own quantities, its volume and the running timer, and "make that four" (G-19)."""

from voicecompanion.engine import amounts
from voicecompanion.engine.events import Event, Refusal, effect, event, yes_or_no
from voicecompanion.engine.game import Outcome
from voicecompanion.grammar import Intent
from voicecompanion.lines import VOLUMES
from voicecompanion.referee.session import Adjusted, Session
from voicecompanion.referee.speech.replies import Response

LONGEST_TIMER = 36_000
AMEND_SECONDS = 60.0
"""For how long a correction with no subject is still about the volume or a timer."""
LONGEST_BREATHER = 60
"""The most seconds that are taken to be for a short timer, where the game has a limit too."""
OF_THE_VOLUME = frozenset({"louder", "softer", "set_volume"})
OF_THE_TIMER = frozenset({"set_timer", "shift_timer"})


def adjust(session: Session, command: Intent) -> Response:
    """Change the volume or the timer. "Make that four" goes to the game unless it means those."""
    meant, now = _meant(session, command)
    if meant.name in OF_THE_VOLUME:
        told = _volume(now, meant)
        level, narrator = told.facts["level"], session.narrator
        response = Response([told], volume=level - narrator.volume, announcement=False)
        narrator.volume = level
    elif meant.name in OF_THE_TIMER:
        match, told = session.playing(), _timer(session, now, meant)
        match.set_timer(told.facts["seconds"])
        response = Response([told], changed=True)
        if match.timers.paused:
            response.events.append(event("still_paused"))
    else:
        session.adjusted = None
        return session.play(meant)
    session.adjusted = Adjusted(meant, now, len(session.history.done), session.clock())
    return response


def foresee(session: Session, command: Intent) -> Outcome:
    meant, now = _meant(session, command)
    if meant.name in OF_THE_VOLUME:
        return Outcome([_volume(now, meant)])
    if meant.name in OF_THE_TIMER:
        return Outcome([_timer(session, now, meant)])
    return session.playing().game.rehearse(meant)


def is_fresh(session: Session) -> bool:
    """Whether the volume or a timer was changed lately, and nothing else since."""
    if (last := session.adjusted) is None:
        return False
    return last.changes == len(session.history.done) and session.clock() - last.at <= AMEND_SECONDS


def _meant(session: Session, command: Intent) -> tuple[Intent, int]:
    """What is to be done, and the volume or the seconds that it starts from."""
    if command.name in OF_THE_VOLUME:
        return command, session.narrator.volume
    if command.name == "amend" and (last := session.adjusted) and is_fresh(session):
        if last.command.name in ("louder", "softer"):
            return amounts.amended(Intent(last.command.name, {"steps": 1}), command), last.before
        return amounts.amended(last.command, command), last.before
    match = session.playing()
    timers = match.timers
    now = round(timers.shown)
    if command.name == "shift_timer" and timers.timer and timers.timer.shifted_by:
        return Intent(timers.timer.shifted_by, command.slots), now
    if command.name == "shift_timer" and (limit := match.game.limit()) and limit.shifted_by:
        seconds = amounts.seconds_in(command)
        if not timers.timer or seconds > max(LONGEST_BREATHER, timers.timer.seconds):
            return Intent(limit.shifted_by, command.slots), now
    if command.name == "amend" and "number" not in command.slots and not match.game.allows(command):
        setting = Intent("set_timer", command.slots)
        raise yes_or_no(effect(_timer(session, now, setting)), setting)
    return command, now


def _volume(before: int, command: Intent) -> Event:
    if command.name == "set_volume":
        if (level := int(command.slots["level"])) not in VOLUMES:
            raise Refusal("volume.range", least=VOLUMES[0], most=VOLUMES[-1])
        return event("volume.set", level=level)
    if (steps := int(command.slots.get("steps", 1))) < 1:
        raise Refusal("no_amount")
    level = before + (steps if command.name == "louder" else -steps)
    level = max(VOLUMES[0], min(VOLUMES[-1], level))
    if level == before:
        return event("louder.limit" if command.name == "louder" else "softer.limit", level=level)
    return event("louder" if command.name == "louder" else "softer", level=level)


def _timer(session: Session, before: int, command: Intent) -> Event:
    """What setting or shifting the timer would tell. With none, a game's own clock is meant."""
    timers, seconds = session.playing().timers, amounts.seconds_in(command)
    if not timers.can_be_set:
        raise Refusal("no_timer")
    total = before + amounts.signed(command, seconds) if command.name == "shift_timer" else seconds
    if total < 0 and timers.timer:
        raise Refusal("timer.too_little", by=seconds, seconds=before)
    if not 0 <= total <= LONGEST_TIMER:
        raise Refusal("timer.range", seconds=LONGEST_TIMER)
    if command.name == "set_timer" or not timers.timer:
        return event("timer_set" if timers.timer else "clock.set", by=seconds, seconds=total)
    return event("timer.raised" if total > before else "timer.lowered", by=seconds, seconds=total)
