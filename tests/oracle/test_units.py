"""Durations, compact relative time and zone names against Intl, with each difference classed."""

from collections import Counter

import pytest

import momentpy as mp
from momentpy._cldr.data import territory_of
from momentpy._cldr.store import nearest_identifier
from momentpy._cldr.zones import Atlas, Length, OffsetFormat, Season, ZoneWords
from momentpy._format.digits import digits_of
from momentpy._format.zone_names import ZoneNamer
from tools import zones

from .. import intl_units
from ..intl_units import WIDELY_USED, our_answer, zoned

pytestmark = pytest.mark.oracle

SAME, NEWER_DATA, CHOICE = "same", "newer data", "listed choice"
# What Node's CLDR 48 has, and what Babel's CLDR 49 has in its place.
REWORDED = {
    "bn": ("পূর্বে", "আগে"),
    "he": (" ו-", ", "),
    "hi": (", और", " और"),
    "vi": ("giờ", "tiếng"),
}


def compare(oracle, questions, cause_of):
    causes, faults = Counter(), []
    for tag in WIDELY_USED:
        for question, theirs in zip(questions, oracle.ask(tag, questions), strict=True):
            ours = our_answer(tag, question)
            cause = SAME if ours == theirs else cause_of(tag, question, ours, theirs)
            causes[cause] += 1
            if cause is None:
                faults.append((tag, question, ours, theirs))
    print({cause: f"{count / causes.total():.1%}" for cause, count in causes.items()})
    assert not faults, (len(faults), faults[:10])
    return causes[SAME] / causes.total()


def reworded(tag, question, ours, theirs):
    # Intl's short Arabic has "in" for "ago", from 3 to 10 months.
    if tag == "ar" and question[2] == "month" and theirs.replace("خلال", "قبل") == ours:
        return CHOICE if question[1] < 0 else None
    return NEWER_DATA if tag in REWORDED and theirs.replace(*REWORDED[tag]) == ours else None


def test_durations(oracle):
    assert compare(oracle, intl_units.duration_questions(), reworded) >= 0.94


def test_relative_time_with_a_style(oracle):
    assert compare(oracle, intl_units.relative_questions(), reworded) >= 0.96


def test_relative_time_by_the_calendar(oracle):
    # CLDR 49 starts Hebrew's words with "in" for "the", and Vietnamese ones with a small letter.
    first_letters = {"he": {"ה": "ב"}, "vi": {"H": "h", "N": "n"}}

    def cause_of(tag, question, ours, theirs):
        if ours == first_letters.get(tag, {}).get(theirs[0], theirs[0]) + theirs[1:]:
            return NEWER_DATA
        return reworded(tag, question, ours, theirs)

    assert compare(oracle, intl_units.calendar_questions(), cause_of) >= 0.96


def namer_on_json(oracle, tag, atlas):
    """Our engine, on the data of the CLDR release that Node has."""
    dialect = mp.get_locale(tag)._dialect
    identifier = nearest_identifier(dialect.cldr_name)
    folder = identifier.replace("_", "-")
    while not (zones.PACKAGES / "cldr-dates-full" / "main" / folder).exists():
        folder = folder.rpartition("-")[0]
    tree = zones.load(f"cldr-dates-full/main/{folder}/timeZoneNames.json")["main"][folder]
    tree = tree["dates"]["timeZoneNames"]
    names = {(length, season): {} for length in Length for season in Season}
    cities = {}
    for kind in ("metazone", "zone"):
        for path, text in zones.leaves(tree[kind], lambda value: isinstance(value, str)):
            *start, last = path.split("/")
            if last == "exemplarCity":
                cities[atlas.by_any_name["/".join(start)].name] = text
            elif last in tuple(Season) and text != "∅∅∅":
                owner = "/".join(start[:-1])
                owner = atlas.by_any_name[owner].name if kind == "zone" else owner
                names[start[-1], last][owner] = text
    codes = sorted({atlas.by_any_name[zone].country for zone in intl_units.ZONES} - {None})
    words = ZoneWords(
        country=territory_of(identifier),
        names=names,
        cities=cities,
        countries=dict(
            zip(codes, oracle.ask(tag, [("intl_country", c) for c in codes]), strict=True)
        ),
        region_format=tree["regionFormat"],
        fallback_format=tree["fallbackFormat"],
        offset_format=OffsetFormat(tree["gmtFormat"], *tree["hourFormat"].split(";")),
    )
    return ZoneNamer(words, atlas, digits_of(dialect))


def name_by(namer, question):
    _, ms, zone, style = question
    kind = style.removeprefix("long").removeprefix("short").lower() or "specific"
    length = Length.LONG if style.startswith("long") else Length.SHORT
    return getattr(namer, kind)(zoned(ms, zone), length)


def is_utc_in_general(question):
    """Intl writes "GMT+0" for it, and we its name."""
    return question[2] == "UTC" and question[3].endswith("Generic")


def test_zone_names(oracle):
    atlas = Atlas(zones.tables("cldr-core"))
    namers = {tag: namer_on_json(oracle, tag, atlas) for tag in WIDELY_USED}

    def cause_of(tag, question, ours, theirs):
        if is_utc_in_general(question):
            specific = (*question[:3], question[3].removesuffix("Generic"))
            return CHOICE if ours == our_answer(tag, specific) else None
        return NEWER_DATA if name_by(namers[tag], question) == theirs else None

    questions = intl_units.zone_questions()
    assert compare(oracle, questions, cause_of) >= 0.90

    questions = [question for question in questions if not is_utc_in_general(question)]
    same = [
        name_by(namers[tag], question) == theirs
        for tag in WIDELY_USED
        for question, theirs in zip(questions, oracle.ask(tag, questions), strict=True)
    ]
    print(f"on CLDR 48.2: {sum(same) / len(same):.2%}")
    assert sum(same) / len(same) >= 0.99
