"""The filters, in Django, Jinja and Flask."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import django
import flask
import jinja2
import pytest
import time_machine
from django.conf import global_settings, settings
from django.template import engines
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
