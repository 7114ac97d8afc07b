"""Upgrading the memory's format 1, which had only an entry for each game, with names in it."""

from typing import Any

from voicecompanion.engine.players import COLOURS, joints, members
from voicecompanion.engine.summary import name_mark


def to_format_2(old: dict[str, Any]) -> dict[str, Any]:
    people: dict[str, dict[str, Any]] = {}
    games = [_entry(entry, people) for entry in old["games"]]
    seated = [game for game in games if game["summary"]["table"]["parties"]]
    return {
        "format": 2,
        "people": list(people.values()),
        "games": games,
        "forgotten": [entry["id"] for entry in old["games"][-1:] if entry["closed"]],
    } | ({"night": seated[-1]["night"], "table": seated[-1]["summary"]["table"]} if seated else {})


def _entry(entry: dict[str, Any], people: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """The entry, whose people are noted. A child dates from the first game that called them one."""
    old, parties = entry["legacy"], list[list[str]]()
    for place, seat in enumerate(old["seats"]):
        parties.append([name_mark(name) for name in members(seat) or [f"{entry['id']} {place}"]])
        for key, name, joint in zip(parties[-1], members(seat), joints(seat), strict=False):
            child = name in old["children"]
            told = (people.get(key, {}).get("child_told") or entry["night"]) if child else ""
            people[key] = {"id": key, "name": name, "child": child, "child_told": told}
            people[key]["joined"] = joint
    winners = {
        name if name in COLOURS else name_mark(name): [name_mark(name)] for name in old["winners"]
    }
    summary = {
        "table": {"parties": parties, "family": old["family"]},
        "people": [person for party in parties for person in party],
        "winners": winners,
        "asked": old["asked"],
        "total": old["total"],
    }
    return {key: entry[key] for key in ("id", "game", "night", "jokes")} | {"summary": summary}
