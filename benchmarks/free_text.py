"""Reading with no pattern: standards, English styles and what browsers print."""

import momentpy as mp

from .calls import against_dateparser, each, gives, in_moment, race
from .harness import OURS, Target, job
from .inputs import NAIVE, WIDELY_USED, browser_texts, drawn

DAYS = [value.replace(hour=0, minute=0) for value in NAIVE]
ENGLISH_STYLES = {
    "MMMM D, YYYY": DAYS,
    "D MMM YYYY": DAYS,
    "M/D/YYYY": DAYS,
    "MM/DD/YYYY HH:mm": NAIVE,
    "MMM D, YYYY, h:mm A": NAIVE,
    "dddd, MMMM Do, YYYY [at] h:mm a": NAIVE,
}


@job("iso", "parse ISO 8601", Target(("isoparse", "Pendulum"), 8))
def iso_8601():
    for name, directives, whenever_type in (
        ("naive", "%FT%T", "PlainDateTime"),
        ("with an offset", "%FT%T+01:00", "OffsetDateTime"),
        ("as JavaScript writes it", "%FT%T.123Z", "Instant"),
        ("with a space", "%F %T.123456", "PlainDateTime"),
    ):
        texts = [value.strftime(directives) for value in NAIVE]
        contenders = {
            OURS: each("mp.parse(x)", x=texts),
            "isoparse": each("dateutil.parser.isoparse(x)", x=texts),
            "Pendulum": each("pendulum.parse(x)", x=texts),
            "Arrow": each("arrow.get(x)", x=texts[:100]),
            "fromisoformat": each("datetime.fromisoformat(x)", x=texts),
            "whenever": each(f"whenever.{whenever_type}.parse_iso(x)", x=texts),
        }
        if name == "naive":
            contenders["Moment"] = in_moment("parse", "en", None, texts)
        is_right = gives(NAIVE)
        yield race(name, contenders, lambda n, r, f=is_right: f(n, str(r).replace(" ", "T")))


@job("free-english", "no pattern, six English styles", Target("dateutil", 8))
def english_styles():
    styles = {f"`{pattern}`": [pattern] * len(NAIVE) for pattern in ENGLISH_STYLES}
    for name, patterns in (styles | {"all, shuffled": drawn(ENGLISH_STYLES)}).items():
        values = [ENGLISH_STYLES[pattern][n] for n, pattern in enumerate(patterns)]
        texts = [mp.format(*pair, "en") for pair in zip(values, patterns, strict=True)]
        contenders = {
            OURS: each("mp.parse(x)", x=texts),
            "dateutil": each("dateutil.parser.parse(x)", x=texts[:150]),
        }
        yield race(name, contenders, gives(values))


@job("free-browser", "no pattern, what browsers print", Target("dateparser", 50), rounds=3)
def browser_styles():
    texts = browser_texts()
    theirs = "dateparser.parse(x, languages=[language])"
    for n, style in enumerate(("medium", "long", "full")):
        for name, places in ((style, [0]), (f"{style}, with a time", [1, 11])):
            rows = [(texts[tag][3 * n + place], tag) for tag in WIDELY_USED for place in places]
            yield against_dateparser(name, rows, "mp.try_parse(x, None, tag)", theirs)
