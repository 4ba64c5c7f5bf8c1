"""Both sides of each share and range that docs/columns.md states, and what a refusal says."""

from datetime import UTC, datetime, timedelta

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)
DAYS = [datetime(2026, 3, 13) + timedelta(n) for n in range(12)]
WORDS = [f"word {letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


def read(texts, locale=None, **options):
    """The values, or the code of the refusal."""
    try:
        return mp.read_column(texts, locale, now=NOW, **options).values
    except mp.ParseError as error:
        return error.code


def written(values, form):
    return [f"{value:{form}}" for value in values]


@pytest.mark.parametrize(("form", "strays"), [("%Y-%m-%d", 6), ("%y%m%d", 2)])
def test_the_least_share_of_dates(form, strays):
    texts = written(DAYS[:2], form)
    assert read([*texts, *WORDS[:strays]], "en-x-ymd") == [*DAYS[:2], *[None] * strays]
    assert read([*texts, *WORDS[: strays + 1]], "en-x-ymd") == "unknown_word"
    assert read([*texts, *WORDS[:1] * 50], "en-x-ymd")[:2] == DAYS[:2]


@pytest.mark.parametrize(
    ("form", "first", "last", "before", "after"),
    [
        ("%Y", datetime(1700, 1, 1), datetime(2199, 1, 1), "1699", "2200"),
        ("%YQ1", datetime(1700, 1, 1), datetime(2199, 1, 1), "1699Q1", "2200Q1"),
        ("%m/%Y", datetime(1700, 3, 1), datetime(2199, 3, 1), "03/1699", "03/2200"),
        ("%Y%m%d", datetime(1700, 3, 25), datetime(2199, 3, 25), "16990325", "22000325"),
    ],
)
def test_the_years_that_a_bare_number_may_have(form, first, last, before, after):
    texts = [*written([first, last], form) * 2, before, after]
    assert read(texts) == [first, last, first, last, None, None]


@pytest.mark.parametrize("scale", [1, 1000, 1_000_000])
def test_unix_times_end_with_2099(scale):
    values = [datetime(2002, 1, 1, tzinfo=UTC), datetime(2099, 12, 31, 23, 59, 59, tzinfo=UTC)]
    seconds = [*(int(value.timestamp()) for value in values), int(values[1].timestamp()) + 1]
    assert read([str(each * scale) for each in seconds]) == [*values, None]


@pytest.mark.parametrize("form", ["%Y", "%b %Y", "%YM%m", "Q1 %Y", "1Q%Y", "%Y-Q1", "%d%m%y", "%s"])
def test_a_number_or_a_period_counts_only_where_most_rows_are_such(form):
    others = written([datetime(year, 1, 25) for year in (1987, 1988, 1989)], form)
    dates = written(DAYS[:3], "%Y-%m-%d")
    assert read([*dates, *others]) == [*DAYS[:3], None, None, None]
    assert [value.year for value in read([*dates[:2], *others])[2:]] == [1987, 1988, 1989]


@pytest.mark.parametrize(
    ("texts", "count"),
    [
        ("Seen: {}|{}|{}|{}", 3),
        ("Seen: {}|Seen: {}|{}|{}", 4),
        ("Seen {}|Seen {}|{}|{}", 2),
        ("Seen {}|Seen {}|Seen {}|{}", 4),
        ("Seen: {}", 1),
        ("Seen {}", 0),
        ("Seen={}|Seen={}|Paid={}|{}", 3),
        ("Row 1: {}|Row 1: {}|{}", 1),
    ],
)
def test_a_label_counts_if_it_is_constant(texts, count):
    values = read(texts.replace("{}", "5 May 2026").split("|"))
    assert values.count(datetime(2026, 5, 5)) == count if count else values == "unknown_word"


@pytest.mark.parametrize(("late", "early", "is_late"), [(2, 8, True), (2, 9, False), (1, 1, False)])
def test_the_day_follows_the_year_only_if_several_rows_show_it(late, early, is_late):
    texts = [f"2026-{13 + n}-01" for n in range(late)] + [
        f"2026-{2 + n:02}-01" for n in range(early)
    ]
    assert read(texts)[late] == (datetime(2026, 1, 2) if is_late else datetime(2026, 2, 1))
    assert read([*texts, "2026-01-25"])[late] == datetime(2026, 2, 1)


@pytest.mark.parametrize(("rows", "is_slip"), [(20, True), (19, False)])
def test_one_row_in_twenty_is_a_slip(rows, is_slip):
    texts = [f"98/04/{day:02}" for day in range(1, rows + 1)]
    assert read([*texts, "25/04/98", "03/04/05"])[-1] == (datetime(2003, 4, 5) if is_slip else None)


def test_two_digit_years_stay_in_one_run():
    for first in range(1905, 2050, 9):
        years = range(first, first + 41, 10)
        usual = sum(1950 <= year < 2050 for year in years)
        expected = [datetime(year, 3, 25) for year in years]
        if usual > len(years) / 2:
            assert read(written(expected, "%d %b %y")) == expected
    assert read(["25 Mar 49", "25 Mar 27"], prefer="past")[1].year == 1927


@pytest.mark.parametrize(
    "pattern",
    [
        *("M/D/YY h:mm a", "DD.MM.YYYY HH:mm:ss.SSSSSS", "ddd MMM DD HH:mm:ss ZZ YYYY"),
        *("YYYY/MM/DD HH:mm Z", "YYYYMMDD", "YYYYMMDDHHmm", "DDMMYYYY HH:mm:ss", "YYYYMMDD_HHmmss"),
        *("MMM YYYY", "YYYY-MM", "YYYY[Q]Q", "YYYY[M]MM", "[Seen]: D MMM YYYY", "X", "x"),
        *("hh:mm A DD/MM/YYYY", "dd, D.M.YYYY", "DD MMMM YYYY H:mm z", "D-MMM-YY"),
    ],
)
def test_the_pattern_that_is_inferred_writes_each_row_again(pattern):
    start = datetime(2024, 1, 1, tzinfo=UTC)
    values = [start + timedelta(days=17 * n, seconds=3701.013 * n) for n in range(30)]
    texts = [mp.format(value, pattern) for value in values]
    assert mp.infer_pattern(texts).format_many(values) == texts


@pytest.mark.parametrize(
    ("locale", "text", "pattern"),
    [
        ("en", "25 May 2026", "D MMMM YYYY"),
        ("en", "25-May-2026", "DD-MMM-YYYY"),
        ("en", "25/10/2026 11:30 PM", "DD/MM/YYYY h:mm A"),
        ("en", "25/10/2026 11:30", "DD/MM/YYYY HH:mm"),
        ("en", " Oct. 25th,  2026 ", "MMM Do, YYYY"),
        ("ja", "2026年10月25日", "YYYY年M月D日"),
        ("vi", "25 tháng 03 2026", "D [tháng] MM YYYY"),
    ],
)
def test_what_one_row_leaves_open_is_written_as_is_usual(locale, text, pattern):
    other = datetime(2026, 1, 2, 3, 4)
    assert mp.infer_pattern([text], locale).format(other) == mp.format(other, pattern, locale)


@pytest.mark.parametrize(
    ("texts", "row", "message"),
    [
        (
            "25/04/2026|04/25/2026",
            1,
            r'row 0 \("25/04/2026" is "DD/MM/YYYY"\) and row 1 .*MM/DD/YYYY',
        ),
        ("04252026|01012026|25042026", 2, r'row 0 .* is "MMDDYYYY"\) and row 2 .* is "DDMMYYYY"'),
        ("01/01/2026", 0, "pass a locale, or state the order"),
        ("03/04/2026 9:30", 0, '2026-03-04 09:30:00 by "MM/DD/YYYY H:mm" or 2026-04-03 09:30'),
        ("2026-03-05|25 May 2026|May 25, 2026", 1, "row 0 .*, and row 1 [^,]*: use no pattern"),
        ("|25 May 2026 noon", 1, "no tokens spell row 1"),
        ("25/04/2026|26/04/2026|never", 2, "never"),
        ("|", None, "the column has no text"),
    ],
)
def test_why_no_one_pattern_fits(texts, row, message):
    with pytest.raises(mp.ParseError, match=f"cannot infer a pattern: .*{message}") as caught:
        mp.infer_pattern(texts.split("|"))
    assert caught.value.row == row


@pytest.mark.parametrize(
    ("stray", "code", "message"),
    [
        ("May 2026", "incomplete", "it has no day, in a column of whole dates"),
        ("May 5", "incomplete", "it has no year"),
        ("1999", "unexpected", "a bare number, in a column of other dates"),
        ("1772717407", "unexpected", "a bare number, in a column of other dates"),
        ("31000", "unexpected", "a bare number"),
        ("1772717407089123456", "unexpected", "nanoseconds"),
        ("99999999", "unexpected", "no date in compact digits"),
        ("5 mars 2026", "unknown_word", "mars"),
    ],
)
def test_why_a_row_is_no_date(stray, code, message):
    (error,) = mp.read_column([*written(DAYS, "%d %B %Y"), stray]).failures.values()
    assert (error.code, message in str(error)) == (code, True), str(error)
    assert "pass a locale" not in str(error)


@pytest.mark.parametrize(("days", "year"), [(7, 2026), (8, 2025)])
def test_a_log_may_be_out_of_sequence_by_a_week(days, year):
    values = [datetime(2026, 3, 1) + timedelta(n) for n in (0, 40, 40 - days, 80)]
    assert read(written(values, "%b %d"), prefer="past")[0].year == year


def test_the_latest_row_with_no_year_may_be_now():
    for time, year in (("10:00", 2026), ("10:01", 2025)):
        assert read(["Jun 16 10:00", f"Jun 17 {time}"], prefer="past")[0].year == year


@pytest.mark.parametrize("form", ["%Y%m%d", "%d/%m/%Y", "%Y%m%d%H%M", "%d/%m/%Y %H:%M", "%Y%m%d%H"])
def test_a_row_is_on_the_clock_of_tz(form):
    values = mp.read_column(written(DAYS, form), tz="Asia/Tokyo").values
    assert [each.isoformat() for each in values] == [f"{day.isoformat()}+09:00" for day in DAYS]


def year_first(days):
    return written(days, "%y/%m/%d")


def daily(first, count):
    return [first + timedelta(n) for n in range(count)]


@pytest.mark.parametrize(("rows", "is_sure"), [(19, True), (20, False)])
def test_a_rare_proof_of_the_years_place_is_doubted_if_the_stretch_denies_it(rows, is_sure):
    days = daily(datetime(2012, 5, 1), rows)
    for texts, stray in ((written(days, "%d/%m/%y"), "32/05/12"), (year_first(days), "12/05/32")):
        assert (read([*texts, stray], "en-gb") != "ambiguous") == is_sure


def test_a_day_past_the_end_of_its_month_proves_no_order():
    days = daily(datetime(2026, 4, 20), 3)
    assert read([*written(days, "%d/%m/%y"), "31/04/26"], "en-gb") == [*days, None]


def test_rows_that_each_fit_one_place_of_the_year_are_all_read():
    assert read(["98/04/25", "25/04/98"]) == [datetime(1998, 4, 25)] * 2


@pytest.mark.parametrize(
    ("locale", "texts", "first"),
    [
        ("ko", "13/01/01|14/02/01|15/03/01", datetime(2013, 1, 1)),
        ("ko", "13/05/26|14/05/26|15/05/26", None),
        ("ko", "13/05/26|14/06/26|25/07/26", datetime(2026, 5, 13)),
        ("ko", "13/05/26|25/06/26", datetime(2013, 5, 26)),
        ("ko", "13/05/01|14/06/01|25/07/01", None),
        ("en-gb", "13/05/26|13/05/27", None),
        ("en-gb", "13/05/26|14/05/27", datetime(2026, 5, 13)),
        ("en-gb", "13/05/26", datetime(2026, 5, 13)),
        ("en", "13/05/26", None),
        ("en", "13/05/26|14/05/26", datetime(2026, 5, 13)),
        ("en", "13/05/26|13/05/27|14/05/2026", datetime(2026, 5, 13)),
    ],
)
def test_the_stretch_of_time_shows_the_place_of_the_year(locale, texts, first):
    values = read(texts.split("|"), locale)
    assert values[0] == first if first else values == "ambiguous"


def test_a_stated_order_rules_out_a_day_after_the_year():
    texts = ["2026-13-01", "2026-14-01", "2026-02-01"]
    assert read(texts)[2] == datetime(2026, 1, 2)
    assert read(texts, "en-x-ymd")[2] == datetime(2026, 2, 1)


def test_one_row_is_too_few_for_a_span_of_years_and_for_a_year_among_months():
    assert read(["2010-11"]) == [datetime(2010, 11, 1)]
    assert read(["2010-11", "2011-12"]) == "ambiguous"
    months = ["2020-03", "2020-04", "2020-05"]
    assert read([*months, "2021"])[-1] is None
    assert read([*months, "2021", "2022"])[-1] == datetime(2022, 1, 1)


@pytest.mark.parametrize(("rows", "is_shuffled"), [(8, False), (9, True)])
def test_few_rows_cannot_show_that_they_are_shuffled(rows, is_shuffled):
    days = [datetime(2026, 6, 1) - timedelta(150 * n) for n in reversed(range(rows))]
    values = read(written(days, "%b %d"), prefer="past")
    assert (NOW - min(values)).days < 366 if is_shuffled else values == days


def test_a_sparse_log_is_still_in_sequence():
    days = [datetime(2026, 6, 1) - timedelta(100 * n) for n in range(12)]
    for ordered in (days, days[::-1]):
        assert read(written(ordered, "%b %d"), prefer="past") == ordered


@pytest.mark.parametrize(
    ("texts", "pattern"),
    [
        ("25/10/2026 13:30 PM", "DD/MM/YYYY HH:mm A"),
        ("25/10/2026 12:30 PM", "DD/MM/YYYY h:mm A"),
        ("2026 5 Oct.", "YYYY D MMM"),
        ("25/10/2026 13:30Z|25/10/2026 13:30+01:00", "DD/MM/YYYY HH:mmZ"),
    ],
)
def test_the_tokens_that_are_inferred(texts, pattern):
    assert mp.infer_pattern(texts.split("|")).pattern == pattern


def test_languages_leave_the_order_to_a_locale_that_was_passed():
    assert read(["03/04/2026"], "en", languages=["de"]) == [datetime(2026, 3, 4)]


def test_a_row_of_the_greatest_length_is_read():
    texts = [*written(DAYS[:3], "%d %B %Y"), *("5 May 2026".ljust(n) for n in (1024, 1025))]
    column = mp.read_column([*texts, " " * 1024, " " * 1025])
    assert column.values[3:] == [datetime(2026, 5, 5), None, None, None]
    assert {row: error.code for row, error in column.failures.items()} == {
        4: "too_long",
        6: "too_long",
    }


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("5032026|25032026", "2026-03-05 00:00|2026-03-25 00:00"),
        ("50326|250326", "2026-03-05 00:00|2026-03-25 00:00"),
        ("980325 1430|980326 1430", "1998-03-25 14:30|1998-03-26 14:30"),
        ("980325T14:30:00|980326T14:30:00", "1998-03-25 14:30|1998-03-26 14:30"),
        ("9803251430|9803261430", "1998-03-25 14:30|1998-03-26 14:30"),
        ("2026032514|2026032614", "2026-03-25 14:00|2026-03-26 14:00"),
        ("2026 M1|2026 M11", "2026-01-01 00:00|2026-11-01 00:00"),
        ("03/99|04/21", "1999-03-01 00:00|2021-04-01 00:00"),
        ("Mar 99|Apr 21", "1999-03-01 00:00|2021-04-01 00:00"),
        ("Mar/21|Apr/21", "2021-03-01 00:00|2021-04-01 00:00"),
        ("100000000|100000060", "1973-03-03 09:46|1973-03-03 09:47"),
        ("Seen by: 5 May 2026|Seen by: 6 May 2026", "2026-05-05 00:00|2026-05-06 00:00"),
    ],
)
def test_the_forms_that_only_a_column_shows(texts, expected):
    locale = "en-gb" if texts.startswith("5") else None
    assert "|".join(written(read(texts.split("|"), locale), "%F %H:%M")) == expected


def test_a_day_with_no_year_is_no_month_of_a_year():
    for texts in (["Mar 21", "Apr 22"], ["03/21", "04/22"], ["21-Mar", "22-Apr"]):
        assert read(texts) == "incomplete"
        assert read(texts, prefer="past") == [datetime(2026, 3, 21), datetime(2026, 4, 22)]
    assert read(["03-99", "04-98"]) != [datetime(1999, 3, 1), datetime(1998, 4, 1)]


def test_rows_with_no_year_are_placed_though_they_are_few():
    texts = [*written(DAYS[:3], "%d %B %Y"), "20 March"]
    assert read(texts, prefer="past")[-1] == datetime(2026, 3, 20)


@pytest.mark.parametrize(
    ("locale", "texts", "words"),
    [
        (None, "03/04/2026", "whether the day or the month is first.*pass a locale"),
        ("es-US", "03/04/2026", "whether the day or the month is first: pass locale="),
        (None, "08/11/08|08/11/09", "where the year is"),
        (None, "5 mars 2026", "pass a locale"),
    ],
)
def test_a_refusal_names_the_question_and_its_cure(locale, texts, words):
    with pytest.raises(mp.ParseError, match=words):
        mp.read_column(texts.split("|"), locale)


def test_a_far_row_or_an_ordinary_hour_ends_a_second_pass():
    """Berlin's clocks go back from 03:00 to 02:00 on 25 October 2026, and on 31 October 2027."""
    times = ["2026-10-25 02:50", "2026-10-25 02:10", "2027-10-31 02:20", "2027-10-31 02:10"]
    assert [each.fold for each in read(times, tz="Europe/Berlin")] == [0, 1, 0, 1]
    times = [f"2026-10-25 {time}" for time in ("02:50", "02:10", "03:30", "01:30", "02:20")]
    assert [each.fold for each in read(times, tz="Europe/Berlin")] == [0, 1, 0, 0, 0]
    times = [f"2026-10-25 {time}" for time in ("03:10", "02:40", "02:10", "02:50", "01:50")]
    assert [each.fold for each in read(times, tz="Europe/Berlin")] == [0, 1, 1, 0, 0]
