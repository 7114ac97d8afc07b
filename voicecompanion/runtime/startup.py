"""Building the parts of `play`, in order. Sound is imported only where it is used."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from voicecompanion.captions import Caption
from voicecompanion.downloads import Store
from voicecompanion.errors import InputError
from voicecompanion.hearing.recognisers.ear.phones import sound_of, sounds_like
from voicecompanion.referee import House, Referee
from voicecompanion.referee.film import Film
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.runtime.game_loop import GameLoop, ScriptedClock
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.keyboard import start_typing
from voicecompanion.runtime.logs import start_logging
from voicecompanion.runtime.terminal import JsonScreen, TextScreen, warn
from voicecompanion.settings.model import Settings

if TYPE_CHECKING:
    from voicecompanion.audio.recordings import Recording
    from voicecompanion.hearing.listener import Listener
    from voicecompanion.runtime.live_audio import LiveAudio
    from voicecompanion.voice.announcer import Announcer
    from voicecompanion.voice.file_speaker import FileSpeaker


@dataclass(frozen=True, slots=True)
class Plan:
    """The flags of `play` that are not settings."""

    game: str | None
    seed: int | None
    fresh: bool
    text: bool
    audio: Path | None
    speak_to: Path | None
    as_json: bool
    wait_for_devices: bool
    subtitles: Path | None


def referee_games(settings: Settings, plan: Plan) -> None:
    """Referee until stopped. Whatever can be wrong is found before the saved game is touched."""
    config = House(settings.wake_word, settings.players, settings.box, plan.seed, settings.games)
    Referee(config).open(plan.game)  # with no folder, so that it only tries the players
    config = replace(config, sounds_like=sounds_like, sound_of=sound_of, volume=settings.volume)
    is_a_service = plan.wait_for_devices and not sys.stderr.isatty()
    config = replace(config, can_end=not is_a_service)
    recordings = _recordings(settings, plan)
    captions = _subtitles(plan)
    piped = bool(plan.audio or (plan.text and not os.isatty(0)))
    scripted_clock = ScriptedClock() if piped and not settings.follow else None
    # Until the loop takes the signals, they interrupt a download or the wait for a device.
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        state_folder = StateFolder(settings.state_dir)
        stack.callback(_close_state_folder, state_folder)
        start_logging(settings.state_dir)
        inbox, live_audio, listener, board = Inbox(), None, None, None
        if not piped:
            from voicecompanion.runtime.live_audio import LiveAudio

            live_audio = LiveAudio(settings, inbox, stack, plan.wait_for_devices)
            plan = replace(plan, text=plan.text or not live_audio.open_inputs())
        if not plan.text:
            config, listener = _open_listener(settings, config)
        speech = _open_speech(settings, plan, live_audio, listener, stack)
        link = None
        if settings.follow:
            from voicecompanion.runtime.film_link import FilmLink

            link = FilmLink(settings, inbox, stack)
        film = link.film if link else Film()
        film.subtitles.add(None, captions)
        if settings.board:
            from voicecompanion.runtime.board_link import open_board, with_board

            board = open_board(settings, inbox, real_time=not scripted_clock)
            stack.callback(board.close)
            config = with_board(config, board)
        referee = Referee(config, scripted_clock or time.monotonic, state_folder, film)
        echo = piped or not plan.text
        screen = JsonScreen() if plan.as_json else TextScreen(echo=echo)
        loop = GameLoop(referee, screen, scripted_clock, listener, speech, board, inbox)

        stack.enter_context(loop.stopped_by_signals())
        stack.enter_context(closing(referee))
        loop.perform(referee.open(plan.game, fresh=plan.fresh))
        if live_audio:
            live_audio.start(listener)
        if link:
            link.start(_reasons_for_quiet(speech, listener))
        if plan.text:
            start_typing(loop)
        if recordings and listener:
            _hear_recording(loop, listener, *recordings)
        else:
            loop.run()


def _close_state_folder(state_folder: StateFolder) -> None:
    state_folder.close()
    if state_folder.failure:
        warn(f"The latest changes are not saved in {state_folder.folder}: {state_folder.failure}.")


def _subtitles(plan: Plan) -> tuple[Caption, ...]:
    if plan.subtitles is None:
        return ()
    from voicecompanion.media import subtitles

    return subtitles.read(plan.subtitles)


def _reasons_for_quiet(
    speech: "Announcer | FileSpeaker | None", listener: "Listener | None"
) -> list[Callable[[], bool]]:
    reasons: list[Callable[[], bool]] = []
    if speech and speech.takes_time:
        reasons.append(lambda: speech.speaking)
    if listener:
        reasons.append(lambda: listener.is_called)
    return reasons


def _recordings(settings: Settings, plan: Plan) -> "tuple[Recording, Recording | None] | None":
    if plan.audio is None:
        return None
    from voicecompanion.audio.recordings import Recording

    room = Recording(plan.audio)
    feed = Recording(Path(settings.film_feed)) if settings.film_feed else None
    for recording in filter(None, (room, feed)):
        if plan.speak_to and plan.speak_to.exists() and plan.speak_to.samefile(recording.path):
            raise InputError(f"--speak-to would overwrite the recording {recording.path}.")
        recording.check_to_the_end()
    return room, feed


def _open_listener(settings: Settings, config: House) -> "tuple[House, Listener]":
    from voicecompanion.hearing.listener import Listener
    from voicecompanion.hearing.recognisers.choice import open_engine
    from voicecompanion.understanding.classifier import shipped_classifier

    engine = open_engine(settings.engine, Store())
    shipped_classifier()  # now, or the first command would wait for it
    return replace(config, can_hear=engine.can_hear), Listener(engine, settings.wake_word)


def _open_speech(
    settings: Settings,
    plan: Plan,
    live_audio: "LiveAudio | None",
    listener: "Listener | None",
    stack: ExitStack,
) -> "Announcer | FileSpeaker | None":
    if not (plan.speak_to or (live_audio and live_audio.open_speaker(awaited=not plan.text))):
        return None
    from voicecompanion.audio.recordings import WavFile
    from voicecompanion.audio.volume import Volume
    from voicecompanion.runtime.voice_choice import open_synthesiser
    from voicecompanion.voice.file_speaker import FileSpeaker

    file = stack.enter_context(closing(WavFile(plan.speak_to))) if plan.speak_to else None
    synthesiser = open_synthesiser(settings.voice, settings.piper_voice, Store(), warn)
    if file:
        stack.callback(synthesiser.close)
        return FileSpeaker(synthesiser, file.write, Volume(settings.volume))
    assert live_audio
    return stack.enter_context(closing(live_audio.announcer(synthesiser, listener)))


def _hear_recording(
    loop: GameLoop, listener: "Listener", recording: "Recording", feed: "Recording | None"
) -> None:
    for stretch in recording.stretches(feed):
        loop.listen(stretch)
        if loop.stopping:
            return
    for result in listener.finish():
        loop.hear(result)
