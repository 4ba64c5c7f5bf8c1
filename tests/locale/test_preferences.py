"""A calendar, digits, a clock and a first weekday, from tags and from `with_options`."""

import pickle
from datetime import date, datetime

import pytest

import momentpy as mp
from momentpy._locale.matching import name_for

VALUE = datetime(2026, 3, 5, 14, 30, 7)
TAG = "fa-u-ca-persian-nu-latn"
IN_TAG = "14 اسفند 1404"


def test_what_a_locale_tells():
    plain = mp.get_locale("fa")
    assert (plain.tag, plain.calendar, plain.digits) == ("fa", "gregory", "arabext")
    chosen = plain.with_options(calendar="persian", digits="latn")
    assert (chosen.name, chosen.tag, str(chosen)) == ("fa", TAG, TAG)
    assert (chosen.calendar, chosen.digits, chosen.hour_cycle) == ("persian", "latn", "h23")
    assert chosen.months[0] == "فروردین"
    assert chosen == mp.get_locale("fa_IR_u_nu_latn_ca_persian") != plain
    assert plain.with_options() == plain


def test_options_add_up_and_the_last_holds():
    locale = mp.get_locale("en-u-hc-h23").with_options(first_weekday="mon")
    assert locale.tag == "en-u-fw-mon-hc-h23"
    assert mp.format(VALUE, "LT", locale.with_options(hour_cycle="h12")) == "2:30 PM"
    back = mp.get_locale(TAG).with_options(calendar="gregory")
    assert mp.format(VALUE, "LL", back) == "5 مارس 2026"


def _set(tag):
    mp.set_locale(tag)
    return mp.format(VALUE, "LL")


def _used(tag):
    with mp.use_locale(tag):
        return mp.format(VALUE, "LL")


ENTRY_POINTS = {
    "a tag": lambda tag: mp.format(VALUE, "LL", tag),
    "a list": lambda tag: mp.format(VALUE, "LL", ["qq", tag, "de"]),
    "fallback": lambda tag: mp.format(VALUE, "LL", tag.replace("fa", "fa-XX", 1)),
    "set_locale": _set,
    "use_locale": _used,
    "among": lambda tag: mp.format(VALUE, "LL", mp.get_locale(tag, among=["en", "fa"])),
    "listed in among": lambda tag: mp.format(VALUE, "LL", mp.negotiate("fa", among=["en", tag])),
    "negotiate": lambda tag: mp.format(VALUE, "LL", mp.negotiate(f"qq, {tag};q=0.5")),
    "compile": lambda tag: pickle.loads(pickle.dumps(mp.compile("LL", tag))).format(VALUE),
    "moment": lambda tag: pickle.loads(pickle.dumps(mp.utc(VALUE).with_locale(tag))).format("LL"),
    "pickle": lambda tag: mp.format(VALUE, "LL", pickle.loads(pickle.dumps(mp.get_locale(tag)))),
}


@pytest.mark.parametrize("write", ENTRY_POINTS.values(), ids=ENTRY_POINTS)
def test_every_entry_point_keeps_them(write):
    assert write(TAG) == IN_TAG


def test_they_survive_a_change_of_language():
    assert mp.get_locale(["qq-u-hc-h23", "en"]).tag == "en-u-hc-h23"
    assert mp.negotiate("ja-u-hc-h23", among=["en", "de"]).tag == "en-u-hc-h23"
    with pytest.warns(mp.LocaleNotFoundWarning, match='using "en-u-hc-h23"'):
        assert mp.format(VALUE, "LT", "qq-u-hc-h23") == "14:30"


def test_a_later_tags_preferences_do_not_reach_an_earlier_one():
    assert mp.get_locale(["de", "fa-u-ca-persian"]).tag == "de"


def test_a_visitors_preference_comes_before_the_sites():
    site = ["en-u-hc-h23-fw-mon"]
    assert mp.negotiate("en-u-hc-h12", among=site).tag == "en-u-fw-mon-hc-h12"


def test_a_locales_tag_names_that_locale():
    mp.define_locale("iw", {"parent": "de"})
    mp.define_locale("de-x-firm", {"parent": "de"})
    assert [n for n in mp.available_locales() if name_for(f"{n}-u-hc-h12") != n] == []
    assert mp.get_locale("de-x-firm-u-hc-h12").hour_cycle == "h12"


def test_a_selection_with_preferences_sees_an_update():
    mp.set_locale("de-u-nu-arab")
    mp.update_locale("de", {"formats": {"L": "YYYY"}})
    assert mp.format(VALUE, "L") == "٢٠٢٦"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"calendar": "mayan"}, '"mayan" is not a calendar .* use one of gregory, persian'),
        ({"digits": "latin"}, 'did you mean "latn"'),
        ({"digits": "qqqqqq"}, 'use a name such as "latn"'),
        ({"hour_cycle": 24}, "use one of h12, h23"),
        ({"first_weekday": 7}, "from 0 .Monday. to 6"),
        ({"first_weekday": True}, "is not a weekday"),
    ],
)
def test_an_unknown_option_is_an_error(options, message):
    with pytest.raises(ValueError, match=message):
        mp.get_locale("en").with_options(**options)


def test_an_unknown_value_in_a_tag_is_dropped_with_a_warning_on_every_call():
    tag = "en-u-ca-mayan-hc-h23"
    for _ in range(2):
        with pytest.warns(mp.LocaleNotFoundWarning, match='-u-ca: "mayan"') as caught:
            assert mp.format(VALUE, "L LT", tag) == "03/05/2026 14:30"
        assert caught[0].filename == __file__
    assert mp.negotiate(tag).tag == "en-u-hc-h23"


@pytest.mark.parametrize(
    ("tag", "meant"),
    [
        ("de-DE-u-co-phonebk", "de"),
        ("en-t-de-u-hc-h23", "en-u-hc-h23"),
        ("en-u-hc-h23-x-ca-roc", "en-u-hc-h23"),
        ("en-x-u-hc-h23", "en"),
        ("en-u-hc-h23-hc-h12", "en-u-hc-h23"),
        ("ar-u-ca-islamic", "ar-u-ca-islamic-umalqura"),
        ("ar-u-ca-islamic-civil-nu-latn", "ar-u-ca-islamic-civil-nu-latn"),
    ],
)
def test_extensions_are_read_as_uts_35_says(tag, meant):
    assert mp.get_locale(tag).tag == meant


@pytest.mark.parametrize(
    ("tag", "pattern", "text"),
    [
        ("en-US-u-hc-h23", "LT LTS", "14:30 14:30:07"),
        ("en-US-u-hc-h23", "llll", "Thu, Mar 5, 2026 14:30"),
        ("en-US-u-hc-h23", "h:mm A", "2:30 PM"),
        ("de-u-hc-h12", "LLL", "5. März 2026 2:30 PM"),
        ("de-u-hc-h12", "HH", "14"),
        ("ja-u-hc-h12", "LT", "午後2:30"),
        ("ko-u-hc-h23", "LT", "14:30"),
        ("ta-u-hc-h12-nu-latn", "LT", "2:30 எற்பாடு"),
        ("en-u-nu-thai", "L", "๐๓/๐๕/๒๐๒๖"),
        ("hi-u-nu-latn", "L", "05/03/2026"),
        ("en-u-fw-mon", "e", "3"),
        ("en-u-fw-sat", "e", "5"),
    ],
)
def test_what_they_change(tag, pattern, text):
    assert mp.format(VALUE, pattern, tag) == text


def test_the_clock_reaches_calendar_text():
    assert mp.calendar(VALUE, "en-u-hc-h23", now=VALUE) == "Today at 14:30"
    mp.define_locale("qq", {"calendar": {"same_day": lambda hour: "[at] h:mm A"}})
    assert mp.calendar(VALUE, "qq-u-hc-h23", now=VALUE) == "at 14:30"


@pytest.mark.parametrize(("hour_cycle", "hour"), [("h12", "2"), ("h23", "14")])
def test_every_bundled_locale_changes_its_clock(hour_cycle, hour):
    value = datetime(2001, 3, 5, 14, 30)
    for name in mp.available_locales("bundled"):
        locale = mp.get_locale(name).with_options(hour_cycle=hour_cycle, digits="latn")
        for pattern in ("LT", "LLLL"):
            text = mp.format(value, pattern, locale).replace("2001", "")
            assert hour in text and ("14" in text) == (hour == "14"), (name, text)


def test_a_calendar_has_only_its_own_spellings_of_months():
    aliases = {"months": {"Lenz": 3}, "persian": {"Espand": 12}}
    mp.define_locale("de-a", {"parent": "de", "aliases": aliases})
    read = mp.compile("D MMMM YYYY", "de-a-u-ca-persian").parse
    assert read("14 Espand 1404").date() == date(2026, 3, 5)
    with pytest.raises(mp.ParseError):
        read("14 Lenz 1404")
    assert mp.try_parse("5 Espand 2026", "D MMMM YYYY", "de-a") is None


@pytest.mark.parametrize(
    ("tag", "calendars"),
    [
        ("am", ("ethiopic",)),
        ("ar-LB", ("islamic-umalqura",)),
        ("fa-AF", ("persian",)),
        ("ps-PK", ()),
        ("zh-TW", ("roc",)),
        ("zh-HK", ()),
        ("zh-Hant-MY", ()),
    ],
)
def test_customary_calendars(tag, calendars):
    assert mp.get_locale(tag)._dialect.customary == calendars


def test_a_users_file_states_a_customary_calendar(tmp_path):
    (tmp_path / "de-ir.toml").write_text('parent = "de"\ncalendars = ["persian"]')
    mp.add_locale_dir(tmp_path)
    for text in ("1404-12-14", "14. Essfand 1404"):
        assert mp.parse(text, None, "de-ir").date() == VALUE.date()
    with pytest.raises(mp.ParseError, match="de-ir-u-ca-persian"):
        mp.parse("14.12.1404", "L", "de-ir")
    assert mp.parse("14.12.1404", "L", "de").year == 1404


def test_the_keys_that_came_before_calendars():
    mp.define_locale("qq", {"buddhist": {"from": 2400, "era": "Anno"}, "min_year": 1700})
    assert mp.parse("5 March 2569", None, "qq").date() == VALUE.date()
    assert mp.parse("5 March 2399", None, "qq").year == 2399
    assert mp.parse("5 March Anno 2399", None, "qq").year == 2399 - 543
    with pytest.raises(mp.ParseError, match="another calendar"):
        mp.parse("5 March 1404", None, "qq")


def test_a_list_of_calendars_replaces_a_parents_buddhist_years():
    mp.define_locale("th-plain", {"parent": "th", "calendars": []})
    mp.define_locale("th-both", {"parent": "th", "calendars": ["buddhist", "roc"]})
    assert mp.parse("5/3/2569", locale="th-plain").year == 2569
    assert mp.parse("5/3/2569", locale="th-both").year == 2026
    mp.update_locale("th", {"calendars": []})
    assert mp.parse("5/3/2569", locale="th").year == 2569


def test_updating_a_tag_with_preferences_warns_that_it_is_a_new_name():
    with pytest.warns(mp.LocaleNotFoundWarning, match='did you mean to update "de"'):
        mp.update_locale("de-u-hc-h12", {"formats": {"LL": "D MMMM"}})
    assert mp.format(date(2026, 3, 5), "LL", "de-u-hc-h12") == "5 März"
    assert mp.format(date(2026, 3, 5), "LL", "de") == "5. März 2026"


def test_an_ending_goes_with_the_period_that_it_is_joined_to():
    assert mp.format(datetime(2026, 3, 5, 14, 30), "LT", "ne-u-hc-h23") == "१४:३० बजे"


def test_a_moment_shows_its_preferences():
    assert repr(mp.utc(date(2026, 3, 5), locale="fa-u-ca-persian")).endswith(" fa-u-ca-persian>")


def test_a_clock_preference_reaches_a_locales_own_skeleton_only_through_j():
    mp.define_locale("qq", {"parent": "en", "skeletons": {"jm": "HH.mm", "Hm": "HH.mm"}})
    texts = [mp.format(VALUE, mp.Skeleton(each), "qq-u-hc-h12") for each in ("jm", "Hm")]
    assert "2.30" in texts[0] and "PM" in texts[0]
    assert texts[1] == "14.30"


@pytest.mark.parametrize("time", [(-1, 0), (24, 0), (1, -1), (1, 60)])
def test_a_day_period_needs_a_time_of_day(time):
    with pytest.raises(ValueError, match="not a time of day"):
        mp.get_locale("en").meridiem(*time)
