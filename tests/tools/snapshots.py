"""Records Moment's answers, and what Intl prints, so that the plain tests need no Node."""

import json
from datetime import datetime

from ..questions import BUNDLED, ROOT, survey

FOLDER = ROOT / "tests" / "snapshots"
INTL = FOLDER / "intl.json"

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


def path(locale):
    return FOLDER / f"{locale}.json"


def as_lines(table):
    rows = (json.dumps({key: row}, ensure_ascii=False)[1:-1] for key, row in table.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


def render(oracle, locale):
    return as_lines({label: oracle.ask(locale, asked) for label, asked in survey().items()})


def intl_questions(values):
    return [("intl", value.isoformat(), style) for value in values for style in INTL_STYLES]


def record(oracle):
    known = {file.removesuffix(".js") for file in oracle.ask("en", [("locales",)])[0]} | {"en"}
    for locale in known.intersection(BUNDLED):
        path(locale).write_text(render(oracle, locale), encoding="utf-8")
    texts = {tag: oracle.ask(tag, intl_questions(INTL_VALUES)) for tag in INTL_TAGS}
    INTL.write_text(as_lines(texts), encoding="utf-8")
