"""Tokens as text, for the code that does not use `_notation` yet. Pickles name `Standard` here."""

from typing import NamedTuple

from ._notation import moment
from ._notation.items import TIME_FIELDS, Literal, Part
from ._notation.moment import MACROS as MACROS
from ._notation.moment import escape as escape
from ._notation.moment import expand_macros as expand_macros
from ._notation.moment import join_accents as join_accents
from ._notation.moment import shorten as shorten
from ._notation.patterns import Standard as Standard
from ._notation.patterns import check_pattern as check_pattern

TIME_TOKENS = {token for token, item in moment.TOKENS.items() if item.field in TIME_FIELDS}
DATE_TOKENS = moment.TOKENS.keys() - TIME_TOKENS
COMPOUNDS = moment._COMPOUNDS


class Piece(NamedTuple):
    """A token, or text that stands for itself."""

    text: str
    is_token: bool


def _piece(part: Part) -> Piece:
    return Piece(part.text, False) if isinstance(part, Literal) else Piece(part.token, True)


def scan(expanded: str) -> list[Piece]:
    return [_piece(part) for part in moment.moment_layout(expanded, {}).parts]


def tokenize(expanded: str) -> list[Piece]:
    return [_piece(part) for part in moment.moment_layout(expanded, {}).flattened()]
