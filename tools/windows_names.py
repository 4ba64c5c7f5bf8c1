"""Builds windows.tsv: the English names in which Windows gives its locales."""

from babel import Locale

from momentpy._locale.matching import name_for
from momentpy._locale.windows import letters_of

from .tables import GENERATED, render_sorted_tables

PATH = GENERATED / "windows.tsv"

# Where Windows, in some version, has another name than CLDR.
LANGUAGES = {
    "Azeri": "az",
    "Bengali": "bn",
    "Dari": "fa",
    "Farsi": "fa",
    "isiXhosa": "xh",
    "isiZulu": "zu",
    "Kiswahili": "sw",
    "Maori": "mi",
    "Norwegian": "nb",
    "Oriya": "or",
    "Sesotho": "st",
    "Setswana": "tn",
    "Uighur": "ug",
}
SCRIPTS = {"Simplified": "hans", "Traditional": "hant"}
REGIONS = {
    "Bolivarian Republic of Venezuela": "ve",
    "Czech Republic": "cz",
    "Faroe Islands": "fo",
    "Hong Kong SAR": "hk",
    "Islamic Republic of Pakistan": "pk",
    "Korea": "kr",
    "Macao SAR": "mo",
    "Macau SAR": "mo",
    "People's Republic of China": "cn",
    "Principality of Monaco": "mc",
    "Republic of the Philippines": "ph",
    "Turkey": "tr",
    "U.A.E.": "ae",
    "Viet Nam": "vn",
}


def by_name(names, extra):
    codes = {name: code.lower() for code, name in names.items()} | extra
    return {letters_of(name): code for name, code in codes.items()}


def render():
    english = Locale("en")
    languages = {
        code: name for code, name in english.languages.items() if "_" not in code and name_for(code)
    }
    tables = {
        "languages": by_name(languages, LANGUAGES),
        "scripts": by_name(english.scripts, SCRIPTS),
        "regions": by_name(english.territories, REGIONS),
    }
    return render_sorted_tables(tables)
