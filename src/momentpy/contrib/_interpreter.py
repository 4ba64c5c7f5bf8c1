"""`interpret` for a column. The clock is read once, so that all rows have one now."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime, tzinfo
from functools import partial

from .._columns.batches import check_errors
from .._errors import ParseError
from .._format.values import Instant, Zone
from .._locale.lookup import Tags, find
from .._locale.model import Locale
from .._parse.failure import not_text
from .._parse.phrases.api import interpret
from .._parse.phrases.languages import Languages
from .._parse.policy import context_for
from .._parse.text.source import is_blank
from ._columns import Cells, NameRow, Parsed, read_singly, refuse_mixed_zones


class Interpreter:
    """The arguments of `interpret`, for a column. `zone` is the one that they give its values."""

    def __init__(
        self,
        locale: Tags,
        now: date | Instant | None,
        tz: Zone,
        prefer: str,
        languages: Languages,
        errors: str,
    ) -> None:
        check_errors(errors)
        self._context, self._errors = context_for(tz, now, prefer), errors
        # An iterator would serve only the first row.
        listed = languages if isinstance(languages, str | Locale | None) else tuple(languages)
        self._interpret = partial(
            interpret, locale=find(locale), tz=tz, prefer=prefer, languages=listed
        )
        since = self._context.now
        self.zone: tzinfo | None = self._context.zone or (since.tzinfo if since else None)

    def __call__(self, cells: Cells) -> Parsed:
        return read_singly(cells, range(len(cells)), self._read, self.zone)

    def _read(self, texts: Sequence[object], name_row: NameRow) -> list[datetime | None]:
        now = self._context.now or datetime.now(self.zone)
        values: list[datetime | None] = []
        for row, text in enumerate(texts):
            try:
                values.append(self._value(text, now))
            except (ParseError, TypeError) as error:
                if self._errors == "raise":
                    error.args = (f"row {name_row(row)}: {error}",)
                    raise
                values.append(None)
        if self.zone is None:
            refuse_mixed_zones(values, name_row)
        return values

    def _value(self, text: object, now: datetime) -> datetime | None:
        if not isinstance(text, str | None):
            raise not_text(text)
        if text is None or is_blank(text):
            return None
        value = self._interpret(text, now=now).value
        if value.tzinfo and not (self.zone or self._context.now):
            # The text has its own zone, whose today may not be the system's.
            return self._interpret(text, now=now.astimezone()).value
        return value
