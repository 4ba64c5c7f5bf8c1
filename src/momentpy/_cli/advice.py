"""The library's advice names its functions and arguments. Here they are commands and flags."""

from __future__ import annotations

import re

_QUOTED = r'"[^"]*"'
_NOTATIONS = {"StrftimePattern": "strftime", "CldrPattern": "cldr", "Skeleton": "skeleton"}
_REWORDINGS = {
    r"in ([\w-]+)-x-(dmy|mdy|ymd):": r"in \1 (\2):",
    r'momentpy\.Style\("([\w,]+)"\)': r"\1 with --notation style",
    r'write a pattern before it, as in \(value, "LL", "([^"]*)"\)': r"give it as -l \1",
    r'(?:locale=)?"?\b[\w-]+-x-dmy\b"?': "--order DMY",
    r'(?:locale=)?"?\b[\w-]+-x-mdy\b"?': "--order MDY",
    r'(?:locale=)?"?\b[\w-]+-x-ymd\b"?': "--order YMD",
    r'locale="([^"]*)"': r"-l \1",
    r'(prefer|mode|order)="(\w+)"': r"--\1 \2",
    r"hours=\((\d+), (\d+)\)": r"--hours \1-\2",
    r"pass (tz|prefer|now|hours|languages|order)\b(?!=)": r"pass --\1",
    r"\b(?:pass|give) (?:a|the) locale": "pass -l",
    r"state (?:an|the) order, as in": "pass",
    r"or state an order": "or pass --order",
    r'pass errors="null"': "pass --skip-bad",
    r"give ISO_8601": "give -p ISO_8601",
    r"a pattern and the locale": "-p and -l",
    r'give the pattern ("?\w+"?)': r"give -p \1",
    r"give a pattern": "give a pattern with -p",
    r"use no pattern, or a list of patterns": "`momentpy parse` reads them with no -p",
    r"use no pattern": "`momentpy parse` reads it with no -p",
    r"\b(?:call )?(interpret|parse)\(\)": r"`momentpy \1`",
    r"\bfind_(?:dates|periods)\(\)": "`momentpy find`",
    r"\bparse_recurrence\(\)": "`momentpy repeat`",
    r"; parse_duration\(\) reads [\w ]+": "",
    **{
        rf"(?:momentpy\.)?{name}\(({_QUOTED})\)": rf"\1 with --notation {notation}"
        for name, notation in _NOTATIONS.items()
    },
    **{rf"an? {name}\b": f"--notation {notation}" for name, notation in _NOTATIONS.items()},
    # The user's own text comes last, and stays as it is.
    _QUOTED: r"\g<0>",
}
_ANY = re.compile("|".join(f"(?:{regex})" for regex in _REWORDINGS))


def in_flags(message: str) -> str:
    return _ANY.sub(_reworded, message)


def _reworded(found: re.Match[str]) -> str:
    matches = (
        (re.compile(regex).match(found.string, found.start()), new)
        for regex, new in _REWORDINGS.items()
    )
    return next(match.expand(new) for match, new in matches if match)
