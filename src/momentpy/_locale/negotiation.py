"""Accept-Language, as RFC 9110 defines it."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cache

from .._calendars.gregorian import GREGORIAN
from .._errors import LocaleDefinitionError, warn_missing
from . import registry
from .dialect import ROOT
from .index import tag_index
from .lookup import Tag, allowed_locales, current
from .matching import Allowed, load_listed, match
from .model import Locale, variant_locale
from .stock import stock_locale
from .tags import clean, normalize, whole_matches, with_likely_script

_HEADER_LIMIT = 8 * 1024
_ENTRY_LIMIT = 64
_WEIGHT = r"[qQ][ \t]*=[ \t]*(0(?:\.[0-9]{0,3})?|1(?:\.0{0,3})?)"
# The key "ca" and its value, after any other keys of the `-u-` extension.
_CALENDAR = r"(-u(?:-\w{2,})*?)-ca(?:-\w{3,})+"


def best_locale(header: str, among: Sequence[Tag] | None) -> Locale:
    """Most calendars cover only some centuries, so a visitor may not choose just any."""
    allowed = None if among is None else allowed_locales(among)
    weights = _weights(header)
    locale = _best_for(weights, allowed)
    lunar = locale._dialect.lunar
    if locale.calendar in (GREGORIAN.name, *locale._dialect.customary, lunar and lunar.calendar):
        return locale
    if locale.calendar in _listed_calendars(among or ()):
        return locale
    return _best_for(_without_calendars(weights), allowed)


def _listed_calendars(among: Sequence[Tag]) -> Collection[str | None]:
    from .preferences import preferences_in

    return {preferences_in(clean(str(tag)) or "")[0].calendar for tag in among}


def _without_calendars(weights: dict[str, float]) -> dict[str, float]:
    plain: dict[str, float] = {}
    for tag, weight in weights.items():
        while re.search(_CALENDAR, tag):  # A key may be repeated.
            tag = re.sub(_CALENDAR, r"\1", tag)
        plain.setdefault(tag.removesuffix("-u"), weight)
    return plain


def _best_for(weights: dict[str, float], allowed: Allowed) -> Locale:
    wanted = sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
    ranked = [_as_cldr_means(tag, allowed) for tag in wanted]
    unwanted = [tag for tag in weights if not weights[tag]]
    is_broken = cache(_warns_if_broken)

    def refused(name: str) -> bool:
        # A language with q=0 still allows a region of it that is asked for by name.
        is_excluded = _covers(unwanted, name) and not any(
            name in whole_matches(tag, tag_index()) for tag in ranked
        )
        return is_excluded or is_broken(name)

    wildcard = ranked.index("*") if "*" in ranked else len(ranked)
    found = match(ranked[:wildcard], allowed, refused)
    if found.locale:
        return found.locale
    default = _current_unless_broken()
    choices = [default.name] if allowed is None or default.name in allowed else []
    choices += allowed or ()
    # The wildcard stands for what the header does not name.
    unnamed = (n for n in choices if "*" in ranked and not _covers(list(weights), n))
    name = next((n for n in unnamed if not is_broken(n)), None)
    if name is None and (locale := match(ranked[wildcard + 1 :], allowed, refused).locale):
        return locale
    name = name or next((n for n in choices if not refused(n)), None)
    name = name or next((n for n in choices if not is_broken(n)), default.name)
    locale = default if name == default.name else load_listed(name, allowed)
    return variant_locale(locale, *found.preferences)


def _as_cldr_means(tag: str, allowed: Allowed) -> str:
    """A browser's bare "sr" is Cyrillic, unless the site lists Moment's locale of that name."""
    is_listed = tag.partition("-")[0] in (allowed or ())
    return tag if is_listed else with_likely_script(tag, tag_index())


def _warns_if_broken(name: str) -> bool:
    """A broken file is for the site's owner to mend, and no reason to fail a visitor."""
    try:
        registry.load(name)
    except LocaleDefinitionError as error:
        warn_missing(f'passing over the locale "{name}": {error}')
        return True
    return False


def _current_unless_broken() -> Locale:
    try:
        return current()
    except LocaleDefinitionError as error:
        warn_missing(f"passing over the current locale: {error}")
        return stock_locale(ROOT)


def _weights(header: str) -> dict[str, float]:
    entries = header[: _HEADER_LIMIT + 1].split(",")
    if len(header) > _HEADER_LIMIT:
        entries.pop()  # It was cut short, and may have lost its weight.
    weights: dict[str, float] = {}
    for entry in [entry for entry in entries if entry.strip(" \t")][:_ENTRY_LIMIT]:
        typed, semicolon, parameter = (part.strip(" \t") for part in entry.partition(";"))
        tag = typed if typed == "*" else normalize(typed)
        weight = re.fullmatch(_WEIGHT, parameter) if semicolon else None
        if tag and (weight or not semicolon):
            weights.setdefault(tag, float(weight[1]) if weight else 1)
    return weights


def _covers(ranges: Sequence[str], name: str) -> bool:
    return any(
        name.startswith(tag + "-") or name in whole_matches(tag, tag_index()) for tag in ranges
    )
