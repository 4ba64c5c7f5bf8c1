"""The public function that reads a phrase."""

from __future__ import annotations

from datetime import date

from .._choices import Preference as Preference
from .._errors import ParseError
from .._format.values import Instant, Zone
from .._locale.lookup import Tags
from .._locale.model import Locale
from .._parse.failure import Code, Failure, not_text
from .interpreter import interpret_in
from .languages import Languages, others_for, own_locale, read_in_any
from .meanings import Ambiguity, request_for
from .phrasebook import phrasebook
from .reading import Reading


def interpret(
    text: str,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    prefer: Preference = "nearest",
    languages: Languages = None,
    hours: tuple[int, int] | None = None,
) -> Reading:
    """Read a date, a phrase or a period, using all of the text; or raise ParseError.

    `prefer` places what comes round, such as a bare weekday. `hours`, such as (8, 20), says which
    half of the day "at 9" is in. Text that `locale` cannot read is tried in `languages`: a list of
    tags, or "any".

    >>> import momentpy as mp
    >>> from datetime import datetime
    >>> reading = mp.interpret("Friday 3-5pm", now=datetime(2026, 6, 17))
    >>> print(reading.start, "to", reading.end)
    2026-06-19 15:00:00 to 2026-06-19 17:00:00
    """
    if not isinstance(text, str):
        raise not_text(text)
    others = None if languages is None else others_for(languages)
    read_by = own_locale(locale, others)
    request = request_for(tz, now, prefer, hours)
    try:
        if others is None:
            meaning, _ = interpret_in(text, phrasebook(read_by._dialect), request)
        else:
            read_by, meaning, _ = read_in_any(text, read_by, others, request)
        return meaning.reading(read_by, text, (0, len(text)))
    except Failure as failure:
        raise as_error(failure, text, "a date", read_by) from None
    except OverflowError:
        too_far = Failure(Code.OUT_OF_RANGE, "the year is outside 1 to 9999")
        raise as_error(too_far, text, "a date", read_by) from None


def as_error(failure: Failure, text: str, wanted: str, locale: Locale) -> ParseError:
    error = failure.as_error(text, wanted, locale.tag)
    if isinstance(failure, Ambiguity):
        span = (0, len(text))
        error.alternatives = tuple(each.reading(locale, text, span) for each in failure.meanings)
    return error
