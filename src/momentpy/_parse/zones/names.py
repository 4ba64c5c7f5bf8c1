"""Reading the names of zones: where one ends in folded text, and what it means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import TYPE_CHECKING, NamedTuple

from ..._errors import ZoneNotFoundError, quote
from ..._locale.grammar import Grammar
from ..._time.zones import combine, get_zone
from ..failure import Code, Failure
from ..fields.record import ZoneName
from ..text.folding import ends_word
from ..text.source import Source
from .abbreviations import Use, offset_in, spellings
from .offsets import COMMON_OFFSET, offset_zone

if TYPE_CHECKING:
    from .search import ZoneSearch
    from .senses import Candidate

UNIVERSAL_NAMES = ("utc", "gmt", "coordinated universal time")
# With a hyphen and a word after it, "UTC" is the start of a longer name.
_UNIVERSAL = re.compile(rf"(?:{'|'.join(UNIVERSAL_NAMES)})(?!-?[a-z])")
_ABBREVIATION = re.compile("[a-z]{1,6}")
_IANA_NAME = re.compile(
    r"etc/gmt[+-]?\d\d?|est5edt|cst6cdt|mst7mdt|pst8pdt"
    r"|(?:africa|america|antarctica|arctic|asia|atlantic|australia|brazil|canada"
    r"|chile|etc|europe|indian|mexico|pacific|us)(?:/[a-z_]+(?:-[a-z_]+)*){1,2}"
)
_MAIL_HOURS = {"ut": 0, "z": 0, "edt": -4, "est": -5, "cdt": -5, "cst": -6}
_MAIL_HOURS |= {"mdt": -6, "mst": -7, "pdt": -7, "pst": -8}
_SHORTEST_IN_LOWER_CASE = 3
_SHOWN_NAME = 48


class _Meaning(NamedTuple):
    zone: tzinfo
    example: str  # the IANA name of a zone in which it holds


def zone_name_ends(text: str, start: int, grammar: Grammar) -> list[int]:
    """Where a pattern asks for a zone: the end of each name that may start here, longest first."""
    ends = _ends_in_any_language(text, start)
    if not ends and start < len(text) and not text[start].isdigit():
        ends = _search(grammar).ends(text, start, places=True)
    if word := _ABBREVIATION.match(text, start):
        ends.add(word.end())
    return sorted(ends, reverse=True)


def zone_name_end(source: Source, start: int, *, in_prose: bool = False) -> int | None:
    """With no pattern: the end of the longest name that starts here and is no ordinary word."""
    text = source.text
    common = common_name_end(text, start)
    if common and text[start] not in "+-":  # A local word for "GMT" may follow an offset.
        return common
    search = _search(source.grammar)
    ends = search.ends(text, start, places=False) | ({common} if common else set())
    if not in_prose:
        ends.update(search.bare_location_ends(text, start))
    word = _ABBREVIATION.match(text, start)
    if word and _is_abbreviation(word[0]) and ends_word(text, word.end()):
        ends.add(word.end())
    for end in sorted(ends, reverse=True):
        name, typed = text[start:end], source.typed_between(start, end)
        if typed == typed.upper() or not (_is_abbreviation(name) or search.is_abbreviation(name)):
            return end
        if not in_prose and not _may_be_a_word(name):
            return end
    return None


def common_name_end(text: str, start: int) -> int | None:
    """As `zone_name_end`, for UTC, offsets and IANA's names, which need none of CLDR's data."""
    return max(_ends_in_any_language(text, start), default=None)


def is_in_use(abbreviation: str) -> bool:
    """Whether some zone has this abbreviation today."""
    return abbreviation in spellings().uses


def _ends_in_any_language(text: str, start: int) -> set[int]:
    matches = (regex.match(text, start) for regex in (COMMON_OFFSET, _UNIVERSAL, _IANA_NAME))
    return {match.end() for match in matches if match}


def _is_abbreviation(name: str) -> bool:
    return name in spellings().uses or name in spellings().former


def _may_be_a_word(name: str) -> bool:
    known = spellings()
    return len(name) < _SHORTEST_IN_LOWER_CASE or name in known.words or name in known.former


def _search(grammar: Grammar) -> ZoneSearch:
    from .search import search_for  # It loads Babel, which UTC and offsets do without.

    return search_for(grammar)


def zone_named(
    name: ZoneName,
    wall: datetime,
    grammar: Grammar,
    tz: tzinfo | None,
    offset: timedelta | None = None,
) -> tzinfo:
    """The zone or offset that a name means beside a wall-clock time, or a Failure.

    An `offset` that the text also states chooses among the meanings.
    """
    # Left to CLDR, "C.E.T." would be IANA's zone CET, which has a summer time.
    if _is_abbreviation(undotted := name.text.replace(".", "")):
        name = name._replace(text=undotted)
    text = name.text
    if text in UNIVERSAL_NAMES or text in ("z", "ut"):
        return UTC
    if COMMON_OFFSET.fullmatch(text):
        return offset_zone(text)
    if _IANA_NAME.fullmatch(text):
        try:
            return get_zone(text)
        except ZoneNotFoundError as error:
            raise Failure(Code.UNKNOWN_WORD, str(error)) from None
    contradicted = None
    for meanings in _meanings_in_turn(name, wall, grammar, tz):
        if offset is not None:
            agreeing = [each for each in meanings if offset in _offsets(each.zone, wall)]
            if agreeing:
                return agreeing[0].zone
            contradicted = contradicted or meanings
        elif meanings:
            return _only_zone(text, meanings, wall)
    if contradicted:
        return contradicted[0].zone  # The resolver says how the two differ.
    raise _unknown(text, tz)


def _meanings_in_turn(
    name: ZoneName, wall: datetime, grammar: Grammar, tz: tzinfo | None
) -> Iterator[list[_Meaning]]:
    """What each rule makes of a name, from the one that counts most."""
    text, is_generic = name.text, name.is_generic
    if tz is not None and not is_generic and (own := offset_in(tz, text, wall)) is not None:
        yield [_Meaning(timezone(own), str(tz))]
    if tz is not None:
        yield _from_cldr(_search(grammar).in_zone(text, is_generic, wall, tz))
    if name.in_mail_form and text in _MAIL_HOURS:
        yield [_Meaning(timezone(timedelta(hours=_MAIL_HOURS[text])), "")]
    uses = spellings().uses.get(text, ())
    if not is_generic:
        yield [
            _from_use(use, text, wall) for use in uses if _search(grammar).country in use.countries
        ]
    search = _search(grammar)
    if search.offset.fullmatch(text):
        yield [_Meaning(offset_zone(text), "")]
    in_locale = search.in_locale(text, is_generic, wall)
    yield _from_cldr(search.narrowed(in_locale, wall, tz))
    yield [_from_use(use, text, wall) for use in uses]
    if not uses:
        found = search.anywhere(text, is_generic, wall)
        yield _from_cldr(search.narrowed(found, wall, tz))
        yield _from_cldr(found)


def _from_use(use: Use, abbreviation: str, wall: datetime) -> _Meaning:
    return _Meaning(timezone(use.offset_at(abbreviation, wall)), use.zone)


def _from_cldr(candidates: list[Candidate]) -> list[_Meaning]:
    return [_Meaning(candidate.zone, candidate.place.name) for candidate in candidates]


def _offsets(zone: tzinfo, wall: datetime) -> list[timedelta | None]:
    return [combine(wall, wall.time().replace(fold=fold), zone).utcoffset() for fold in (0, 1)]


def _only_zone(text: str, meanings: list[_Meaning], wall: datetime) -> tzinfo:
    by_offset: dict[timedelta | None, _Meaning] = {}
    for meaning in meanings:
        by_offset.setdefault(combine(wall, wall.time(), meaning.zone).utcoffset(), meaning)
    if len(by_offset) == 1:
        return meanings[0].zone
    listed = " or ".join(
        f"{timezone(offset or timedelta())} ({meaning.example})"
        for offset, meaning in by_offset.items()
    )
    raise Failure(Code.AMBIGUOUS, f"{_shown(text)} may be {listed}; pass tz to say which")


def _unknown(text: str, tz: tzinfo | None) -> Failure:
    hint = f", nor an abbreviation of {tz}" if tz else "; pass tz if it is that zone's abbreviation"
    return Failure(Code.UNKNOWN_WORD, f"{_shown(text)} is not a zone's name today{hint}")


def _shown(text: str) -> str:
    return quote(text.upper() if _ABBREVIATION.fullmatch(text) else text, _SHOWN_NAME)
