"""From each format of the journal to the next.

A step describes the past, so it writes out its own values and imports nothing from the games.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from voicecompanion.referee.saving.format_2 import to_format_3
from voicecompanion.referee.saving.format_3 import to_format_4
from voicecompanion.referee.saving.format_4 import to_format_5

Record: TypeAlias = dict[str, Any]


def _to_format_2(header: Record, records: list[Record]) -> None:
    """Put the rules' constants in the state, and make subphases of a tie-break and a squeal.

    The game gains an id and a clock of its own. The other new fields start empty.
    """
    state = header["table"]
    header["id"], header["after"] = f"seed-{state['seed']}", None
    for record in (header, *records):
        record["clock"]["played"] = 0
    subphases: dict[Any, str]
    if header["game"] == "body-party":
        field, subphases = "tie_break", {False: "usual", True: "tie_break"}
        special = "table/hip chair/knee wall/back wall/shoulder floor/foot floor/hand"
        state["constants"] = {
            "easy_target": 4,
            "trio_target": 8,
            "trio_crowds": [9, 10],
            "special_cards": special.split(),
            "grown_up_parts": ["thigh", "hip", "belly"],
        }
    elif header["game"] == "body-count":
        header["options"]["answers"] = {}
        field = "squeal"
        subphases = {"settled": "usual", "open": "squealed", "disputed": "disputed"}
        state["constants"] = {
            "squealer_penalty": 5,
            "centre_penalty": 5,
            "ring_penalty": 10,
            "silences_before_pause": 2,
            "last_card_ends_turn": False,
        }
    else:
        return
    state["subphase"] = subphases[state.pop(field)]
    for edit in (edit for record in records for edit in record.get("patch", ())):
        if edit[0] == [field]:
            edit[:] = ["subphase"], subphases[edit[1]]


STEPS: dict[int, Callable[[Record, list[Record]], None]] = {
    1: _to_format_2,
    2: to_format_3,
    3: to_format_4,
    4: to_format_5,
}
"""The upgrades, by the format that each reads. They edit the header and the records in place."""
FORMAT = max(STEPS) + 1


def upgrade(header: Record, records: list[Record]) -> None:
    while header["format"] != FORMAT:
        STEPS[header["format"]](header, records)
        header["format"] += 1
