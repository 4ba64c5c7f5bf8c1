"""Writes phrases.tsv: the relative phrases of browsers' CLDR that Babel's has reworded."""

from momentpy._cldr.store import identifiers
from momentpy._cldr.units import RELATIVE_UNITS, unit_words

from .tables import GENERATED, render_tables
from .zones import PACKAGES, differing, load

PATH = GENERATED / "phrases.tsv"
_MAIN = PACKAGES / "cldr-dates-full" / "main"
_NAMED, _COUNTED = "relative-type-", "relativeTime-type-"


def _phrases(name):
    """Each as its unit, "past", "future" or an offset, its plural category if any, and its text."""
    fields = load(_MAIN / name / "dateFields.json")["main"][name]["dates"]["fields"]
    for unit in RELATIVE_UNITS:
        for width in ("", "-short", "-narrow"):
            for key, value in fields[unit + width].items():
                if key.startswith(_NAMED):
                    yield unit, key.removeprefix(_NAMED), "", value
                elif key.startswith(_COUNTED):
                    for count, text in value.items():
                        yield unit, key.removeprefix(_COUNTED), count.rpartition("-")[2], text


def _in_babel(identifier):
    for by_unit in unit_words(identifier).relative.values():
        for unit, words in by_unit.items():
            yield from ((unit, text) for each in words for text in each.values())


def render():
    placeholders, rows = {text for *_, text in _phrases("und")}, {}
    for identifier in sorted(identifiers().values()):
        name = identifier.replace("_", "-")
        if (_MAIN / name).is_dir():
            known = set(_in_babel(identifier))
            cells = {
                (unit, when, text): f"{unit}:{when}:{'' if '{0}' in text else category}:{text}"
                for unit, when, category, text in _phrases(name)
                if (unit, text) not in known and text not in placeholders
            }
            rows[name] = "|".join(cells.values())
    return render_tables({"phrases": differing(rows, "")})
