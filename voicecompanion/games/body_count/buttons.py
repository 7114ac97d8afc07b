"""The conditions and the variants that Body Count's buttons name."""

from collections.abc import Iterator
from itertools import product

from voicecompanion.engine import machine
from voicecompanion.engine.words.files import Variant, given
from voicecompanion.games.body_count import cards
from voicecompanion.games.body_count.questions import judging
from voicecompanion.games.body_count.quiz import everyone, rewards, timed_quiz
from voicecompanion.games.body_count.state import FILM, CountMove, CountState
from voicecompanion.games.body_count.watching import ballots
from voicecompanion.grammar import Slot

MOST_LISTED = 500
"""How many reports are listed. Earlier ones are still there to be named aloud."""

with_box = machine.with_box
is_timed = timed_quiz.is_on


def is_overdue(move: CountMove) -> bool:
    return move.moment.overdue


def is_judged(move: CountMove) -> bool:
    return judging.truth(move.state) is not None


def scene_is_at_issue(move: CountMove) -> bool:
    return bool(move.state.disputed or move.state.answer_told)


def tokens(move: CountMove) -> Iterator[Variant]:
    for colour in move.state.tokens:
        yield Variant({"colour": colour}, {"colour": colour, "called": move.state.label(colour)})


def partners(move: CountMove) -> Iterator[Variant]:
    return (Variant({"person": name}, {"called": name}) for name in move.state.partners())


def ages(move: CountMove) -> Iterator[Variant]:
    state, partners = move.state, move.state.partners()
    for seat in state.present():
        name, wanted = state.called(seat), not state.people[seat].child
        whom = {"person": name} if name in partners else {"colour": str(state.homes()[seat])}
        yield given(**whom, wanted=wanted)


def the_rest(move: CountMove) -> Iterator[Variant]:
    anyone = any(token.seen for token in move.state.tokens.values())
    yield given() if anyone else given(everyone=False)


def unseen(move: CountMove) -> Iterator[Variant]:
    return (given(colour=colour) for colour, token in move.state.tokens.items() if not token.seen)


def this_turn(move: CountMove) -> Iterator[Variant]:
    yield Variant(facts={"called": move.state.label(str(move.state.turn))})


def the_last_report(move: CountMove) -> Iterator[Variant]:
    yield Variant(about=(len(move.state.ledger), move.state.count))


def predictors(move: CountMove) -> Iterator[Variant]:
    watching = move.state.phase in FILM
    for colour, token in move.state.tokens.items():
        late = watching and token.prediction is None
        if late or token.predicted_at is not None or not watching:
            facts = {"called": move.state.label(colour)}
            yield Variant({"colour": colour}, facts, main=late, about=[token.prediction])


def shifts(move: CountMove) -> Iterator[Variant]:
    for value in sorted(set(map(cards.value, move.state.on_turn.hand))):
        yield from (given(direction=way, value=value) for way in ("up", "down"))


def a_space_in_reach(move: CountMove) -> Iterator[Variant]:
    token = move.state.on_turn
    if token.hand or move.state.box:
        space = token.space + sum(map(cards.value, token.hand[:2] or ["3"]))
        yield given(space=min(space, move.options.ring_end))


def the_count(move: CountMove) -> Iterator[Variant]:
    yield given(count=move.state.count)


def the_last_kill(move: CountMove) -> Iterator[Variant]:
    if count := move.state.count:
        yield Variant({"number": count}, {"count": count})


def reports(move: CountMove, kinds: tuple[bool, ...] = (True, False)) -> Iterator[Variant]:
    """One list of the reports, latest first. It has no times, which would be notes (BC-22)."""
    state, total, options = move.state, len(move.state.ledger), []
    for number, kills in reversed(state.standing().items()):
        creative, label = state.report(number).creative, _in_figures(kills).capitalize()
        if creative in kinds and number > total - MOST_LISTED:
            options.append((number, f"{label}, creative" if creative else label))
    if options:
        yield Variant({"report": options[0][0]}, {"reports": total}, options=tuple(options))


def plain_reports(move: CountMove) -> Iterator[Variant]:
    return reports(move, (False,))


def creative_reports(move: CountMove) -> Iterator[Variant]:
    return reports(move, (True,))


def _in_figures(kills: range) -> str:
    return f"kills {kills[0]} to {kills[-1]}" if len(kills) > 1 else f"kill {kills[0]}"


def suspects(move: CountMove) -> Iterator[Variant]:
    return (given(colour=colour) for colour in move.state.tokens if colour != move.state.squealer)


def disputes(move: CountMove) -> Iterator[Variant]:
    state = move.state
    if not ballots.motion(state) or (state.kill_is_latest and state.disputed != len(state.ledger)):
        yield Variant(about=(len(state.ledger), state.count, state.squeals))
        if state.kill_is_latest:
            yield Variant({"about": "squeal"}, main=False, about=state.squeals)


def the_vote(move: CountMove) -> Iterator[Variant]:
    if motion := ballots.motion(move.state):
        backing, opposing = _meanings(move.state, motion)
        hands = {"for": min(2, len(move.state.present()) - 1), "against": 1}
        yield Variant(hands, {"backing": backing, "opposing": opposing}, about=motion)


def the_ballots_so_far(move: CountMove) -> Iterator[Variant]:
    if ballots.motion(move.state) and any((cast := ballots.tally(move.state)).values()):
        yield Variant(cast, cast, about=ballots.motion(move.state))


def voters(move: CountMove) -> Iterator[Variant]:
    if (motion := ballots.motion(move.state)) is None:
        return
    sides = list(zip((True, False), ("for", "against"), _meanings(move.state, motion), strict=True))
    for colour, token in move.state.tokens.items():
        people = list(map(move.state.called, token.members))
        for name in people:
            voter = {"person": name} if len(people) > 1 else {"colour": colour}
            for backs, side, meaning in sides:
                facts = {"name": name[:1].upper() + name[1:], "side": side, "meaning": meaning}
                yield Variant({"backs": backs, **voter}, facts, about=motion, whose=[name])


def _meanings(state: CountState, motion: str) -> tuple[str, str]:
    """What a vote for would do, and one against."""
    if motion.startswith("kill"):
        kills = _in_figures(state.standing()[state.disputed])
        return f"count {kills}", f"strike {kills} off"
    if motion.startswith("squeal"):
        name = state.label(str(state.squealer))
        return f"let {name} off", f"{name} squealed"
    name = state.label(str(state.turn))
    return f"{name} answered right", f"{name} answered wrong"


def questions(move: CountMove) -> Iterator[Variant]:
    for number, question in enumerate(move.state.offered, 1):
        yield Variant({"number": number}, {"text": move.options.questions[question]})


def _for(state: CountState, colour: str, slots: dict[str, Slot], **facts: object) -> Variant:
    whose = list(map(state.called, state.tokens[colour].members))
    facts["called"] = state.label(colour)
    return Variant(slots, facts, about=(state.occasion(), colour), whose=whose)


def _answerers(state: CountState) -> list[str]:
    """Whoever an answer with no name is from."""
    colour = everyone.next_aloud(state) if state.phase == "everyone" else state.turn
    return [colour] if colour else []


def _choices(state: CountState) -> Iterator[tuple[dict[str, Slot], object]]:
    for answer in judging.choices(state):
        yield (
            {"colour" if isinstance(answer, str) else "number": answer},
            judging.named(state, answer),
        )


def the_answerer(move: CountMove) -> Iterator[Variant]:
    return (_for(move.state, colour, {}) for colour in _answerers(move.state))


def choices_aloud(move: CountMove) -> Iterator[Variant]:
    for colour, (slots, answer) in product(_answerers(move.state), _choices(move.state)):
        yield _for(move.state, colour, slots, answer=answer)


def choices_in_secret(move: CountMove) -> Iterator[Variant]:
    for colour, (slots, answer) in product(move.state.tokens, _choices(move.state)):
        yield _for(move.state, colour, {"by": colour} | slots, answer=answer)


def a_number_aloud(move: CountMove) -> Iterator[Variant]:
    if not judging.choices(move.state):
        yield from the_answerer(move)


def a_number_in_secret(move: CountMove) -> Iterator[Variant]:
    if not judging.choices(move.state):
        yield from (_for(move.state, colour, {"by": colour}) for colour in move.state.tokens)


def opponents(move: CountMove) -> Iterator[Variant]:
    return (given(colour=colour) for colour in move.state.opponents())


def duellists(move: CountMove) -> Iterator[Variant]:
    return (given(colour=colour) for colour in (move.state.challenger, move.state.turn) if colour)


def verdicts(move: CountMove) -> Iterator[Variant]:
    return (given(colour=str(move.state.turn), right=right) for right in (True, False))


def the_step(move: CountMove) -> Iterator[Variant]:
    spaces = rewards.stride_ahead(move.state, move.options)
    yield given(spaces=spaces) if spaces else given()


def cards_to_play(move: CountMove) -> Iterator[Variant]:
    hand = sorted(move.state.on_turn.hand, key=cards.value)
    for card in dict.fromkeys(rewards.best_cards(move.state, move.options) + hand):
        value = cards.value(card)
        in_doubt = cards.written(value, True) in hand
        yield given(value=value, bumping=cards.bumps(card)) if in_doubt else given(value=value)
