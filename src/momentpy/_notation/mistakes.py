"""Patterns that are surely mistakes: another notation, a name, or one field for another."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from .._errors import PatternError, PatternWarning, quote, warn_caller
from .._resources import file_names, read_tables
from .django import moment_for_django
from .items import PATTERN_LIMIT, Field, Literal
from .moment import MACROS, TOKENS, exact_pattern, moment_layout
from .patterns import LENGTHS, CldrPattern, StrftimePattern

_ESCAPED = r"\[[^\[]*\]|\\."
# A percent sign after a token, or before one such as "MM", is a separator.
_DIRECTIVE = r"(?<![A-Za-z])%(?:[-#_0]?([A-Za-z])(?!\1)|:z)"
_TAG = r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{1,8})*(?:\.[-\w]+)?"
_SKELETON = "y?M+E*d[jhHms]*"
_CLDR_DAYS = ("d", "dd", "do")
_MOMENT_DAYS = (Field.DAY, Field.DAY_OF_YEAR, Field.WEEK, Field.ISO_WEEK)
# CLDR's fields that mean something else to Moment, and the tokens that were meant.
_MEANT = {
    "y": "YYYY",
    "yy": "YY",
    "yyyy": "YYYY",
    "d": "D",
    "dd": "DD",
    "do": "Do",
    "E": "ddd",
    "EEE": "ddd",
    "EEEE": "dddd",
    "a": "A",
    "XXX": "Z",
    "xxx": "Z",
}


def warn_if_mistaken(pattern: object) -> None:
    """Emit a PatternWarning at the caller's line, for a pattern or for each one of a list."""
    for each in pattern if isinstance(pattern, list | tuple) else (pattern,):
        if message := _mistake_in(each):
            warn_caller(message, PatternWarning)


def is_mistaken(pattern: object) -> bool:
    """Whether `warn_if_mistaken` would warn. A cache that skips that call must leave these out."""
    patterns = pattern if isinstance(pattern, list | tuple) else (pattern,)
    return any(map(_mistake_in, patterns))


def _mistake_in(pattern: object) -> str | None:
    if isinstance(pattern, str):
        return None if pattern in MACROS or len(pattern) > PATTERN_LIMIT else _message(pattern)
    return _mixup_in(pattern) if isinstance(pattern, StrftimePattern | CldrPattern) else None


@lru_cache(maxsize=1024)
def _message(pattern: str) -> str | None:
    from .mixups import mixup_advice

    for check in (_style, _strftime, _locale_name, _django, _cldr_date, _arrow_zone):
        if found := check(pattern):
            return f"{quote(pattern)} is read as a Moment pattern, but {found}"
    return mixup_advice(pattern, lambda text: moment_layout(text, {}), TOKENS)


@lru_cache(maxsize=1024)
def _mixup_in(pattern: StrftimePattern | CldrPattern) -> str | None:
    from .mixups import mixup_advice

    if isinstance(pattern, CldrPattern):
        from .cldr import FIELDS, cldr_layout

        return mixup_advice(pattern.text, cldr_layout, FIELDS)
    from .strftime import DIRECTIVES, strftime_layout

    directives = {f"%{letter}": item for letter, item in DIRECTIVES.items()}
    return mixup_advice(pattern.text, lambda text: strftime_layout(text, {}), directives)


def _style(pattern: str) -> str | None:
    length = pattern.lower()
    if length not in LENGTHS:
        return None
    return f'is the name of a style; write momentpy.Style("{length}")'


def _strftime(pattern: str) -> str | None:
    if "%" not in pattern:
        return None
    from .strftime import strftime_layout

    directive = re.search(_DIRECTIVE, re.sub(_ESCAPED, "x", pattern))
    if directive is None:
        return None
    try:
        strftime_layout(directive[0], {})
    except PatternError:
        return None
    advice = f"has strftime's directives; write momentpy.StrftimePattern({quote(pattern)})"
    if re.search("%[xXc]", pattern):  # Their items differ by locale.
        return advice
    try:
        same = exact_pattern(strftime_layout(pattern, {}))
    except PatternError:  # StrftimePattern will name what else is wrong.
        return advice
    return f"{advice} or {quote(same)}" if same else advice


def _locale_name(pattern: str) -> str | None:
    if not pattern[:2].islower() or pattern in TOKENS or pattern in MACROS:
        return None
    if not re.fullmatch(_TAG, pattern):
        return None
    language = re.split("[-_.]", pattern)[0]
    # "kk" and "wo" are tokens, and "ha" is the way to write "3pm". "kk-KZ" is still a name.
    if (language in TOKENS or language == "ha") and not _has_bare_letters(pattern):
        return None
    if language not in _languages():
        return None
    return f'is the name of a locale; write a pattern before it, as in (value, "LL", "{pattern}")'


def _has_bare_letters(pattern: str) -> bool:
    parts = moment_layout(pattern, {}).parts
    return any(isinstance(part, Literal) and part.text.isalpha() for part in parts)


@cache
def _languages() -> frozenset[str]:
    bundled = (name.removesuffix(".toml") for name in file_names() if name.endswith(".toml"))
    names = (*bundled, *read_tables("index.tsv")["offered"])
    return frozenset(name.partition("-")[0] for name in names)


def _django(pattern: str) -> str | None:
    meant = moment_for_django(pattern)
    return meant and f"has the letters of Django and PHP; write {quote(meant)}"


def _arrow_zone(pattern: str) -> str | None:
    if "ZZZ" not in pattern:
        return None
    meant = re.sub(f"({_ESCAPED})|Z{{3,}}", lambda piece: piece[1] or "z", pattern)
    return None if meant == pattern else f"has Arrow's name of a zone; write {quote(meant)}"


def _cldr_date(pattern: str) -> str | None:
    # Brackets and macros are Moment's alone, so whoever wrote them knew the notation.
    if ("d" not in pattern and "EEE" not in pattern) or any(mark in pattern for mark in "[Ll"):
        return None
    items = moment_layout(pattern, {}).items()
    tokens = [item.token for item in items]
    fields = {item.field for item in items}
    # In "dd/mm/yyyy", the minutes are meant as the month.
    has_month = Field.MONTH in fields or (
        Field.MINUTE in fields and not fields.isdisjoint((Field.YEAR, Field.ERA_YEAR))
    )
    weekday_for_day = sum(map(tokens.count, _CLDR_DAYS)) == 1 and fields.isdisjoint(_MOMENT_DAYS)
    if not has_month or not (weekday_for_day or "EEE" in pattern):
        return None
    meant = quote(_as_meant(pattern, Field.MONTH in fields))
    if Field.MONTH not in fields or "Y" in pattern or "D" in pattern or "do" in tokens:
        # It is not what CLDR would have for that date either.
        return f"has another notation's letters; write {meant}"
    if re.fullmatch(_SKELETON, pattern):
        return f"looks like a skeleton; write momentpy.Skeleton({quote(pattern)})"
    return f"has CLDR's letters; write {meant} or momentpy.CldrPattern({quote(pattern)})"


def _as_meant(pattern: str, has_month: bool) -> str:
    def meant(field: re.Match[str]) -> str:
        text = field[0]
        if text[0] == "'":
            return f"[{text[1:-1]}]"
        is_minute = has_month or pattern[: field.start()].endswith(":")
        return text.upper() if text[0] == "m" and not is_minute else _MEANT.get(text, text)

    return re.sub(r"'[^']+'|do|([A-Za-z])\1*", meant, pattern)
