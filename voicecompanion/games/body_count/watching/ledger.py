"""The ledger of reports: adding to it, and putting it right (BC-3, BC-4, BC-33)."""

from voicecompanion.engine.events import Event, Refusal, either, event, intent
from voicecompanion.engine.reports import RUN_SECONDS
from voicecompanion.games.body_count.state import CountMove, CountState, Report, on_the_ring
from voicecompanion.games.body_count.watching import remarks


def kill(move: CountMove) -> None:
    state, deaths, before = move.state, possible_deaths(move), move.state.count
    line = "total.several" if before and deaths > 1 else "total"
    if before and move.has("another") and _is_in_a_run(move):
        line = "total.run"
    _enter(move, deaths)
    move.tell("total.creative" if move.has("creative") else line, count=state.count, deaths=deaths)
    if move.has("creative"):
        _deal(move, len(state.ledger))
    move.events += remarks.on_report(state, before, move.earlier)


def _is_in_a_run(move: CountMove) -> bool:
    return 0 <= move.moment.film_seconds - move.state.kill_times[-1] <= RUN_SECONDS


def possible_deaths(move: CountMove) -> int:
    if not 1 <= (deaths := move.number("count", 1)) <= move.options.ring_end:
        raise Refusal("impossible_kills")
    return deaths


def _enter(move: CountMove, deaths: int) -> None:
    state = move.state
    after_break = state.intermission_taken and state.phase == "second_half"
    report = Report(seconds=move.moment.film_seconds, deaths=deaths, after_break=after_break)
    state.ledger.append(report)


def _deal(move: CountMove, number: int) -> None:
    move.state.revise(number, creative=True, cards=move.state.deal(move.options))
    if move.state.box:
        move.tell("deal.box")


def _take_back_cards(state: CountState, number: int) -> list[Event]:
    """Put a report's cards back on top of the deck, and give what there is to say of that."""
    report = state.report(number)
    told = [event("cards_back.box")] if state.box and report.creative else []
    if report.cards:
        from_everybody = len(report.cards) == len(state.tokens)
        told = [event("cards_back" if from_everybody else "cards_back.some")]
    for colour, card in reversed(report.cards):
        state.tokens[colour].hand.remove(card)
        state.deck.append(card)
    state.revise(number, creative=False, cards=[])
    return told


def take_off(state: CountState, number: int, deaths: int) -> list[Event]:
    """Take deaths off a report. If none is left, give what there is to say of its cards."""
    state.revise(number, deaths=(left := state.report(number).deaths - deaths))
    if left:
        return []
    if state.disputed == number:
        state.disputed = 0
    return _take_back_cards(state, number)


def as_clause(kills: range) -> Event:
    """A run of deaths, as a clause."""
    line = "kills.run" if len(kills) > 2 else "kills.two" if len(kills) == 2 else "kills.one"
    return event(line, first=kills[0], last=kills[-1])


def meant(move: CountMove) -> tuple[int, range]:
    """The report that a command is about, and those of its deaths that it names."""
    state = move.state
    standing = state.standing()
    if not standing and not move.has("report"):
        raise Refusal("no_report")
    if move.has("number") or move.text("which") == "kill":
        return _nth_death(standing, move.number("number", state.count))
    creative = {n: kills for n, kills in standing.items() if state.report(n).creative}
    if move.has("creative_kill"):
        return _nth_death(creative, move.number("creative_kill"), creative=True)
    if move.text("which") == "creative":
        if not creative:
            raise Refusal("no_report.creative")
        return max(creative), creative[max(creative)]
    number = max(standing) if move.has("which") else move.number("report", len(state.ledger))
    if number not in standing:
        known = 1 <= number <= len(state.ledger)
        raise Refusal("report.struck" if known else "no_such_report", number=number)
    return number, standing[number]


def _nth_death(reports: dict[int, range], place: int, creative: bool = False) -> tuple[int, range]:
    """The death at that place among those of the reports."""
    deaths = [(number, kill) for number, kills in reports.items() for kill in kills]
    if not 1 <= place <= len(deaths):
        reason = "no_such_kill.creative" if creative else "no_such_kill"
        raise Refusal(reason, number=place, count=len(deaths))
    number, kill = deaths[place - 1]
    return number, range(kill, kill + 1)


def strike(move: CountMove) -> None:
    state, (number, kills) = move.state, meant(move)
    if len(kills) > 1 and move.text("which") == "creative":  # the death, or the whole report?
        last = event("struck", kills=as_clause(kills[-1:]), count=state.count - 1)
        whole = event("struck", kills=as_clause(kills), count=state.count - len(kills))
        strike_last = intent("strike", number=kills[-1])
        raise either(whole, intent("strike", report=number), last, strike_last)
    cards = take_off(state, number, len(kills))
    move.tell("struck", kills=as_clause(kills), count=state.count)
    move.events += cards


def remove(move: CountMove) -> None:
    deaths = possible_deaths(move)
    if deaths > move.state.count:
        raise Refusal("too_few_kills", deaths=deaths, count=move.state.count)
    _lower(move, deaths)


def _lower(move: CountMove, deaths: int) -> None:
    """Take so many deaths off the count, the latest first."""
    state, left, cards = move.state, deaths, list[Event]()
    for number, kills in reversed(state.standing().items()):
        if going := min(left, len(kills)):
            cards, left = take_off(state, number, going) or cards, left - going
    move.tell("count.lowered", deaths=deaths, count=state.count)
    move.events += cards


def set_count(move: CountMove) -> None:
    before, count = move.state.count, move.number("count")
    if not 0 <= count <= before:
        on_the_ring(move, "count")
    if count < before:
        _lower(move, before - count)
    elif count > before:
        _enter(move, count - before)
        move.tell("count.raised", deaths=count - before, count=count)
    else:
        say_count(move)


def say_count(move: CountMove) -> None:
    move.tell("count", count=move.state.count)


def has_a_report(move: CountMove) -> bool:
    return move.state.count > 0


def last_was_creative(move: CountMove) -> bool:
    return bool(move.state.ledger) and move.state.ledger[-1].creative


def last_was_not_creative(move: CountMove) -> bool:
    """Whether "creative" could apply. It sounds like "not creative", so only one is expected."""
    return not last_was_creative(move)


def mark(move: CountMove) -> None:
    """Make a report creative or plain. Its deaths go together, for one card each (BC-4)."""
    state, (number, _) = move.state, meant(move)
    report, kills = state.report(number), as_clause(state.standing()[number])
    creative = bool(move.number("creative", move.intent.name == "creative"))
    if creative == report.creative:
        raise Refusal("already.creative" if creative else "already.plain", kills=kills)
    move.tell("made.creative" if creative else "made.plain", kills=kills, count=state.count)
    if creative:
        _deal(move, number)
    else:
        move.events += _take_back_cards(state, number)


def when_was(move: CountMove) -> None:
    """Tell how far into the film a death was reported (BC-22)."""
    number, kills = meant(move)
    move.tell("kill_time", number=kills[0], seconds=move.state.report(number).seconds)
