"""Work that is shared among the cores and kept in a folder, so that it is never done twice."""

import pickle
from multiprocessing import get_context


def saved(path, make):
    """What `make` gives, from `path` if it was made before. It is there whole or not at all."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(make()))
        partial.replace(path)
    return pickle.loads(path.read_bytes())


def on_every_core(cores, work):
    """Run `work(core)` in a process for each, and wait for them all."""
    processes = [get_context("fork").Process(target=work, args=(n,)) for n in range(cores)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    if any(process.exitcode for process in processes):
        raise RuntimeError("A worker failed.")


def in_parts(folder, count, make, cores, at_a_time=100):
    """What `make` gives for each number up to `count`."""
    parts = [range(first, min(first + at_a_time, count)) for first in range(0, count, at_a_time)]

    def part(numbers):
        return saved(folder / f"{numbers[0]}-{numbers[-1]}", lambda: [*map(make, numbers)])

    if missing := [each for each in parts if not (folder / f"{each[0]}-{each[-1]}").exists()]:
        on_every_core(cores, lambda core: [len(part(each)) for each in missing[core::cores]])
    return [made for numbers in parts for made in part(numbers)]
