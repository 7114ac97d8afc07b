"""Upgrading format 3, in which people were names. Each gets the id that the old memory's gets."""

from copy import deepcopy
from typing import Any

from voicecompanion.engine import patches
from voicecompanion.engine.patches import Patch, Snapshot
from voicecompanion.engine.players import joints, members
from voicecompanion.engine.summary import name_mark
from voicecompanion.grammar import fold

_REPLACED: Snapshot = {"names": [], "children": [], "limits": [], "ballots": {}}


def to_format_4(header: dict[str, Any], records: list[dict[str, Any]]) -> None:
    table, heights = header["table"], header["options"].pop("heights", {})
    old = {key: table.pop(key, deepcopy(empty)) for key, empty in _REPLACED.items()}
    old |= {"id": header["id"], "heights": {fold(name): h for name, h in heights.items()}}
    old["tokens"] = _names(table["tokens"]) if "tokens" in table else None
    new = _converted(old)
    table |= deepcopy({key: value for key, value in new.items() if key != "tokens"})
    if "tokens" in table:
        table["tokens"] = _with_members(table["tokens"], new)
    past: list[tuple[Snapshot, Snapshot]] = []
    for record in records:
        try:
            if "undo" in record:
                old, new = past.pop()
            elif "patch" in record:
                past.append((old, new))
                if followed := _followed(record["patch"]):
                    patches.apply(old := deepcopy(old), followed)
                    record["patch"] = _upgraded(record["patch"], new, new := _converted(old))
        except (LookupError, TypeError, ValueError, AttributeError):
            record.pop("undo", None)
            record["patch"] = None  # no game gets past it, so the one before it is taken up
            return


def _names(tokens: Snapshot) -> Snapshot:
    return {colour: {"name": token["name"]} for colour, token in tokens.items()}


def _is_replaced(path: list[str]) -> bool:
    return path[0] in _REPLACED or path[::2] == ["tokens", "name"]


def _followed(patch: Patch) -> Patch:
    whole = [[["tokens"], _names(edit[1])] for edit in patch if edit[0] == ["tokens"]]
    return whole + deepcopy([edit for edit in patch if _is_replaced(edit[0])])


def _upgraded(patch: Patch, before: Snapshot, after: Snapshot) -> Patch:
    kept = [edit for edit in patch if not _is_replaced(edit[0])]
    for edit in (edit for edit in kept if edit[0] == ["tokens"]):
        edit[1], before = _with_members(edit[1], after), before | {"tokens": after["tokens"]}
    return kept + deepcopy(patches.difference(before, after))


def _with_members(tokens: Snapshot, new: Snapshot) -> Snapshot:
    return {
        colour: deepcopy(new["tokens"][colour]) | {k: v for k, v in token.items() if k != "name"}
        for colour, token in tokens.items()
    }


def _converted(old: Snapshot) -> Snapshot:
    """The new fields. Somebody with no name was known by their seat, or their colour."""
    if old["tokens"] is None:
        names = enumerate(old["names"], 1)
        return {"people": [_person(old, name, name or f"player {n}") for n, name in names]}
    people, tokens, ballots = list[Snapshot](), {}, {}
    for colour, token in old["tokens"].items():
        first = len(people)
        for name, joint in zip(members(token["name"]) or [""], joints(token["name"]), strict=False):
            people.append(_person(old, name, name or colour) | {"joined": joint})
            if (name or colour) in old["ballots"]:
                ballots[people[-1]["id"]] = old["ballots"][name or colour]
        tokens[colour] = {"members": list(range(first, len(people)))}
    return {"people": people, "tokens": tokens, "ballots": ballots}


def _person(old: Snapshot, name: str, label: str) -> Snapshot:
    return {
        "id": name_mark(name or f"{old['id']} {label}"),
        "name": name,
        "child": fold(label) in old["children"],
        "child_told": "",
        "limits": [part for whose, part in old["limits"] if whose == fold(label)],
        "height": old["heights"].get(fold(name)),
        "also": [],
        "joined": " & ",
    }
