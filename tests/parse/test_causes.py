"""A refusal points at its cause, and names it. In these texts, the cause follows a caret."""

from datetime import datetime

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


def refusals(*rows):
    return pytest.mark.parametrize(("marked", "locale", "code", "words"), rows)


def assert_refused(read, marked, code, words):
    text = marked.replace("^", "")
    with pytest.raises(mp.ParseError) as caught:
        read(text)
    error = caught.value
    assert (error.code, error.position) == (code, max(marked.find("^"), 0)), str(error)
    assert words in str(error)


@refusals(
    ("5 ^Marchy 2024", "en", "unknown_word", '"Marchy" is not a month or any part'),
    ("5 March 2024 ^soon", "en", "unknown_word", '"soon" is not any part of a date in en'),
    ("5 March 2024 14:30 ^XQZ", "en", "unknown_word", "is not a zone's name today"),
    ("5 March 2024 14:30 JST ^KST", "en", "unexpected", "expected one zone"),
    ("5 March 2024 7 ^8", "en", "unexpected", "one date, and at most a time"),
    ("3.-^4.2024", "de", "unexpected", "expected one date"),
    ("5 March ^4", "en", "unexpected", "year (the order is month, day, year)"),
    ("5.^13.2024", "de", "out_of_range", "(the order is day, month, year)"),
    ("5/3/^2000", "am", "ambiguous", "name the month, or read it in"),
    ("5 March 2024 ^XQZ", "en", "unknown_word", "find_dates()"),
    ("5 March 2024 14:30 ^soon", "en", "unknown_word", "find_dates()"),
    ("^JST 5 March 2024", "en", "unexpected", "the zone after the date"),
    ("5. März 2024 ^über", "de", "unknown_word", '"über"'),
    ("5 March 2024 ^pm", "en", "incomplete", '"pm" needs an hour before it'),
    ("5 March 2024 ^at", "en", "incomplete", '"at" needs a time with it'),
    ("5 March 2024 ^+1", "en", "unexpected", "a time, and then an offset"),
    ("5 March ^April 2024", "en", "unexpected", 'expected one date, found "April"'),
    ("5 March 2024 ^7", "en", "unexpected", "one date, and at most a time"),
    ("5 March ^202", "en", "unexpected", 'a four-digit year, found "202"'),
    ("3/^005/2024", "en", "unexpected", "the day (the order is month, day, year)"),
    ("3 ^Tue 5 2024", "en", "unexpected", "the weekday before or after the date"),
    ("^-2024/03/05", "en", "unexpected", "a year of the common era"),
    ("^18240305_1430", "en", "unexpected", "a year from 1900 to 2199"),
    ("March 2024", "en", "incomplete", "it has no day;"),
    ("March", "en", "incomplete", "it has no day or year;"),
    ("14:30", "en", "incomplete", "it has no day, month or year;"),
    ("1709649015123", "en", "unexpected", 'the pattern "x"'),
    ("  ^240305", "en", "ambiguous", "as in YYMMDD"),
    ("^123199", "en", "ambiguous", "as in MMDDYY"),
    ("^1824065", "en", "ambiguous", "7 digits is ISO 8601 only for years from 1900 to 2199"),
    ("5/3/2024", "es-US", "ambiguous", "es-us-x-dmy or es-us-x-mdy"),
    ("Tue ^25/3/2024", "en", "out_of_range", "(the order is month, day, year)"),
    ("April ^31, 2024", "en", "out_of_range", "April 2024 has 30 days"),
    ("5 March 2024 ^25:00", "en", "out_of_range", "hour"),
    ("5 March 2024 14:^60", "en", "out_of_range", "minute"),
    ("5 March 2024 14:30:^61", "en", "out_of_range", "second"),
    ("5 March 2024 14:30 ^AM", "en", "conflict", "the hour 14 does not fit"),
    ("5 March 2024 14:30 ^+15:00", "en", "out_of_range", "+15:00"),
    ("5 March 2024 09:00^-12:00", "en", "ambiguous", '"-12:00" could be an offset'),
    ("5 March 2024, ^Monday", "en", "conflict", "is Tuesday, not Monday"),
    ("5/3/^67", "th", "ambiguous", "give the whole year, or read it in th-u-ca-gregory or"),
    ("^1402-12-15T10:00:00Z", "fa", "ambiguous", "give ISO_8601 for the one"),
    ("农历^113年八月十五", "zh-tw", "unexpected", 'a four-digit year, found "113"'),
    ("农历2024年八月十五", "zh-cn-u-ca-gregory", "conflict", "it is a lunar date"),
)
def test_with_no_pattern(marked, locale, code, words):
    assert_refused(lambda text: mp.parse(text, None, locale, now=NOW), marked, code, words)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("March 5-8, 2024", "reads ranges"),
        ("5 March 2024 to 2025 7", "find_dates|interpret"),
        ("5 March 7 8", "reads phrases"),
        ("2024-03-05 - 7", "reads ranges"),
        ("5 March 2024 2025 7", "reads ranges"),
        ("2nd Tuesday of July 2024 14:30", "reads phrases"),
        ("5 March 20 7", "reads phrases"),
        ("5 March 202 7", None),
        ("5 March 2024 7", None),
        ("2024-03-05 7", None),
        ("April 31, 2024", None),
    ],
)
def test_interpret_is_named_only_where_it_may_help(text, advice):
    with pytest.raises(mp.ParseError, match=advice) as caught:
        mp.parse(text)
    assert advice or "interpret" not in str(caught.value)


@pytest.mark.parametrize("mode", ["strict", "smart"])
@pytest.mark.parametrize(
    ("marked", "pattern", "code", "words"),
    [
        ("2024-03-05^x7 y", "YYYY-MM-DD", "unexpected", 'the end of the text, found "x"'),
        ("2024^?03", "YYYY-MM", "unexpected", 'expected "-", found "?"'),
        ("2024-^ab12", "YYYY-MM", "unexpected", 'found "ab"'),
        ("2024-^123x", "YYYY-MM", "unexpected", 'the number "123" has too many or too few'),
        ("2024-^", "YYYY-MM", "incomplete", "found the end of the text"),
        ("5 ^Brumaire", "D MMMM", "unknown_word", '"Brumaire" is not a month in en'),
        ("5 ^12ab", "D MMMM", "unexpected", 'found "12"'),
        ("2024 ^13", "YYYY MM", "out_of_range", "12"),
        ("2023 ^366", "YYYY DDDD", "out_of_range", "from 1 to 365, found 366"),
        ("2023 ^53", "GGGG WW", "out_of_range", "from 1 to 52, found 53"),
        ("2023 ^5", "YYYY Q", "out_of_range", "from 1 to 4, found 5"),
        ("03 ^0000", "MM YYYY", "out_of_range", "outside 1 to 9999"),
        ("2023-02-^29", "YYYY-MM-DD", "out_of_range", "day 29, but February 2023 has 28 days"),
        ("2024-03-05 ^2", "YYYY-MM-DD Q", "conflict", "of 2024-03-05 is 1, not 2"),
        ("2024-03-05 ^23", "YYYY-MM-DD YY", "conflict", "is 2024, not 23"),
        ("24 ^23", "YY YY", "conflict", "twice"),
        ("2024-03 ^20", "YYYY-MM WW", "conflict", "the month has no such"),
        ("14 ^3", "HH h", "conflict", "the hour is given twice, as 14 and 3"),
        ("^PM", "A", "incomplete", "a day period needs an hour"),
        ("0 ^01", "X HH", "conflict", "of 00:00:00 is 0, not 1"),
        ("0 ^PM", "X A", "conflict", "does not fit the day period"),
    ],
)
def test_with_a_pattern(marked, pattern, code, words, mode):
    assert_refused(lambda text: mp.parse(text, pattern, mode=mode, now=NOW), marked, code, words)


@refusals(
    ("  ", "en", "empty", "it is empty"),
    ("next ^blue Friday", "en", "unknown_word", '"blue" is not a word of a date'),
    ("tomorrow ^yesterday", "en", "unexpected", '"yesterday" does not fit what comes before'),
    ("^% tomorrow", "en", "unexpected", '"% tomorrow" is not a date'),
    ("3 days", "en", "incomplete", "parse_duration()"),
    ("7", "en", "incomplete", "a bare number"),
    ("3.5", "en", "incomplete", "a bare number"),
    ("in ^" + "1" * 21 + " days", "en", "out_of_range", "at most 20 digits"),
    ("in 9000 years", "en", "out_of_range", "9999"),
    ("tomorrow ^25:30", "en", "out_of_range", "from 0 to 23, found 25"),
    ("tomorrow ^24:01", "en", "out_of_range", "found 24"),
    ("3 days ago ^in 4 hours", "en", "conflict", "one count goes back and another forward"),
    ("tomorrow, ^Monday", "en", "conflict", "2026-06-18 is a Thursday, not Monday"),
    ("tomorrow, 5 March", "en", "conflict", "one of them is 2026-06-18"),
    ("Easter 1582", "en", "out_of_range", "1583 to 4099"),
    ("Easter 4100", "en", "out_of_range", "1583 to 4099"),
    ("the first 32 days of May 2027", "en", "out_of_range", "has only 31"),
    ("the last 32 days of May 2027", "en", "out_of_range", "has only 31"),
    ("from March 20 to March 5", "en", "conflict", "does not follow its start"),
    ("tomorrow 3-5", "en", "ambiguous", "2026-06-18 03:00 to 2026-06-18 05:00 or 2026-06-18 15:00"),
    ("tomorrow at 3", "en", "ambiguous", "be 2026-06-18 03:00 or 2026-06-18 15:00;"),
    ("5/3", "es-US", "ambiguous", "be 2026-0"),
    ("3 days ago, ^in 4 hours", "en", "conflict", "one count goes back and another forward"),
    ("the fifth Monday of July 2026", "en", "out_of_range", "has only 4"),
    ("Jul-02", "en", "ambiguous", "the month from 2002-07-01"),
    ("कल", "hi", "ambiguous", "2026-06-16"),
)
def test_a_phrase(marked, locale, code, words):
    assert_refused(lambda text: mp.interpret(text, locale, now=NOW), marked, code, words)


@refusals(
    ("2 ^blue", "en", "unknown_word", '"blue" is not a unit of time'),
    ("^blue days", "en", "unknown_word", '"blue" is not an amount of time'),
    ("2 days, ^% hours", "en", "unexpected", '"%" is not an amount of time'),
    ("2 hours, ^3 days", "en", "conflict", "from the largest down"),
    ("2 hours ^3 hours", "en", "conflict", "each unit comes once"),
    ("2h^60", "en", "out_of_range", "go up to 59"),
    (" ", "en", "empty", "it is empty"),
    ("1" * 1024 + "^1", "en", "too_long", "1,024"),
    ("in 3 working days", "en", "out_of_range", "holidays"),
    ("2 hours; ^3 days", "en", "conflict", "from the largest down"),
    ("2 days 59^", "en", "incomplete", "expected a unit of time"),
    ("60^", "en", "incomplete", "expected a unit of time"),
    ("1:^60:00", "en", "out_of_range", "minutes after a colon go up to 59"),
    ("1:00:^60", "en", "out_of_range", "seconds after a colon go up to 59"),
    ("1:30", "en", "ambiguous", "write h:mm:ss"),
    ("2 months", "en", "out_of_range", "a month has no fixed length"),
    ("1h ^" + "1" * 21 + "s", "en", "out_of_range", "at most 20 digits"),
    ("2 jours ^1.500 heures", "fr", "ambiguous", 'what number "1.500" is'),
)
def test_a_length(marked, locale, code, words):
    assert_refused(lambda text: mp.parse_duration(text, locale), marked, code, words)
