"""Columns in many locales and layouts, with dirt: each row gives its date or a failure."""

import random
from datetime import datetime, timedelta

import momentpy as mp

from ..questions import BUNDLED

MACROS = ["L", "l", "LL", "ll", "LLL", "lll", "LLLL", "L LT", "L LTS"]
FIXED = [
    *("DD/MM/YYYY", "M/D/YYYY H:mm", "YYYY-MM-DD HH:mm:ss", "D.M.YYYY", "YYYYMMDD", "DDMMYYYY"),
    *("DD.MM.YY", "MM/DD/YY HH:mm", "D MMMM YYYY", "[Seen: ]LL", "YYYY/MM/DD"),
]
DIRT = [
    *("N/A", "Total", "-", "?", "#REF!", "pending review", "0", "42", "1999", "12345", "3.14"),
    *("99/99/9999", "0000-00-00", "31/31/2020", "00.00.00", "1,234.50", "5551234567", "12:30"),
    *("=1+1", "03/2020", "Q1", "before 2020-03-05", "2020-03-05 or 2020-03-06", "x" * 2000),
]
SEEDS = range(30)


def column_for(rng):
    locale = rng.choice(BUNDLED)
    layout = rng.choice(MACROS + FIXED)
    # A second layout is one that cannot contradict the first.
    layouts = [layout, layout, rng.choice([layout, "YYYY-MM-DD[T]HH:mm", "LL"])]
    if "Seen" in layout:
        layouts = [layout]
    start, days = datetime(rng.randrange(1975, 2024), 1, 1), rng.choice([400, 3000, 8000])
    rows = []
    for _ in range(rng.choice([25, 60])):
        pattern = mp.compile(rng.choice(layouts), locale, first_year=1950)
        value = start + timedelta(rng.randrange(days), rng.randrange(86_400))
        text = pattern.format(value)
        has_time = any(token in pattern.pattern for token in ("LLL", "lll", "LT", "H"))
        has_seconds = pattern.format(value.replace(second=(value.second + 1) % 60)) != text
        value = value if has_seconds else value.replace(second=0)
        value = value if has_time else value.replace(hour=0, minute=0)
        rows.append((rng.choice([text, text, f" {text} ", text.replace(" ", "\u00a0")]), value))
    rows += [(text, None) for text in (*rng.sample(DIRT, 5), None, "")]
    rng.shuffle(rows)
    return locale, rows


def outcome(seed):
    """The rows that got another date, and the share of the dates that was read."""
    locale, rows = column_for(random.Random(seed))
    try:
        column = mp.read_column([text for text, _ in rows], locale)
    except mp.ParseError:
        return [], 0
    pairs = list(zip(rows, column.values, strict=True))
    failed = [row for row, ((text, _), found) in enumerate(pairs) if text and not found]
    assert list(column.failures) == failed
    wrong = [(locale, text, found) for (text, value), found in pairs if found and found != value]
    return wrong, sum(map(bool, column.values)) / sum(bool(value) for _, value in rows)


def test_each_row_gives_its_date_or_fails():
    outcomes = [outcome(seed) for seed in SEEDS]
    assert [row for wrong, _ in outcomes for row in wrong] == []
    # Refusing everything would pass the check above. Only a year that could be another
    # calendar's, or a disputed order, may keep a column from being read whole.
    assert sum(share == 1 for _, share in outcomes) > len(outcomes) * 0.9
