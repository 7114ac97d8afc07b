"""What a correct answer earns (BC-12 to BC-14, BC-24)."""

from voicecompanion.engine.events import Event, Question, Refusal, event, intent
from voicecompanion.games.body_count import cards
from voicecompanion.games.body_count.options import CountOptions
from voicecompanion.games.body_count.state import (
    CountMove,
    CountState,
    Token,
    mover,
    tell_whereabouts,
)
from voicecompanion.games.body_count.watching.intermission import cards_meant, described
from voicecompanion.grammar import Intent


def _stride(state: CountState) -> int:
    """What a timed quiz adds to a card."""
    return state.pace.stride * state.pace.worth if state.timed else 0


def advance(state: CountState, options: CountOptions, token: Token) -> int:
    """Make the moves of a right answer, with no card, and give the spaces and points gained."""
    goal, stride, gained = state.goal(options), state.pace.stride, 0
    for _ in range(state.pace.worth):
        gained += token.step(goal, stride, options.centre_spaces)
    return gained


def stride_ahead(state: CountState, options: CountOptions) -> int:
    """What a move with no card would gain now, if more than one."""
    is_moving = state.phase == "move"
    spaces = advance(state, options, state.on_turn.model_copy()) if is_moving else 0
    return spaces if spaces > 1 else 0


def _landing(state: CountState, options: CountOptions, card: int = 0) -> int:
    """The space reached with that card, or none. A move too long stops on the count (BC-13)."""
    start, spaces = state.on_turn.space, card + _stride(state) or 1
    return start + max(-spaces, min(spaces, state.goal(options) - start))


def victims(state: CountState, options: CountOptions, spaces: int) -> list[str]:
    space = _landing(state, options, spaces)
    others = ((colour, state.tokens[colour]) for colour in state.opponents())
    return [colour for colour, token in others if token.space == space and not token.centre]


def step(move: CountMove) -> None:
    advance(move.state, move.options, mover(move))
    tell_whereabouts(move, str(move.state.turn))


def draw(move: CountMove) -> None:
    token, state = mover(move), move.state
    if state.box:
        move.tell("draws.box", colour=state.turn)
    else:
        token.hand.append(state.draw_card(move.options))
        move.tell("draws", colour=state.turn, hand=described(token.hand[-1:]))


def on_the_way(move: CountMove) -> bool:
    return move.state.on_turn.space != move.state.goal(move.options)


def play(move: CountMove) -> None:
    state, token = move.state, mover(move)
    fitting = cards_meant(move)
    in_the_way = victims(state, move.options, move.number("value"))
    if len(fitting) > 1 and in_the_way:
        kinds = {intent("kind", bumping=b): move.again(bumping=b) for b in (True, False)}
        bumps = {intent("bump", victim=c): move.again(bumping=True, victim=c) for c in in_the_way}
        raise Question(event("which_kind", colours=in_the_way), kinds | bumps)
    victim = _victim(move, in_the_way) if cards.bumps(fitting[0]) else None
    start = token.space
    state.spend(fitting[0])
    token.go_to(_landing(state, move.options, move.number("value")))
    if state.timed:  # the referee has most likely chosen it
        move.tell("plays", colour=state.turn, value=move.number("value"))
    tell_whereabouts(move, str(state.turn))
    if victim:
        state.tokens[victim].go_to(start)
        move.tell("bumped", colour=victim, space=start)


def _victim(move: CountMove, in_the_way: list[str]) -> str | None:
    if move.has("victim"):
        if move.text("victim") not in in_the_way:
            raise Refusal("cannot_bump", colour=move.text("victim"))
        return move.text("victim")
    if len(in_the_way) < 2:
        return next(iter(in_the_way), None)
    answers = {intent("bump", victim=c): move.again(victim=c) for c in in_the_way}
    answers |= {intent("player", colour=c): move.again(victim=c) for c in in_the_way}
    raise Question(event("who.bumped", colours=in_the_way), answers)


def bump(move: CountMove) -> None:
    """Play the smallest Bumping card that lands on the victim, for a bare "bump Bob"."""
    state, token, victim = move.state, mover(move), move.text("victim")
    distance = abs(state.token(victim).space - token.space)
    held = sorted(cards.value(card) for card in token.hand if cards.bumps(card))
    values = [max(1, distance - _stride(state))] if state.box else held
    for value in values:
        if victim in victims(state, move.options, value):
            move.intent = intent("play_card", value=value, bumping=True, victim=victim)
            return play(move)
    raise Refusal("cannot_bump", colour=victim)


def best_cards(state: CountState, options: CountOptions) -> list[str]:
    """The card that gets nearest for the least, then one that bumps, where they differ."""
    distance = abs(state.goal(options) - state.on_turn.space) - _stride(state)
    if distance <= 0:
        return []
    least_first = sorted(state.on_turn.hand, key=cards.worth)
    ranked = sorted(least_first, key=lambda card: max(0, distance - cards.value(card)))
    bumping = [c for c in ranked if cards.bumps(c) and victims(state, options, cards.value(c))]
    useful = [card for card in ranked[:1] if state.timed or min(cards.value(card), distance) > 1]
    return list(dict.fromkeys(useful + bumping[:1]))


def best_move(state: CountState, options: CountOptions) -> Intent | None:
    """The move that a timed quiz makes: the furthest, for the smallest card (BC-24)."""
    if not state.timed:
        return None
    for card in best_cards(state, options)[:1]:
        value, bumping = cards.value(card), cards.bumps(card)
        if bumping and (in_the_way := victims(state, options, value)):
            return intent("play_card", value=value, bumping=True, victim=in_the_way[0])
        return intent("play_card", value=value, bumping=bumping)
    return intent("step")


def offers(state: CountState, options: CountOptions) -> list[Event]:
    """The best moves, three at most, as clauses (BC-12)."""
    token, goal = state.on_turn, state.goal(options)
    spaces = stride_ahead(state, options)
    if spaces > abs(goal - token.space):
        return [event("offer.spaces", spaces=spaces), event("offer.draw")]
    if token.space == goal:
        if token.centre == options.centre_spaces:
            way = "offer.point"
        elif token.centre + 1 == options.centre_spaces:
            way = "offer.winning"
        else:
            way = "offer.step" if token.centre else "offer.centre"
        return [event(way), event("offer.draw")]
    plays = [event("offer.card.box")] if state.box else []
    for card in best_cards(state, options):
        value = cards.value(card)
        space, hit = _landing(state, options, value), victims(state, options, value)
        if cards.bumps(card) and hit:
            line = "offer.bump"
        else:
            line = "offer.reach" if space == goal else "offer.card"
        plays.append(event(line, value=value, space=space, colours=hit))
    step = event(
        "offer.stride" if spaces else "offer.step", spaces=spaces, space=_landing(state, options)
    )
    return [step, *plays, event("offer.draw")][-3:]
