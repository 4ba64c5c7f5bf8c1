"""Limits and rare forms, on both sides of each line that the parser and the lookup draw."""

from datetime import datetime, timedelta

import pytest

import momentpy as mp

NOW = datetime(2026, 6, 17, 12)
# RFC 5322, section 4.3.
MAIL_ZONES = {"UT": 0, "GMT": 0, "EDT": -4, "EST": -5, "CDT": -5, "CST": -6}
MAIL_ZONES |= {"MDT": -6, "MST": -7, "PDT": -7, "PST": -8}


def read(text, pattern=None, locale="en", **options):
    """Three times, since a shape that is met again is read by compiled code."""
    (value,) = {mp.try_parse(text, pattern, locale, now=NOW, **options) for _ in range(3)}
    return value and value.isoformat(" ", "minutes")


@pytest.mark.parametrize(("name", "hours"), MAIL_ZONES.items())
def test_each_zone_of_mail_has_one_offset_all_year(name, hours):
    for day in ("Fri, 5 Jan", "Fri, 5 Jul"):
        value = mp.parse(f"{day} 2024 09:30:00 {name}", mp.RFC_2822)
        assert value.utcoffset() == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("offset", "is_read"),
    [("+14:00", True), ("+14:01", False), ("-12:00", True), ("-12:01", False), ("+13:45", True)],
)
def test_the_furthest_offsets(offset, is_read):
    text = f"2024-03-05 19:30{offset}"
    for pattern in (None, "YYYY-MM-DD HH:mmZ"):
        assert read(text, pattern) == (text if is_read else None)


@pytest.mark.parametrize(
    ("text", "pattern", "locale", "expected"),
    [
        ("0:30 AM", "h:mm A", "en", "2026-06-17 00:30"),
        ("0:30", "h:mm", "en", None),
        ("0:30", mp.CldrPattern("K:mm"), "en", "2026-06-17 00:30"),
        ("0:30 PM", mp.CldrPattern("K:mm a"), "en", "2026-06-17 12:30"),
        ("4th 2024", "Qo YYYY", "en", "2024-10-01 00:00"),
        ("4e 2024", "Qo YYYY", "fr", "2024-10-01 00:00"),
        ("4-й 2024", "Mo YYYY", "ru", "2024-04-01 00:00"),
        ("2024-03 2 Tue", mp.CldrPattern("y-MM F EEE"), "en", "2024-03-12 00:00"),
        ("2024-03 5 Tue", mp.CldrPattern("y-MM F EEE"), "en", None),
        (
            "2024-03-05 09:30 Berlin",
            mp.CldrPattern("y-MM-dd HH:mm VVV"),
            "en",
            "2024-03-05 09:30+01:00",
        ),
        ("1402/12/15", "YYYY/MM/DD", "fa-u-ca-persian", "2024-03-05 00:00"),
        ("02/12/15", "YY/MM/DD", "fa-u-ca-persian", "2024-03-05 00:00"),
        ("כ״ד בכסלו תשפ״ב", "D [ב]MMMM YYYY", "he-u-ca-hebrew", "2021-11-28 00:00"),
    ],
)
def test_by_a_pattern(text, pattern, locale, expected):
    assert read(text, pattern, locale) == expected


def test_strict_mode_refuses_hour_0_of_12():
    assert read("0:30 AM", "h:mm A", mode="strict") is None


def test_an_error_points_into_a_run_of_digits():
    assert mp.parse_details("on 1475", "[on] Hmm").error.position == 5


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        # Bikram Sambat's years are 2060 to 2110.
        ("५ मार्च २०५९", "ne", "2059-03-05 00:00"),
        ("५ मार्च २०६०", "ne", None),
        ("५ मार्च २११०", "ne", None),
        ("५ मार्च २१११", "ne", "2111-03-05 00:00"),
        ("५ मार्च ८०", "ne", None),
        ("५ मार्च २४", "ne", "2024-03-05 00:00"),
        ("5 March 2024 at 1 in the afternoon", "en", "2024-03-05 13:00"),
        ("5 March 2024 at 7 in the evening", "en", "2024-03-05 19:00"),
        ("5 March 2024, 7 tonight", "en", None),
        ("5. März 2024 um 3 Uhr nachmittags", "de", "2024-03-05 15:00"),
        ("5 mars 2024 à 9 h du soir", "fr", "2024-03-05 21:00"),
        ("5 de marzo de 2024 a las 11 de la noche", "es", "2024-03-05 23:00"),
        # A bare hour is clear only on a 24-hour clock.
        ("5 March 2024 at 11", "en", None),
        ("5. März 2024 um 11", "de", "2024-03-05 11:00"),
        ("5 March at 11", "en", None),
        ("5 March @ 11", "en", None),
        ("12/10 11", "en", None),
        ("12/10/11", "en", "2011-12-10 00:00"),
        ("March 5, 2024 10:00-11:00", "en", None),
        ("March 5, 2024 10:00 (-05:00)", "en", "2024-03-05 10:00-05:00"),
        ("5 March 2024 9:5", "de", None),
        ("2024-03-05 9:5:1", "de", "2024-03-05 09:05"),
        ("5.3.2024 9:5", "de", None),
        ("5.3.2024 9.5.1", "de", None),
    ],
)
def test_with_no_pattern(text, locale, expected):
    assert read(text, None, locale) == expected


@pytest.mark.parametrize(
    ("tags", "name"),
    [
        ("German_Germany.1252", "de"),
        ("English_United Kingdom.1252", "en-gb"),
        ("zh-cmn-Hant-TW", "zh-tw"),
        (["zh-Hant-XX", "zh-Hans"], "zh-tw"),
    ],
)
def test_tags(tags, name):
    assert mp.get_locale(tags).name == name


@pytest.mark.parametrize(
    ("header", "among", "name"),
    [
        ("xx, fr-XX, fr-CA", ["fr", "fr-ca"], "fr-ca"),
        ("xx, de-XX, fr-CA", ["de", "fr-ca"], "de"),
        ("ja, fr-XX, de, fr-CA", ["de", "fr", "fr-ca"], "fr"),
    ],
)
def test_a_region_that_is_asked_for_next_beats_a_stand_in(header, among, name):
    assert mp.negotiate(header, among=among).name == name
