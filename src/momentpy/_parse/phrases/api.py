"""The public function that reads phrases and parts of dates."""

from __future__ import annotations

from datetime import date

from ..._format.values import Instant, Zone
from ..._locale.lookup import Tags, find
from ..failure import Failure, not_text
from ..policy import context_for
from .languages import Languages, others_for, read_in_any
from .reader import phrase_reader
from .reading import Reading


def interpret(
    text: str,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    prefer: str = "nearest",
    languages: Languages = None,
) -> Reading:
    """Read a whole date, part of one ("March 5") or a phrase ("3 days ago"); or raise ParseError.

    The Reading says how precise its value is, and what came from `now`. `prefer` ("past", "future"
    or "nearest") places a bare weekday, a date with no year and a bare time. Text that `locale`
    cannot read is tried in `languages`: a list of tags, or "any".
    """
    if not isinstance(text, str):
        raise not_text(text)
    found_locale = find(locale)
    context = context_for(tz, now, "nearest" if prefer is None else prefer)
    try:
        if languages is None:
            found = phrase_reader(found_locale._grammar).find(text, context)
        else:
            found_locale, found = read_in_any(text, found_locale, others_for(languages), context)
    except Failure as failure:
        raise failure.as_error(text, "a date", found_locale.tag) from None
    return found.as_reading(found_locale, text, (0, len(text)))
