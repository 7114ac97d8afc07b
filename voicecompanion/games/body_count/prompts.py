"""What the game says that it is waiting for. rules.py gives these to its phases."""

from voicecompanion.engine.events import Event, event
from voicecompanion.games.body_count import cards
from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.games.body_count.questions import known_answers
from voicecompanion.games.body_count.quiz import rewards
from voicecompanion.games.body_count.seating import players
from voicecompanion.games.body_count.state import CountState
from voicecompanion.games.body_count.watching.intermission import described

LONGEST_HAND_READ = 6


def _turn(state: CountState) -> dict[str, object]:
    """The facts that tell one turn's prompt from the next one's."""
    return {"colour": state.turn, "challenger": state.challenger, "serial": state.serial}


def plain(state: CountState, options: CountOptions) -> list[Event]:
    return [event(f"prompt.{state.phase}", **_turn(state))]


def seating(state: CountState, options: CountOptions) -> list[Event]:
    seats = state.present()
    if players.outnumber_the_tokens(state):
        return [event("prompt.share", one=state.person(seats[0]), other=state.person(seats[-1]))]
    return [event("ask_players")]


def seen(state: CountState, options: CountOptions) -> list[Event]:
    count = sum(token.seen for token in state.tokens.values())
    return [event("prompt.seen.more", serial=count) if count else event("prompt.seen")]


def choosing(state: CountState, options: CountOptions) -> list[Event]:
    offered = enumerate(state.offered, 1)
    listed = [event("option", number=n, text=options.questions[q]) for n, q in offered]
    return [event("for_the_win", **_turn(state)), *listed, event("prompt.choosing")]


def reading(state: CountState, options: CountOptions) -> list[Event]:
    line = "prompt.reading.winning" if state.plays_for_the_win(options) else "prompt.reading"
    return [event(line, **_turn(state))]


def known_question(state: CountState) -> Event | None:
    """The question, if it is from the log or the subtitles."""
    if state.film_question:
        return known_answers.wording(state.film_question, for_everyone=bool(state.answers))
    return event(f"log.{state.log_question}") if state.log_question else None


def question(state: CountState, options: CountOptions) -> list[Event]:
    if state.log_question:
        return [event("question.log", text=known_question(state), **_turn(state))]
    if state.film_question is None and state.question is None:  # it is on a printed card
        return plain(state, options)
    text = known_question(state) if state.question is None else options.questions[state.question]
    if state.timed:
        return [event("question.timed", text=text, **_turn(state))]
    line = "question.winning" if state.plays_for_the_win(options) else "question"
    return [event(line, text=text, **_turn(state))]


def everyone(state: CountState, options: CountOptions) -> list[Event]:
    asked = [event("question.everyone", text=known_question(state), serial=state.serial)]
    aloud = [c for c in state.tokens if state.answers and c in state.answers.aloud]
    if aloud:
        line = "everyone.aloud.several" if aloud[1:] else "everyone.aloud"
        asked.append(event(line, colour=aloud[0], others=aloud[1:]))
    return asked


def results(state: CountState, options: CountOptions) -> list[Event]:
    right = [c for c in state.tokens if state.answers and c in state.answers.right]
    line = "results.all" if len(right) == len(state.tokens) else "results"
    return [event(line if right else "results.none", colours=right, serial=state.serial)]


def challenged(state: CountState, options: CountOptions) -> list[Event]:
    line = "prompt.challenged.timed" if state.timed else "prompt.challenged"
    return [event(line, **_turn(state))]


def search(state: CountState, options: CountOptions) -> list[Event]:
    return [event("prompt.search.told" if state.answer_told else "prompt.search", **_turn(state))]


def reward(state: CountState, options: CountOptions) -> list[Event]:
    return [event("prompt.move", offers=rewards.offers(state, options), **_turn(state))]


def adjusting(state: CountState, options: CountOptions) -> list[Event]:
    token = state.on_turn
    if state.moved:
        return [event("adjust.more", serial=token.space)]
    hand = described(token.hand)
    if len(hand) > LONGEST_HAND_READ:
        hand = [event("cards.many", count=len(token.hand), sum=sum(map(cards.value, token.hand)))]
    line = "adjust.box" if state.box else "adjust"
    example = cards.value(token.hand[0]) if token.hand else 3
    whose_turn = event(line, colour=state.turn, space=token.space, hand=hand)
    return [whose_turn, event("adjust.how", value=example)]
