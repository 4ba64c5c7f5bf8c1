"""What we copy out of CLDR, against Babel's public interface to the same data."""

from datetime import UTC, datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

import pytest
from babel import Locale, dates, numbers

import momentpy as mp

DAY = datetime(2026, 3, 5)


@pytest.mark.parametrize("name", ["de_AT", "es_PE", "fr_CA", "ar_DZ", "en_AU"])
def test_a_language_reads_the_names_of_its_regions(name):
    for width in ("wide", "abbreviated"):
        for month, word in dates.get_month_names(width, locale=name).items():
            assert mp.parse(f"5 {word} 2026", "D MMMM YYYY", name[:2]).month == month, word


@pytest.mark.parametrize("name", ["de", "en", "es", "fi", "fr", "hi", "ko", "pl", "ru", "zh"])
def test_each_of_cldrs_day_periods_is_read_at_both_its_ends(name):
    locale = Locale.parse(name)
    words = locale.day_periods["format"]["abbreviated"]
    periods = {key: rules[0] for key, rules in locale.day_period_rules[None].items()}
    assert len(periods.keys() & words) > 3
    for key, rule in ((key, rule) for key, rule in periods.items() if key in words):
        for seconds in (rule["at"],) if "at" in rule else (rule["from"], rule["before"] - 60):
            value = DAY + timedelta(seconds=seconds % 86_400)
            text = f"{value.hour % 12 or 12}:{value:%M} {words[key]}"
            assert mp.parse(text, "h:mm A", name, now=DAY) == value, text
    text = dates.format_time(time(23, 59), "h:mm a", locale=name)
    assert mp.parse(text, "h:mm A", name).hour == 23


@pytest.mark.parametrize("name", ["en", "de", "de_CH", "fr", "hi", "ru", "es_MX"])
def test_a_length_has_the_locales_own_figures(name):
    text = numbers.format_decimal(1234567.5, locale=name)
    assert mp.parse_duration(f"{text} h", name) == timedelta(hours=1234567.5)


@pytest.mark.parametrize(
    ("zone", "change", "before", "after"),
    [
        ("Europe/Minsk", datetime(2014, 10, 26, 22), "Further-eastern", "Moscow"),
        ("America/Cancun", datetime(2015, 2, 1, 8), "Central", "Eastern"),
        ("Europe/Lisbon", datetime(1996, 3, 31, 1), "Central European", "Western European"),
    ],
)
def test_a_zone_changes_its_name_at_cldrs_instant(zone, change, before, after):
    change = change.replace(tzinfo=UTC)
    assert mp.zone_name(zone, at=change - timedelta(seconds=1)).startswith(before)
    assert mp.zone_name(zone, at=change).startswith(after)


@pytest.mark.parametrize("name", ["en", "de", "ja"])
@pytest.mark.parametrize(
    "zone",
    ["America/Denver", "Europe/London", "Australia/Lord_Howe", "Asia/Kolkata", "Pacific/Auckland"],
)
def test_a_zones_names_give_its_offsets_in_and_out_of_season(zone, name):
    walls = [datetime(2024, month, 15, 12) for month in (1, 7)]
    for wall in walls:
        local = wall.replace(tzinfo=ZoneInfo(zone))
        text = dates.get_timezone_name(local, locale=name)
        for other, pattern in product(walls, (None, "YYYY-MM-DD HH:mm z")):
            assert mp.parse(f"{other:%F %R} {text}", pattern, name).utcoffset() == local.utcoffset()
        phrase = mp.interpret(f"{wall:%R} {text}", name, now=wall, hours=(8, 20))
        assert phrase.value == local
