"""Rewrites every generated file. That needs Node: first `npm ci --prefix tests/oracle`."""

from tests.oracle.client import Oracle

from . import (
    browser_phrases,
    calendar_snapshot,
    calendar_supplement,
    digits,
    grouping,
    joiners,
    language_index,
    locale_table,
    parse_snapshot,
    skeleton_snapshot,
    snapshots,
    tag_index,
    unit_snapshot,
    weekends,
    windows_names,
    zone_spellings,
    zones,
)

for generated in (
    tag_index,
    windows_names,
    weekends,
    zones,
    grouping,
    browser_phrases,
    locale_table,
):
    generated.PATH.write_text(generated.render(), encoding="utf-8")
zone_spellings.record()
language_index.write()
with Oracle() as oracle:
    for recorded in (
        snapshots,
        parse_snapshot,
        joiners,
        digits,
        calendar_supplement,
        calendar_snapshot,
        skeleton_snapshot,
        unit_snapshot,
    ):
        recorded.record(oracle)
