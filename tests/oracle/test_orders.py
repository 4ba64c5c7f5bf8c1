"""With no pattern, a browser's plainest date is never misread, and a range is never a date."""

from datetime import datetime

import pytest
from babel.localedata import locale_identifiers

import momentpy as mp

from ..parse.test_one_date import ranges_that_are_read

pytestmark = [
    pytest.mark.oracle,
    pytest.mark.filterwarnings("ignore::momentpy.LocaleNotFoundWarning"),
]

DAYS = [datetime(2026, 3, 5), datetime(2011, 12, 11), datetime(2026, 3, 25), datetime(1999, 1, 2)]
# Their year, day and month look like ISO 8601's year, month and day.
YEAR_DAY_MONTH = ("ky", "ug", "kk-Arab", "nqo")


def test_intls_numeric_date_is_read_rightly_or_refused(oracle):
    tags = {each.replace("_", "-") for each in locale_identifiers()} - {"root"}
    wrong, counts = [], {"right": 0, "refused": 0, "excused": 0}
    for tag in sorted(tags):
        has_language, resolved = oracle.ask(tag, [("intl_has",), ("region_resolved",)])
        if not has_language or resolved["locale"] != tag:
            continue
        texts = oracle.ask(tag, [("intl", day.isoformat(), {}) for day in DAYS])
        for day, text in zip(DAYS, texts, strict=True):
            value = mp.try_parse(text, None, tag)
            if value in (day, None):
                counts["right" if value else "refused"] += 1
            elif tag.startswith(YEAR_DAY_MONTH):
                assert value == day.replace(month=day.day, day=day.month), (tag, text)
                counts["excused"] += 1
            else:
                wrong.append((tag, text, value))
    print(counts)
    assert wrong == []
    assert counts["refused"] < 0.1 * counts["right"]


@pytest.mark.parametrize("source", ["bundled", "cldr"])
def test_no_range_that_we_write_is_read(source):
    read = {name: ranges_that_are_read(name) for name in mp.available_locales(source)}
    assert {name: texts for name, texts in read.items() if texts} == {}
