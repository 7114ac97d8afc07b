"""Joining the demo's players to a real listener and referee. Nothing is saved."""

from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import numpy as np
import soxr

from voicecompanion.audio.recordings import WavFile
from voicecompanion.audio.samples import (
    LISTENING_RATE,
    SPEAKING_RATE,
    STRETCH,
    Samples,
    Stretch,
    silence,
)
from voicecompanion.audio.volume import Volume
from voicecompanion.demo import SCENARIOS
from voicecompanion.demo.loudspeaker import Loudspeaker
from voicecompanion.demo.player_voices import PlayerVoices
from voicecompanion.demo.players import Players
from voicecompanion.downloads import Store
from voicecompanion.errors import CompanionError, InputError
from voicecompanion.grammar import Intent, fold
from voicecompanion.hearing.listener import Listener
from voicecompanion.hearing.recognisers.choice import open_engine
from voicecompanion.referee import House, Referee, Reply
from voicecompanion.runtime.game_loop import GameLoop, ScriptedClock
from voicecompanion.runtime.terminal import TextScreen, warn
from voicecompanion.runtime.voice_choice import open_synthesiser
from voicecompanion.settings.model import Settings
from voicecompanion.voice.file_speaker import FileSpeaker
from voicecompanion.voice.synthesis import Synthesiser

DISTANCE = 0.3
"""How much of a player's voice reaches the microphone."""
ROOM_TONE = 0.0003
BREATH_SECONDS, PATIENCE_SECONDS, SCENE_SECONDS = 1.0, 2.5, 0.5


def run_demo(
    game: str, settings: Settings, seed: int | None, speak_to: Path | None, *, silent: bool
) -> None:
    if game not in SCENARIOS:
        raise InputError(f"There is no demo of {game!r}. Choose {' or '.join(SCENARIOS)}.")
    scenario, store, rng = SCENARIOS[game], Store(), Random(seed)
    with ExitStack() as stack:
        outlet = None if silent and not speak_to else _open_outlet(speak_to)
        if outlet:
            stack.enter_context(closing(outlet))
        synthesiser = open_synthesiser(settings.voice, settings.piper_voice, store, warn)
        stack.enter_context(closing(synthesiser))
        player_voices = PlayerVoices(scenario.players, synthesiser, store, warn)
        stack.callback(player_voices.close)
        engine = open_engine(settings.engine, store)
        config = House(
            players=scenario.players,
            seed=rng.randrange(2**32),
            games={game: scenario.options},
            can_hear=engine.can_hear,
        )
        room = DemoRoom(
            config, Listener(engine, config.wake_word), player_voices, synthesiser, outlet
        )
        room.caption(scenario.setting)
        room.caption(f"Their voices go through the real recogniser, {engine.name}.")
        room.open(None if scenario.chosen_aloud else game)
        players = Players(room, scenario.players, config.wake_word, own_words=engine.writes)
        scenario.play(players, rng)
        if isinstance(outlet, Loudspeaker):
            outlet.drain()
    print(
        f"\nCommands: {players.commands}. Said again: {players.repeats}. "
        f"Questions answered: {players.answers}. Misheard and undone: {players.mishearings}."
    )
    if speak_to:
        print(f"The sound is in {speak_to}.")
    print('Your turn: run this again without "demo", and say "Referee, play Body Party".')


def _open_outlet(speak_to: Path | None) -> WavFile | Loudspeaker | None:
    if speak_to:
        return WavFile(speak_to)
    try:
        return Loudspeaker()
    except CompanionError:
        warn("There is no loudspeaker, so the game is only printed. To keep its sound, add:")
        warn("  --speak-to demo.wav")
        return None


class DemoRoom:
    """The players' room, and the loop's screen, so that print and sound keep in step."""

    def __init__(
        self,
        config: House,
        listener: Listener,
        player_voices: PlayerVoices,
        synthesiser: Synthesiser,
        outlet: WavFile | Loudspeaker | None,
    ) -> None:
        self._clock = ScriptedClock()
        self.referee = Referee(config, self._clock)
        self._loop = GameLoop(self.referee, self, self._clock, listener)
        self._player_voices, self._outlet = player_voices, outlet
        self._speech = outlet and FileSpeaker(synthesiser, outlet.write, Volume())
        self._screen = TextScreen(echo=False, hints=False)
        self._noise = np.random.default_rng(0)
        self._meant: list[Intent] = []
        self._said = ""
        self._wake_word = config.wake_word

    def open(self, game: str | None) -> None:
        print()
        self._loop.perform(self.referee.open(game))

    def caption(self, text: str) -> None:
        self._screen.row("", text, "italic")

    def show(self, reply: Reply, referee: Referee) -> None:
        self._await_silence()
        if reply.intent not in self._meant and fold(reply.heard or "") not in self._said:
            self._screen.row("heard", reply.heard or "", "dim")
        self._screen.show(reply, referee)
        if self._speech:
            self._speech.say(reply.lines, reply.cue)

    def speak(self, player: str, text: str, attempt: int) -> list[Reply]:
        voice = self._player_voices.render(player, text, attempt)
        self._await_silence()
        self._screen.row(player, f'"{text}"', "cyan")
        if self._outlet:
            self._outlet.write(voice * np.float32(Volume().gain))
        self._said = fold(text)
        self._meant = self.referee.grammar().parse(text.casefold().removeprefix(self._wake_word))
        speech = soxr.resample(voice, SPEAKING_RATE, LISTENING_RATE) * DISTANCE
        replies = self._listen(np.concatenate([silence(BREATH_SECONDS, LISTENING_RATE), speech]))
        for _ in range(round(PATIENCE_SECONDS * LISTENING_RATE / STRETCH)):
            replies = replies or self._listen(np.zeros(STRETCH, np.float32))
        return replies

    def wait(self, seconds: float, meanwhile: str) -> None:
        self._await_silence()
        minutes = round(seconds / 60)
        self._screen.row(f"+{minutes} min" if minutes else "", meanwhile, "italic magenta")
        if self._outlet:
            self._outlet.write(silence(SCENE_SECONDS, SPEAKING_RATE))
        self._loop.run_until(self._clock.now + seconds)

    def _listen(self, sound: Samples) -> list[Reply]:
        replies = []
        for piece in np.pad(sound, (0, -len(sound) % STRETCH)).reshape(-1, STRETCH):
            mic = (piece + self._noise.normal(0, ROOM_TONE, STRETCH)).astype(np.float32)
            stretch = Stretch(mic, at=self._clock.now + STRETCH / LISTENING_RATE)
            replies += self._loop.listen(stretch)
        return replies

    def _await_silence(self) -> None:
        if isinstance(self._outlet, Loudspeaker):
            self._outlet.wait()
