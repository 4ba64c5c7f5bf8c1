"""Choosing the locale that serves a list of tags, from all that exist or from those listed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from .._errors import LocaleDefinitionError
from . import registry
from .dialect import NO_PREFERENCES, Preferences
from .index import tag_index
from .model import Locale, variant_locale
from .tags import candidates, clean, normalize, own_names, region_of, with_likely_script, writing

Request = Sequence[str | Locale]
# The names that `among` lists, each with the tag that lists it.
Allowed = Mapping[str, str] | None


class Match(NamedTuple):
    """What a request comes to. On a miss, `preferences` is for the locale that stands in."""

    locale: Locale | None
    tried: tuple[str, ...]
    preferences: Preferences = NO_PREFERENCES
    problems: tuple[str, ...] = ()  # one for each preference that was dropped


def tag_of(text: str) -> str | None:
    """The clean tag for what a person or a system gives, or None if it is malformed."""
    tag = clean(text)
    if text.find("_") > 3 and not (tag and registry.exists(tag)):
        from .windows import windows_tag

        if found := windows_tag(text):
            return with_likely_script(found, tag_index())
    return tag


def name_for(text: str) -> str | None:
    tag = tag_of(text)
    names = (name for _, name in candidates([tag] if tag else [], tag_index))
    return next(filter(registry.exists, names), None)


def match(
    request: Request,
    allowed: Allowed = None,
    refused: Callable[[str], bool] = lambda name: False,
) -> Match:
    held = {given.name: given._base or given for given in request if isinstance(given, Locale)}
    tried: dict[str, None] = {}
    with registry.lock:
        texts = (given._own_tag if isinstance(given, Locale) else given for given in request)
        tags = [tag for text in texts if (tag := tag_of(text))]
        names = candidates(tags, tag_index) if allowed is None else _listed(tags, allowed)
        for position, name in names:
            if name in tried:
                continue
            tried[name] = None
            exists = (name in held or registry.exists(name)) if allowed is None else name in allowed
            if exists and not refused(name):
                # A name may itself look like an extension, or like private use.
                served = tags[position].removeprefix(name)
                preferences, problems = _preferences([served, *tags[:position]])
                if served and (region := _kept_region(tags[position], name)):
                    preferences = preferences._replace(region=region)
                locale = variant_locale(held.get(name) or load_listed(name, allowed), *preferences)
                return Match(locale, tuple(tried), preferences, problems)
    return Match(None, tuple(tried), *_preferences(tags))


def _kept_region(tag: str, name: str) -> str | None:
    index = tag_index()
    region = index.kept_regions.get(name)
    return region if region and region.lower() == region_of(tag, index) else None


def load_listed(name: str, allowed: Allowed) -> Locale:
    """A locale, with any preferences that `among` lists it with."""
    listed_as = clean(allowed[name]) if allowed else None
    preferences, _ = _preferences([(listed_as or "").removeprefix(name)])
    return variant_locale(registry.load(name), *preferences)


def _preferences(tags: Sequence[str]) -> tuple[Preferences, tuple[str, ...]]:
    """All that these tags ask for. Of two values, the earlier tag's holds."""
    preferences = NO_PREFERENCES
    problems: list[str] = []
    for tag in tags:
        if "-u-" in tag or "-x-" in tag:
            from .preferences import preferences_in

            asked, dropped = preferences_in(tag)
            preferences = preferences.over(asked)
            problems += dropped
    return preferences, tuple(problems)


def _listed(tags: Sequence[str], allowed: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    """As `candidates`, but each tag is served in its own language before the next is tried."""
    index = tag_index()
    for position, tag in enumerate(tags):
        yield position, tag
        yield from ((position, name) for name in own_names(tag, index))
        wanted = writing(tag, index)
        # As without `among`, another region that is asked for next comes before any stand-in.
        for later, other in enumerate(tags[position + 1 :], position + 1):
            if writing(other, index) != wanted or not region_of(other, index):
                break
            yield from ((later, name) for name in own_names(other, index))
        usual = [name for _, name in candidates([tag], tag_index)]
        kin = [name for name in allowed if _is_written(name, wanted)]
        alike = _with_order_of(tag, kin) if len(kin) > 1 else []
        ranked = [*(name for name in usual if name in alike), *alike, *usual, *kin]
        yield from ((position, name) for name in ranked)


def _is_written(name: str, wanted: str) -> bool:
    """Whether a locale is in this language and script."""
    found = writing(name, tag_index())
    language = found.partition("-")[0]
    if wanted.startswith(f"{language}-") and registry.is_custom(name):
        # "sr-firma" is in the script of its parent. If it is broken, using it will say so.
        with suppress(LocaleDefinitionError):
            lender = normalize(registry.load(name)._dialect.cldr_name or "") or ""
            if lender.partition("-")[0] == language and lender != name:
                found = writing(lender, tag_index())
    return found == wanted


def _with_order_of(tag: str, names: Sequence[str]) -> list[str]:
    """Those that have the tag's order of day and month. The tag's own locale is not loaded."""
    from .orders import is_day_first, writes_day_first

    wanted, alike = is_day_first(tag), []
    for name in names:
        with suppress(LocaleDefinitionError):
            if writes_day_first(registry.load(name)._dialect) == wanted:
                alike.append(name)
    return alike
