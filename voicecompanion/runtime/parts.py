"""The parts that follow the settings, and can be opened again while a game goes on.

Sound is imported only where it is used, so that typed play starts without it.
"""

from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from voicecompanion.downloads import Store
from voicecompanion.referee.film import Film
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.model import Settings

if TYPE_CHECKING:
    from voicecompanion.audio.recordings import WavFile
    from voicecompanion.hearing.listener import Listener
    from voicecompanion.hearing.recognisers.interface import Engine
    from voicecompanion.runtime.film_link import FilmLink
    from voicecompanion.runtime.live_audio import LiveAudio, Patience
    from voicecompanion.voice.announcer import Announcer
    from voicecompanion.voice.file_speaker import FileSpeaker


class Sound:
    """The listener and the voice: on real devices if `live`, and into a `file` if given."""

    def __init__(self, inbox: Inbox, *, live: bool, listens: bool, file: "WavFile | None") -> None:
        self._inbox, self.is_live, self._listens, self._file = inbox, live, listens, file
        self._stack = ExitStack()
        self.audio: LiveAudio | None = None
        self.engine: Engine | None = None
        self.listener: Listener | None = None
        self.speech: Announcer | FileSpeaker | None = None

    def open(self, settings: Settings, patience: "Patience") -> None:
        if self.is_live:
            from voicecompanion.runtime.live_audio import LiveAudio

            self.audio = LiveAudio(settings, self._inbox, self._stack, patience)
        if self._listens and (self.audio is None or self.audio.open_inputs()):
            self.listener = self._new_listener(settings)
        self.speech = self._new_speech(settings)

    def start(self) -> None:
        if self.audio:
            self.audio.start(self.listener)

    def close(self) -> None:
        self.audio = self.listener = self.speech = None
        self._stack.close()

    def wants_quiet(self) -> bool:
        """Whether it is speaking, or being spoken to. Any thread may ask."""
        speech, listener = self.speech, self.listener
        is_speaking = speech is not None and speech.takes_time and speech.speaking
        return is_speaking or (listener is not None and listener.is_called)

    def _new_listener(self, settings: Settings) -> "Listener":
        from voicecompanion.hearing.listener import Listener
        from voicecompanion.hearing.recognisers.choice import open_engine
        from voicecompanion.understanding.classifier import shipped_classifier

        self.engine = self.engine or open_engine(settings.engine, Store())
        shipped_classifier()  # now, or the first command would wait for it
        return Listener(self.engine, settings.wake_word)

    def _new_speech(self, settings: Settings) -> "Announcer | FileSpeaker | None":
        audio, is_heard = self.audio, self.listener is not None
        if not (self._file or (audio and audio.open_speaker(awaited=is_heard))):
            return None
        from voicecompanion.audio.volume import Volume
        from voicecompanion.runtime.voice_choice import open_synthesiser
        from voicecompanion.voice.file_speaker import FileSpeaker

        synthesiser = open_synthesiser(settings.voice, settings.piper_voice, Store(), warn)
        if self._file:
            self._stack.callback(synthesiser.close)
            return FileSpeaker(synthesiser, self._file.write, Volume(settings.volume))
        assert audio
        return self._stack.enter_context(closing(audio.announcer(synthesiser, self.listener)))


class Player:
    """The link to the media player, if the settings name one."""

    def __init__(self, inbox: Inbox, sound: Sound) -> None:
        self._inbox, self._sound = inbox, sound
        self._stack = ExitStack()
        self.film = Film()
        self.link: FilmLink | None = None

    def open(self, settings: Settings) -> None:
        if settings.follow:
            from voicecompanion.runtime.film_link import FilmLink

            self.link = FilmLink(settings, self._inbox, self._stack, self.film)

    def start(self) -> None:
        if self.link:
            self.link.start(self._sound.wants_quiet)

    def close(self) -> None:
        self.link = None
        self._stack.close()
