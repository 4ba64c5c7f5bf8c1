"""Writes zones.tsv: what Babel lacks of CLDR's time zones, from Unicode's npm packages."""

import json
from collections import defaultdict

from tests.questions import ROOT

from .tables import GENERATED, render_tables

PATH = GENERATED / "zones.tsv"
PACKAGES = ROOT / "tests" / "oracle" / "node_modules"
# Metazones must be of the same CLDR release as Babel's names for them.
BABELS_CORE = "cldr-core-49"


def load(path):
    return json.loads((PACKAGES / path).read_text(encoding="utf-8"))


def registered_zones():
    """Each zone's BCP 47 record, by its name in today's IANA database."""
    records = load("cldr-bcp47/bcp47/timezone.json")["keyword"]["u"]["tz"]
    return {
        record.get("_iana", record["_alias"].split()[0]): {"id": short_id, **record}
        for short_id, record in records.items()
        if isinstance(record, dict) and "_alias" in record
    }


def leaves(tree, is_leaf, path=()):
    """CLDR's JSON nests zones by the parts of their names."""
    for key, value in tree.items():
        if is_leaf(value):
            yield "/".join((*path, key)), value
        else:
            yield from leaves(value, is_leaf, (*path, key))


def country_of(name, record):
    return "" if name.startswith("Etc/") else record.get("_region", record["id"][:2].upper())


def period(use):
    """A row such as "Irish,1971-10-31 02:00,,+01": metazone, start, end and daylight offset."""
    cells = (use.get(key, "") for key in ("_mzone", "_from", "_to", "_dstOffset"))
    return ",".join(cells).rstrip(",")


def differing(values, usual):
    """By identifier, the values that are not those of the tag without its last subtag."""
    return {
        tag.replace("-", "_"): value
        for tag, value in values.items()
        if value != values.get(tag.rpartition("-")[0], usual)
    }


def formats(key, usual):
    texts = {}
    for folder in sorted((PACKAGES / "cldr-dates-full" / "main").iterdir()):
        names = load(folder / "timeZoneNames.json")["main"][folder.name]["dates"]["timeZoneNames"]
        texts[folder.name] = names[key]
    return differing(texts, usual)


def tables(core=BABELS_CORE):
    zones = dict(sorted(registered_zones().items()))
    current = {alias: name for name, record in zones.items() for alias in record["_alias"].split()}
    metazones = load(f"{core}/supplemental/metaZones.json")["supplemental"]["metaZones"]
    histories = leaves(metazones["metazoneInfo"]["timezone"], lambda value: isinstance(value, list))
    primary = load(f"{core}/supplemental/primaryZones.json")["supplemental"]["primaryZones"]
    golden = defaultdict(list)
    for row in (each["mapZone"] for each in metazones["metazones"]):
        golden[row["_other"]].append(f"{row['_territory']}={current[row['_type']]}")
    return {
        "zones": {
            name: f"{record['id']} {country_of(name, record)}".strip()
            for name, record in zones.items()
        },
        "aliases": {alias: name for alias, name in sorted(current.items()) if alias != name},
        "metazones": {
            current[name]: ";".join(period(use["usesMetazone"]) for use in uses)
            for name, uses in histories
        },
        "golden zones": {metazone: " ".join(rows) for metazone, rows in golden.items()},
        "primary zones": {country: current[name] for country, name in primary.items()},
        "hour formats": formats("hourFormat", "+HH:mm;-HH:mm"),
        # Babel lets the patterns for daylight and standard time overwrite the general one.
        "region formats": formats("regionFormat", "{0}"),
    }


def render():
    return render_tables(tables())


def record():
    PATH.write_text(render(), encoding="utf-8")
