"""A Django app. Add "momentpy.contrib.django" to INSTALLED_APPS, then `{% load momentpy %}`."""

from .._extras import needs

with needs("django"):
    import django  # noqa: F401
