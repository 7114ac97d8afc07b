"""OpenAI's Whisper, from which both models start."""

import json
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

TINY = "openai/whisper-tiny"
WIDTH, DEPTH = 384, 4
"""The depth is that of each half."""
MARKS = (50257, 50361, 50258, 50259, 50359, 50363)
"""Whisper's numbers for the marks of transcriber/tokens.py."""
SPACE = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}"
_JOINED = {"qkv": ("self_attn", "qkv"), "sound_kv": ("encoder_attn", "kv")}
_RENAMED = {"self_attn.out": "out", "encoder_attn.out": "sound_out", "encoder_attn.q": "sound_q"}


def weights(half):
    """Those of the "encoder" or the "decoder", under our layers' names."""
    whole = load_file(hf_hub_download(TINY, "model.safetensors"))
    found = {k.split(".", 2)[2]: v for k, v in whole.items() if k.startswith(f"model.{half}.")}
    for name, tensor in list(found.items()):
        for theirs, ours in _RENAMED.items():
            found[name.replace(f"{theirs}_proj", f"{ours}_proj")] = tensor
    for layer in (f"layers.{number}" for number in range(DEPTH)):
        for ours, (theirs, parts) in list(_JOINED.items())[: 1 + (half == "decoder")]:
            found[f"{layer}.{theirs}.k_proj.bias"] = torch.zeros(WIDTH)
            for kind in ("weight", "bias"):
                tensors = [found[f"{layer}.{theirs}.{part}_proj.{kind}"] for part in parts]
                found[f"{layer}.{ours}.{kind}"] = torch.cat(tensors)
    return found


def vocabulary():
    """Each piece's number, in order."""
    numbers = json.loads(Path(hf_hub_download(TINY, "vocab.json")).read_bytes())
    spaced = ((piece.replace(SPACE, " "), number) for piece, number in numbers.items())
    return dict(sorted(spaced, key=lambda pair: pair[1]))


def started(model, found):
    """The model, with whichever of its weights are among those `found`."""
    model.load_state_dict({name: found.get(name, own) for name, own in model.state_dict().items()})
    return model
