"""Django's active language, as a tag."""

from __future__ import annotations

from django.utils import translation

from ..._locale.lookup import in_likely_script


def active_tag() -> str | None:
    """None while translations are switched off, which means momentpy's current locale."""
    if (tag := translation.get_language()) is None:
        return None
    language, marker, preferences = tag.partition("-u-")
    # Django's "sr" is Cyrillic, as CLDR's is, whatever Moment's is.
    return in_likely_script(language) + marker + preferences
