"""A program that uses each kind of bundled data, to be run from a zip and under PyInstaller."""

import pickle
import warnings
import zoneinfo
from datetime import UTC, date, datetime, timedelta

import momentpy as mp

zoneinfo.reset_tzpath([])  # As on Windows, which has no zones of its own.
day, instant = date(2026, 3, 5), datetime(2026, 7, 1, 12, tzinfo=UTC)

assert len(mp.available_locales("bundled")) == 140
assert mp.format(day, "LL", "de") == "5. März 2026"
assert mp.format(day, "LL", "German_Austria.1252") == "5. März 2026"
assert mp.format(day, "LL", "hr-BA") == "5. ožujka 2026."
assert mp.format(day, "MMMM", "zu") == "Mashi"
assert mp.format(day, "LL", "fa-u-ca-persian") == "۱۴ اسفند ۱۴۰۴"
assert mp.format(day, mp.Skeleton("MMMd"), "ja") == "3月5日"
assert mp.format(instant, "LT z", "de", tz="europe/berlin") == "14:00 CEST"
assert mp.format_range(day, day + timedelta(3), "yMMMMd", "de") == "5.–8. März 2026"
assert mp.format_duration(timedelta(minutes=150), "en", style="short") == "2 hr, 30 min"
assert mp.from_now(day, "fr", now=day + timedelta(3)) == "il y a 3 jours"
assert mp.zone_name("Europe/Berlin", "en", at=instant) == "Central European Summer Time"
assert mp.parse("5 mars 2026", "LL", "fr").date() == day
assert mp.parse("5 Mashi 2026", None, "zu").date() == day
assert mp.parse("July 1, 2026 2:00 PM CEST") == instant
assert mp.parse_duration("2h30") == timedelta(minutes=150)
assert pickle.loads(pickle.dumps(mp.utc(instant).with_locale("es"))).format("MMMM") == "julio"
assert all(getattr(mp, name) for name in mp.__all__)

with warnings.catch_warnings(record=True, action="always") as caught:
    mp.format(day, "de")
    mp.get_locale("jp")
assert [each.category for each in caught] == [mp.PatternWarning, mp.LocaleNotFoundWarning]
assert all("packaged_program" in each.filename for each in caught), caught[0]

print(mp.__file__)
