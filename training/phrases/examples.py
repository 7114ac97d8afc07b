"""An endless supply of sentences from the corpus, each at some moment of a game."""

import math
import random
import re
from functools import cache
from typing import NamedTuple

import hassil
from num2words import num2words

from training.phrases import corpus, mishearing
from training.speech.lexicon import NAMES
from voicecompanion.games import GAMES
from voicecompanion.grammar.graph import parse_template
from voicecompanion.grammar.words import split
from voicecompanion.referee.offers.contexts import CONTEXTS, context_grammar
from voicecompanion.understanding.labels import ASIDE
from voicecompanion.understanding.leftovers import may_count
from voicecompanion.understanding.marks import NUMBER, known_in, marked

PLAYERS = ("Ottoline", "Barnaby", "Perpetua", "Ignatius")
REMARKS, NEAR_MISSES, PLAIN = 0.23, 0.08, 0.07
RESTATED, JOINED_REMARKS, WITH_AN_ASIDE = 0.12, 0.1, 0.14
OUT_OF_TURN = 0.06
NEGATIVE = frozenset({"no", "not", "never", "nobody", "none", "nothing", "don't", "didn't"})
COUNTING = re.compile(r"\b(both|double|triple|quadruple|pair|couple|dozen|hat trick)\b")
TIMES = ("ten minutes", "half an hour", "thirty seconds", "an hour", "a minute")
_parsed = cache(parse_template)


class Example(NamedTuple):
    text: str
    tokens: list[str]
    roles: list[str]
    label: str | None
    heard: frozenset[str]
    legal: frozenset[str]
    is_misheard: bool = False


class _Moment(NamedTuple):
    heard: frozenset[str]
    legal: frozenset[str]


def _moment(context):
    grammar = context_grammar(context, PLAYERS)
    intents = (frozenset(p.intent for p in g.phrases) for g in (grammar, grammar.expected))
    return _Moment(*intents)


def _ways(part, rules):
    """Roughly how many sentences a template has."""
    match part:
        case hassil.Alternative():
            return sum(_ways(item, rules) for item in part.items)
        case hassil.Group():
            return math.prod(_ways(item, rules) for item in part.items)
    return 3 if isinstance(part, hassil.RuleReference) else 1


class Examples:
    def __init__(self, seed, without=frozenset(), misheard=0.0):
        """Draw on every entry but those of the intents in `without`. That share is `misheard`."""
        self._misheard = misheard
        self._dice, self._frames = random.Random(seed), corpus.frames()
        self.corpora = corpus.corpora()
        self.labels, self.kinds = corpus.labels(self.corpora), corpus.kinds(self.corpora)
        self._moments = {game: [] for game in (None, *GAMES)}
        for context in CONTEXTS:
            if (game := context.partition(".")[0]) in GAMES or context == "lobby":
                self._moments[game if game in GAMES else None].append(_moment(context))
        self.also_words = corpus.also_words(self.corpora)
        self._lists = {game: known_in(context_grammar(game, PLAYERS), self.kinds) for game in GAMES}
        self._known = {}
        self._entries = [
            (each, entry)
            for each in self.corpora
            for entry in each.entries
            if not (entry.label and entry.label.intent in without)
        ]
        # A template of many sentences is drawn more often, but not that much more.
        self._weights = {
            id(entry): [_ways(_parsed(t), each.rules) ** 0.4 for t in entry.templates]
            for each, entry in self._entries
        }

    def seed(self, seed):
        self._dice.seed(seed)

    def __iter__(self):
        dice, pools = self._dice, {}
        for is_command in (True, False):
            some = [pair for pair in self._entries if bool(pair[1].label) == is_command]
            pools[is_command] = some, [sum(self._weights[id(e)]) ** 0.7 for _, e in some]
        while True:
            luck = dice.random()
            source, entry = dice.choices(*pools[luck > REMARKS])[0]
            near_miss = luck > 1 - NEAR_MISSES and entry.label.risk != "none" and not entry.answer
            if example := self._example(source, entry, near_miss):
                yield example

    def _example(self, source, entry, near_miss):
        dice, label = self._dice, entry.label
        game = source.game or dice.choice([None, *GAMES, *GAMES])
        self._known = dict(self._lists[game or dice.choice(list(GAMES))])
        for name in dice.sample(self.corpora[0].also_words, dice.choice((0, 0, 3))):
            self._known[name] = ("who", name)
        template = dice.choices(entry.templates, self._weights[id(entry)])[0]
        if label and label.plain and dice.random() < (0.5 if near_miss else PLAIN):
            template = dice.choice(label.plain)
        pieces = self._pieces(_parsed(template), source.rules)
        if near_miss:
            if NEGATIVE.intersection("".join(text for text, _ in pieces).split()):
                return None
            frame = _parsed(dice.choice(self._frames["near_misses"]))
            pieces, label = self._pieces(frame, source.rules, pieces), None
        if dice.random() < (RESTATED if label else JOINED_REMARKS) and not near_miss:
            again = self._pieces(_parsed(dice.choice(entry.templates)), source.rules)
            adds = any(role not in ("", ASIDE) or COUNTING.search(text) for text, role in again)
            if not (label and adds):
                pieces = self._either_side(pieces, again)
        elif dice.random() < WITH_AN_ASIDE:
            own = next((each for each in self.corpora if each.game == game), source)
            aside = dice.choice(own.asides + self.corpora[0].asides)
            pieces = self._either_side(pieces, self._pieces(_parsed(aside), own.rules))
        for name, chance in (("openers", 0.22), ("openers", 0.02), ("closers", 0.15)):
            if dice.random() < chance:
                extra = self._pieces(_parsed(dice.choice(self._frames[name])), source.rules)
                first, last = (extra, pieces) if name == "openers" else (pieces, extra)
                pieces = [*first, (" ", ""), *last]
        if is_misheard := self._misheard and dice.random() < self._misheard:
            pieces, lost_a_detail = mishearing.misheard(pieces, dice)
            # What is left of "Nate dropped it" must not pass for "mate, dropped it".
            label = None if lost_a_detail else label
        example = self._cast(pieces, label, self._some_moment(source, entry, game))
        return example and example._replace(is_misheard=bool(is_misheard))

    def _either_side(self, *parts):
        first, last = self._dice.sample(parts, 2)
        return [*first, (self._dice.choice((" ", " ", " ", " ", " so ", " and ")), ""), *last]

    def _some_moment(self, source, entry, game):
        dice, moments = self._dice, self._moments[game]
        own = {entry.label.intent} if entry.label else set()
        fitting = [moment for moment in moments if own <= moment.legal]
        if own and not entry.answer and dice.random() < OUT_OF_TURN:
            moment = dice.choice(moments)
            return _Moment(moment.heard | own, moment.legal)
        moment = dice.choice(fitting or moments)
        if own & {"yes", "no"} or dice.random() < 0.08:
            own |= {"yes", "no"}
        if entry.answer:  # among the game's other answers
            own |= {e.label.intent for e in source.entries if e.answer and dice.random() < 0.6}
        return _Moment(moment.heard | own, moment.legal | own)

    def _pieces(self, part, rules, command=()):
        """Texts, each with its role."""
        match part:
            case hassil.TextChunk():
                return [(part.text, "")]
            case hassil.Alternative():
                return self._pieces(self._dice.choice(part.items), rules, command)
            case hassil.Group():
                return [piece for i in part.items for piece in self._pieces(i, rules, command)]
            case hassil.RuleReference():
                return self._pieces(_parsed(rules[part.rule_name]), rules, command)
        kind, role = part.list_name, part.slot_name
        if kind == "command":
            return list(command)
        if kind == "names":
            *others, last = self._dice.sample(NAMES, self._dice.randint(2, 6))
            named = [piece for name in others for piece in ((name, role), (" ", ""))]
            return [*named, ("and " * (self._dice.random() < 0.8), ""), (last, role)]
        return [(self._value(kind), NUMBER if role in ("many", "nth") else role)]

    def _value(self, kind):
        dice = self._dice
        match kind:
            case "n":
                return "one" if dice.random() < 0.13 else self._value("many")
            case "many":
                return dice.choice(("three", "seven", "12", "forty"))
            case "nth":
                return num2words(dice.randint(1, 6), to="ordinal")
            case "time":
                return dice.choice(TIMES)
            case "topic":
                return dice.choice(("bumping", "the squealer", "dropping", "duels", "winning"))
            case "name":
                return dice.choice(NAMES)
            case "who" if dice.random() < 0.04:  # nobody here
                return dice.choice(NAMES)
        return dice.choice([text for each, text in self._known.values() if each == kind] or ["leg"])

    def _cast(self, pieces, label, moment):
        text, roles = "", {}
        for piece, role in pieces:
            if role and role != "topic":
                roles[len(split(text))] = role
            text += piece
        words = marked(text, self._known, self.also_words)
        if not words or not set(roles) <= {word.at for word in words}:
            return None  # two numbers have run together
        cast = [roles.pop(word.at, ASIDE) for word in words]
        if label and NUMBER in label.roles and NUMBER not in cast:  # "both", "a double"
            spelt = [n for n, word in enumerate(words) if may_count(word, label)]
            if spelt and not any(role and words[spelt[0]].token == "#" for _, role in pieces):
                cast[spelt[0]] = NUMBER
        cast = cast if label and label.plain else [""] * len(words)
        return Example(text, [w.token for w in words], cast, label and label.name, *moment)
