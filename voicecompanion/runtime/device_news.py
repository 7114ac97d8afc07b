"""Telling the room which devices were taken, and of their coming and going."""

from collections.abc import Mapping

from voicecompanion.audio.devices import Connection, Role
from voicecompanion.audio.hardware.listing import spoken_name
from voicecompanion.heard import Notice
from voicecompanion.runtime.inbox import Inbox
from voicecompanion.runtime.terminal import warn
from voicecompanion.settings.text_files import tidy


class DeviceNews:
    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._names: dict[Role, str] = {}

    def opened(self, connections: Mapping[Role, Connection | None]) -> None:
        """Print them all, and say those that are not simply the system's default."""
        picked: dict[Role, Connection] = {}
        for role, connection in connections.items():
            if connection is None and role != "speaker":
                self.changed(role, None)
            elif connection and role != "feed":
                self._print(role, connection)
                picked |= {} if connection.is_default else {role: connection}
        if len(picked) == 2 and picked["microphone"].card == picked["speaker"].card:
            self._say("both-taken", picked["speaker"])
        else:
            for role, connection in picked.items():
                self._say(f"{role}-taken", connection)

    def changed(self, role: Role, connection: Connection | None) -> None:
        if connection is None:
            if role == "speaker":
                warn("The loudspeaker has gone. Looking for it.")
            else:
                self._inbox.hear(Notice(f"{role}-lost"))
        elif role != "feed":
            is_back = self._names.get(role) == connection.name
            if not is_back:
                self._print(role, connection)
            self._say(f"{role}-back" if is_back else f"{role}-taken", connection)

    def _print(self, role: Role, connection: Connection) -> None:
        self._names[role] = connection.name
        instead = ", until the one in the settings is plugged in" if connection.stands_in else ""
        warn(f"The {role} is {tidy(connection.name)}{instead}.")

    def _say(self, kind: str, connection: Connection) -> None:
        self._inbox.hear(Notice(kind, spoken_name(tidy(connection.name))))
