"""What a program has defined, updated and loaded: the only mutable state."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .._errors import LocaleDefinitionError, quote
from .._forks import lock as lock
from .conditions import UnknownConditionError
from .definitions import Definition, adopt, as_users, merge, updated
from .dialect import ROOT
from .files import bundled_files, list_folder, read_definition
from .index import tag_index
from .model import Locale, make_locale
from .stock import Entry, is_stock, stock_entry, stock_locale
from .tags import TAG_LIMIT, likely_region, normalize, order_in

SOURCES = ("bundled", "cldr", "custom")
PARENTS_LIMIT = 50

# What each request has resolved to. Hot paths read these without the lock; any change empties them.
hits: dict[Any, Locale] = {}
misses: dict[Any, Any] = {}
# What `parse` keeps by tag. It is emptied after `hits`, from which it is filled.
parsers: dict[str, Any] = {}

_folders: list[str] = []
_files: dict[str, Entry] = {}
_defined: dict[str, Entry] = {}
_waiting: dict[str, Entry] = {}
_loaded: dict[str, Locale] = {}


def exists(name: str) -> bool:
    return name in _defined or name in _files or name in _user_paths() or is_stock(name)


def load(name: str) -> Locale:
    """The locale with exactly this name, which must exist."""
    with lock:
        if name not in _loaded:
            with _undone_on_error():
                _load(name, ())
        return _loaded[name]


def is_custom(name: str) -> bool:
    return not is_stock(name) or name in custom_names()


def is_current(locale: Locale) -> bool:
    return _loaded.get(locale.name) is locale


def names(source: str | None) -> list[str]:
    with lock:
        sources = dict.fromkeys(tag_index().offered, "cldr")
        sources |= dict.fromkeys(bundled_files(), "bundled")
        sources |= dict.fromkeys(custom_names(), "custom")
    return sorted(name for name, found in sources.items() if source in (None, found))


def custom_names() -> list[str]:
    with lock:
        defined = [name for name, entry in _defined.items() if entry.source == "custom"]
        return sorted({*_user_paths(), *_files, *defined})


def loaded_names() -> list[str]:
    with lock:
        return sorted({*_loaded, ROOT}) if _loaded else []


def checked_name(name: str, what: str = "the name") -> str:
    if not isinstance(name, str):
        raise TypeError(f"a locale's name is a str, not {type(name).__name__}")
    if (normal := normalize(name)) is None:
        raise LocaleDefinitionError(
            f"{what} {quote(name)} is not ASCII letters and digits joined by hyphens, "
            f"of at most {TAG_LIMIT} characters"
        )
    return normal


def define(name: str, definition: object) -> Locale | None:
    origin = f'locale "{name}"'
    return _install(name, Entry("custom", as_users(adopt(definition, origin)), origin))


def update(name: str, changes: object, parent_if_new: str | None) -> Locale:
    origin = f'update of "{name}"'
    adopted = as_users(adopt(changes, origin))
    with lock:
        if exists(name):
            old = _entry(name)
        else:
            new: Definition = {"parent": parent_if_new} if parent_if_new else {}
            old = _waiting.get(name) or Entry("custom", new, origin)
        definition = updated(old.definition, adopted)
        with _undone_on_error():
            locale = _install(name, Entry(old.source, definition, origin))
            if locale is None:
                raise _missing_parent(_waiting[name])
        return locale


def reset(name: str) -> None:
    with lock:
        if [state.pop(name) for state in (_defined, _waiting, _files) if name in state]:
            _changed({name})


def add_folder(path: str | os.PathLike[str]) -> None:
    folder = os.path.abspath(path)
    found = list_folder(folder)
    with lock:
        _folders[:] = [folder, *(other for other in _folders if other != folder)]
        stale = {n for n in found if n not in _files or _files[n].origin != found[n]}
        for name in stale:
            _files.pop(name, None)
        _changed(stale)


def build_apart(name: str, entry: Entry) -> Locale:
    """What a definition would give, without registering it."""
    with lock:
        return _build(name, entry, ())


@contextmanager
def _undone_on_error() -> Iterator[None]:
    states: tuple[dict[str, Any], ...] = (_files, _defined, _waiting, _loaded)
    saved = [dict(state) for state in states]
    try:
        yield
    except BaseException:
        for state, before in zip(states, saved, strict=True):
            state.clear()
            state.update(before)
        raise


def _install(name: str, entry: Entry) -> Locale | None:
    with lock, _undone_on_error():
        _refuse_cycle(name, entry)
        _waiting.pop(name, None)
        if not _has_its_parent(entry):
            if _parent_has_preferences(entry):
                raise _missing_parent(entry)
            _check_without_parent(name, entry)
            _waiting[name] = entry
            return None
        _defined[name] = entry
        # Rebuilding its children now makes a change that would break one fail as a whole.
        for affected in _changed({name}):
            if exists(affected):
                _load(affected, ())
        return _load(name, ())


def _changed(changed: set[str]) -> list[str]:
    """Forget what was built on these names, and return the names of the locales forgotten."""
    while orphans := [name for name, entry in _defined.items() if not _has_its_parent(entry)]:
        _waiting.update({name: _defined.pop(name) for name in orphans})
        changed = changed.union(orphans)
    while ready := [name for name, entry in _waiting.items() if _has_its_parent(entry)]:
        _defined.update({name: _waiting.pop(name) for name in ready})
        changed = changed.union(ready)
    forgotten: list[str] = []
    while stale := [n for n in _loaded if n in changed or _parent_of(_entry(n)) in changed]:
        for name in stale:
            del _loaded[name]
        forgotten += stale
        changed = changed.union(stale)
    hits.clear()
    misses.clear()
    parsers.clear()
    return forgotten


def _parent_of(entry: Entry) -> str | None:
    parent = entry.definition.get("parent")
    return None if parent is None else checked_name(parent, f"{entry.origin}: parent:")


def _has_its_parent(entry: Entry) -> bool:
    parent = _parent_of(entry)
    return parent is None or exists(parent)


def _parent_has_preferences(entry: Entry) -> bool:
    parent = str(_parent_of(entry))
    return "-u-" in parent or order_in(parent) is not None


def _refuse_cycle(name: str, entry: Entry) -> None:
    """Follow parents through the waiting definitions too, which loading never visits."""
    trail, parent = [name], _parent_of(entry)
    while parent and not (parent == trail[-1] and is_stock(parent)):
        if parent in trail:
            raise _cycle(entry, [*trail, parent])
        trail.append(parent)
        if len(trail) > PARENTS_LIMIT + 1:
            raise _too_many_parents(entry)
        above = _defined.get(parent) or _waiting.get(parent)
        parent = _parent_of(above) if above else None


def _check_without_parent(name: str, entry: Entry) -> None:
    own = {k: v for k, v in entry.definition.items() if k not in ("parent", "aliases", "variants")}
    try:
        _build(name, entry._replace(definition=own), ())
    except LocaleDefinitionError as error:
        if not isinstance(error.__context__, UnknownConditionError):  # The parent may define it.
            raise


def _user_paths() -> dict[str, str]:
    paths: dict[str, str] = {}
    for folder in _folders:
        if os.path.isdir(folder):
            paths = list_folder(folder) | paths
    return paths


def _entry(name: str) -> Entry:
    if name not in _defined and name not in _files and (path := _user_paths().get(name)):
        _files[name] = Entry("custom", as_users(read_definition(path)), path)
    return _defined.get(name) or _files.get(name) or stock_entry(name)


def _load(name: str, trail: tuple[str, ...]) -> Locale:
    if name not in _loaded:
        _loaded[name] = _build(name, _entry(name), trail)
    return _loaded[name]


def _build(name: str, entry: Entry, trail: tuple[str, ...]) -> Locale:
    parent = _parent_of(entry)
    is_untouched = entry.source != "custom" and entry is stock_entry(name)
    if is_untouched and parent is None:
        return stock_locale(name)
    trail = (*trail, name)
    if parent is None or (parent == name and is_stock(name)):
        # As in Moment, a change to "en" does not reach locales that merely default to it.
        base = stock_locale(parent or ROOT)
    elif parent in trail:
        raise _cycle(entry, [*trail, parent])
    elif len(trail) > PARENTS_LIMIT:
        raise _too_many_parents(_entry(trail[0]) if exists(trail[0]) else entry)
    elif exists(parent):
        base = _load(parent, trail)
        if _count_parents(name, entry) > PARENTS_LIMIT:
            raise _too_many_parents(entry)
    else:
        raise _missing_parent(entry)
    if is_untouched and base._source != "custom" and base is stock_locale(base.name):
        return stock_locale(name)
    definition = merge(base._definition, entry.definition)
    if entry.source == "custom" and _is_in_parents_language(name, entry.definition):
        definition = {**definition, "cldr": base._dialect.cldr_name or False}
    shown_parent = base.parent if base.name == name else base.name
    locale = make_locale(name, entry.source, shown_parent, definition, entry.origin)
    if "stated" in entry.definition:
        from .mistakes import refuse_sunday_first

        refuse_sunday_first(locale, base, entry)
    return locale


def _is_in_parents_language(name: str, definition: Definition) -> bool:
    """It is, whatever it is called, unless it has its own months and a name that tells more."""
    if "cldr" in definition:
        return False
    if "months" not in definition:
        return True
    return "parent" in definition and not likely_region(name.partition("-")[0], tag_index())


def _count_parents(name: str, entry: Entry) -> int:
    """Parents that are loaded already count too, so that the order of loading does not matter."""
    count = 0
    while count <= PARENTS_LIMIT and (parent := _parent_of(entry)) and parent != name:
        count, name, entry = count + 1, parent, _entry(parent)
    return count


def _too_many_parents(entry: Entry) -> LocaleDefinitionError:
    return LocaleDefinitionError(
        f"{entry.origin}: parent: a locale has at most {PARENTS_LIMIT} parents above it"
    )


def _cycle(entry: Entry, trail: list[str]) -> LocaleDefinitionError:
    return LocaleDefinitionError(f"{entry.origin}: parent: a cycle: {' -> '.join(trail)}")


def _missing_parent(entry: Entry) -> LocaleDefinitionError:
    message = f'{entry.origin}: parent: no locale is named "{_parent_of(entry)}"'
    if _parent_has_preferences(entry):
        message += "; a parent has no preferences, so put them after this locale's name"
    return LocaleDefinitionError(message)
