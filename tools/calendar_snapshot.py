"""Records Intl's dates in every calendar, for some days of each year from 1900."""

from datetime import date, timedelta

from momentpy._calendars import CALENDAR_NAMES, LUNAR_NAMES
from tests.calendars.intl_days import LAST
from tests.questions import ROOT

from .snapshots import as_lines

PATH = ROOT / "tests" / "snapshots" / "intl-calendars.json"
_FIRST = date(1900, 1, 31)  # the lunar New Year
_STRIDE = 127


def days(name):
    last = date(2050, 12, 31) if name == "dangi" else LAST
    return [_FIRST + timedelta(n) for n in range(0, (last - _FIRST).days, _STRIDE)]


def _texts(oracle, name):
    fields = {"year": "numeric", "month": "numeric", "day": "numeric"}
    if name not in LUNAR_NAMES:
        fields["era"] = "short"
    questions = [("intl_days", day.isoformat(), 1, fields) for day in days(name)]
    return [text for [text] in oracle.ask(f"en-u-ca-{name}", questions)]


def record(oracle):
    texts = {name: _texts(oracle, name) for name in CALENDAR_NAMES if name != "gregory"}
    PATH.write_text(as_lines(texts), encoding="utf-8")
