"""A Django app. Add "momentpy.contrib.django" to INSTALLED_APPS, then `{% load momentpy %}`."""

from .._extras import needs

with needs("django"):
    import django  # noqa: F401

from ._active import moment

__all__ = ["moment"]
