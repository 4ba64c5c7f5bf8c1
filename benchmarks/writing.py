"""Formatting, relative time and arithmetic."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import arrow
import jdatetime
import pendulum
import whenever

import momentpy as mp

from .calls import PEERS, each, in_moment, is_text, race
from .harness import OURS, Target, job
from .inputs import AWARE, DISTANCES, IN_UTC, LOCALES, MIXED, NAIVE, NOW, ZONES, drawn, gaps

STRFTIME = "%A, %d. %B %Y %H:%M"
CLDR_FIELDS = {"dddd": "EEEE", "YYYY": "y", "D": "d", "A": "a"}
# Each short pattern, and the same for strftime.
SHORT = {
    "L": "%d.%m.%Y",
    "ll": "%d. %b %Y",
    "LT": "%H:%M",
    "Do MMMM": "%d. %B",
    "h:mm A": "%I:%M %p",
    "YYYY-MM-DD HH:mm:ss": "%Y-%m-%d %H:%M:%S",
}


def _has_the_minute_of(values):
    """Each library has its own words, so a number must do. `int` reads the digits of any script."""
    return lambda n, text: values[n].minute in map(int, re.findall(r"\d+", text))


@job("format", "format `LLLL`", Target(PEERS, 10), Target("strftime", 2.5))
def long_dates():
    few = MIXED[:150]
    plain = [whenever.PlainDateTime(value.replace(tzinfo=None)) for value in MIXED]
    for locale in LOCALES:
        pattern = mp.get_locale(locale).long_date_format("LLLL")
        cldr = re.sub("|".join(CLDR_FIELDS), lambda match: CLDR_FIELDS[match[0]], pattern)
        own_format = f"x.format({pattern!r}, {locale!r})"
        # Each peer gets its own type ready made, which is its best case.
        contenders = {
            OURS: each(f"mp.format(x, 'LLLL', {locale!r})", x=MIXED),
            "Arrow": each(own_format, x=[*map(arrow.get, few)]),
            "Babel": each(f"babel.dates.format_datetime(x, {cldr!r}, locale={locale!r})", x=few),
            "strftime": each(f"x.strftime({STRFTIME!r})", x=MIXED),
            "whenever": each("x.format('EEEE, D MMMM YYYY HH:mm')", x=plain),
            "Moment": in_moment("format", locale, "LLLL", [f"{v:%FT%T}" for v in MIXED]),
        }
        if locale != "ar":  # Pendulum has no Arabic.
            contenders["Pendulum"] = each(own_format, x=[*map(pendulum.instance, few)])
        assert contenders[OURS].results == contenders["Moment"].results
        yield race(locale, contenders, _has_the_minute_of(MIXED))


@job("format-short", "format a short pattern", Target("strftime"))
def short_dates():
    for pattern, directives in SHORT.items():
        contenders = {
            OURS: each(f"mp.format(x, {pattern!r}, tag)", x=MIXED, tag=drawn(LOCALES)),
            "strftime": each(f"x.strftime({directives!r})", x=MIXED),
        }
        yield race(f"`{pattern}`", contenders, is_text)


@job("format-zone", "format a UTC value with `tz`", Target("astimezone and strftime", 2))
def in_a_zone():
    for name in ZONES:
        zone = ZoneInfo(name)
        ours = each(f"mp.format(x, 'LLLL', tag, tz={name!r})", x=IN_UTC, tag=drawn(LOCALES))
        rival = each(f"x.astimezone(zone).strftime({STRFTIME!r})", x=IN_UTC, zone=zone)
        is_right = _has_the_minute_of([value.astimezone(zone) for value in IN_UTC])
        yield race(name, {OURS: ours, "astimezone and strftime": rival}, is_right)


@job("format-other", "format other arguments", Target("our plain call", 0.5, in_every_kind=True))
def other_arguments():
    tags = drawn(LOCALES)
    lists = [[f"{tag}-XX", tag, "en"] for tag in tags]
    moments = [mp.moment(value, locale=tag) for value, tag in zip(MIXED, tags, strict=True)]
    kinds = {
        "a `date`": ("LL", "mp.format(x, 'LL', tag)", [value.date() for value in NAIVE]),
        "a Moment": ("LLLL", "mp.format(x, 'LLLL', tag)", moments),
        "a Moment's method": ("LLLL", "x.format('LLLL')", moments),
        "with `Z`": ("LLLL", "mp.format(x, 'LLLL Z', tag)", AWARE),
        "a list of tags": ("LLLL", "mp.format(x, 'LLLL', tags)", MIXED),
    }
    for name, (pattern, expression, values) in kinds.items():
        contenders = {
            OURS: each(expression, x=values, tag=tags, tags=lists),
            "our plain call": each(f"mp.format(x, {pattern!r}, tag)", x=MIXED, tag=tags),
        }
        yield race(name, contenders, is_text)


@job("format-notations", "format by another notation", Target(("strftime", "Babel")))
def other_notations():
    cldr, tags = "EEEE, d. MMMM y HH:mm", drawn(LOCALES)
    for pattern, rival, call in (
        (mp.StrftimePattern(STRFTIME), "strftime", f"x.strftime({STRFTIME!r})"),
        (mp.CldrPattern(cldr), "Babel", f"babel.dates.format_datetime(x, {cldr!r}, locale=tag)"),
    ):
        contenders = {
            OURS: each("mp.format(x, pattern, tag)", x=MIXED, pattern=pattern, tag=tags),
            rival: each(call, x=MIXED, tag=tags),
        }
        yield race(f"`{type(pattern).__name__}`", contenders, _has_the_minute_of(MIXED))


@job("format-persian", "format a Persian `LL`", Target("jdatetime", 2))
def persian_dates():
    years = [jdatetime.date.fromgregorian(date=value.date()).year for value in NAIVE]
    rival = "jdatetime.date.fromgregorian(date=x, locale='fa_IR').strftime('%d %B %Y')"
    for name, values in (("dates", [value.date() for value in NAIVE]), ("datetimes", NAIVE)):
        contenders = {
            OURS: each("mp.format(x, 'LL', 'fa-u-ca-persian')", x=values),
            "jdatetime": each(rival, x=values[:200]),
        }
        yield race(name, contenders, lambda n, text: int(text.split()[-1]) == years[n])


@job("from-now", "`from_now`", Target("Babel", 2, in_every_kind=True))
def relative_time():
    tags = drawn(LOCALES)
    babel = "babel.dates.format_timedelta(x - {}, add_direction=True, locale=tag)"
    for awareness, zone in (("naive", None), ("in UTC", UTC), ("in a zone", ZoneInfo(ZONES[0]))):
        for distance in DISTANCES:
            values = [datetime.now(zone) + gap for gap in gaps(distance)]
            contenders = {
                OURS: each("mp.from_now(x, tag)", x=values, tag=tags),
                "Babel": each(babel.format("datetime.now(zone)"), x=values, tag=tags, zone=zone),
            }
            yield race(f"{distance}, {awareness}", contenders, is_text)
    for awareness, now in (("naive", NOW), ("in a zone", NOW.replace(tzinfo=ZoneInfo(ZONES[0])))):
        values = [now + gap for gap in gaps()]
        arrows = {"x": [*map(arrow.get, values)], "now": arrow.get(now)}
        contenders = {
            OURS: each("mp.from_now(x, tag, now=now)", x=values, tag=tags, now=now),
            "Babel": each(babel.format("now"), x=values, tag=tags, now=now),
            "Arrow": each("x.humanize(now, tag)", tag=tags, **arrows),
        }
        yield race(f"with `now`, {awareness}", contenders, is_text)


@job("add", "`Moment.add` in a zone", Target("Pendulum", 1.5))
def adding():
    for amount in ("months=1", "years=-2", "days=10", "hours=5"):
        contenders = {
            OURS: each(f"x.add({amount})", x=[*map(mp.moment, AWARE)]),
            "Pendulum": each(f"x.add({amount})", x=[*map(pendulum.instance, AWARE)]),
        }
        days = [result.date() for result in contenders["Pendulum"].results]
        yield race(f"`{amount}`", contenders, lambda n, result, d=days: result.date() == d[n])
