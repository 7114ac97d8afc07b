"""The lower layers of MiniLM, reading whole words, with a head for labels and one for roles."""

import json
from collections import Counter

import onnx
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from voicecompanion.grammar.sentences import MAX_WORDS
from voicecompanion.grammar.words import key, split

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH, HEADS, LAYERS = 384, 12, 6
COMMONEST = 16_000
"""Of MiniLM's pieces, which are in order of frequency. The whole words among them are kept."""
STAND_INS = {"": "[UNK]", "#": "three", "#th": "third", "<who>": "john", "<part>": "knee"}
STAND_INS |= {"<time>": "minutes", "<game>": "monopoly"}


class Layer(nn.Module):
    def __init__(self):
        super().__init__()
        self.qkv, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.norm1, self.norm2 = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, x, mask):
        parts = self.qkv(x).reshape(1, -1, 3, HEADS, WIDTH // HEADS).permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(parts[0], parts[1], parts[2], mask)
        x = self.norm1(x + self.mix(mixed.transpose(1, 2).flatten(2)))
        return self.norm2(x + self.down(functional.gelu(self.up(x))))


class Reader(nn.Module):
    def __init__(self, tokens, labels, roles):
        super().__init__()
        self.words, self.places = nn.Embedding(tokens, WIDTH), nn.Embedding(2 * MAX_WORDS, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.label_head, self.role_head = nn.Linear(WIDTH, labels), nn.Linear(WIDTH, roles)

    def encode(self, rows, places, mask):
        x = self.norm(self.words(rows) + self.places(places))
        x = functional.dropout(x, 0.1, self.training)
        for layer in self.layers:
            x = layer(x, mask)
        return functional.dropout(x, 0.1, self.training)

    def forward(self, rows):
        x = self.encode(rows, torch.arange(rows.shape[1]), None)
        return self.label_head(x.mean(1)), self.role_head(x)

    def many(self, sentences):
        """Their rows end to end, so that nothing is spent on padding."""
        length = sum(map(len, sentences))
        filled = [*sentences, [0] * (-length % 32)]  # few shapes, so few kernels are built
        owners = torch.tensor([n for n, rows in enumerate(filled) for _ in rows])
        places = torch.tensor([place for rows in filled for place in range(len(rows))])
        rows = torch.tensor([[row for rows in filled for row in rows]])
        x = self.encode(rows, places, owners[:, None] == owners)[0, :length]
        belongs = functional.one_hot(owners[:length]).T.float()
        return self.label_head(belongs @ x / belongs.sum(1, keepdim=True)), self.role_head(x)


def _pieces(word, known):
    pieces, rest = [], word
    while rest:
        starts = (("##" * bool(pieces) + rest[:n], n) for n in range(len(rest), 0, -1))
        piece, length = next(((p, n) for p, n in starts if p in known), ("[UNK]", len(rest)))
        pieces, rest = [*pieces, known[piece]], rest[length:]
    return pieces


def from_minilm(examples, labels, roles):
    """With its tokens. A word of the corpus that MiniLM has in pieces starts as their mean."""
    weights = load_file(hf_hub_download(MINILM, "model.safetensors"))
    with open(hf_hub_download(MINILM, "vocab.txt"), encoding="utf-8") as file:  # noqa: PTH123
        known = {piece: row for row, piece in enumerate(file.read().split("\n"))}
    spelt = {word: word for word in list(known)[:COMMONEST] if word.isascii() and word.isalpha()}
    counts = Counter(word.lower() for example in examples for word in split(example.text))
    spelt |= {key(word): word for word, _ in reversed(counts.most_common())}
    used = {token for example in examples for token in example.tokens}
    spelt = STAND_INS | {t: spelt.get(t, t) for t in sorted({*spelt, *used} - set(STAND_INS))}
    table = weights["embeddings.word_embeddings.weight"]

    def vector(word):
        parts = [row for part in word.replace("'", " ' ").split() for row in _pieces(part, known)]
        mean = table[[row for row in parts if row != known["'"]] or parts].mean(0)
        return mean * (table[parts].norm(dim=1).mean() / mean.norm())

    reader = Reader(len(spelt), labels, roles)
    places = weights["embeddings.position_embeddings.weight"][1 : 1 + 2 * MAX_WORDS]
    start = {
        "words.weight": torch.stack([vector(word) for word in spelt.values()]),
        "places.weight": places + weights["embeddings.token_type_embeddings.weight"][0],
    }
    names = {"mix": "attention.output.dense", "up": "intermediate.dense", "down": "output.dense"}
    names |= {"norm1": "attention.output.LayerNorm", "norm2": "output.LayerNorm"}
    for kind in ("weight", "bias"):
        start[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
        for ours, theirs in ((f"layers.{n}", f"encoder.layer.{n}") for n in range(LAYERS)):
            start |= {
                f"{ours}.{a}.{kind}": weights[f"{theirs}.{b}.{kind}"] for a, b in names.items()
            }
            parts = (f"{theirs}.attention.self.{part}.{kind}" for part in ("query", "key", "value"))
            start[f"{ours}.qkv.{kind}"] = torch.cat([weights[part] for part in parts])
    reader.load_state_dict(reader.state_dict() | start)
    return reader, list(spelt)


def export(reader, about, path):
    """As int8 ONNX, with all that is needed to use it."""
    floats = path.with_suffix(".floats")
    torch.onnx.export(
        reader.eval(),
        (torch.zeros(1, 5, dtype=torch.long),),
        floats,
        input_names=["rows"],
        output_names=["labels", "roles"],
        dynamic_axes={"rows": {1: "words"}},
        opset_version=20,
        dynamo=False,
    )
    quantize_dynamic(
        floats,
        path,
        ["MatMul", "Gather"],
        per_channel=True,
        reduce_range=True,
        weight_type=QuantType.QInt8,
    )
    floats.unlink()
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"about": json.dumps(about, separators=(",", ":"))})
    onnx.save(model, path)
