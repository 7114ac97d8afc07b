"""The settings file. Each game brings its own section's model, so none is named here."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from voicecompanion.engine.options import Options
from voicecompanion.engine.players import check_names, written_names
from voicecompanion.errors import InputError
from voicecompanion.games import GAMES
from voicecompanion.grammar import words
from voicecompanion.hearing.recognisers.catalogue import ENGINES, VOSK_ENGLISH
from voicecompanion.lines import USUAL_VOLUME, VOLUMES
from voicecompanion.media import address as player_address
from voicecompanion.settings.text_files import tidy
from voicecompanion.settings.toml_file import read_toml
from voicecompanion.settings.validation import Section, beside, cause, keyword, shown
from voicecompanion.voice.catalogue import PIPER_VOICES, VOICES

MOST_PLAYERS = 100
MOST_WAKE_WORDS = 3
MOST_WAKE_LENGTH = 40
MOST_LEAD_IN_SECONDS = 5

_ADDRESS = re.compile(r"(?:(?:[\w.-]+|\[[\da-fA-F:]+\]):)?(\d{1,5})", re.ASCII)
_LOCAL_NAME = re.compile(r"[a-z](?:[a-z0-9-]{0,38}[a-z0-9])?")


class Settings(BaseModel):
    """The checked settings. Validators get the file as their context, for paths relative to it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    wake_word: str = "referee"
    players: tuple[str, ...] | int | None = None
    box: bool = False
    engine: str = "auto"
    voice: str = "auto"
    piper_voice: str = "ljspeech"
    volume: Annotated[int, Field(ge=VOLUMES[0], le=VOLUMES[-1])] = USUAL_VOLUME
    lead_in_seconds: Annotated[float, Field(ge=0, le=MOST_LEAD_IN_SECONDS)] = 0.0
    microphone: str | None = None
    speaker: str | None = None
    film_feed: str | None = None
    follow: str | None = None
    follow_password: SecretStr | None = None
    lower_film: bool = True
    board: str | None = "auto"
    board_name: str | None = "referee"
    state_dir: Path = Field(default_factory=lambda: platformdirs.user_state_path("voicecompanion"))
    games: dict[str, Options] = Field(
        default_factory=lambda: {name: game.Options() for name, game in GAMES.items()}
    )
    lists_read: tuple[str, ...] = ()
    """What each file of cards or questions gave."""

    @property
    def password(self) -> str | None:
        written = self.follow_password.get_secret_value() if self.follow_password else None
        return os.environ.get("VOICECOMPANION_FOLLOW_PASSWORD") or written or None

    def with_flags(self, **flags: object) -> "Settings":
        """A copy with these flags, which are checked like the file. A None was not given."""
        given = {key: value for key, value in flags.items() if value is not None}
        try:
            checked = Settings.model_validate(given)
        except ValidationError as error:
            problem = error.errors()[0]
            flag = str(problem["loc"][0]).replace("_", "-")
            raise InputError(f"--{flag}: {cause(problem)}.") from error
        return self.model_copy(
            update={key: getattr(checked, key) for key in checked.model_fields_set}
        )

    @model_validator(mode="before")
    @classmethod
    def _voice_by_its_model(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Split a voice such as piper-john, which names the engine and its model at once."""
        voice = keyword(str(values.get("voice")))
        if voice in VOICES and voice.startswith("piper-"):
            return values | {"voice": "piper", "piper_voice": voice}
        return values

    @field_validator("wake_word")
    @classmethod
    def _sayable(cls, text: str) -> str:
        parts = words.split(keyword(text))
        spelt_out = all(part.replace("'", "").isalpha() for part in parts)
        if not (1 <= len(parts) <= MOST_WAKE_WORDS and spelt_out) or len(text) > MOST_WAKE_LENGTH:
            raise ValueError(
                f"it must be 1 to {MOST_WAKE_WORDS} words, without digits and of at most "
                f"{MOST_WAKE_LENGTH} characters, not {shown(text)}"
            )
        return " ".join(parts)

    @field_validator("players", mode="before")
    @classmethod
    def _names_or_number(cls, value: Any) -> tuple[str, ...] | int:
        if isinstance(value, str):
            is_number = re.fullmatch(r"[-+]?\d{1,9}", value.strip())
            value = int(value) if is_number else written_names(tidy(value))
        if type(value) is int:
            if not 1 <= value <= MOST_PLAYERS:
                raise ValueError(f"no game can be played by {shown(value)} people")
            return value
        if not (isinstance(value, list | tuple) and all(isinstance(n, str) for n in value)):
            raise ValueError('it must be a number, or names such as ["Ann", "Bob"]')
        if not 1 <= len(value) <= MOST_PLAYERS:
            raise ValueError(f"no game can be played by {len(value)} people")
        names = tuple(map(tidy, value))
        check_names(names)
        return names

    @field_validator("engine")
    @classmethod
    def _engine_or_folder(cls, text: str, info: ValidationInfo) -> str:
        if keyword(text) in ENGINES:
            return "vosk" if keyword(text) == VOSK_ENGLISH.name else keyword(text)
        prefix = "vosk:" if text.casefold().startswith("vosk:") else ""
        written = text[len(prefix) :].strip()
        folder = beside(info.context, written)
        if not written or not os.path.isdir(folder):  # noqa: PTH112 (it never raises)
            raise ValueError(
                f"there is no folder {str(folder)!r}"
                if prefix and written
                else f"it must be {', '.join(ENGINES)} or a model's folder, not {shown(text)}"
            )
        return f"{prefix}{folder.absolute()}"

    @field_validator("voice")
    @classmethod
    def _known_voice(cls, text: str) -> str:
        return _one_of(VOICES, text)

    @field_validator("piper_voice")
    @classmethod
    def _known_piper_voice(cls, text: str) -> str:
        return _one_of(PIPER_VOICES, keyword(text).removeprefix("piper-"))

    @field_validator("microphone", "speaker")
    @classmethod
    def _device(cls, name: str) -> str | None:
        return tidy(name) or None

    @field_validator("film_feed", mode="before")
    @classmethod
    def _feed_is_off(cls, value: Any) -> Any:
        return "" if _is_off(value) else value

    @field_validator("film_feed")
    @classmethod
    def _device_or_file(cls, text: str, info: ValidationInfo) -> str | None:
        file = beside(info.context, text)
        is_file = os.path.isfile(file)  # noqa: PTH113 (it never raises)
        return str(file) if is_file else tidy(text) or None

    @field_validator("follow", mode="before")
    @classmethod
    def _player(cls, value: Any) -> str | None:
        if _is_off(value):
            return None
        try:
            return str(player_address.parse(str(value)))
        except InputError as error:
            raise ValueError(str(error).rstrip(".")) from None

    @field_validator("follow_password", mode="before")
    @classmethod
    def _password(cls, value: Any) -> str:
        if type(value) not in (str, int):
            raise ValueError("it must be text, in quotation marks")
        return str(value)

    @field_validator("board", mode="before")
    @classmethod
    def _address(cls, value: Any) -> str | None:
        if _is_off(value):
            return None
        if keyword(str(value)) == "auto":
            return "auto"
        address = _ADDRESS.fullmatch(str(value).strip())
        if not address or int(address[1]) > 65535:
            raise ValueError(
                f"it must be a port up to 65535, such as 8080, or HOST:PORT, not {shown(value)}"
            )
        return address[0]

    @field_validator("board_name", mode="before")
    @classmethod
    def _local_name(cls, value: Any) -> str | None:
        if _is_off(value):
            return None
        if not _LOCAL_NAME.fullmatch(name := keyword(str(value)).removesuffix(".local")):
            raise ValueError(
                f"it must be up to 40 plain letters, digits and hyphens, not {shown(value)}"
            )
        return name

    @field_validator("state_dir", mode="before")
    @classmethod
    def _folder(cls, value: Any, info: ValidationInfo) -> Path:
        if not isinstance(value, str | Path) or not str(value) or "\0" in str(value):
            raise ValueError(f"it must be a folder's path in quotation marks, not {shown(value)}")
        return beside(info.context, str(value))


def settings_file(path: Path | None) -> Path:
    return path or platformdirs.user_config_path("voicecompanion") / "settings.toml"


def load_settings(path: Path | None) -> Settings:
    """The settings in a file: by default the one in the config folder, which need not exist."""
    if path is None and not os.path.lexists(settings_file(None)):
        return Settings()
    return settings_from(read_toml(settings_file(path)), settings_file(path))


def settings_from(table: dict[str, Any], path: Path) -> Settings:
    """The settings in a table that is written, or is to be, at `path`."""
    sections = {name.replace("-", "_"): name for name in GAMES}
    keys: dict[str | None, Collection[str]] = {
        section: GAMES[name].Options.model_fields.keys() for section, name in sections.items()
    }
    keys[None] = (Settings.model_fields.keys() - {"games", "lists_read"}) | sections.keys()

    top = Section(path, None)
    top.fill(table, keys)
    games, read = {}, []
    for heading, name in sections.items():
        written = top.values.pop(heading, {})
        if not isinstance(written, dict):
            raise InputError(f"{path}: {heading} must be a section, under a line [{heading}].")
        section = Section(path, heading)
        section.fill(written, keys)
        for key, sheet in GAMES[name].Options.FILES.items():
            section.read_list(key, sheet)
        games[name] = section.check(GAMES[name].Options)
        read += section.lists_read(games[name])
    return top.check(Settings).model_copy(update={"games": games, "lists_read": tuple(read)})


def _is_off(value: object) -> bool:
    return keyword(str(value)) in ("", "off", "none", "no", "false")


def _one_of(choices: Collection[str], text: str) -> str:
    if keyword(text) not in choices:
        raise ValueError(f"it must be one of {', '.join(choices)}, not {shown(text)}")
    return keyword(text)
