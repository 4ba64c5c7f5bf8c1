"""The app's configuration."""

from django.apps import AppConfig


class MomentpyConfig(AppConfig):
    """The default label would be "django"."""

    name = "momentpy.contrib.django"
    label = "momentpy"
