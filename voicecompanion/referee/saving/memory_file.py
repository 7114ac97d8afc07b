"""The memory on disk, and the second copy from which a damaged one is mended."""

from collections.abc import Callable
from pathlib import Path

from voicecompanion.engine.events import event
from voicecompanion.referee.people.memory import FORMAT, Memory
from voicecompanion.referee.saving import disk, journal, memory_1
from voicecompanion.referee.saving.journal import Shut, Unreadable
from voicecompanion.referee.speech.replies import Response

MEMORY, COPY = "memory.json", "memory-copy.json"


class MemoryFile:
    def __init__(self, folder: Path, aside: Callable[[], Path]) -> None:
        """`aside` gives a free place for a file that can't be used."""
        self.path, self._copy, self._aside = folder / MEMORY, folder / COPY, aside
        self.shut: Shut | None = None
        """Why neither file can be opened. Until one can, neither is written."""
        self._unwritten: dict[Path, bytes] = {}

    def load(self, response: Response) -> Memory:
        """The memory; an empty one if its file was deleted. Trouble is told of in `response`."""
        self.shut, data, copy = None, None, self._sound_copy()
        try:
            if (data := journal.contents(self.path)) is None:
                if self._copy.exists():
                    self.write(Memory())
                return Memory()
            memory = read_memory(data)
        except Shut as problem:
            self.shut = None if copy else problem
            told = event("memory.shut.copy" if copy else "memory.shut")
            response.warn(told, f"The memory, {self.path}, is left as it is: {problem}.")
            return read_memory(copy) if copy else Memory()
        except Unreadable as problem:
            return self._set_aside(data or b"", problem, copy, response)
        if copy != data:
            self._unwritten[self._copy] = data
        return memory

    def _sound_copy(self) -> bytes | None:
        try:
            read_memory(data := journal.contents(self._copy) or b"")
        except Unreadable:
            return None
        return data

    def _set_aside(
        self, data: bytes, problem: Unreadable, copy: bytes | None, response: Response
    ) -> Memory:
        self._unwritten[place := self._aside()] = data
        self.write(memory := read_memory(copy) if copy else Memory())
        line = "memory.mended" if copy else "memory.newer" if problem.newer else "memory.damaged"
        mended = " Its second copy is whole, so nothing is lost." if copy else ""
        response.warn(
            event(line), f"The memory was set aside, whole, as {place}: {problem}.{mended}"
        )
        return memory

    def write(self, memory: Memory) -> None:
        """Hold a memory for the next `flush`."""
        if self.shut is None:
            data = journal.encode(memory.model_dump(mode="json"))
            self._unwritten |= {self.path: data, self._copy: data}

    def flush(self) -> None:
        """Write what is held, in order. Raises OSError."""
        for path, data in list(self._unwritten.items()):
            disk.replace(path, data)
            del self._unwritten[path]


def read_memory(data: bytes) -> Memory:
    """The memory in a file, which is one record with a checksum. Raises Unreadable."""
    journal.check_format(data, FORMAT)
    if (record := journal.decode(data.rstrip(b"\r\n"))) is None:
        raise Unreadable("it fails its checksum")
    try:
        return Memory.model_validate(
            memory_1.to_format_2(record) if record["format"] == 1 else record
        )
    except (LookupError, TypeError, ValueError) as error:
        raise Unreadable("its entries don't fit its format") from error
