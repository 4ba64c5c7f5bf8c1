"""A Moment beside datetime, json, SQL, pydantic and FastAPI, and on Windows."""

import json
import re
import sqlite3
import sys
import time
from datetime import UTC, date, datetime, timedelta
from typing import Annotated

import fastapi
import numpy as np
import pydantic
import pytest
from fastapi.testclient import TestClient

import momentpy as mp

from ..questions import ROOT

VALUE = mp.moment("2026-07-05T00:30:07.089999", tz="Europe/Berlin")


class Event(pydantic.BaseModel):
    at: mp.Moment
    until: mp.Moment | None = None


def test_what_it_shares_with_datetime():
    for name in "date time weekday isoweekday isocalendar utcoffset tzname".split():
        assert getattr(VALUE, name)() == getattr(VALUE.datetime, name)()
    assert VALUE.tzinfo is VALUE.datetime.tzinfo


def test_what_it_shares_with_moment():
    assert VALUE.to_json() == "2026-07-04T22:30:07.089Z"
    assert mp.utc("0099-01-01").to_json() == "0099-01-01T00:00:00.000Z"
    assert (VALUE.weeks_in_year, VALUE.iso_weeks_in_year) == (52, 53)
    assert not VALUE.is_leap_year and VALUE.replace(year=2000).is_leap_year
    dublin = VALUE.with_zone("Europe/Dublin")
    assert dublin.is_dst and not dublin.replace(month=1).is_dst
    assert str(VALUE.with_zone("+05:30", keep_clock=True)) == "2026-07-05T00:30:07+05:30"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"quarter": 2}, "2026-04-30"),
        ({"quarter": 4, "day": 1}, "2026-10-01"),
        ({"week": 1}, "2026-01-03"),
        ({"iso_week": 53, "iso_weekday": 7}, "2027-01-03"),
        ({"iso_weekday": np.int64(1)}, "2026-01-26"),
        ({"year": 2028, "day_of_year": 366}, "2028-12-31"),
        ({"year": 2027, "iso_week": 1}, "2027-01-09"),
    ],
    ids=str,
)
def test_replace(fields, expected):
    assert mp.utc("2026-01-31T10:20").replace(**fields) == mp.utc(f"{expected}T10:20")


@pytest.mark.parametrize(
    ("fields", "error", "message"),
    [
        ({"quarter": 5}, ValueError, r"1\.\.4"),
        ({"week": 53}, ValueError, r"1\.\.52"),
        ({"day_of_year": 366}, ValueError, r"1\.\.365"),
        ({"iso_weekday": 0}, ValueError, r"1\.\.7"),
        ({"week": 1.5}, TypeError, "integer"),
        ({"month": 1, "week": 9}, TypeError, "month or week, not both"),
        ({"weekday": 1}, TypeError, "iso_weekday"),
    ],
)
def test_what_replace_refuses(fields, error, message):
    with pytest.raises(error, match=message):
        VALUE.replace(**fields)


def test_styles_and_strftime():
    german = VALUE.with_locale("de")
    assert VALUE.from_now(now=VALUE.add(minutes=3), style="narrow") == "3m ago"
    assert f"{german:%-d. %B %Y}" == f"{german:LL}" == "5. Juli 2026"


def test_numbers():
    for number in (1_772_721_000, 1.5e12, np.int64(0)):
        with pytest.raises(TypeError, match=r"unix\(seconds\)"):
            mp.moment(number)
    for milliseconds in (1_772_721_000_000, -1e12, 10**30):
        with pytest.raises(OverflowError, match="milliseconds, divide by 1000"):
            mp.unix(milliseconds)
    assert mp.unix(np.int32(60)) == mp.unix(np.float32(60)) == mp.utc("1970-01-01T00:01")


def test_json_and_sql():
    assert json.dumps([VALUE], default=mp.Moment.to_json) == '["2026-07-04T22:30:07.089Z"]'
    manual = (ROOT / "docs" / "integrations.md").read_text(encoding="utf-8")
    recipe = re.search(r">>> (def to_sql.*?)\n>>> (sqlite3.*?)\n", manual, re.DOTALL)
    exec("\n".join(recipe.groups()).replace("\n... ", "\n"), {"mp": mp, "sqlite3": sqlite3})
    later = [VALUE.add(microseconds=1).with_zone("Pacific/Honolulu"), VALUE.end_of("second")]
    values = [VALUE.replace(year=1850), VALUE.start_of("second"), VALUE, *later]
    database = sqlite3.connect(":memory:")
    database.execute("create table events (at text)")
    database.executemany("insert into events values (?)", [[each] for each in reversed(values)])
    assert [
        mp.moment(at) for (at,) in database.execute("select * from events order by at")
    ] == values
    assert database.execute("select datetime(?)", [VALUE]).fetchone() == ("2026-07-04 22:30:07",)


def test_pydantic():
    assert Event(at=VALUE).at is Event(at=VALUE).model_dump()["at"] is VALUE
    assert Event(at=VALUE.datetime).at == VALUE
    text = Event(at=VALUE).model_dump_json()
    assert text == '{"at":"2026-07-05T00:30:07.089999+02:00","until":null}'
    for value in (VALUE, VALUE.replace(year=1850)):
        assert Event.model_validate_json(Event(at=value).model_dump_json()).at == value
    with mp.use_locale("de"):
        assert Event(at="2026-03-05").at.format("LL") == "5. März 2026"
    for bad in ("soon", "", 5, None, [], "0001-01-01T00:00+99:00"):
        with pytest.raises(pydantic.ValidationError):
            Event(at=bad)
    for mode in ("validation", "serialization"):
        schema = Event.model_json_schema(mode=mode)["properties"]["at"]
        assert schema == {"type": "string", "format": "date-time", "title": "At"}


@pytest.mark.parametrize("tag", ["en", "de", "th", "fa", "ar", "he", "zh-tw", "en-u-ca-persian"])
def test_pydantic_reads_iso_8601_alone_in_any_locale(tag):
    with mp.use_locale(tag):
        for year in (115, 1402, 1492, 2500, 5786):
            assert Event(at=f"{year:04}-01-02T03:00:00Z").at == datetime(year, 1, 2, 3, tzinfo=UTC)
            assert Event(at=f"{year:04}-01-02").at.date() == date(year, 1, 2)
        for text in ("03/05/2026", "5. März 2026", "March 5, 2026", "1772721000", "14:30"):
            with pytest.raises(pydantic.ValidationError):
                Event(at=text)


def test_pydantic_in_a_union():
    adapter = pydantic.TypeAdapter(mp.Moment | int)
    assert adapter.dump_json(5) == b"5" and adapter.validate_python(VALUE.isoformat()) == VALUE


def test_pydantic_is_not_imported(in_new_process):
    program = "import sys, momentpy; momentpy.utc(); print({'pydantic_core'} & {*sys.modules})"
    assert in_new_process(program) == "set()"


def test_fastapi():
    app = fastapi.FastAPI()

    @app.post("/")
    def postpone(event: Event, until: Annotated[mp.Moment, fastapi.Query()]) -> Event:
        return Event(at=event.at.add(days=1), until=until)

    client = TestClient(app)
    response = client.post("/?until=2027-01-01T00:00Z", json={"at": "2026-03-05T14:30+01:00"})
    assert response.json() == {
        "at": "2026-03-06T14:30:00+01:00",
        "until": "2027-01-01T00:00:00+00:00",
    }
    assert client.post("/?until=2027-01-01", json={"at": "soon"}).status_code == 422
    schema = client.get("/openapi.json").json()["components"]["schemas"]["Event"]
    assert schema["properties"]["at"]["format"] == "date-time"


def test_before_1970_as_on_windows(system_zone, monkeypatch):
    def refuse(*_):
        raise OSError(22, "Invalid argument")

    def refuse_builtins(frame, event, function):
        # datetime's methods cannot be patched, but a profiler sees them called.
        if event == "c_call" and function.__name__ in ("timestamp", "fromtimestamp"):
            refuse()

    system_zone("America/New_York")
    for name in ("localtime", "gmtime", "mktime"):
        monkeypatch.setattr(time, name, refuse)
    landing = datetime(1969, 7, 20, 16, 17)
    sys.setprofile(refuse_builtins)
    try:
        value = mp.moment(landing)
        assert mp.format(landing, "Z X") == value.format("Z X") == "-04:00 -14182980"
        assert mp.unix(-14182980) == value == mp.parse("-14182980", "X")
        assert value.timestamp() == -14182980
        assert value.add(months=6).to_json() == "1970-01-20T21:17:00.000Z"
        assert mp.from_now(date(1969, 7, 20), now=landing + timedelta(2)) == "2 days ago"
        assert value.calendar(now=datetime(1969, 7, 21, 12, tzinfo=UTC)) == "Yesterday at 4:17 PM"
    finally:
        sys.setprofile(None)


def test_the_zone_of_windows_comes_from_its_registry(monkeypatch):
    from dateutil import tz

    from momentpy._time.system import load_system_zone

    monkeypatch.setattr(tz, "tzwinlocal", lambda: tz.tzstr("EST5EDT"))
    monkeypatch.setattr(sys, "platform", "win32")
    assert str(mp.moment("1969-07-20T16:17", tz=load_system_zone(None))).endswith("16:17:00-04:00")
