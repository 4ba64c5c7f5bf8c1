"""The public functions that find, select and define locales."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

from .._choices import LocaleSource
from .._errors import did_you_mean, quote, warn_missing
from . import lookup, registry
from .blocks import using
from .dialect import NO_PREFERENCES
from .lookup import Among, Resolution, Tags
from .matching import match, name_for
from .model import Locale
from .negotiation import best_locale


def get_locale(tags: Tags = None, *, among: Among = None, strict: bool = False) -> Locale:
    """The best locale for a tag or a list of tags; the current one for None.

    `among` limits the answer to those locales. A miss emits LocaleNotFoundWarning and gives the
    current locale, or with `strict` raises LocaleNotFoundError.

    >>> import momentpy as mp
    >>> mp.get_locale("de_DE").months[2]
    'März'
    """
    found = lookup.find(tags, strict) if among is None else lookup.find_among(tags, among, strict)
    return lookup.as_found(found)


def resolve_locale(tags: Tags, *, among: Among = None) -> Resolution:
    """Like `get_locale`, but it tells what was tried, gives None on a miss, and never warns.

    >>> import momentpy as mp
    >>> mp.resolve_locale("fr-CA", among=["en", "fr"]).locale.name
    'fr'
    >>> print(mp.resolve_locale("qq").locale)
    None
    """
    allowed = None if among is None else lookup.allowed_locales(among)
    found = match(lookup.as_request(tags), allowed)
    return Resolution(found.locale, found.tried)


def negotiate(accept_language: str | bytes | None, *, among: Among = None) -> Locale:
    """The best locale for an Accept-Language header. Its content causes no error or warning.

    >>> import momentpy as mp
    >>> mp.negotiate("da, de-CH;q=0.9, en;q=0.5", among=["en", "de"]).name
    'de'
    """
    if isinstance(accept_language, bytes):
        accept_language = accept_language.decode("latin-1")
    if not isinstance(accept_language, str | None):
        raise TypeError(f"a header is a str or None, not {type(accept_language).__name__}")
    listed = None if among is None else [among] if isinstance(among, str) else list(among)
    return best_locale(accept_language or "", listed)


def set_locale(tags: Tags, *, strict: bool = False) -> Locale:
    """Select the default locale of the whole process, and return it.

    >>> import momentpy as mp
    >>> _ = mp.set_locale("fr")
    >>> mp.get_locale().months[2]
    'mars'
    """
    locale = lookup.find(tags, strict)
    # A miss changes nothing, or one thread's `use_locale` would become everyone's default.
    if resolve_locale(tags).locale:
        lookup.selection.default = lookup.selection_key(locale)
    return lookup.as_found(locale)


def use_locale(tags: Tags, *, strict: bool = False) -> AbstractContextManager[Locale]:
    """A context manager that selects a locale for this thread or task alone, and yields it.

    >>> import momentpy as mp
    >>> with mp.use_locale("it"):
    ...     print(mp.utc("2026-03-05").format("LL"))
    5 marzo 2026
    """
    return using(lookup.find(tags, strict))


def define_locale(name: str, definition: Mapping[str, Any]) -> Locale | None:
    """Add or replace a locale, from the keys of a locale file. This does not select it.

    The result is None while the locale waits for a parent that is not defined yet.

    >>> import momentpy as mp
    >>> _ = mp.define_locale("en-office", {"parent": "en", "formats": {"L": "YYYY.MM.DD"}})
    >>> mp.utc("2026-03-05", locale="en-office").format("L")
    '2026.03.05'
    """
    return registry.define(registry.checked_name(name), definition)


def update_locale(name: str, changes: Mapping[str, Any]) -> Locale:
    """Merge changes into a locale, for later calls. A name that is new is defined.

    >>> import momentpy as mp
    >>> mp.update_locale("en", {"week": {"first_day": "mon"}}).first_weekday
    0
    """
    name = registry.checked_name(name)
    with registry.lock:
        found = None if registry.exists(name) else match([name]).locale
        if found and found._dialect.preferences._replace(region=None) != NO_PREFERENCES:
            warn_missing(
                f'no locale is named "{name}", so this defines one, which takes no preferences '
                f'from its name; did you mean to update "{found.name}"?'
            )
        return registry.update(name, changes, name_for(name))


def reset_locale(name: str) -> None:
    """Undo a locale's updates, and forget it if it was defined from Python.

    >>> import momentpy as mp
    >>> _ = mp.update_locale("de", {"formats": {"L": "YYYY-MM-DD"}})
    >>> mp.reset_locale("de")
    >>> mp.get_locale("de").long_date_format("L")
    'DD.MM.YYYY'
    """
    registry.reset(registry.checked_name(name))


def add_locale_dir(path: str | os.PathLike[str]) -> None:
    """Look for `<name>.toml` files in this folder, before earlier folders and bundled locales.

    >>> import pathlib, tempfile
    >>> import momentpy as mp
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = pathlib.Path(folder, "de-office.toml").write_text('parent = "de"')
    ...     mp.add_locale_dir(folder)
    ...     print(mp.get_locale("de-office").source)
    custom
    """
    registry.add_folder(path)


def available_locales(source: LocaleSource | None = None) -> list[str]:
    """The sorted names of all locales, or of the "bundled", "cldr" or "custom" ones. Loads none.

    >>> import momentpy as mp
    >>> [name for name in mp.available_locales("bundled") if name.startswith("de")]
    ['de', 'de-at', 'de-ch']
    """
    if source is not None and source not in registry.SOURCES:
        hint = did_you_mean(str(source), registry.SOURCES)
        raise ValueError(f"{quote(str(source))} is not one of {', '.join(registry.SOURCES)}{hint}")
    return registry.names(source)


def loaded_locales() -> list[str]:
    """The sorted names of the locales that have been read so far.

    >>> import momentpy as mp
    >>> _ = mp.get_locale("fi")
    >>> "fi" in mp.loaded_locales()
    True
    """
    return registry.loaded_names()
