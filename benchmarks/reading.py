"""Parsing by a pattern. strptime always gets clean English text."""

import random
import re

import arrow
import jdatetime
import pendulum

import momentpy as mp

from .calls import PEERS, each, gives, in_moment, race
from .harness import OURS, Target, job
from .inputs import LOCALES, NAIVE, ZONES, drawn

DAYS = [value.replace(hour=0, minute=0) for value in NAIVE]
TAGS = drawn(LOCALES)
# Each pattern, the same for strptime, and the values that it can hold.
FORMS = {
    "LLL": ("%d. %B %Y %H:%M", NAIVE),
    "L": ("%d.%m.%Y", DAYS),
    "ll": ("%d. %b %Y", DAYS),
    "L LT": ("%d.%m.%Y %H:%M", NAIVE),
    "YYYY-MM-DD HH:mm:ss": ("%Y-%m-%d %H:%M:%S", NAIVE),
}


def _written(values, pattern, tags=TAGS):
    return [mp.format(value, pattern, tag) for value, tag in zip(values, tags, strict=True)]


def _strptime(directives, values):
    texts = [value.strftime(directives) for value in values]
    return each(f"datetime.strptime(x, {directives!r})", x=texts)


def _against_strptime(name, call, texts, directives, values, **names):
    ours = each(call, x=texts, tag=TAGS, **names)
    return race(name, {OURS: ours, "strptime": _strptime(directives, values)}, gives(values))


@job("parse", "parse `LLL`", Target(PEERS, 12), Target("strptime", 2))
def long_dates():
    few = NAIVE[:100]
    for locale in LOCALES:
        texts = [mp.format(value, "LLL", locale) for value in NAIVE]
        pattern = mp.get_locale(locale).long_date_format("LLL")
        contenders = {
            OURS: each(f"mp.parse(x, 'LLL', {locale!r})", x=texts),
            "Arrow": each(
                f"arrow.get(x, {pattern!r}, locale={locale!r})",
                x=[arrow.get(value).format(pattern, locale) for value in few],
            ),
            "strptime": _strptime(*FORMS["LLL"]),
            "Moment": in_moment("parse", locale, "LLL", texts),
        }
        if locale != "ar":  # Pendulum has no Arabic.
            contenders["Pendulum"] = each(
                f"pendulum.from_format(x, {pattern!r}, locale={locale!r})",
                x=[pendulum.instance(value).format(pattern, locale) for value in few],
            )
        yield race(locale, contenders, gives(NAIVE))


@job("parse-zone", "parse with `tz`", Target("strptime", 2))
def in_a_zone():
    for pattern, (directives, values) in FORMS.items():
        # The small hours are left out, since a change of the clocks may skip them.
        values = [value.replace(hour=4) if 0 < value.hour < 4 else value for value in values]
        call, texts = f"mp.parse(x, {pattern!r}, tag, tz=zone)", _written(values, pattern)
        zones = drawn(ZONES[:-1])  # São Paulo's clocks skipped midnight.
        yield _against_strptime(f"`{pattern}`", call, texts, directives, values, zone=zones)


@job("parse-try", "`try_parse`", Target("strptime", 3))
def trying():
    for pattern, (directives, values) in FORMS.items():
        call, texts = f"mp.try_parse(x, {pattern!r}, tag)", _written(values, pattern)
        yield _against_strptime(f"`{pattern}`", call, texts, directives, values)


@job("parse-untidy", "parse untidy text", Target("strptime", 2))
def untidy_text():
    for name, pattern, untidied in (
        ("upper case", "LLL", str.upper),
        ("lower case", "ll", str.lower),
        ("spaces around", "LLL", lambda text: f" {text} "),
        ("doubled spaces", "LLL", lambda text: text.replace(" ", "  ")),
        ("no-break spaces", "LLL", lambda text: text.replace(" ", "\xa0")),
        ("unpadded", "L LT", lambda text: re.sub(r"(?<![\d:])[0٠](?=\d)", "", text)),
        ("other separators", "L", lambda text: re.sub("[./]", "-", text)),
    ):
        directives, values = FORMS[pattern]
        texts = [*map(untidied, _written(values, pattern))]
        yield _against_strptime(name, f"mp.parse(x, {pattern!r}, tag)", texts, directives, values)


@job("parse-month", "parse a month and a year", Target("strptime", 2))
def months():
    values = [value.replace(day=1) for value in DAYS]
    for pattern, directives in (
        ("MMMM YYYY", "%B %Y"),
        ("MMM YYYY", "%b %Y"),
        ("MM/YYYY", "%m/%Y"),
    ):
        call, texts = f"mp.parse(x, {pattern!r}, tag)", _written(values, pattern)
        yield _against_strptime(f"`{pattern}`", call, texts, directives, values)


@job("parse-list", "parse by the third pattern of a list", Target("strptime", 1))
def lists():
    for patterns in (
        ["YYYY-MM-DD", "L", "LLL"],
        ["LLL", "YYYY-MM-DD", "L"],
        ["L", "L LT", "YYYY-MM-DD HH:mm:ss"],
        ["L", "YYYY-MM-DD", "ll"],
    ):
        directives, values = FORMS[patterns[2]]
        call, texts = f"mp.parse(x, {patterns!r}, tag)", _written(values, patterns[2])
        yield _against_strptime(f"`{patterns[2]}`", call, texts, directives, values)


@job("parse-failing", "`try_parse` that fails", Target("strptime, succeeding", 1))
def failing():
    long_texts = _written(NAIVE, "LLL")
    for name, pattern, texts in (
        ("no date at all", "LLL", drawn(["n/a", "unknown", "-", "", "TBD", "see above"])),
        ("another pattern's text", "L", long_texts),
        ("cut short", "LLL", [text[:7] for text in long_texts]),
        ("a word too many", "LLL", [f"{text} approx" for text in long_texts]),
        ("no such day", "YYYY-MM-DD HH:mm:ss", [f"{value:%Y-02-30 %T}" for value in NAIVE]),
    ):
        ours = each(f"mp.try_parse(x, {pattern!r}, tag)", x=texts, tag=TAGS)
        assert not any(ours.results)
        contenders = {OURS: ours, "strptime, succeeding": _strptime(*FORMS[pattern])}
        yield race(name, contenders, lambda n, result: True)


@job("parse-persian", "parse a Persian `LL`", Target("jdatetime", 2))
def persian_dates():
    tag = "fa-u-ca-persian"
    # jdatetime reads ASCII digits and its own spellings.
    days = [jdatetime.date.fromgregorian(date=day.date(), locale="fa_IR") for day in DAYS[:200]]
    rival = "jdatetime.datetime.strptime(x, '%d %B %Y').togregorian()"
    for name, written_in in (("Persian digits", tag), ("ASCII digits", f"{tag}-nu-latn")):
        texts = [mp.format(day, "LL", written_in) for day in DAYS]
        contenders = {
            OURS: each(f"mp.parse(x, 'LL', {tag!r})", x=texts),
            "jdatetime": each(rival, x=[day.strftime("%d %B %Y") for day in days]),
        }
        yield race(name, contenders, gives(DAYS))


@job("parse-shuffled", "50 locales by 20 patterns, shuffled", Target("itself, grouped"))
def server_mix():
    rng = random.Random(2)
    locales = rng.sample(mp.available_locales("bundled"), 50)
    dates = ["L", "LL", "LLL", "LLLL", "l", "ll", "lll", "llll", "YYYY-MM-DD", "D MMMM YYYY"]
    patterns = dates + [f"[#] {pattern}" for pattern in dates]
    mixed = [(rng.choice(NAIVE), rng.choice(patterns), rng.choice(locales)) for _ in range(10_000)]
    for name, rows in (("format", mixed), ("parse", [(mp.format(*x), *x[1:]) for x in mixed])):
        contenders = {
            OURS: each(f"mp.{name}(*x)", x=rows),
            "itself, grouped": each(f"mp.{name}(*x)", x=sorted(rows, key=lambda row: row[1:])),
        }
        yield race(f"`{name}`", contenders, lambda n, result: bool(result))
