"""How the rows of a column settle where a two-digit year is, and what a count of days is."""

from datetime import date, datetime, timedelta

import pytest

import momentpy as mp


def written(days, form):
    return [f"{day:{form}}" for day in days]


def days(first, count, step=1):
    return [first + timedelta(step * n) for n in range(count)]


@pytest.mark.parametrize("form", ["%y/%m/%d", "%d/%m/%y"])
@pytest.mark.parametrize("locale", ["en-gb", "ko"])
def test_rows_that_show_the_years_place_overrule_the_locale(form, locale):
    values = days(datetime(1998, 1, 20), 40, step=41)
    assert mp.read_column(written(values, form), locale).values == values


@pytest.mark.parametrize(("form", "slip"), [("%y/%m/%d", "25/04/98"), ("%d/%m/%y", "98/04/25")])
def test_one_row_against_many_fails_alone(form, slip):
    values = days(datetime(1998, 1, 20), 100, step=17)
    column = mp.read_column([*written(values, form), slip], "en-gb")
    assert column.values == [*values, None]


def test_rows_that_show_both_places_leave_the_others_unread():
    column = mp.read_column(["98/04/25", "25/04/98", "03/04/05"], "en-gb")
    assert column.values == [datetime(1998, 4, 25), datetime(1998, 4, 25), None]


def test_a_log_with_its_year_first_is_not_read_in_the_locales_order():
    with pytest.raises(mp.ParseError) as caught:
        mp.read_column(written(days(datetime(2008, 11, 8), 5), "%y/%m/%d"), "en-gb")
    assert caught.value.code == "ambiguous"


@pytest.mark.parametrize("step", [1, 130, 400])
def test_a_stretch_that_is_not_far_shorter_leaves_the_locales_order(step):
    values = days(datetime(2008, 11, 8), 8, step)
    assert mp.read_column(written(values, "%d/%m/%y"), "en-gb").values == values


@pytest.mark.parametrize(
    ("year", "is_read"), [(2024, False), (2025, True), (2027, True), (2028, False)]
)
def test_a_count_of_days_must_be_near_the_years_of_the_texts(year, is_read):
    count = (date(year, 6, 1) - date(1899, 12, 30)).days
    texts = ["2026-03-05", "2026-03-06", "2026-03-07", str(count)]
    assert mp.read_column(texts).values[-1] == (datetime(year, 6, 1) if is_read else None)


@pytest.mark.parametrize(
    "pattern",
    [
        "MMMM Do, YYYY",
        "dddd, Do MMMM YYYY",
        "DD-MMM-YYYY HH:mm:ss",
        "YYYY/MM/DD h:mm A",
        "D.M.YYYY H:mm:ss.SSS",
    ],
)
def test_the_inferred_pattern_writes_the_column_again(pattern):
    values = [
        datetime(2024, 1, 1) + timedelta(days=17 * n, seconds=3701.013 * n) for n in range(30)
    ]
    texts = [mp.format(value, pattern) for value in values]
    assert mp.infer_pattern(texts).format_many(values) == texts


@pytest.mark.parametrize("days_apart", [1, 400])
def test_a_count_of_days_may_be_of_any_year_that_the_dates_have(days_apart):
    days = [date(2026, 3, 1) - timedelta(n) for n in range(0, 3000, days_apart)]
    texts = [str(day) for day in reversed(days)]
    assert mp.read_column([*texts, "46086"]).values[-1] == datetime(2026, 3, 5)
    assert mp.read_column([*texts, "52000"]).values[-1] is None
