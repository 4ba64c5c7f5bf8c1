"""What the two middlewares share."""

from __future__ import annotations

from collections.abc import Iterable

from .._locale.lookup import Among, Tag, allowed_locales


def checked(among: Among) -> list[Tag] | None:
    """`among` as a list that can be used again, refused now if it names no locale."""
    if among is None:
        return None
    tags: list[Tag] = [among] if isinstance(among, str) else list(among)
    allowed_locales(tags)
    return tags


def with_vary(headers: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The headers, with one Vary that names Accept-Language too."""
    headers = list(headers)
    values = [value for name, value in headers if name.lower() == "vary" and value.strip()]
    named = {part.strip().lower() for value in values for part in value.split(",")}
    if not named.isdisjoint(("*", "accept-language")):
        return headers
    others = [(name, value) for name, value in headers if name.lower() != "vary"]
    return [*others, ("Vary", ", ".join([*values, "Accept-Language"]))]
