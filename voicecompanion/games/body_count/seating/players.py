"""Who plays, and whose turn it is (BC-1)."""

from itertools import islice

from voicecompanion.engine.events import Event, Question, Refusal, event, intent, yes_or_no
from voicecompanion.engine.people import groups, identity, table
from voicecompanion.engine.players import COLOURS
from voicecompanion.games.body_count.state import CountMove, CountState, Pace, Token
from voicecompanion.grammar import Intent

CROWD = (2, 8)


def table_fits(move: CountMove) -> bool:
    return CROWD[0] <= len(move.state.table or ()) <= CROWD[1]


def outnumber_the_tokens(state: CountState) -> bool:
    """Whether they must share. People with no names are asked for their number instead."""
    return len(state.table or ()) > CROWD[1] and any(person.name for person in state.people)


def is_crowded(move: CountMove) -> bool:
    return outnumber_the_tokens(move.state)


def seat(move: CountMove) -> None:
    state, before = move.state, move.state.people
    table.seat(move)
    now = state.seats_by_id()
    for token in state.tokens.values():
        token.members = [now[before[s].id] for s in token.members if before[s].id in now]
    if is_crowded(move) and not move.has("count"):
        if not move.has("shared"):
            raise offer_to_share(state, move.again(shared=True))
        share(move)
    _sit_down_or_refuse(move)


def share_tokens(move: CountMove) -> None:
    """Put people together on a token, once the tokens have been given out."""
    groups.share_seats(move)
    _sit_down_or_refuse(move)


def _sit_down_or_refuse(move: CountMove) -> None:
    if not table_fits(move):
        raise Refusal("seat.crowd", count=len(move.state.parties()))
    sit_down(move)


def sit_down(move: CountMove) -> None:
    """Give out the tokens. What is known of somebody who was seated before goes with them."""
    state, before = move.state, move.state.tokens
    parties = zip(COLOURS, state.parties(), strict=False)
    state.tokens, state.table = {c: Token(members=party) for c, party in parties}, None
    homes = state.homes()
    now = {old: new for old in before for s in before[old].members[:1] if (new := homes.get(s))}
    for old, new in now.items():
        state.tokens[new].seen |= before[old].seen
    state.squealer = now.get(state.squealer or "")
    state.former_squealer = now.get(state.former_squealer or "")
    state.squeals = [now.get(colour, "") for colour in state.squeals]
    identity.check_names(move)
    say_seats(move)


def say_seats(move: CountMove) -> None:
    state = move.state
    if state.table is not None or not state.tokens:
        table.say_who(move)
    elif any(map(state.name, state.tokens)):
        seats = [event("seat", name=state.name(c), colour=c) for c in state.tokens if state.name(c)]
        move.tell("seats.named", seats=seats)
        if unnamed := [colour for colour in state.tokens if not state.name(colour)]:
            move.tell("seats.unnamed", colours=unnamed)
    else:
        move.tell("seats", colours=list(state.tokens))


def _shared(parties: list[list[int]]) -> list[list[int]]:
    """The parties as a run of neighbours for each token. The first runs are the longer."""
    (least, longer), left = divmod(len(parties), CROWD[1]), iter(parties)
    lengths = (least + (at < longer) for at in range(CROWD[1]))
    return [[seat for party in islice(left, length) for seat in party] for length in lengths]


def offer_to_share(state: CountState, command: Intent) -> Question:
    new = [
        state.as_clause(each) for each in _shared(state.parties()) if each not in state.parties()
    ]
    return yes_or_no(event("share.offer", count=len(state.present()), parties=new), command)


def share(move: CountMove) -> None:
    move.state.table = _shared(move.state.parties())


def keep_table(move: CountMove) -> None:
    old = move.state
    state = CountState(seed=move.number("seed"), **old.handed_on())
    state.pace = Pace(minutes=old.pace.minutes)
    if old.table is None and len(old.tokens) >= CROWD[0]:
        state.tokens = {colour: Token(members=t.members) for colour, t in old.tokens.items()}
    else:
        state.table = old.parties()
    move.state = state


def has_tokens(move: CountMove) -> bool:
    return bool(move.state.tokens)


def who(move: CountMove, colours: list[str], asked: Event | None = None) -> str:
    """The player named, else the only one who could be meant, else a question."""
    if move.has("colour"):
        move.state.token(move.text("colour"))
        return move.text("colour")
    if len(colours) == 1:
        return colours[0]
    answers = {intent("player", colour=c): move.again(colour=c) for c in move.state.tokens}
    raise Question(asked or event("who", colours=colours), answers)


def has_seen(move: CountMove) -> None:
    colours = [who(move, list(move.state.tokens))]
    if move.has("other"):
        colours.append(move.text("other"))
    for colour in colours:
        move.state.token(colour).seen = True
    move.tell("has_seen", colours=list(dict.fromkeys(colours)))


def somebody_waits(move: CountMove) -> bool:
    return bool(move.state.waiting)


def give_turn(move: CountMove) -> None:
    move.state.turn, move.state.moved = move.state.waiting.pop(0), False


def end_round(move: CountMove) -> None:
    move.state.turn, move.state.waiting = None, []
