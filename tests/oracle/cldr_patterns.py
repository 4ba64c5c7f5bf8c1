"""The skeleton engine on CLDR 48.2's JSON, which is all but the data that Node has.

Where it then agrees with Intl and the product does not, Babel's newer data is the cause.
"""

from datetime import datetime

from momentpy._calendars.gregorian import GREGORIAN
from momentpy._cldr.calendars import LENGTHS, era_names, preferred_hour
from momentpy._cldr.skeletons import PatternData, decimal_mark, pattern_data
from momentpy._cldr.store import lookup, parent_of
from momentpy._format.differences import largest_difference
from momentpy._format.matching import Matcher
from momentpy._format.range_patterns import is_shown, range_halves
from momentpy._format.skeletons import asked_fields
from momentpy._format.styles import style_pattern
from momentpy._notation.skeletons import Unit, fields_of
from tools.cldr_json import calendar_json, supplemental, text_of

_WIDTHS = {4: "wide", 5: "narrow", 6: "short"}
_ERAS = {"wide": "eraNames", "abbreviated": "eraAbbr", "narrow": "eraNarrow"}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class Writer:
    """Writes with the engine's patterns, and with names from the same source as they are."""

    def __init__(self, identifier, data, zone_names, digits):
        self._identifier = identifier
        self._matcher = Matcher(data, decimal_mark(identifier, digits["name"]))
        self._glyphs = str.maketrans("0123456789", digits["ten"])
        self._patterns = {}
        self._zone_names = zone_names  # by field
        self._periods = supplemental("dayPeriods", "dayPeriodRuleSet")[identifier.split("_")[0]]

    def single(self, skeleton, value):
        text = self._written(self._pattern(skeleton), datetime.fromisoformat(value))
        return text.replace("\u202f", " ")

    def styled(self, style, value):
        pieces = style_pattern(style, self._matcher, preferred_hour(self._identifier))
        return self._written(pieces, datetime.fromisoformat(value)).replace("\u202f", " ")

    def range(self, skeleton, pair):
        start, end = map(datetime.fromisoformat, pair)
        difference = largest_difference(start, end, GREGORIAN)
        if not is_shown(self._asked(skeleton), difference):
            return self.single(skeleton, pair[0])
        halves = range_halves(self._matcher, self._asked(skeleton), difference)
        if self.parts_periods(skeleton, pair):
            halves = range_halves(self._matcher, self._asked(skeleton), Unit.PERIOD)
        return self._written(halves.start, start) + self._written(halves.end, end)

    def parts_periods(self, skeleton, pair):
        """Whether the ends are in two periods of one half of a day. Intl names only the first."""
        start, end = map(datetime.fromisoformat, pair)
        period = fields_of(self._pattern(skeleton)).get(Unit.PERIOD)
        if period is None or largest_difference(start, end, GREGORIAN) is not Unit.HOUR:
            return False
        return self._field(period, start) != self._field(period, end)

    def misleads_intl(self, skeleton):
        """Whether a name is a number ("M月") or stands alone ("LLLL") in the pattern for one date.

        Intl takes a range's fields from that pattern, and then finds the wrong range or none.
        """
        shown = fields_of(self._pattern(skeleton))
        if "MMM" in skeleton and not shown[Unit.MONTH].is_name:
            return True
        return any(run.letter in "Lc" for run in shown.values())

    def adds_year(self, skeleton, pair):
        """Whether a year is added that Intl leaves out, or for which it takes another pattern.

        It adds none beside seconds, and takes the range for short names even if the locale has
        one for a long name with the year.
        """
        if pair[0][:4] == pair[1][:4] or not skeleton.startswith("M"):
            return False
        nearly = (skeleton, skeleton.replace("EEEE", "E"), skeleton.replace("MMMM", "MMM"))
        long = {f"y{each}" for each in nearly if "MMMM" in each or "EEEE" in each}
        return "s" in skeleton or not long.isdisjoint(self._matcher.data.ranges)

    def _pattern(self, skeleton):
        if skeleton not in self._patterns:
            self._patterns[skeleton] = self._matcher.pattern(self._asked(skeleton))
        return self._patterns[skeleton]

    def _asked(self, skeleton):
        return asked_fields(skeleton, preferred_hour(self._identifier))

    def _written(self, pieces, value):
        return "".join(p if isinstance(p, str) else self._field(p, value) for p in pieces)

    def _field(self, run, value):
        letter, width = run
        if run.unit is Unit.ZONE:
            return self._zone_names[letter * width]
        if run.is_name:
            context = "stand-alone" if letter in "Lc" else "format"
            key = self._period(letter, value) if run.unit is Unit.PERIOD else value
            return self.name(run.unit, context, _WIDTHS.get(width, "abbreviated"), key)
        if letter == "S":
            return f"{value.microsecond:06}"[:width].translate(self._glyphs)
        number = {
            "y": value.year % 100 if width == 2 else value.year,
            "M": value.month,
            "L": value.month,
            "d": value.day,
            "H": value.hour,
            "h": value.hour % 12 or 12,
            "m": value.minute,
            "s": value.second,
        }[letter]
        return f"{number:0{width}}".translate(self._glyphs)

    def _period(self, letter, value):
        for name, rule in self._periods.items() if letter == "B" else ():
            if "_from" in rule:
                first, end = int(rule["_from"][:2]), int(rule["_before"][:2])
                if (value.hour - first) % 24 < (end - first) % 24:
                    return name
        return "am" if value.hour < 12 else "pm"


class OnJson(Writer):
    def __init__(self, identifier, zone_names, digits):
        source = identifier
        while not (data := calendar_json(source, "gregorian")):
            source = parent_of(source)
        self._json = data
        formats = data["dateTimeFormats"]
        ranges = dict(formats["intervalFormats"])
        patterns = PatternData(
            dates=tuple(text_of(data["dateFormats"][length]) for length in LENGTHS),
            times=tuple(text_of(data["timeFormats"][length]) for length in LENGTHS),
            skeletons=_without_variants(formats["availableFormats"]),
            any_range=ranges.pop("intervalFormatFallback"),
            ranges={skeleton: _without_variants(table) for skeleton, table in ranges.items()},
            glue=formats,
            glue_with_at=data["dateTimeFormats-atTime"]["standard"],
            appended=pattern_data(identifier, GREGORIAN.name).appended,
        )
        super().__init__(identifier, patterns, zone_names, digits)

    def name(self, unit, context, width, key):
        if unit is Unit.ERA:
            return self._json["eras"][_ERAS[width]]["1"]
        if unit is Unit.MONTH:
            return self._json["months"][context][width][str(key.month)]
        if unit is Unit.WEEKDAY:
            return self._json["days"][context][width][_WEEKDAYS[key.weekday()]]
        return self._json["dayPeriods"][context][width][key]


class OnBabel(Writer):
    def __init__(self, identifier, zone_names, digits):
        super().__init__(identifier, pattern_data(identifier, GREGORIAN.name), zone_names, digits)

    def name(self, unit, context, width, key):
        if unit is Unit.ERA:
            corrected = era_names(self._identifier, GREGORIAN.name).get(1)
            if corrected:
                return corrected[list(_ERAS).index(width)]
            return lookup(self._identifier, "eras", width, 1)
        if unit is Unit.MONTH:
            return lookup(self._identifier, "months", context, width, key.month)
        if unit is Unit.WEEKDAY:
            return lookup(self._identifier, "days", context, width, key.weekday())
        return lookup(self._identifier, "day_periods", context, width, key)


def _without_variants(table):
    return {key: text_of(pattern) for key, pattern in table.items() if "-" not in key}
