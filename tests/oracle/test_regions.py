"""Every locale that is built from CLDR, against Intl. docs/locales.md lists what may differ."""

import re
from datetime import datetime

import babel
import pytest
from babel.dates import format_date, format_time

import momentpy as mp
from momentpy._cldr.data import plain_spaces
from momentpy._cldr.store import nearest_identifier

pytestmark = pytest.mark.oracle

CLDR = mp.available_locales("cldr")
VALUES = [datetime(2026, month, 2 * month, 2 * month - 1, 5) for month in range(1, 13)]
STYLES = {"LL": {"dateStyle": "long"}, "LT": {"timeStyle": "short"}}
# Babel's CLDR is newer than Node's, and takes in drafts. These must equal Babel instead.
OTHER_DATA = {
    "LL": (
        "af-na blo gaa gv ki kk-arab kl ks kw lij nds nds-nl oc-es prg ps-pk shn shn-th szl tn "
        "tn-bw uz-arab"
    ).split(),
    "LT": "bem gaa nds nds-nl oc-es uz-arab".split(),
}
# `LT` is on the clock of CLDR's time pattern. Intl takes the territory's, as the skeleton `j` does.
OTHER_CLOCK = "bem en-zm es-ar es-cl es-py es-uy ku-latn-iq".split()


def is_region(locale):
    """Whether it has a bundled locale's words, and not merely the root as its parent."""
    return locale.parent != "en" or locale.name.startswith("en-")


def tag_of(locale):
    return nearest_identifier(locale._dialect.cldr_name).replace("_", "-")


@pytest.fixture
def locale(request, oracle):
    found = mp.get_locale(request.param)
    (resolved,) = oracle.ask(tag_of(found), [("region_resolved",)])
    if resolved["locale"] != tag_of(found):
        pytest.skip("Intl lacks it")
    return found


every_locale = pytest.mark.parametrize("locale", CLDR, indirect=True)


def marked(oracle, tag, macro):
    """Intl's texts, with fields as in "{month mars}"."""
    questions = [("intl_marked", value.isoformat(), STYLES[macro]) for value in VALUES]
    return [plain_spaces(text) for text in oracle.ask(tag, questions)]


def unmarked(text, **replacements):
    return re.sub(r"\{(\w+) ([^}]*)\}", lambda field: replacements.get(field[1], field[2]), text)


def month_in(text):
    return re.search(r"\{month ([^}]*)\}", text)[1]


def assert_alike(locale, macro, expected):
    written = [mp.format(value, macro, locale.with_options(digits="latn")) for value in VALUES]
    if locale.name in OTHER_DATA[macro]:
        assert written != expected, "it agrees with Intl now"
        theirs = babel.Locale.parse(tag_of(locale), sep="-")
        write, style = (format_date, "long") if macro == "LL" else (format_time, "short")
        expected = [plain_spaces(write(value, style, locale=theirs)) for value in VALUES]
    assert written == expected


@every_locale
def test_weeks(locale, oracle):
    (week,) = oracle.ask(tag_of(locale), [("region_week",)])
    assert tuple(locale._dialect.week) == (week["firstDay"] - 1, week["minimalDays"])


@every_locale
def test_digits(locale, oracle):
    (resolved,) = oracle.ask(tag_of(locale), [("region_resolved",)])
    if locale.name == "bn-in":  # CLDR 49 changed them.
        assert locale.digits == babel.Locale("bn", "IN").default_numbering_system
    else:
        assert locale.digits == (resolved["numberingSystem"] if is_region(locale) else "latn")


@every_locale
def test_long_date(locale, oracle):
    texts = marked(oracle, f"{tag_of(locale)}-u-ca-gregory-nu-latn", "LL")
    expected = [unmarked(text) for text in texts]
    if is_region(locale) and "MMMM" in locale.long_date_format("LL"):
        parent = mp.get_locale(locale.parent)
        in_language = marked(oracle, f"{tag_of(parent)}-u-ca-gregory-nu-latn", "LL")
        if [*map(month_in, texts)] == [*map(month_in, in_language)]:
            # The region adds nothing to its language's months, so they are spelled as Moment's.
            months = parent._dialect.names["MMMM"].for_pattern(parent.long_date_format("LL"))
            expected = [unmarked(t, month=m) for t, m in zip(texts, months, strict=True)]
    assert_alike(locale, "LL", expected)


@every_locale
def test_time(locale, oracle):
    texts = marked(oracle, f"{tag_of(locale)}-u-nu-latn", "LT")
    is_other_clock = ("{dayPeriod" in texts[0]) != (locale.hour_cycle == "h12")
    assert is_other_clock == (locale.name in OTHER_CLOCK)
    if is_other_clock:
        texts = marked(oracle, f"{tag_of(locale)}-u-hc-{locale.hour_cycle}-nu-latn", "LT")
    expected = [unmarked(text) for text in texts]
    if is_region(locale):
        periods = [mp.format(value, "A", locale.parent).strip() for value in VALUES]
        expected = [unmarked(t, dayPeriod=p) for t, p in zip(texts, periods, strict=True)]
    assert_alike(locale, "LT", expected)
