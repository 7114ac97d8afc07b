"""The training loop. Each core works on a batch of its own, so a busy one holds up no other."""

import copy
import math
import random
import time
from collections import defaultdict
from statistics import fmean

import torch

from training.layers import FAST
from training.workshop import on_every_core

HEAD_RATE, WARMING_STEPS = 6e-4, 60
DECODER_SHARE = 0.33
"""Of the learning rate. A decoder soon learns a few hours' transcripts by heart."""
AVERAGED_STEPS, AVERAGED_EVERY = 400, 8
SAVED_EVERY = 200


class Whitening:
    """Evens a matrix's gradient out over its directions, as Shampoo does on one side."""

    def __init__(self):
        self._spread, self._uses = 0, 0

    def __call__(self, gradient):
        tall = len(gradient) ** 2 > gradient.numel()
        slope = gradient.flatten(1) if tall else gradient.flatten(1).T
        if self._uses < 20 or self._uses % 3 == 0:
            spread = (slope.T @ slope).float()
            self._spread = 0.9 * self._spread + spread / (spread.trace() + 1e-20)
        if self._uses < 3 or self._uses % 25 == 0:
            sizes, axes = torch.linalg.eigh(self._spread)
            self._evener = ((axes * (sizes.abs() + 0.02 * sizes.mean()) ** -0.5) @ axes.T).to(slope)
        self._uses += 1
        even = (slope @ self._evener if tall else self._evener @ slope.T).float()
        return even.mul_(slope.float().norm() / (even.norm() + 1e-12)).reshape(gradient.shape)


class Training:
    """A run of training. Its tensors are in shared memory, and in `path` every so often."""

    def __init__(self, model, path, start, hours, settles=True):
        """Plan for `hours` of sound. If it `settles`, the rate falls to nothing over the last half.

        With nothing at `path`, `start` gives the model weights, and tells the hours in them.
        """
        self._path, self._hours, self._settles, self.model = path, hours, settles, model
        state = torch.load(path) if path.exists() else None
        self._done = state["done"] if state else torch.tensor([0, start()], dtype=torch.float64)
        """Steps since the optimiser began, and hours."""
        self.average = copy.deepcopy(model)
        rate, groups = model.RATE, defaultdict(list)
        for name, parameter in model.named_parameters():
            if parameter.requires_grad:
                own = rate * DECODER_SHARE if name.startswith("decoder") else rate
                groups[HEAD_RATE if "head" in name else own].append(parameter)
                parameter.grad = torch.zeros_like(parameter)
        self._rates, groups = list(groups), [{"params": each} for each in groups.values()]
        self._optimiser = torch.optim.AdamW(groups, 0, (0.9, 0.98), weight_decay=0.03, fused=True)
        self._optimiser.step()  # so that its moments exist, to be shared
        for name, part in self._parts().items() if state else ():
            part.load_state_dict(state[name])
        moments = [t for each in self._optimiser.state.values() for t in each.values()]
        for tensor in (*model.parameters(), *self.average.parameters(), *moments, self._done):
            tensor.share_memory_()

    @property
    def hours(self):
        return float(self._done[1])

    def run(self, batches, cores, minutes=math.inf):
        """Train to the plan's end, or for so many `minutes`. `batches` gives them for a seed."""
        lock, until = torch.multiprocessing.get_context("fork").Lock(), time.time() + 60 * minutes

        def work(core):
            seed = round(1000 * self.hours) + core
            self._work(batches(seed), seed, lock, until)

        on_every_core(cores, work)
        self._save()

    def _work(self, batches, seed, lock, until):
        torch.manual_seed(seed)
        mine, dice = copy.deepcopy(self.model).to(FAST), random.Random(seed)
        pairs = zip(self.model.parameters(), mine.parameters(), strict=True)
        pairs = [(shared, own) for shared, own in pairs if shared.requires_grad]
        is_matrix = (shared.ndim > 1 and len(shared) > 200 for shared, _ in pairs)
        evening = [Whitening() if self._settles and is_one else None for is_one in is_matrix]
        lately = defaultdict(list)
        for batch in batches:
            if self.hours >= self._hours or time.time() > until:
                return
            for shared, own in pairs:
                own.data.copy_(shared.data)
                own.grad = None
            total, figures = mine.loss(batch, dice)
            (total / 400).backward()
            for (shared, own), even in zip(pairs, evening, strict=True):
                shared.grad = even(own.grad) if even else own.grad.float()
            size = torch.nn.utils.clip_grad_norm_([shared for shared, _ in pairs], 3)
            for name, figure in (figures | {"gradient": float(size)}).items():
                lately[name].append(figure)
            with lock:
                self._step(batch.hours)
                if self._done[0] % SAVED_EVERY == 0:
                    self._save()
                    told = ", ".join(f"{fmean(each):.3f} {name}" for name, each in lately.items())
                    print(f"{time.strftime('%X')} {self.hours:.1f} hours: {told}", flush=True)
                    lately.clear()

    def _step(self, hours):
        self._done += torch.tensor([1, hours])
        steps, left = float(self._done[0]), max(1 - self.hours / self._hours, 0)
        for group, rate in zip(self._optimiser.param_groups, self._rates, strict=True):
            group["lr"] = rate * min(steps / WARMING_STEPS, 2 * left if self._settles else 1, 1)
        self._optimiser.step()
        if steps % AVERAGED_EVERY == 0 or steps < WARMING_STEPS:
            weight = min(AVERAGED_EVERY * max(1 / AVERAGED_STEPS, 8 / steps), 1)
            for mean, now in zip(self.average.parameters(), self.model.parameters(), strict=True):
                mean.data.lerp_(now.data, weight)

    def _parts(self):
        return {"model": self.model, "average": self.average, "optimiser": self._optimiser}

    def _save(self):
        state = {name: part.state_dict() for name, part in self._parts().items()}
        torch.save(state | {"done": self._done}, partial := self._path.with_suffix(".partial"))
        partial.replace(self._path)
