"""The public function that finds dates in prose."""

from __future__ import annotations

import re
from datetime import date

from ..._format.values import Instant, Zone
from ..._locale.lookup import Tags, find
from ..failure import PROSE_LIMIT, not_text, too_long
from ..phrases.languages import Languages, others_for
from ..phrases.reading import Reading
from ..policy import context_for
from .paragraphs import finds_in, with_other_languages

# No date runs over an empty line.
_PARAGRAPH = re.compile(r"[^\n]++(?:\n(?![ \t\r]*+\n)[^\n]*+)*+")


def find_dates(
    text: str,
    locale: Tags = None,
    *,
    now: date | Instant | None = None,
    tz: Zone = None,
    prefer: str = "nearest",
    languages: Languages = None,
) -> list[Reading]:
    """The dates and phrases in prose, in order. It would rather miss one than be wrong.

    Each Reading's `span` is its place in the text. The other arguments are those of `interpret`.
    A text of more than 10 million characters is a ParseError.
    """
    if not isinstance(text, str):
        raise not_text(text)
    own = find(locale)
    if len(text) > PROSE_LIMIT:
        raise too_long(text, PROSE_LIMIT).as_error(text, "prose", own.tag)
    context = context_for(tz, now, "nearest" if prefer is None else prefer)
    others = None if languages is None else others_for(languages)
    readings = []
    for paragraph in _PARAGRAPH.finditer(text):
        finds = finds_in(paragraph[0], own, context)
        if others:
            finds = with_other_languages(finds, paragraph[0], own, others, context)
        offset = paragraph.start()
        for start, end, (its_locale, found) in finds:
            span = (offset + start, offset + end)
            readings.append(found.as_reading(its_locale, text[slice(*span)], span))
    return readings
