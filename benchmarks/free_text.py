"""Reading with no pattern: standards, what browsers print, phrases and prose."""

import json
from datetime import timedelta
from pathlib import Path

import momentpy as mp

from .calls import each, gives, in_moment, race
from .harness import OURS, Kind, Target, job
from .inputs import NAIVE, NOW, WIDELY_USED, browser_texts, drawn, gaps

DAYS = [value.replace(hour=0, minute=0) for value in NAIVE]
ENGLISH_STYLES = {
    "MMMM D, YYYY": DAYS,
    "D MMM YYYY": DAYS,
    "M/D/YYYY": DAYS,
    "MM/DD/YYYY HH:mm": NAIVE,
    "MMM D, YYYY, h:mm A": NAIVE,
    "dddd, MMMM Do, YYYY [at] h:mm a": NAIVE,
}
SAMPLES = json.loads(Path(__file__).with_name("samples.json").read_text(encoding="utf-8"))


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


def _language(tag):
    return tag.partition("-")[0]


def _against_dateparser(name, rows, ours, theirs):
    """Times the texts that both read, since a failure costs dateparser more than a reading does."""

    def contenders(rows):
        texts, tags = map(list, zip(*rows, strict=True))
        columns = {"x": texts, "tag": tags, "language": [*map(_language, tags)]}
        return {OURS: each(ours, **columns), "dateparser": each(theirs, **columns)}

    first = [contender.results for contender in contenders(rows).values()]
    shared = [row for row, *results in zip(rows, *first, strict=True) if all(results)]
    assert len(shared) > len(rows) / 2, f"{name}: both read only {len(shared)} of {len(rows)}"
    return race(name, contenders(shared), lambda n, result: bool(result))


@job("free-browser", "no pattern, what browsers print", Target("dateparser", 50), rounds=3)
def browser_styles():
    texts = browser_texts()
    theirs = "dateparser.parse(x, languages=[language])"
    for n, style in enumerate(("medium", "long", "full")):
        for name, places in ((style, [0]), (f"{style}, with a time", [1, 11])):
            rows = [(texts[tag][3 * n + place], tag) for tag in WIDELY_USED for place in places]
            yield _against_dateparser(name, rows, "mp.try_parse(x, None, tag)", theirs)


def _phrases(count):
    """Each kind of phrase, as rows of a text and its tag."""
    tags = drawn(WIDELY_USED, count)
    far = [NOW + gap for gap in gaps("minutes", "hours", "days", "months", "years", count=count)]
    near = [NOW + timedelta(days, minutes=7 * n) for n, days in enumerate(drawn([-1, 0, 1], count))]
    writers = {
        "counted": (far, lambda value, tag: mp.from_now(value, tag, now=NOW)),
        "compact": (far, lambda value, tag: mp.from_now(value, tag, now=NOW, style="short")),
        "a day and a time": (near, lambda value, tag: mp.calendar(value, tag, now=NOW)),
        "a month and a year": (NAIVE, lambda v, tag: mp.format(v, mp.Skeleton("yMMMM"), tag)),
        "a day and a month": (NAIVE, lambda v, tag: mp.format(v, mp.Skeleton("MMMMd"), tag)),
    }
    for name, (values, write) in writers.items():
        yield name, [(write(value, tag), tag) for value, tag in zip(values, tags, strict=False)]
    yield "named", [(text, tag) for tag, each in SAMPLES.items() for text in each["phrases"]]


def interpreted(text, tag, languages=None):
    try:
        return mp.interpret(text, tag, languages=languages)
    except mp.ParseError:
        return None


def _phrase_kinds(count, arguments, theirs):
    for name, rows in _phrases(count):
        rows = [row for row in rows if interpreted(*row) and interpreted(row[0], "en", "any")]
        assert len(rows) > count / 2, f"{name}: only {len(rows)} were read"
        yield _against_dateparser(name, rows, f"mp.interpret(x, {arguments})", theirs)


@job("phrases", "`interpret`, told the language", Target("dateparser", 30), rounds=3)
def phrases():
    return _phrase_kinds(60, "tag", "dateparser.parse(x, languages=[language])")


@job("phrases-any", "`interpret`, in any language", Target("dateparser", 20), rounds=3)
def phrases_in_any_language():
    return _phrase_kinds(30, "languages='any'", "dateparser.parse(x)")


def _sentences(tag, count):
    """Sentences in turn, of which half hold a date."""
    templates = SAMPLES[tag]["sentences"]
    for n, pattern in enumerate(drawn(["LL", "LL", "L", "LLL", "ll"], count)):
        yield templates[n % len(templates)].format(mp.format(NAIVE[n], pattern, tag))


@job("prose", "`find_dates`", Target("dateparser", 20), rounds=3)
def prose():
    for tag in SAMPLES:
        sentences = list(_sentences(tag, 24))
        texts = [*sentences[:12], " ".join(sentences[12:])]
        search = f"dateparser.search.search_dates(x, languages=[{_language(tag)!r}])"
        ours, theirs = each(f"mp.find_dates(x, {tag!r})", x=texts), each(search, x=texts)
        assert sum(map(len, ours.results)) >= 10 and any(theirs.results), (tag, ours.results)
        yield Kind(tag, {OURS: ours.measure, "dateparser": theirs.measure})
