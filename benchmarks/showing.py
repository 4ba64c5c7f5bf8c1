"""Styles, skeletons, ranges, durations, compact relative time and zone names, in 30 locales."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import momentpy as mp

from .calls import each, is_text, race
from .harness import OURS, Target, job
from .inputs import AWARE, MIXED, WIDELY_USED, ZONES, drawn, for_babel, gaps

TAGS = drawn(WIDELY_USED, 150)
STYLES = ("long", "short", "narrow")


def _against_babel(name, ours, babels, **names):
    contenders = {
        OURS: each(ours, tag=TAGS, **names),
        "Babel": each(f"babel.dates.{babels}", tag=for_babel(TAGS), **names),
    }
    return race(name, contenders, is_text)


@job("style", "format a `Style`", Target("Babel", 10))
def styles():
    """The long and full times name the zone, so their values have one."""
    for length, values in (("short", MIXED), ("medium", MIXED), ("long", AWARE), ("full", AWARE)):
        ours, babels = "mp.format(x, style, tag)", f"format_datetime(x, {length!r}, locale=tag)"
        yield _against_babel(length, ours, babels, x=values, style=mp.Style(length, length))


@job("skeleton", "format a `Skeleton`", Target("Babel", 15))
def skeletons():
    for text in ("MMMd", "yMMMM", "yMd", "yMMMEd", "Hm", "hm"):
        ours, babels = "mp.format(x, skeleton, tag)", f"format_skeleton({text!r}, x, locale=tag)"
        yield _against_babel(f"`{text}`", ours, babels, x=MIXED, skeleton=mp.Skeleton(text))


@job("range", "`format_range`", Target("Babel", 10))
def ranges():
    for name, skeleton, length in (
        ("days", "yMMMd", timedelta(3)),
        ("months", "yMMMd", timedelta(45)),
        ("years", "yMMMEd", timedelta(400)),
        ("whole months", "yMMM", timedelta(95)),
        ("hours", "Hm", timedelta(minutes=90)),
    ):
        ours = f"mp.format_range(x, end, {skeleton!r}, tag)"
        babels = f"format_interval(x, end, {skeleton!r}, locale=tag)"
        yield _against_babel(name, ours, babels, x=MIXED, end=[x + length for x in MIXED])


@job("duration", "`format_duration`", Target("Babel", 5))
def durations():
    """Babel has no one call for this, so it writes each unit and then joins them."""
    lengths = [abs(gap) for gap in gaps("seconds", "minutes", "hours", "days")]
    units = [_whole_units(length) for length in lengths]
    for style in STYLES:
        parts = f"[babel.units.format_unit(n, unit, {style!r}, locale=tag) for unit, n in x]"
        contenders = {
            OURS: each(f"mp.format_duration(x, tag, style={style!r})", x=lengths, tag=TAGS),
            "Babel": each(
                f"babel.lists.format_list({parts}, locale=tag)", x=units, tag=for_babel(TAGS)
            ),
        }
        yield race(style, contenders, is_text)


def _whole_units(length):
    minutes, seconds = divmod(length.seconds, 60)
    counts = zip(
        ("day", "hour", "minute", "second"),
        (length.days, *divmod(minutes, 60), seconds),
        strict=True,
    )
    return [(f"duration-{unit}", count) for unit, count in counts if count]


@job("from-now-style", "`from_now` with a style", Target("Babel", 2))
def styled_relative_time():
    for awareness, zone in (("naive", None), ("aware", ZoneInfo(ZONES[0]))):
        values = [datetime.now(zone) + gap for gap in gaps()]
        for style in STYLES:
            ours = f"mp.from_now(x, tag, style={style!r})"
            options = f"add_direction=True, format={style!r}, locale=tag"
            babels = f"format_timedelta(x - datetime.now(zone), {options})"
            yield _against_babel(f"{style}, {awareness}", ours, babels, x=values, zone=zone)


@job("zone-name", "`zone_name`", Target("Babel", 1))
def zone_names():
    names = {"x": AWARE, "zone": [x.tzinfo for x in AWARE], "key": [x.tzinfo.key for x in AWARE]}
    for name, options, babels in (
        ("in general", "", "get_timezone_name(zone, locale=tag)"),
        ("at a time", "at=x", "get_timezone_name(x, locale=tag)"),
        ("short", "at=x, style='short'", "get_timezone_name(x, 'short', locale=tag)"),
        ("city", "style='city'", "get_timezone_location(zone, tag, return_city=True)"),
    ):
        yield _against_babel(name, f"mp.zone_name(key, tag, {options})", babels, **names)
