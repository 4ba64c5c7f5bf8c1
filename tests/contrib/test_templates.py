"""The filters, in Django, Jinja and Flask."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import django
import flask
import jinja2
import pytest
import time_machine
from django.conf import global_settings, settings
from django.template import engines
from django.test import override_settings
from django.utils import timezone, translation

import momentpy as mp
from momentpy.contrib.jinja import MomentExtension
from momentpy.contrib.wsgi import LocaleMiddleware

VALUE = datetime(2026, 3, 5, 14, 30, tzinfo=UTC)


@pytest.fixture(autouse=True)
def three_hours_later():
    with time_machine.travel(datetime(2026, 3, 5, 17, 30, tzinfo=ZoneInfo("UTC")), tick=False):
        yield


def in_django(source, **context):
    if not settings.configured:
        settings.configure(
            INSTALLED_APPS=["momentpy.contrib.django"],
            TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates"}],
            TIME_ZONE="UTC",
            USE_TZ=True,  # the default only from Django 5
        )
        django.setup()
    return engines["django"].from_string("{% load momentpy i18n tz %}" + source).render(context)


def in_jinja(source, **context):
    environment = jinja2.Environment(extensions=[MomentExtension], autoescape=True)
    return environment.from_string(source).render(context)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh-hans", "2026年3月5日"),
        ("sr-latn", "5. mart 2026."),
        ("sr", "5. март 2026."),
        ("pt-br", "5 de março de 2026"),
    ],
)
def test_django_follows_the_active_language(language, text):
    source = '{% language code %}{{ at|moment_format:"LL" }}{% endlanguage %}'
    assert in_django(source, at=VALUE, code=language) == text


def test_nearly_all_of_djangos_languages_have_a_locale():
    missed = {code for code, _ in global_settings.LANGUAGES if not mp.resolve_locale(code).locale}
    assert missed <= {"ht", "io", "udm"}  # CLDR has no month names for these.


@pytest.mark.parametrize("value", [VALUE, mp.utc(VALUE)], ids=["datetime", "Moment"])
def test_django_follows_the_active_zone(value):
    source = '{{ at|moment_format:"LT" }}; {{ at|from_now }}; {{ at|calendar }}; {{ day|calendar }}'
    in_django("")
    with translation.override("de"), timezone.override("Asia/Tokyo"):
        text = in_django(source, at=value, day=date(2026, 3, 5))
    assert text == "23:30; vor 3 Stunden; gestern um 23:30 Uhr; gestern"


def test_jinja_follows_the_current_locale_unless_given_one():
    source = (
        "{{ at|moment_format('LL') }}; {{ at|from_now('it') }}; {{ at|calendar(tz='Asia/Dubai') }}"
    )
    with mp.use_locale("de"):
        assert in_jinja(source, at=VALUE) == "5. März 2026; 3 ore fa; heute um 18:30 Uhr"


@pytest.mark.parametrize(
    ("render", "with_pattern"), [(in_django, ":pattern"), (in_jinja, "(pattern)")]
)
def test_none_is_nothing_and_text_is_escaped(render, with_pattern):
    source = "{{ at|moment_format" + with_pattern + " }}"
    for context in ({"at": None}, {}):
        assert render(source + "{{ at|from_now }}{{ at|calendar }}", pattern="L", **context) == ""
    assert render(source, at=VALUE, pattern="[<b>]D&") == "&lt;b&gt;5&amp;"


def test_flask():
    app = flask.Flask(__name__)
    app.jinja_env.add_extension("momentpy.contrib.jinja.MomentExtension")
    app.wsgi_app = LocaleMiddleware(app.wsgi_app, among=["en", "de", "ja"])
    source = "{{ at|moment_format('MMMM') }}"

    @app.get("/")
    def page():
        return flask.render_template_string(source, at=VALUE), {"Vary": "Cookie"}

    @app.get("/stream")
    def stream():
        return flask.stream_template_string(source * 2, at=VALUE)

    client = app.test_client()
    for header, month in (("de-AT", "März"), ("ja", "3月"), ("fr", "March")):
        response = client.get("/", headers={"Accept-Language": header})
        assert (response.text, response.headers["Vary"]) == (month, "Cookie, Accept-Language")
        assert client.get("/stream", headers={"Accept-Language": header}).text == month * 2


def test_djangos_skeletons_ranges_durations_and_zones():
    source = (
        '{{ at|moment_skeleton:"MMMMdjm" }}; {% moment_range at later "yMMMMd" %}; '
        '{{ length|duration }}; {{ length|duration:"iso" }}; {{ "Europe/Vienna"|zone_name:"city" }}'
    )
    in_django("")
    at, length = VALUE + timedelta(hours=1), timedelta(minutes=150)
    with translation.override("de"), timezone.override("Asia/Tokyo"):
        text = in_django(source, at=at, later=mp.utc(at).add(days=2), length=length)
    assert text == ("6. März um 00:30; 6.–8. März 2026; 2 Stunden, 30 Minuten; PT2H30M; Wien")
    missing = "{{ no|moment_skeleton }}{{ no|duration }}{% moment_range no at %}"
    assert in_django(missing + "{% moment_range at no %}", at=at) == ""
    assert in_django("{{ zero|duration }}", zero=timedelta()) == "0 seconds"


def test_jinjas_skeletons_ranges_durations_and_zones():
    source = (
        "{{ at|moment_skeleton('MMMd', 'ja') }}; {{ at|moment_range(later, 'yMMMMd') }}; "
        "{{ (later - at)|duration('en', style='narrow') }}; "
        "{{ 'Europe/Berlin'|zone_name(at=at) }}; "
        "{{ at|from_now('en', style='narrow') }}{{ at|moment_range(no) }}"
    )
    with mp.use_locale("de"):
        text = in_jinja(source, at=VALUE, later=VALUE + timedelta(3))
    assert text == "3月5日; 5.–8. März 2026; 3d; Mitteleuropäische Normalzeit; 3h ago"


def test_preferences():
    source = '{% language code %}{{ at|moment_format:"LT MMMM" }}{% endlanguage %}'
    assert in_django(source, at=VALUE, code="en-u-hc-h23") == "14:30 March"
    assert in_django(source, at=VALUE, code="sr-u-nu-arab") == "١٤:٣٠ март"
    assert in_jinja("{{ at|moment_format('LL', 'fa-u-ca-persian') }}", at=VALUE) == "۱۴ اسفند ۱۴۰۴"


@pytest.mark.parametrize("make", [lambda value: value, mp.moment], ids=["datetime", "Moment"])
def test_djangos_localtime_tag(make):
    at = make(VALUE.astimezone(ZoneInfo("America/New_York")))
    body = '{{ at|moment_format:"LT" }}; {{ at|calendar }}; {% moment_range at at "Hm" %}'
    source = "{% localtime off %}" + body + "{% endlocaltime %} / " + body
    assert in_django(source, at=at) == (
        "9:30 AM; Today at 9:30 AM; 09:30 / 2:30 PM; Today at 2:30 PM; 14:30"
    )


def test_lazy_strings():
    lazy = translation.gettext_lazy
    context = {"at": VALUE, "pattern": lazy("LL"), "tag": lazy("de"), "nothing": lazy("")}
    source = "{{ at|moment_format:pattern }}; {{ at|from_now:tag }}{{ nothing|calendar }}"
    assert in_django(source, **context) == "March 5, 2026; vor 3 Stunden"
    source = (
        "{{ at|moment_format(pattern, [tag]) }}; {{ at|calendar(formats={'same_day': pattern}) }}"
    )
    assert in_jinja(source, **context) == "5. März 2026; March 5, 2026"


def test_an_undefined_argument_is_left_out():
    source = (
        "{{ at|moment_format(no) }}; {{ at|moment_format('LT', user.tag, tz=user.zone) }}; "
        "{{ at|from_now([user.tag, 'de'], suffix=no) }}"
    )
    assert in_jinja(source, at=VALUE, user={}) == "2026-03-05T14:30:00Z; 2:30 PM; vor 3 Stunden"
    strict = jinja2.Environment(extensions=[MomentExtension], undefined=jinja2.StrictUndefined)
    with pytest.raises(jinja2.UndefinedError, match="'no' is undefined"):
        strict.from_string("{{ at|moment_format('L', tz=no) }}").render(at=VALUE)


def test_a_date_is_told_from_today_on_a_site_without_zones():
    assert in_django("{{ day|from_now }}", day=date(2026, 3, 2)) == "3 days ago"
    with override_settings(USE_TZ=False):
        assert in_django("{{ day|from_now }}", day=date(2026, 3, 2)) == "3 days ago"
