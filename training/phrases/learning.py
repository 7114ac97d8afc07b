"""One pass over fresh examples."""

import random
from functools import cache

import torch
from torch.nn import functional

from training.layers import FAST
from training.phrases import corpus
from training.phrases.model import from_minilm
from training.phrases.usage import usage
from voicecompanion.understanding.classifier import UNKNOWN, priors, row_of
from voicecompanion.understanding.labels import ASIDE

BATCH = 48
RATE, HEAD_RATE, WORD_RATE, WARMING = 2e-4, 3e-3, 1e-3, 0.05
HIDDEN_WORDS, HIDDEN_NAMES = 0.025, 0.3
SMOOTHING = 0.01
UNJUDGED = -100


def train(source, examples):
    """The model, and what its rows and columns stand for."""
    torch.manual_seed(0)
    dice, names = random.Random(0), [None, *(label.name for label in source.labels)]
    roles = sorted({role for example in examples for role in example.roles} - {""})
    reader, tokens = from_minilm(examples, len(names), len(roles))
    rows = {token: row for row, token in enumerate(tokens)}
    prior = cache(lambda heard, legal: torch.tensor(priors(source.labels, heard, legal)))

    def row(token, role):
        """Some words are hidden, so that it copes with slang and names that it has never met."""
        chance = HIDDEN_WORDS if role in ("", ASIDE) else HIDDEN_NAMES
        is_hidden = token.isalpha() and role != "n" and dice.random() < chance
        return UNKNOWN if is_hidden else row_of(token, rows)

    def loss(batch):
        sentences = [list(map(row, each.tokens, each.roles)) for each in batch]
        with torch.autocast("cpu", enabled=torch.bfloat16 == FAST):
            scores, cast = (each.float() for each in reader.many(sentences))
        allowed = torch.stack([prior(each.heard, each.legal) for each in batch])
        chances = (scores + allowed).log_softmax(-1)
        wanted = [roles.index(r) if r else UNJUDGED for each in batch for r in each.roles]
        return (
            functional.nll_loss(chances, torch.tensor([names.index(each.label) for each in batch]))
            - SMOOTHING * chances[allowed == 0].mean()
            + functional.cross_entropy(cast, torch.tensor(wanted), reduction="sum") / len(batch) / 2
        )

    rates = {"words": WORD_RATE, "label_head": HEAD_RATE, "role_head": HEAD_RATE}
    groups = [
        {"params": list(part.parameters()), "lr": rates.get(name, RATE)}
        for name, part in reader.named_children()
    ]
    optimiser, steps = torch.optim.AdamW(groups, weight_decay=0, fused=True), len(examples) // BATCH
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARMING * steps), 1) * (1 - step / steps)
    )
    lately = 0.0
    for step in range(steps):
        optimiser.zero_grad()
        (cost := loss(examples[step * BATCH : (step + 1) * BATCH])).backward()
        optimiser.step()
        schedule.step()
        lately += (cost.item() - lately) / min(step + 1, 50)
        if step % 200 == 199:
            print(f"step {step + 1} of {steps}: {lately:.3f}", flush=True)
    examples = [example for example in examples if not example.is_misheard]
    ordinary = {t for e in examples for t, r in zip(e.tokens, e.roles, strict=True) if r == ASIDE}
    return reader, {
        "corpus": corpus.digest(source.corpora),
        "tokens": tokens,
        "roles": roles,
        "labels": [label.model_dump() for label in source.labels],
        "kinds": source.kinds,
        "also_words": sorted(source.also_words),
        "ordinary": sorted(ordinary - set(source.corpora[0].also_words)),
    } | usage(source, examples)
