"""Items that depend on a value's zone: offsets, names of zones and Unix times."""

from __future__ import annotations

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial

from .._locale.dialect import Dialect
from .._notation.items import OFFSET_FIELDS, UNIX_FIELDS, Field, FieldStyle, Item, NameForm
from .._time.zones import since_epoch, system_offset, with_system_offset

UTC_NAME = "Coordinated Universal Time"
_MINUTE = timedelta(minutes=1)
_UNIX_UNITS = {
    Field.UNIX_SECONDS: timedelta(seconds=1),
    Field.UNIX_MILLISECONDS: timedelta(milliseconds=1),
}
_GMT_STYLES = (FieldStyle.SHORT_GMT, FieldStyle.LONG_GMT)


def zone_function(item: Item, dialect: Dialect) -> Callable[[datetime], str]:
    """What writes an item of an offset, a zone or a Unix time, digits and all."""
    if item.field in OFFSET_FIELDS and item.style not in _GMT_STYLES:
        return _offset_function(item, dialect)
    if item.context is not NameForm.LOCALE:
        from .zone_names import zone_writer

        write = zone_writer(item, dialect)
        return (lambda value: write(_aware(value))) if item.field in OFFSET_FIELDS else write
    if item.field in UNIX_FIELDS:
        unit = _UNIX_UNITS[item.field]
        return lambda value: dialect.localize(str(since_epoch(_aware(value)) // unit))
    is_long = item.style is FieldStyle.WIDE
    return lambda value: dialect.localize(
        UTC_NAME if is_long and value.tzinfo is UTC else value.tzname() or ""
    )


def _aware(value: datetime) -> datetime:
    return with_system_offset(value) if value.utcoffset() is None else value


def _offset_function(item: Item, dialect: Dialect) -> Callable[[datetime], str]:
    # CLDR's offsets are those of ISO 8601, which has only ASCII digits.
    digits = dialect.localize("0123456789") if item.context is NameForm.LOCALE else "0123456789"
    text_of = _offset_texts(item.field, item.style, item.width, digits)
    is_own = item.field is Field.OWN_OFFSET

    def write(value: datetime) -> str:
        zone = value.tzinfo  # Asking the zone takes half as long as asking the value.
        offset = None if zone is None else zone.utcoffset(value)
        if offset is None:
            return "" if is_own else text_of(system_offset(value))
        return text_of(offset)

    return write


@lru_cache(maxsize=64)
def _offset_texts(field: Field, style: FieldStyle, width: int, digits: str) -> Callable[..., str]:
    """A table that fills as offsets are met, since the world uses few of those that can be."""
    glyphs = str.maketrans("0123456789", digits)
    return lru_cache(maxsize=256)(partial(_item_text, Item(field, style, width), glyphs))


def _item_text(item: Item, glyphs: dict[int, int], offset: timedelta) -> str:
    separator = ":" if item.style is FieldStyle.EXTENDED else ""
    text = offset_text(offset, separator)
    rest = abs(offset) % _MINUTE
    if item.width == 1:
        text = text.removesuffix(separator + "00")
    elif item.width == 3 and rest:
        text += f"{separator}{rest.seconds:02}"
        text += f".{rest.microseconds:06}" if rest.microseconds else ""
    return "Z" if item.field is Field.OFFSET_OR_Z and not offset else text.translate(glyphs)


@lru_cache(maxsize=256)
def offset_text(offset: timedelta | None, separator: str) -> str:
    """Hours and minutes, after a sign."""
    seconds = offset.total_seconds() if offset else 0
    hours, minutes = divmod(int(abs(seconds)) // 60, 60)
    return f"{'-' if seconds < 0 else '+'}{hours:02}{separator}{minutes:02}"
