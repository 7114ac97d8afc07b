"""The transcriber: all of Whisper, on short windows and with few pieces, and a head for phones."""

import copy
import string

import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from training import layers
from training.hearing import whisper
from training.hearing.ear import Encoder, halved
from training.hearing.phone_loss import phone_loss
from training.hearing.whisper import DEPTH, WIDTH
from training.layers import HEAD_SIZE, Layer, attend, by_head
from training.speech import lexicon
from training.speech.utterances import prompt
from voicecompanion.hearing.recognisers.transcriber.tokens import END, MARKS, MOST_TOKENS, Tokens

PHONE_WEIGHT, UNHEARD_WEIGHT, SMOOTHING = 0.25, 0.3, 0.03
UNHEARD_SHARE, UNHEARD_ROWS = 0.3, 28
"""The share of steps that also learn that many sentences with no sound."""
SWAPPED = 0.05
"""The share of its own earlier words that the decoder is given wrong, so that it must listen."""
TUNED = 0.8
"""How far from Whisper towards the trained weights it is shipped. It then knows more words."""
UNJUDGED = -100


def english_pieces():
    """Whisper's pieces that spelling the dictionary takes, with those that they merge from."""
    every, kept = Tokens(list(whisper.vocabulary())), {" ", "'", *string.ascii_letters}
    for word in (*lexicon.dictionary(), *lexicon.first_names(), *lexicon.NAMES):
        stem, apostrophe, ending = word.partition("'")
        for run in filter(None, (f" {stem}", apostrophe + ending)):
            kept.update(piece for parts in every.merges(run) for piece in parts)
    return [piece for piece in every.pieces if piece in kept]


class SoundEncoder(Encoder):
    """Its head for phones helps it to learn. It is shipped only so that training can resume."""

    def __init__(self):
        super().__init__()
        self.sound_kv = nn.Linear(WIDTH, 2 * DEPTH * WIDTH)

    def encode(self, bands, placed):
        x = self.frames(bands, placed)
        for layer in self.layers:
            x, _ = layer(x)
        return self.layer_norm(x)

    def forward(self, bands, placed):
        """The phones' scores, and the keys and values for each of the decoder's layers."""
        x = self.encode(bands, placed)
        sound = by_head(self.sound_kv(x), 2 * len(self.layers))
        return self.head(halved(x)).log_softmax(-1), *sound.unbind()


class TextLayer(Layer):
    def __init__(self):
        super().__init__(WIDTH)
        self.encoder_attn_layer_norm = nn.LayerNorm(WIDTH)
        self.sound_q_proj, self.sound_out_proj = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(self, x, mask, past, keys, values):
        x, present = self.look_around(x, mask, past)
        queries = by_head(self.sound_q_proj(self.encoder_attn_layer_norm(x)), 1)[0]
        return self.think(x + self.sound_out_proj(attend(queries, keys, values))), present


class Decoder(nn.Module):
    def __init__(self, pieces):
        super().__init__()
        self.embed_positions = nn.Embedding(MOST_TOKENS, WIDTH)
        self.layers = nn.ModuleList(TextLayer() for _ in range(DEPTH))
        self.layer_norm, self.output = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, MARKS + pieces)
        self.output.weight.requires_grad = False  # a piece that no clip has must stay in its place

    def states(self, tokens, sound, past=None):
        known = past[0].shape[3] if past else 0
        places = torch.arange(tokens.shape[1]) + known
        x, present = layers.rows_of(self.output, tokens) + self.embed_positions(places), []
        mask = (torch.arange(known + tokens.shape[1]) > places[:, None]).to(x.dtype) * -1e4
        for n, layer in enumerate(self.layers):
            x, remembered = layer(x, mask, past and past[n], *sound[2 * n : 2 * n + 2])
            present.append(remembered)
        return self.layer_norm(x), present

    def forward(self, tokens, *rest):
        """The odds of the token after each row's last, and what each layer remembers."""
        x, present = self.states(tokens, rest[len(self.layers) :], rest[: len(self.layers)])
        return self.output(x[:, -1:]).log_softmax(-1), *present


class Transcriber(nn.Module):
    STREAMED, RATE = 0.0, 9e-5

    def __init__(self, stock):
        """It also learns the `stock`'s text with no sound."""
        super().__init__()
        self.tokens = Tokens(english_pieces())
        self._sentences, self._prose = tuple(stock.sentences), tuple(stock.prose)
        self.encoder, self.decoder = SoundEncoder(), Decoder(len(self.tokens.pieces))

    @property
    def head(self):
        return self.encoder.head

    def from_whisper(self):
        hearing, writing = (whisper.weights(half) for half in ("encoder", "decoder"))
        for kind in ("weight", "bias"):
            parts = [tensor for name, tensor in writing.items() if f"sound_kv.{kind}" in name]
            hearing[f"sound_kv.{kind}"] = torch.cat(parts)
        rows = [*whisper.MARKS, *map(whisper.vocabulary().get, self.tokens.pieces)]
        writing["output.weight"] = writing["embed_tokens.weight"][rows]
        writing["output.bias"] = torch.zeros(len(rows))
        writing["embed_positions.weight"] = writing["embed_positions.weight"][:MOST_TOKENS]
        whisper.started(self.encoder, hearing)
        whisper.started(self.decoder, writing)

    def finished(self):
        return copy.deepcopy(self)._away_from_whisper(TUNED)

    def _away_from_whisper(self, share):
        (stock := copy.deepcopy(self)).from_whisper()
        for mine, theirs in zip(self.parameters(), stock.parameters(), strict=True):
            mine.data.lerp_(theirs.data, 1 - share)
        return self

    def before_the_head(self, batch):
        return halved(self.encoder.encode(*self.encoder.inputs(batch)))

    def _rows(self, texts, prompts, dice):
        """What the decoder is given, and what it should write."""
        given, wanted = [], []
        for text, told in zip(texts, prompts, strict=True):
            opening = self.tokens.opening(told)
            tokens = self.tokens.encode(text)[: MOST_TOKENS - len(opening)]
            is_swapped = [self.training and dice.random() < SWAPPED for _ in tokens]
            swapped = (dice.randrange(MARKS, 3000) if s else t for s, t in zip(is_swapped, tokens))  # noqa: B905
            given.append(torch.tensor([*opening, *swapped]))
            wanted.append(torch.tensor([*[UNJUDGED] * (len(opening) - 1), *tokens, END]))
        return pad_sequence(given, True), pad_sequence(wanted, True, UNJUDGED)

    def _odds(self, given, wanted, sound):
        states = self.decoder.states(given, sound)[0][wanted != UNJUDGED]
        padded = functional.pad(states, (0, 0, 0, -len(states) % 16))  # so few kernels are built
        return self.decoder.output(padded)[: len(states)].float().log_softmax(-1)

    def loss(self, batch, dice):
        """The cost, and figures to report."""
        phones, *sound = self.encoder(*self.encoder.inputs(batch))
        phone_total, phone_cost = phone_loss(phones, batch, dice)
        given, wanted = self._rows(batch.texts, batch.prompts, dice)
        odds, targets = self._odds(given, wanted, sound), wanted[wanted != UNJUDGED]
        right = functional.nll_loss(odds, targets, reduction="sum")
        total = right - SMOOTHING * odds.mean(1).sum() + PHONE_WEIGHT * phone_total
        figures = {"a token": float(right.detach()) / len(targets), "a phone": phone_cost}
        figures["tokens wrong"] = float((odds.argmax(1) != targets).float().mean())
        if self.training and dice.random() < UNHEARD_SHARE:
            total = total + UNHEARD_WEIGHT * self._unheard(dice, sound)
        return total, figures

    def _unheard(self, dice, like):
        """The cost of sentences with no sound, whose odds are then the language's alone."""
        some = dice.choices(self._sentences, k=UNHEARD_ROWS)
        texts = [f"{lexicon.WAKE_WORD} " * (dice.random() < 0.5) + text for text in some]
        prompts = [prompt(text, dice) for text in texts]
        prose = (text.split() for text in dice.choices(self._prose, k=UNHEARD_ROWS // 4))
        texts += [" ".join(words[dice.randrange(len(words)) :][:14]) for words in prose]
        given, wanted = self._rows(texts, prompts + [""] * (len(texts) - len(prompts)), dice)
        odds = self._odds(given, wanted, [torch.zeros_like(each[:1, :, :1]) for each in like])
        return functional.nll_loss(odds, wanted[wanted != UNJUDGED], reduction="sum")

    def export(self, folder, about):
        heads, names = WIDTH // HEAD_SIZE, [f"sound{n}" for n in range(2 * DEPTH)]
        inputs = self.encoder.sample()
        varying, outputs = {"bands": [2], "positions": [1]}, ["scores", *names]
        layers.export(self.encoder, folder / "encoder.onnx", inputs, varying, outputs, about, True)
        past = {f"past{n}": torch.zeros(2, 3, heads, 4, HEAD_SIZE) for n in range(DEPTH)}
        sound = {name: torch.zeros(1, heads, 10, HEAD_SIZE) for name in names}
        inputs = {"tokens": torch.zeros(3, 5, dtype=torch.long)} | past | sound
        varying = {"tokens": [0, 1]} | dict.fromkeys(past, (1, 3)) | dict.fromkeys(sound, (2,))
        outputs = ["odds", *(f"present{n}" for n in range(DEPTH))]
        about = {"pieces": self.tokens.pieces}
        layers.export(self.decoder, folder / "decoder.onnx", inputs, varying, outputs, about, True)

    def restore(self, folder):
        if layers.restore(self.decoder, folder / "decoder.onnx")["pieces"] != self.tokens.pieces:
            raise SystemExit("The dictionary gives other pieces than the transcriber has.")
        about = layers.restore(self.encoder, folder / "encoder.onnx")
        self._away_from_whisper(1 / TUNED)
        return about
