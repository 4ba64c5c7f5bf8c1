"""What the words of a damaged date say: its month, weekday, day period and zone."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import babel
from babel.dates import get_timezone_name

import momentpy as mp

from ..differences import IN_CLDR
from ..parts import joined
from .spelling import ROMAN

CUSTOMARY = {"fa": "persian", "ps": "persian", "ar": "islamic-umalqura", "th": "buddhist"}
CUSTOMARY |= {"lo": "buddhist", "zh-tw": "roc", "ja": "japanese", "he": "hebrew", "am": "ethiopic"}
GENERIC_ZONES = {"et": "America/New_York", "ct": "America/Chicago", "pt": "America/Los_Angeles"}


def plain(text):
    """In lower case, with ASCII digits and spaces, and with no accents or direction marks."""
    kept = (
        c
        for c in unicodedata.normalize("NFKD", text)
        if unicodedata.category(c) not in ("Mn", "Cf")
    )
    return unicodedata.normalize("NFC", "".join(str(unicodedata.digit(c, c)) for c in kept)).lower()


def customary_calendars(locale):
    keys = (locale.lower(), locale.partition("-")[0])
    return {CUSTOMARY[key] for key in keys if key in CUSTOMARY}


@cache
def _cldr(locale):
    with suppress(babel.UnknownLocaleError, ValueError):
        return babel.Locale.parse(IN_CLDR.get(locale, locale.replace("-", "_")))
    return None


def cldr_numeric_dates(locale):
    if not (cldr := _cldr(locale)):
        return []
    return [cldr.date_formats["short"].pattern, cldr.datetime_skeletons["yMd"].pattern]


def _text_of(field, parts):
    return next((part.text for part in parts if part.token == field), "")


def is_whole(field, sample, parts):
    return bool(sample.text_of(field)) and _text_of(field, parts) == sample.text_of(field)


def has_month_name(sample, parts):
    return is_whole("month", sample, parts) and not sample.text_of("month").isdecimal()


@cache
def _month_names(locale, month):
    ours = mp.get_locale(locale)
    names = {ours.months[month - 1], ours.months_short[month - 1]}
    for widths in _cldr(locale).months.values() if _cldr(locale) else ():
        names |= {widths[width][month] for width in ("wide", "abbreviated")}
    return {plain(name).strip(".") for name in names} | {ROMAN[month - 1].lower()}


def _starts_a_name(text, names):
    # Thai's short names have dots inside.
    dotted = [word.strip(".") for word in plain(text).split()]
    return any(
        word == name or (len(word) >= 3 and name.startswith(word))
        for word in re.findall(r"[^\s\d.,/-]+", plain(text)) + dotted
        for name in names
    )


def month_is_named(dated, sample, parts):
    """By what is left of its name, or by a word that the damage turned into one."""
    month = int(min(dated["month"]))
    if dated["calendar"] == sample.calendar and not sample.text_of("month").isdecimal():
        written = mp.format(sample.value, "M", f"en-u-ca-{sample.calendar}")
        if _text_of("month", parts) and int(written) == month:
            return True
    if has_month_name(sample, parts) or dated["calendar"] not in ("gregory", "buddhist"):
        return False
    return _starts_a_name(joined(parts), _month_names(sample.locale, month))


def weekday_is_said(day, sample, parts):
    if not is_whole("weekday", sample, parts) or day.weekday() == sample.value.weekday():
        return True
    # In Spanish "mar" is Tuesday, and also March.
    names = _month_names(sample.locale, day.month)
    return not _text_of("month", parts) and _starts_a_name(sample.text_of("weekday"), names)


def _became_period_of(hour, sample, parts):
    """Whether the damage made the period into the word for that hour, or into the start of it."""
    names = [mp.format(sample.value.replace(hour=hour), token, sample.locale) for token in "Aa"]
    left, *names = (re.sub(r"[\s.]", "", x.lower()) for x in (_text_of("period", parts), *names))
    return not is_whole("period", sample, parts) and any(name.startswith(left) for name in names)


def hours_for(hour, sample, parts):
    """The numbers that can stand for an hour beside what is left of the day period."""
    if not _text_of("period", parts):
        return {hour}
    if not sample.text_of("period"):  # The damage made an "AM".
        return {hour, hour or 12} if hour < 12 else set()
    # A period reaches over its half of the day, and a night's a little way over midnight or noon.
    gap = abs(hour - sample.value.hour)
    halves = {plain(mp.get_locale(sample.locale).meridiem(each)) for each in range(24)}
    is_a_half = len(halves) == 2 and plain(sample.text_of("period")) in halves | {"a.m.", "p.m."}
    is_near = not is_a_half and min(gap, 24 - gap) <= 9
    fits = (
        hour // 12 == sample.value.hour // 12 or is_near or _became_period_of(hour, sample, parts)
    )
    beside_period = {hour, hour % 12, hour % 12 or 12} if fits else set()
    return beside_period if is_whole("period", sample, parts) else beside_period | {hour}


@cache
def _abbreviations():
    offsets = {}
    for zone in map(ZoneInfo, available_timezones()):
        for value in (datetime(2024, month, 1, tzinfo=zone) for month in (1, 7)):
            offsets.setdefault(value.tzname().lower(), set()).add(value.utcoffset())
    return offsets


def zone_is_said(value, sample, parts):
    name = plain(_text_of("zone", parts)).replace("−", "-")
    if not name or value.tzinfo is None:
        return not name and value.tzinfo is None
    if is_whole("zone", sample, parts):
        # A name that stands for a zone has that zone's offset on whatever day was read.
        then = value.replace(tzinfo=sample.value.tzinfo).utcoffset()
        return value.utcoffset() in (sample.value.utcoffset(), then)
    if number := re.search(r"([+-])\s*(\d\d?)(?::?(\d\d))?\W*$", name):
        size = timedelta(hours=int(number[2]), minutes=int(number[3] or 0))
        if value.utcoffset() == (size if number[1] == "+" else -size):
            return True
    if generic := GENERIC_ZONES.get(name.strip()):
        return value.utcoffset() == value.replace(tzinfo=ZoneInfo(generic)).utcoffset()
    seasons = [datetime(2024, month, 1, tzinfo=sample.value.tzinfo) for month in (1, 7)]
    cldr = _cldr(sample.locale)
    local = {plain(get_timezone_name(s, "short", locale=cldr)): {s.utcoffset()} for s in seasons}
    named = (_abbreviations() | local).get(name.strip())
    return value.utcoffset() in (named or {sample.value.utcoffset()})
