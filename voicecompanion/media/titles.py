"""A film's title, from what a player calls it, which is often the name of a file."""

import re

LONGEST = 80
FILM_ENDING = re.compile(
    r"\.(?:avi|flv|iso|m2ts|m3u8|m4v|mkv|mov|mp4|mpe?g|og[gv]|ts|webm|wmv)$", re.I
)
_FORMAT = re.compile(
    r"\s+(?:[(\[]|(?:(?:19|20)\d\d\s+)?(?:\d{3,4}p|blu-?ray|[bd]\w{1,2}rip|web-?(?:dl|rip)|x26\d)\b).*",
    re.IGNORECASE,
)


def spoken_title(title: str) -> str:
    """The title as it is said: "Slow Boat", from "Slow.Boat.1999.1080p"."""
    if " " not in title:
        title = re.sub(r"[._]", " ", title)
    return _FORMAT.sub("", title).strip()[:LONGEST]
