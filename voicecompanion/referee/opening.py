"""The referee's first words: taking up what was saved, or else starting afresh."""

from voicecompanion.engine.events import Event, Question, Refusal, event
from voicecompanion.engine.game import NO_COMMAND
from voicecompanion.engine.players import names_in
from voicecompanion.errors import InputError
from voicecompanion.games import GAMES, AnyGame
from voicecompanion.referee.match import Match
from voicecompanion.referee.saving.resumption import resume
from voicecompanion.referee.saving.state_folder import StateFolder
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response


def open_session(session: Session, name: str | None, fresh: bool) -> Response:
    """Resume or start. If the players given can't play, raise InputError and touch no file."""
    _check(session, name)
    response = Response()
    session.keeper.load(response)
    if (folder := session.state_folder) and (saved := resume(folder, session.new_match, response)):
        response.events += _take_up(session, folder, saved, name, fresh)
    session.keeper.settle(under_way=session.match is not None)
    if fresh:
        session.next_table.insist()
    if match := session.match:
        response.events += [event("restored"), *match.game.score(), *match.on_return()]
        if name not in (None, match.name):
            response.events.append(event("restored.instead"))
    elif name:
        started = session.start(name)
        started.events[:0], started.warnings = response.events, response.warnings
        return started
    else:
        response.events.insert(0, event("ready"))
    response.prompt = session.prompt()
    return response


def _check(session: Session, name: str | None) -> None:
    if name is not None and name not in GAMES:
        raise InputError(f"There is no game called {name!r}. There are: {', '.join(GAMES)}.")
    if name:
        seated_game(session, name)
    check_players(session)


def check_players(session: Session) -> None:
    """Raise InputError unless some game could take the players who were given."""
    try:
        session.next_table.lobby()
    except Refusal as refusal:
        raise InputError(session.phrasing().sentence(refusal.event)) from None


def seated_game(session: Session, name: str) -> AnyGame:
    """A game for the players who were given. Raises InputError if it can't take them."""
    game, seating = session.next_table.blank_game(name), session.config.seating
    try:
        game.begin(seating)
    except Refusal as refusal:
        reason = refusal.event
    except Question:  # there are more of them than seats, and nobody to ask yet
        reason = event("seat.crowd", count=len(names_in(seating or NO_COMMAND)))
    else:
        return game
    raise InputError(session.phrasing(game).sentence(reason))


def _take_up(
    session: Session, folder: StateFolder, saved: Match, name: str | None, fresh: bool
) -> list[Event]:
    game, keeper = saved.game, session.keeper
    keeper.catch_up(saved)
    # A game in which nothing has happened yet must not stand in the way of another.
    if not (fresh or game.over or (not game.history.done and name not in (None, saved.name))):
        session.take_up(saved)
        return []
    folder.put_away(saved.name)
    keeper.follow(None)
    winners = [game.spoken_name(colour) for colour in game.state.winners]
    told = event("finished_before", game=game.title, winners=winners)
    return [told] if game.over and not (name or keeper.memory.forgotten) else []
