"""The patterns from which texts to parse are drawn."""

import re

from ..questions import MACROS
from .cases import make_case

NUMERIC = [
    *("YYYY-MM-DD", "DD.MM.YY HH:mm:ss.SSS", "YYYYMMDDHHmm", "GGGG-[W]WW-E", "gggg ww e", "GG W"),
    *("YYYY DDD", "DDDD", "YYYY Q", "YYYY-MM-DD kk:mm Z", "X", "x", "Hmm", "D/M/Y H:m:s", "ww d"),
    *("MM-DD", "DD", "YYYY", "hh:mm", "YYYYYY-MM-DD", "YYYY-MM-DD d", "HH:mm ZZ"),
]
LISTED = "YYYY-MM-DD,DD-MM-YYYY,MM-DD-YYYY,MM/DD/YY,YYYY-MM-DD HH:mm,YYYY,MM-DD".split(",")
WORDY = ["Do MMMM YYYY", "h:mm A", "MMM D", "ddd", "y N", "MMMM YYYY", "dd DD MM YYYY"]
ISO_DATES = "YYYY-MM-DD YYYYYY-MM-DD GGGG-[W]WW-E GGGG-[W]WW YYYY-DDDD YYYY-MM YYYY".split()
ISO_TIMES = ["", "THH", " HH:mm", "THH:mm:ss", "THH:mm:ss.SSS", "THH:mm:ss,S", "[T24:00]"]


def pattern_case(rng, locale):
    return make_case(rng, locale, rng.choice(MACROS * 2 + NUMERIC + WORDY))


def list_case(rng):
    return make_case(rng, "en", rng.choice(LISTED), rng.sample(LISTED, 3))


def standard_text(rng, standard):
    if standard == "ISO_8601":
        pattern = rng.choice(ISO_DATES) + rng.choice(ISO_TIMES)
        pattern = rng.choice([pattern, re.sub("[-:]", "", pattern), pattern.replace("-", "")])
        pattern += rng.choice(["", "", "[Z]", " [Z]", "+01", "-0330", "+05:45"])
    else:
        pattern = rng.choice(["ddd, ", "ddd ", ""]) + rng.choice(["D MMM YYYY", "DD MMM YY"])
        pattern += rng.choice([" HH:mm ", " HH:mm:ss "])
        pattern += rng.choice(["[GMT]", "[PDT (x)]", "-0130"])
    return make_case(rng, "en", pattern).text
