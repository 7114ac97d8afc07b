"""What Whisper is told was said just before, which sets its spelling and its expectations."""

from functools import lru_cache

from voicecompanion.grammar import Grammar
from voicecompanion.grammar.examples import examples, listed_texts
from voicecompanion.hearing.recognisers.whisper.tokens import Tokens

MOST_EXAMPLE_TOKENS, MOST_LISTED_TOKENS, MOST_CALL_TOKENS = 170, 60, 40
CALLS = 3
MOST_LONE_WORDS = 14


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=64)
def grammar_prompt(tokens: Tokens, grammar: Grammar, wake_word: str | None) -> str:
    """Samples of the sentences that make sense now, and the words of their lists."""
    texts = examples(grammar.expected)
    sentences = [f" {capitalised(text)}." for text in texts]
    shown = _fitting(tokens, sentences, MOST_EXAMPLE_TOKENS)
    words = dict.fromkeys(word for text in listed_texts(grammar.expected) for word in text.split())
    unseen = [f" {word}," for word in words if word.lower() not in shown.lower()]
    listed = _fitting(tokens, unseen, MOST_LISTED_TOKENS).removesuffix(",")
    whole = [text for text in texts[: 2 * CALLS] if wake_word and grammar.read(text)]
    calls = [f" {capitalised(wake_word or '')}, {text}." for text in whole[:CALLS]]
    called = _fitting(tokens, calls, MOST_CALL_TOKENS)
    return f"{listed}{'.' if listed else ''}{shown}{called}"


@lru_cache(maxsize=64)
def one_word_prompt(grammar: Grammar) -> str:
    """The shortest of the words that are a sentence by themselves."""
    words = sorted(filter(str.isalpha, grammar.start.words()), key=lambda word: (len(word), word))
    whole = [word for word in words if grammar.start.after(word).readings()]
    return "".join(f" {capitalised(word)}." for word in whole[:MOST_LONE_WORDS] or ["okay"])


def _fitting(tokens: Tokens, texts: list[str], room: int) -> str:
    kept = ""
    for text in texts:
        if (room := room - len(tokens.encode(text))) < 0:
            break
        kept += text
    return kept
