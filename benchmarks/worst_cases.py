"""Inputs built to be slow, at a quarter of the limit and at the limit."""

from timeit import timeit

import momentpy as mp

CASES = {
    "adjacent `D` and `M`, failing at the end": lambda n: ("1" * (n - 1) + "x", "DM" * (n // 3)),
    "adjacent `y`, failing at the end": lambda n: ("1" * (n - 1) + "x", "yY" * (n // 4)),
    "month names, failing at the end": lambda n: ("Jan " * (n // 4 - 1) + "x", "MMM " * (n // 4)),
    "ordinals and periods that are not there": lambda n: ("x" * n, "DoA" * (n // 3)),
    "macros": lambda n: ("1 " * (n // 2), "Ll" * (n // 2)),
    "no pattern": lambda n: ("1:" * (n // 2), None),
}


def slowest(text, pattern):
    """Seconds in the slowest mode. The time to compile the pattern is included."""
    modes = ("strict", "smart", "lenient")
    # timeit pauses the collector, whose one pass over the peers' modules would outweigh the call.
    return max(
        timeit(lambda m=mode: mp.parse_details(text, pattern, "en", mode=m), number=1)
        for mode in modes
    )


def rows():
    slowest("5 Janx 2024", "LL")  # This loads the readers and CLDR, which happens once.
    slowest("5 Janx 2024", None)
    for label, build in CASES.items():
        yield label, slowest(*build(256)), slowest(*build(1024))
    yield "10 MB of text, past the limit", None, slowest("1" * 10_000_000, "LL")
