"""From what a caller asks for to a Locale: the current locale, the caches and the warnings."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from .._cache import Budget
from .._errors import LocaleNotFoundError, quote, warn_missing
from . import registry
from .dialect import ROOT, Preferences
from .index import tag_index
from .matching import Allowed, Match, Request, load_listed, match, name_for
from .model import Locale, variant_locale
from .registry import hits, misses
from .tags import TAG_LIMIT, with_likely_script

if TYPE_CHECKING:
    import babel

    Tag: TypeAlias = str | Locale | babel.Locale
else:
    Tag = str | Locale  # Naming Babel's class would import Babel.
Tags: TypeAlias = Tag | Sequence[Tag] | None
Among: TypeAlias = Iterable[Tag] | None
Languages: TypeAlias = Literal["any"] | str | Locale | Iterable[str | Locale] | None

_LISTED = 6
_CACHED_TAGS = 16
_requests = Budget(1024)


class Resolution(NamedTuple):
    """How tags were resolved: the `locale` (None on a miss), and the names `tried`, in order."""

    locale: Locale | None
    tried: tuple[str, ...]


class _Attempt(NamedTuple):
    """What a request came to, with the words for its miss if it is one."""

    found: Match
    problem: str
    hint: str


class _Selection:
    """The current locale is held by tag, so that updates show, unless no tag names it."""

    __slots__ = ("default",)
    default: str | Locale


selection = _Selection()
selection.default = ROOT
override: ContextVar[str | Locale | None] = ContextVar("momentpy.locale", default=None)
overriding = override.get  # On an imported name, Python binds a method anew for each call.


def selection_key(locale: Locale) -> str | Locale:
    has_tag = not locale._dialect.preferences.is_stand_in  # No tag says that it is one.
    return locale._own_tag if has_tag and registry.is_current(locale._base or locale) else locale


def as_found(locale: Locale) -> Locale:
    """The locale itself, where it stands in for one that was not found."""
    preferences = locale._dialect.preferences
    if not preferences.is_stand_in:
        return locale
    return variant_locale(locale._base or locale, *preferences._replace(is_stand_in=None))


def ordered_by(locale: Locale, languages: Sequence[Locale] | None) -> Locale:
    """The current locale, for a call that names only languages; None is any language.

    Unless an order is stated, it has the one that the languages share, or none.
    """
    if locale._dialect.preferences.order:
        return locale
    first, *others = {language.order for language in languages} if languages else {None}
    shared = Preferences(is_stand_in=True) if others or not first else Preferences(order=first)
    return variant_locale(locale, *shared)


def is_chosen(tags: Tags) -> bool:
    """Whether a `locale` argument, or else the current locale, is somebody's choice."""
    return tags is not None or overriding() is not None or selection.default != ROOT


def current() -> Locale:
    for key in (override.get(), selection.default):
        if isinstance(key, Locale):
            return key
        # A tag fails here only if its custom locale has been forgotten since.
        if key is not None and (locale := hits.get(key) or _remembered(key, (key,)).found.locale):
            return locale
    return registry.load(ROOT)


def find(tags: Tags, strict: bool = False) -> Locale:
    """The locale for any `locale` argument. A miss warns, or with `strict` raises.

    What stands in on a miss is marked, so that its order of day and month decides nothing.
    """
    if type(tags) is str:
        return hits.get(tags) or _find_slowly(tags, strict)
    if tags is None:
        key = override.get() or selection.default
        return key if type(key) is Locale else hits.get(key) or current()
    if type(tags) is Locale:
        return tags
    if type(tags) is list or type(tags) is tuple:
        try:
            locale = hits.get(tuple(tags))
        except TypeError:  # An item has no hash, so it is no tag: the slow way names it.
            locale = None
        if locale:
            return locale
    return _find_slowly(tags, strict)


def _find_slowly(tags: Tags, strict: bool) -> Locale:
    request = as_request(tags)
    key = tags if isinstance(tags, str) else request
    return hits.get(key) or _settle(_remembered(key, request), None, strict)


def find_among(tags: Tags, among: Iterable[Tag], strict: bool) -> Locale:
    allowed = allowed_locales(among)
    return _settle(_attempt(as_request(tags), allowed), allowed, strict)


def _remembered(key: object, request: Request) -> _Attempt:
    # What is remembered is the miss, not what stood in for it: the current locale may change.
    attempt: _Attempt | None = misses.get(key)
    if attempt is None:
        with registry.lock:
            attempt = _attempt(request, None)
            if len(request) <= _CACHED_TAGS and all(len(str(t)) <= TAG_LIMIT for t in request):
                if attempt.found.locale and not attempt.found.problems:
                    _requests.store(hits, key, attempt.found.locale)
                else:
                    _requests.store(misses, key, attempt)
    return attempt


def _attempt(request: Request, allowed: Allowed) -> _Attempt:
    found = match(request, allowed)
    if found.locale:
        return _Attempt(found, "", "")
    return _Attempt(found, *describe_miss(request, found.tried, allowed))


def _settle(attempt: _Attempt, allowed: Allowed, strict: bool) -> Locale:
    locale = attempt.found.locale
    if locale is None:
        if strict:
            raise LocaleNotFoundError(attempt.problem + attempt.hint)
        preferences = attempt.found.preferences._replace(is_stand_in=True)
        locale = variant_locale(fallback(allowed), *preferences)
        warn_missing(f'{attempt.problem}; using "{locale.tag}"{attempt.hint}')
    for problem in attempt.found.problems:
        warn_missing(problem)
    return locale


def as_request(tags: Tags) -> tuple[str | Locale, ...]:
    if tags is None:
        return (current(),)
    if isinstance(tags, list | tuple):
        return tuple(_as_tag(tag) for tag in tags if tag is not None)
    return (_as_tag(tags),)


def _as_tag(tag: object) -> str | Locale:
    if isinstance(tag, str | Locale):
        return tag
    # Only a program that has imported Babel can hold one of its locales.
    if (babel := sys.modules.get("babel")) and isinstance(tag, babel.Locale):
        return in_likely_script(str(tag))
    raise TypeError(f"a locale is a tag, a list of tags or a Locale, not {type(tag).__name__}")


def in_likely_script(tag: str) -> str:
    """A tag from software that follows CLDR, where "sr" is Cyrillic, whatever Moment's is."""
    return with_likely_script(tag, tag_index())


def allowed_locales(among: Iterable[Tag]) -> dict[str, str]:
    """The name of each locale that `among` lists, and the tag that lists it. It loads none."""
    tags = [_as_tag(tag) for tag in ([among] if isinstance(among, str) else among)]
    allowed: dict[str, str] = {}
    with registry.lock:
        for text in (tag._own_tag if isinstance(tag, Locale) else tag for tag in tags):
            if name := name_for(text):
                allowed.setdefault(name, text)
    if not allowed:
        raise LocaleNotFoundError(f"among names no locale: {_listing(map(str, tags))}")
    return allowed


def fallback(allowed: Allowed) -> Locale:
    locale = current()
    if allowed is None or locale.name in allowed:
        return locale
    return load_listed(next(iter(allowed)), allowed)


def describe_miss(request: Request, tried: Sequence[str], allowed: Allowed) -> tuple[str, str]:
    """What was asked and tried, and a sentence ending with any near name."""
    from .suggestions import near_name

    asked = [str(tag) for tag in request]
    problem = f"no locale for {_listing(asked) or 'an empty list of tags'}"
    if allowed is not None:
        problem += f" among {_listing(allowed)}"
    if asked:
        problem += f" (tried {_listing(tried)})" if tried else " (not a well-formed tag)"
    near = (near_name(tag, registry.custom_names(), name_for) for tag in asked[:_LISTED])
    name = next((name for name in near if name and (allowed is None or name in allowed)), None)
    return problem, f'; did you mean "{name}"?' if name else ""


def _listing(names: Iterable[str]) -> str:
    listed = list(names)
    shown = ", ".join(quote(name) for name in listed[:_LISTED])
    return shown + (f" and {len(listed) - _LISTED:,} more" if len(listed) > _LISTED else "")
