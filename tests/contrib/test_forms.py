"""Django's form fields."""

import re
from datetime import UTC, date, datetime, time

import pytest
from django import forms
from django.conf import global_settings
from django.utils import timezone, translation

from momentpy.contrib.django.forms import DateField, DateTimeField, TimeField

from .test_templates import in_django

DAY = date(2026, 3, 5)
REGIONS = ["es-us", "es-pr", "es-pa", "en-ph", "en-ca", "en-ie", "fr-ca", "de-ch", "kk", "ky"]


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


def resubmitted(field, value):
    """What a form gives when it is sent back as it was shown."""
    form = type("Form", (forms.Form,), {"at": field})
    shown = re.search('value="(.*?)"', str(form(initial={"at": value})["at"]))[1]
    sent = form({"at": shown}, initial={"at": value})
    assert sent.is_valid() and not sent.has_changed(), shown
    return sent.cleaned_data["at"]


def test_every_language_reads_browsers_and_its_own_widgets():
    value = datetime(2026, 3, 5, 14, 30, tzinfo=UTC)
    cases = [
        (DateField(), "2026-03-05", DAY),
        (TimeField(), "14:30", value.time()),
        (DateTimeField(), "2026-03-05T14:30", value),
    ]
    for language in [*dict(global_settings.LANGUAGES), *REGIONS]:
        for field, from_browser, expected in cases:
            with translation.override(language):
                shown = field.widget.format_value(field.prepare_value(expected))
                assert field.clean(shown) == field.clean(from_browser) == expected, language


@pytest.mark.parametrize("language", REGIONS)
def test_typed_numbers_have_the_order_of_the_widget(language):
    with translation.override(language):
        shown = DateField().widget.format_value(DAY)
    if not shown.startswith("2026"):
        typed = shown.replace("2026", "26").replace("0", "").replace("/", ".")
        assert clean(DateField(), typed, language) == DAY
        assert clean(DateTimeField(), f"{typed} 1:30", language).date() == DAY


@pytest.mark.parametrize(
    ("pattern", "typed"),
    [
        ("%d/%m/%Y", "5-3-26"),
        ("%m.%d.%Y", "3/5/2026"),
        ("%y/%m/%d", "26.3.5"),
        ("%d%m%Y", "5/3/26"),
    ],
)
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_widgets_own_format(pattern, typed, language):
    field = DateField(widget=forms.DateInput(format=pattern))
    assert clean(field, DAY.strftime(pattern), language) == clean(field, typed, language) == DAY


def test_a_widget_that_writes_iso_leaves_the_order_to_the_language():
    assert clean(DateField(), "3/5/26", "en") == clean(DateField(), "5/3/2026", "sw") == DAY
    assert refusal(DateField(), "05/03/2026", "sv").code == "invalid"
    assert clean(DateField(widget=forms.TextInput, localize=True), "5/3/26", "es-us") == DAY


class DayFirst(DateField):
    input_formats = ("%d/%m/%Y",)


@pytest.mark.parametrize("field", [DayFirst(), DateField(input_formats=["%d/%m/%Y"])])
def test_input_formats_allow_no_other_order(field):
    for text in ("05/03/2026", "5.3.26", "March 5, 2026", "2026-03-05"):
        assert clean(field, text) == DAY
    assert refusal(field, "03/25/2026").code == refusal(field, "3.25.26").code == "invalid"


def test_input_formats_of_other_orders():
    year_first = DateField(input_formats=["%Y-%m-%d"])
    assert clean(year_first, "2026/3/5") == DAY
    assert refusal(year_first, "25/03/2026").code == refusal(year_first, "3/5/2026").code
    both = DateTimeField(input_formats=["%d/%m/%Y %H:%M", "%m/%d/%Y %H:%M"])
    assert [clean(both, text).day for text in ("5.3.2026 9:00", "3.25.2026 9:00")] == [5, 25]


@pytest.mark.parametrize(
    ("language", "options", "day"),
    [
        ("fa", {}, date(1404, 12, 14)),
        ("ar", {}, date(1492, 10, 12)),
        ("th", {}, date(2500, 3, 5)),
        ("th", {"widget": forms.HiddenInput}, date(2500, 3, 5)),
        ("de", {}, date(1850, 3, 5)),
        ("de", {}, date(33, 3, 5)),
        ("en-gb", {"input_formats": ["%m/%d/%Y"]}, DAY),
        ("en", {"input_formats": ["%Y-%d-%m"]}, DAY),
        ("en", {"widget": forms.DateInput(format="%d/%m/%y")}, date(1965, 3, 5)),
    ],
)
def test_a_form_that_is_sent_back_keeps_its_day(language, options, day):
    midnight = datetime.combine(day, time(), UTC)
    with translation.override(language):
        assert resubmitted(DateField(**options), day) == day
        assert resubmitted(DateTimeField(**options), midnight) == midnight


def test_a_widgets_text_stays_where_it_is_read_back():
    with translation.override("de"):
        assert DateField().prepare_value(date(1850, 3, 5)) == date(1850, 3, 5)


@pytest.mark.parametrize("language", ["en", "es-us", "th", "ja"])
def test_lists_to_choose_from(language):
    class Form(forms.Form):
        at = DateField(widget=forms.SelectDateWidget, input_formats=["%m/%d/%Y"])

    with translation.override(language):
        form = Form({"at_year": "2500", "at_month": "3", "at_day": "5"})
        assert form.is_valid() and form.cleaned_data == {"at": date(2500, 3, 5)}
        assert not Form({"at_year": "", "at_month": "3", "at_day": "5"}).is_valid()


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
    assert clean(field, "2026/3/5 21:30 CST", "zh-hans", "Asia/Shanghai") == instant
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
    assert clean(DateField(), DAY) == DAY and not DateField().has_changed(DAY, "March 5, 2026")
    assert refusal(DateField(), "March 5, 2026 2:30 PM").code == "invalid"
    field = DateField(error_messages={"incomplete": "Give the year."})
    assert refusal(field, "March 5").messages == ["Give the year."]
    assert refusal(field, "February 30, 2026").__cause__.code == "out_of_range"
