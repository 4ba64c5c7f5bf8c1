"""Units, weeks, zones and arithmetic. Nothing here knows a locale."""
