"""Write the docs pages that come from the grammar and the machines: python scripts/draw_docs.py"""

import re
from collections import defaultdict
from pathlib import Path

from voicecompanion.engine.machine import SEATING, THEN, USUAL
from voicecompanion.engine.words.phrasebook import COMMON
from voicecompanion.engine.words.wording import fill
from voicecompanion.games import GAMES
from voicecompanion.grammar import fold, number_words

DOCS = Path(__file__).resolve().parents[1] / "docs"
NOTE = "<!-- Written by scripts/draw_docs.py. -->"
SHOWN = 3
OWN_WAY = """\
Say it your own way. Start with the wake word, and put it as you would to a person.

| "Referee, ..." | is taken as |
|---|---|
| "that's another three down" | three kills |
| "we don't fancy that one" | refuse it |
| "two kills, no, three" | three kills |
| "two kills and Bob squealed" | both, in order. Undo takes back one at a time |
| "two shot and one stabbed" | two kills, and a creative kill |
| "that's the sixth kill" | whatever makes the count six |
| "two kills, never mind" | nothing |
| "if he dies that's five" | nothing |

- Where it is unsure, or its guess leaves a number, a name or a strange word unused, it asks ("Take
  one off, to make four?"), and yes or no settles it. It always asks before a guess would remove a
  person, or start or end a game.
- A wish that it has no command for gets "I can't do that", and what it can do. When it is lost it
  gives a hint.
- In a quiet room the wake word may come last: "three kills, referee".
- A sentence may have up to 40 words typed, or seven seconds spoken. With
  [`engine = "ear"`](hearing.md#engines) only the plain commands are heard.

## The plain commands

These are the quickest and the surest. One marked ° needs no wake word when the referee is waiting
for it, unless a film is playing. One marked † needs none for eight seconds after a spoken kill.
When it asks for a number or a colour, that word alone will do.
Any name, colour, number or body part can take the place of the one shown. "Referee, help" says
what fits the moment.
"""

MARKS = {"reply": " °", "always": " °", "run": " †"}
# What stands in a sentence for each list.
EXAMPLES = {
    "team": "blue",
    "player": "Bob",
    "person": "Bob",
    "part": "knee",
    "game": "body party",
    "topic": "intermission",
    "names": "Ann, Bob, Cat and Dan",
    "members": "Ann and Bob",
    "name": "Rob",
    "token": "Bob",
    "partner": "Bob",
    "regular": "Ann",
    "newcomers": "Fay and Gus",
    "amount": "four",
    "volume": "three",
    "hours": "two",
    "nth": "seventh",
    "latest": "creative kill",
    "crowd": "four",
    "held": "three",
    "fallen": "two",
    "deaths": "three",
    "few": "two",
    "ring": "twelve",
    "value": "seven",
    "choice": "the first",
    "stride": "a stride",
    "votes": "two",
    "option": "two",
    "minutes": "twenty",
    "seconds": "thirty",
}
NUMBERS = {number_words(number): number for number in range(60)}
PEOPLE = defaultdict(lambda: "Bob", first="Ann", a1="Ann", a2="Cat", a3="Dan", b2="Dan")
SECOND_EXAMPLES = {"player": "Ann", "part": "hand", "amount": "six"}


def example(template, rules):
    """A template's plainest sentence: the first of each choice, with articles and plurals only."""
    template = expanded(template, rules)
    template = re.sub(r"\{person:(\w+)\}", lambda found: PEOPLE[found[1]], template)
    template = re.sub(r"\{(\w+):(?:other|was)\}", lambda found: SECOND_EXAMPLES[found[1]], template)
    template = re.sub(r"\{(\w+)(:\w+)?\}", lambda found: EXAMPLES[found[1]], template)

    def choose(found):
        first = found[2].split("|")[0]
        return first if found[1] == "(" or first in ("the", "a", "an", "s") else ""

    while (simpler := re.sub(r"([(\[])([^()\[\]]*)[)\]]", choose, template)) != template:
        template = simpler
    return " ".join(template.split())


def expanded(template, rules):
    while "<" in template:
        template = re.sub(r"<(\w+)>", lambda rule: rules[rule[1]], template)
    return template


def usual(group, rules):
    """The sentence that hints use, with each slot filled from the list that it is heard in."""
    slots = re.findall(r"\{(\w+)(?::(\w+))?\}", expanded(" ".join(group.hear), rules))
    facts = {
        slot or name: PEOPLE[slot] if name == "person" else EXAMPLES[name]
        for name, slot in reversed(slots)
    }
    facts = {slot: NUMBERS.get(words, words) for slot, words in facts.items()}
    return fill(group.say, {"colour": "blue", "part": "knee"} | facts, capitals=False)


def sentences(phrasebook, intents):
    """A row for each meaning: its usual sentence, then others that are more than a trimming."""
    rows = []
    for groups in intents.values():
        meanings = defaultdict(dict)
        for group in groups:
            if group.say and not group.terse:
                meanings[tuple(group.slots.items())][usual(group, phrasebook.rules)] = group.bare
        for group in groups:
            if (ways := meanings.get(tuple(group.slots.items()))) and not group.terse:
                for words in (example(template, phrasebook.rules) for template in group.hear):
                    if not any(_alike(words, known) for known in ways):
                        ways[words] = group.bare
            elif not group.terse and not group.slots:
                meanings[()] |= {example(t, phrasebook.rules): group.bare for t in group.hear}
            elif group.shouted_in and not group.decoy:
                meanings["shouted"] |= {
                    example(t, phrasebook.rules): group.bare for t in group.hear
                }
            elif group.say and group.bare == "never":
                meanings[group.say][usual(group, phrasebook.rules)] = group.bare
        for ways in meanings.values():
            shown = list(ways.items())[:SHOWN]
            rows.append(" / ".join(words + MARKS.get(bare, "") for words, bare in shown))
    return "\n".join(f"- {row}" for row in rows)


def _alike(first, second):
    one, other = ({word.rstrip("s") for word in fold(text).split()} for text in (first, second))
    return one <= other or other <= one


def what_to_say():
    sections = [("In any game", sentences(COMMON, COMMON.intents))]
    sections += [
        (g.title, sentences(g.phrasebook, g.phrasebook.own_intents)) for g in GAMES.values()
    ]
    return (f"# What to say\n\n{NOTE}\n\n{OWN_WAY}\n") + "\n".join(
        f"### {title}\n\n{rows}\n" for title, rows in sections
    )


def label(rule):
    tests = [test.__name__.replace("_", " ") for test in (rule.needs, rule.when) if test]
    trigger = [] if rule.trigger == THEN else [rule.trigger]
    return " ".join(trigger + [f"[{test}]" for test in tests])


def diagram(start, arrows):
    """`arrows` are (source, dest, label). Those that join the same two states are drawn as one."""
    labels = defaultdict(dict)
    for source, dest, text in arrows:
        if dest not in (None, source):
            labels[source, dest][text] = None
    lines = [
        f"    {source} --> {dest}"
        + (f": {names}" if (names := ", ".join(filter(None, texts))) else "")
        for (source, dest), texts in labels.items()
    ]
    return f"```mermaid\nstateDiagram-v2\n    [*] --> {start}\n" + "\n".join(lines) + "\n```\n"


def phases(flow):
    def text(rule):
        only = rule.within and rule.within != USUAL and rule.dest
        return f"{label(rule)} (in {' or '.join(rule.subphases)})".strip() if only else label(rule)

    rules = [rule for rule in flow.rules if "left]" not in label(rule)]
    return diagram(SEATING, [(s, rule.dest, text(rule)) for rule in rules for s in rule.sources])


def subphases(flow):
    rules = [rule for rule in flow.rules if rule.into]
    every = dict.fromkeys([USUAL, *(rule.into for rule in rules)])
    return diagram(USUAL, [(s, r.into, label(r)) for r in rules for s in r.subphases or every])


def machines():
    return (
        f"# The games' state machines\n\n{NOTE}\n\n"
        "Each is drawn from the table in its game's `rules.py`. An arrow names the intents that\n"
        "take it, with any condition in brackets; one with no intent is taken at once. Commands\n"
        "that stay in their phase, such as a kill or a drop, are left out, and so are the changes\n"
        "of phase when a player has left. `state.phase` in the JSON is one of these phases.\n\n"
        "A subphase lasts through several phases, and the same table changes it. The machine has\n"
        "a state for each pair, such as `movie/disputed`.\n\n"
    ) + "\n".join(
        f"## {game.title}\n\n{phases(game.flow)}\nIts subphases:\n\n{subphases(game.flow)}"
        for game in GAMES.values()
    )


PAGES = {"what-to-say.md": what_to_say, "machines.md": machines}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
