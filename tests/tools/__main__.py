"""Rewrites every generated file. Snapshots need Node: first `npm ci --prefix tests/oracle`."""

from ..oracle.client import Oracle
from . import joiners, locale_table, snapshots, tag_index

for generated in (tag_index, locale_table):
    generated.PATH.write_text(generated.render(), encoding="utf-8")
with Oracle() as oracle:
    snapshots.record(oracle)
    joiners.record(oracle)
