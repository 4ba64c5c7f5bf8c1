"""A veto's slot takes any date, but its words cannot make a name or a habit of every one."""

from __future__ import annotations

from ..chart import Chart, Edge
from ..expressions import Clock, Grain, Near, clock_in, layers_of
from ..slots import Category
from .spans import core_of


def overreaches(veto: Edge, chart: Chart) -> bool:
    """Whether the date within it stands all the same."""
    if veto.rule.key != "veto":
        return False
    dates = [child for child in veto.children if child.category is Category.WHEN]
    if len(dates) != 1:
        return False
    date = dates[0]
    return _is_led_by_cue(date, veto) or _is_near_day(date, veto, chart) or _has_zone(veto, chart)


def _is_led_by_cue(date: Edge, veto: Edge) -> bool:
    """ "That Monday" is no day that we know, but "he said that on Monday" has one."""
    has_cue = date.rule.key == "cue" and veto.start < date.start < core_of(date).start
    return has_cue and date.value.cycle > Grain.DAY


def _is_near_day(date: Edge, veto: Edge, chart: Chart) -> bool:
    """As in "so happy today", and not in "guten Morgen", whose word has another meaning too."""
    day = layers_of(date.value)[-1]
    if not isinstance(day, Near) or day.grain is not Grain.DAY or len(veto.children) > 1:
        return False
    if clock_in(date.value) and date.end < veto.end:  # The words after it may name a zone.
        return False
    return all(
        other.category is Category.WHEN and other.value.cycle is Grain.ONCE
        for other in chart.starting[core_of(date).start]
        if other.end == core_of(date).end
    )


def _has_zone(veto: Edge, chart: Chart) -> bool:
    """That of a time in an unknown zone gives way where the zone is read: "5pm Tokyo time"."""
    time, *others = veto.children
    if others or time.start > veto.start or not isinstance(time.value, Clock):
        return False
    return any(
        other.category is Category.WHEN and other.end >= veto.end
        for other in chart.starting[veto.start]
    )
