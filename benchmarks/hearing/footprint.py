"""The memory that the whole program takes during a film, its voice's process included (Linux)."""

import subprocess
import tempfile
import time
from pathlib import Path

import soundfile

from testkit.material import RATE
from testkit.usage import PROGRAM, megabytes


def footprint(scene, engine):
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder) / "room.wav"
        soundfile.write(recording, scene.mic, RATE)
        command = [PROGRAM, "play", "body-count", "--players", "4", "--engine", engine]
        command += ["--voice", "piper", "--state-dir", folder]
        command += ["--audio", str(recording), "--speak-to", f"{folder}/said.wav"]
        peak = 0
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, megabytes(process.pid))
                time.sleep(0.05)
        if process.returncode:
            raise RuntimeError(f"voicecompanion exited with status {process.returncode}")
    return {"megabytes": round(peak)}
