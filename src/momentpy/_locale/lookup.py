"""From what a caller asks for to a Locale: fallback, the current locale and the warning."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from .._cache import Budget
from .._errors import LocaleNotFoundError, quote, warn_missing
from . import registry
from .files import tag_index
from .grammar import ROOT
from .model import Locale
from .registry import hits, misses
from .tags import TAG_LIMIT, candidates, clean, writing

if TYPE_CHECKING:
    import babel

Tag: TypeAlias = "str | Locale | babel.Locale"
Tags: TypeAlias = "Tag | Sequence[Tag] | None"
Among: TypeAlias = "Iterable[Tag] | None"

_LISTED = 6
_CACHED_TAGS = 16
_requests = Budget(1024)


class Resolution(NamedTuple):
    """How tags were resolved: the `locale` (None on a miss), and the names `tried`, in order."""

    locale: Locale | None
    tried: tuple[str, ...]


class _Selection:
    """The current locale is held by name, so that updates show, unless it is an older Locale."""

    __slots__ = ("default",)
    default: str | Locale


selection = _Selection()
selection.default = ROOT
override: ContextVar[str | Locale | None] = ContextVar("momentpy.locale", default=None)


def selection_key(locale: Locale) -> str | Locale:
    return locale.name if registry.is_current(locale) else locale


def current() -> Locale:
    for key in (override.get(), selection.default):
        # A name fails here only if its custom locale has been forgotten since.
        if key is not None and (locale := hits.get(key) or _cached(key)):
            return locale
    return registry.load(ROOT)


def find(tags: Tags, strict: bool = False) -> Locale:
    """The locale for any `locale` argument. A miss warns, or with `strict` raises."""
    if tags is None:
        return current()
    if type(tags) is str and (locale := hits.get(tags)):
        return locale
    if isinstance(tags, Locale):
        return tags if hits.get(tags) is tags else _requests.store(hits, tags, tags)
    request = tags if isinstance(tags, str) else as_request(tags)
    return _cached(request) or _miss(request, None, strict)


def find_among(tags: Tags, among: Iterable[Tag], strict: bool) -> Locale:
    allowed = allowed_locales(among)
    request = as_request(tags)
    return resolve(request, allowed).locale or _miss(request, allowed, strict)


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
    index = tag_index()
    meant = f"{tag}-{index.scripts.get(tag)}"
    return meant if tag in index.scripts and index.written.get(tag, meant) != meant else tag


def allowed_locales(among: Iterable[Tag]) -> list[str]:
    """The names of the locales that `among` lists. It loads none."""
    tags = [_as_tag(tag) for tag in ([among] if isinstance(among, str) else among)]
    with registry.lock:
        names = [name for tag in tags if (name := name_for(str(tag)))]
    if not names:
        raise LocaleNotFoundError(f"among names no locale: {_listing(map(str, tags))}")
    return names


def name_for(tag: str) -> str | None:
    name = clean(tag)
    return next(filter(registry.exists, candidates([name] if name else [], tag_index)), None)


def fallback(allowed: Sequence[str] | None) -> Locale:
    locale = current()
    return locale if allowed is None or locale.name in allowed else registry.load(allowed[0])


def resolve(
    request: Sequence[str | Locale],
    allowed: Sequence[str] | None = None,
    refused: Callable[[str], bool] = lambda name: False,
) -> Resolution:
    held = {tag.name: tag for tag in request if isinstance(tag, Locale)}
    tags = [name for tag in request if (name := clean(str(tag)))]
    tried: dict[str, None] = {}
    with registry.lock:
        for name in candidates(tags, tag_index):
            if name in tried:
                continue
            tried[name] = None
            offered = (
                (name in held or registry.exists(name)) if allowed is None else name in allowed
            )
            if offered and not refused(name):
                return Resolution(held.get(name) or registry.load(name), tuple(tried))
        for tag in tags if allowed else ():
            wanted = writing(tag, tag_index())
            for name in allowed or ():
                if writing(name, tag_index()) == wanted and not refused(name):
                    return Resolution(registry.load(name), (*tried, name))
    return Resolution(None, tuple(tried))


def _cached(request: str | Locale | tuple[str | Locale, ...]) -> Locale | None:
    if locale := hits.get(request):
        return locale
    if request in misses:
        return None
    with registry.lock:
        locale = resolve(request if isinstance(request, tuple) else (request,)).locale
        if locale and _is_small(request):
            _requests.store(hits, request, locale)
    return locale


def _is_small(request: Any) -> bool:
    tags = request if isinstance(request, tuple) else (request,)
    return len(tags) <= _CACHED_TAGS and all(len(str(tag)) <= TAG_LIMIT for tag in tags)


def _miss(request: Any, allowed: Sequence[str] | None, strict: bool) -> Locale:
    # What is remembered is the miss, not what stood in for it: the current locale may change.
    found = misses.get(request) if allowed is None else None
    if found is None:
        with registry.lock:
            tags = request if isinstance(request, tuple) else (request,)
            resolution = resolve(tags, allowed)
            if resolution.locale:  # Another thread has just defined it.
                return resolution.locale
            found = describe_miss(tags, resolution.tried, allowed)
            if allowed is None and _is_small(request):
                _requests.store(misses, request, found)
    problem, hint = found
    if strict:
        raise LocaleNotFoundError(problem + hint)
    locale = fallback(allowed)
    warn_missing(f'{problem}; using "{locale.name}"{hint}')
    return locale


def describe_miss(
    request: Sequence[str | Locale], tried: Sequence[str], allowed: Sequence[str] | None
) -> tuple[str, str]:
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
