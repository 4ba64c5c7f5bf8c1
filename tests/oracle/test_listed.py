"""The examples in docs/differences.md: Moment gives the one value, and momentpy the other."""

from datetime import UTC, datetime

import pytest

import momentpy as mp

from .cases import details_of, parse_question, stamp

pytestmark = pytest.mark.oracle

BOTH_ORDERS = ["MM/DD/YYYY", "DD.MM.YYYY"]


@pytest.mark.parametrize(
    ("locale", "text", "pattern", "mode", "theirs", "ours"),
    [
        ("hr", "5. ožujka 2024", "LL", "strict", None, "2024-03-05T00:00"),
        ("fy", "5 mrt 2024", "D MMM YYYY", "strict", None, "2024-03-05T00:00"),
        ("pl", "11 luteg 1992", "LL", "strict", "1992-02-11T00:00", None),
        ("ru", "11:30 ночи", "h:mm A", "strict", "2026-06-17T11:30", "2026-06-17T23:30"),
        ("en", "Tue 2024-03-05 24:00", "ddd YYYY-MM-DD HH:mm", "strict", None, "2024-03-06T00:00"),
        ("en", "5.3.2024", BOTH_ORDERS, "lenient", "2024-03-05T00:00", "2024-03-05T00:00"),
        ("en", "5-3-2024", BOTH_ORDERS, "lenient", "2024-05-03T00:00", "2024-05-03T00:00"),
        ("en", "5-3-2024", BOTH_ORDERS, "smart", "2024-05-03T00:00", None),
        ("en", "Fri,27Jan 95 21:24 GMT", "RFC_2822", "strict", None, "1995-01-27T21:24"),
        ("zh-tw", "112/03/05", "L", "lenient", "0112-03-05T00:00", None),
        ("en", "Mar26, 2017", "ll", "lenient", "2017-03-20T00:00", "2017-03-26T00:00"),
        ("tr", "Pzt", "ddd", "lenient", "2026-06-21T00:00", "2026-06-15T00:00"),
        ("cs", "11. červenc/e 2016", "LL", "lenient", "2016-06-11T00:00", "2016-07-11T00:00"),
        ("de", "5. Mxrz 2024", "LL", "lenient", "2024-01-05T00:00", None),
        ("en", "Apr 2018", "D MMM YYYY", "lenient", "2018-01-20T00:00", None),
        ("en", "5. April 2024", "LL", "lenient", "2024-04-20T00:00", None),
        ("th", "05/03/2567", "L", "lenient", "2567-03-05T00:00", None),
        ("fa", "۳۱/۱۲/۱۹", "L", "lenient", "2019-12-31T00:00", None),
        ("en", "23:59:60", "HH:mm:ss", "lenient", None, "2026-06-17T23:59:59"),
        ("en", "240305", None, "lenient", "2403-05-01T00:00", None),
    ],
)
def test_parsing(oracle, locale, text, pattern, mode, theirs, ours):
    ((answer, *_),) = oracle.ask(locale, [parse_question(text, pattern, mode)])
    expected = [each and stamp(datetime.fromisoformat(each + "Z")) for each in (theirs, ours)]
    assert [answer, stamp(details_of(locale, text, pattern, mode).value)] == expected


def test_offset_0_in_a_named_zone(oracle):
    winter = datetime(2024, 1, 5, tzinfo=UTC)
    ms = winter.timestamp() * 1000
    questions = [("format_in_system_zone", ms), ("format_in", ms, "Europe/London", None)]
    assert oracle.ask("en", questions) == ["2024-01-05T00:00:00+00:00", "2024-01-05T00:00:00Z"]
    assert mp.format(winter, tz="Europe/London") == "2024-01-05T00:00:00Z"
