"""The work of the set-up page: changing the settings under a running game, and checking them."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from voicecompanion.downloads import Store
from voicecompanion.engine.options import Options
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.games import GAMES
from voicecompanion.heard import Notice
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.parts import Player, Sound
from voicecompanion.settings.model import Settings
from voicecompanion.voice.catalogue import PIPER_VOICES, piper_is_installed

if TYPE_CHECKING:
    from voicecompanion.board.messages import Check, Choice, SetUpForm, SetUpStatus

Examine = Callable[[Settings, Callable[[str], None]], Iterable["Check"]]
"""The doctor's checks, given what passes its requests on to the host."""

SOUND_KEYS = {"microphone", "speaker", "film_feed", "voice", "piper_voice"}
QUESTIONS = "questions"
(QUIZ,) = (name for name, game in GAMES.items() if QUESTIONS in game.Options.FILES)


class SetUp:
    """The board's `SetUp`. It runs on the page's threads, and reaches the game by the inbox."""

    def __init__(
        self,
        settings: Settings,
        file: Path,
        games: dict[str, Options],
        inbox: Inbox,
        sound: Sound,
        player: Player,
        hand_over: Callable[[bool], None],
        examine: Examine,
    ) -> None:
        # `hand_over` gives the game's loop the sound, or takes it away. `games` are the referee's.
        self._settings, self._file, self._games, self._inbox = settings, file, games, inbox
        self._sound, self._player, self._hand_over = sound, player, hand_over
        self._examine = examine
        self._working = threading.Lock()
        self._checking, self._asked = False, ""
        self._checks: list[Check] = []

    def status(self) -> "SetUpStatus":
        audio = self._sound.audio
        return {
            "level": audio.peak() if audio else None,
            "in_use": audio.in_use() if audio else {},
            "checking": self._checking,
            "asked": self._asked,
            "checks": list(self._checks),
        }

    def form(self) -> "SetUpForm":
        settings, questions = self._settings, getattr(self._games[QUIZ], QUESTIONS)
        is_own = questions != getattr(GAMES[QUIZ].Options(), QUESTIONS)
        is_plain = settings.voice == "pyttsx3" or not piper_is_installed()
        keys = ("microphone", "speaker", "film_feed", "follow")
        values = {key: getattr(settings, key) or "" for key in keys}
        return {
            "file": str(self._file),
            "values": values | {"voice": "pyttsx3" if is_plain else settings.piper_voice},
            # To list the devices is to open each, which would disturb the checks.
            "choices": {"voice": _voices()} | ({} if self._checking else _devices()),
            "has_password": settings.password is not None,
            "questions": self._games[QUIZ].describe(QUESTIONS) if is_own else "",
        }

    def change(self, values: Mapping[str, str]) -> None:
        from voicecompanion.settings.editing import Draft

        values = dict(values)
        voices = [voice["value"] for voice in _voices()]
        if (voice := values.get("voice", "pyttsx3")) not in voices:
            raise InputError(f"The voice must be one of {', '.join(voices)}.")
        if voice in PIPER_VOICES:  # with "auto", a voice that goes missing can't stop a start
            values |= {"voice": "auto", "piper_voice": voice}
        with self._alone():
            (draft := Draft(self._file)).set(values)
            checked = draft.settings()
            # Only these keys, so that flags still hold for the rest.
            new = self._settings.model_copy(update={key: getattr(checked, key) for key in values})
            self._refuse_a_deaf_referee(new)
            if voice in PIPER_VOICES:
                Store().ensure(PIPER_VOICES[voice])
            draft.save()
            self._settings = new
            if self._sound.is_live and not SOUND_KEYS.issuperset(values):
                self._follow_anew()
            if self._sound.is_live and SOUND_KEYS.intersection(values):
                self._let_go_of_sound()
                self._take_up_sound()
                self._inbox.hear(Notice("sound-changed"))

    def take_questions(self, file: tuple[str, bytes] | None) -> None:
        from voicecompanion.settings.editing import Draft, stored

        section = QUIZ.replace("-", "_")
        with self._alone():
            draft = Draft(self._file)
            if answers := GAMES[QUIZ].Options.FILES[QUESTIONS].answers:
                draft.remove(answers, section)  # they belong to the questions that are going
            if file is None:
                draft.remove(QUESTIONS, section)
                self._take_lists(draft.save())
                return
            with stored(self._file, *file) as path:
                draft.set({QUESTIONS: path}, section)
                self._take_lists(draft.save())

    def _take_lists(self, saved: Settings) -> None:
        self._games[QUIZ] = saved.games[QUIZ]
        self._settings = self._settings.model_copy(update={"lists_read": saved.lists_read})

    def check(self) -> None:
        with self._alone():
            self._checking, self._checks = True, []
            try:
                self._let_go_of_sound()
                for check in self._examine(self._settings, self._ask):
                    self._checks.append(check)
                    self._asked = ""
            finally:
                try:
                    self._take_up_sound()
                finally:
                    self._checking, self._asked = False, ""

    def _ask(self, words: str) -> None:
        self._asked = words

    def _refuse_a_deaf_referee(self, new: Settings) -> None:
        old = self._settings
        microphone = new.microphone or self.status()["in_use"].get("microphone")
        is_news = (new.film_feed, new.microphone) != (old.film_feed, old.microphone)
        if is_news and new.film_feed and new.film_feed == microphone:
            raise InputError(
                f"{microphone} can't be both the microphone and the film feed. "
                "Choose another for one of them."
            )

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if not self._working.acquire(blocking=False):
            raise CompanionError("The referee is busy with the last request. Try again shortly.")
        try:
            yield
        finally:
            self._working.release()

    def _let_go_of_sound(self) -> None:
        if self._sound.is_live:
            self._inbox.submit(lambda _: self._hand_over(False)).result()
            self._sound.close()

    def _take_up_sound(self) -> None:
        if self._sound.is_live:
            self._sound.open(self._settings, "goes on")
            self._inbox.submit(lambda _: self._hand_over(True)).result()
            self._sound.start()

    def _follow_anew(self) -> None:
        self._player.close()
        self._player.open(self._settings)
        self._inbox.submit(lambda referee: referee.follow(self._player.link)).result()
        self._player.start()


def _devices() -> dict[str, list["Choice"]]:
    from voicecompanion.audio.devices import device_names

    try:
        names = device_names()
    except CompanionError:  # the checks will say why
        return {}
    return {key: [{"value": name, "label": name} for name in each] for key, each in names.items()}


def _voices() -> list["Choice"]:
    store, voices = Store(), list["Choice"]()
    for name, model in PIPER_VOICES.items() if piper_is_installed() else ():
        cost = "" if store.has(model) else f" (a download of {model.size / 1e6:.0f} MB)"
        voices.append({"value": name, "label": model.about.partition(": ")[2] + cost})
    return [*voices, {"value": "pyttsx3", "label": "Robotic, and the lightest"}]
