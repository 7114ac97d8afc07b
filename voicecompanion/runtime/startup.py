"""Building the parts of `play`, in order. Sound is imported only where it is used."""

import os
import sys
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from voicecompanion.captions import NO_SCRIPT, Script
from voicecompanion.errors import InputError
from voicecompanion.hearing.recognisers.ear.phones import sound_of, sounds_like
from voicecompanion.referee import House, Referee
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.runtime.board_link import BoardLink
from voicecompanion.runtime.game_loop import GameLoop, ScriptedClock
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.keyboard import start_typing
from voicecompanion.runtime.logs import start_logging
from voicecompanion.runtime.parts import Player, Sound
from voicecompanion.runtime.set_up import Examine, SetUp
from voicecompanion.runtime.terminal import JsonScreen, TextScreen, warn
from voicecompanion.settings.model import Settings

if TYPE_CHECKING:
    from voicecompanion.audio.recordings import Recording, WavFile
    from voicecompanion.hearing.listener import Listener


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
    settings_file: Path


def referee_games(settings: Settings, plan: Plan, examine: Examine) -> None:
    """Referee until stopped. Whatever can be wrong is found before the saved game is touched."""
    games = dict(settings.games)  # the set-up page may change one's questions
    config = House(settings.wake_word, settings.players, settings.box, plan.seed, games)
    Referee(config).open(plan.game)  # with no folder, so that it only tries the players
    is_a_service = plan.wait_for_devices and not sys.stderr.isatty()
    config = replace(config, sounds_like=sounds_like, sound_of=sound_of, volume=settings.volume)
    config = replace(config, can_end=not is_a_service)
    recordings = _recordings(settings, plan)
    script = _script(plan)
    piped = bool(plan.audio or (plan.text and not os.isatty(0)))
    scripted_clock = ScriptedClock() if piped and not settings.follow else None
    # Until the loop takes the signals, they interrupt a download or the wait for a device.
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        state_folder = StateFolder(settings.state_dir)
        stack.callback(_close_state_folder, state_folder)
        start_logging(settings.state_dir)
        inbox, board = Inbox(), None
        sound = Sound(inbox, live=not piped, listens=not plan.text, file=_speech_file(plan, stack))
        stack.callback(sound.close)
        sound.open(settings, "waits" if plan.wait_for_devices else "fails")
        if sound.engine:
            config = replace(config, can_hear=sound.engine.can_hear)
        player = Player(inbox, sound)
        player.open(settings)
        player.film.subtitles.add(None, script)
        if settings.board:

            def hand_over(is_open: bool) -> None:
                loop.use(*((sound.listener, sound.speech) if is_open else (None, None)))

            file = plan.settings_file
            set_up = SetUp(settings, file, games, inbox, sound, player, hand_over, examine)
            board = BoardLink(settings, inbox, set_up, real_time=not scripted_clock)
            stack.callback(board.close)
            if settings.board != "auto" or not piped:
                board.start()
            config = replace(config, board=board, phones=board.phones)
        warn("\n".join(settings.lists_read))  # after the board's link, which scripts read first
        referee = Referee(config, scripted_clock or time.monotonic, state_folder, player.film)
        referee.follow(player.link)
        is_typed = sound.listener is None
        screen = JsonScreen() if plan.as_json else TextScreen(echo=piped or not is_typed)
        loop = GameLoop(referee, screen, scripted_clock, sound.listener, sound.speech, board, inbox)

        stack.enter_context(loop.stopped_by_signals())
        stack.enter_context(closing(referee))
        loop.perform(referee.open(plan.game, fresh=plan.fresh))
        sound.start()
        player.start()
        stack.callback(player.close)  # early, so that no signal cuts short the volume's return
        if is_typed:
            start_typing(loop)
        if recordings and sound.listener:
            _hear_recording(loop, sound.listener, *recordings)
        else:
            loop.run()


def _speech_file(plan: Plan, stack: ExitStack) -> "WavFile | None":
    if plan.speak_to is None:
        return None
    from voicecompanion.audio.recordings import WavFile

    return stack.enter_context(closing(WavFile(plan.speak_to)))


def _close_state_folder(state_folder: StateFolder) -> None:
    state_folder.close()
    if state_folder.failure:
        warn(f"The latest changes are not saved in {state_folder.folder}: {state_folder.failure}.")


def _script(plan: Plan) -> Script:
    if plan.subtitles is None:
        return NO_SCRIPT
    from voicecompanion.captions.study import study
    from voicecompanion.media.subtitles import formats

    return study(formats.read(plan.subtitles))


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


def _hear_recording(
    loop: GameLoop, listener: "Listener", recording: "Recording", feed: "Recording | None"
) -> None:
    for stretch in recording.stretches(feed):
        loop.listen(stretch)
        if loop.stopping:
            return
    for result in listener.finish():
        loop.hear(result)
