"""The figures of docs/performance.md, and its chart."""

import os
import platform
import re
from importlib.metadata import version
from pathlib import Path

import matplotlib.pyplot as plt

LIBRARIES = "arrow babel dateparser pandas pendulum polars python-dateutil whenever".split()
START, END = "<!-- figures -->", "<!-- end of figures -->"


def duration(seconds):
    if seconds is None:
        return ""
    scale, unit = (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def verdict(result):
    if result.target is None:
        return ""
    return f"{result.target:.3g}×, {'met' if result.ratio >= result.target else '**missed**'}"


def hardware():
    info = Path("/proc/cpuinfo")
    model = info.exists() and re.search(r"model name\s*: (.*)", info.read_text())
    versions = ", ".join(f"{name} {version(name)}" for name in LIBRARIES)
    return (
        f"Measured on {model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{platform.system()}, Python {platform.python_version()}, with {versions}."
    )


def figures(results, memory, growth, worst_cases):
    ratios = [
        [r.job, duration(r.seconds["momentpy"]), r.rival, f"{r.ratio:.3g}×", verdict(r)]
        for r in results
    ]
    everyone = {
        r.job: ", ".join(
            f"{name} {seconds / r.seconds['momentpy']:.3g}"
            for name, seconds in sorted(r.seconds.items(), key=lambda pair: pair[1])
            if name != "momentpy"
        )
        for r in results
        if r.target and len(r.seconds) > 2
    }
    sections = [
        hardware(),
        table(["job", "momentpy", "against", "times as fast", "target"], ratios),
        "Every contender's time, as a multiple of momentpy's:",
        table(["job", "time"], everyone.items()),
        table(["memory", "allocated"], [[k, f"{mb:.1f} MB"] for k, mb in memory.items()]),
        table(["from 1M to 10M rows", "grows"], [[k, f"{n:.1f}×"] for k, n in growth.items()]),
        table(
            ["worst input", "256 characters", "1,024 characters"],
            [[label, *map(duration, times)] for label, *times in worst_cases],
        ),
    ]
    return "\n\n".join(sections)


def write_page(page, text):
    before, _, rest = page.read_text(encoding="utf-8").partition(START)
    page.write_text(f"{before}{START}\n{text}\n{END}{rest.partition(END)[2]}", encoding="utf-8")


def draw(results, path):
    shown = [result for result in reversed(results) if result.target]
    labels = [f"{result.job.replace('`', '')}, against {result.rival}" for result in shown]
    figure, axes = plt.subplots(figsize=(9, 0.36 * len(shown) + 1))
    bars = axes.barh(labels, [result.ratio for result in shown], color="#3b7dd8", log=True)
    axes.bar_label(bars, fmt="%.3g×", padding=3)
    axes.scatter([result.target for result in shown], labels, marker="|", color="black", s=180)
    axes.axvline(1, color="grey", linewidth=0.8)
    axes.set_xlabel("times as fast as the rival (black marks are the targets)")
    axes.margins(x=0.12)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, bbox_inches="tight", dpi=90, metadata={"Software": None})
