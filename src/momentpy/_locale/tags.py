"""Language tags, and the names to try for them. Pure: the index is handed in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from .index import Index

TAG_LIMIT = 255
ORDER_SUBTAGS = ("dmy", "mdy", "ymd")
_SCRIPT_MODIFIERS = {"latin": "latn", "cyrillic": "cyrl", "devanagari": "deva"}


class _Parts(NamedTuple):
    language: str
    script: str
    region: str
    rest: list[str]
    is_alias: bool = False

    @property
    def subtags(self) -> list[str]:
        return [*filter(None, (self.language, self.script, self.region)), *self.rest]


def normalize(name: str) -> str | None:
    """A name in lower case with hyphens, or None if it is malformed."""
    if len(name) > TAG_LIMIT or not name.isascii():
        return None
    name = name.lower().replace("_", "-")
    return name if all(map(str.isalnum, name.split("-"))) else None


def clean(tag: str) -> str | None:
    """As `normalize`, and without a POSIX encoding or modifier: `sr_RS.UTF-8@latin`."""
    if len(tag) > TAG_LIMIT:
        return None
    rest, at_sign, modifier = tag.strip().partition("@")
    base, dot, encoding = rest.partition(".")
    name = normalize(base)
    if name is None or (dot and not normalize(encoding)) or (at_sign and not normalize(modifier)):
        return None
    if script := _SCRIPT_MODIFIERS.get(modifier.lower()):
        language, *others = name.split("-")
        return "-".join([language, script, *others])
    return name


def order_in(tag: str) -> str | None:
    """The order that a clean tag's private part asks for, as "en-x-dmy" does."""
    private = tag.partition("-x-")[2].split("-")
    return next((subtag for subtag in private if subtag in ORDER_SUBTAGS), None)


def _without_order(tag: str) -> str:
    order = order_in(tag)
    return tag.removesuffix(f"-x-{order}") if order else tag


def candidates(tags: Sequence[str], get_index: Callable[[], Index]) -> Iterator[tuple[int, str]]:
    """The names to try for clean tags, in Moment's order, each after its tag's position.

    A name may come more than once.
    """
    for position, tag in enumerate(tags):
        yield position, tag  # An exact name needs no index, which spares reading it.
        index = get_index()
        parts = _parse(tag, index)
        yield from ((position, name) for name in _irregular_name(tag, parts))
        subtags = parts.subtags
        following = _parse(tags[position + 1], index).subtags if tags[position + 1 :] else []
        for length, names in _levels(parts, index):
            yield from ((position, name) for name in names)
            if 1 < length <= len(following) and following[: length - 1] == subtags[: length - 1]:
                break  # The next tag is a closer relative than what is left of this one.


def whole_matches(tag: str, index: Index) -> list[str]:
    """The names that a tag means with nothing dropped."""
    tag = _without_order(tag).partition("-u-")[0]
    return [tag, *next(_levels(_parse(tag, index), index))[1]]


def own_names(tag: str, index: Index) -> list[str]:
    """The names that a tag means with its language, script and region all kept."""
    parts = _parse(tag, index)
    core = len(parts.subtags) - len(parts.rest)
    whole = [name for length, names in _levels(parts, index) if length >= core for name in names]
    return [*_irregular_name(tag, parts), *whole]


def _irregular_name(tag: str, parts: _Parts) -> list[str]:
    """The name before any preferences, where CLDR's rules would pass it over: "ku-kmr", "de-a"."""
    plain = _without_order(tag)
    name = plain.rpartition("-u-")[0] or (plain if plain != tag else "")
    is_regular = "-".join(parts.subtags) == tag and len(name.rpartition("-")[2]) > 1
    return [name] if name and not is_regular else []


def region_of(tag: str, index: Index) -> str:
    return _parse(tag, index).region


def likely_region(tag: str, index: Index) -> str:
    """The region that a tag has or most likely means, or "" for an unknown language."""
    parts = _parse(tag, index)
    return parts.region or index.homes.get(f"{parts.language}-{_script(parts, index)}", "")


def with_likely_script(tag: str, index: Index) -> str:
    """A bare language with CLDR's script for it, if Moment's locale of that name has another."""
    language = _without_order(tag).partition("-u-")[0]
    meant = f"{language}-{index.scripts.get(language)}"
    differs = "-" not in language and index.written.get(language, meant) != meant
    return meant + tag.removeprefix(language) if differs and language in index.scripts else tag


def look_up(tag: str, table: Mapping[str, str], index: Index) -> str | None:
    """A table's row for a tag's region, or else for its language and script."""
    parts = _parse(tag, index)
    written = f"{parts.language}-{_script(parts, index)}"
    return table.get(f"{written}-{parts.region}") or table.get(written)


def writing(tag: str, index: Index) -> str:
    """The language and script of a tag or a locale's name."""
    parts = _parse(tag, index)
    return index.written.get(tag) or f"{parts.language}-{_script(parts, index)}"


def _parse(tag: str, index: Index) -> _Parts:
    subtags = tag.split("-")
    if (pair := "-".join(subtags[:2])) in index.aliases:
        subtags[:2] = [pair]
    elif subtags[1:] and index.aliases.get(subtags[1]) == subtags[0] and len(subtags[1]) == 3:
        del subtags[1]  # An extended language that says the same: `zh-cmn-Hans`.
    parts = _split(subtags, index)
    if parts.language in index.aliases:
        alias = _split(index.aliases[parts.language].split("-"), index)
        script, region = parts.script or alias.script, parts.region or alias.region
        parts = _Parts(alias.language, script, region, parts.rest, is_alias=True)
    return parts._replace(region=index.regions.get(parts.region, parts.region))


def _split(subtags: list[str], index: Index) -> _Parts:
    language, *rest = subtags
    script = rest.pop(0) if rest and rest[0] in index.script_codes else ""
    is_region = rest and len(rest[0]) == (3 if rest[0].isdigit() else 2)
    return _Parts(language, script, rest.pop(0) if is_region else "", rest)


def _script(parts: _Parts, index: Index) -> str:
    regional = index.scripts.get(f"{parts.language}-{parts.region}")
    return parts.script or regional or index.scripts.get(parts.language, "")


def _levels(parts: _Parts, index: Index) -> Iterator[tuple[int, list[str]]]:
    """For the whole tag and each shorter form: how many subtags are left, and the names."""
    language, subtags = parts.language, parts.subtags
    core = len(subtags) - len(parts.rest)
    for length in range(len(subtags), core, -1):
        if len(subtags[length - 1]) > 1:
            yield length, ["-".join(subtags[:length])]

    def served(key: str) -> list[str]:
        return [index.serves[key]] if key in index.serves else []

    script = _script(parts, index)
    written = f"{language}-{script}"
    relatives: list[str] = []
    if parts.region:
        key = f"{written}-{parts.region}"
        names = ["-".join(subtags[:core]), *served(key)]
        if script == _script(parts._replace(script=""), index):
            names.insert(1, f"{language}-{parts.region}")
        yield core, names
        while key := index.parents.get(key, ""):
            relatives += served(key)
    if parts.script:
        yield 2, [*relatives, written, *served(written)]

    usual = f"{language}-{index.scripts.get(language, '')}"
    # Only Moment's own name for a locale overrides CLDR's script: "sr" does, and "srp" does not.
    is_moments_name = core == 1 and not parts.is_alias
    bare_name_fits = is_moments_name or written == index.written.get(language, usual)
    if bare_name_fits or not served(written):
        # A script that nothing serves is dropped like any other subtag.
        names = [*relatives, language, *(served(written) or served(usual))]
    else:
        names = [*relatives, *served(written)]
    yield 1, names
