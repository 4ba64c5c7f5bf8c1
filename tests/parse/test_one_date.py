"""With no pattern a text is one date: no range, no nth weekday, and no number in a wrong role."""

from datetime import datetime

import pytest

import momentpy as mp

RANGES = [
    (datetime(2027, 3, 5), datetime(2027, 4, 8)),
    (datetime(2027, 10, 12), datetime(2027, 10, 15)),
    (datetime(2011, 10, 10), datetime(2012, 11, 11)),
    (datetime(2027, 3, 5, 9), datetime(2027, 3, 5, 12)),
    (datetime(2027, 3, 5, 9, 30), datetime(2027, 3, 5, 11, 45)),
    (datetime(2012, 10, 10, 1), datetime(2012, 10, 10, 5)),
    (datetime(2027, 3, 5, 22), datetime(2027, 3, 6, 2)),
]
SKELETONS = "y yM yMMM Md MMMd yMd yyMd yMEd yMMMd yMMMEd yMdH yMdHm yMdhm yMMMdh yMMMdHm yMdHms"


def ranges_that_are_read(locale):
    texts = (
        text
        for skeleton in SKELETONS.split()
        for start, end in RANGES
        if (text := mp.format_range(start, end, skeleton, locale))
        != mp.format_range(start, start, skeleton, locale)
    )
    return [text for text in texts if mp.try_parse(text, None, locale)]


@pytest.mark.parametrize("locale", ["en", "de", "bg", "hu", "is", "lv", "pl", "sk", "sv", "tk"])
def test_no_range_that_we_write_is_read(locale):
    assert ranges_that_are_read(locale) == []


@pytest.mark.parametrize(
    ("text", "locale", "code"),
    [
        ("05.03. – 08.04.2027", "de", "ambiguous"),
        ("12.10.-15.10.2027", "de", "ambiguous"),
        ("12.10.27 - 15.10.27", "cs", "ambiguous"),
        ("12.10.2027 - 15.10.27", "de", "ambiguous"),
        ("12.10 à 15.10.2027", "fr", "ambiguous"),
        ("2027.03.05-04.08", "hu", "ambiguous"),
        ("3/10-12", "en", "unexpected"),
        ("3.–4.2027", "is", "unexpected"),
        ("2027-03–04", "sv", "ambiguous"),
        ("03–04-2027", "nl", "ambiguous"),
        ("2011–12", "en", "ambiguous"),
        ("2024-03-05 22:00–02:00", "en", "ambiguous"),
        ("10.03./11.03.2024", "de", "ambiguous"),
        ("10.03. - 11. April 2024", "de", "ambiguous"),
        ("5 de marzo de 2024 a 2025", "es", "ambiguous"),
        ("2024-03-05 09:00–12:00", "sv", "ambiguous"),
        ("5 March 2024 09:00-12:00", "en", "ambiguous"),
        ("5.3.2024, 9.00–12.00", "fi", "ambiguous"),
        ("March 5 2024 2025", "en", "ambiguous"),
        ("5 March 1999 2000", "en", "ambiguous"),
        ("2024-03-05 2025", "en", "ambiguous"),
        ("March 5, 2024-2025", "en", "unexpected"),
        ("second Thursday of July 2026", "en", "unexpected"),
        ("the 2nd Thursday of July 2026 at 10:00", "en", "unexpected"),
        ("July 2026, 2nd Thursday", "en", "unexpected"),
        ("2. Donnerstag Juli 2026", "de", "unexpected"),
        ("1er mercredi juillet 2026", "fr", "unexpected"),
    ],
)
def test_what_is_more_than_a_date_is_left_to_interpret(text, locale, code):
    for mode in ("smart", "lenient"):
        assert mp.try_parse(text, None, locale, mode=mode) is None
    error = mp.parse_details(text, None, locale).error
    assert error.code == code
    assert "interpret" in str(error)


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("19 déc., 11 h 10 a.m.", "fr-CA"),
        ("déc. 2024, 11 h 10 p.m.", "fr-CA"),
        ("March 5 11h 10 pm", "en"),
        ("19 déc. 11 h, 10 p.m.", "fr"),
        ("March 5 2024 0 pm", "en"),
        ("March 5 2024 0:14 in the evening", "en"),
        ("Şən, 14 1991", "az"),
        ("15 i 15", "hr"),
        ("10 x 15", "de"),
        ("12 v 14", "cs"),
        ("March 5 UTC", "en"),
        ("UTC March 5, 2024", "en"),
    ],
)
def test_no_number_is_given_a_wrong_role(text, locale):
    assert mp.try_parse(text, None, locale) is None


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("05.03.2024 - 10.11", "it", "2024-03-05T10:11:00"),
        ("14.30 - 05.03.2024", "da", "2024-03-05T14:30:00"),
        ("05.03.24 - 14.30.15", "de", "2024-03-05T14:30:15"),
        ("5/3-24", "da", "2024-03-05T00:00:00"),
        ("2024.03.05-10.11.12", "en", "2024-03-05T10:11:12"),
        ("2024–03–05", "sv", "2024-03-05T00:00:00"),
        ("2024-03-05 – 14:30", "sv", "2024-03-05T14:30:00"),
        ("March 5 2024 1430", "en", "2024-03-05T14:30:00"),
        ("March 5 2024 2025 hrs", "en", "2024-03-05T20:25:00"),
        ("2024/03/05T2025", "en", "2024-03-05T20:25:00"),
        ("March 5 2024 2025 UTC", "en", "2024-03-05T20:25:00+00:00"),
        ("20240305 2025", "en", "2024-03-05T20:25:00"),
        ("Thursday the 2nd of July 2026", "en", "2026-07-02T00:00:00"),
        ("July 2nd, Thursday, 2026", "en", "2026-07-02T00:00:00"),
        ("2 July Thursday 2026", "en", "2026-07-02T00:00:00"),
        ("19 déc. 2024, 11 h 10 a.m.", "fr-CA", "2024-12-19T11:10:00"),
        ("Şən, 14 sen 1991", "az", "1991-09-14T00:00:00"),
        ("15 I 2015", "pl", "2015-01-15T00:00:00"),
        ("15.I.15", "pl", "2015-01-15T00:00:00"),
        ("15 III 15", "pl", "2015-03-15T00:00:00"),
        ("5/17/19, 0:14 PM", "en", "2019-05-17T12:14:00"),
        ("May 17, 2019 00:14 am", "en", "2019-05-17T00:14:00"),
        ("09 tháng 04 năm 2021", "vi", "2021-04-09T00:00:00"),
        ("March 5, 2024 UTC", "en", "2024-03-05T00:00:00+00:00"),
        ("2024-03-05 (GMT)", "de", "2024-03-05T00:00:00+00:00"),
        ("March 5, 2024 GMT+1", "en", "2024-03-05T00:00:00+01:00"),
        ("5. März 2024 MEZ", "de", "2024-03-05T00:00:00+01:00"),
        ("3/5/2024 PST", "en", "2024-03-05T00:00:00-08:00"),
        ("5 July 2024 Europe/Paris", "en", "2024-07-05T00:00:00+02:00"),
    ],
)
def test_what_looks_like_those_is_still_read(text, locale, expected):
    assert mp.parse(text, None, locale).isoformat() == expected


def test_a_column_is_read_as_its_rows_are():
    pandas = pytest.importorskip("pandas")
    pytest.importorskip("momentpy.contrib.pandas")
    for good, bad in (("5.3.2024 1430", "5.3.2024 2025"), ("2027-03-04", "2027-03–04")):
        column = pandas.Series([good, bad] * 2000)
        values = column.moment.parse(mp.compile([None], "de"), errors="null")
        assert list(values.isna()) == [False, True] * 2000
