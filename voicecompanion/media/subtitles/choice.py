"""Which subtitle file is a film's own, whole and in English, going by the words in its name."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voicecompanion.media.titles import FILM_ENDING

SUFFIXES = (".srt", ".vtt", ".ass", ".ssa")
FOLDERS = ("subs", "subtitles")
ENGLISH = {"en", "eng", "english"}
PARTIAL = {"forced", "foreign", "signs", "commentary"}
NO_LANGUAGE = {"sdh", "cc", "default", "full", "und"}
ENGLISH_RANK, UNNAMED_RANK, OTHER_RANK = range(3)
SAMPLE = 0.2
"""The share of a film's size below which another video is a sample or an extra."""


def _words(tags: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", tags.casefold()))


def is_partial(tags: str) -> bool:
    return not PARTIAL.isdisjoint(_words(tags))


def language_rank(tags: str) -> int:
    words = _words(tags)
    return ENGLISH_RANK if words & ENGLISH else OTHER_RANK if words - NO_LANGUAGE else UNNAMED_RANK


def best(film: Path | None, loaded: Path | None = None) -> Path | None:
    """The file to use. A player loads the first that it finds, so its choice only breaks a tie."""
    found = dict(_beside(film)) if film else {}
    ranks = {path: language_rank(tags) for path, tags in found.items() if not is_partial(tags)}
    if loaded in ranks and ranks[loaded] == UNNAMED_RANK:
        ranks[loaded] = ENGLISH_RANK
    elif loaded and loaded not in found and not is_partial("".join(loaded.suffixes)):
        return loaded
    # Of several tracks that are all called English, the small one is the forced one.
    return min(ranks, key=lambda p: (ranks[p], p != loaded, -p.stat().st_size, p), default=None)


def _beside(film: Path) -> Iterator[tuple[Path, str]]:
    """Each file that is for this film, with what its name says beside the film's."""
    name, around = film.stem.casefold(), _listing(film.parent)
    others = [p for p in around if FILM_ENDING.search(p.name) and p != film and p.is_file()]
    sequels = tuple(f"{p.stem.casefold()}." for p in others if len(p.stem) > len(name))
    is_alone = all(p.stat().st_size < SAMPLE * film.stat().st_size for p in others)
    in_subs = [
        p for folder in around if folder.name.casefold() in FOLDERS for p in _listing(folder)
    ]
    in_its_own = [
        p for folder in in_subs if folder.name.casefold() == name for p in _listing(folder)
    ]
    for path in (*around, *in_subs, *in_its_own):
        if path.suffix.casefold() not in SUFFIXES or not path.is_file():
            continue
        stem = path.stem.casefold()
        if f"{stem}.".startswith(f"{name}.") and not f"{stem}.".startswith(sequels):
            yield path, stem[len(name) :]
        elif stem.startswith(name) and re.fullmatch(
            r"[ _-]+\(?(en|eng|english)\)?", stem[len(name) :]
        ):
            yield path, "en"
        elif path in in_its_own or (is_alone and _names_only_english(stem)):
            yield path, stem


def _names_only_english(stem: str) -> bool:
    return bool(_words(stem) & ENGLISH) and _words(stem) <= ENGLISH | NO_LANGUAGE


def _listing(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.iterdir())
    return []
