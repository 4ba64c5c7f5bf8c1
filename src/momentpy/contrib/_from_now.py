"""`from_now` for a column."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from .._format.distance import Thresholds
from .._format.from_now import Numeric, RelativeStyle, from_now
from .._format.values import Instant, Zone, as_datetime
from .._locale.model import Locale


class FromNow(NamedTuple):
    """The arguments of `from_now`, for a column."""

    locale: Locale
    now: date | Instant | None
    suffix: bool
    thresholds: Thresholds | None
    style: RelativeStyle | None
    numeric: Numeric
    max_units: int
    tz: Zone

    def texts(self, values: Iterable[date | Instant | None], clock: datetime) -> list[str | None]:
        """`clock` is aware, and serves every row if no `now` was given."""
        # Without `tz`, naive values are on the system's clock.
        local = clock.astimezone().replace(tzinfo=None) if self.tz is None else clock
        describe = partial(
            from_now,
            locale=self.locale,
            suffix=self.suffix,
            thresholds=self.thresholds,
            style=self.style,
            numeric=self.numeric,
            max_units=self.max_units,
            tz=self.tz,
        )
        texts: list[str | None] = []
        for value in values:
            if value is None:
                texts.append(None)
                continue
            try:
                zone = as_datetime(value).tzinfo
                now = self.now or (local if zone is None else clock.astimezone(zone))
                texts.append(describe(value, now=now))
            except TypeError as error:
                raise TypeError(f"row {len(texts)}: {error}") from None
        return texts
