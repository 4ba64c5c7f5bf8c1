"""Builds locales/index.tsv, which lets tags resolve without importing Babel."""

import tomllib
from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global

from momentpy._cldr.data import has_own_names, likely, nearest, open_locale, script_of
from momentpy._cldr.spellings import cldr_spellings
from momentpy._locale.stock import stock_locale
from momentpy._parse.text.folding import fold

LOCALES = Path(__file__).parents[2] / "locales"
PATH = LOCALES / "index.tsv"

# What CLDR does not say, or Babel leaves out: POSIX's names, and the IANA registry's
# grandfathered tags and extended languages.
EXTRA_ALIASES = {
    "c": "en",
    "posix": "en",
    "no": "nb",
    "no-bok": "nb",
    "no-nyn": "nn",
    "i-klingon": "tlh",
    "i-lux": "lb",
    "zh-guoyu": "zh",
    "zh-yue": "yue",
    "zh-chs": "zh-hans",
    "zh-cht": "zh-hant",
}
# Bundled locales that serve more than their `cldr` key says.
EXTRA_SERVED = {"ku-arab": "ku", "tzm-tfng": "tzm"}
EXTRA_WRITTEN = {"tzm": "tzm-tfng"}


def lower(identifier):
    return str(identifier).lower().replace("_", "-")


def written(locale):
    return lower(f"{locale.language}-{script_of(locale)}")


def bundled_counterparts():
    """CLDR's locale for each bundled one that has any, general ones first."""
    found = {}
    for path in sorted(LOCALES.glob("*.toml"), key=lambda path: (len(path.stem), path.stem)):
        definition = tomllib.loads(path.read_text(encoding="utf-8"))
        stated = definition.get("cldr", path.stem)
        if locale := nearest(stated or None):
            subtags = lower(stated).split("-")[1:]
            region = next((subtag for subtag in subtags if len(subtag) == 2), None)
            found[path.stem] = (locale, region)
    return found


def build():
    serves, writing = dict(EXTRA_SERVED), dict(EXTRA_WRITTEN)
    counterparts = bundled_counterparts()
    for name, (locale, region) in counterparts.items():
        writing[name] = written(locale)
        if region:
            serves.setdefault(f"{written(locale)}-{region}", name)
    for name, (locale, region) in sorted(counterparts.items(), key=lambda item: bool(item[1][1])):
        home = lower(likely(Locale(locale.language, script=locale.script))[1])
        if not region or region == home or "-" not in name:
            serves.setdefault(written(locale), name)
        if not region:
            serves.setdefault(f"{written(locale)}-{home}", name)
    bundled = dict(serves)

    parents = {}
    for child, parent in get_global("parent_exceptions").items():
        if localedata.exists(child) and localedata.exists(parent):
            below, above = open_locale(child), open_locale(parent)
            if below.territory and above.territory and written(below) == written(above):
                parents[lower(f"{written(below)}-{below.territory}")] = lower(
                    f"{written(above)}-{above.territory}"
                )

    scripts, offered = likely_scripts(), {}
    for identifier in sorted(localedata.locale_identifiers(), key=lambda i: (len(i), i)):
        locale = open_locale(identifier)
        if locale.variant or locale.language in EXTRA_ALIASES or locale.language == "und":
            continue
        language, script, region = locale.language, lower(script_of(locale)), locale.territory
        key = lower(f"{written(locale)}-{region}") if region else written(locale)
        words = nearest_bundled(key, written(locale), bundled, parents)
        # Where the names are placeholders, so are the patterns.
        if key in serves or not has_own_names(locale):
            continue
        is_home = region == likely(Locale(language, script=locale.script))[1]
        if is_home and written(locale) in serves and not words:
            serves[key] = serves[written(locale)]
            continue
        usual = scripts.get(lower(f"{language}-{region}"), scripts.get(language))
        shown_script = script != usual or (not region and language in writing)
        name = lower("-".join(filter(None, [language, shown_script and script, region])))
        serves[key] = name
        offered[name] = f"{identifier} {words}" if words else identifier

    languages = {key.split("-")[0] for key in serves} | {p.stem for p in LOCALES.glob("*.toml")}
    aliases = {lower(old): lower(new) for old, new in get_global("language_aliases").items()}
    aliases = {old: EXTRA_ALIASES.get(new, new) for old, new in aliases.items()} | EXTRA_ALIASES
    regions = get_global("territory_aliases")
    return {
        "aliases": {
            old: new
            for old, new in aliases.items()
            if new.split("-")[0] in languages and old not in languages
        },
        "regions": {
            lower(old): lower(new[0])
            for old, new in regions.items()
            if len(new) == 1 and (len(old) == 2 or old.isdigit())
        },
        "scripts": {key: s for key, s in scripts.items() if key.split("-")[0] in languages},
        "serves": serves,
        "parents": parents,
        "written": writing,
        "offered": offered,
        "false_starts": false_starts(),
        "hints": hints(languages),
    }


def likely_scripts():
    scripts = {}
    for key, full in get_global("likely_subtags").items():
        _, *rest = key.split("_")
        if not rest or (len(rest) == 1 and len(rest[0]) != 4):
            scripts[lower(key)] = lower(full.split("_")[1])
    # A locale's own data has the last word on its script.
    for identifier in localedata.locale_identifiers():
        scripts.setdefault(identifier.split("_")[0], "latn")
    return scripts


def nearest_bundled(key, language_and_script, bundled, parents):
    while key and key not in bundled:
        key = parents.get(key)
    return bundled.get(key or language_and_script)


def hints(languages):
    """Countries' codes and languages' names, which people type in place of a language's code."""
    found = {}
    for key, full in get_global("likely_subtags").items():
        language, _, region = lower(full).split("-")
        if len(key) == len("und_JP") and key.startswith("und_") and language in languages:
            found[key[4:].lower()] = f"{language}-{region}"
    english = Locale("en").languages
    for path in LOCALES.glob("*.toml"):
        language = path.stem.split("-")[0]
        own = nearest(language)
        for name in (english.get(language), own and own.languages.get(language)):
            if name and name.isalpha() and len(name) > 3:
                found[name.lower()] = min(language, found.get(name.lower(), language))
    return {typed: tag for typed, tag in found.items() if typed not in languages}


def false_starts():
    """Dutch "mei" is May, so it must not be read as the start of Irish "Meitheamh", June."""
    whole, starts = set(), {}
    for name, (locale, _) in bundled_counterparts().items():
        forms = stock_locale(name)._grammar.names["MMMM"].forms
        own = {(fold(word), n) for form in forms for n, word in enumerate(form, 1)}
        borrowed = cldr_spellings(str(locale), True).words["month"]
        whole |= own
        for word, n in own | {(fold(word), n) for word, n in borrowed}:
            for length in range(3, len(word)):
                starts.setdefault(word[:length], set()).add(n)
    return {word: n for word, n in sorted(whole) if starts.get(word, {n}) != {n}}


def as_tables(tables):
    return "\n".join(
        name + "\n" + "".join(f"{key}\t{value}\n" for key, value in sorted(table.items()))
        for name, table in tables.items()
    )


def render():
    return as_tables(build())
