"""Django's active language and time zone."""

from __future__ import annotations

from datetime import date

from django.utils import timezone, translation

import momentpy as mp

from ..._locale.lookup import in_likely_script


def active_tag() -> str | None:
    """None while translations are switched off, which means momentpy's current locale."""
    tag = translation.get_language()
    return None if tag is None else in_likely_script(tag)


def moment(value: date | mp.Moment | str) -> mp.Moment:
    """A Moment in Django's active language and time zone, for views.

    A naive value is taken to be in that zone, and text is read in that language.

    >>> from django.utils import timezone, translation
    >>> with translation.override("de"), timezone.override("Asia/Tokyo"):
    ...     moment("2026-03-05T14:30Z").format("LLL")
    '5. März 2026 23:30'
    """
    return mp.moment(value, None, active_tag(), tz=timezone.get_current_timezone())
