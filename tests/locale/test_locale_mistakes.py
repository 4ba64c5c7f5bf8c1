"""Locale files that are past a limit, or that were copied from Moment."""

import pytest

import momentpy as mp
from momentpy._checks import check_file

GERMAN_DAYS = "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag".split()
FROM_SUNDAY = [GERMAN_DAYS[-1], *GERMAN_DAYS[:-1]]


def load(folder, text):
    (folder / "qq.toml").write_text(text, encoding="utf-8")
    mp.add_locale_dir(folder)
    return mp.get_locale("qq")


@pytest.mark.parametrize(
    "text",
    [
        "a" + ".a" * 20_000 + " = 1",
        "[" + '"a" . ' * 20_000 + "a]",
        "a = { " + "b." * 20_000 + "c = 1 }",
        "months = " + "[" * 5000 + "]" * 5000,
        "months = " + "[" * 20 + "]" * 20,
    ],
    ids=["key", "heading", "inline key", "lists past the stack", "lists"],
)
def test_deep_nesting_is_refused(tmp_path, text):
    with pytest.raises(mp.LocaleDefinitionError, match=r"qq\.toml: .*the limit is 8 levels"):
        load(tmp_path, text)


def test_dots_in_text_and_comments_are_no_nesting(tmp_path):
    dots = "a.b.c.d.e.f.g.h.i.j.k"
    text = f"# {dots}\nordinal = '%d{dots}'\njoiners = [\"{dots}\", '''{dots}''']\n"
    assert load(tmp_path, text).ordinal(1) == f"1{dots}"


@pytest.mark.parametrize("order", [[600], [30, 51]], ids=["at once", "in steps"])
def test_too_many_parents_in_files(tmp_path, order):
    (tmp_path / "q0.toml").write_text("")
    for n in range(1, order[-1] + 1):
        (tmp_path / f"q{n}.toml").write_text(f'parent = "q{n - 1}"')
    mp.add_locale_dir(tmp_path)
    for n in order[:-1]:
        mp.get_locale(f"q{n}")
    with pytest.raises(mp.LocaleDefinitionError, match=rf"q{order[-1]}\.toml: .* at most 50"):
        mp.get_locale(f"q{order[-1]}")
    assert mp.get_locale("q50").parent == "q49"


def test_too_many_parents_from_python():
    mp.define_locale("q0", {})
    for n in range(1, 51):
        mp.define_locale(f"q{n}", {"parent": f"q{n - 1}"})
    with pytest.raises(mp.LocaleDefinitionError, match="at most 50 parents"):
        mp.define_locale("q51", {"parent": "q50"})


def aliases(count):
    return {"aliases": {"months": {f"m{n:09}": 1 for n in range(count)}}}


def naming(count):
    when = " or ".join(["c"] * count)
    rules = [{"when": when, "text": "%d."}, {"text": "%d"}]
    return {"conditions": {"c": " or ".join(["n = 10"] * 10)}, "ordinal": rules}


@pytest.mark.parametrize(
    ("build", "most", "message"),
    [
        (lambda n: {"months": [c * n for c in "abcdefghijkl"]}, 100, "months: .* at most 100"),
        (lambda n: {"joiners": ["at"] * n}, 500, "joiners: expected at most 500 entries"),
        (lambda n: {"fillers": ["x" * 100] * n}, 200, "fillers: .* at most 20,000 characters"),
        (lambda n: {"words": {"noon": ["x"] * n}}, 500, "words.noon: expected at most 500"),
        (lambda n: {"words": {"noon": ["x" * 100] * n}}, 200, "words.noon: .* at most 20,000"),
        (lambda n: {"words": {"hour_marks": ["x"] * n}}, 20, "hour_marks: expected at most 20 "),
        (lambda n: {"phrases": {"now": ["(a|b|c|d|e|f|g|h|i|j)" * 3] * n}}, 30, "30,000 spellings"),
        (lambda n: {"phrases": {"now": ["x" * 200] * n}}, 3000, "600,000 characters"),
        (aliases, 199, "aliases: .* at most 2,000 characters"),
        (naming, 10, "at most 1,024 characters, with those that it names"),
    ],
)
def test_both_sides_of_a_limit(build, most, message):
    assert mp.define_locale("qq", build(most))
    with pytest.raises(mp.LocaleDefinitionError, match=message):
        mp.define_locale("qq", build(most + 1))


def test_too_many_rules():
    rules = [{"when": f"n = {n}", "text": f"#{n}"} for n in range(500)]
    assert mp.define_locale("qq", {"ordinal": [*rules[1:], {"text": "%d"}]}).ordinal(499) == "#499"
    with pytest.raises(mp.LocaleDefinitionError, match="ordinal: expected at most 500 entries"):
        mp.define_locale("qq", {"ordinal": [*rules, {"text": "%d"}]})


@pytest.mark.parametrize(
    ("definition", "advice"),
    [
        ({"monthsShort": []}, '"months_short"'),
        ({"parentLocale": "de"}, '"parent"'),
        ({"longDateFormat": {}}, '"formats"'),
        ({"relativeTime": {}}, '"relative"'),
        ({"calendar": {"sameDay": "LT"}}, '"same_day"'),
        ({"week": {"dow": 1}}, '"first_day"'),
        ({"week": {"doy": 4}}, '"min_days"'),
        ({"weekdaysParseExact": True}, "leave it out"),
    ],
)
def test_moments_keys_are_told_what_to_write(definition, advice):
    with pytest.raises(mp.LocaleDefinitionError, match=f"which is Moment's; .*{advice}"):
        mp.define_locale("qq", definition)


@pytest.mark.parametrize(
    ("name", "definition"),
    [
        ("qq", {"parent": "de", "weekdays": FROM_SUNDAY}),
        ("de-firma", {"weekdays_min": [day[:2] for day in FROM_SUNDAY]}),
        ("qq", {"weekdays_short": "SUN MON TUES WED THUR FRI SAT".split()}),
        ("qq", {"weekdays": FROM_SUNDAY}),
        ("qq", {"weekdays": "Domingo Lunes Martes Miércoles Jueves Viernes Sábado".split()}),
    ],
)
def test_weekdays_from_sunday(name, definition):
    with pytest.raises(mp.LocaleDefinitionError, match=r"starts on Sunday.* start it on Monday"):
        mp.define_locale(name, definition)


@pytest.mark.parametrize(
    ("formats", "stale"),
    [
        ('LT = "H.mm"', ["LLL", "LLLL"]),
        ('LL = "YYYY MMMM D"\nLLL = "LL LT"', ["LLLL"]),
        ('LT = "H.mm"\nLLL = "LL LT"\nLLLL = "dddd, LL LT"', []),
        ('LT = "HH:mm"', []),
    ],
)
def test_check_names_the_macros_that_a_change_leaves_behind(tmp_path, formats, stale):
    path = tmp_path / "de-firma.toml"
    path.write_text(f'parent = "de"\n[formats]\n{formats}')
    advice = [problem.rpartition("; ")[2] for problem in check_file(str(path))]
    assert advice == [f"state {macro} too" for macro in stale]


@pytest.mark.parametrize(
    ("line", "shown"),
    [('parent =\xa0"de"', r'parent =\xa0"de"'), ("parent = “de”", "parent = “de”")],
)
def test_bad_toml_is_quoted_with_its_hidden_characters(tmp_path, line, shown):
    with pytest.raises(mp.LocaleDefinitionError, match="line 2") as caught:
        load(tmp_path, f"# ours\n{line}\n")
    assert shown in str(caught.value)


@pytest.mark.parametrize(
    ("definition", "advice"),
    [
        ({"parent": "fa-u-ca-persian"}, "a parent has no preferences"),
        ({"calendar": "persian"}, 'did you mean "calendars"'),
    ],
)
def test_a_calendar_in_the_wrong_place(definition, advice):
    with pytest.raises(mp.LocaleDefinitionError, match=advice):
        mp.define_locale("qq", definition)


@pytest.mark.parametrize("key", ["MMMT", "MMMMMMd", "jH"])
def test_a_fixed_skeleton_must_be_one_that_can_be_asked_for(key):
    with pytest.raises(mp.LocaleDefinitionError, match=f'skeletons: "{key}" is not a skeleton'):
        mp.define_locale("de-haus", {"parent": "de", "skeletons": {key: "D. MMM"}})


def test_glued_words_that_overlap_do_not_stall_a_call():
    mp.define_locale("qq", {"phrases": {"glued": ["a" * n for n in range(1, 20)]}})
    assert mp.find_dates("a" * 46 + "q", "qq") == []
