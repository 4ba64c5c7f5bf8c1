"""Unicode's npm packages, which the oracle installs."""

import json
from functools import cache
from pathlib import Path

PACKAGES = Path(__file__).parents[1] / "tests" / "oracle" / "node_modules"
_PACKAGE_OF = {"hebrew": "cldr-cal-hebrew-full", "islamic": "cldr-cal-islamic-full"}


def tag_of(identifier):
    return "und" if identifier == "root" else identifier.replace("_", "-")


def calendar_json(identifier, calendar):
    """A locale's data for "gregorian", "generic", "hebrew" or "islamic", or None."""
    tag = tag_of(identifier)
    package = _PACKAGE_OF.get(calendar, "cldr-dates-full")
    path = PACKAGES / package / "main" / tag / f"ca-{calendar}.json"
    if not path.exists():
        return None
    return json.loads(path.read_bytes())["main"][tag]["dates"]["calendars"][calendar]


def field_names(identifier):
    """A locale's words for "day", "month" and so on."""
    tag = tag_of(identifier)
    path = PACKAGES / "cldr-dates-full" / "main" / tag / "dateFields.json"
    fields = json.loads(path.read_bytes())["main"][tag]["dates"]["fields"]
    return {key: field.get("displayName") for key, field in fields.items()}


@cache
def supplemental(name, key=None):
    path = PACKAGES / "cldr-core" / "supplemental" / f"{name}.json"
    return json.loads(path.read_bytes())["supplemental"][key or name]


def text_of(pattern):
    """A pattern that has a numbering system of its own is a table."""
    return pattern["_value"] if isinstance(pattern, dict) else pattern
