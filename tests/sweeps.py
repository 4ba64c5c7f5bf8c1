"""A sweep that is too slow for the default run shows it only a few of its cases."""

import pytest

# Between them: other digits, months in two cases, eras, many day periods and odd ordinals.
VARIED_LOCALES = "ar bn-bd cs cy de el en fa fr he hi ja ka ko pl ru th tr uk zh-cn".split()


def swept(cases, usual=VARIED_LOCALES):
    """Parameters of which all but the usual ones have the oracle marker."""
    return [pytest.param(case, marks=() if case in usual else pytest.mark.oracle) for case in cases]
