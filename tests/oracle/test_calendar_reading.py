"""What browsers print in a calendar is read with no pattern, in the locales that use it."""

from datetime import datetime, timedelta

import pytest

from ..intl import misses

pytestmark = pytest.mark.oracle

HOMES = {
    "persian": "fa fa-IR fa-AF ps ps-AF",
    "islamic-umalqura": "ar ar-SA ar-AE ar-EG ar-MA ar-DZ ar-KW ar-LB",
    "hebrew": "he he-IL",
    "buddhist": "th th-TH lo",
    "roc": "zh-TW zh-Hant-TW",
    "japanese": "ja ja-JP",
    "ethiopic": "am am-ET",
}
# Where a calendar is not customary, the tag asks for it.
ABROAD = "en en-GB de fr es ru tr id ur zh-CN ko hi".split()
STYLES = [
    {"dateStyle": date} | ({"timeStyle": time} if time else {})
    for date in ("medium", "long", "full")
    for time in (None, "short")
]


def check(oracle, rng, tag, written_in, days, *, may_refuse=False):
    first = datetime(1950, 1, 1)
    values = [first + timedelta(minutes=rng.randrange(100 * 365 * 24 * 60)) for _ in range(days)]
    questions = [("intl", value.isoformat(), style) for value in values for style in STYLES]
    refused, wrong = misses(tag, questions, oracle.ask(written_in, questions))
    assert not wrong, f"{len(wrong)}: {wrong[0]}"
    assert may_refuse or not refused, f"{len(refused)}: {refused[0]}"


@pytest.mark.parametrize(
    ("calendar", "tag"), [(name, tag) for name, tags in HOMES.items() for tag in tags.split()]
)
def test_at_home(oracle, rng, calendar, tag):
    preferring = f"{tag}-u-ca-{calendar}"
    check(oracle, rng, tag, preferring, 100)
    check(oracle, rng, preferring, preferring, 40)
    check(oracle, rng, tag, f"{tag}-u-ca-gregory", 20)


@pytest.mark.parametrize("language", ABROAD)
@pytest.mark.parametrize("calendar", [*HOMES, "islamic-civil"])
def test_by_preference(oracle, rng, calendar, language):
    tag = f"{language}-u-ca-{calendar}"
    # Hindi parts a Japanese year from its era, so that it could be the day.
    check(oracle, rng, tag, tag, 10, may_refuse=tag == "hi-u-ca-japanese")
