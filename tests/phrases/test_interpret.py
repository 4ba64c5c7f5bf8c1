"""`interpret`: phrases and parts of dates, as people write them."""

import json
import pickle
import random
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import time_machine

import momentpy as mp

from ..phrase_excuses import unexcused
from ..phrase_samples import (
    NOW,
    calendar_cases,
    from_now_cases,
    misses,
    range_misses,
    skeleton_cases,
)

LATE = datetime(2026, 6, 17, 22, tzinfo=UTC)
AFTER_CHANGE = datetime(2026, 3, 29, 12, tzinfo=ZoneInfo("Europe/Berlin"))
_LINES = (Path(__file__).parents[1] / "cases" / "phrases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in _LINES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['kind']}-{case['text']}")
def test_listed_case(case):
    try:
        reading = mp.interpret(case["text"], case["locale"], now=NOW, **case.get("options", {}))
    except mp.ParseError:
        assert case["expected"] is None
    else:
        assert [reading.value.isoformat(), reading.precision] == case["expected"]


def read(text, locale="en", **options):
    return mp.interpret(text, locale, **{"now": NOW} | options)


def test_a_reading():
    reading = read(" gestern ", "de")
    assert (reading.text, reading.span, reading.locale.name) == (" gestern ", (0, 9), "de")
    assert pickle.loads(pickle.dumps(reading)) == reading
    with pytest.raises(AttributeError):
        reading.value = NOW


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        ("March 5, 2026", ""),
        ("March 2021", ""),
        ("3/5/26", "century"),
        ("Mar '21", "century"),
        ("March 5", "year"),
        ("Q1", "year"),
        ("last year", "year"),
        ("May 5 next year", "year"),
        ("last month", "year month"),
        ("the 5th", "year month"),
        ("Friday", "year month day"),
        ("2pm", "year month day"),
        ("a year ago", "year month day"),
    ],
)
def test_what_comes_from_now(text, assumed):
    assert read(text).assumed == set(assumed.split())


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("yesterday", {"tz": "Asia/Tokyo"}, "2026-06-16T00:00:00+09:00"),
        ("today", {"now": LATE, "tz": "Asia/Tokyo"}, "2026-06-18T00:00:00+09:00"),
        ("today 9:00 +09:00", {"now": LATE}, "2026-06-18T09:00:00+09:00"),
        ("today 09:00 JST", {"now": LATE, "tz": "UTC"}, "2026-06-18T00:00:00+00:00"),
        ("March 5", {"now": AFTER_CHANGE}, "2026-03-05T00:00:00+01:00"),
        ("2026-01-05 9:00", {"now": AFTER_CHANGE}, "2026-01-05T09:00:00+01:00"),
        ("1 day ago", {"now": AFTER_CHANGE}, "2026-03-28T12:00:00+01:00"),
        ("24 hours ago", {"now": AFTER_CHANGE}, "2026-03-28T11:00:00+01:00"),
        ("today at 2:30", {"now": AFTER_CHANGE, "hours": (0, 12)}, "2026-03-29T03:30:00+02:00"),
        ("a month ago", {"now": date(2026, 3, 31)}, "2026-02-28T00:00:00"),
    ],
)
def test_zones_and_arithmetic(text, options, expected):
    assert read(text, **options).value.isoformat() == expected


def test_without_now_it_follows_the_clock():
    for day in (5, 6):
        with time_machine.travel(datetime(2026, 3, day, 12, tzinfo=UTC), tick=False):
            assert mp.interpret("yesterday", tz="UTC").value.day == day - 1


def test_prefer_settles_a_word_for_both_yesterday_and_tomorrow():
    days = [read("कल", "hi", prefer=prefer).value.day for prefer in ("past", "future")]
    assert days == [16, 18]


@pytest.mark.parametrize(
    ("text", "code", "position", "message"),
    [
        (" ", "empty", 0, "empty"),
        ("a" * 1025, "too_long", 1024, "the limit is 1,024"),
        ("1h" * 200, "too_long", 0, "at most 200 characters"),
        ("3 days", "incomplete", 0, "no direction"),
        ("7", "incomplete", 0, "bare number"),
        ("tomorrow at teatime", "unknown_word", 12, '"teatime"'),
        ("tomorrow 25:00", "out_of_range", 9, "the hour"),
        ("Feb 30 2026", "out_of_range", 4, "28 days"),
        ("in 9000 years", "out_of_range", 0, "outside 1 to 9999"),
        ("9" * 30 + " days ago", "out_of_range", 0, "at most 20 digits"),
        ("yesterday, Friday", "conflict", 11, "Tuesday, not Friday"),
    ],
)
def test_errors_name_their_cause(text, code, position, message):
    with pytest.raises(mp.ParseError, match=message) as caught:
        read(text)
    assert (caught.value.code, caught.value.position) == (code, position)


def test_bad_arguments():
    with pytest.raises(TypeError, match="not bytes"):
        mp.interpret(b"today")
    with pytest.raises(ValueError, match='did you mean "past"'):
        mp.interpret("today", prefer="passt")


def test_a_number_beside_an_era_is_the_year():
    assert mp.interpret("3/9 R", "cs-u-ca-japanese").value == datetime(2027, 3, 1)


def test_a_users_words_are_read():
    words = {"past": ["%s astern"], "days": {"morrow": 1}, "multiples": {"watches": "4 hours"}}
    mp.define_locale("en-navy", {"parent": "en", "words": words})
    assert read("two watches astern", "en-navy").value == datetime(2026, 6, 17, 2)
    assert read("morrow at noon", "en-navy").value == datetime(2026, 6, 18, 12)


@pytest.mark.parametrize("pattern", ["Do", "MMM D", "MMM D, H:mm", "dddd", "ddd h A", "H:mm:ss"])
def test_parts_are_placed_as_parse_places_them(pattern):
    rng = random.Random(pattern)
    for _ in range(150):
        now, value = (NOW + timedelta(hours=rng.randrange(30_000) / 2) for _ in range(2))
        text = mp.format(rng.choice([value, value, now]), pattern)
        options = {"now": now, "prefer": rng.choice(["past", "future", "nearest"])}
        options["tz"] = rng.choice([None, "Europe/Berlin"])
        reading = read(text, hours=(0, 12), **options)
        assert reading.value == mp.parse(text, pattern, **options), (text, options)


@pytest.mark.parametrize(
    ("locale", "texts"),
    [
        ("en", {"in 2h75": None, "in 2h15": "06-17 12:15", "Q7": None, "Q3": "07-01 00:00"}),
        ("vi", {"thứ 9": None, "thứ 2": "06-15 00:00", "thứ 6": "06-19 00:00"}),
        ("mn", {"3 7 хоногийн дараа": "07-08 10:00", "3 4 хоногийн дараа": None}),
        ("zh-cn", {"2020年前": "01-01 00:00", "1000年前": "06-17 10:00"}),
    ],
)
def test_a_text_is_not_read_as_an_earlier_one_of_its_shape_was(locale, texts):
    for text, expected in texts.items():
        try:
            value = f"{read(text, locale).value:%m-%d %H:%M}"
        except mp.ParseError:
            value = None
        assert value == expected, text


@pytest.mark.parametrize("tag", ["en", "ar", "fi", "hu", "ja", "ru", "ta", "tlh", "zu"])
def test_a_sample_of_what_is_written_is_read_back(tag):
    found = misses(tag, from_now_cases(tag, counts=(1, 2, 21)))
    found += misses(tag, calendar_cases(tag, todays=[0], hours=[1, 13]))
    assert unexcused(tag, found) == []


@pytest.mark.parametrize("tag", ["en", "bg", "cs", "de", "fi", "hi", "ja", "ko", "ru", "zh-cn"])
def test_a_sample_of_skeletons_is_read_back(tag):
    values = [datetime(2026, 3, 5, 14, 30, 7), datetime(2024, 11, 23, 9, 5)]
    assert unexcused(tag, misses(tag, skeleton_cases(tag, values))) == []


@pytest.mark.parametrize("tag", ["en", "ar", "de", "es", "eu", "hu", "ja", "ky", "mn", "vi"])
def test_a_sample_of_ranges_is_read_back(tag):
    assert range_misses(tag) == []


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("bs", "2026. n. e.", "2026-01-01 00:00:00"),
        ("cy", "Heddiw am 12:00", "2026-06-17 12:00:00"),
        ("da", "i morgen kl. 12:00", "2026-06-18 12:00:00"),
        ("fi", "14.30.07", "2026-06-17 14:30:07"),
        ("gd", "2:30:07 f", "2026-06-17 14:30:07"),
        ("ko", "14시 30분 7초", "2026-06-17 14:30:07"),
        ("my", "ညနေ ၂:၃၀", "2026-06-17 14:30:00"),
        ("ne", "आज रातिको ९:०५ बजे", "2026-06-17 21:05:00"),
        ("nl", "do 5-3", "2026-03-05 00:00:00"),
        ("sk", "o 2 h", "2026-06-17 12:00:00"),
        ("uz-latn", "Juma kuni soat 01:05 da", "2026-06-19 01:05:00"),
    ],
)
def test_what_a_locale_writes_comes_before_other_readings(locale, text, expected):
    assert str(read(text, locale).value) == expected


def test_a_week_that_two_rules_number_differently_is_refused():
    with pytest.raises(mp.ParseError, match="start 2026 with different weeks"):
        read("viku 9 af 2026", "is")


@pytest.mark.parametrize("now", [datetime.min, datetime.max.replace(tzinfo=UTC)])
@pytest.mark.parametrize("text", ["14/06/2026", "14/06/1504", "+1 d", "-1 d", "Q1", "12:00"])
def test_the_ends_of_time_give_a_value_or_a_parse_error(text, now):
    try:
        outcome = read(text, "aa", now=now, tz="Asia/Tokyo").value.tzinfo.key
    except mp.ParseError as error:
        outcome = error.code
    assert outcome in ("Asia/Tokyo", "out_of_range", "ambiguous")


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("2019", "am-u-ca-ethiopic", "2026-09-11"),
        ("2019", "en-u-ca-ethiopic", "2026-09-11"),
        ("5786", "en-u-ca-hebrew", "2025-09-23"),
        ("2569", "th-u-ca-buddhist", "2026-01-01"),
        ("2019", "th-u-ca-buddhist", "2019-01-01"),
        ("2019", "ja-u-ca-japanese", "2019-01-01"),
        ("2019", "fa-u-ca-persian", "2019-01-01"),
        ("2019", "en", "2019-01-01"),
    ],
)
def test_a_bare_year_is_in_the_calendar_that_was_asked_for(text, locale, expected):
    for _ in range(2):  # The second time, its plans are known.
        assert str(mp.interpret(text, locale).value.date()) == expected


@pytest.mark.parametrize("locale", ["ar", "ar-ps"])
def test_a_whole_weekday_is_not_the_start_of_a_month(locale):
    assert mp.interpret("سبت", locale).value.weekday() == 5
    with pytest.raises(mp.ParseError):
        mp.interpret("سبت ٧ ٢٠٠٧ ١١:١٢", locale)


def test_an_error_names_the_locale_with_its_preferences():
    with pytest.raises(mp.ParseError, match="as a date in fa-u-ca-persian:"):
        mp.interpret("xyz", "fa-u-ca-persian")


def test_a_text_that_fails_does_not_spoil_others_of_its_wording():
    locale = mp.define_locale("qq", {"parent": "en"})  # so that the wording is new
    with pytest.raises(mp.ParseError):
        mp.interpret("202499", locale)
    assert mp.interpret("202403", locale).value == datetime(2024, 3, 1)


@pytest.mark.parametrize(
    ("locale", "text", "day"),
    [
        ("zh-cn", "下星期四", 25),
        ("zh-cn", "上个礼拜一", 8),
        ("ja", "来週木曜", 25),
        ("ja", "先週月曜", 8),
        ("ko", "다음 주 목요일", 25),
        ("vi", "chủ nhật tuần sau", 28),
        ("tr", "haftaya perşembe", 25),
        # These name no week, though "hét" is one.
        ("hu", "következő hétfő", 22),
        ("hu", "múlt hétfő", 15),
        ("ja", "次の木曜", 18),
        ("ko", "다음 목요일", 18),
    ],
)
def test_a_weekday_is_in_the_week_that_its_words_name(locale, text, day):
    assert read(text, locale).value == datetime(2026, 6, day)


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("en", "two and a half years ago", datetime(2023, 12, 17, 10)),
        ("fr", "dans une heure et demie", datetime(2026, 6, 17, 11, 30)),
        ("pt", "5 de março do ano passado", datetime(2025, 3, 5)),
        ("nl", "dinsdag van volgende week", datetime(2026, 6, 23)),
        ("ja", "2027年の4月1日", datetime(2027, 4, 1)),
    ],
)
def test_small_words_that_join_the_parts(locale, text, expected):
    assert read(text, locale).value == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tonight at midnight", datetime(2026, 6, 18)),
        ("tonight at 12:30am", datetime(2026, 6, 18, 0, 30)),
        ("last night at 2am", datetime(2026, 6, 17, 2)),
    ],
)
def test_the_small_hours_of_a_night_are_on_the_next_day(text, expected):
    assert read(text).value == expected


def test_a_comma_for_lists_is_no_decimal_mark():
    with pytest.raises(mp.ParseError):
        read("2、3日後", "ja")


@pytest.mark.parametrize(("locale", "era"), [("en", "AD"), ("en-u-ca-japanese", "Reiwa")])
def test_a_word_for_a_day_is_no_year_beside_an_era(locale, era):
    with pytest.raises(mp.ParseError, match=f'"{era}" does not fit'):
        read(f"March first {era}", locale)


def test_a_word_for_this_is_no_era():
    assert read("CE premier mai", "fr").value == datetime(2026, 5, 1)


def test_a_gregorian_year_is_not_that_of_an_emperor():
    with pytest.raises(mp.ParseError):
        read("2035年1月10日 R", "ja")


@pytest.mark.parametrize(("text", "locale"), [("日前", "zh-cn"), ("月後", "ja"), ("일 후", "ko")])
def test_a_unit_without_its_count_is_no_weekday(text, locale):
    with pytest.raises(mp.ParseError):
        read(text, locale)


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("gelecek Cumatesi", "tr"),
        ("Pazatesi saat 15:00", "tr"),
        ("5:10:021", "yo"),
        ("05/01/05.07.46", "en-gb"),
        ("tammikuu 03.07.07", "fi"),
    ],
)
def test_damaged_text_is_not_cut_into_another_phrase(text, locale):
    with pytest.raises(mp.ParseError):
        read(text, locale)


@pytest.mark.parametrize(
    ("text", "locale"), [("3 июня - 2003 г.", "ru"), ("3 czerwca - 2003 r.", "pl")]
)
def test_a_dash_before_a_year_subtracts_nothing(text, locale):
    assert read(text, locale).value == datetime(2003, 6, 3)


@pytest.mark.parametrize(
    ("text", "locale"),
    [("för 3 dag6ar sedan", "sv"), ("tomorrow night at 3:", "en"), ("2010-08-30x", "mn")],
)
def test_a_slip_does_not_piece_together_another_date(text, locale):
    with pytest.raises(mp.ParseError):
        read(text, locale)


@pytest.mark.parametrize(
    ("text", "today", "start"),
    [
        ("this summer", datetime(2026, 1, 10), datetime(2026, 6, 1)),
        ("this summer", datetime(2026, 10, 10), datetime(2026, 6, 1)),
        ("this winter", datetime(2026, 3, 20), datetime(2025, 12, 1)),
        ("this winter", datetime(2026, 6, 17), datetime(2026, 12, 1)),
    ],
)
def test_this_season_is_of_last_year_only_if_it_is_just_over(text, today, start):
    assert mp.interpret(text, "en", now=today).start == start


@pytest.mark.parametrize(
    ("text", "locale", "value"),
    [
        ("tomorrow 12 noon", "en", "2026-06-18 12:00"),
        ("12 midnight tonight", "en", "2026-06-18 00:00"),
        ("demain à 12:00 midi", "fr", "2026-06-18 12:00"),
        ("tonight at 5:30", "en", "2026-06-17 17:30"),
        ("heute Nacht um 5 Uhr", "de", "2026-06-18 05:00"),
        ("malam ini jam 8", "id", "2026-06-17 20:00"),
        ("2 months ago at 5pm", "en", "2026-04-17 17:00"),
        ("1 год 9 месяцев назад в 18:00", "ru", "2024-09-17 18:00"),
        ("för 3 dagar sedan kl. 17:30", "sv", "2026-06-14 17:30"),
        ("Jun 17, 2026 in the afternoon", "en", "2026-06-17 12:00"),
        ("dj., 10 de set. a les 17 hores", "ca", "2026-09-10 17:00"),
    ],
)
def test_a_time_on_a_day_that_is_said_in_words(text, locale, value):
    reading = mp.interpret(text, locale, now=datetime(2026, 6, 17, 10))
    assert reading.value == datetime.fromisoformat(value)
