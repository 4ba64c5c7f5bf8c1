"""Writes grouping.tsv: the locales that write 1234, but 12.345. Babel lacks this."""

from .tables import GENERATED, render_tables
from .zones import PACKAGES, differing, load

PATH = GENERATED / "grouping.tsv"


def render():
    digits = {}
    for folder in sorted((PACKAGES / "cldr-numbers-full" / "main").iterdir()):
        numbers = load(folder / "numbers.json")["main"][folder.name]["numbers"]
        digits[folder.name] = numbers["minimumGroupingDigits"]
    return render_tables({"minimum grouping digits": differing(digits, "1")})


def record():
    PATH.write_text(render(), encoding="utf-8")
