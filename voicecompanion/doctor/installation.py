"""The checks that need no sound device: saving, models, the voice and the recogniser."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from voicecompanion.audio.samples import LISTENING_RATE, SPEAKING_RATE, STRETCH, Stretch, silence
from voicecompanion.doctor.findings import Finding, note, ok, problem
from voicecompanion.doctor.spoken_commands import COMMANDS, new_listener
from voicecompanion.downloads import Store
from voicecompanion.heard import Notice, Result, Speech
from voicecompanion.hearing.recognisers.catalogue import ENGINES
from voicecompanion.hearing.recognisers.interface import Engine
from voicecompanion.runtime.models import listed, survey
from voicecompanion.runtime.voice_choice import INSTALL_PIPER
from voicecompanion.settings.model import Settings
from voicecompanion.voice.catalogue import PIPER_VOICES, piper_is_installed
from voicecompanion.voice.synthesis import VOICE_REMEDY, Synthesiser

LEAST_FREE_MB = 50
SLOW_DECISION_SECONDS = 2.0
DOWNLOAD = "With a network, run: voicecompanion models download"


def check_saving(state_dir: Path) -> Finding:
    try:
        state_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=state_dir, buffering=0) as file:
            file.write(b"trial")
        free = shutil.disk_usage(state_dir).free / 1e6
    except OSError as error:
        return problem(
            "Saving",
            f"games can't be saved in {state_dir}: {error.strerror}.",
            "Make room there, or set state_dir to a folder that you can write to.",
        )
    if free < LEAST_FREE_MB:
        return note("Saving", f"only {free:.0f} MB are free in {state_dir}.", "Make room there.")
    return ok("Saving", f"games are saved in {state_dir}")


def check_models(settings: Settings, store: Store) -> Iterator[Finding]:
    intact, faulty = survey(store)
    for fault, kind in faulty.items():
        remedy = "With a network, run: voicecompanion models repair"
        yield problem("Models", f"{fault}: {listed(kind)}.", remedy)
    if intact:
        yield ok("Models", f"intact: {listed(intact)}.")
    if not has_recogniser(settings, store):
        yield problem("Models", "the recogniser's model is not installed.", DOWNLOAD)
    if settings.voice == "pyttsx3":
        return
    grade = problem if settings.voice == "piper" else note
    if not piper_is_installed():
        yield grade("Models", "Piper, the more natural voice, is missing.", f"{INSTALL_PIPER}.")
    elif not has_piper(settings, store):
        yield grade("Models", f"the voice {settings.piper_voice} is not installed.", DOWNLOAD)


def has_recogniser(settings: Settings, store: Store) -> bool:
    model = ENGINES.get(settings.engine)  # any other is in the package, or the user's own folder
    return model is None or store.has(model)


def has_piper(settings: Settings, store: Store) -> bool:
    return piper_is_installed() and store.has(PIPER_VOICES[settings.piper_voice])


def check_voice(synthesiser: Synthesiser) -> Finding:
    if not len(synthesiser.render("Ready.")):  # which also loads the engine, before the timing
        return problem("Voice", "nothing can be spoken.", f"Run: {VOICE_REMEDY}")
    began = time.monotonic()
    spoken = len(synthesiser.render("Blue holds three, and it is red's turn.")) / SPEAKING_RATE
    taken = time.monotonic() - began
    fact = f"{synthesiser.engine} made {spoken:.1f} s of speech in {taken:.2f} s."
    if taken > spoken:
        remedy = 'Close other programs, or set piper_voice = "ljspeech" or voice = "pyttsx3".'
        return note("Voice", f"{fact} It will pause between sentences.", remedy)
    return ok("Voice", fact)


def time_recogniser(engine: Engine, synthesiser: Synthesiser, wake_word: str) -> Finding:
    """Time the engine alone, on one command in the referee's own voice with no room between."""
    listener = new_listener(engine, wake_word)
    speech = synthesiser.render(f"{wake_word}, {COMMANDS[0]}.")
    speech = soxr.resample(speech, SPEAKING_RATE, LISTENING_RATE)
    sound = np.concatenate([silence(1, LISTENING_RATE), speech, silence(3, LISTENING_RATE)])
    results: list[Result] = []
    longest = 0.0
    for end in range(STRETCH, len(sound), STRETCH):
        began = time.monotonic()
        results += listener.hear(Stretch(sound[end - STRETCH : end], at=end / LISTENING_RATE))
        longest = max(longest, time.monotonic() - began)
    if Notice("recogniser-failed") in results:
        remedy = "Run: voicecompanion models repair. If that finds nothing, set another engine."
        return problem("Recogniser", f"{engine.name} failed on a command.", remedy)
    if not any(isinstance(result, Speech) for result in results):
        return note(
            "Recogniser",
            f"{engine.name} missed a command in the synthetic voice, so its speed is not known.",
            "If it misses your commands too, set another wake_word or engine.",
        )
    fact = f"{engine.name} took {longest:.2f} s to read a command."
    if longest > SLOW_DECISION_SECONDS:
        remedy = 'Close other programs, or set engine = "ear".'
        return note("Recogniser", f"{fact} Answers will come late.", remedy)
    return ok("Recogniser", fact)
