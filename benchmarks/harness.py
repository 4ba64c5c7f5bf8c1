"""Jobs, their targets, and timing in turns, so that a noisy moment hurts all contenders alike.

A job is a generator of kinds, such as one for each locale or each distance in time. It checks its
contenders' results before it yields them. All times are CPU time.
"""

import gc
import time
from collections import Counter
from collections.abc import Callable, Iterable
from operator import truediv
from statistics import mean, median
from typing import NamedTuple

OURS = "momentpy"
# A measure does some work, and gives the seconds that one item of it took.
Measure = Callable[[], float]


class Kind(NamedTuple):
    name: str
    measures: dict[str, Measure]


class Target(NamedTuple):
    """How many times as fast as the fastest of the rivals: in the mean, or else in every kind."""

    rivals: str | tuple[str, ...]
    times: float | None = None
    in_every_kind: bool = False


class Job(NamedTuple):
    name: str
    title: str
    targets: tuple[Target, ...]
    rounds: int
    kinds: Callable[[], Iterable[Kind]]


class Table(NamedTuple):
    """Figures that are no race, such as memory."""

    name: str
    headings: tuple[str, ...]
    rows: Callable[[], Iterable[Iterable[str]]]


class Result(NamedTuple):
    """One target of a job, with the seconds for one item by kind and contender."""

    job: Job
    target: Target
    seconds: dict[str, dict[str, float]]

    def rival_in(self, kind):
        rivals = self.target.rivals
        entered = {rivals} if isinstance(rivals, str) else self.seconds[kind].keys() & rivals
        return min(entered, key=self.seconds[kind].get)

    def ratio_in(self, kind):
        return self.seconds[kind][self.rival_in(kind)] / self.seconds[kind][OURS]

    @property
    def rival(self):
        return Counter(map(self.rival_in, self.seconds)).most_common(1)[0][0]

    @property
    def ours(self):
        return mean(times[OURS] for times in self.seconds.values())

    @property
    def ratio(self):
        """How many times as fast momentpy does an equal amount of every kind."""
        return mean(times[self.rival_in(kind)] for kind, times in self.seconds.items()) / self.ours

    @property
    def slowest_kind(self):
        """The kind in which momentpy does worst against its rival."""
        return min(self.seconds, key=self.ratio_in)

    @property
    def is_met(self):
        ratio = self.ratio_in(self.slowest_kind) if self.target.in_every_kind else self.ratio
        return ratio >= self.target.times


def job(name, title, *targets, rounds=9):
    return lambda kinds: Job(name, title, targets, rounds, kinds)


def table(name, *headings):
    return lambda rows: Table(name, headings, rows)


def timed(work, items=1):
    def measure():
        start = time.process_time()
        work()
        return (time.process_time() - start) / items

    return measure


def results_of(job, rounds=None):
    seconds = {kind.name: _in_turns(kind.measures, rounds or job.rounds) for kind in job.kinds()}
    return [Result(job, target, seconds) for target in job.targets]


def _in_turns(measures, rounds):
    # Without this, a pass of the collector over all the peers' modules lands on one contender.
    gc.freeze()
    samples = {name: [] for name in measures}
    for _ in range(rounds):
        for name, measure in measures.items():
            samples[name].append(measure())
    gc.unfreeze()
    # A shared machine changes speed between rounds, so each time is set against ours in its round.
    ours = samples[OURS]
    return {
        name: median(ours) * median(map(truediv, taken, ours)) for name, taken in samples.items()
    }
