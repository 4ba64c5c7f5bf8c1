"""Django's active language, as a tag."""

from __future__ import annotations

from django.utils import translation

from ..._locale.lookup import in_likely_script


def active_tag() -> str | None:
    """None while translations are switched off, which means momentpy's current locale."""
    tag = translation.get_language()
    return None if tag is None else in_likely_script(tag)
