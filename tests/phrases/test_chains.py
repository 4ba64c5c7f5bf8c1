from datetime import datetime, timedelta

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 10)


@pytest.mark.parametrize(
    ("text", "locale", "expected", "precision"),
    [
        ("3 days ago 4 hours ago", "en", "2026-06-14 06:00", "hour"),
        ("4 hours ago, 3 days ago", "en", "2026-06-14 06:00", "hour"),
        ("a year ago and a month ago, and 2 days ago", "en", "2025-05-15 10:00", "day"),
        ("in 2 days 3 hours from now", "en", "2026-06-19 13:00", "hour"),
        ("1 week ago 2 days ago at 5pm", "en", "2026-06-08 17:00", "hour"),
        ("vor 2 Jahren vor 3 Monaten", "de", "2024-03-17 10:00", "month"),
        ("dans 2 jours et dans 3 heures", "fr", "2026-06-19 13:00", "hour"),
        ("2 дня назад 3 часа назад", "ru", "2026-06-15 07:00", "hour"),
        ("3天前，4小时前", "zh-cn", "2026-06-14 06:00", "hour"),
        ("1年，2个月前", "zh-cn", "2025-04-17 10:00", "month"),
        ("1年、2个月前", "zh-cn", "2025-04-17 10:00", "month"),
        ("now - 2 hours", "en", "2026-06-17 08:00", "hour"),
        ("now+1d", "en", "2026-06-18 10:00", "day"),
        ("now + 1 day + 30 min", "en", "2026-06-18 10:30", "minute"),
        ("2mon ago", "en", "2026-04-17 10:00", "month"),
        ("jetzt − 2 Tage", "de", "2026-06-15 10:00", "day"),
    ],
)
def test_counts_in_a_row_add_up(text, locale, expected, precision):
    reading = mp.interpret(text, locale, now=NOW)
    assert (reading.value, reading.precision) == (datetime.fromisoformat(expected), precision)


@pytest.mark.parametrize("locale", ["ar", "fi", "hi", "hu", "ja", "ko", "sw", "th", "tr"])
@pytest.mark.parametrize("sign", [-1, 1])
def test_a_locales_own_phrases_add_up(locale, sign):
    lengths = (sign * timedelta(days=3), sign * timedelta(hours=4))
    phrases = [mp.from_now(NOW + length, locale=locale, now=NOW) for length in lengths]
    for gap in (" ", ", "):
        assert mp.interpret(gap.join(phrases), locale, now=NOW).value == sum(lengths, NOW)


@pytest.mark.parametrize("text", ["3 days ago in 4 hours", "in 1 day, 2 hours ago", "now+1d-2h"])
def test_opposite_directions_are_refused(text):
    with pytest.raises(mp.ParseError, match="back and another forward") as caught:
        mp.interpret(text, now=NOW)
    assert caught.value.code == "conflict"


@pytest.mark.parametrize("text", ["3 days ago 4 hours", "2 days ago - 3 days ago", "now 2 hours"])
def test_each_count_needs_its_direction(text):
    with pytest.raises(mp.ParseError):
        mp.interpret(text, now=NOW)


def test_counts_in_prose_stay_apart():
    readings = mp.find_dates("I rang 3 days ago and 4 hours ago.", now=NOW)
    assert [each.text for each in readings] == ["3 days ago", "4 hours ago"]


def test_mon_is_still_a_weekday_in_prose():
    readings = mp.find_dates("We go on Mon, June 15.", now=NOW)
    assert [each.text for each in readings] == ["Mon, June 15"]
    assert [each.text for each in mp.find_dates("Vi ses om 3 mån igen", "sv")] == ["om 3 mån"]
