"""Records Moment's answers, and what Intl prints, so that the plain tests need no Node."""

import json
from datetime import datetime
from typing import NamedTuple

from tests.questions import BUNDLED, ROOT, survey

FOLDER = ROOT / "tests" / "snapshots"
INTL = FOLDER / "intl.json"
INTL_PARTS = FOLDER / "intl-parts.json"

INTL_TAGS = (
    "af ar ar-EG ar-MA az be bg bn ca cs cy da de de-AT de-CH el en en-AU en-CA en-GB en-IN en-ZA "
    "es es-AR es-MX et eu fi fil fr fr-CA gl gu ha he hi hr hu hy id is it ja ka kk km kn ko ky lo "
    "lt lv mk ml mn mr ms my nb ne nl pa pl pt-BR pt-PT ro ru si sk sl so sq sr-Cyrl sr-Latn sv sw "
    "ta te th tr uk ur uz-Latn vi zh-CN zh-HK zh-TW zu"
).split()
INTL_STYLES = [
    {"dateStyle": date} | ({"timeStyle": time} if time else {})
    for date in ("medium", "long", "full")
    for time in (None, "short", "medium")
]
INTL_VALUES = [datetime(2024, 3, 5, 14, 30, 15), datetime(2021, 11, 28, 0, 5, 9)]


class PartSet(NamedTuple):
    """Texts to record with their fields marked, for the hunt for misreadings."""

    tags: list[str]
    options: list[dict[str, str]]


def _styles(*pairs, **more):
    styles = (dict(zip(("dateStyle", "timeStyle"), pair.split(), strict=False)) for pair in pairs)
    return [style | more for style in styles]


PART_VALUES = [*INTL_VALUES, datetime(2011, 12, 10, 11, 5, 8)]
PART_SETS = {
    "dates": PartSet(
        INTL_TAGS, _styles("short", "short short", "medium medium", "long short", "full")
    ),
    "calendars": PartSet(
        "am-u-ca-ethiopic ar-SA-u-ca-islamic-umalqura fa he-u-ca-hebrew ja-u-ca-japanese "
        "lo-u-ca-buddhist th zh-TW-u-ca-roc".split(),
        _styles("short", "medium short", "long", "full medium"),
    ),
    "zones": PartSet(
        "ar de en en-GB es fr hi ja pt-BR ru tr zh-CN".split(),
        _styles("medium long", "long full", timeZone="Europe/Berlin")
        + _styles("medium long", "long full", timeZone="America/New_York"),
    ),
}


def path(locale):
    return FOLDER / f"{locale}.json"


def as_lines(table):
    rows = (json.dumps({key: row}, ensure_ascii=False)[1:-1] for key, row in table.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


def render(oracle, locale):
    return as_lines({label: oracle.ask(locale, asked) for label, asked in survey().items()})


def intl_questions(values):
    return [("intl", value.isoformat(), style) for value in values for style in INTL_STYLES]


def render_parts(oracle):
    """For each set and tag, its calendar and its texts."""
    table = {}
    for name, (tags, options) in PART_SETS.items():
        questions = [("intl_marked", v.isoformat(), each) for v in PART_VALUES for each in options]
        for tag in tags:
            calendar, *texts = oracle.ask(tag, [("intl_calendar_of",), *questions])
            table[f"{name} {tag}"] = [calendar, texts]
    return as_lines(table)


def record(oracle):
    known = {file.removesuffix(".js") for file in oracle.ask("en", [("locales",)])[0]} | {"en"}
    for locale in known.intersection(BUNDLED):
        path(locale).write_text(render(oracle, locale), encoding="utf-8")
    texts = {tag: oracle.ask(tag, intl_questions(INTL_VALUES)) for tag in INTL_TAGS}
    INTL.write_text(as_lines(texts), encoding="utf-8")
    INTL_PARTS.write_text(render_parts(oracle), encoding="utf-8")
