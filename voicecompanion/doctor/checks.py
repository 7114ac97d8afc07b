"""The order of the checks. One that fails skips only those that depend on it."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain
from pathlib import Path

from voicecompanion.audio.recordings import Recording, is_a_recording
from voicecompanion.audio.samples import Stretch
from voicecompanion.doctor import acoustics, installation
from voicecompanion.doctor.equipment import Equipment, MicrophoneLost, Tell, check_devices
from voicecompanion.doctor.findings import Finding, note, ok, problem
from voicecompanion.doctor.media_player import check_player
from voicecompanion.doctor.spoken_commands import check_commands
from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.hearing.recognisers.choice import open_engine
from voicecompanion.hearing.recognisers.interface import Engine
from voicecompanion.lines import Cue
from voicecompanion.runtime.logs import start_logging
from voicecompanion.runtime.voice_choice import open_synthesiser
from voicecompanion.service import systemd
from voicecompanion.settings.model import Settings
from voicecompanion.voice.synthesis import Synthesiser

NOISE_SECONDS = 2
FILM_WAITING_SECONDS = 20
FILM_SECONDS = 12
SOUND_CHECK = (
    "This is the referee, checking the sound. Please stay quiet while I listen to my own voice. "
    "That tells me how well I will hear you when you talk over me."
)


def run_doctor(settings: Settings, *, commands: bool) -> None:
    start_logging(settings.state_dir)
    faulty: dict[str, None] = {}
    for finding in chain(_service(), examine(settings, partial(print, flush=True), commands)):
        print(finding, flush=True)
        if finding.grade == "problem":
            faulty[finding.subject.lower()] = None
    if faulty:
        raise CompanionError(f"Not ready. See the remedies above for: {', '.join(faulty)}.")
    print("Ready to play.")


def examine(settings: Settings, tell: Tell, commands: bool = True) -> Iterator[Finding]:
    with ExitStack() as stack:
        yield from _examine(settings, stack, tell, commands)


def _service() -> Iterator[Finding]:
    if systemd.is_running():
        yield note(
            "Service",
            "the referee is running. It may hold the devices, and will obey what you say.",
            "First run: systemctl --user stop voicecompanion",
        )


def _examine(settings: Settings, stack: ExitStack, tell: Tell, commands: bool) -> Iterator[Finding]:
    store = Store()
    yield installation.check_saving(settings.state_dir)
    yield from (ok("Your file", told) for told in settings.lists_read)
    if settings.follow:
        yield check_player(settings.follow, settings.password)
    yield from installation.check_models(settings, store)
    # The doctor reports a missing model, where a game would download it.
    choice = settings.voice if installation.has_piper(settings, store) else "pyttsx3"
    synthesiser = open_synthesiser(choice, settings.piper_voice, store, tell)
    stack.callback(synthesiser.close)
    yield installation.check_voice(synthesiser)
    engine = yield from _recogniser(settings, store, synthesiser)
    yield (devices := check_devices())
    if devices.grade != "ok":
        return
    equipment = Equipment(settings, synthesiser, stack, tell)
    try:
        yield from _room(equipment, settings, engine if commands else None)
    except MicrophoneLost:
        remedy = "Check its lead and the power supply, or try another USB socket."
        yield problem("Microphone", "it stopped giving sound.", remedy)


def _recogniser(
    settings: Settings, store: Store, synthesiser: Synthesiser
) -> Generator[Finding, None, Engine | None]:
    if not installation.has_recogniser(settings, store):
        return None
    try:
        engine = open_engine(settings.engine, store)
        finding = installation.time_recogniser(engine, synthesiser, settings.wake_word)
    except CompanionError as error:
        yield problem("Recogniser", str(error), "If that does not help, set another engine.")
        return None
    yield finding
    return engine


def _room(equipment: Equipment, settings: Settings, engine: Engine | None) -> Iterator[Finding]:
    yield equipment.connect("speaker")
    yield equipment.connect("microphone")
    if "microphone" not in equipment.connected:
        _play_sound_check(equipment)
        return
    equipment.tell("Measuring the room. Please stay quiet.")
    noise = acoustics.usual_level(list(equipment.listen(NOISE_SECONDS)))
    yield acoustics.judge_noise(noise)
    if heard := _play_sound_check(equipment):
        yield acoustics.judge_echo(heard, noise)
    if engine:
        yield from check_commands(equipment, engine, settings.wake_word, noise)
    yield from _film_feed(equipment, settings.film_feed)
    for fault in equipment.faults:
        yield note("Microphone", fault.fact, fault.remedy)


def _play_sound_check(equipment: Equipment) -> list[Stretch]:
    if "speaker" in equipment.connected:
        equipment.tell("You should now hear a chime and a voice.")
    equipment.beep(Cue.FANFARE)
    return equipment.say(SOUND_CHECK)


def _film_feed(equipment: Equipment, feed: str | None) -> Iterator[Finding]:
    """The feed's check. It comes last, since a film would spoil the other measurements."""
    if feed is None:
        yield note(
            "Film feed",
            "none is set, so during a film you must speak well above it.",
            'If this computer plays the film, set film_feed = "monitor". '
            "Otherwise name an input that is wired to the television.",
        )
    elif is_a_recording(feed):
        try:
            Recording(Path(feed))
        except InputError as error:
            yield problem("Film feed", str(error), "Set film_feed to a device or a recording.")
        else:
            yield ok("Film feed", f"the recording {feed} can be read.")
    else:
        yield equipment.connect("feed")
        if "feed" in equipment.connected:
            equipment.say("Now play a film, and stay quiet.")
            equipment.tell("Play a film now, at its usual volume, and stay quiet.")
            playing = any(map(acoustics.has_film, equipment.listen(FILM_WAITING_SECONDS)))
            yield acoustics.judge_feed(list(equipment.listen(FILM_SECONDS)) if playing else [])
