"""Finding and studying a playing film's subtitles in a process of their own.

A large file is seconds of work, which on a thread would hold up the game and the hearing.
"""

import pickle
import subprocess
import sys
from pathlib import Path

from voicecompanion.captions import Script
from voicecompanion.errors import InputError
from voicecompanion.system.processes import give_way, start_module


class Reader:
    def __init__(self, film: Path | None, loaded: Path | None) -> None:
        self._request = pickle.dumps((film, loaded))
        self._process = start_module(__name__, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def script(self) -> Script | None:
        """Wait for it. None if the reader was stopped; raises InputError."""
        answer, _ = self._process.communicate(self._request)
        found: Script | InputError | None = (
            None if self._process.returncode else pickle.loads(answer)
        )
        if isinstance(found, InputError):
            raise found
        return found

    def stop(self) -> None:
        self._process.kill()


def _read(film: Path | None, loaded: Path | None) -> Script | InputError:
    from voicecompanion.captions.study import study
    from voicecompanion.media.subtitles import choice, formats

    try:
        file = choice.best(film, loaded)
        return study(formats.read(file) if file else formats.within(film) if film else ())
    except InputError as error:
        return error


if __name__ == "__main__":
    give_way()
    sys.stdout.buffer.write(pickle.dumps(_read(*pickle.loads(sys.stdin.buffer.read()))))
