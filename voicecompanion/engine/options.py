"""What every game's settings have in common."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, ClassVar, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict

Narration: TypeAlias = Literal["quiet", "normal", "lively"]
MOST_ENTRIES = 5000


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    headings: tuple[str, ...]
    """Patterns for its folded heading. A later one counts only where no earlier one is found."""
    needed: bool = True
    hint: str = ""
    """A pattern for a heading, or for every cell, of an unknown column that might be this one."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """How a list is laid out where it comes from a file."""

    columns: tuple[Column, ...]
    is_title: Callable[[list[str]], bool]
    """Whether a row's cells look like no entry."""
    may_be_a_header: Callable[[list[str]], bool] = lambda cells: False
    is_two_sided: bool = False
    numbers: bool = False
    """An entry may begin with a number, which is then not its row's."""
    answers: str | None = None
    """The option that takes the column beside the entries."""

    def joined(self, cells: list[str]) -> str:
        return (" / " if self.is_two_sided else " ").join(filter(None, cells))


class Options(BaseModel):
    """A game's settings. It keeps its own copy, decks included, out of reach of later edits."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    FILES: ClassVar[Mapping[str, Sheet]] = {}
    """The lists that the settings may give as the path of a text file."""

    narrator: Narration = "normal"
    family: bool = False

    def known_heights(self) -> Mapping[str, float]:
        """People's heights, by name. They are saved with those people, not with the options."""
        return {}

    def describe(self, key: str) -> str:
        """How many entries one of the `FILES` has, and the first."""
        entries, answers = getattr(self, key), self.FILES[key].answers
        noun = ("question" if answers else "card") + "s" * (len(entries) > 1)
        told = f'{len(entries):,} {noun}. The first is "{entries[0]}"'
        if not answers:
            return f"{told}."
        answer = getattr(self, answers).get(entries[0])
        return f'{told}, with the answer "{answer}".' if answer else f"{told}, with no answer."

    @classmethod
    def as_saved(cls, saved: dict[str, Any]) -> Self:
        """Saved options, unchecked: they passed the checks of their day, and today's may differ."""
        return cls.model_construct(
            None, **{key: tuple(v) if isinstance(v, list) else v for key, v in saved.items()}
        )


def packaged(package: str, name: str) -> str:
    """The text of a data file that ships beside a game."""
    return files(package).joinpath(name).read_text(encoding="utf-8")


def packaged_entries(package: str, name: str) -> tuple[str, ...]:
    lines = packaged(package, name).splitlines()
    return tuple(line for line in lines if line and not line.startswith("#"))
