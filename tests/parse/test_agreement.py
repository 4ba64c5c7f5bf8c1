"""No field is dropped: a result agrees with all that was read."""

import random
from datetime import UTC, datetime, timedelta

import pytest

import momentpy as mp
from momentpy import CldrPattern, StrftimePattern

pytestmark = pytest.mark.filterwarnings("ignore::momentpy.PatternWarning")
NOW = datetime(2026, 6, 17, 10)


def read(text, pattern, **options):
    details = mp.parse_details(text, pattern, "en", now=NOW, **options)
    return details.value.isoformat() if details.value else details.error.code


@pytest.mark.parametrize("mode", ["smart", "strict"])
@pytest.mark.parametrize(
    ("text", "pattern", "expected"),
    [
        ("2020-03-05", "GGGG-MM-DD", "2020-03-05T00:00:00"),
        ("20-03-05", "gg-MM-DD", "2020-03-05T00:00:00"),
        ("2020-03-05", StrftimePattern("%G-%m-%d"), "2020-03-05T00:00:00"),
        ("2020-03-05", CldrPattern("YYYY-MM-dd"), "2020-03-05T00:00:00"),
        ("2020 065", "GGGG DDDD", "2020-03-05T00:00:00"),
        ("2021-01-01", "GGGG-MM-DD", "conflict"),
        ("2020-12-31", "gggg-MM-DD", "conflict"),
        ("2020-W53 01-01", "GGGG-[W]WW MM-DD", "2021-01-01T00:00:00"),
        ("2024-03 W11", "YYYY-MM [W]WW", "2024-03-11T00:00:00"),
        ("2024-03 W20", "YYYY-MM [W]WW", "conflict"),
        ("1772717407.089123", StrftimePattern("%s.%f"), "2026-03-05T13:30:07.089123+00:00"),
        ("1772717407 1772717407089", "X x", "2026-03-05T13:30:07.089000+00:00"),
        ("1772717407 1772717408000", "X x", "conflict"),
        ("2026-03-05 1772717407", StrftimePattern("%F %s"), "2026-03-05T13:30:07+00:00"),
        ("2020-01-01 1772717407", StrftimePattern("%F %s"), "conflict"),
        ("1772717407 14:30 +0100", "X HH:mm ZZ", "2026-03-05T14:30:07+01:00"),
        ("1772717407 14:30", "X HH:mm", "conflict"),
        ("1772717407 CET", "X z", "2026-03-05T14:30:07+01:00"),
        ("Thursday 5 March", "dddd D MMMM", "2026-03-05T00:00:00"),
        ("Monday 5 March", "dddd D MMMM", "conflict"),
        ("2024 Q2 03", "YYYY [Q]Q MM", "conflict"),
        ("2024 2500", "YYYY BBBB", "conflict"),
        ("19 2024", StrftimePattern("%C %Y"), "conflict"),
        ("2024-03-05 PM", "YYYY-MM-DD A", "incomplete"),
        ("2024-03-05 52207089 15", CldrPattern("y-MM-dd A H"), "conflict"),
    ],
)
def test_each_field_is_used_or_checked(text, pattern, expected, mode):
    assert read(text, pattern, mode=mode) == expected


def test_fields_beside_a_unix_time_are_on_the_clock_of_tz():
    text, pattern = "1772717407 22:30", "X HH:mm"
    assert read(text, pattern, tz="Asia/Tokyo") == "2026-03-05T22:30:07+09:00"


def test_lenient_mode_drops_fields_as_moment_does():
    assert read("2024 Q2 03", "YYYY [Q]Q MM", mode="lenient") == "2024-03-01T00:00:00"


TOKENS = "YYYY YY BBBB y Q MM MMM DD DDDD d dddd e E ww gggg WW GGGG HH kk mm ss SSS X x".split()


@pytest.mark.parametrize("locale", ["en", "de"])
def test_whatever_is_read_is_written_back(locale):
    rng, count = random.Random(locale), 0
    for _ in range(500):
        tokens = rng.sample(TOKENS, rng.randint(2, 4))
        if {"ww", "WW"}.intersection(tokens) and {"YYYY", "YY", "BBBB", "y"}.intersection(tokens):
            tokens.append("MM")  # Or else the year is the week's, as in "2025-W01".
        one, other = (
            datetime(2020, 1, 1, tzinfo=UTC) + timedelta(seconds=rng.randrange(1, 10**8, 7))
            for _ in range(2)
        )
        text = " ".join(mp.format(rng.choice([one, one, other]), each, locale) for each in tokens)
        pattern = " ".join(tokens)
        if value := mp.try_parse(text, pattern, locale, now=NOW, tz=UTC):
            count += 1
            assert mp.format(value, pattern, locale) == text, pattern
    assert count > 200
