"""The cost of a model's phones, by CTC."""

import torch
from torch.nn import functional

from training.speech.texts import rival
from voicecompanion.hearing.recognisers.ear.phones import BLANK, pronounce

RIVAL_WEIGHT, RIVAL_MARGIN = 0.3, 2.0


def costs(scores, texts):
    phones = [pronounce(text) for text in texts]
    return functional.ctc_loss(
        scores.transpose(0, 1),
        torch.tensor([phone for each in phones for phone in each], dtype=torch.long),
        [scores.shape[1]] * len(texts),
        [len(each) for each in phones],
        reduction="none",
        zero_infinity=True,
    )


def phone_loss(logits, batch, dice):
    """The cost of the right phones and of not beating near rivals clearly, and the first alone."""
    scores = logits.float()
    if batch.unjudged:
        only_blank = torch.full(scores.shape[2:], -50.0).index_fill(0, torch.tensor(BLANK), 0)
        unjudged = torch.arange(scores.shape[1]) < torch.tensor(batch.unjudged)[:, None] - 1
        scores = torch.where(unjudged[..., None], only_blank, scores)
    scores = scores.log_softmax(-1)
    total = (right := costs(scores, batch.texts)).sum()
    pairs = [(n, r) for n, text in enumerate(batch.texts * 2) if (r := rival(text, dice))]
    if pairs and not batch.unjudged:
        rows = [n % len(batch.texts) for n, _ in pairs]
        lead = costs(scores[rows], [text for _, text in pairs]) - right[rows]
        total = total + RIVAL_WEIGHT * functional.softplus(RIVAL_MARGIN - lead).sum()
    return total, float(right.detach().sum()) / max(len(pronounce(" ".join(batch.texts))), 1)


def fit_head(head, heard, dice):
    """Train a head on a frozen body's output, each with its texts.

    Under a random head the body learns only silence.
    """
    centre = torch.cat([x.flatten(0, 1) for x, _ in heard]).mean(0)
    with torch.no_grad():
        head.weight.zero_()
        head.bias[BLANK] = 3
    optimiser = torch.optim.Adam(head.parameters(), 4e-3)
    for features, texts in dice.choices(heard, k=15 * len(heard)):
        optimiser.zero_grad()
        costs(head(features - centre).log_softmax(-1), texts).mean().backward()
        optimiser.step()
    with torch.no_grad():
        head.bias -= head.weight @ centre
