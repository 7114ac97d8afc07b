"""Whisper's converter can't change what it writes unless installed models are told so."""

import hashlib
import json
import zlib

import ctranslate2
import numpy as np
import onnx
import pytest
from safetensors.numpy import save_file

from voicecompanion.hearing.recognisers.catalogue import WHISPER_BASE, WHISPER_TINY
from voicecompanion.hearing.recognisers.whisper.convert import convert
from voicecompanion.hearing.recognisers.whisper.tokens import HEAD_SIZE

# By conversion. Never edit a row: raise WHISPER_CONVERSION, and add one.
WRITTEN = {
    1: ("8668e9d0bcf3e9e8", (200, 384), [-0.39, -0.68, -0.62, -0.43, -0.62, -0.09]),
}
HEADS, LAYERS = 6, 4
WIDTH = HEADS * HEAD_SIZE


def shapes():
    """Whisper tiny, with one layer in its encoder and thin ones throughout."""
    found = {"decoder.embed_tokens.weight": (50258, WIDTH)}
    found["encoder.embed_positions.weight"] = (1500, WIDTH)
    found["decoder.embed_positions.weight"] = (8, WIDTH)
    parts = {"encoder.conv1": (WIDTH, 80, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}
    parts |= {"encoder.layer_norm": (WIDTH,), "decoder.layer_norm": (WIDTH,)}
    for layer in ("encoder.layers.0", *(f"decoder.layers.{i}" for i in range(LAYERS))):
        parts |= {f"{layer}.fc1": (16, WIDTH), f"{layer}.fc2": (WIDTH, 16)}
        parts[f"{layer}.final_layer_norm"] = (WIDTH,)
        for attention in ("self_attn", "encoder_attn"):
            parts |= {f"{layer}.{attention}.{x}_proj": (WIDTH, WIDTH) for x in ("out", *"qkv")}
            parts[f"{layer}.{attention}_layer_norm"] = (WIDTH,)
    for name, shape in parts.items():
        found |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    return found


def made_up(name, shape):
    """Exact in binary, and the same with any NumPy on any processor."""
    cycle = (np.arange(1009) ** 2 + zlib.crc32(name.encode())) % 1009 % 255 - 127
    scale = 128 if "norm" in name else 2048
    return np.resize((cycle / scale).astype(np.float16), shape)


def fingerprint(folder):
    """Of every file's name, and of all that the libraries' own versions leave alone."""
    total = hashlib.sha256()
    for path in sorted(folder.rglob("*.*")):
        total.update(path.relative_to(folder).as_posix().encode())
        if path.suffix == ".onnx":
            graph = onnx.load(path).graph
            for part in (*graph.input, *graph.output, *graph.node):
                total.update(part.SerializeToString())
            for constant in graph.initializer:
                total.update(onnx.numpy_helper.to_array(constant).tobytes())
        elif path.suffix == ".npy" and path.stem != "silence":
            total.update(np.load(path).tobytes())
    return total.hexdigest()[:16]


def exact_encoder(folder):
    """The written weights in float arithmetic, as int8 products differ between processors."""
    return ctranslate2.models.Whisper(str(folder / "encoder"), compute_type="float32")


def test_what_the_converter_writes_is_pinned_to_its_number(tmp_path, monkeypatch):
    monkeypatch.setattr(f"{convert.__module__}.load_encoder", exact_encoder)
    weights = {f"model.{name}": made_up(name, shape) for name, shape in shapes().items()}
    save_file(weights, tmp_path / "model.safetensors")
    config = {"encoder_layers": 1, "decoder_layers": LAYERS}
    config |= {"encoder_attention_heads": HEADS, "decoder_attention_heads": HEADS}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "vocab.json").write_text("{}")
    convert(tmp_path, out := tmp_path / "out")

    assert WHISPER_BASE.conversion == WHISPER_TINY.conversion == max(WRITTEN)
    decoder, shape, encoded = WRITTEN[WHISPER_TINY.conversion]
    silence = np.load(out / "silence.npy")  # the encoder's own work, so it shows a change there
    assert (fingerprint(out), silence.shape) == (decoder, shape)
    assert silence[:, :6].mean(axis=0) == pytest.approx(encoded, abs=0.01)
