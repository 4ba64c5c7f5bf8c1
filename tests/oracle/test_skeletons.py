"""Styles, skeletons and ranges against Intl. Run with -s to see the shares, and their causes."""

from collections import Counter
from datetime import UTC, datetime
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

import pytest

import momentpy as mp
from momentpy._calendars import CALENDAR_NAMES
from momentpy._cldr.store import nearest_identifier
from momentpy._notation.patterns import LENGTHS
from tools import skeleton_snapshot

from ..format.test_skeletons import unread
from ..intl_units import WIDELY_USED, ZONE_FIELDS, milliseconds
from ..skeletons import PAIRS, RANGE_SKELETONS, SKELETONS, VALUES, intl_options
from .cldr_patterns import OnBabel, OnJson

pytestmark = pytest.mark.oracle

EQUAL, NEWER_DATA, CHOICE = "equal", "newer data", "listed choice"
MENDED = "mended since 48.0, which Node has"
UNEXPLAINED = "unexplained"
# It has the same names all year, so that one for each field serves every value.
ZONE = "Asia/Tokyo"


class Sources(NamedTuple):
    """A locale, Intl's tag for it in the Gregorian calendar, and the engine on two sets of data."""

    locale: mp.Locale
    tag: str
    babel: OnBabel
    json: OnJson


def sources(oracle, zone):
    instant = datetime(2026, 3, 5, tzinfo=UTC)
    for name in WIDELY_USED:
        locale, tag = mp.get_locale(name), f"{name}-u-ca-gregory"
        identifier = nearest_identifier(locale._dialect.cldr_name)
        questions = [("intl_zone_name", milliseconds(instant), zone, s) for s in ZONE_FIELDS]
        theirs = dict(zip(ZONE_FIELDS.values(), oracle.ask(tag, questions), strict=True))
        ours = {
            field: mp.format(instant, mp.CldrPattern(field), locale, tz=zone) for field in theirs
        }
        [digits] = oracle.ask(name, [("intl_ten_digits",)])
        babel, json = OnBabel(identifier, ours, digits), OnJson(identifier, theirs, digits)
        yield Sources(locale, tag, babel, json)


class Scores:
    """Every difference must have a cause, and our text must be what Babel's data says."""

    def __init__(self):
        self.on_babel, self.on_json, self.faults = Counter(), Counter(), []

    def add(self, case, intl, *, ours, on_babel, on_json, excuse):
        if on_json == intl:
            on_json_is = EQUAL
        elif on_json.replace("오전", "AM").replace("오후", "PM") == intl:
            on_json_is = MENDED
        else:
            on_json_is = excuse or UNEXPLAINED
        ours_is = NEWER_DATA if on_json_is in (EQUAL, MENDED) else on_json_is
        if ours != on_babel or (ours != intl and ours_is == UNEXPLAINED):
            self.faults.append((*case, ours, on_babel, on_json, intl))
        self.on_babel[EQUAL if ours == intl else ours_is] += 1
        self.on_json[on_json_is] += 1

    def check(self, title, floor, most_mended=0.015):
        for source, counts in (("Babel's data", self.on_babel), ("CLDR 48.2", self.on_json)):
            shares = ", ".join(f"{n / counts.total():.2%} {c}" for c, n in counts.most_common())
            print(f"\n{counts.total()} {title} on {source}: {shares}")
        assert not self.faults, (len(self.faults), self.faults[:10])
        assert self.on_babel[EQUAL] >= floor * self.on_babel.total()
        assert self.on_json[EQUAL] >= 0.99 * (self.on_json[EQUAL] + self.on_json[UNEXPLAINED])
        assert self.on_json[MENDED] <= most_mended * self.on_json.total()


def excuse_for_single(tag, skeleton):
    if skeleton == "jz":  # CLDR 48.2 took a mark for hours out of these patterns: "09h UTC".
        return MENDED
    # "MMMMd" and "MMMdd" are equally near, and Intl takes the second: "05-marzo".
    return CHOICE if tag.startswith("es-MX") and skeleton == "MMMMdd" else None


def test_skeletons(oracle):
    scores = Scores()
    values = [in_zone(value) for value in VALUES]
    for locale, tag, babel, json in sources(oracle, ZONE):
        cases = list(product(SKELETONS, zip(VALUES, values, strict=True)))
        questions = [
            ("intl_zoned_time", milliseconds(value), ZONE, intl_options(skeleton))
            for skeleton, (_, value) in cases
        ]
        for (skeleton, (wall, value)), intl in zip(cases, oracle.ask(tag, questions), strict=True):
            scores.add(
                (tag, skeleton),
                intl,
                ours=mp.format(value, mp.Skeleton(skeleton), locale),
                on_babel=babel.single(skeleton, wall),
                on_json=json.single(skeleton, wall),
                excuse=excuse_for_single(tag, skeleton),
            )
    scores.check("skeletons", floor=0.92)


@pytest.mark.parametrize(
    ("title", "dates", "times", "floor"),
    [
        ("date styles", LENGTHS, [None], 0.96),
        ("time styles", [None], LENGTHS, 0.9),
        ("date-and-time styles", LENGTHS, LENGTHS, 0.9),
    ],
)
def test_styles(oracle, title, dates, times, floor):
    """Intl gets the bare tag, and so picks its own digits, clock and calendar."""
    scores = Scores()
    cases = list(product([mp.Style(*pair) for pair in product(dates, times)], VALUES))
    for locale, gregorian, babel, json in sources(oracle, ZONE):
        tag = gregorian.partition("-u-")[0]
        days = [(mp.Style(style.date or "short"), wall) for style, wall in cases]
        answers = (styled(oracle, *each) for each in ((tag, cases), (gregorian, days), (tag, days)))
        for (style, wall), day, intl, in_gregorian, in_own in zip(
            cases, days, *answers, strict=True
        ):
            texts = [data.styled(style, wall) for data in (babel, json)]
            if in_own != in_gregorian:  # Both sets of data are Gregorian, so the day is Intl's.
                pairs = zip(texts, (babel, json), strict=True)
                texts = [text.replace(data.styled(*day), in_own) for text, data in pairs]
            ours = mp.format(in_zone(wall), style, locale)
            scores.add(
                (tag, style), intl, ours=ours, on_babel=texts[0], on_json=texts[1], excuse=None
            )
    scores.check(title, floor, 0.03)


def styled(oracle, tag, cases):
    questions = [
        ("intl_zoned_time", milliseconds(in_zone(wall)), ZONE, style_options(style))
        for style, wall in cases
    ]
    return oracle.ask(tag, questions)


def in_zone(wall):
    return datetime.fromisoformat(wall).replace(tzinfo=ZoneInfo(ZONE))


def style_options(style):
    options = {"dateStyle": style.date, "timeStyle": style.time}
    return {name: length for name, length in options.items() if length}


@pytest.mark.parametrize(
    "tag",
    [
        "th-u-ca-buddhist",
        "fa-u-ca-persian",
        "he-u-ca-hebrew",
        "ja-u-ca-japanese",
        "zh-TW-u-ca-roc",
        "ar-SA-u-ca-islamic-umalqura",
    ],
)
def test_date_styles_in_other_calendars(oracle, tag):
    styles = [mp.Style(length) for length in LENGTHS]
    for wall in (*VALUES, "2019-06-05T12:00"):
        theirs = oracle.ask(tag, [("intl", wall, style_options(style)) for style in styles])
        assert [mp.format(in_zone(wall), style, tag) for style in styles] == theirs


def is_choice_in_range(json, skeleton, pair):
    start, end = pair
    return (
        json.misleads_intl(skeleton)
        or json.adds_year(skeleton, pair)
        or json.parts_periods(skeleton, pair)
        or (skeleton == "Ed" and start[:7] != end[:7])  # Intl adds no month.
        or ("zzzz" in skeleton and start[:10] == end[:10])  # Intl shortens the zone.
    )


def test_ranges(oracle):
    scores = Scores()
    for locale, tag, babel, json in sources(oracle, "UTC"):
        questions = [("intl_ranges", PAIRS, intl_options(s)) for s in RANGE_SKELETONS]
        for skeleton, texts in zip(RANGE_SKELETONS, oracle.ask(tag, questions), strict=True):
            for pair, intl in zip(PAIRS, texts, strict=True):
                ends = map(datetime.fromisoformat, pair)
                scores.add(
                    (tag, skeleton, pair[1]),
                    intl,
                    ours=mp.format_range(*ends, skeleton, locale, tz="UTC"),
                    on_babel=babel.range(skeleton, pair),
                    on_json=json.range(skeleton, pair),
                    excuse=CHOICE if is_choice_in_range(json, skeleton, pair) else None,
                )
    scores.check("ranges", floor=0.85)


def test_the_snapshot_is_what_intl_prints(oracle):
    assert skeleton_snapshot.render(oracle) == skeleton_snapshot.PATH.read_text(encoding="utf-8")


@pytest.mark.parametrize("skeleton", ["yMd", "yMMMEd", "yMMMMEEEEdjm", "GyMMMdhm"])
def test_a_whole_date_is_read_back_in_every_locale(skeleton):
    assert unread(mp.available_locales(), [skeleton]) == []


@pytest.mark.parametrize("calendar", CALENDAR_NAMES[1:])
def test_a_whole_date_is_read_back_in_every_calendar(calendar):
    tags = [f"{name}-u-ca-{calendar}" for name in mp.available_locales("bundled")]
    assert unread(tags, ("yMd", "yMMMMEEEEd")) == []
