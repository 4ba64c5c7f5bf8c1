"""Selecting, defining, updating and resetting locales, and users' own files."""

import pickle
from datetime import datetime, timedelta

import pytest

import momentpy as mp

VALUE = datetime(2026, 3, 5, 14, 30)
MONTHS = [f"m{letter}" for letter in "abcdefghijkl"]


def month(locale=None):
    return mp.format(VALUE, "MMMM", locale)


def test_what_a_locale_tells():
    locale = mp.get_locale("ru")
    assert (locale.name, locale.source, locale.parent) == ("ru", "bundled", "en")
    assert (locale.months[2], locale.months_short[2]) == ("март", "март")
    assert (locale.weekdays[0], locale.weekdays_short[6]) == ("понедельник", "вс")
    assert (locale.weekdays_min[2], locale.first_weekday) == ("ср", 0)
    assert locale.long_date_format("ll") == "D MMM YYYY г."
    assert (locale.ordinal(5), locale.ordinal(5, "w")) == ("5-го", "5-я")
    assert mp.get_locale("zh-cn").meridiem(11, 30) == "中午"
    assert (mp.get_locale("en").first_weekday, mp.get_locale("en").parent) == (6, None)
    with pytest.raises(AttributeError):
        locale.name = "de"


def test_the_default_and_the_override():
    assert mp.set_locale("de").name == "de"
    with mp.use_locale(["fr-XX", "en"]) as locale:
        assert (locale.name, month()) == ("fr", "mars")
        with pytest.raises(KeyError), mp.use_locale("it"):
            raise KeyError
        assert month() == "mars"
    assert month() == "März"


def test_strict_selection_changes_nothing_on_a_miss():
    for select in (mp.set_locale, mp.use_locale):
        with pytest.raises(mp.LocaleNotFoundError):
            select("qq", strict=True)
    assert mp.get_locale().name == "en"


def test_loading_defining_and_updating_select_nothing():
    mp.get_locale("de"), mp.define_locale("qq", {"months": MONTHS}), mp.update_locale("fr", {})
    assert month() == "March"


def test_tables_merge_key_by_key():
    locale = mp.define_locale("De_Firma", {"parent": "de", "formats": {"L": "YYYY-MM-DD"}})
    assert (locale.name, locale.source, locale.parent) == ("de-firma", "custom", "de")
    assert mp.format(VALUE, "L|l|LL", "de-firma-x") == "2026-03-05|2026-3-5|5. März 2026"
    assert mp.available_locales("custom") == ["de-firma"]


def test_a_child_reads_its_parents_language_whatever_it_is_called():
    mp.define_locale("acme", {"parent": "de"})
    assert mp.parse("5. Jänner 2026", "LL", "acme") == datetime(2026, 1, 5)


def test_a_child_waits_for_its_parent():
    assert mp.define_locale("qq-c", {"parent": "qq-b"}) is None
    assert mp.define_locale("qq-b", {"parent": "qx"}) is None
    assert mp.available_locales("custom") == []
    mp.define_locale("qx", {"months": MONTHS})
    assert month("qq-c") == "mc"


def test_a_cycle_is_an_error():
    mp.define_locale("qa", {"parent": "qb"})
    with pytest.raises(mp.LocaleDefinitionError, match="cycle: qb -> qa -> qb"):
        mp.define_locale("qb", {"parent": "qa"})
    with pytest.raises(mp.LocaleDefinitionError, match="cycle"):
        mp.update_locale("de", {"parent": "de-at"})
    assert month("de-at") == "März"


@pytest.mark.parametrize("read", [mp.parse, mp.try_parse])
def test_an_update_reaches_a_tag_and_pattern_that_have_just_read(read):
    held, march = mp.set_locale("de"), datetime(2026, 3, 1)
    for locale in ("de", None, ("de", "en"), held) * 2:
        assert read("März 2026", "MMMM YYYY", locale) == march
    updated = mp.update_locale("de", {"months": MONTHS})
    for locale in ("de", None, ("de", "en"), updated) * 2:
        assert read("mc 2026", "MMMM YYYY", locale) == march
        assert mp.try_parse("mc 2026", "MMMM YYYY", held) is None


@pytest.mark.parametrize("read", [mp.parse, mp.try_parse])
def test_reading_in_a_missing_locale_warns_each_time_and_follows_the_current_one(read):
    for current, day in (("en", 4), ("en", 4), ("en-gb", 3)):
        mp.set_locale(current)
        with pytest.warns(mp.LocaleNotFoundWarning):
            assert read("03/04/2026", "L", "qq").day == day


def test_an_update_reaches_later_calls_and_children_but_not_what_is_held():
    held, pattern = mp.set_locale("de"), mp.compile("MMMM", "de")
    assert month() == month("de-ch") == "März"
    mp.update_locale("de", {"months": MONTHS})
    mp.update_locale("de", {"formats": {"LT": "H[h]"}})
    assert mp.format(VALUE, "MMMM LT") == "mc 14h"
    assert month("de-DE") == month("de-ch") == "mc"
    assert mp.parse("mc 2026", "MMMM YYYY", "de") == datetime(2026, 3, 1)
    assert month(held) == pattern.format(VALUE) == "März"
    mp.reset_locale("de")
    assert mp.format(VALUE, "MMMM LT") == "März 14:30"
    assert month("de-ch") == "März"


def test_reset_forgets_a_custom_locale():
    mp.define_locale("qq", {"months": MONTHS})
    mp.set_locale("qq")
    mp.reset_locale("qq")
    assert mp.resolve_locale("qq").locale is None
    assert month() == "March"


def test_a_definition_is_copied():
    months = list(MONTHS)
    mp.define_locale("qq", {"months": months})
    months[2] = "changed"
    mp.update_locale("qq", {})
    assert month("qq") == "mc"


def test_callables_stand_for_rules():
    mp.define_locale(
        "qq",
        {
            "ordinal": lambda n, token: f"{token}#{n}",
            "relative": {"hh": lambda n, future: f"{'+' if future else '-'}{n}h"},
            "calendar": {"same_day": lambda hour: "[late]" if hour > 12 else "[early]"},
            "months": lambda pattern: [name.upper() if "D" in pattern else name for name in MONTHS],
        },
    )
    assert mp.format(VALUE, "Do MMMM", "qq") == "D#5 MC"
    assert month("qq") == "mc"
    assert mp.humanize(timedelta(hours=-3), "qq") == "-3h"
    assert mp.calendar(VALUE, "qq", now=VALUE) == "late"
    assert mp.parse("D#5 MC 2026", "Do MMMM YYYY", "qq", mode="strict") == datetime(2026, 3, 5)


def rule(when):
    return {"ordinal": [{"when": when, "text": "x"}, {"text": "y"}]}


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ({"monts": MONTHS}, 'unknown key "monts"; did you mean "months"'),
        ({"monthsShort": MONTHS}, 'did you mean "months_short"'),
        ({"months": MONTHS[:11]}, "months: expected 12 names, found 11"),
        ({"months": "January"}, "months: expected a list"),
        ({"weekdays": [1] * 7}, "weekdays: expected text"),
        ({"formats": {"LX": "H"}}, 'formats: unknown key "LX"'),
        ({"formats": {"L": "LL", "LL": "L L"}}, "formats.L"),
        ({"week": {"first_day": 7}}, "week.first_day"),
        ({"week": {"min_days": "4"}}, 'week.min_days: .* found the text "4"'),
        ({"digits": "0123"}, "digits: expected 10"),
        ({"periods": [{"from": "01:00", "text": "x"}]}, "periods"),
        ({"eras": [{"since": "soon", "name": "x"}]}, "eras: since"),
        ({"relative": {"mm": 3}}, "relative.mm"),
        ({"aliases": {"months": {"x": 13}}}, "aliases.months"),
        ({"parent": "../de"}, "parent"),
        ({"ordinal": [{"when": "n = 1", "text": "x"}]}, "ordinal: every rule but the last"),
        (rule("n % 0 = 1"), "ordinal: % 0"),
        (rule("n = 5..1"), "backwards"),
        (rule("hour = 1"), '"hour" is not a variable here'),
        (rule("__import__('os').system('true')"), "ordinal"),
        (["months"], "expected a table"),
    ],
    ids=str,
)
@pytest.mark.parametrize("change", [mp.define_locale, mp.update_locale])
def test_a_wrong_definition_names_the_key_and_changes_nothing(change, definition, message):
    before = mp.get_locale("de")
    for name in ("de", "qq"):
        with pytest.raises(mp.LocaleDefinitionError, match=message):
            change(name, definition)
    assert mp.get_locale("de") is before
    assert mp.available_locales("custom") == []


def test_a_locales_text_stays_text():
    odd = ["{0}", "{value.year}", "%s", "'''", '"', "\\", "a\nb", "(", "[", ".*", "$1", "%d"]
    mp.define_locale("qq", {"months": odd})
    for number, name in enumerate(odd, 1):
        value = datetime(2026, number, 5)
        assert mp.format(value, "D MMMM YYYY", "qq") == f"5 {name} 2026"
        assert mp.parse(f"5 {name} 2026", "D MMMM YYYY", "qq", mode="strict") == value


def test_own_files_load_lazily_and_before_bundled_ones(tmp_path):
    (tmp_path / "de.toml").write_text('parent = "de"\n[formats]\nL = "YYYY"')
    (tmp_path / "Qq_AA.toml").write_text('parent = "fr"')
    (tmp_path / "broken.toml").write_text("months = [")
    (tmp_path / "notes.txt").write_text("not a locale")
    assert mp.format(VALUE, "L", "de") == "05.03.2026"
    mp.add_locale_dir(tmp_path)
    assert mp.available_locales("custom") == ["broken", "de", "qq-aa"]
    assert "qq-aa" not in mp.loaded_locales()
    assert mp.format(VALUE, "L MMMM", "de") == "2026 März"
    assert month("qq-AA") == "mars"


def test_a_file_as_windows_saves_it(tmp_path):
    text = '\ufeffparent = "de"\r\n[formats]\r\nLT = "H [Uhr ä]"\r\n'
    (tmp_path / "qq.toml").write_bytes(text.encode())
    mp.add_locale_dir(str(tmp_path))
    assert mp.format(VALUE, "LT", "qq") == "14 Uhr ä"


def test_a_file_with_accents_saved_apart(tmp_path):
    text = 'parent = "fr"\nformats = { LLL = "LL a\u0300 LT" }\nweek = { first_day = "Sun" }'
    (tmp_path / "qq.toml").write_text(text, encoding="utf-8")
    mp.add_locale_dir(tmp_path)
    assert mp.format(VALUE, "LLL e", "qq") == "5 mars 2026 \u00e0 14:30 4"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"months = [", "Invalid"),
        (b'months = ["a"]', "months: expected 12"),
        (b'parent = "nowhere"', 'parent: no locale is named "nowhere"'),
        (b'parent = "qq"', "cycle"),
        ('parent = "de"'.encode("utf-16"), "not UTF-8"),
        (b"#" * (1024 * 1024 + 1), "1 MiB"),
        (b"months = " + b"[" * 5000, ""),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_broken_file_is_named_and_can_be_mended(tmp_path, content, message):
    path = tmp_path / "qq.toml"
    path.write_bytes(content)
    mp.add_locale_dir(tmp_path)
    with pytest.raises(mp.LocaleDefinitionError, match=rf"qq\.toml: .*{message}"):
        mp.get_locale("qq")
    assert "qq" not in mp.loaded_locales()
    path.write_text('parent = "it"')
    assert month("qq") == "marzo"


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        mp.add_locale_dir(tmp_path / "nowhere")


def test_an_unknown_source_is_an_error():
    with pytest.raises(ValueError, match='did you mean "bundled"'):
        mp.available_locales("bundle")


def test_a_locale_pickles_as_it_was():
    assert pickle.loads(pickle.dumps(mp.get_locale("ha"))) is mp.get_locale("ha")
    stored = pickle.dumps(mp.update_locale("de", {"months": MONTHS}))
    mp.reset_locale("de")
    assert month(pickle.loads(stored)) == "mc"
    assert month("de") == "März"


def test_the_folder_added_last_wins_and_the_others_stay(tmp_path):
    files = {"a/qq": "de", "a/qr": "it", "b/qq": "fr"}
    for name, parent in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.toml").write_text(f'parent = "{parent}"')
    for folder in "aba":
        mp.add_locale_dir(tmp_path / folder)
        assert mp.get_locale("qq").parent == files[f"{folder}/qq"]
        mp.reset_locale("qr")
        assert mp.get_locale("qr").parent == "it"
