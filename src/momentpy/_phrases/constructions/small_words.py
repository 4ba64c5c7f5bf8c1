"""Words that change nothing, and words that mean no date."""

from __future__ import annotations

from ..._parse.failure import Code, Failure
from ..expressions import Expression, Veto
from ..slots import Category
from .registry import gives, when

_NO_DATE = Veto()
_WORKING_DAYS = Veto(
    Failure(Code.OUT_OF_RANGE, "working days need a list of holidays; count them in your program")
)
_UNCLEAR_RULE = Veto(
    Failure(Code.AMBIGUOUS, 'it does not say on which days; name them, as in "every other Friday"')
)


@gives(None)
def filler(inside: object) -> object:
    return inside


@when
def cue(announced: Expression) -> Expression:
    """As `filler`, and it shows that a doubtful date is one."""
    return announced


@when
def that_year(date: Expression) -> Expression:
    """As `filler`, but only a story can place it."""
    return date


@gives(Category.VETO)
def veto(*_: object) -> Veto:
    return _NO_DATE


@gives(Category.VETO)
def no_day(*_: object) -> Veto:
    """As `veto`, but it is sure to name no day that a time beside it could be on."""
    return _NO_DATE


@gives(Category.VETO)
def working_days(*_: object) -> Veto:
    return _WORKING_DAYS


@gives(Category.VETO)
def unclear_rule(*_: object) -> Veto:
    return _UNCLEAR_RULE


@gives(Category.LINK)
def links() -> bool:
    return True
