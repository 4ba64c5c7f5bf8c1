"""Reading the names of zones. CLDR's data loads only for a name that needs it."""

from .names import (
    UNIVERSAL_NAMES,
    common_name_end,
    is_in_use,
    place_end,
    zone_name_end,
    zone_name_ends,
    zone_named,
)

__all__ = [
    "UNIVERSAL_NAMES",
    "common_name_end",
    "is_in_use",
    "place_end",
    "zone_name_end",
    "zone_name_ends",
    "zone_named",
]
