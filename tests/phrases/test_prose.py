import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import momentpy as mp

from ..prose_cases import NOW, found, score, sentences

CASES = Path(__file__).parents[1] / "cases"
LISTED = [json.loads(row) for row in (CASES / "prose.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", LISTED, ids=lambda case: case["text"][:30])
def test_listed(case):
    readings = mp.find_dates(case["text"], case["locale"], now=NOW)
    assert [each.value.isoformat() for each in readings] == case["expected"]


def test_the_tuned_sentences_give_their_labels_but_for_these():
    differing = {}
    for each in sentences("tuned"):
        readings = mp.find_dates(each.text, each.locale, now=NOW)
        if [(one.text, one.value) for one in readings] != each.expected:
            is_same_time = [one.value for one in readings] == [value for _, value in each.expected]
            differing[each.text] = (is_same_time, *(one.text for one in readings))
    assert differing == {
        # Only the sense of the sentence tells this from a date.
        "He ran the marathon in 3 hours.": (False, "in 3 hours"),
        # The same time, with a small word more or less.
        "He joined about a year ago.": (True, "a year ago"),
        "Geöffnet 12.–14.05.2025.": (True, "12", "14.05.2025"),
        "Reserva una mesa para el próximo viernes.": (True, "el próximo viernes"),
        "Me mudé el año pasado.": (True, "el año pasado"),
        "Lo vi el lunes pasado.": (True, "el lunes pasado"),
        "Entre el 4 y el 7 de julio no hay clase.": (True, "el 4", "7 de julio"),
        "Toplantı yarın saat 14:00'te.": (True, "yarın saat 14:00'te"),
        "Tren saat 18:20'de kalkıyor.": (True, "18:20'de"),
        "Pazar günü evdeydim.": (True, "Pazar"),
    }


@pytest.mark.parametrize(
    ("name", "right", "false_alarms", "exact"),
    [("second", 165, 5, 196), ("third", 121, 1, 163), ("fourth", 449, 2, 531)],
)
def test_the_other_sentences_are_read_no_worse(name, right, false_alarms, exact):
    """`exact` counts the sentences whose finds have just the words and times of their labels."""

    def finds(sentence):
        readings = mp.find_dates(sentence.text, sentence.locale, now=NOW)
        return [(each.text, each.value) for each in readings]

    assert sum(finds(each) == each.expected for each in sentences(name)) >= exact
    result = score(sentences(name), lambda sentence: [value for _, value in finds(sentence)])
    assert result.right >= right and result.false_alarms <= false_alarms and not result.wrong


def test_a_reading_is_that_of_interpret_with_its_place():
    (reading,) = mp.find_dates("Bewertet am 17. April", "de", now=NOW)
    assert (reading.span, reading.precision, reading.assumed) == ((12, 21), "day", {"year"})
    assert reading.locale is mp.get_locale("de")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Straße ﬁ İ ½ 😀 on 5 March 2024.", "5 March 2024"),
        ("e\u0301te\u0301\u200e\u200e: March\u00a05,  2024!", "March\u00a05,  2024"),
        ("한국어 ２０２４-０３-０５ x", "２０２４-０３-０５"),
        ("«Ça\tcoûte’ É» 5 MARCH\x0b2024 ü", "5 MARCH\x0b2024"),
        ("é" * 60 + " Straße 5 March 2024", "5 March 2024"),
        ("first\r\n\r\nsecond\n\n\nMarch\n5, 2024", "March\n5, 2024"),
    ],
)
def test_spans_count_in_the_text_as_given(text, expected):
    assert found(text) == [(expected, "2024-03-05")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("from the 5th to the 8th of March", {"5th": "2026-03-05", "8th of March": "2026-03-08"}),
        ("January 4 through 22, 1995", {"January 4": "1995-01-04", "22, 1995": "1995-01-22"}),
        ("from March to May 2020", {"March": "2020-03-01", "May 2020": "2020-05-01"}),
        ("from Dec 10 to Dec 20", {"Dec 10": "2026-12-10", "Dec 20": "2026-12-20"}),
        ("Dec 30, 2019 - Jan 2", {"Dec 30, 2019": "2019-12-30", "Jan 2": "2020-01-02"}),
        ("4, 5 and 8 May 2020", {"4": "2020-05-04", "5": "2020-05-05", "8 May 2020": "2020-05-08"}),
        ("from Friday to Monday", {"Friday": "2026-06-19", "Monday": "2026-06-22"}),
        ("28 to 3 March 2020", {"28": "2020-02-28", "3 March 2020": "2020-03-03"}),
        ("June 3 and 5 more", {"June 3": "2026-06-03"}),
        ("two days after tomorrow", {"two days after tomorrow": "2026-06-20"}),
        ("a week before March 5, 2024", {"a week before March 5, 2024": "2024-02-27"}),
        ("for 3 days from Friday", {"Friday": "2026-06-19"}),
        ("Tomorrow I leave at 5pm", {"Tomorrow": "2026-06-18", "5pm": "2026-06-18 17:00:00"}),
        ("Tomorrow I rest. I go at 5pm", {"Tomorrow": "2026-06-18"}),
        ("Next month I start at 9am", {"Next month": "2026-07-01"}),
    ],
)
def test_dates_share_what_one_of_them_lacks(text, expected):
    assert found(text) == list(expected.items())


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("de", "vom 26. 3. bis 25. 5. 2026", ["2026-03-26", "2026-05-25"]),
        ("cs", "26. 3. – 25. 5. 2026", ["2026-03-26", "2026-05-25"]),
        ("hu", "2026. december 20. – 2027. október 16.", ["2026-12-20", "2027-10-16"]),
        ("ja", "令和8年9月23日～9年7月20日", ["2026-09-23"]),
        ("pt", "de 8 de julho a 11 de agosto", ["2026-07-08", "2026-08-11"]),
        ("pt", "de 8 de julho de 2025 a 11 de agosto", ["2025-07-08", "2025-08-11"]),
    ],
)
def test_an_end_of_a_range_takes_no_field_of_the_other(locale, text, expected):
    assert [value for _, value in found(text, locale)] == expected


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("es", "el 8 de julio a las 11 en Madrid", "2026-07-08 11:00:00"),
        ("es", "el 8 de julio de 2025 a las 11.", "2025-07-08 11:00:00"),
        ("es", "mañana a las 11 y media", "2026-06-18 11:30:00"),
        ("it", "l'8 luglio alle 11.", "2026-07-08 11:00:00"),
        ("de", "Sie stieg am 8. Juli um 11 Prozent.", "2026-07-08"),
        ("de", "Sie stieg am 8. Juli 2025 um 11 Prozent.", "2025-07-08"),
        ("en", "July 8 at 3", "2026-07-08 15:00:00"),
    ],
)
def test_a_bare_hour_after_a_date(locale, text, expected):
    assert [value for _, value in found(text, locale, hours=(8, 20))] == [expected]


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("it", "Erano riuniti alla 10ª conferenza.", []),
        ("pt", "Saiu em dezembro de 2009, o anúncio veio depois.", ["dezembro de 2009"]),
        ("fr", "Il est parti il y a 20 min et revient.", ["il y a 20 min"]),
    ],
)
def test_a_small_word_is_a_unit_only_right_after_its_number(locale, text, expected):
    assert [each for each, _ in found(text, locale)] == expected


@pytest.mark.parametrize(
    ("locale", "text", "expected"),
    [
        ("en", "Next we assign the rights.", []),
        ("en", "This week we eat, and today we rest.", ["This week", "today"]),
        ("en", "See you next Tues, as last fri.", ["next Tues", "last fri"]),
        ("de", "Dieser Dienst hilft, falls diese mit uns reden, wo diese Regel gilt.", []),
        ("de", "Bis nächsten Do.", ["nächsten Do"]),
        ("de", "Wir hatten 2 am Tisch, die zwei am häufigsten.", []),
        ("de", "Wir sind morgen um 15:30 am Bahnhof.", ["morgen um 15:30"]),
        ("pt", "Sem esta regra, a casa mais próxima do rio cai.", []),
        ("it", 'Il primo dice: "Vieni con me stasera?"', ["stasera"]),
        ("nl", "Het is lang, maar de eerste stap is klein.", []),
        ("en", "It came on the third of Sept.", ["third of Sept"]),
        ("ja", "この日より、開始日の午前 2:30 に分けされます。", []),
        ("zh-cn", "会议在三月下旬举行，定制这个日志，一千点一。", ["三月下旬"]),
        ("es", "Lo dijo Juan Domingo Perón.", []),
        ("it", "Lunedì Marco parte alle 15:30.", ["Lunedì", "15:30"]),
        ("it", "Arrivo Sabato, con Marco.", ["Sabato"]),
        ("it", "Domenica Bianchi parla alle 15:30.", []),
        ("en", "On Monday the 2nd meeting starts at 3pm.", []),
        ("en", "We rest every Monday. Come at 3pm.", []),
        ("en", "It ran March 5 -- 8, 2024.", ["March 5", "8, 2024"]),
        ("en", "It ran 5--8 March 2024.", ["5", "8 March 2024"]),
        ("pt", "Sai de 15 em 15 dias, ou de dois em dois meses.", []),
        ("en", "It was Friday the 13th again.", []),  # The nearest 13th is a Saturday.
        ("de", "Es enthält Apache 2.2.16 und KDE 4.11.13.", []),
        ("de", "Berlin, 5.3.24: am 6.3.24 kam Rechnung 07.03.24", ["5.3.24", "6.3.24", "07.03.24"]),
        ("it", "Uscì il 6 giugno del 2005.", ["6 giugno del 2005"]),
    ],
)
def test_what_only_looks_like_a_date(locale, text, expected):
    assert [each for each, _ in found(text, locale)] == expected


@pytest.mark.parametrize(
    ("locale", "text"), [("ja", "次の日"), ("zh-cn", "三月下"), ("zh-cn", "一千点一")]
)
def test_one_character_makes_no_phrase(locale, text):
    with pytest.raises(mp.ParseError):
        mp.interpret(text, locale, now=NOW)


def test_a_range_of_times_leaves_out_its_link():
    assert [text for text, _ in found("demain 10h à 12h30", "fr")] == ["demain 10h", "12h30"]
    assert found("demain de 10h à 12h30", "fr")[1:] == [("12h30", "2026-06-18 12:30:00")]
    assert [text for text, _ in found("dès 10h à 12h30", "fr")] == ["10h", "12h30"]


def test_a_year_from_the_other_end_is_not_assumed():
    first, last = mp.find_dates("March 5 to April 8, 2024", now=NOW)
    assert first.assumed == last.assumed == frozenset()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("February 30, 2024 or 30 February 2024 or February 29, 2023", []),
        ("Monday January 12th, 2016", ["January 12th, 2016"]),
        (
            "the last Monday in May, 2-3 days ago, forty two days ago",
            ["last Monday in May", "forty two days ago"],
        ),
        ("On March 5, 20 people came", ["March 5"]),
        ("Paid on 5 March 2026, due 9 March 2026", ["5 March 2026", "9 March 2026"]),
        ("He won 3-1 on Sunday, for the first time in 30 years", ["Sunday"]),
        ("IMG_20240305_143000.jpg, id 20240305", ["20240305"]),
        ("On 5 March 20 people came. In March 20 people came.", ["5 March"]),
        ("On March 5, 3000 people came", ["March 5"]),
        ("5 March, 16 April, 5 Mar 24 by Jo", ["5 March", "16 April", "5 Mar 24"]),
        ("March 5, 2024 3 hours were lost", ["March 5, 2024"]),
        ("done 10:30\n2024-03-06 10:31", ["2024-03-06 10:31"]),
        ("in 3D, in 1990s, in a second, in a week-long trip, 5 a day", []),
        ("2019; March; Fri; 15; Q3; 3/4; 2024-03; 20240305; 3-4-24; 3.4.24", []),
        ("2024-01-01/2024-02-01,2024-03-05", ["2024-01-01", "2024-02-01", "2024-03-05"]),
        ("5/3 at 10am; 3pm on 5/3; 5 March 44 BC", ["5/3 at 10am", "3pm on 5/3"]),
        ("a year ago today", ["a year ago today"]),
        ("March 5, 2026 10:00 IST", ["March 5, 2026"]),
        ("on the 15th. On the 3rd floor", ["15th"]),
        ("at 5 p.m. EST or 3pm West of here", ["5 p.m. EST", "3pm"]),
        ("up Tue, 05 Mar 2024 14:30:00 +0100 ok", ["Tue, 05 Mar 2024 14:30:00 +0100"]),
    ],
)
def test_where_a_date_starts_and_ends(text, expected):
    assert [text for text, _ in found(text)] == expected


@pytest.mark.parametrize("tag", ["ar", "cs", "cy", "fa", "hu", "ko", "ru", "th", "vi", "zh-tw"])
def test_what_a_locale_writes_is_found(tag):
    value = datetime(2024, 3, 5, 14, 30)
    texts = [mp.format(value, pattern, tag) for pattern in ("L", "LL", "LLLL")]
    texts.append(mp.from_now(NOW - timedelta(3), tag, now=NOW))
    readings = mp.find_dates(" xqx; ".join(texts), tag, now=NOW)
    day = datetime(2024, 3, 5)
    assert [each.value for each in readings] == [day, day, value, NOW - timedelta(3)]


def test_options_are_those_of_interpret():
    assert found("on Dec 10", prefer="past") == [("Dec 10", "2025-12-10")]
    assert found("on 5 May 2024", tz="Asia/Tokyo") == [("5 May 2024", "2024-05-05 00:00:00+09:00")]
    assert mp.find_dates("yesterday", now=NOW.replace(tzinfo=UTC))[0].value.tzinfo is UTC
    with pytest.raises(ValueError, match="prefer"):
        mp.find_dates("", prefer="soon")
    with pytest.raises(TypeError, match="bytes"):
        mp.find_dates(b"today")


def test_a_user_extends_the_words():
    words = {"days": {"morrow": 1}, "idioms": ["Sunday roast"], "not_after": ["ticket"]}
    mp.define_locale("en-a", {"parent": "en", "words": words})
    text = "The Sunday roast on the morrow; ticket 1/2/2024"
    assert [text for text, _ in found(text)] == ["Sunday", "1/2/2024"]
    assert found(text, "en-a") == [("morrow", "2026-06-18")]


def test_the_limit():
    assert found("x" * 9_999_994 + " today") == [("today", "2026-06-17")]
    with pytest.raises(mp.ParseError, match="10,000,000") as caught:
        mp.find_dates("1" * 10_000_001)
    assert caught.value.code == "too_long"


@pytest.mark.parametrize("tag", ["en", "de", "ja"])
def test_damaged_text_gives_readings_in_order(tag):
    rng = random.Random(tag)
    texts = [each.text for each in sentences("tuned") if each.locale == tag]
    odd = [*"\0\ud800\u0301\u200f\n\t-–.,:/()'ßﷺ²٣", "9999", "0000", "0", "31", "9" * 40]
    for _ in range(150):
        characters = list(rng.choice(texts) + rng.choice(texts))
        for _ in range(rng.randrange(6)):
            at = rng.randrange(len(characters))
            characters[at : at + rng.randrange(3)] = rng.choice(odd)
        text = "".join(characters)
        now = rng.choice((NOW, datetime.min, datetime.max))
        readings = mp.find_dates(text, tag, now=now)
        ends = [end for each in readings for end in each.span]
        assert ends == sorted(ends), text
        assert all(each.text and text[slice(*each.span)] == each.text for each in readings), text
