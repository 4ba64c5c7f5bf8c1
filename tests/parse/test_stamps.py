"""What programs write is read in every locale, and what is no whole date is refused in each."""

import random
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp

BERLIN = ZoneInfo("Europe/Berlin")
# As directives for strftime, which writes English. Those with a zone come first.
ZONED_STAMPS = {
    "Unix date": "%a %b %e %H:%M:%S %Z %Y",
    "Unix date, on 12 hours": "%a %b %e %I:%M:%S %p %Z %Y",
    "Java": "%a %b %d %H:%M:%S %Z %Y",
    "Go": "%Y-%m-%d %H:%M:%S.%f %z %Z",
    "Go, with its monotonic clock": "%Y-%m-%d %H:%M:%S.%f %z %Z m=+0.000012",
    "git": "%a %b %d %H:%M:%S %Y %z",
    "Apache": "[%d/%b/%Y:%H:%M:%S %z]",
    "Twitter": "%a %b %d %H:%M:%S %z %Y",
    "Oracle, with a zone": "%d-%b-%y %I.%M.%S.%f %p Europe/Berlin",
    "PostgreSQL": "%Y-%m-%d %H:%M:%S %Z",
    "RFC 9557": "%Y-%m-%dT%H:%M:%S[Europe/Berlin][u-ca=hebrew]",
    "RFC 5322": "%a,%d %b %Y %H : %M : %S %z",
    "mail, with any zone": "%a, %d %b %Y %H:%M:%S %Z",
}
NAIVE_STAMPS = {
    "Apache's errors": "[%a %b %d %H:%M:%S.%f %Y]",
    "EXIF": "%Y:%m:%d %H:%M:%S",
    "Oracle": "%d-%b-%y %I.%M.%S.%f %p",
    "DB2": "%Y-%m-%d-%H.%M.%S.%f",
    "SQL Server": "%b %e %Y %I:%M:%S:000%p",
    "SQL Server, day first": "%d %b %Y %H:%M:%S:000",
    "SAS": "%d%b%Y:%H:%M:%S",
    "log4j": "%Y-%m-%d %H:%M:%S,000",
    "nginx": "%Y/%m/%d %H:%M:%S",
    "compact": "%Y%m%d%H%M%S",
    "a camera's file": "%Y%m%d_%H%M%S",
    "a backup's file": "%Y-%m-%d_%H-%M-%S",
}
VALUES = [datetime(2024, 3, 5, 14, 30, 15), datetime(2021, 7, 1, 0, 5, 9)]
PREFERRING = ["fa-u-ca-persian", "th-u-ca-buddhist", "ja-u-ca-japanese", "en-u-ca-hebrew"]
NOW = datetime(2026, 6, 17, 10)


def unread_stamps(locale, values):
    for value in values:
        for stamps, zone in ((ZONED_STAMPS, BERLIN), (NAIVE_STAMPS, None)):
            expected = value.replace(tzinfo=zone)
            for name, directives in stamps.items():
                text = expected.strftime(directives)
                found = mp.try_parse(text, None, locale)
                if not found or found.isoformat() != expected.isoformat():
                    yield name, text, found


def misread_parts(locale):
    """Parts of dates and phrases that `parse` reads, or whose error does not name `interpret`."""
    skeletons = ("MMMd", "MMMMEEEEd", "yMMMM", "MMMdjm", "Mdjm", "Mdjms", "Ejm", "yQQQ")
    # Each of these numbers could pass for a year, a month or a day.
    value = datetime(2011, 12, 10, 11, 12, 10)
    texts = [mp.format(value, mp.Skeleton(skeleton), locale) for skeleton in skeletons]
    for days in (-400, -3, -1, 0, 0.1, 1, 3, 40):
        texts.append(mp.from_now(NOW + timedelta(days), locale, now=NOW))
    texts += [mp.calendar(NOW + timedelta(days), locale, now=NOW) for days in (-1, 0, 1)]
    for text in texts:
        details = mp.parse_details(text, None, locale)
        if "interpret()" not in str(details.error):
            yield text, details.value or str(details.error)


@pytest.mark.parametrize("locale", ["en", "ar", "cy", "es", "fi", "hr", "ja", "th", *PREFERRING])
def test_stamps(locale):
    assert list(unread_stamps(locale, VALUES)) == []


@pytest.mark.parametrize("locale", ["en", "de", "fi", "ko", "vi"])
def test_parts_and_phrases_point_to_interpret(locale):
    assert list(misread_parts(locale)) == []


@pytest.mark.parametrize("mode", ["strict", "smart"])
def test_isoformat_is_read_back(mode):
    rng = random.Random(mode)
    zones = [None, UTC, BERLIN, timezone(timedelta(hours=-3, minutes=-30))]
    zones += map(ZoneInfo, ("Africa/Monrovia", "Asia/Manila", "America/Juneau", "Pacific/Apia"))
    for _ in range(400):
        year = rng.choice([rng.randint(2, 9998), rng.randint(1800, 2100)])
        naive = datetime(year, 1, 1) + timedelta(seconds=rng.randrange(365 * 86400))
        value = naive.replace(microsecond=rng.choice([0, 250_001]), tzinfo=rng.choice(zones))
        for text in (value.isoformat(), mp.moment(value).isoformat()):
            assert mp.parse(text, mode=mode).isoformat()[:19] == text[:19]
            assert mp.parse(text, mode=mode) == datetime.fromisoformat(text)
