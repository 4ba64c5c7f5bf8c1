"""A wrong argument is refused with what to pass."""

from datetime import UTC, datetime, timedelta

import pytest

import momentpy as mp

VALUE = mp.moment(datetime(2026, 3, 5, tzinfo=UTC))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: mp.Moment(datetime(2026, 3, 5)), TypeError, "aware datetime"),
        (lambda: mp.moment(VALUE.datetime, "de"), TypeError, "locale="),
        (lambda: delattr(VALUE, "year"), AttributeError, "immutable"),
        (lambda: VALUE.is_between(VALUE, VALUE, None, "[["), ValueError, "inclusivity"),
        (lambda: VALUE.add(float("nan"), "day"), ValueError, "finite"),
        (lambda: VALUE.add(1), TypeError, "needs a unit"),
        (lambda: VALUE.start_of(1), TypeError, "a unit is a str"),
        (lambda: VALUE.with_zone(1.5), TypeError, "float"),
        (lambda: VALUE.with_zone("Sydney"), mp.ZoneNotFoundError, "Australia/Sydney"),
        (lambda: mp.from_now(VALUE, thresholds=[1]), TypeError, "a mapping"),
        (lambda: mp.negotiate(1), TypeError, "a header is"),
        (lambda: mp.define_locale(1, {}), TypeError, "name is a str"),
        (lambda: mp.get_locale("de").long_date_format("X"), mp.PatternError, "LTS"),
        (lambda: mp.get_locale("de").ordinal(1, "X"), mp.PatternError, "DDD"),
        (lambda: mp.compile("L").parse_many("03/05/2026"), TypeError, "many texts"),
        (
            lambda: mp.format_duration(timedelta(1), style="digital", units=["day"]),
            ValueError,
            "hour, minute or second",
        ),
    ],
)
def test_the_error_says_what_to_pass(call, error, message):
    with pytest.raises(error, match=message):
        call()
