"""Who plays, and what they predict (BC-1)."""

from voicecompanion.engine.events import Question, Refusal, event, intent
from voicecompanion.engine.players import COLOURS, seated
from voicecompanion.games.body_count.state import CountMove, CountState, Pace, Token, on_the_ring
from voicecompanion.grammar import Intent, fold

CROWD = (2, 8)
CORRECTION_SECONDS = 120


def seat(move: CountMove) -> None:
    """Where they were seated before, what is known of each person goes with them."""
    state, names = move.state, seated(move, CROWD)
    tokens = {c: Token(name=name) for c, name in zip(COLOURS, names, strict=False)}
    now = {old: new for old in state.tokens if (new := _reseated(old, state.tokens, tokens))}
    for old, new in now.items():
        tokens[new].seen = state.tokens[old].seen
    state.tokens = tokens
    state.squealer = now.get(state.squealer or "")
    state.former_squealer = now.get(state.former_squealer or "")
    state.squeals = [now.get(colour, "") for colour in state.squeals]
    check_names(move)
    if any(names):
        seats = [event("seat", name=t.name, colour=c) for c, t in move.state.tokens.items()]
        move.tell("seats.named", seats=seats)
    else:
        move.tell("seats", colours=list(move.state.tokens))


def _reseated(colour: str, before: dict[str, Token], after: dict[str, Token]) -> str | None:
    """A person is known by name, or by colour where either seating gives them none."""
    name, names = fold(before[colour].name), {c: fold(token.name) for c, token in after.items()}
    if name and name in names.values():
        return next(c for c in names if names[c] == name)
    known = {fold(token.name) for token in before.values()}
    if colour in names and (not names[colour] or not (name or names[colour] in known)):
        return colour
    return None


def enough_remain(move: CountMove) -> bool:
    return len(move.state.tokens) >= CROWD[0]


def start_afresh(move: CountMove) -> None:
    kept = move.state.model_dump(include={"box", "family", "children"})
    pace = Pace(minutes=move.state.pace.minutes)
    move.state = CountState(seed=move.number("seed"), pace=pace, **kept)


def keep_seats(move: CountMove) -> None:
    tokens = {colour: Token(name=token.name) for colour, token in move.state.tokens.items()}
    start_afresh(move)
    move.state.tokens = tokens


def check_names(move: CountMove) -> None:
    move.check_names([token.name for token in move.state.tokens.values()], list(move.state.tokens))


def who(move: CountMove, colours: list[str], line: str = "who") -> str:
    """The player named, else the only one who could be meant, else a question."""
    if move.has("colour"):
        move.state.token(move.text("colour"))
        return move.text("colour")
    if len(colours) == 1:
        return colours[0]
    answers: dict[Intent, Intent] = {
        intent("player", colour=colour): move.again(colour=colour) for colour in move.state.tokens
    }
    raise Question(event(line, colours=colours), answers)


def has_seen(move: CountMove) -> None:
    colours = [who(move, list(move.state.tokens))] + [move.text("other")] * move.has("other")
    for colour in colours:
        move.state.token(colour).seen = True
    move.tell("has_seen", colours=list(dict.fromkeys(colours)))


def open_predictions(move: CountMove) -> None:
    tokens = move.state.tokens
    if move.has("everyone"):
        for token in tokens.values():
            token.seen = bool(move.number("everyone"))
    move.state.waiting = sorted(tokens, key=lambda colour: not tokens[colour].seen)


def is_on_turn(move: CountMove) -> bool:
    return move.text("colour", move.state.turn) == move.state.turn


def predict(move: CountMove) -> None:
    _place(move, str(move.state.turn), "predicts")


def _place(move: CountMove, colour: str, line: str) -> None:
    token = move.state.tokens[colour]
    token.prediction = token.space = on_the_ring(move, "number")
    move.state.waiting = [other for other in move.state.waiting if other != colour]
    move.tell(line, colour=colour, number=token.space)


def predict_out_of_turn(move: CountMove) -> None:
    """A correction, or a first prediction once all who have seen the film have made theirs."""
    state = move.state
    colour = who(move, list(state.tokens))
    token, unplaced = state.tokens[colour], [c for c in state.tokens if c not in state.placed()]
    first = [other for other in unplaced if state.tokens[other].seen]
    if token.prediction is None and first and not token.seen:
        raise Refusal("not_your_turn", colour=colour, turn=first[0])
    _place(move, colour, "predicts.named" if token.prediction is None else "predicts.again")


def predict_at_once(move: CountMove) -> None:
    """Somebody who gives their name and a number is done with who has seen it."""
    if not move.has("colour"):
        raise Refusal("during.seen")
    open_predictions(move)
    predict_out_of_turn(move)


def _still_to_settle(move: CountMove) -> list[str]:
    """G-13: latecomers who have not predicted, or only just."""
    since = move.moment.played - CORRECTION_SECONDS
    return [
        colour
        for colour, token in move.state.tokens.items()
        if token.prediction is None
        or (
            token.came_from is None
            and token.predicted_at is not None
            and token.predicted_at >= since
        )
    ]


def latecomer_may_predict(move: CountMove) -> bool:
    return bool(_still_to_settle(move))


def predict_late(move: CountMove) -> None:
    state, open_to = move.state, _still_to_settle(move)
    colour = who(move, [c for c in open_to if c not in state.placed()] or open_to)
    if colour not in open_to:
        raise Refusal("needs.latecomer_may_predict")
    token = state.tokens[colour]
    if first := token.prediction is None:
        token.predicted_at = move.moment.played
    _place(move, colour, "predicts.named" if first else "predicts.again")


def place_latecomers(move: CountMove) -> None:
    """G-13: whoever never predicted starts level with the furthest token."""
    state = move.state
    space = state.tokens[state.furthest()].space if state.placed() else 0
    for colour, token in state.tokens.items():
        if token.prediction is None:
            token.prediction = token.space = space
            move.tell("placed_late", colour=colour, space=space)


def somebody_waits(move: CountMove) -> bool:
    return bool(move.state.waiting)


def give_turn(move: CountMove) -> None:
    move.state.turn, move.state.moved = move.state.waiting.pop(0), False


def end_round(move: CountMove) -> None:
    move.state.turn, move.state.waiting = None, []
