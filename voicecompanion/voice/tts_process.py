"""A speech engine in a process of its own, where a hang or a crash costs the game nothing.

`python -m voicecompanion.voice.tts_process piper MODEL.onnx`, or `... pyttsx3 VOICE`. It prints a
line of JSON when ready. For each JSON string that it reads, it answers with a line giving the
rate and size, followed by that many bytes of 16-bit mono sound.
"""

import json
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from voicecompanion.heap import trim_heap
from voicecompanion.system.bundled_espeak import enter_espeak_data

Render = Callable[[str], tuple[bytes, int]]

WORDS_A_MINUTE = 165
UTTERANCE_SECONDS = 20
MEMORY = "/dev/shm"


def load_piper(model: str) -> Render:
    from piper import PiperConfig, PiperVoice

    from voicecompanion.onnx_session import open_session

    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session = open_session(Path(model))
    voice = PiperVoice(session=session, config=config, espeak_data_dir=enter_espeak_data())

    def render(text: str) -> tuple[bytes, int]:
        sound = b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(text))
        return sound, voice.config.sample_rate

    return render


def load_pyttsx3(voice: str) -> Render:
    import pyttsx3
    import soundfile

    engine = pyttsx3.init()
    if sys.platform == "linux":
        engine.setProperty("voice", voice)
    engine.setProperty("rate", WORDS_A_MINUTE)
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    # In memory, so that a full or read-only card can't silence the voice of last resort.
    scratch = MEMORY if os.access(MEMORY, os.W_OK) else None

    def render(text: str) -> tuple[bytes, int]:
        # `say` would shell out to aplay, and `runAndWait` can return before the file exists.
        with tempfile.TemporaryDirectory(prefix="voicecompanion-", dir=scratch) as folder:
            path = Path(folder) / "sentence.wav"
            finished.clear()
            if sys.platform != "linux":
                # Hold the sentence until the loop runs, as it does the first. Otherwise macOS's
                # loop cuts it short as it starts, and SAPI's may wait for an event that is past.
                engine.proxy.setBusy(True)
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            # SAPI has written the file by now, and tells of no end.
            if sys.platform != "win32" and not finished.wait(UTTERANCE_SECONDS):
                raise TimeoutError("the sentence was never finished")
            samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        return samples[:, 0].tobytes(), rate

    return render


def main(engine: str, voice: str) -> None:
    # The engines print as they please, so the real output is kept from them.
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def answer(message: dict[str, Any], sound: bytes = b"") -> None:
        out.write(json.dumps(message).encode() + b"\n" + sound)
        out.flush()

    try:
        render = {"piper": load_piper, "pyttsx3": load_pyttsx3}[engine](voice)
        answer({})
        for line in sys.stdin.buffer:
            sound, rate = render(json.loads(line))
            answer({"rate": rate, "size": len(sound)}, sound)
            trim_heap()
    except Exception as error:
        answer({"problem": str(error)[:200] or type(error).__name__})


if __name__ == "__main__":
    main(*sys.argv[1:])
