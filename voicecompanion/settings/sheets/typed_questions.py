"""Questions with no header to go by: a list, perhaps with choices and answers under each."""

import re
from collections.abc import Callable
from itertools import pairwise

from voicecompanion.grammar import fold
from voicecompanion.settings.sheets.marks import ANSWER, NUMBERING, ROLE, SERIAL, Entry, is_marked
from voicecompanion.settings.sheets.question import LETTERS, Question
from voicecompanion.settings.sheets.rows import Row, RowError

ADD_A_HEADER = "Add a header row that names the columns, such as Question,A,B,C,Answer"
MARK_IT = (
    "Put a), b) and so on before choices, and Answer: before an answer. "
    "If each line is a question, begin the file with the header Question"
)

_HEADING = r"(?:the )?answers?(?: key)?|round \w+|question \d+"
_BEFORE_AN_ANSWER = re.compile(
    rf"(?<=[?.!]) (?:- )?(?:(?i:{ANSWER})|A(?!:.* B:)): ?|(?<=\?)[,;] ?(?![^?]*\?)"
)


def entries(rows: list[Row], is_title: Callable[[list[str]], bool] | None) -> list[Entry]:
    """With no `is_title`, a header has said that every line with no mark is a question."""
    found: list[Question] = []
    lines = [(row.line, cells) for row in rows for cells in _apart(_cells(row))]
    roles = [ROLE.fullmatch(cells[0]) for _, cells in lines]
    for (line, cells), role, then in zip(lines, roles, [*roles[1:], None], strict=False):
        if role and role["question"]:
            found.append(_question(line, [role["text"], *cells[1:]]))
        elif role and cells[1:] and not cells[0].endswith("?"):
            raise RowError(line, f"it is not clear which cell is the question. {ADD_A_HEADER}")
        elif not (role and found and not cells[1:] and _adds_to(found[-1], role, then, line)):
            found.append(_question(line, cells))
    if is_title:
        marked = {line for line, cells in lines if is_marked(cells[0])}
        if doubt := min(_doubts(found, marked, is_title), key=lambda q: q.line, default=None):
            cause = f"it is not clear that {doubt.text[:60]!r} is just a question"
            raise RowError(doubt.line, f"{cause}. {MARK_IT}")
    return [question.entry() for question in found]


def _cells(row: Row) -> list[str]:
    """Its cells, with a mark such as "1." or "A:" put back before the text that it opens."""
    first, *rest = row.filled
    if len(row.cells) > 1 and SERIAL.fullmatch(first):
        return [f"- {rest[0]}", *rest[1:]] if rest and not ROLE.match(rest[0]) else rest
    role = ROLE.fullmatch(f"{first.rstrip('.:)')}:") if rest else None
    return [f"{role[0]} {rest[0]}", *rest[1:]] if role and not role["text"] else row.filled


def _apart(cells: list[str]) -> list[list[str]]:
    """Choices that share a line, each as if on its own."""
    first = re.match(r"(\(?)[a-hA-H]([.)]) ", " ".join(cells))
    if not first or cells[0].endswith("?"):
        return [cells] if cells else []
    later = rf",? (?={re.escape(first[1])}[b-hB-H]{re.escape(first[2])} )"
    return [[each] for each in re.split(later, " ".join(cells))]


def _question(line: int, cells: list[str]) -> Question:
    if len(cells) > 2 or (cells[-1].endswith("?") and not cells[0].endswith("?")):
        raise RowError(line, f"it is not clear which cell is the question. {ADD_A_HEADER}")
    text, *answer = cells if cells[1:] else _BEFORE_AN_ANSWER.split(cells[0], maxsplit=1)
    return Question(line, text, "".join(answer))


def _adds_to(
    question: Question, role: re.Match[str], then: re.Match[str] | None, line: int
) -> bool:
    """Give a question its next choice or its answer, if a line is one."""
    letter, text = (role["letter"] or "").lower(), role["text"]
    has_choices = question.choices or (then and then["letter"] in ("b", "B"))
    if letter and has_choices and letter == LETTERS[len(question.choices) :][:1]:
        question.choices[letter] = f"*{text}" if role["star"] else text
    elif letter and (ROLE.match(question.text) or (text.endswith("?") and role[0][1] != ":")):
        return False  # a lettered list, or "D. Vader is whose father?"
    elif letter in ("", "a") and text and not question.answer:
        question.answer = text
    else:
        raise RowError(line, f"it is not clear what {role[0][:60]!r} belongs to. {MARK_IT}")
    return True


def _doubts(
    found: list[Question], marked: set[int], is_title: Callable[[list[str]], bool]
) -> list[Question]:
    """The lines that look like an answer, a choice or a heading, and have no mark to say so."""
    unanswered = [each for each in found if not (each.answer or each.choices)]
    bare = {q.line for q in unanswered if is_title([NUMBERING.sub("", q.text).rstrip(".")])}
    doubts = [q for q in found if re.fullmatch(_HEADING, fold(q.text))]
    if 2 * len(marked) > len(found):
        doubts += [each for each in found if each.line in bare and each.line not in marked]
    followers = [after for before, after in pairwise(found) if "?" in before.text]
    if len(followers) == sum("?" in q.text for q in found) and {q.line for q in followers} <= bare:
        doubts += followers
    tails = [(each, each.text.rpartition("? ")[2].rstrip(".")) for each in unanswered]
    tailed = [q for q, tail in tails if "? " in q.text and is_title([tail]) and "point" not in tail]
    return doubts + (tailed if 2 * len(tailed) > len(found) else [])
