"""The figures of docs/performance.md and the README, and the chart."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

from .harness import OURS

LIBRARIES = "arrow babel dateparser jdatetime pandas pendulum polars python-dateutil whenever"
HEADLINE_JOBS = (
    *("format", "parse", "free-english", "skeleton", "phrases-new", "phrases"),
    *("prose-new", "prose", "prose-documents"),
)
START, END = "<!-- figures -->", "<!-- end of figures -->"


def duration(seconds):
    for scale, unit in ((1, "s"), (1e3, "ms")):
        if seconds * scale >= 1:
            return f"{_rounded(seconds * scale)} {unit}"
    return f"{_rounded(seconds * 1e6)} µs"


def _rounded(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def _times(ratio):
    return f"{_rounded(ratio)}×"


def as_table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _verdict(result):
    if result.target.times is None:
        return ""
    scope = " in every kind" if result.target.in_every_kind else ""
    return f"{_times(result.target.times)}{scope}, {'met' if result.is_met else '**missed**'}"


def hardware():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text(encoding="utf-8"))
    versions = ", ".join(f"{name} {version(name)}" for name in LIBRARIES.split())
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, with {versions}."
    )


def _ratios(results):
    def row(result):
        kind = result.slowest_kind
        slowest = f"{_times(result.ratio_in(kind))}, {kind}" if len(result.seconds) > 1 else ""
        mean = (duration(result.ours), result.rival, _times(result.ratio))
        return result.job.title, *mean, slowest, _verdict(result)

    headings = ("job", OURS, "against", "times as fast", "in the slowest kind", "target")
    return as_table(headings, map(row, results))


def _multiples(seconds):
    """Each other contender's time as a multiple of ours, over the kinds that it entered."""
    totals = {}
    for name in {name for times in seconds.values() for name in times} - {OURS}:
        entered = [times for times in seconds.values() if name in times]
        totals[name] = sum(t[name] for t in entered) / sum(t[OURS] for t in entered)
    return ", ".join(f"{name} {_rounded(totals[name])}" for name in sorted(totals, key=totals.get))


def _everyone(results):
    crowded = [r for r in results if any(len(times) > 2 for times in r.seconds.values())]
    rows = {result.job.title: _multiples(result.seconds) for result in crowded}
    return as_table(("job", "each contender's time, as a multiple of momentpy's"), rows.items())


def kinds(result):
    """A line for each kind, for whoever is making a job faster."""
    for kind, times in result.seconds.items():
        ratio = f"{_times(result.ratio_in(kind))} {result.rival_in(kind)}"
        yield f"  {kind}: {duration(times[OURS])}, {ratio}"


def figures(results, tables):
    races = [_ratios(results), _everyone(results)] if results else []
    return "\n\n".join([*races, *tables])


def headlines(results):
    """A row for each headline job, with all its rivals."""
    rivals = {}
    for result in results:
        if result.job.name in HEADLINE_JOBS:
            rivals.setdefault(result.job.title, []).append(f"{_times(result.ratio)} {result.rival}")
    rows = ((title, ", ".join(ratios)) for title, ratios in rivals.items())
    return as_table(("job", "times as fast as"), rows)


def write_page(page, text):
    """Replaces what stands between the page's marks. A page with none is left as it is."""
    before, start, rest = page.read_text(encoding="utf-8").partition(START)
    if not start:
        return
    page.write_text(f"{before}{START}\n{text}\n{END}{rest.partition(END)[2]}", encoding="utf-8")


def draw(results, path):
    import matplotlib.pyplot as plt  # Slow to import, and only `--write` needs it.

    shown = [result for result in reversed(results) if result.target.times]
    labels = [f"{result.job.title.replace('`', '')}, against {result.rival}" for result in shown]
    figure, axes = plt.subplots(figsize=(8, 0.3 * len(shown) + 1))
    bars = axes.barh(labels, [r.ratio for r in shown], color="#8db8f0", log=True, label="mean")
    axes.bar_label(bars, [_times(result.ratio) for result in shown], padding=5)
    slowest = [result.ratio_in(result.slowest_kind) for result in shown]
    axes.scatter(slowest, labels, color="#1b4f9c", s=16, label="slowest kind")
    targets = [result.target.times for result in shown]
    axes.scatter(targets, labels, marker="|", color="black", s=150, label="target")
    axes.axvline(1, color="grey", linewidth=0.8)
    axes.set_xlabel("times as fast as the rival, in CPU time")
    axes.margins(x=0.12, y=0.01)
    axes.legend(loc="upper right", frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, bbox_inches="tight", dpi=90, metadata={"Software": None})
