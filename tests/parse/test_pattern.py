"""Compiled patterns, and batches."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, date, datetime

import pytest

import momentpy as mp

VALUE = datetime(2026, 3, 5, 14, 30)


def test_a_pattern_keeps_its_locale_and_mode():
    with mp.use_locale("de"):
        pattern = mp.compile("LLL", mode="strict")
    assert pattern.format(VALUE) == "5. März 2026 14:30"
    assert pattern.parse("5. März 2026 14:30", tz=UTC) == VALUE.replace(tzinfo=UTC)
    assert mp.compile("LT").parse("2:30pm", now=VALUE) == VALUE
    with pytest.raises(mp.ParseError):
        pattern.parse("5.März 2026 14:30")
    with pytest.raises(mp.PatternError, match="formatting needs one pattern"):
        mp.compile(["L", "LL"]).format(VALUE)


def test_format_many():
    pattern = mp.compile("L Z", "de")
    texts = pattern.format_many(iter([VALUE, None, date(2026, 7, 1)]), tz="Europe/Berlin")
    assert texts == ["05.03.2026 +01:00", None, "01.07.2026 +02:00"]
    with pytest.raises(TypeError, match="row 1"):
        pattern.format_many([VALUE, "2026"])


def test_parse_many():
    pattern, texts = mp.compile("L", "de"), ["5.3.2026", None, "", " \u00a0", "31.2.2026"]
    assert pattern.parse_many(texts, errors="null") == [datetime(2026, 3, 5), *[None] * 4]
    with pytest.raises(mp.ParseError, match=r"row 4: .*Februar 2026 has 28 days"):
        pattern.parse_many(texts)
    with pytest.raises(ValueError, match='"raise" or "null"'):
        pattern.parse_many(texts, errors="coerce")


def test_parse_many_takes_the_cells_that_infer_pattern_does():
    cells = [20260325, float("nan"), 20260326.0]
    expected = [datetime(2026, 3, 25), None, datetime(2026, 3, 26)]
    assert mp.infer_pattern(cells).parse_many(cells) == expected
    with pytest.raises(TypeError, match="row 1"):
        mp.compile("L").parse_many([None, b"03/05/2026"])


@pytest.mark.parametrize("other", ["2026-03-05T14:30+02:00", "2026-03-05T14:30"])
def test_mixed_offsets_need_tz(other):
    pattern, texts = mp.compile(mp.ISO_8601), ["2026-03-05T14:30+01:00", other]
    for errors in ("raise", "null"):
        with pytest.raises(mp.ParseError, match="pass tz"):
            pattern.parse_many(texts, errors=errors)
    assert [value.tzinfo for value in pattern.parse_many(texts, tz=UTC)] == [UTC, UTC]


def numbered(n):
    return f"№{n}"


def test_a_pattern_works_in_a_process_that_never_defined_its_locale():
    mp.define_locale("qq", {"parent": "de", "ordinal": numbered})
    pattern = mp.compile("Do MMMM YYYY", "qq")
    assert pickle.loads(pickle.dumps(pattern)) == pattern
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(pattern.format, VALUE).result() == "№5 März 2026"
        assert pool.submit(pattern.parse, "№5 marz 2026").result() == datetime(2026, 3, 5)
        assert pool.submit(mp.available_locales, "custom").result() == []
