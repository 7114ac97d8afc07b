"""The referee's public state, for `--json` and for screens."""

from typing import cast

from voicecompanion.referee.interpret.intents import Tickets
from voicecompanion.referee.offers import offers
from voicecompanion.referee.session import Session
from voicecompanion.referee.view_types import ButtonView, State, StateInPlay, TimerView, View


def state(session: Session) -> State:
    if (match := session.match) is None:
        return {"game": None, "phase": "lobby", "turn": None, "winner": None, "winners": []}
    now, winners = match.game.state, list(match.game.state.winners)
    common: StateInPlay = {
        "game": match.name,
        "phase": now.phase,
        "turn": now.turn,
        "box": now.box,
        "family": now.for_family,
        "winner": winners if len(winners) > 1 else next(iter(winners), None),
        "winners": winners,
    }
    return cast(State, {**common, **match.game.public_state()})


def picture(session: Session, tickets: Tickets) -> View:
    game, dialogue, on_offer = session.game, session.dialogue, offers.offered(session)
    question = dialogue.question
    wake, people = session.config.wake_word.capitalize(), session.seated.roster().people
    return {
        "state": state(session),
        "title": game.title if game else None,
        "score": game.score_line() if game else "",
        "heard": dialogue.caption[0],
        "said": dialogue.caption[1],
        "question": session.phrasing().sentence(question.event) if question else None,
        "timer": _timer(session),
        "limit": _limit(session),
        "paused": bool(session.match and session.match.timers.paused),
        "standings": session.keeper.standings(),
        "people": [{"id": each.id, "name": each.label, "colour": each.colour} for each in people],
        "hints": [o.hint if o.bare else f"{wake}, {o.hint}" for o in offers.hints(on_offer)],
        "buttons": [
            _button(offer, tickets.of(offer))
            for offer in on_offer
            if not dialogue.is_barred_to_phones(offer.button.intent)
        ],
    }


def _timer(session: Session) -> TimerView | None:
    if not (session.match and (timer := session.match.timers.timer)):
        return None
    left, running = round(session.match.timers.shown, 2), session.match.timers.counting
    return {"name": timer.name, "seconds": timer.seconds, "left": left, "running": running}


def _limit(session: Session) -> TimerView | None:
    if not ((match := session.match) and (limit := match.game.limit())):
        return None
    left, running = round(max(0.0, limit.ends_at - match.timers.played), 2), not match.timers.paused
    return {"name": limit.name, "seconds": limit.seconds, "left": left, "running": running}


def _button(offer: offers.Offer, ticket: str) -> ButtonView:
    button = offer.button
    filled = {blank["slot"] for blank in button.blanks}
    return {
        "label": offer.label,
        "detail": button.detail or None,
        "intent": button.intent.name,
        "slots": {k: v for k, v in button.intent.slots.items() if k not in filled},
        "blanks": list(button.blanks),
        "kind": button.kind,
        "minor": button.minor,
        "whose": list(button.whose),
        "ticket": ticket,
    }
