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
