"""Asking where things stand, and how to play (G-3 to G-6)."""

from voicecompanion.engine.events import Refusal, event
from voicecompanion.games import GAMES
from voicecompanion.grammar import Intent
from voicecompanion.referee.commands import games
from voicecompanion.referee.offers import offers
from voicecompanion.referee.session import Session
from voicecompanion.referee.speech.replies import Response


def repeat(session: Session, intent: Intent) -> Response:
    return Response(repeats=True, interrupts=True, announcement=False)


def remind(session: Session, intent: Intent) -> Response:
    prompt = session.prompt()
    return Response([] if prompt else [offers.hint(session)], prompt, interrupts=True)


def score(session: Session, intent: Intent) -> Response:
    return Response(session.playing().game.score() or session.prompt())


def whose_turn(session: Session, intent: Intent) -> Response:
    state = session.playing().game.state
    special = event(f"turn_in.{state.phase}")
    usual = event("turn" if state.turn else "no_turn")
    return Response([special if special.name in session.phrasing().phrasebook.lines else usual])


def give_hints(session: Session, intent: Intent) -> Response:
    return Response([offers.hint(session)])


def explain(session: Session, intent: Intent) -> Response:
    topic = str(intent.slots["topic"])
    others = (session.phrasing(session.next_table.blank_game(name)) for name in GAMES)
    phrasing = next(p for p in (session.phrasing(), *others) if topic in p.phrasebook.explanations)
    words = phrasing.fill(phrasing.phrasebook.explanations[topic].say, {})
    return Response([event("explanation", words=words)])


def is_teaching(session: Session) -> bool:
    return session.narrator.teaching


def teach(session: Session, intent: Intent) -> Response:
    wanted, free = intent.slots.get("game"), games.between_games(session)
    if wanted and not free and wanted != session.playing().name:
        raise Refusal("game_on")
    session.narrator.teach()
    if wanted and free:
        response = games.play(session, intent)
    else:
        response = Response([event("lesson.intro")] if session.match else [], session.prompt())
    response.events.insert(0, event("lesson.begin"))
    response.interrupts = True
    return response


def skip_lesson(session: Session, intent: Intent) -> Response:
    session.narrator.teaching = False
    return Response([event("lesson.end")], session.prompt(), interrupts=True)
