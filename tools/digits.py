"""Records from Intl the digits of CLDR's decimal numbering systems, which Babel lacks."""

from .tag_index import LOCALES, as_tables

PATH = LOCALES / "digits.tsv"


def record(oracle):
    (systems,) = oracle.ask("en", [("numbering_systems",)])
    PATH.write_text(as_tables({"digits": systems}), encoding="utf-8")
