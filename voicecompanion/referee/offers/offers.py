"""What can be done now: the commands to expect, the buttons on offer, and the hints."""

from dataclasses import dataclass

from voicecompanion.engine.events import Event, event
from voicecompanion.engine.words.files import Sentences
from voicecompanion.engine.words.phrasebook import COMMON
from voicecompanion.games import GAMES
from voicecompanion.grammar import Grammar, Intent
from voicecompanion.referee.commands import buttons as common_buttons
from voicecompanion.referee.offers import buttons, grammars
from voicecompanion.referee.offers.buttons import Button, Drawer
from voicecompanion.referee.offers.forecast import has_wrong_details
from voicecompanion.referee.offers.grammars import Expectation
from voicecompanion.referee.session import Session

MOST_HINTS = 3


@dataclass(frozen=True, slots=True)
class Offer:
    button: Button
    sentences: Sentences
    words: str
    bare: bool

    @property
    def label(self) -> str:
        text = self.button.title or self.words
        return text[:1].upper() + text[1:]

    @property
    def hint(self) -> str:
        return self.button.hint or self.words


def expectation(session: Session) -> Expectation:
    match, dialogue = session.match, session.dialogue
    rows = {name: row for name, row in session.commands.items() if row.legal(session)}
    legal, asked = set(rows), {n for n, row in rows.items() if row.awaited and row.awaited(session)}
    if match:
        moves = match.game.legal()
        asked |= grammars.asked_for(match.game, moves)
        legal |= moves | match.resumed_by
    return Expectation(
        frozenset(legal),
        frozenset(asked),
        frozenset(answer.name for answer in dialogue.answers),
        dialogue.just_spoke,
        bool(match and match.noisy),
        not match or match.game.setting_up,
        session.keeper.names,
        session.reports.running(session.clock()),
        match.game.state.phase if match else None,
        grammars.NOBODY if match else session.seated.person_words(),
    )


def grammar(session: Session, *, all_terse: bool = False) -> Grammar:
    return grammars.grammar(session.game, expectation(session), all_terse=all_terse)


def offered(session: Session) -> list[Offer]:
    """Every button, the likeliest first."""
    game, phrasebook, expected = session.game, session.phrasing().phrasebook, expectation(session)
    drawn = [*Drawer(COMMON, common_buttons, session, game).buttons(expected.legal)]
    drawn += buttons.moves(game) if game else []
    drawn.sort(key=lambda button: (button.kind == "referee", button.place))
    return [
        Offer(b, group, in_words(session, b.intent), expected.is_bare(b.intent.name, group))
        for b in _answers(session) + drawn
        if (group := phrasebook.group(b.intent))
    ]


def in_words(session: Session, command: Intent) -> str:
    """The command as hints and buttons put it, if they do."""
    seated, phrasing, slots = session.seated, session.phrasing(), command.slots
    if not (sentences := phrasing.phrasebook.group(command)):
        return ""
    facts = {k: seated.spoken_slot(k, v) for k, v in slots.items()}
    facts |= {"game": GAMES[str(slots["game"])].title} if "game" in slots else {}
    return phrasing.fill(sentences.say, facts, capitals=False)


def _answers(session: Session) -> list[Button]:
    """One way to give each answer that the rules would accept."""
    ways: dict[object, Intent] = {}
    for answer, meaning in session.dialogue.answers.items():
        if not (isinstance(meaning, Intent) and has_wrong_details(session, meaning)):
            ways.setdefault(meaning, answer)
    return [Button(answer, "answer") for answer in ways.values()]


def hints(on_offer: list[Offer]) -> list[Offer]:
    """Two or three offers to suggest, of different kinds where there are enough (G-5)."""
    answers, moves, others = (
        [offer for offer in on_offer if offer.button.kind == kind and not offer.button.minor]
        for kind in ("answer", "move", "referee")
    )
    moves = list({offer.hint: offer for offer in answers or moves}.values())
    firsts = list({id(offer.sentences): offer for offer in reversed(moves)}.values())
    picked = sorted(moves, key=lambda offer: not any(offer is first for first in firsts))
    picked = sorted(picked[:MOST_HINTS], key=moves.index)
    return picked + others[: max(0, 2 - len(picked))]


def hint(session: Session, most: int = MOST_HINTS) -> Event:
    picked = hints(offered(session))[:most]
    line = "help" if all(offer.bare for offer in picked) else "help.wake"
    return event(line, hints=[offer.hint for offer in picked])
