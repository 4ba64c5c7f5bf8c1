"""The hours beside a range of days belong to each of them, as in "6–10 July, 9am–5pm"."""

from __future__ import annotations

from collections.abc import Sequence

from ..chart import Chart, Edge
from ..expressions import Between, Clock, Grain, layers_of


def borders_of_daily_hours(chart: Chart) -> set[int]:
    """The positions between such a range and its hours. No find may cross one."""
    return {
        days.end
        for days in chart.edges
        if _is_range_of_dates(days)
        for start in range(days.start + 1, days.end + 1)
        if _has_hours_from(days.end, chart.starting[start])
    }


def _is_range_of_dates(edge: Edge) -> bool:
    days = edge.value
    is_of_days = isinstance(days, Between) and days.grain is Grain.DAY and days.cycle > Grain.WEEK
    return is_of_days and not edge.rule.is_doubtful


def _has_hours_from(position: int, edges: Sequence[Edge]) -> bool:
    """Whether one is a range of hours that starts there, or has a day that ends there."""
    days = [layers_of(edge.value) for edge in edges if edge.end == position]
    for edge in edges:
        hours, *day = layers_of(edge.value)
        is_range = isinstance(hours, Clock) and hours.length is not None
        if is_range and (tuple(day) in days if day else edge.start == position):
            return True
    return False
