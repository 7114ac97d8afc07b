"""Upgrading format 4. A game keeps the questions and the last round that it began with."""

from typing import Any

_LOG_QUESTIONS = """
    creative before_break after_break first_ten last_ten first_half_hour second_half_hour
    last_half_hour bloodiest first_death halfway last_death lull squeals first_squealer highest
    lowest
"""


def to_format_5(header: dict[str, Any], records: list[dict[str, Any]]) -> None:
    if header["game"] == "body-count":
        kept = {"last_round_catches_up": False, "log_questions": _LOG_QUESTIONS.split()}
        header["table"]["constants"] |= kept
