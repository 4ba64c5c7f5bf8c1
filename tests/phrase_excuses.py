"""What a locale writes and `interpret` does not read back, since it has another meaning too."""

import re
from typing import NamedTuple


class Excuse(NamedTuple):
    """The locales, in lower case, and regexes for the text and for what we give instead."""

    locales: str
    texts: str
    outcomes: str


# For a range, the right one must be among the error's alternatives.
_REFUSED = "ambiguous(, and offered)?"
_DAY_AND_MONTH = r"(\D*\s)?\d\d?[-/.]\d\d?(?![-/.\d]).*"
_WHOLE_DATES = r"\d\d?[/.]\d\d?[/.]\d{4}(\W+\d\d?/\d\d?/\d{4})?"

EXCUSES = {
    "a month and a weekday share the name": Excuse(
        "cy es es-ar es-mx fil gl it ro sq", r"(?i)(mar|maw|sht)\W*\d*", "ambiguous"
    ),
    "two weekdays differ only in an accent": Excuse("az", r"(?i)(\d+ )?c\.a\.[ \d:]*", "ambiguous"),
    "its patterns have both orders of day and month": Excuse(
        "af en-za ha ne so zh-hk", _DAY_AND_MONTH, "ambiguous"
    ),
    "its whole dates have both orders": Excuse(
        "es-pa es-us ks-deva mt om om-ke quc sbp so so-dj so-et so-ke vai", _WHOLE_DATES, _REFUSED
    ),
    "its ranges have another order than its dates": Excuse(
        "ak doi en-bz en-pk kn tg ti ti-er", _WHOLE_DATES, "ambiguous, and offered"
    ),
    "its dates with a time have another order than its others": Excuse(
        "bal-latn", r"\d\d,\d\d,\d{4} .*", "ambiguous, and offered"
    ),
    "its months are named by digits": Excuse("dz", r"\d{4}[- ]\d.*", "ambiguous, and offered"),
    "a time is written as a day and a month are": Excuse(
        "da", r"(\w+\. )?\d\d?\.\d\d(, \d\d\.\d\d)?", "ambiguous"
    ),
    "a time after a weekday is written as a day and a month are": Excuse(
        "sv-fi", r"I \w+dags \d\d?\.\d\d", "ambiguous"
    ),
    "days ago are written as hours before noon are": Excuse("tk", r"\d\d? g\. öň", "ambiguous"),
    "a count of quarters is written as a quarter's name is": Excuse(
        "ko", "[1-4]분기 [전후]", "ambiguous"
    ),
    "its dot is a mark of thousands for Intl, and none in newer CLDR": Excuse(
        "gl", r"\D+1\.200 \D+", "ambiguous"
    ),
    "a count of years with four digits is written as a year is": Excuse(
        "ka", "1200 წელში", "1200-01-01 00:00:00, not .*"
    ),
    "Moment has for yesterday what CLDR has for the day before": Excuse(
        "ms", "kelmarin", "2026-06-16 00:00:00, not 2026-06-15 00:00:00"
    ),
    "a time is written as a whole date is, which comes first": Excuse(
        "da fi id", r"21\.11\.45|0?9\.05\.00", "(2045-11-21|2000-05-09) 00:00:00, .*"
    ),
    "a month and a day are written as a range of hours is": Excuse(
        "lt", r"\d\d-\d\d, \w\w \d\d:\d\d", "ambiguous"
    ),
    "a 24-hour time has one digit in a 12-hour locale": Excuse("mr", r"(.* )?९:०५", "ambiguous"),
    "a 12-hour time has no day period": Excuse("es-ar", r"0[29]:\d\d:\d\d", r"\S+ 0[29]:.*"),
    "the morning is also tomorrow": Excuse(
        "es-ar", r"9(:05)? mañana", "unexpected|2024-11-24 09:05.*"
    ),
    "CLDR and Moment start the year with different weeks": Excuse(
        "is pt-pt", r"\D*\d\d?\D+202[456]", "ambiguous"
    ),
    "two units, or both directions, share a short form": Excuse(
        "om om-ke sr-ba sr-latn-ba ti ti-er",
        r"w \d keessatti|\w+ \d [сs]\.|ኣብ \d መዓልቲ",
        "ambiguous",
    ),
    "a month's name is that of an Ethiopic one too": Excuse(
        "om ti", r".*(Bitootessa|መጋቢት).*", "ambiguous, and offered"
    ),
    "two days differ only in an accent": Excuse("vo", r"adelo \S+", "ambiguous"),
    "it is a bare number": Excuse("bg", r"\d\d\.", "incomplete"),
    "it is also a length": Excuse("ru uk ur", r"2 дня|\d+ ہفتہ", "incomplete"),
    "a lone hour with an ending is not read": Excuse("hy", r"\w+ \d+-ին", "unexpected"),
    "one day, week or year away is worded as the whole of it": Excuse(
        "bal-latn se-fi tlh yi",
        r"\D+",
        r"2026-06-1[68] 00:00:00, not 2026-06-1[68] .*"
        r"|2026-06-(07|21) 00:00:00, not 2026-06-(10|24) .*"
        r"|202[57]-01-01 00:00:00, not 202[57]-06-17 .*",
    ),
}


def unexcused(tag, found):
    """Those of some texts and outcomes that no excuse covers."""
    excuses = [each for each in EXCUSES.values() if tag.lower() in each.locales.split()]
    return [
        (text, outcome)
        for text, outcome in found
        if not any(
            re.fullmatch(e.texts, text) and re.fullmatch(e.outcomes, outcome) for e in excuses
        )
    ]
