"""Django's form fields."""

from datetime import UTC, date, datetime, time

import pytest
from django import forms
from django.conf import global_settings
from django.utils import timezone, translation

import momentpy as mp
from momentpy.contrib.django.forms import DateField, DateTimeField, TimeField

from .test_templates import in_django

DAY = date(2026, 3, 5)


@pytest.fixture(autouse=True)
def configured():
    in_django("")


def clean(field, text, language="en", zone="UTC"):
    with translation.override(language), timezone.override(zone):
        return field.clean(text)


def refusal(*arguments, **options):
    with pytest.raises(forms.ValidationError) as caught:
        clean(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", " 5. MÄRZ 2026 "),
        ("de", "5.3.26"),
        ("en", "03/05/2026"),
        ("en-gb", "05/03/2026"),
        ("ja", "2026年3月5日"),
        ("sr", "5. март 2026."),
        ("ar", "٥ مارس ٢٠٢٦"),
    ],
)
def test_dates_as_people_type_them(language, text):
    assert clean(DateField(), text, language) == DAY


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "2:30 pm", time(14, 30)),
        ("en", "2pm", time(14)),
        ("en", "14:30:07.5", time(14, 30, 7, 500_000)),
        ("en", "9:05", time(9, 5)),
        ("fi", "14.30", time(14, 30)),
        ("de", "14:30 Uhr", time(14, 30)),
        ("fr", "14h30", time(14, 30)),
        ("ko", "오후 2:30", time(14, 30)),
        ("zh-hans", "下午2点30分", time(14, 30)),
    ],
)
def test_times_as_people_type_them(language, text, expected):
    assert clean(TimeField(), text, language) == expected


@pytest.mark.parametrize("text", ["soon", "25:00", "24:00", "14:30+01:00", "5 March 2026", ","])
def test_what_is_not_a_time(text):
    assert refusal(TimeField(), text).code == "invalid"


@pytest.mark.parametrize("text", ["Monday", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "AD"])
def test_a_word_of_a_date_is_not_midnight(text):
    assert refusal(TimeField(), text).code == "invalid"


@pytest.mark.parametrize("field", [DateField, DateTimeField])
@pytest.mark.parametrize("text", ["2026", "2026-03", "202603", "2026-W10"])
def test_a_date_needs_its_day(field, text):
    assert refusal(field(), text).code == "invalid"


def test_every_language_reads_browsers_and_its_own_widgets():
    value = datetime(2026, 3, 5, 14, 30, tzinfo=UTC)
    cases = [
        (DateField(), "2026-03-05", DAY),
        (TimeField(), "14:30", value.time()),
        (DateTimeField(), "2026-03-05T14:30", value),
    ]
    for language, _ in global_settings.LANGUAGES:
        if mp.resolve_locale(language).locale:
            for field, from_browser, expected in cases:
                with translation.override(language):
                    shown = field.widget.format_value(field.prepare_value(expected))
                    assert field.clean(shown) == field.clean(from_browser) == expected, language


def test_other_calendars():
    picker = DateField(widget=forms.DateInput(attrs={"type": "date"}))
    assert clean(DateField(), "1404/12/14", "fa") == clean(DateField(), "1404-12-14", "fa") == DAY
    assert clean(DateField(), "2026-03-05", "fa-u-ca-persian") == DAY
    assert clean(DateField(), "2070-03-05", "ne") == date(2070, 3, 5)
    assert clean(picker, "1404-12-14", "fa") == date(1404, 12, 14)


def test_the_active_zone():
    field, instant = DateTimeField(), datetime(2026, 3, 5, 13, 30, tzinfo=UTC)
    assert clean(field, "5. März 2026 14:30", "de", "Europe/Berlin") == instant
    assert clean(field, "2026-03-05T08:30-05:00", "de", "Europe/Berlin") == instant
    assert clean(field, "March 5, 2026 21:30 CST", "en", "Asia/Shanghai") == instant
    for text in ("29.3.2026 2:30", "2026-10-25T02:30"):
        assert refusal(field, text, "de", "Europe/Berlin").code == "ambiguous_timezone"


@pytest.mark.parametrize("ours", [DateField, TimeField, DateTimeField])
def test_they_stand_in_for_djangos(ours):
    theirs = getattr(forms, ours.__name__)
    assert issubclass(ours, theirs)
    for text in ("bald", "", "2026-02-30"):
        with translation.override("de"):
            messages = [refusal(field(), text, "de").messages for field in (ours, theirs)]
            assert messages[0] == messages[1] and "Enter" not in messages[0][0]
    assert clean(ours(required=False), " ") is clean(ours(required=False), None) is None


def test_options():
    assert clean(DateField(input_formats=["%d/%m/%Y"]), "05/03/2026") == DAY
    assert clean(DateField(), DAY) == DAY and not DateField().has_changed(DAY, "March 5, 2026")
    assert refusal(DateField(), "March 5, 2026 2:30 PM").code == "invalid"
    field = DateField(error_messages={"incomplete": "Give the year."})
    assert refusal(field, "March 5").messages == ["Give the year."]
    assert refusal(field, "February 30, 2026").__cause__.code == "out_of_range"
