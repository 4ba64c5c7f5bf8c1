"""The wordings that are the same in every language, since they have no words."""

from __future__ import annotations

from functools import cache

from ..._locale.phrases import Wording, wordings_of

_TO = r"(-|--|\~|〜|→)"
_EVERYWHERE = {
    "length": ["{amount} {unit}"],
    "length_sum": ["{length} [,|;] {length}"],
    "length_and_sixtieths": ["{length}~{number}"],
    "sixtieths": ["{number}~:~{minute} {unit}"],
    "mixed_number": ["{number} {amount}"],
    "clock": [
        "?{hour}~(:|h)~{minute}",
        "{hour}~:~{minute}~:~{second}[~(.|,)~{decimals}]",
    ],
    "loose_clock": ["{hour}~.~{minute}[~.~{second}]"],
    "zoned": ["{when} [,] {zone}", r"{when} (\({zone}\)|\[{zone}\])"],
    "quarter": ["?Q~{number}"],
    "join": [
        "?{year}",
        "?{year}~(-|/)~{month_number}",
        "?{month_number}~(/|.|-)~{year}",
        "?{month}~-~{short_year}",
        "{period}~(-|/)~{year}",
        "{weekday} - {date}",
        "{period} - {when}",
        "?'~{short_year}",
        "{when} [,] {when}",
        r"{when} (-|@|·|•|\|) {time}",
        r"{when} \({date}\)",
        r"{weekday} \({when}\)",
        "{clock} {meridiem}",
        "{hour}~{meridiem}",
        "{day}[~.] {month} [,] {year}",
        "{day} {month} {short_year}",
        "{month} ({day_digits}|{day_ordinal}) [,] {year}",
        "{year} {month} {day}",
        "{day}~(-|/)~{month}~(-|/)~({year}|{short_year})",
        "{month}~(-|/)~({day}~(-|/)~{year}|{year}~(-|/)~{day})",
        "{year}~(-|/)~({month}~(-|/)~{day}|{day}~(-|/)~{month})",
        "{day}~(-|/)~{year}~(-|/)~{month}",
    ],
    "range": [
        f"{{when}} {_TO} ({{when}}|{{day_digits}}|{{hour_digits}})",
        f"{{day_digits}} {_TO} {{when}}",
        f"{{hour_digits}} {_TO} {{time}}",
        "{date}~/~{date}",
        f"{{clock}} {_TO} {{when}}",
        f"?{{year}}~{_TO}~{{short_year}}",
    ],
    "hours_on": [f"{{date}} [,] {{hour_digits}} {_TO} {{hour_digits}}"],
    "list": [
        "({day_number}|{when}) , {list}",
        "{weekday} / {list}",
        "{weekday} (,|/) {weekday}",
        "{month}~/~{when}",
    ],
}
# In prose, a sign is more likely a dash, and each count a date of its own.
_IN_WHOLE_TEXTS = {
    "ago": ["-{length}"],
    "ahead": ["+{length}"],
    "before": ["{when} - {length}"],
    "after": ["{when} + {length}"],
    "chain": ["{when} [,] {when}"],
    "length_and_sixtieths": ["{length} {minute}"],
    "join": ["{hour} {meridiem}", "{day} {month}", "{month} ({day_digits}|{day_ordinal})"],
}


@cache
def common_wordings() -> list[Wording]:
    return wordings_of(_EVERYWHERE, "")


@cache
def whole_text_wordings() -> list[Wording]:
    return wordings_of(_IN_WHOLE_TEXTS, "")
