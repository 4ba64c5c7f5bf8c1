"""The hours beside a range of days belong to each of them, as in "6–10 July, 9am–5pm"."""

from __future__ import annotations

from ..chart import Chart, Edge
from ..expressions import Between, Clock, Grain, layers_of
from ..slots import Category


def borders_of_daily_hours(chart: Chart) -> set[int]:
    """The positions between such a range and its hours. No find may cross one."""
    ranges = [edge for edge in chart.edges if _is_range_of_dates(edge)]
    borders: set[int] = set()
    for days in ranges:
        for start in range(days.start + 1, days.end):
            if any(_has_hours(each, after=days.end) for each in chart.starting[start]):
                borders.add(days.end)
    return borders


def _is_range_of_dates(edge: Edge) -> bool:
    days = edge.value
    is_of_days = isinstance(days, Between) and days.grain is Grain.DAY and days.cycle > Grain.WEEK
    return is_of_days and not edge.rule.is_doubtful


def _has_hours(edge: Edge, *, after: int) -> bool:
    """Whether it is a day that ends at a position, and then a range of hours."""
    if edge.category is not Category.WHEN or not edge.children or edge.children[0].end != after:
        return False
    hours, *day = layers_of(edge.value)
    is_range = isinstance(hours, Clock) and hours.length is not None
    return is_range and tuple(day) == layers_of(edge.children[0].value)
