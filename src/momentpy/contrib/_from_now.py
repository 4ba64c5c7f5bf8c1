"""`from_now` for a column. The clock is read once, so that all rows have one now."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import NamedTuple

from .._format.distance import Thresholds
from .._format.from_now import RelativeStyle, from_now
from .._format.values import Instant, as_datetime
from .._locale.model import Locale


class FromNow(NamedTuple):
    """The arguments of `from_now`, for a column."""

    locale: Locale
    now: date | Instant | None
    suffix: bool
    thresholds: Thresholds | None
    style: RelativeStyle | None

    def texts(self, values: Iterable[date | Instant | None]) -> list[str | None]:
        locale, now, suffix, thresholds, style = self
        clock = datetime.now(UTC)
        local = clock.astimezone().replace(tzinfo=None)
        texts: list[str | None] = []
        for value in values:
            if value is None:
                texts.append(None)
                continue
            zone = as_datetime(value).tzinfo
            since = now or (local if zone is None else clock.astimezone(zone))
            texts.append(
                from_now(
                    value, locale, now=since, suffix=suffix, thresholds=thresholds, style=style
                )
            )
        return texts
