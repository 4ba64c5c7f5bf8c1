"""Reading the names of zones: where one ends in folded text, and what it means."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from ..._errors import ZoneNotFoundError, quote
from ..._locale.dialect import Dialect
from ..._time.zones import combine, get_zone
from ..failure import Code, Failure
from ..fields.record import ZoneName, ZoneSetting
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
_SPLIT_LETTERS = re.compile("[a-z]{1,3} +[a-z]{1,3}")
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


class _Own(NamedTuple):
    """What a name means in the caller's `tz`."""

    meaning: _Meaning
    tz: tzinfo
    by_initials: bool  # of its English name, which neither tzdata nor CLDR shortens so


def zone_name_ends(text: str, start: int, dialect: Dialect) -> list[int]:
    """Where a pattern asks for a zone: the end of each name that may start here, longest first."""
    ends = _ends_in_any_language(text, start)
    if not ends and start < len(text) and not text[start].isdigit():
        ends = _search(dialect).ends(text, start, places=True)
    if word := _ABBREVIATION.match(text, start):
        ends.add(word.end())
    return sorted(ends, reverse=True)


def zone_name_end(source: Source, start: int, *, in_prose: bool = False) -> int | None:
    """With no pattern: the end of the longest name that starts here and is no ordinary word."""
    text = source.text
    common = common_name_end(text, start)
    if common and text[start] not in "+-":  # A local word for "GMT" may follow an offset.
        return common
    search = _search(source.dialect)
    ends = search.ends(text, start, places=False) | ({common} if common else set())
    if not in_prose:
        ends.update(search.bare_location_ends(text, start))
    word = _ABBREVIATION.match(text, start)
    if word and _is_abbreviation(word[0]) and ends_word(text, word.end()):
        ends.add(word.end())
    for end in sorted(ends, reverse=True):
        name, typed = text[start:end], source.typed_between(start, end)
        if _SPLIT_LETTERS.fullmatch(name) and search.is_abbreviation(name):
            continue  # What is left of "PM EST" without its P is not "MEST".
        if typed == typed.upper() or not (_is_abbreviation(name) or search.is_abbreviation(name)):
            return end
        if not in_prose and not _may_be_a_word(name):
            return end
    return None


def place_end(source: Source, start: int) -> int | None:
    """The end of the longest name of a zone's city or country that starts here."""
    ends = _search(source.dialect).ends(source.text, start, places=True)
    return max((end for end in ends if ends_word(source.text, end)), default=None)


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


def _search(dialect: Dialect) -> ZoneSearch:
    from .search import search_for  # It loads Babel, which UTC and offsets do without.

    return search_for(dialect)


def zone_named(
    name: ZoneName,
    wall: datetime,
    dialect: Dialect,
    tz: tzinfo | None,
    offset: timedelta | None = None,
) -> tzinfo:
    """The zone or offset that a name means beside a wall-clock time, or a Failure.

    An `offset` that the text also states chooses among the meanings.
    """
    if name.setting is ZoneSetting.BRACKETS:
        with suppress(ZoneNotFoundError):
            return get_zone(name.text)
    # Left to CLDR, "C.E.T." would be IANA's zone CET, which has a summer time.
    if _is_abbreviation(undotted := name.text.replace(".", "")):
        name = name._replace(text=undotted)
    text = name.text
    if text in UNIVERSAL_NAMES or text in ("z", "ut"):
        return UTC
    if COMMON_OFFSET.fullmatch(text):
        return _offset_named(name, wall)
    if _IANA_NAME.fullmatch(text):
        try:
            return get_zone(text)
        except ZoneNotFoundError as error:
            raise Failure(Code.UNKNOWN_WORD, str(error)) from None
    if name.setting is ZoneSetting.RFC_2822 or tz is None:
        own = None
    else:
        own = _meaning_in_tz(name, wall, dialect, tz)
    usual = _usual_meanings(name, wall, dialect, tz)
    if offset is not None:
        zone = _agreeing(chain([[own.meaning]] if own else [], usual), offset, wall)
    elif own:
        zone = _weighed(own, name, wall, dialect, usual)
    else:
        meanings = next(filter(None, usual), None)
        if meanings:
            meanings += _rivals_at_home(name, wall, dialect)
        zone = _only_zone(text, meanings, wall) if meanings else None
    if zone is None:
        raise _unknown(text, tz)
    return zone


def _offset_named(name: ZoneName, wall: datetime) -> tzinfo:
    """With no pattern, "GMT+1:05:09" is more likely a time of day that lost its place."""
    return offset_zone(name.text, wall.year if name.setting is ZoneSetting.FREE_TEXT else None)


def _agreeing(
    in_turn: Iterable[list[_Meaning]], offset: timedelta, wall: datetime
) -> tzinfo | None:
    """The first meaning that has the offset, or else the first, which the resolver will refuse."""
    first = None
    for meaning in chain.from_iterable(in_turn):
        if offset in _offsets(meaning.zone, wall):
            return meaning.zone
        first = first or meaning.zone
    return first


def _meaning_in_tz(name: ZoneName, wall: datetime, dialect: Dialect, tz: tzinfo) -> _Own | None:
    text = name.text
    if not name.is_generic and (offset := offset_in(tz, text, wall)) is not None:
        return _Own(_Meaning(timezone(offset), str(tz)), tz, by_initials=False)
    search = _search(dialect)
    if found := search.in_zone(text, name.is_generic, wall, tz):
        return _Own(_from_cldr(found)[0], tz, by_initials=False)
    if found := search.by_initials(text, wall, tz):
        return _Own(_from_cldr(found)[0], tz, by_initials=True)
    return None


def _weighed(
    own: _Own, name: ZoneName, wall: datetime, dialect: Dialect, usual: Iterator[list[_Meaning]]
) -> tzinfo:
    """`tz` may be the reader's zone and not the writer's, so its letters can be contested."""
    text, zone = name.text, own.meaning.zone
    offset = _offset_at(zone, wall)
    if not own.by_initials:
        uses = spellings().uses.get(text, ())
        has_one_sense = bool(uses) and all(use.offset == offset for use in uses)
        if has_one_sense or name.setting is ZoneSetting.PATTERN:
            return zone
    rivals = _by_offset(next(filter(None, usual), []), wall)
    if len(rivals) > 1 and text in _MAIL_HOURS:
        rivals = _by_offset([_in_mail(text)], wall)
    # Among meanings that nothing else tells apart, the zone's real letters choose.
    is_open = len(rivals) != 1 and not own.by_initials
    if is_open or offset in rivals or _search(dialect).is_at_home(own.tz, wall):
        return zone
    if not rivals:
        raise _unknown(text, own.tz)
    cure = "give the locale of the writer's country, or an offset"
    if name.setting is ZoneSetting.MAIL_FORM:
        cure = "give the pattern RFC_2822 if it is a mail date, or the writer's locale"
    raise _ambiguous(text, rivals | {offset: own.meaning}, cure)


def _rivals_at_home(name: ZoneName, wall: datetime, dialect: Dialect) -> list[_Meaning]:
    """A Saudi's "AST" is hardly Atlantic time. Mail's zones are known everywhere."""
    uses = spellings().uses.get(name.text, ())
    if name.setting is not ZoneSetting.FREE_TEXT or name.text in _MAIL_HOURS or not uses:
        return []
    search = _search(dialect)
    is_known = any(search.country in use.countries for use in uses)
    if is_known or search.in_locale(name.text, name.is_generic, wall):
        return []
    return _from_cldr(search.by_initials_at_home(name.text, wall))


def _in_mail(text: str) -> _Meaning:
    return _Meaning(timezone(timedelta(hours=_MAIL_HOURS[text])), "RFC 2822")


def _usual_meanings(
    name: ZoneName, wall: datetime, dialect: Dialect, tz: tzinfo | None
) -> Iterator[list[_Meaning]]:
    """What each rule makes of a name, from the one that counts most."""
    text, is_generic = name.text, name.is_generic
    if name.setting in (ZoneSetting.MAIL_FORM, ZoneSetting.RFC_2822) and text in _MAIL_HOURS:
        yield [_in_mail(text)]
    uses = spellings().uses.get(text, ())
    if not is_generic:
        yield [
            _from_use(use, text, wall) for use in uses if _search(dialect).country in use.countries
        ]
    search = _search(dialect)
    if search.offset.fullmatch(text):
        yield [_Meaning(_offset_named(name, wall), "")]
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


def _offset_at(zone: tzinfo, wall: datetime) -> timedelta:
    return combine(wall, wall.time(), zone).utcoffset() or timedelta()


def _by_offset(meanings: list[_Meaning], wall: datetime) -> dict[timedelta, _Meaning]:
    by_offset: dict[timedelta, _Meaning] = {}
    for meaning in meanings:
        by_offset.setdefault(_offset_at(meaning.zone, wall), meaning)
    return by_offset


def _only_zone(text: str, meanings: list[_Meaning], wall: datetime) -> tzinfo:
    if len(by_offset := _by_offset(meanings, wall)) > 1:
        raise _ambiguous(text, by_offset, "pass tz to say which")
    return meanings[0].zone


def _ambiguous(text: str, by_offset: dict[timedelta, _Meaning], cure: str) -> Failure:
    listed = " or ".join(f"{timezone(size)} ({each.example})" for size, each in by_offset.items())
    return Failure(Code.AMBIGUOUS, f"{_shown(text)} may be {listed}; {cure}")


def _unknown(text: str, tz: tzinfo | None) -> Failure:
    hint = f", nor an abbreviation of {tz}" if tz else "; pass tz if it is that zone's abbreviation"
    return Failure(Code.UNKNOWN_WORD, f"{_shown(text)} is not a zone's name today{hint}")


def _shown(text: str) -> str:
    return quote(text.upper() if _ABBREVIATION.fullmatch(text) else text, _SHOWN_NAME)
