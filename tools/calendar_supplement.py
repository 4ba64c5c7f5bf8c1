"""Writes calendar-*.tsv, first-calendars.tsv and hour-cycles.tsv, for _cldr/supplement.py.

The Gregorian, generic, Hebrew and Hijri data is from Unicode's npm packages; the rest is Intl's.
"""

import re
from functools import cache

from momentpy._calendars import LUNAR_NAMES
from momentpy._cldr.store import ROOT_IDENTIFIER, identifiers, lookup, parent_of, stated
from momentpy._notation.skeletons import Unit, fields_of, pattern_of, pieces_of
from tests.oracle.client import Oracle

from .cldr_json import calendar_json, field_names, supplemental, tag_of, text_of
from .intl_calendars import LENGTHS, WIDTHS, IntlCalendar, IntlLunarCalendar
from .tables import GENERATED, render_sorted_tables

# The most used languages, and then the others whose people write one of the calendars.
_LANGUAGES = """
    ar bg bn ca cs da de el en es et fa fi fil fr gu ha he hi hr hu id it ja kn ko lt lv ml mr ms
    my nb nl no pa pl pt ro ru sk sl sr sv sw ta te th tr uk ur vi zh
    am az ckb kk km ku lo lrc mzn om ps sd so tg ti ug uz yi yue
"""
LANGUAGES = frozenset(_LANGUAGES.split())
FROM_INTL = ("persian", "buddhist", "roc", "japanese", "ethiopic", "coptic", "indian", *LUNAR_NAMES)
_DATE_SKELETON = re.compile("[GyQMEd]+")
_ERA_KEYS = {"wide": "eraNames", "abbreviated": "eraAbbr", "narrow": "eraNarrow"}
_APPENDED = {"Era": "G", "Year": "y", "Day-Of-Week": "E", "Timezone": "v"}
# These are appended with their names, as in "2026 (day: 5)".
_APPENDED_BY_NAME = {
    "Quarter": "Q",
    "Month": "M",
    "Week": "w",
    "Day": "d",
    "Hour": "h",
    "Minute": "m",
    "Second": "s",
}


def gregorian_rows(identifier):
    data = calendar_json(identifier, "gregorian")
    formats = data["dateTimeFormats"]
    rows = {f"append {letter}": formats["appendItems"][key] for key, letter in _APPENDED.items()}
    names = field_names(identifier if _is_covered(identifier) else ROOT_IDENTIFIER)
    for key, letter in _APPENDED_BY_NAME.items():
        name = pattern_of([names[key.lower()]])
        rows[f"append {letter}"] = formats["appendItems"][key].replace("{2}", name)
    for length in LENGTHS:
        rows[f"glue {length}"] = formats[length]
        rows[f"at {length}"] = data["dateTimeFormats-atTime"]["standard"][length]
    # Babel lets a variant take the place of an era's name, or of a pattern.
    eras = {width: data["eras"][key] for width, key in _ERA_KEYS.items()}
    if any(
        era["1"] != era.get("1-alt-variant") == lookup(identifier, "eras", width, 1)
        for width, era in eras.items()
    ):
        rows["era 1"] = "|".join(era["1"] for era in eras.values())
    for skeleton, pattern in _with_variants(formats["availableFormats"]):
        rows[f"skeleton {skeleton}"] = pattern
    for skeleton, pattern in formats["availableFormats"].items():
        if "-" not in skeleton and _has_become_placeholder(identifier, skeleton, pattern):
            rows[f"skeleton {skeleton}"] = pattern
    for skeleton, patterns in formats["intervalFormats"].items():
        if isinstance(patterns, dict):
            rows |= {f"range {skeleton} {f}": pattern for f, pattern in _with_variants(patterns)}
    return rows


def _is_covered(identifier):
    return identifier.split("_")[0] in LANGUAGES or identifier == ROOT_IDENTIFIER


def _has_become_placeholder(identifier, skeleton, pattern):
    """Whether a locale has a pattern of its own in npm's data, and only the root's in Babel's."""
    if _root_skeletons().get(skeleton, pattern) == pattern:
        return False
    while identifier != ROOT_IDENTIFIER:
        if skeleton in _stated_skeletons(identifier):
            return False
        identifier = parent_of(identifier)
    return True


@cache
def _root_skeletons():
    return calendar_json(ROOT_IDENTIFIER, "gregorian")["dateTimeFormats"]["availableFormats"]


@cache
def _stated_skeletons(identifier):
    return set(stated(identifier).get("datetime_skeletons", ()))


def _with_variants(table):
    keys = {key.partition("-")[0] for key in table if "-alt-" in key}
    return [(key, table[key]) for key in keys]


def pattern_rows(data):
    formats = data["dateTimeFormats"]
    rows = {}
    for length in LENGTHS:
        pattern = data["dateFormats"][length]
        rows[f"date {length}"] = text_of(pattern)
        if isinstance(pattern, dict) and pattern["_numbers"] == "hebr":
            rows[f"numbering {length}"] = "hebr"
    # "yyyy" in a key only marks a year that needs its era. A key with "y" sorts later, and wins.
    for skeleton in sorted(formats["availableFormats"], key=len, reverse=True):
        if _DATE_SKELETON.fullmatch(skeleton):
            pattern = text_of(formats["availableFormats"][skeleton])
            rows[f"skeleton {skeleton.replace('yyyy', 'y')}"] = pattern
    for skeleton, patterns in formats["intervalFormats"].items():
        # The ranges that have no year are the Gregorian ones.
        if _DATE_SKELETON.fullmatch(skeleton) and skeleton.startswith(("y", "G")):
            rows |= {f"range {skeleton} {f}": p for f, p in patterns.items() if "-" not in f}
    return rows


def month_rows(names):
    rows = {}
    for (context, width), months in names.items():
        falls_to = names["format", "wide" if context == "format" else width]
        if months != falls_to or (context, width) == ("format", "wide"):
            rows[f"months {context} {width}"] = "|".join(months)
    return rows


def json_rows(identifier, calendar):
    data = calendar_json(identifier, calendar)
    names = {
        (context, width): [table[key] for key in sorted(table, key=_month_order)]
        for context in ("format", "stand-alone")
        for width in WIDTHS
        if (table := data["months"][context][width])
    }
    era = "|".join(data["eras"][key]["0"] for key in _ERA_KEYS.values())
    return pattern_rows(data) | month_rows(names) | {"era 0": era}


def _month_order(key):
    return 14 if key == "7-yeartype-leap" else int(key)


def intl_rows(oracle, identifier, calendar):
    is_lunar = calendar in LUNAR_NAMES
    intl = (IntlLunarCalendar if is_lunar else IntlCalendar)(oracle, identifier, calendar)
    rows = {f"era {era}": "|".join(names) for era, names in intl.eras.items()}
    if is_lunar or (intl.months and not intl.months["format", "wide"][0].isdecimal()):
        rows |= month_rows(intl.months_and_leap_months() if is_lunar else intl.months)
    elif intl.months:
        root = intl_rows(oracle, ROOT_IDENTIFIER, calendar)
        rows |= {key: names for key, names in root.items() if key.startswith("months")}
    if is_lunar:
        rows["leap number"] = intl.leap_number()
    if identifier == ROOT_IDENTIFIER:
        return rows
    for key, likely in generic_rows(identifier).items():
        kind, _, name = key.partition(" ")
        if kind == "date":
            rows[key] = intl.pattern({"dateStyle": name}, likely)
            if calendar == "japanese" and intl.names_first_year(name):
                rows[f"numbering {name}"] = "jpanyear"
            elif is_lunar and intl.names_days(name):
                rows[f"numbering {name}"] = "hanidays"
        elif kind == "skeleton":
            rows[key] = intl.skeleton(name, likely)
    if is_lunar:  # These are not always the shorter ones widened: they may add the year's name.
        for name, shorter in (("yMMMMd", "yMMMd"), ("yMMMMEEEEd", "yMMMEd")):
            pattern = intl.skeleton(name, rows[f"skeleton {shorter}"])
            rows[f"skeleton {name}"] = re.sub("(?<!M)MMM(?!M)", "MMMM", pattern)
    return rows


@cache
def generic_rows(identifier):
    rows = pattern_rows(calendar_json(identifier, "generic"))
    if _has_ranges(identifier):
        return rows
    return {key: _with_era(value) for key, value in _without_ranges(rows).items()}


def _with_era(pattern):
    """Some languages have copies of their Gregorian patterns here, which lose a Japanese era."""
    fields = fields_of(pieces_of(pattern))
    return f"{pattern} G" if Unit.YEAR in fields and Unit.ERA not in fields else pattern


def _has_ranges(identifier):
    """They are most of the data. The Gregorian ones that have an era serve the other languages."""
    return identifier.split("_")[0] in LANGUAGES


def _without_ranges(rows):
    return {key: value for key, value in rows.items() if not key.startswith("range")}


def beyond_generic(identifier, rows):
    rows = rows if _has_ranges(identifier) else _without_ranges(rows)
    return {key: value for key, value in rows.items() if generic_rows(identifier).get(key) != value}


def as_differences(resolved):
    tables = {}
    for identifier, rows in sorted(resolved.items()):
        inherited = {} if identifier == ROOT_IDENTIFIER else resolved[_above(identifier, resolved)]
        own = dict.fromkeys(inherited, "") | rows
        if own := {key: value for key, value in own.items() if inherited.get(key) != value}:
            tables[identifier] = own
    return render_sorted_tables(tables)


def _above(identifier, known):
    parent = parent_of(identifier)
    return parent if parent in known else _above(parent, known)


def _has_own_dates(identifier, known):
    """Whether it is worth asking Intl, which is slow, about a regional locale."""
    if "_" not in identifier:
        return True
    parent = _above(identifier, known)
    own, inherited = (calendar_json(each, "generic") for each in (identifier, parent))
    return pattern_rows(own) != pattern_rows(inherited) or any(
        calendar_json(identifier, calendar)[key] != calendar_json(parent, calendar)[key]
        for calendar in ("gregorian", "islamic")
        for key in ("months", "eras")
    )


def hour_cycles():
    letters = {k.replace("-", "_"): v["_preferred"] for k, v in supplemental("timeData").items()}
    return render_sorted_tables(
        {"hours": {k: v for k, v in letters.items() if v != "H" or "_" in k}}
    )


def first_calendars():
    firsts = {place: names[0] for place, names in supplemental("calendarPreferenceData").items()}
    return render_sorted_tables(
        {"calendars": {place: name for place, name in firsts.items() if name != "gregorian"}}
    )


def render(oracle):
    """The text of each file, by its name."""
    known = {i for i in (*identifiers().values(), ROOT_IDENTIFIER) if calendar_json(i, "generic")}
    covered = set(filter(_is_covered, known))
    asked = [
        i for i in covered if _has_own_dates(i, known) and oracle.ask(tag_of(i), [("intl_has",)])[0]
    ]
    families = {
        "gregory": {i: gregorian_rows(i) for i in known},
        "generic": {i: generic_rows(i) for i in known},
    }
    for name in ("hebrew", "islamic"):
        families[name] = {i: beyond_generic(i, json_rows(i, name)) for i in covered}
    for name in FROM_INTL:
        families[name] = {
            i: beyond_generic(i, intl_rows(oracle, i, name)) for i in {*asked, ROOT_IDENTIFIER}
        }
    files = {f"calendar-{name}.tsv": as_differences(rows) for name, rows in families.items()}
    return files | {"first-calendars.tsv": first_calendars(), "hour-cycles.tsv": hour_cycles()}


def record(oracle):
    for name, text in render(oracle).items():
        (GENERATED / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with Oracle() as client:
        record(client)
