"""Records from Intl the digits of CLDR's decimal numbering systems, which Babel lacks."""

from .tables import GENERATED, render_sorted_tables

PATH = GENERATED / "digits.tsv"


def record(oracle):
    (systems,) = oracle.ask("en", [("numbering_systems",)])
    PATH.write_text(render_sorted_tables({"digits": systems}), encoding="utf-8")
