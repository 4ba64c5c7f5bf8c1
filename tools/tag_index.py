"""Builds index.tsv, which lets tags resolve without importing Babel."""

import tomllib

from babel import Locale, localedata
from babel.core import get_global

from momentpy._cldr import store
from momentpy._cldr.data import has_own_names, script_of, subtags, territory_of, usual_digits
from momentpy._cldr.spellings import cldr_spellings
from momentpy._locale.stock import stock_locale
from momentpy._parse.text.folding import fold

from .conventions import clock_of, customary_calendar, orders_of
from .tables import GENERATED, LOCALES, render_sorted_tables

PATH = GENERATED / "index.tsv"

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
# The tags of bundled locales whose names a browser refuses, or takes for something else.
BROWSER_TAGS = {
    "ku": "ckb",
    "ku-kmr": "ku-Latn",
    "me": "sr-Latn-ME",
    "oc-lnc": "oc",
    "pt": "pt-PT",
    "sr": "sr-Latn",
    "tzm": "tzm-Tfng",
    "uz": "uz-Cyrl",
}


def lower(identifier):
    return str(identifier).lower().replace("_", "-")


def written(identifier):
    return lower(f"{subtags(identifier).language}-{script_of(identifier)}")


def key_of(identifier):
    territory = subtags(identifier).territory
    return lower(f"{written(identifier)}-{territory}") if territory else written(identifier)


def home_of(identifier):
    language, _, script, _ = subtags(identifier)
    return lower(territory_of(f"{language}_{script}" if script else language))


def bundled_counterparts():
    """CLDR's locale for each bundled one that has any, general ones first."""
    found = {}
    for path in sorted(LOCALES.glob("*.toml"), key=lambda path: (len(path.stem), path.stem)):
        definition = tomllib.loads(path.read_text(encoding="utf-8"))
        stated = definition.get("cldr", path.stem)
        if locale := store.nearest_identifier(stated or None):
            rest = lower(stated).split("-")[1:]
            region = next((subtag for subtag in rest if len(subtag) == 2), None)
            found[path.stem] = (locale, region)
    return found


def has_other_digits(identifier, counterpart):
    """Whether a language's home region has digits that the language has not: Egypt's."""
    if counterpart is None or not subtags(identifier).territory:
        return False
    return usual_digits(identifier) != usual_digits(counterpart[0])


def build():
    serves, writing = dict(EXTRA_SERVED), dict(EXTRA_WRITTEN)
    counterparts = bundled_counterparts()
    for name, (locale, region) in counterparts.items():
        writing[name] = written(locale)
        if region:
            serves.setdefault(f"{written(locale)}-{region}", name)
    for name, (locale, region) in sorted(counterparts.items(), key=lambda item: bool(item[1][1])):
        home = home_of(locale)
        if not region or region == home or "-" not in name:
            serves.setdefault(written(locale), name)
        if not region:
            serves.setdefault(f"{written(locale)}-{home}", name)
    bundled = dict(serves)

    parents = {}
    for child, parent in get_global("parent_exceptions").items():
        if localedata.exists(child) and localedata.exists(parent):
            are_regions = subtags(child).territory and subtags(parent).territory
            if are_regions and written(child) == written(parent):
                parents[key_of(child)] = key_of(parent)

    scripts, offered = likely_scripts(), {}
    homes, orders, clocks, calendars, kept_regions = {}, {}, {}, {}, {}
    unoffered = []
    for identifier in sorted(localedata.locale_identifiers(), key=lambda i: (len(i), i)):
        language, region, _, variant = subtags(identifier)
        if variant or language in EXTRA_ALIASES or language == "und":
            continue
        script, key = lower(script_of(identifier)), key_of(identifier)
        words = nearest_bundled(key, written(identifier), bundled, parents)
        homes.setdefault(written(identifier), home_of(identifier))
        # Where the names are placeholders, so are the patterns.
        if not has_own_names(identifier):
            unoffered.append(identifier)
            continue
        for table, row in ((orders, orders_of(identifier)), (clocks, clock_of(identifier))):
            if row != table.get(written(identifier)):
                table[key] = row
        if key in serves:
            if has_other_digits(identifier, counterparts.get(serves[key])):
                kept_regions[serves[key]] = region
            continue
        if lower(region) == home_of(identifier) and written(identifier) in serves and not words:
            serves[key] = serves[written(identifier)]
            continue
        usual = scripts.get(lower(f"{language}-{region}"), scripts.get(language))
        shown_script = script != usual or (not region and language in writing)
        name = lower("-".join(filter(None, [language, shown_script and script, region])))
        serves[key] = name
        offered[name] = f"{identifier} {words}" if words else identifier
        if calendar := customary_calendar(identifier):
            calendars[name] = calendar
    for identifier in unoffered:
        dispute_order(orders, identifier, scripts)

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
        "script_codes": {lower(code): name for code, name in Locale("en").scripts.items()},
        "homes": {key: home for key, home in homes.items() if key.split("-")[0] in languages},
        "scripts": {key: s for key, s in scripts.items() if key.split("-")[0] in languages},
        "serves": serves,
        "parents": parents,
        "written": writing,
        "browser_tags": BROWSER_TAGS,
        "kept_regions": kept_regions,
        "offered": offered,
        "calendars": calendars,
        "orders": orders,
        "clocks": clocks,
        "false_starts": false_starts(),
        "hints": hints(languages),
    }


def dispute_order(orders, identifier, scripts):
    """A script that is not offered is served by the language's usual one, which gains its order."""
    language = subtags(identifier)[0]
    key = f"{language}-{scripts.get(language)}"
    if key in orders and key != written(identifier):
        *own, skeleton = orders[key].split()
        rival = orders_of(identifier).split()[-1]
        if rival.endswith("Y") and not skeleton.endswith("Y"):
            orders[key] = " ".join([*own, rival])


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
        own = localedata.exists(language) and Locale(language)
        for name in (english.get(language), own and own.languages.get(language)):
            if name and name.isalpha() and len(name) > 3:
                found[name.lower()] = min(language, found.get(name.lower(), language))
    return {typed: tag for typed, tag in found.items() if typed not in languages}


def false_starts():
    """Dutch "mei" is May, so it must not be read as the start of Irish "Meitheamh", June."""
    whole, starts = set(), {}
    for name, (locale, _) in bundled_counterparts().items():
        forms = stock_locale(name)._dialect.names["MMMM"].forms
        own = {(fold(word), n) for form in forms for n, word in enumerate(form, 1)}
        borrowed = cldr_spellings(str(locale), True).words["month"]
        whole |= own
        for word, n in own | {(fold(word), n) for word, n in borrowed}:
            for length in range(3, len(word)):
                starts.setdefault(word[:length], set()).add(n)
    return {word: n for word, n in sorted(whole) if starts.get(word, {n}) != {n}}


def render():
    return render_sorted_tables(build())
