"""Writes zone-spellings.tsv: names of zones that are read but never written."""

import zoneinfo
from collections import defaultdict
from datetime import UTC, datetime, timedelta

from momentpy._cldr.store import ROOT_IDENTIFIER, identifiers, parent_of
from momentpy._cldr.zones import WORLD, Length, Season, atlas, is_daylight, zone_words
from momentpy._parse.zones.index import key_of_name

from .tables import GENERATED, render_tables
from .zones import PACKAGES, leaves, load

PATH = GENERATED / "zone-spellings.tsv"
# Abbreviations that are also everyday words, and so count only in capitals.
WORDS = "act art bot cat cot eat ist met pet vet wat west wet wit"
# In everyday use, but not in CLDR.
MOSCOW, CHINA, INDIA = "Moscow standard", "China standard", "India standard"
CENTRAL_EUROPE = "Europe_Central generic"
AMERICAN = ("Eastern", "Central", "Mountain", "Pacific")
# The IANA database has dropped these for bare offsets, but Java and people have not.
STILL_PRINTED = {
    "ART": "Argentina standard",
    "BRT": "Brasilia standard",
    "BRST": "Brasilia daylight",
    "CLT": "Chile standard",
    "CLST": "Chile daylight",
    "COT": "Colombia standard",
    "ICT": "Indochina standard",
    "IRST": "Iran standard",
    "MET": "Europe_Central standard",
    "MEST": "Europe_Central daylight",
    "NPT": "Nepal standard",
    "PET": "Peru standard",
    "PHT": "Philippines standard",
    "TRT": "Turkey standard",
    "Zulu": "Etc/UTC standard",
}
EVERYDAY = {
    "ar": {"غرينتش": "GMT standard long"},
    "be": {"МСК": f"{MOSCOW} short"},
    "de": {"deutscher Zeit": f"{CENTRAL_EUROPE} long"},
    "en": {
        "Indian Standard Time": f"{INDIA} long",
        "Beijing Time": f"{CHINA} long",
        "Moscow Time": f"{MOSCOW} long",
        **{name: f"{sense} short" for name, sense in STILL_PRINTED.items()},
        **{name: f"America_{name} generic short" for name in AMERICAN},
        **{f"{name} Time (US & Canada)": f"America_{name} generic long" for name in AMERICAN},
    },
    "es": {"hora peninsular": "Europe/Madrid generic long"},
    "fr": {"heure de Paris": "Europe/Paris generic long"},
    "ko": {"한국시간": "Korea standard long"},
    "ru": {"МСК": f"{MOSCOW} short", "по московскому времени": f"{MOSCOW} long"},
    "uk": {"МСК": f"{MOSCOW} short"},
    "zh": {"北京时间": f"{CHINA} long"},
    "zh_Hant": {"北京時間": f"{CHINA} long"},
}


def seasons(place, years):
    zone = zoneinfo.ZoneInfo(place.name)
    return [datetime(y, month, 15, tzinfo=UTC).astimezone(zone) for y in years for month in (1, 7)]


def abbreviations(year):
    """Those of the IANA database and of CLDR's English, as "offset zone countries" for each use."""
    english = [zone_words(name) for name in identifiers().values() if name.split("_")[0] == "en"]
    uses, former = defaultdict(lambda: defaultdict(list)), set()
    for place in (place for place in atlas().places.values() if place.country):
        former.update(value.tzname() for value in seasons(place, range(1900, year)))
        for value in seasons(place, [year]):
            member = place.membership_at(value)
            season = Season.DAYLIGHT if is_daylight(value, member) else Season.STANDARD
            names = {value.tzname()}
            if not value.tzname().isalpha() and member:
                names |= {w.names[Length.SHORT, season].get(member.metazone) for w in english}
            for name in filter(None, names):
                uses[name][value.utcoffset() // timedelta(minutes=1)].append(place)
    rows = {
        name.lower(): ";".join(use(offset, places) for offset, places in sorted(uses[name].items()))
        for name in sorted(uses)
        if name.isalpha() and name.isascii()
    }
    return rows, sorted({name.lower() for name in former if name.isalpha()} - rows.keys())


def use(offset, places):
    def is_golden(place):
        return any(atlas().golden_zone(m.metazone, WORLD) == place.name for m in place.history[-1:])

    countries = ",".join(sorted({place.country for place in places}))
    return f"{offset} {max(places, key=is_golden).name} {countries}"


def names_in_json(tag):
    """The names of the CLDR release that browsers have, with their owner, season and length."""
    tree = load(f"cldr-dates-full/main/{tag}/timeZoneNames.json")["main"][tag]["dates"]
    tree = tree["timeZoneNames"]
    zones = leaves(tree.get("zone", {}), lambda value: not isinstance(value, dict))
    metazones = leaves(tree.get("metazone", {}), lambda value: not isinstance(value, dict))
    for path, name in (*zones, *metazones):
        *owner, length, season = path.split("/")
        if length in tuple(Length) and name != "∅∅∅":
            owner = "/".join(owner)
            place = atlas().by_any_name.get(owner) if "/" in owner else None
            yield name, place.name if place else owner, season, length


def former_names():
    """By locale, the names that browsers write and Babel's newer CLDR has replaced."""
    tables = defaultdict(dict, {name: dict(rows) for name, rows in EVERYDAY.items()})
    folders = (folder.name for folder in (PACKAGES / "cldr-dates-full" / "main").iterdir())
    tags = {identifiers()[tag.lower()]: tag for tag in folders if tag.lower() in identifiers()}
    for identifier in sorted(tags, key=lambda name: (len(lineage(name)), name)):
        current = zone_words(identifier).names.values()
        known = {key_of_name(name) for names in current for name in names.values()}
        known |= {key_of_name(name) for each in lineage(identifier) for name in tables[each]}
        senses = defaultdict(list)
        for name, *sense in names_in_json(tags[identifier]):
            if key_of_name(name) not in known:
                senses[name].append(" ".join(sense))
        tables[identifier] |= {name: ";".join(each) for name, each in senses.items()}
    return {identifier: rows for identifier, rows in sorted(tables.items()) if rows}


def former_offset_frames():
    frames = {}
    for folder in sorted((PACKAGES / "cldr-dates-full" / "main").iterdir()):
        names = load(folder / "timeZoneNames.json")["main"][folder.name]["dates"]["timeZoneNames"]
        identifier, frame = identifiers().get(folder.name.lower()), names["gmtFormat"]
        is_usual = frame.format("").strip() in ("GMT", "UTC")
        if identifier and not is_usual and frame != zone_words(identifier).offset_format.frame:
            frames[identifier] = frame
    return frames


def lineage(identifier):
    return [] if identifier == ROOT_IDENTIFIER else [identifier, *lineage(parent_of(identifier))]


def record():
    current, former = abbreviations(datetime.now().year)
    lists = {"former": " ".join(former), "words": WORDS}
    tables = {"abbreviations": current, "lists": lists, "offset frames": former_offset_frames()}
    PATH.write_text(render_tables(tables), encoding="utf-8")
    PATH.with_name("zone-names-former.tsv").write_text(render_tables(former_names()), "utf-8")
