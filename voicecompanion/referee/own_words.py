"""Talk that is no plain command. The classifier is loaded only when it is first needed."""

import re
from typing import NamedTuple

from voicecompanion.engine.events import Question, event
from voicecompanion.games import Refusal
from voicecompanion.grammar import Grammar, Intent, number_words
from voicecompanion.referee import active_grammar, available, typed
from voicecompanion.referee.session import Session
from voicecompanion.understanding.plain import ANSWERS


class Spoken(NamedTuple):
    """The latest spoken command, which its speaker may not have finished."""

    text: str
    intent: Intent
    grammar: Grammar
    """As it was before."""
    changed: bool
    revision: int


def _grammar(session: Session) -> Grammar:
    return active_grammar.grammar(session.game, available.expectation(session))


def clauses(session: Session, text: str) -> list[str]:
    """None is left of a command that was taken back in the same breath."""
    from voicecompanion.understanding import clauses

    return clauses.clauses(text, _grammar(session)).texts


def commands(session: Session, clause: str, *, clear: bool) -> list[Intent]:
    """None if it is not understood. Raises Question where unsure, as when it was not `clear`."""
    from voicecompanion.understanding.guessing import understand

    if (guess := understand(clause, _grammar(session))) is None:
        return []
    intents = [typed.as_written(command.intent, clause) for command in guess.commands]
    game, first = session.game, intents[0]
    if game and game.floor_is_open and not (guess.is_sure and guess.legal):
        return []  # an answer to a quiz question, which is for the room
    ends_game = not guess.exact and game is not None and any(map(game.would_end, intents))
    if guess.is_sure_if(clear) and not ends_game:
        return intents
    if not guess.is_worth_asking or first.name in ANSWERS or available.refused(session, first):
        return []
    if clear and not guess.is_sure:
        typed.last_resort(session, clause)  # an unknown name is a better reason than a guess
    if _asks_anyway(session, first):
        return intents
    asked = event(
        "guess", words=available.in_words(session, first) or _spelt(guess.commands[0].text)
    )
    raise Question(asked, {Intent("yes"): first, Intent("no"): None})


def _spelt(text: str) -> str:
    return re.sub(r"\b\d{1,4}\b", lambda digits: number_words(int(digits[0])), text)


def _asks_anyway(session: Session, intent: Intent) -> bool:
    """One question is enough."""
    game = session.game
    if game is None or game.over:
        return False
    try:
        game.rehearse(intent)
    except Question as question:
        return Intent("no") in question.answers
    except Refusal:
        pass
    return intent.name == "quit"


def afterthought(spoken: Spoken, text: str) -> tuple[bool, list[str]]:
    """From the whole sentence: whether the command is to be taken back, and what is left to do."""
    from voicecompanion.understanding import clauses

    return clauses.afterthought(spoken.text, spoken.intent, text, spoken.grammar)
