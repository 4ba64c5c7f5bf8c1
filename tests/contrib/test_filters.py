"""What the filters reach, the visitor's language and zone, and values of the wrong kind."""

import doctest
from datetime import UTC, date, datetime, time, timedelta

import flask
import flask_babel
import jinja2
import pandas
import pytest
from django.utils import timezone, translation

import momentpy as mp
from momentpy.contrib.django import moment
from momentpy.contrib.django.templatetags import momentpy as django_filters
from momentpy.contrib.jinja import MomentExtension

from .test_templates import VALUE, in_django, in_jinja, three_hours_later  # noqa: F401

CONTEXT = {
    "at": VALUE,
    "before": VALUE - timedelta(hours=30),
    "day": date(2026, 3, 8),
    "clock": time(9, 5),
    "length": timedelta(minutes=100),
}


@pytest.fixture(autouse=True)
def configured():
    in_django("")


@pytest.mark.parametrize(
    ("django", "jinja", "text"),
    [
        (
            'at|moment_style:"medium,short"',
            'at|moment_style("medium", "short")',
            "05.03.2026, 14:30",
        ),
        ('at|moment_style:"long"', 'at|moment_style("long")', "5. März 2026"),
        ('at|moment_style:",medium"', 'at|moment_style(time="medium")', "14:30:00"),
        ("at|moment_style", "at|moment_style", "05.03.2026, 14:30"),
        ("day|moment_style", "day|moment_style", "08.03.2026"),
        ("clock|moment_style", "clock|moment_style", "09:05"),
        ('at|moment_strftime:"%d. %B"', 'at|moment_strftime("%d. %B")', "05. März"),
        (
            'at|moment_cldr:"EEEE, d. MMMM"',
            'at|moment_cldr("EEEE, d. MMMM")',
            "Donnerstag, 5. März",
        ),
        ('at|from_now:"short"', 'at|from_now(style="short")', "vor 3 Std."),
        ('at|from_now:"fr"', 'at|from_now("fr")', "il y a 3 heures"),
        ('at|from_now:"en, narrow"', 'at|from_now("en", style="narrow")', "3h ago"),
        ('at|from_now:"nosuffix"', "at|from_now(suffix=false)", "3 Stunden"),
        ('before|from_now:"auto"', 'before|from_now(numeric="auto")', "gestern"),
        ("before|from_now:2", "before|from_now(max_units=2)", "vor 1 Tag, 9 Stunden"),
        ("before|recent", "before|recent", "Gestern"),
        ("length|humanize", "length|humanize", "2 Stunden"),
        (
            'length|humanize:"short,suffix"',
            'length|humanize(style="short", suffix=true)',
            "in 2 Std.",
        ),
    ],
)
def test_both_engines(django, jinja, text):
    with translation.override("de"):
        assert in_django("{{ " + django + " }}", **CONTEXT) == text
    with mp.use_locale("de"):
        assert in_jinja("{{ " + jinja + " }}", **CONTEXT) == text


def test_a_style_as_a_value():
    source = (
        '{% moment_style "long" as s %}{% moment_range at day s "de" %}; {{ at|moment_format:s }}'
    )
    assert in_django(source, **CONTEXT) == "5.–8. März 2026; March 5, 2026"
    source = "{{ at|moment_range(day, moment_style('long'), 'de') }}"
    assert in_jinja(source, **CONTEXT) == "5.–8. März 2026"


@pytest.mark.parametrize(
    ("tag", "text"), [("az", "İyun 2026"), ("ka", "ივნისი 2026"), ("ru", "Июнь 2026")]
)
def test_a_months_heading(tag, text):
    day = date(2026, 6, 1)
    with translation.override(tag):
        assert in_django('{{ day|moment_cldr:"LLLL y"|moment_capitalize }}', day=day) == text
    with mp.use_locale(tag):
        assert in_jinja("{{ day|moment_cldr('LLLL y')|moment_capitalize }}", day=day) == text


@pytest.mark.parametrize("render", [in_django, in_jinja])
def test_capitalized_text_is_escaped(render):
    assert render("{{ text|moment_capitalize }}{{ no|moment_capitalize }}", text="a<b") == "A&lt;b"


def test_a_mistyped_word_or_length_is_not_passed_over():
    with pytest.warns(mp.LocaleNotFoundWarning, match="shrot"):
        in_django('{{ at|from_now:"shrot" }}', at=VALUE)
    with pytest.raises(mp.PatternError, match="medium"):
        in_django('{{ at|moment_style:"meduim" }}', at=VALUE)


@pytest.mark.parametrize("value", ["soon", 5, [VALUE], ..., pandas.NaT, None], ids=repr)
def test_in_django_what_is_no_date_is_nothing(value):
    filters = (
        'moment_format:"LL" moment_style moment_skeleton moment_strftime:"%d" moment_cldr:"d" '
        "from_now calendar recent duration humanize zone_name"
    )
    source = "".join("{{ values.0|" + each + " }}" for each in filters.split())
    source += "{% moment_range values.0 at %}{% moment_range at values.0 %}"
    # Django itself fails on a NaT, as it converts it to the active zone.
    source = "{% localtime off %}" + source + "{% endlocaltime %}"
    assert in_django(source, values=[value], at=VALUE) == ""


def test_in_django_a_value_of_another_kind_is_nothing():
    source = (
        '{{ length|from_now }}{{ at|humanize }}{{ at|duration }}{{ clock|moment_format:"LL" }}'
        "{{ clock|recent }}{% moment_range clock at %}"
    )
    assert in_django(source, **CONTEXT) == ""
    assert in_django('{{ clock|moment_format:"LT" }}', **CONTEXT) == "9:05 AM"


@pytest.mark.parametrize("make", [lambda value: value, mp.utc], ids=["datetime", "Moment"])
def test_a_range_of_a_date_and_a_datetime(make):
    late = make(datetime(2026, 3, 5, 20, tzinfo=UTC))  # 6 March in Tokyo
    cases = [
        (late, date(2026, 3, 8), "6.–8. März 2026"),
        (date(2026, 3, 2), late, "2.–6. März 2026"),
        (late, date(2026, 3, 6), "6. März 2026"),
        (date(2026, 3, 6), late, "6. März 2026"),
        (date(2026, 3, 2), datetime(2026, 3, 5, 20), "2.–5. März 2026"),
    ]
    for start, end, text in cases:
        with translation.override("de"), timezone.override("Asia/Tokyo"):
            assert in_django("{% moment_range a b %}", a=start, b=end) == text
        assert (
            in_jinja("{{ a|moment_range(b, none, 'de', tz='Asia/Tokyo') }}", a=start, b=end) == text
        )


@pytest.mark.parametrize("make", [lambda value: value, mp.utc], ids=["datetime", "Moment"])
def test_django_counts_days_in_the_active_zone(make):
    source = '{{ at|recent }}; {{ before|from_now:"auto" }}'
    context = {"at": make(VALUE), "before": make(CONTEXT["before"])}
    assert in_django(source, **context) == "2:30 PM; yesterday"
    with timezone.override("Asia/Tokyo"):
        assert in_django(source, **context) == "Yesterday; 2 days ago"


def test_a_moment_for_a_view():
    with translation.override("sr"), timezone.override("Asia/Tokyo"):
        assert moment(VALUE).format("MMMM H:mm") == "март 23:30"
        assert moment(mp.utc(VALUE, locale="fr")).format("MMMM H:mm") == "март 23:30"
        assert moment(datetime(2026, 3, 5, 23, 30)) == moment("5. март 2026. 23:30") == VALUE
    (example,) = doctest.DocTestFinder().find(moment, globs={"moment": moment})
    assert doctest.DocTestRunner().run(example) == (0, 2)


def test_flask_babels_locale_and_zone():
    app = flask.Flask(__name__)
    flask_babel.Babel(app, locale_selector=lambda: "de", timezone_selector=lambda: "Asia/Tokyo")
    app.jinja_env.add_extension(MomentExtension)
    app.jinja_env.moment_locale = flask_babel.get_locale
    app.jinja_env.moment_tz = flask_babel.get_timezone
    source = (
        "{{ at|moment_format('LLL') }}; {{ at|recent }}; {{ at|from_now }}; {{ length|duration }}; "
        "{{ at|moment_range(at, 'Hm') }}; {{ at|moment_style('long', 'short', none, tz=no) }}; "
        "{{ at|moment_format('LT', 'en', tz='UTC') }}; {{ at|moment_format('MMMM', locale='fr') }}"
    )
    expected = (
        "5. März 2026 23:30; Gestern; vor 3 Stunden; 1 Stunde, 40 Minuten; "
        "23:30; 5. März 2026 um 23:30; 2:30 PM; mars"
    )
    with app.test_request_context():
        assert flask.render_template_string(source, **CONTEXT) == expected
        app.jinja_env.moment_naive_tz = "UTC"
        naive = CONTEXT | {"at": VALUE.replace(tzinfo=None)}
        assert flask.render_template_string(source, **naive) == expected


def test_jinjas_defaults_are_asked_for_at_each_render():
    environment = jinja2.Environment(extensions=[MomentExtension])
    template = environment.from_string("{{ at|moment_format('MMMM LT') }}")
    environment.moment_locale = iter(["de", None]).__next__
    environment.moment_tz = iter(["Asia/Tokyo", None]).__next__
    assert [template.render(at=VALUE) for _ in range(2)] == ["März 23:30", "March 2:30 PM"]


@pytest.mark.parametrize("tag", ["ar-u-ca-islamic", "ja-u-ca-japanese", "zh-u-ca-chinese", "fa"])
@pytest.mark.parametrize(
    "call",
    [
        'moment_format("LL")',
        "moment_style",
        "recent",
        "calendar",
        "moment_range(day)",
        "moment_range(day, moment_style('long'))",
    ],
)
def test_a_visitors_calendar_breaks_no_page(tag, call):
    environment = jinja2.Environment(extensions=[MomentExtension])
    page = environment.from_string(f"{{{{ old|{call} }}}}")
    with mp.use_locale(mp.negotiate(tag).with_options(digits="latn")):
        assert "585" in page.render(old=date(585, 5, 28), day=date(2026, 3, 8))


def test_the_last_day_has_a_style_in_persian():
    with translation.override("fa"):
        assert "۹۹۹۹" in django_filters.moment_style(date.max, "long")
