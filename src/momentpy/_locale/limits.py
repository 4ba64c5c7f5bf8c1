"""How much a user's definition may hold. The time to read dates grows with a locale's words."""

from collections.abc import Iterator, Mapping

from .conditions import RuleError
from .dialect import NAME_TOKENS

# In characters, under one key. Every start of a name is read, so names cost the most.
_NAMES_LIMIT, _OTHERS_LIMIT = 2_000, 20_000
_KEYS_OF_NAMES = (*NAME_TOKENS.values(), "aliases", "variants")
_ENTRIES_LIMIT = 500
# Each mark of an hour is tried with each of a minute and each of a second.
_MARKS_LIMIT = 20
_KEYS_OF_MARKS = ("hour_marks", "minute_marks", "second_marks")


def check_size(key: str, value: object) -> None:
    """Refuse a value that is past a limit. Its nesting must have been checked."""
    limit = _NAMES_LIMIT if key in _KEYS_OF_NAMES else _OTHERS_LIMIT
    if (size := sum(_lengths(value))) > limit:
        raise RuleError(f"this key holds at most {limit:,} characters in all, not {size:,}")


def check_words(key: str, value: object) -> None:
    """The same for a key of `[words]`."""
    if key in _KEYS_OF_MARKS and isinstance(value, list) and len(value) > _MARKS_LIMIT:
        raise RuleError(f"expected at most {_MARKS_LIMIT} entries, found {len(value):,}")
    check_size(key, value)


def _lengths(value: object) -> Iterator[int]:
    if isinstance(value, str):
        yield len(value)
    elif isinstance(value, Mapping | list):
        if len(value) > _ENTRIES_LIMIT:
            raise RuleError(f"expected at most {_ENTRIES_LIMIT} entries, found {len(value):,}")
        for item in [*value, *value.values()] if isinstance(value, Mapping) else value:
            yield from _lengths(item)
