"""The commands that ask what the referee remembers, or make it forget (G-16)."""

from voicecompanion.engine.events import Refusal, confirmation, event
from voicecompanion.engine.game import Outcome
from voicecompanion.engine.players import COLOURS
from voicecompanion.games import GAMES
from voicecompanion.grammar import Intent, fold
from voicecompanion.referee.people.memory import Memory
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response


def knows_anything(session: Session) -> bool:
    return bool(session.keeper.memory.games or session.keeper.names)


def has_games(session: Session) -> bool:
    return bool(session.keeper.memory.games)


def champion(session: Session, intent: Intent) -> Response:
    if not (standings := session.keeper.standings()):
        return Response([event("champion.nobody")])
    most = max(row["tonight"] for row in standings)
    names = [row["name"] for row in standings if row["tonight"] == most]
    line = "champion.tonight" if most else "champion.not_tonight"
    events = [event(line, names=names, count=most)]
    if most := max(row["all_time"] for row in standings):
        names = [row["name"] for row in standings if row["all_time"] == most]
        events.append(event("champion.ever", names=names, count=most))
    return Response(events)


def wins(session: Session, intent: Intent) -> Response:
    name, game = _known(session, intent), session.game
    people = game.roster().names(name) if game and name in COLOURS else []
    standings = {fold(row["name"]): row for row in session.keeper.standings()}
    events = []
    for person in people or [name]:
        row = standings.get(fold(person))
        tonight, ever = (row["tonight"], row["all_time"]) if row else (0, 0)
        line = "wins.of.colour" if person in COLOURS else "wins.of"
        events.append(event(line, name=person, tonight=tonight, ever=ever))
    return Response(events)


def record(session: Session, intent: Intent) -> Response:
    """Tell the record of the game that is on, or else of every game that has one."""
    memory, events = session.keeper.memory, []
    known, records = memory.known(), {name: memory.record(name) for name in GAMES}
    current = session.match.name if session.match else ""
    for name in [current] if records.get(current) else records:
        if best := records[name]:
            teams = best.winners.values()
            people = [known[p].name for team in teams for p in team if p in known and known[p].name]
            phrasing = session.phrasing(session.next_table.blank_game(name))
            line = "record.title" if best.title else "record.by" if people else "record"
            told = event(line, total=best.total, name=best.title, people=people)
            events.append(event("announcement", words=phrasing.sentence(told)))
    return Response(events or [event("record.none")])


def confirm_forgetting(session: Session, intent: Intent) -> Outcome:
    if session.keeper.is_shut:
        raise Refusal("forget.shut")
    name = _whom(session, intent)
    if "confirmed" not in intent.slots:
        asked = event("forget.ask" if name else "forget.ask.everything", name=name)
        raise confirmation(asked, intent, in_person=True)
    return Outcome([event("forgotten" if name else "forgotten.everything", name=name)])


def forget(session: Session, intent: Intent) -> Response:
    events, name = confirm_forgetting(session, intent).events, _whom(session, intent)
    change, game = Intent("forget", {"name": name or ""}), session.game
    response = session.remember(change, without(session, name))
    names = game.roster().names() if game and not game.over else []
    if name in names if name else names:
        events.append(event("forgotten.but"))
    response.events = events
    return response


def without(session: Session, name: str | None) -> Memory:
    """The memory with one person forgotten, or with None everything."""
    memory, match = session.keeper.memory, session.match
    if name is not None:
        return memory.without(name)
    people = [person.id for person in match.game.state.people] if match else []
    return memory.emptied([*people, match.id] if match and match.game.over else people)


def _whom(session: Session, intent: Intent) -> str | None:
    return None if "everything" in intent.slots else _known(session, intent)


def _known(session: Session, intent: Intent) -> str:
    """The person who is named. A button's blank may hold any text."""
    given = str(intent.slots["name"])
    for name in (*session.keeper.names, *COLOURS):
        if fold(name) == fold(given):
            return name
    raise Refusal("unknown.regular", words=given)
