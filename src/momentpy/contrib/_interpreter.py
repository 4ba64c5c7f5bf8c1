"""`interpret` and `find_dates` for a column. The clock is read once, so all rows have one now."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from typing import Any

import momentpy as mp

from .._columns.batches import NameRow, check_errors, in_row
from .._columns.inference.languages import Languages, locales_for
from .._format.values import Instant, Zone
from .._locale.lookup import Tags
from .._locale.model import Locale
from .._parse.failure import not_text
from .._parse.policy import context_for
from .._parse.text.source import is_blank
from ._columns import Cells, Parsed, read_singly


class Interpreter:
    """The arguments of `interpret`, for a column. `zone` is the one that they give its values."""

    def __init__(
        self,
        locale: Tags,
        now: date | Instant | None,
        tz: Zone,
        prefer: str,
        languages: Languages,
        errors: str = "raise",
    ) -> None:
        check_errors(errors)
        self._context, self._errors = context_for(tz, now, prefer), errors
        # An iterator would serve only the first row.
        listed = languages if isinstance(languages, str | Locale | None) else tuple(languages)
        self._options: dict[str, Any] = {
            "locale": locales_for(locale, listed).home,
            "tz": tz,
            "prefer": prefer,
            "languages": listed,
        }
        since = self._context.now
        self.zone: tzinfo | None = self._context.zone or (since.tzinfo if since else None)

    def __call__(self, cells: Cells, *, is_part: bool = False) -> Parsed:
        """Each row is read alone, so a part of a column is read like the whole."""
        return read_singly(cells, range(len(cells)), self._read, self.zone, self._errors)

    def _read(self, texts: Sequence[object], name_row: NameRow) -> list[datetime | None]:
        now = self._context.now or datetime.now(self.zone)
        values: list[datetime | None] = []
        for row, text in enumerate(texts):
            try:
                values.append(self._value(text, now))
            except (mp.ParseError, TypeError) as error:
                if self._errors == "null":
                    values.append(None)
                elif isinstance(error, mp.ParseError):
                    raise in_row(error, name_row(row)) from None
                else:
                    raise TypeError(f"row {name_row(row)}: {error}") from None
        return values

    def _value(self, text: object, now: datetime) -> datetime | None:
        if not isinstance(text, str | None):
            raise not_text(text)
        if text is None or is_blank(text):
            return None
        value = self._value_in(text, now)
        if value and value.tzinfo and not (self.zone or self._context.now):
            # The text has its own zone, whose today may not be the system's.
            return self._value_in(text, now.astimezone())
        return value

    def _value_in(self, text: str, now: datetime) -> datetime | None:
        return mp.interpret(text, now=now, **self._options).value


class Finder(Interpreter):
    """The same for the first of `find_dates`."""

    def _value(self, text: object, now: datetime) -> datetime | None:
        return None if isinstance(text, float) else super()._value(text, now)

    def _value_in(self, text: str, now: datetime) -> datetime | None:
        return next((each.value for each in mp.find_dates(text, now=now, **self._options)), None)
