"""dateutil's classes for annotations, which import it only when something evaluates them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dateutil.relativedelta import relativedelta as relativedelta
    from dateutil.rrule import rrule as rrule
else:

    def __getattr__(name: str) -> type:
        if name not in ("relativedelta", "rrule"):
            raise AttributeError(name)
        return getattr(import_module(f"dateutil.{name}"), name)
