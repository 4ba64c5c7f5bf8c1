"""One value at a time. Every contender's results are checked before it is timed."""

import json
import random
import subprocess
from datetime import datetime, timedelta
from pathlib import Path

import arrow
import babel.dates
import dateparser
import dateutil.parser
import pendulum
import whenever

import momentpy as mp

from .timing import Result, in_turns, per_item

ROUNDS = 15
NOW = datetime(2026, 3, 5, 14, 30)
_rng = random.Random(0)
VALUES = [datetime(1990, 1, 1) + timedelta(minutes=_rng.randrange(21_000_000)) for _ in range(2000)]
NAMES = {"mp": mp, "arrow": arrow, "pendulum": pendulum, "babel": babel, "dateutil": dateutil}
NAMES |= {"datetime": datetime, "whenever": whenever, "dateparser": dateparser, "NOW": NOW}
PEERS = ("Arrow", "Pendulum", "Babel")
# LLLL in each locale, for Arrow and Pendulum and for Babel.
LONG_FORMS = {
    "de": ("dddd, D. MMMM YYYY HH:mm", "EEEE, d. MMMM y HH:mm"),
    "ru": ("dddd, D MMMM YYYY г., H:mm", "EEEE, d MMMM y г., H:mm"),
    "ar": ("dddd D MMMM YYYY HH:mm", "EEEE d MMMM y HH:mm"),
    "ja": ("YYYY年M月D日 dddd HH:mm", "y年M月d日 EEEE HH:mm"),
}


def race(contenders, is_right, moment_job=None):
    """`contenders` maps a name to an expression and its inputs."""
    measures = {}
    for name, (expression, inputs) in contenders.items():
        results, measures[name] = per_item(expression, inputs, **NAMES)
        assert is_right(name, results), f"{name} did other work: {results[:2]}"
    seconds = in_turns(measures, ROUNDS)
    if moment_job:
        script = Path(__file__).with_name("moment.js")
        job = dict(zip(("job", "locale", "pattern", "inputs"), moment_job, strict=True))
        reply = json.loads(
            subprocess.check_output(["node", script], input=json.dumps(job).encode())
        )
        assert is_right("Moment", reply["results"])
        seconds["Moment"] = reply["seconds"]
    return seconds


def isoformats(values):
    return [value.isoformat() for value in values]


def formatting(locale):
    pattern, cldr_pattern = LONG_FORMS[locale]
    # Each peer gets its own type ready made, which is its best case.
    contenders = {
        "momentpy": (f"mp.format(x, 'LLLL', {locale!r})", VALUES),
        "Arrow": (f"x.format({pattern!r}, {locale!r})", [*map(arrow.get, VALUES)]),
        "Pendulum": (f"x.format({pattern!r}, {locale!r})", [*map(pendulum.instance, VALUES)]),
        "Babel": (f"babel.dates.format_datetime(x, {cldr_pattern!r}, locale={locale!r})", VALUES),
        "strftime": ("x.strftime('%A, %d. %B %Y %H:%M')", VALUES),
        "whenever": ("x.format('EEEE, D MMMM YYYY HH:mm')", [*map(whenever.PlainDateTime, VALUES)]),
    }
    if locale == "ar":
        del contenders["Pendulum"]  # It has no Arabic.
    ours = [mp.format(value, "LLLL", locale) for value in VALUES]

    def is_right(name, texts):
        if name in ("momentpy", "Moment") or (locale == "de" and name in PEERS):
            return texts == ours
        # Elsewhere their words differ from Moment's, so the numbers must do.
        return all(f"{v:%Y}" in t and f":{v:%M}" in t for v, t in zip(VALUES, texts, strict=True))

    seconds = race(contenders, is_right, ("format", locale, "LLLL", isoformats(VALUES)))
    job, has_targets = f"format `LLLL`, {locale}", locale == "de"
    yield Result(job, seconds, tuple(p for p in PEERS if p in seconds), 10 if has_targets else None)
    yield Result(job, seconds, ("strftime",), 2.5 if has_targets else None)


def gives_values(name, results):
    texts = [r if isinstance(r, str) else getattr(r, "isoformat", r.__str__)() for r in results]
    return [text[:19] for text in texts] == isoformats(VALUES[: len(texts)])


def parsing(locale):
    texts = [mp.format(value, "LLL", locale) for value in VALUES]
    pattern = mp.get_locale(locale).long_date_format("LLL")
    contenders = {
        "momentpy": (f"mp.parse(x, 'LLL', {locale!r})", texts),
        "Arrow": (
            f"arrow.get(x, {pattern!r}, locale={locale!r})",
            [arrow.get(value).format(pattern, locale) for value in VALUES[:300]],
        ),
        "strptime": (
            "datetime.strptime(x, '%d. %B %Y %H:%M')",
            [f"{v:%d. %B %Y %H:%M}" for v in VALUES],
        ),
    }
    if locale != "ar":
        contenders["Pendulum"] = (
            f"pendulum.from_format(x, {pattern!r}, locale={locale!r})",
            [pendulum.instance(value).format(pattern, locale) for value in VALUES[:300]],
        )
    seconds = race(contenders, gives_values, ("parse", locale, "LLL", texts))
    job, has_targets = f"parse `LLL`, {locale}", locale == "de"
    yield Result(job, seconds, tuple(p for p in PEERS if p in seconds), 12 if has_targets else None)
    yield Result(job, seconds, ("strptime",), 2 if has_targets else None)
    if has_targets:
        untidy = [f" {text.upper().replace('.', '. ')}" for text in texts[:300]]
        contenders = {"momentpy": ("mp.parse(x, 'LLL', 'de')", untidy)} | {
            p: contenders[p] for p in PEERS[:2]
        }
        yield Result(
            "parse `LLL`, de, untidy (peers get clean text)",
            race(contenders, gives_values),
            PEERS[:2],
            None,
        )


def iso_parsing():
    for label, ending in (("", ""), (", with an offset", "+01:00")):
        texts = [text + ending for text in isoformats(VALUES)]
        whenever_type = "OffsetDateTime" if ending else "PlainDateTime"
        contenders = {
            "momentpy": ("mp.parse(x)", texts),
            "isoparse": ("dateutil.parser.isoparse(x)", texts),
            "Pendulum": ("pendulum.parse(x)", texts),
            "Arrow": ("arrow.get(x)", texts[:300]),
            "fromisoformat": ("datetime.fromisoformat(x)", texts),
            "whenever": (f"whenever.{whenever_type}.parse_iso(x)", texts),
        }
        seconds = race(contenders, gives_values, None if ending else ("parse", "en", None, texts))
        yield Result(f"parse ISO 8601{label}", seconds, ("isoparse", "Pendulum"), 8)


def free_parsing():
    NAMES["german"] = dateparser.DateDataParser(languages=["de"])
    for label, pattern in (("`LLL`", "LLL"), ("a browser's style", "dddd, LL [um] LT")):
        texts = [mp.format(value, pattern, "de") for value in VALUES[:200]]
        contenders = {
            "momentpy": ("mp.parse(x, None, 'de')", texts),
            "dateparser": ("dateparser.parse(x, languages=['de'])", texts),
            "DateDataParser": ("german.get_date_data(x).date_obj", texts),
        }
        seconds = race(contenders, gives_values)
        yield Result(f"parse German, no pattern, {label}", seconds, ("dateparser",), 50)


def relative_time():
    rng = random.Random(1)
    values = [NOW - timedelta(seconds=round(10 ** rng.uniform(2, 8.5))) for _ in VALUES]
    NAMES["arrow_now"] = arrow.get(NOW)
    contenders = {
        "momentpy": ("mp.from_now(x, 'de', now=NOW)", values),
        "Babel": ("babel.dates.format_timedelta(x - NOW, add_direction=True, locale='de')", values),
        "Arrow": ("x.humanize(arrow_now, 'de')", [*map(arrow.get, values[:300])]),
    }
    seconds = race(
        contenders,
        lambda name, texts: all(text.startswith("vor ") for text in texts),
        ("from", "de", NOW.isoformat(), isoformats(values)),
    )
    yield Result("`from_now`, de", seconds, ("Babel",), 2)


def server_mix():
    """50 locales and 20 patterns in random order, against one of each."""
    rng = random.Random(2)
    locales = rng.sample(mp.available_locales("bundled"), 50)
    dates = ["L", "LL", "LLL", "LLLL", "l", "ll", "lll", "llll", "YYYY-MM-DD", "D MMMM YYYY"]
    patterns = dates + [f"[#] {pattern}" for pattern in dates]
    mixed = [(rng.choice(VALUES), rng.choice(patterns), rng.choice(locales)) for _ in range(10_000)]
    grouped = sorted(mixed, key=lambda row: row[1:])
    for job, call, prepare in (
        ("format", "mp.format(*x)", list),
        ("parse", "mp.parse(*x)", lambda rows: [(mp.format(*row), *row[1:]) for row in rows]),
    ):
        contenders = {
            "momentpy": (call, prepare(mixed)),
            "itself, grouped": (call, prepare(grouped)),
        }
        seconds = race(contenders, lambda name, results: all(results))
        yield Result(
            f"{job}, 50 locales by 20 patterns, shuffled", seconds, ("itself, grouped",), None
        )


def results():
    for job in (formatting, parsing):
        for locale in LONG_FORMS:
            yield from job(locale)
    for job in (iso_parsing, free_parsing, relative_time, server_mix):
        yield from job()
