"""Timing rivals in turns, so that a noisy moment hurts them all alike."""

import time
from statistics import median
from typing import NamedTuple


class Result(NamedTuple):
    """Seconds for one item, by contender, and the target that the ratio must meet."""

    job: str
    seconds: dict
    rivals: tuple
    target: float | None

    @property
    def rival(self):
        return min(self.rivals, key=self.seconds.get)

    @property
    def ratio(self):
        """How many times as fast as the fastest of the rivals momentpy is."""
        return self.seconds[self.rival] / self.seconds["momentpy"]


def in_turns(measures, rounds):
    """The median of what each measure returns, after one round to warm up."""
    samples = {name: [] for name in measures}
    for _ in range(rounds + 1):
        for name, measure in measures.items():
            samples[name].append(measure())
    return {name: median(taken[1:]) for name, taken in samples.items()}


def timed(work, items=1):
    def measure():
        start = time.perf_counter()
        work()
        return (time.perf_counter() - start) / items

    return measure


def per_item(expression, inputs, **names):
    """The results of an expression in `x`, and a measure of it that adds no call of its own."""
    run = eval(f"lambda inputs: [{expression} for x in inputs]", names)
    return run(inputs), timed(lambda: run(inputs), len(inputs))
