"""Each row of docs/coming-from-python.md, run against the library that it names."""

import doctest
import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

import arrow
import babel
import dateparser
import flask
import flask_babel
import humanize
import pytest
import time_machine
from babel import dates
from dateparser.date import DateDataParser
from dateparser.search import search_dates
from django.template import Context, Engine
from django.utils import dateformat, dateparse, duration, formats, http, timezone, translation

import momentpy as mp
from momentpy.contrib.django import moment
from momentpy.contrib.jinja import MomentExtension

from ..contrib.test_templates import in_django
from ..questions import ROOT

PAGE = (ROOT / "docs" / "coming-from-python.md").read_text(encoding="utf-8")
LIBRARIES = (arrow, babel, dates, dateparser, flask_babel, humanize, DateDataParser, search_dates)
DJANGOS = (dateformat, dateparse, duration, formats, http, timezone, moment)
NAMES = {each.__name__.rpartition(".")[2]: each for each in LIBRARIES + DJANGOS}
for example in doctest.DocTestParser().get_examples(PAGE):
    exec(example.source, NAMES)
TAG_LIBRARIES = {
    "momentpy": "momentpy.contrib.django.templatetags.momentpy",
    "humanize": "django.contrib.humanize.templatetags.humanize",
}


class Scene(NamedTuple):
    at: datetime
    delta: timedelta
    tag: str
    zone: ZoneInfo


SHOWN = Scene(NAMES["at"], timedelta(hours=26, minutes=5), "en", ZoneInfo("Asia/Tokyo"))
SUNDAY = datetime(2026, 7, 5, 23, 45, 7, 89_123, UTC)
SCENES = [
    SHOWN,
    Scene(SUNDAY, timedelta(days=16), "de", ZoneInfo("America/New_York")),
    Scene(
        datetime(2024, 1, 31, 3, 5, tzinfo=UTC), timedelta(days=70), "de", ZoneInfo("Asia/Dubai")
    ),
    Scene(
        datetime(2021, 1, 3, 12, tzinfo=UTC), timedelta(days=800), "en", ZoneInfo("Europe/Paris")
    ),
]


def rows(header):
    """The section's title and the cells, for each row of the tables with this header."""
    found = []
    for section in PAGE.split("\n## ")[1:]:
        title = section.partition("\n")[0]
        for table in re.findall(rf"^{re.escape(header)}\n\|[-|]+\n((?:\|.*\n)+)", section, re.M):
            for line in table.splitlines():
                cells = [cell.replace("\\|", "|") for cell in line[2:-2].split(" | ")]
                found.append(pytest.param(title, *cells, id=cells[0][:40]))
    return found


SAME = rows("| there | here |")
WORDED = rows("| there | gives | here | gives |")
TOKENS = rows("| Arrow's token | gives | write here | since here it gives |")


@contextmanager
def staged(scene):
    """Every library at the scene's time, in its language and zone. It gives the page's names."""
    in_django("")
    app = flask.Flask(__name__)
    flask_babel.Babel(app, default_locale=scene.tag, default_timezone=scene.zone.key)
    app.jinja_env.add_extension(MomentExtension)
    app.jinja_env.moment_locale = flask_babel.get_locale
    app.jinja_env.moment_tz = flask_babel.get_timezone
    app.jinja_env.moment_naive_tz = "UTC"
    later = scene.at + scene.delta
    values = {
        "naive": scene.at.replace(tzinfo=None),
        "later": later,
        "due": later + scene.delta,
        **scene._asdict(),
    }
    with (
        time_machine.travel(later.astimezone(ZoneInfo("UTC")), tick=False),
        translation.override(scene.tag),
        timezone.override(scene.zone),
        app.test_request_context(),
    ):
        yield NAMES | values | {"a": arrow.get(scene.at), "m": mp.moment(scene.at)}


def result_of(cell, section, names):
    code = cell.strip("`")
    if not code.startswith("{"):
        return comparable(eval(code, names))
    if section == "Flask-Babel":
        return comparable(flask.render_template_string(code, **names))
    template = Engine(libraries=TAG_LIBRARIES).from_string("{% load momentpy humanize %}" + code)
    return comparable(template.render(Context(names)))


def comparable(result):
    if isinstance(result, tuple):
        return tuple(map(comparable, result))
    if isinstance(result, datetime | arrow.Arrow | mp.Moment):
        return result.isoformat()
    return " ".join(result.split()) if isinstance(result, str) else result


def test_no_row_is_passed_over():
    legend = PAGE.partition("\n## ")[0]
    assert len(SAME + WORDED + TOKENS) == PAGE.count("\n| `") - legend.count("\n| `")


@pytest.mark.parametrize(("section", "there", "here"), SAME)
def test_the_same_result(section, there, here):
    for scene in SCENES:
        with staged(scene) as names:
            expected = result_of(there, section, names)
            assert expected not in ("", None)
            assert result_of(here, section, names) == expected, scene


@pytest.mark.parametrize(("section", "there", "theirs", "here", "ours"), WORDED)
def test_both_wordings(section, there, theirs, here, ours):
    with staged(SHOWN) as names:
        assert [result_of(cell, section, names) for cell in (there, here)] == [theirs, ours]


@pytest.mark.parametrize(("section", "token", "theirs", "pattern", "ours"), TOKENS)
def test_arrows_tokens(section, token, theirs, pattern, ours):
    token, pattern = token.split("`")[1], pattern.strip("`")
    assert arrow.get(SHOWN.at).format(token) == mp.format(SHOWN.at, pattern) == theirs
    if "PatternWarning" in ours:
        with pytest.warns(mp.PatternWarning):
            mp.format(SHOWN.at, token)
        return
    assert mp.format(SHOWN.at, token) == ours.partition(",")[0]
    sunday = SUNDAY.replace(microsecond=500_000)
    assert mp.format(sunday, pattern) == arrow.get(sunday).format(token) != mp.format(sunday, token)


def test_babels_thresholds():
    for step in range(400):
        delta = timedelta(seconds=1.05**step)
        factors = (1,) if delta < timedelta(hours=20) else (0.9, 1, 1.1)
        theirs = [dates.format_timedelta(delta * factor, locale="en") for factor in factors]
        assert mp.humanize(delta, "en", style="long", thresholds=NAMES["BABEL"]) in theirs, delta
