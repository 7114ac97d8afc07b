"""Kokoro, taken apart so that its pitch can be bent and its silences left unrendered.

The vocoder is nine tenths of the work, so it runs in PyTorch, where bfloat16 makes it faster.
"""

import json
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import onnx
import soxr
import torch
from huggingface_hub import hf_hub_download
from torch.nn import functional

from testkit.material import RATE
from training.layers import FAST
from voicecompanion.onnx_session import open_session

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES = "kokoro-js@1.2.1"
"""The npm package in which its makers publish the voices."""
ITS_RATE, FRAMES_A_SECOND = 24000, 80
VOCODER = "/decoder/decoder/generator"
PLAN = ["/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"]
"""The phones at 40 frames a second, and the pitch and the energy at 80."""
EXCITATION = ["/decoder/decoder/decode.3/Div_4_output_0", f"{VOCODER}/Concat_3_output_0"]
DILATIONS = (1, 3, 5)
LETTERS = "eɪ A aɪ I aʊ W oʊ O əʊ Q ɔɪ Y dʒ ʤ tʃ ʧ ɚ əɹ ɾ T".split()  # noqa: RUF001, SIM905
"""Pairs of eSpeak's spelling of a sound and Kokoro's."""


class Kokoro:
    def __init__(self, work):
        graph = onnx.shape_inference.infer_shapes(onnx.load(_file("onnx/model.onnx")))
        self._planner = _part(graph, ["input_ids", "style", "speed"], PLAN)
        self._decoder = _part(graph, [*PLAN, "style"], EXCITATION)
        self._weights = {
            each.name: torch.tensor(onnx.numpy_helper.to_array(each))
            for each in graph.graph.initializer
            if "generator" in each.name
        }
        self._inputs = {node.name: list(node.input) for node in graph.graph.node}
        self._letters = json.loads(Path(_file("tokenizer.json")).read_bytes())["model"]["vocab"]
        self._styles = _styles(work)

    def blend(self, rng):
        """A new voice, and its accent: an English speaker with some of two others."""
        names = list(self._styles)
        lead = rng.choice([name for name in names if name[0] in "ab"])
        style = self._styles[lead]
        for most in (0.6, 0.3):
            style = style + rng.uniform(-0.15, most) * (self._styles[rng.choice(names)] - style)
        return style, "en-gb" if lead[0] == "b" or rng.random() < 0.2 else "en-us"

    def say(self, text, style, accent, speed, bend):
        """`bend` is given the pitch of each frame, and gives the pitch to use."""
        ids = [0, *(self._letters[c] for c in _spelt(text, accent) if c in self._letters), 0]
        style = style[len(ids)]
        inputs = {"input_ids": np.array([ids]), "style": style, "speed": np.float32([speed])}
        phones, pitch, energy = self._planner.run(None, inputs)
        sounding = np.flatnonzero(energy[0] > energy.min() + 0.35 * np.ptp(energy)) // 2
        first, stop = max(sounding[0] - 2, 0), sounding[-1] + 6
        frames = slice(2 * first, 2 * stop)
        plan = phones[..., first:stop], np.float32(bend(pitch[:, frames])), energy[:, frames]
        made = self._decoder.run(None, dict(zip(PLAN, plan, strict=True)) | {"style": style})
        with torch.inference_mode():
            x, source = (_image(torch.from_numpy(each)) for each in made)
            sound = self._vocode(x, source, torch.from_numpy(style[0, :128]))
        return soxr.resample(sound.numpy(), ITS_RATE, RATE)

    def _vocode(self, x, source, style):
        for stage, (rise, stride) in enumerate(((10, 6), (6, 1))):
            weight, bias = self._kernel(f"ups.{stage}/ConvTranspose")
            x = functional.leaky_relu(x, 0.1)
            x = functional.conv_transpose2d(x, weight, bias, (1, rise), (0, rise // 2))
            x = torch.cat([x[..., 1:2], x], -1) if stage else x
            weight, bias = self._kernel(f"noise_convs.{stage}/Conv")
            buzz = functional.conv2d(source, weight, bias, (1, stride), (0, stride // 2))
            x = x + self._block(f"noise_res.{stage}", buzz, style)
            x = sum(self._block(f"resblocks.{3 * stage + n}", x, style) for n in range(3)) / 3
        x = self._convolve("conv_post", functional.leaky_relu(x))[0, :, 0].float()
        spectrum = torch.polar(x[:11].exp(), x[11:].sin())
        return torch.istft(spectrum, 20, 5, window=torch.hann_window(20))

    def _block(self, name, x, style):
        for n, dilation in enumerate(DILATIONS):
            y = self._snake(name, f"1.{n}", x, style)
            y = self._convolve(f"{name}/convs1.{n}", y, dilation)
            x = x + self._convolve(f"{name}/convs2.{n}", self._snake(name, f"2.{n}", y, style))
        return x

    def _snake(self, block, part, x, style):
        """Each channel is given the style's mean and spread, and then a periodic activation."""
        weight, bias, alpha = (
            self._weights[f"decoder.decoder.generator.{block}.{name}"]
            for name in (f"adain{part}.fc.weight", f"adain{part}.fc.bias", f"alpha{part}")
        )
        (gain, shift), alpha = functional.linear(style, weight, bias).chunk(2), alpha.flatten()
        x = functional.batch_norm(x, None, None, 1 + gain, shift, training=True)
        alpha = alpha.to(FAST)[:, None, None]
        wave = (x * alpha).sin_()
        return x.addcmul_(wave.square_(), 1 / alpha)

    def _convolve(self, name, x, dilation=1):
        weight, bias = self._kernel(f"{name}/Conv")
        padding = 0, weight.shape[-1] // 2 * dilation
        return functional.conv2d(x, weight, bias, 1, padding, (1, dilation))

    @cache  # noqa: B019 (there is one Kokoro)
    def _kernel(self, node):
        weight, bias = (self._weights[name] for name in self._inputs[f"{VOCODER}/{node}"][1:])
        return _image(weight), bias.to(FAST)


def _image(x):
    """One row high, with the channels last, which is the layout that convolves fastest."""
    return x[:, :, None].to(FAST, memory_format=torch.channels_last)


def _file(name):
    return hf_hub_download(MODEL, name)


def _part(graph, inputs, outputs):
    return open_session(
        onnx.utils.Extractor(graph).extract_model(inputs, outputs).SerializeToString()
    )


def _styles(work):
    folder = work / "package" / "voices"
    if not folder.is_dir():
        subprocess.run(["npm", "pack", "--silent", VOICES], cwd=work, check=True)
        subprocess.run(["tar", "xzf", next(work.glob("kokoro-js-*.tgz"))], cwd=work, check=True)
    return {
        f.stem: np.fromfile(f, np.float32).reshape(-1, 1, 256) for f in sorted(folder.iterdir())
    }


def _spelt(text, accent):
    arguments = ["espeak-ng", "-q", "--ipa", "-v", accent]
    done = subprocess.run(arguments, input=text, capture_output=True, text=True, check=True)
    ipa = ", ".join(clause.strip() for clause in done.stdout.strip().splitlines())
    for theirs, ours in zip(LETTERS[::2], LETTERS[1::2], strict=True):
        ipa = ipa.replace(theirs, ours)
    return (ipa.replace("ː", "") if accent == "en-us" else ipa) + text[-1]  # noqa: RUF001
