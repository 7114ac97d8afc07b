"""Questions about the evening, from tonight's own log (BC-25)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from voicecompanion.engine.events import Event, event
from voicecompanion.games.body_count.quiz import recap
from voicecompanion.games.body_count.state import CountMove, CountState

MARGIN = 0.2
"""The share of the truth by which a number may be off. It may always be off by one."""
MINUTES_MARGIN = 3
TEN_MINUTES, HALF_HOUR = 600, 1800
PARTS = (event("choice.beginning"), event("choice.middle"), event("choice.end"))
KINDS = (event("choice.gun"), event("choice.creative"))


@dataclass(frozen=True, slots=True)
class Truth:
    """A right answer: a number, a choice's place, or colours of which any will do."""

    number: int = 0
    margin: int = 0
    colours: tuple[str, ...] = ()
    choices: tuple[str | Event, ...] = ()


def _about(number: int) -> Truth:
    return Truth(number, max(1, round(number * MARGIN)))


def _about_minutes(seconds: int) -> Truth:
    return Truth(round(seconds / 60), max(MINUTES_MARGIN, round(seconds / 60 * MARGIN / 2)))


def _deaths(times: list[int], start: int, end: int) -> Truth:
    return _about(sum(start <= time < end for time in times))


def _groups(state: CountState) -> Iterator[dict[str, Truth]]:
    """The answers that this film settles, the quickest to work out first."""
    yield _of_the_squeals(state)
    if state.count:
        yield _of_the_reports(state)
        yield _of_the_clock(state)
    yield _of_earlier_formats(state)


def truth(state: CountState, name: str) -> Truth | None:
    return next((group[name] for group in _groups(state) if name in group), None)


def truths(state: CountState) -> dict[str, Truth]:
    """The answer to each of the game's questions that this film settles, by its line's name."""
    found = {name: answer for group in _groups(state) for name, answer in group.items()}
    return {name: found[name] for name in state.constants.log_questions if name in found}


def _of_the_squeals(state: CountState) -> dict[str, Truth]:
    found = {}
    if state.squeals and state.squeals[0]:
        found["first_squealer"] = Truth(colours=(state.squeals[0],))
    (colour, most), (_, next_most), *_ = [*Counter(state.squeals).most_common(), ("", 0), ("", 0)]
    if colour and most > next_most > 0:
        found["most_squeals"] = Truth(colours=(colour,))
    latest_stands = state.squealer != state.former_squealer  # a vote that clears it hands it back
    if state.squeals and state.count and latest_stands:
        found["last_squeal"] = _about(sum(r.deaths for r in state.ledger[: state.squealed_after]))
    return found


def _of_the_reports(state: CountState) -> dict[str, Truth]:
    first, *later = (report for report in state.ledger if report.deaths)
    found = {"first_kind": Truth(1 + first.creative, choices=KINDS)}
    if later:
        found["last_kind"] = Truth(1 + later[-1].creative, choices=KINDS)
    if later and (most := max(report.deaths for report in state.ledger)) > 2:
        found["at_once"] = _about(most)
    if state.intermission_taken:
        found["before_break"] = _about(sum(r.deaths for r in state.ledger if not r.after_break))
    return found


def _of_the_clock(state: CountState) -> dict[str, Truth]:
    times, length = sorted(state.kill_times), state.film_length or 0
    if length < HALF_HOUR:
        return {}
    found = {
        "first_ten": _deaths(times, 0, TEN_MINUTES),
        "last_ten": _deaths(times, length - TEN_MINUTES, length + 1),
        "bloodiest": _about(recap.bloodiest(state)["kills"]),
        "first_death": _about_minutes(times[0]),
        "last_death": _about_minutes(max(0, length - times[-1])),
        "lull": _about_minutes(max(b - a for a, b in pairwise([0, *times]))),
    }
    if creative := [report.seconds for report in state.ledger if report.creative]:
        found["first_creative"] = _about_minutes(min(creative))
    if (lowest := min(state.predictions().values())) < len(times):
        found["first_passed"] = _about_minutes(times[lowest])
    biggest, *smaller = sorted(state.ledger, key=lambda report: -report.deaths)
    if smaller and biggest.deaths > max(2, smaller[0].deaths):
        found["biggest_at"] = _about_minutes(biggest.seconds)
    parts = Counter(min(time, length) * len(PARTS) // (length + 1) for time in times)
    thirds = [parts[part] for part in range(len(PARTS))]
    for name, deaths in (("bloodiest_part", max(thirds)), ("calmest_part", min(thirds))):
        if thirds.count(deaths) == 1:
            found[name] = Truth(1 + thirds.index(deaths), choices=PARTS)
    return found


def _of_earlier_formats(state: CountState) -> dict[str, Truth]:
    """The questions that only a game from a saved file in format 4 or earlier still has."""
    times, length, guesses = sorted(state.kill_times), state.film_length or 0, state.predictions()
    found = {"squeals": Truth(len(state.squeals))} if state.squeals else {}
    if len(guesses) > 2 and len(set(guesses.values())) > 1:
        for name, end in (("highest", max(guesses.values())), ("lowest", min(guesses.values()))):
            found[name] = Truth(colours=tuple(c for c in guesses if guesses[c] == end))
    if times:
        found["creative"] = _about(state.creative_reports)
    if times and state.intermission_taken:
        found["after_break"] = _about(sum(r.deaths for r in state.ledger if r.after_break))
    if times and length >= HALF_HOUR:
        found["first_half_hour"] = _deaths(times, 0, HALF_HOUR)
        found["halfway"] = _about_minutes(times[(len(times) - 1) // 2])
    if times and length >= 2 * HALF_HOUR:
        found["second_half_hour"] = _deaths(times, HALF_HOUR, 2 * HALF_HOUR)
        found["last_half_hour"] = _deaths(times, length - HALF_HOUR, length + 1)
    return found


def unasked(state: CountState) -> list[str]:
    return [name for name in truths(state) if name not in state.log_questions_asked]


def draw(move: CountMove) -> None:
    state, names = move.state, unasked(move.state)
    state.dice("recall", len(state.log_questions_asked)).shuffle(names)
    state.log_question, state.question = min(names, key=move.earlier.last_asked), None
    state.log_questions_asked.append(state.log_question)


def is_from_the_log(move: CountMove) -> bool:
    return move.state.log_question is not None


def is_for_the_room(move: CountMove) -> bool:
    return move.state.log_question is None
