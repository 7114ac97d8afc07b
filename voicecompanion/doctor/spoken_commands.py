"""Having the user say a few commands, to a listener set up as it is in a game."""

import time
from collections.abc import Iterator

from voicecompanion.audio.samples import Stretch
from voicecompanion.doctor import acoustics
from voicecompanion.doctor.equipment import ECHO_SECONDS, Equipment
from voicecompanion.doctor.findings import Finding, note, ok, problem
from voicecompanion.heard import Speech
from voicecompanion.hearing.listener import Listener
from voicecompanion.hearing.recognisers.interface import Engine
from voicecompanion.referee.interpret.dry_run import Doubt, DryRun, Heard, Missed, Outcome
from voicecompanion.referee.offers.contexts import context_grammar

COMMANDS = ("what's the score", "three kills", "set the count to twelve")
CONTEXT = "body-count.movie"
WAITING_SECONDS = 12

_SPEAK_UP = "Speak towards the microphone from within two metres, in your ordinary voice."


def new_listener(engine: Engine, wake_word: str) -> Listener:
    listener = Listener(engine, wake_word)
    listener.offer(context_grammar(CONTEXT))
    return listener


def check_commands(
    equipment: Equipment, engine: Engine, wake_word: str, noise: float
) -> Iterator[Finding]:
    sound: list[Stretch] = []
    understood = False
    for command in COMMANDS:
        sentence = f"{wake_word.capitalize()}, {command}"
        # A new listener, which starts after the prompt, can't pass the check by hearing the prompt.
        listener = new_listener(engine, wake_word)
        equipment.say(f"After the beep, say: {sentence}.")
        equipment.beep()
        equipment.tell(f'Say now: "{sentence}"')
        result = _await_command(equipment, listener, sound)
        finding = _judge(command, result, wake_word)
        understood |= finding.grade == "ok"
        yield finding
        if result is None and acoustics.loud_level(sound) < acoustics.SILENT:
            break
    yield acoustics.judge_level(sound, noise)
    if not understood:
        remedy = "Follow the remedies above, then run the doctor again."
        yield problem("Commands", "none was understood.", remedy)


def _await_command(
    equipment: Equipment, listener: Listener, sound: list[Stretch]
) -> Outcome | None:
    # The listener is too new to know the room's echo, so what the beep set off is passed over.
    beep_ends = time.monotonic() + ECHO_SECONDS
    for stretch in equipment.listen(WAITING_SECONDS):
        if stretch.at > beep_ends:
            sound.append(stretch)
        for result in listener.hear(stretch):
            if isinstance(result, Speech) and result.end > beep_ends:
                return next(iter(DryRun(context_grammar(CONTEXT)).read(result)[1]), None)
    return None


def _judge(command: str, result: Outcome | None, wake_word: str) -> Finding:
    match result:
        case Heard(intent=intent) if intent in context_grammar(CONTEXT).parse(command):
            return ok("Command", f'"{command}" was understood.')
        case Heard(text=text):
            return note("Command", f'"{command}" was taken for "{text}".', _SPEAK_UP)
        case Doubt(options):
            guesses = " or ".join(f'"{option.text}"' for option in options)
            return note("Command", f'"{command}" might have been {guesses}.', _SPEAK_UP)
        case Missed():
            return note("Command", f'"{wake_word}" was heard, but not "{command}".', _SPEAK_UP)
    remedy = f"{_SPEAK_UP} If that fails, set another wake_word."
    return note("Command", f'"{wake_word}" was not heard.', remedy)
