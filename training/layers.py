"""Layers that the models share, and their way into int8 ONNX and back."""

import copy
import json

import onnx
import torch
from torch import nn
from torch.nn import functional

from voicecompanion.hearing.recognisers.ear.network import HEAD_SIZE

FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
"""The type that this processor multiplies fastest."""
LARGEST = 63
"""A weight takes seven bits, since eight overflow on AVX2."""


def by_head(x, parts):
    """From [row, place, parts * width] to [part, row, head, place, size]."""
    heads = x.shape[2] // (parts * HEAD_SIZE)
    return x.reshape(x.shape[0], -1, parts, heads, HEAD_SIZE).permute(2, 0, 3, 1, 4)


def attend(queries, keys, values, mask=None):
    """Attention. `mask` is added to the scores. PyTorch's fused one is slower on a processor."""
    scores = (queries * HEAD_SIZE**-0.5) @ keys.transpose(2, 3)
    scores = scores if mask is None else scores + mask
    return (scores.softmax(-1) @ values).transpose(1, 2).flatten(2)


class Layer(nn.Module):
    """One of Whisper's encoder."""

    def __init__(self, width):
        super().__init__()
        self.self_attn_layer_norm, self.final_layer_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.out_proj = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.fc1, self.fc2 = nn.Linear(width, 4 * width), nn.Linear(4 * width, width)

    def forward(self, x, mask=None, past=None):
        x, present = self.look_around(x, mask, past)
        return self.think(x), present

    def look_around(self, x, mask, past):
        queries, keys, values = by_head(self.qkv(self.self_attn_layer_norm(x)), 3).unbind()
        present = None
        if past is not None:
            present = torch.cat([past, torch.stack([keys, values])], dim=3)
            keys, values = present.unbind()
        return x + self.out_proj(attend(queries, keys, values, mask)), present

    def think(self, x):
        return x + self.fc2(functional.gelu(self.fc1(self.final_layer_norm(x))))


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context, x, weight, scale):
        return x @ (weight * scale)

    @staticmethod
    def symbolic(graph, x, weight, scale):
        product = graph.op("com.microsoft::DynamicQuantizeMatMul", x, weight, scale)
        return product.setType(x.type().with_sizes([None, None, weight.type().sizes()[1]]))


class Int8Linear(nn.Module):
    def __init__(self, linear, by_row):
        """With `by_row`, a token whose activations are huge can't coarsen the others'."""
        super().__init__()
        weight, self._by_row = linear.weight.detach().T, by_row
        self.register_buffer("scale", weight.abs().amax(0).clamp(min=1e-8) / LARGEST)
        self.register_buffer("weight", (weight / self.scale).round().to(torch.int8).contiguous())
        self.register_buffer("bias", linear.bias.detach())

    def forward(self, x):
        if not self._by_row:
            return _Product.apply(x, self.weight, self.scale) + self.bias
        sizes = x.abs().amax(-1, keepdim=True) + 1e-6
        return _Product.apply(x / sizes, self.weight, self.scale) * sizes + self.bias


def rows_of(linear, numbers):
    """The weights of those outputs, which a tied layer takes as the tokens' embeddings."""
    if not isinstance(linear, Int8Linear):
        return linear.weight[numbers]
    return linear.weight[:, numbers].permute(1, 2, 0).float() * linear.scale[numbers][..., None]


def export(model, path, inputs, varying, outputs, about, by_row=False):
    """Write it as int8 ONNX. `varying` has the axes of each input that may be of any size."""
    model = copy.deepcopy(model).eval()
    for parent in list(model.modules()):
        for name, child in parent.named_children():
            if isinstance(child, nn.Linear):
                setattr(parent, name, Int8Linear(child, by_row))
    torch.onnx.export(
        model,
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_axes={name: {n: f"{name}{n}" for n in axes} for name, axes in varying.items()},
        opset_version=20,
        do_constant_folding=False,  # so that each weight keeps its name
        dynamo=False,
    )
    graph = onnx.load(path)
    for output in graph.graph.output:
        output.type.tensor_type.ClearField("shape")
    onnx.helper.set_model_props(graph, {"about": json.dumps(about)})
    onnx.save(graph, path)


def restore(model, path):
    """Give the model the weights that `export` wrote. Gives what was said `about` them."""
    graph = onnx.load(path)
    state = {t.name: torch.tensor(onnx.numpy_helper.to_array(t)) for t in graph.graph.initializer}
    for name in [name.removesuffix("scale") for name in state if name.endswith(".scale")]:
        state[f"{name}weight"] = (state[f"{name}weight"] * state.pop(f"{name}scale")).T
    model.load_state_dict(state)
    return json.loads(graph.metadata_props[0].value)
