"""Rewrites every generated file. That needs Node: first `npm ci --prefix tests/oracle`."""

from ..oracle.client import Oracle
from . import (
    browser_phrases,
    calendar_supplement,
    digits,
    joiners,
    language_index,
    locale_table,
    snapshots,
    tag_index,
    weekends,
    windows_names,
)

for generated in (
    tag_index,
    windows_names,
    weekends,
    browser_phrases,
    locale_table,
    language_index,
):
    generated.PATH.write_text(generated.render(), encoding="utf-8")
with Oracle() as oracle:
    for recorded in (snapshots, joiners, digits, calendar_supplement):
        recorded.record(oracle)
