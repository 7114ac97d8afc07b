"""Intents that come from no sentence, tapped or pushed, and the checks on each."""

import secrets
import time
from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import TypeAlias

import hassil

from voicecompanion.engine.events import Event, Refusal, event
from voicecompanion.engine.summary import fingerprint
from voicecompanion.engine.words.phrasebook import Phrasebook
from voicecompanion.games import GAMES
from voicecompanion.grammar import Intent, Numbers, Slot, Words
from voicecompanion.grammar.phrases import SlotList
from voicecompanion.referee.duplicates import Witness
from voicecompanion.referee.interpret.decisions import Obey, Refuse, Request
from voicecompanion.referee.interpret.typed import LONGEST_LINE
from voicecompanion.referee.offers import grammars, offers
from voicecompanion.referee.offers.buttons import Button
from voicecompanion.referee.session import Session
from voicecompanion.referee.view_types import BlankView
from voicecompanion.understanding.plain import PlainCommand

LARGEST_NUMBER = 10**9

_Shape: TypeAlias = frozenset[tuple[str, str]]
"""The slots that one sentence fills, each with the name of its list."""


class Tickets:
    """What shows whether a tap on a button still means what its person saw."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._run = secrets.token_hex(4)  # no ticket outlives a restart

    def of(self, offer: offers.Offer) -> str:
        """A button's ticket, which changes with its meaning."""
        about, session = offer.button.about, self._session
        meaning = (offer.label, about, about is None and session.dialogue.revision)
        return f"{self._run}:{session.games_begun}:{fingerprint(ascii(meaning))}"

    def tapped(self, intent: Intent, ticket: str, phone: str, made: float | None) -> Request:
        delay = 0.0 if made is None else time.monotonic() - made
        witness = Witness(self._session.clock() - delay, phone, time.monotonic() - delay)
        try:
            button = self._redeem(intent, ticket)
        except Refusal as refusal:
            return Request([Refuse(refusal.event)], None, witness)
        words = offers.in_words(self._session, intent)
        manner = {"unsure": button.careful, "secret": button.secret}
        intent = Intent(intent.name, {**intent.slots, **{k: v for k, v in manner.items() if v}})
        return Request(
            [Obey([PlainCommand(words, intent)])], None if button.secret else words, witness
        )

    def _redeem(self, intent: Intent, ticket: str) -> Button:
        """The button on offer that has the ticket and can send `intent`. Raises Refusal."""
        session, dialogue = self._session, self._session.dialogue
        run, *rest = ticket.split(":")
        if run != self._run:
            raise Refusal("tap.restarted" if len(rest) == 2 else "tap.unknown")
        if dialogue.is_barred_to_phones(intent):
            raise Refusal("tap.in_person")
        fitting = (o for o in offers.offered(session) if _can_send(o.button, intent))
        if (button := next((o.button for o in fitting if self.of(o) == ticket), None)) is None:
            raise Refusal("tap.late")
        if dialogue.question and intent == dialogue.asked_about and intent not in dialogue.answers:
            raise Refusal("tap.asked")
        for blank in button.blanks:
            _check_blank(blank, intent.slots[blank["slot"]])
        return button


def _can_send(button: Button, intent: Intent) -> bool:
    model, blanks = button.intent, {blank["slot"] for blank in button.blanks}
    return (model.name, set(model.slots)) == (intent.name, set(intent.slots)) and all(
        (type(value), value) == (type(model.slots[slot]), model.slots[slot])
        for slot, value in intent.slots.items()
        if slot not in blanks
    )


def _check_blank(blank: BlankView, value: Slot) -> None:
    label = blank["label"]
    if blank["span"] and not _is_number(value):
        raise Refusal("tap.no_number", label=label)
    if not blank["span"] and not _is_text(value):
        long = isinstance(value, str) and value.strip()
        raise Refusal("tap.too_long" if long else "tap.empty", label=label, most=LONGEST_LINE)


def pushed(session: Session, intent: Intent) -> Request:
    if fault := _fault(session, intent):
        return Request([Refuse(fault)])
    return Request([Obey([PlainCommand("", Intent(intent.name, dict(intent.slots)))])])


def _fault(session: Session, intent: Intent) -> Event | None:
    """The reason why no sentence could give the intent, if none could."""
    if not (isinstance(intent, Intent) and isinstance(intent.name, str)):
        return event("unknown.intent")
    game, phrasebook = session.game, session.phrasing().phrasebook
    if intent.name not in phrasebook.intents:
        early = not game and any(kind.flow.knows(intent.name) for kind in GAMES.values())
        return event("no_game" if early else "unknown.intent")
    lists, slots = (
        dict(grammars.lists(game, session.keeper.names, session.seated.person_words())),
        intent.slots,
    )
    for group in phrasebook.intents[intent.name] if isinstance(slots, Mapping) else ():
        implied = {slot: Words((("", value),)) for slot, value in group.slots.items()}
        for shape in (shape for text in group.hear for shape in _shapes(phrasebook, text)):
            sources = {slot: lists[name] for slot, name in shape} | implied
            if set(sources) == set(slots) and all(_is_in(sources[s], slots[s]) for s in slots):
                return None
    return event("unknown.slots")


def _is_number(value: Slot) -> bool:
    """Whether it is a number. One out of range is let through, for the rules to give a reason."""
    return type(value) is int and abs(value) < LARGEST_NUMBER


def _is_text(value: Slot) -> bool:
    return isinstance(value, str) and 0 < len(value.strip()) <= LONGEST_LINE


def _is_in(source: SlotList, value: Slot) -> bool:
    if isinstance(source, Words):
        return any(type(known) is type(value) and known == value for _, known in source.entries)
    return _is_number(value) if isinstance(source, Numbers) else _is_text(value)


@cache
def _shapes(phrasebook: Phrasebook, template: str) -> set[_Shape]:
    def walk(part: hassil.Expression) -> set[_Shape]:
        match part:
            case hassil.ListReference():
                return {frozenset({(part.slot_name, part.list_name)})}
            case hassil.RuleReference():
                return _shapes(phrasebook, phrasebook.rules[part.rule_name])
            case hassil.Alternative():
                return {shape for item in part.items for shape in walk(item)}
            case hassil.Group():
                return {frozenset().union(*shapes) for shapes in product(*map(walk, part.items))}
        return {frozenset()}

    return walk(hassil.parse_sentence(template).expression)
