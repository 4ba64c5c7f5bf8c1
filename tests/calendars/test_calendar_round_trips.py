"""Each calendar through the public functions, both ways."""

import pickle
from datetime import UTC, datetime, timedelta

import pytest

import momentpy as mp

HOMES = {
    "persian": "fa",
    "islamic-umalqura": "ar-sa",
    "islamic-civil": "ar",
    "hebrew": "he",
    "buddhist": "th",
    "roc": "zh-tw",
    "japanese": "ja",
    "ethiopic": "am",
    "coptic": "ar-eg",
    "indian": "hi",
    "chinese": "zh-cn",
    "dangi": "ko",
}
TAGS = [f"{name}-u-ca-{calendar}" for calendar in HOMES for name in (HOMES[calendar], "en", "de")]
# Every month of a Hebrew leap year, Ethiopia's thirteenth month, and the turn of two Japanese eras.
DAYS = [datetime(2023, 9, 8) + timedelta(27 * n) for n in range(16)]
DAYS += [datetime(2019, 4, 30), datetime(2019, 5, 1), datetime(1989, 1, 7), datetime(2025, 3, 20)]
DAYS += [datetime(2025, 7, 25), datetime(2033, 12, 31)]  # in lunar leap months
PATTERNS = ("L", "LL", "ll", "LLLL", *map(mp.Skeleton, ("yMd", "yMMMd", "GyMMMMEEEEd")))


@pytest.mark.parametrize("tag", TAGS)
def test_dates_are_read_back_in_every_mode(tag):
    for pattern in PATTERNS:
        for day in DAYS:
            text = mp.format(day, pattern, tag)
            for mode in ("smart", "strict", "lenient"):
                assert mp.parse(text, pattern, tag, mode=mode) == day, (text, pattern, mode)


@pytest.mark.parametrize("calendar", HOMES)
def test_pickles_keep_the_calendar(calendar):
    locale = mp.get_locale(HOMES[calendar]).with_options(calendar=calendar)
    day = DAYS[0]
    text = mp.format(day, "LL", locale)
    assert text != mp.format(day, "LL", HOMES[calendar])
    values = (locale, mp.compile("LL", locale), mp.Moment(day.replace(tzinfo=UTC), locale=locale))
    locale, pattern, moment = pickle.loads(pickle.dumps(values))
    assert locale.calendar == calendar
    assert pattern.format(day) == moment.format("LL") == text
    assert pattern.parse(text) == day


def test_a_missing_day_names_its_era():
    with pytest.raises(mp.ParseError, match=r"month 2 of Reiwa 5 \(2023\) has 28 days"):
        mp.parse("令和5年2月30日", None, "ja")
