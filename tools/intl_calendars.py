"""Works out a calendar's names and patterns from what Intl prints, where npm has no fresh data."""

import re
from datetime import date

from momentpy._calendars import LUNAR_NAMES, get_calendar
from momentpy._calendars.base import CalendarDate
from tests.skeletons import intl_options

from .cldr_json import calendar_json, tag_of

LENGTHS = ("full", "long", "medium", "short")
WIDTHS = {"wide": "long", "abbreviated": "short", "narrow": "narrow"}
_LENGTH_OF = {"abbreviated": 3, "wide": 4, "narrow": 5}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_FIELD = re.compile(r"'[^']*'|(([A-Za-z])\2*)")
_DAY_IN_ERA = {0: "1900", 232: "1900", 233: "1920", 234: "1960", 235: "2000"}
_SIXTH_MONTHS = ("2025-07-08", "2025-08-08")  # a day in a lunar month, and one in its leap month
_FOURTH_DAY = "初四"


class IntlCalendar:
    def __init__(self, oracle, identifier, name):
        self._oracle = oracle
        self._calendar = get_calendar(name)
        # Intl would take "und" for the system's locale. This one has no names of its own.
        tag = "kw" if identifier == "root" else tag_of(identifier)
        self._tag = f"{tag}-u-ca-{name}-nu-latn"
        self._gregorian = calendar_json(identifier, "gregorian")
        era, year, _, _ = self._calendar.date_of(date(2026, 6, 1))
        months = range(1, (12 if name in LUNAR_NAMES else self._calendar.month_count) + 1)
        self._days = [self._calendar.day_of(CalendarDate(era, year, m, 4)) for m in months]
        self.eras = self._eras()
        self.months = {} if self._calendar.has_gregorian_months else self._month_names()
        self._texts = self._texts_of_fields()

    def pattern(self, options, likely):
        """The pattern that prints as Intl does, with the fields of `likely` where they fit."""
        liked = [field for field, _ in _FIELD.findall(likely)]
        pattern = ""
        for parts in zip(*self._parts(self._days, options), strict=True):
            texts = [part["value"] for part in parts]
            if parts[0]["type"] == "literal":
                quoted = texts[0].replace("'", "''")
                pattern += re.sub(r"[A-Za-z](?:.*[A-Za-z])?", r"'\g<0>'", quoted)
            else:
                fitting = self._fitting(parts[0]["type"], texts)
                if not fitting:
                    return likely
                pattern += min(fitting, key=lambda field: field not in liked)
        return likely if pattern.replace("'", "") == likely.replace("'", "") else pattern

    def skeleton(self, skeleton, likely):
        options = intl_options(skeleton)
        # Node aborts when it is asked for the parts of a pattern that has a week's year.
        return self.pattern(options, likely) if options and "Y" not in likely else likely

    def names_first_year(self, length):
        [parts] = self._parts([date(2019, 11, 8)], {"dateStyle": length})
        return any(part["value"] == "元" for part in parts)

    def _fitting(self, kind, texts):
        return [field for field, known in self._texts[kind].items() if known == texts]

    def _parts(self, days, options):
        values = [f"{day}T12:00" for day in days]
        return self._oracle.ask(self._tag, [("intl_parts", values, options)])[0]

    def _values(self, days, kind, options):
        rows = self._parts(days, options)
        return [next(part["value"] for part in parts if part["type"] == kind) for parts in rows]

    def _eras(self):
        return {era: self._era_names(era) for era in self._calendar.eras}

    def _era_names(self, era):
        day = f"{_DAY_IN_ERA.get(era, '2026')}-06-01"
        return [self._values([day], "era", {"era": width})[0] for width in WIDTHS.values()]

    def _month_names(self):
        names = {}
        for width, option in WIDTHS.items():
            alone = self._values(self._days, "month", {"month": option})
            within = self._values(self._days, "month", {"month": option, "day": "numeric"})
            if width != "narrow" and within[0].isdecimal():  # The patterns hide the names.
                within = alone
            if width != "narrow" and alone[0].isdecimal():
                alone = within
            names["format", width], names["stand-alone", width] = within, alone
        return names

    def _texts_of_fields(self):
        """What each field would print on the days that are asked about, by Intl's kinds."""
        dates = [self._calendar.date_of(day) for day in self._days]
        name, abbr, narrow = ([text] * len(dates) for text in self.eras[dates[0].era])
        texts = {
            "era": {"G": abbr, "GGGG": name, "GGGGG": narrow},
            "year": {
                "y": [str(when.year) for when in dates],
                "yy": [f"{when.year % 100:02}" for when in dates],
            },
            "month": {"M" * n: [f"{when.month:0{n}}" for when in dates] for n in (1, 2)},
            "day": {"d" * n: [f"{when.day:0{n}}" for when in dates] for n in (1, 2)},
            "weekday": {},
        }
        for context, month, weekday in (("format", "M", "E"), ("stand-alone", "L", "c")):
            for width, length in _LENGTH_OF.items():
                usual = list(self._gregorian["months"][context][width].values())
                texts["month"][month * length] = self.months.get((context, width), usual)
                days = self._gregorian["days"][context][width]
                field = "E" if weekday * length == "EEE" else weekday * length
                texts["weekday"][field] = [days[_WEEKDAYS[day.weekday()]] for day in self._days]
        texts["month"]["L"] = texts["month"]["M"]
        return texts


class IntlLunarCalendar(IntlCalendar):
    """Its patterns always have the year's number, as "y", and its name, if at all, as "G".

    Many of CLDR's have only the name or the place among the sixty, which cannot be read back.
    """

    def pattern(self, options, likely):
        pattern = super().pattern(options, likely)
        fields = [field for field, _ in _FIELD.findall(pattern)]
        if "y" in fields:
            return pattern
        return _FIELD.sub(lambda field: "y" if field[2] == "G" else field[0], pattern)

    def names_days(self, length):
        return self._values(self._days[:1], "day", {"dateStyle": length}) == [_FOURTH_DAY]

    def leap_number(self):
        return self._leap_form({"year": "numeric", "month": "numeric", "day": "numeric"})

    def _leap_form(self, options):
        regular, leap = self._values(_SIXTH_MONTHS, "month", options)
        return leap.replace(regular, "{0}") if regular in leap else leap.replace("6", "{0}")

    def _eras(self):
        days = [f"{1984 + era}-07-01" for era in self._calendar.eras]
        for options in ({"dateStyle": "full"}, {"year": "numeric"}):
            rows = self._parts(days, options)
            names = [
                part["value"] for parts in rows for part in parts if part["type"] == "yearName"
            ]
            if names:
                return {era: [name] * len(WIDTHS) for era, name in enumerate(names)}
        return IntlLunarCalendar(self._oracle, "root", self._calendar.name).eras

    def months_and_leap_months(self):
        names = {}
        for (context, width), months in self.months.items():
            day = {"day": "numeric"} if context == "format" else {}
            form = self._leap_form({"month": WIDTHS[width], **day})
            names[context, width] = [*months, *map(form.format, months)]
        return names

    def _texts_of_fields(self):
        texts = super()._texts_of_fields()
        in_cycle = [str(self._calendar.date_of(day).era + 1) for day in self._days]
        return texts | {
            "relatedYear": {"y": texts["year"]["y"]},
            "yearName": {"G": texts["era"]["G"]},
            "year": {"y": in_cycle},
        }

    def _fitting(self, kind, texts):
        if kind == "day" and texts[0] in (_FOURTH_DAY, "四"):
            return ["d"]
        return super()._fitting(kind, texts)
