"""The grammar of any one phase, for hearing a recording with no game under way."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voicecompanion.engine.machine import THEN, with_box
from voicecompanion.engine.players import COLOURS
from voicecompanion.errors import InputError
from voicecompanion.games import GAMES, AnyGame
from voicecompanion.grammar import AnyWords, Grammar
from voicecompanion.referee.commands.table import COMMANDS
from voicecompanion.referee.config import House
from voicecompanion.referee.offers import grammars, offers
from voicecompanion.referee.offers.grammars import Expectation
from voicecompanion.referee.opening import check_players, seated_game
from voicecompanion.referee.session import Session, always

CONTEXTS = (
    "any",
    "lobby",
    "confirm",
    *(f"{name}.{phase}" for name, kind in GAMES.items() for phase in kind.flow.phases),
)
_YES_OR_NO = frozenset({"yes", "no"})
_USUAL = frozenset(name for name, row in COMMANDS.items() if not row.rare)
_ANY_TIME = frozenset(name for name in _USUAL if COMMANDS[name].legal is always)


def context_grammar(name: str, players: Sequence[str] | int = 4) -> Grammar:
    """The grammar of one of `CONTEXTS`. `any` has every game's commands; a game's name, its own."""
    session = Session(House(players=players), lambda: 0.0, None, COMMANDS)
    if name == "lobby":
        check_players(session)
        return offers.grammar(session)
    if name == "confirm":
        return grammars.grammar(None, Expectation(_ANY_TIME, frozenset(), _YES_OR_NO))
    if name == "any":
        return _every_game(session)
    if name in GAMES:
        return _whole(seated_game(session, name))
    if name not in CONTEXTS:
        raise InputError(f"There is no context called {name!r}. There are: {', '.join(CONTEXTS)}.")
    game = seated_game(session, name.split(".")[0])
    return grammars.grammar(game, _in_phase(game, name.split(".")[1]))


def _in_phase(game: AnyGame, phase: str) -> Expectation:
    """Whatever could be legal at some point in the phase, without the box."""
    game.state.phase, game.state.turn = phase, COLOURS[0]
    moves = {
        trigger
        for trigger, rules in game.flow.rules_in[phase].items()
        if trigger != THEN and any(rule.needs not in (with_box, *game.RARELY) for rule in rules)
    } | game.legal()
    legal = moves | _USUAL | ({"play"} if game.over else set())
    asked = frozenset(grammars.asked_for(game, moves))
    noisy, setting_up = game.phase.noisy, game.setting_up
    return Expectation(frozenset(legal), asked, noisy=noisy, setting_up=setting_up, phase=phase)


def _whole(game: AnyGame) -> Grammar:
    """All its commands, but for free words, and with no bare reply but a yes or a no."""
    grammar = grammars.grammar(
        game, Expectation(frozenset(game.phrasebook.intents), frozenset(), _YES_OR_NO)
    )
    free = "|".join(name for name, source in grammar.lists if isinstance(source, AnyWords))
    is_open = re.compile(rf"\{{({free})[:}}]")
    rules = [f"<{name}>" for name, rule in grammar.rules if is_open.search(rule)]
    closed = (
        p for p in grammar.phrases if not is_open.search(p.template) and p.template not in rules
    )
    return replace(grammar, phrases=tuple(closed))


def _every_game(session: Session) -> Grammar:
    each_game, problems = [], []
    for name in GAMES:
        try:
            each_game.append(_whole(seated_game(session, name)))
        except InputError as problem:
            problems.append(problem)
    if not each_game:
        raise problems[0]
    lists = {name: source for grammar in each_game for name, source in grammar.lists}
    return Grammar(
        tuple(dict.fromkeys(phrase for grammar in each_game for phrase in grammar.phrases)),
        tuple((lists | {"topic": dict(grammars.lists(None))["topic"]}).items()),
        tuple({name: rule for grammar in each_game for name, rule in grammar.rules}.items()),
    )
