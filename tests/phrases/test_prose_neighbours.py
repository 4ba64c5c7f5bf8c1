"""What the words and dates around a date do to it. Today is Wednesday 17 June 2026."""

from datetime import datetime

import pytest

import momentpy as mp

from ..prose_cases import found


def values(text, locale):
    return [value.removeprefix("2026-") for _, value in found(text, locale)]


def cases(*rows):
    return pytest.mark.parametrize(("locale", "text", "expected"), rows)


@cases(
    ("es", "Fue el pasado 5 de noviembre.", ["2025-11-05"]),
    ("pt", "Abre no próximo dia 15 de janeiro.", ["2027-01-15"]),
    ("fr", "Il ouvre le 15 janvier prochain sans faute.", ["2027-01-15"]),
    ("fr", "C'était le 17 juin dernier.", ["2025-06-17"]),
    ("fr", "Ce sera le 17 juin prochain.", ["2027-06-17"]),
    ("nl", "Het begint op 15 januari a.s.", ["2027-01-15"]),
    ("en", "It was on 20 June last.", ["2025-06-20"]),
    ("en", "It ran past November 5.", ["11-05"]),
    ("en", "Make it March 5 next time.", []),
    ("fr", "Le 5 novembre dernier jour de vente.", []),
)
def test_last_and_next_place_a_day_and_a_month(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "Try next week on Tuesday or Wednesday.", ["06-23", "06-24"]),
    ("en", "I'm off Monday to Friday next week.", ["06-22", "06-26"]),
    ("en", "Monday, Wednesday and Friday next week", ["06-22", "06-24", "06-26"]),
    ("en", "Back Saturday or Sunday.", ["06-20", "06-21"]),
    ("en", "Tuesday or next Monday", ["06-16", "06-22"]),
    ("en", "yesterday and Monday", ["06-16", "06-15"]),
    ("zh-cn", "下周一到周五我休假。", ["06-22", "06-26"]),
    ("tr", "Cuma'dan Pazartesi'ye kadar", ["06-19", "06-22"]),
    ("en", "5 March and 6 April last year", ["2025-03-05", "2025-04-06"]),
    ("en", "It runs 28 June - 3 July.", ["06-28", "07-03"]),
    ("en", "Leave: 5 Aug–12 Aug.", ["08-05", "08-12"]),
)
def test_lists_and_ranges_share_their_week_or_year(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "She left a year ago yesterday.", ["2025-06-16"]),
    ("nl", "Morgen over twee weken begint het.", ["07-02"]),
    ("ja", "1週間後の今日が試験です。", []),
    ("en", "Posted March 5, 2026 3 days ago", ["03-05", "06-14 10:00:00"]),
    ("ja", "7月5日の3日前までに。", ["07-02"]),
    ("tr", "5 Temmuz'dan iki gün sonra.", ["07-07"]),
    ("ja", "出発の3日前まで。", []),
    ("ja", "明日の8時10分前。", ["06-18 07:50:00"]),
    ("nl", "Maandag over acht dagen.", []),
    ("zh-cn", "7月5日前一天。", ["07-04"]),
    ("en", "It was 2 and a half years ago.", ["2023-12-17 10:00:00"]),
    ("en", "Come in two months and a half.", []),
)
def test_a_count_that_is_not_from_now(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "Next week I can do Tuesday.", ["06-21"]),
    ("en", "This week I can do Tuesday.", ["06-14", "06-16"]),
    ("en", "He came last week and returns Friday.", ["06-07"]),
    ("ja", "来年は3月5日に出発します。", ["2027-03-05"]),
    ("zh-cn", "去年的今天我们在罗马。", []),
    ("fr", "En 2019, le 5 mars, l'usine a fermé.", ["2019-03-05"]),
    ("en", "In 2026 the plant closed on March 5.", ["03-05"]),
    ("en", "It opened in 2019. We shut on March 5.", []),
    ("en", "Our 2027 budget is due on March 5.", ["03-05"]),
    ("de", "In KW 28 am Dienstag.", ["07-07"]),
    ("de", "Dienstag in der KW 30.", ["07-21"]),
    ("fr", "Né le 3 mars 98 à Lyon.", ["1998-03-03"]),
)
def test_a_day_is_not_placed_outside_a_week_or_year_that_stands_near(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "The shop opens Mondays at 9am.", []),
    ("en", "Come at 6pm on Christmas Eve.", ["2025-12-24 18:00:00"]),
    ("en", "In March we meet at 3pm.", []),
    ("en", "Christmas was fun. You may come at 3pm.", ["2025-12-25"]),
    ("fr", "Venez le 25 à 15h.", ["06-25 15:00:00"]),
    ("nl", "Op 3-7 om 15 uur.", ["07-03 15:00:00"]),
    ("en", "Book it for 4 at 7pm.", ["06-17 19:00:00"]),
    ("en", "Friday night at 1am", ["06-20 01:00:00"]),
    ("en", "Tonight at midnight.", ["06-18"]),
    ("de", "Heute Nacht um 2 Uhr.", ["06-18 02:00:00"]),
    ("de", "Am 5. März um 2 Uhr nachts.", ["03-05 02:00:00"]),
    ("es", "Mañana a las 10 y veinte.", ["06-18 10:20:00"]),
    ("nl", "Morgen om 10 voor 8.", ["06-18 07:50:00"]),
    ("fr", "Demain à midi et demi.", ["06-18 12:30:00"]),
    ("de", "Um halb 8 abends.", ["06-17 19:30:00"]),
)
def test_a_time_is_left_out_if_its_day_or_its_minutes_are(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "Let's meet the Friday after next.", ["06-26"]),
    ("en", "Come any time after next week.", ["06-21"]),
    ("en", "It was the Friday before Christmas.", ["2025-12-19"]),
    ("en", "The Monday after July 4 is off.", ["07-06"]),
    ("en", "See you Friday after work.", ["06-19"]),
    ("de", "Wir sehen uns übernächsten Freitag.", ["06-26"]),
    ("de", "Am ersten Montag ist zu, auch am 2. Dienstag.", []),
    ("ja", "7月の第2火曜日に会議です。", ["07-14"]),
    ("it", "Ci sei sabato?", ["06-20"]),
    ("pt", "Na segunda-feira (22) haverá aula.", ["06-22"]),
    ("de", "Am Freitag, den 26.6. ist zu.", ["06-26"]),
    ("en", "I go back on Tuesday the eleventh.", ["08-11"]),
    ("fr", "Vendredi 3 on ferme.", ["07-03"]),  # 3 July is a Friday.
    ("en", "On Friday 20 people came.", ["06-19"]),
    ("es", "Nos vemos el viernes en ocho días.", []),
    ("de", "Am Montag Morgen um 8 Uhr.", ["06-15 08:00:00"]),
    ("ja", "午後3時金沢に着く", ["06-17 15:00:00"]),
    ("ja", "来週の木に行く", []),
    ("zh-cn", "下下周五见。", ["07-03"]),
    ("ko", "오후 3시 금방 간다", ["06-17 15:00:00"]),
)
def test_a_weekday_is_left_out_if_the_words_around_it_mean_another(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("de", "Am Freitagabend um 8 Uhr.", ["06-19 20:00:00"]),
    ("de", "Freitagnacht um 1 Uhr.", ["06-20 01:00:00"]),
    ("nl", "Volgende week dinsdagmiddag.", ["06-23 12:00:00"]),
    ("tr", "sınav 2 temmuzda değil miydi", ["07-02"]),
    ("tr", "Pazardan elma aldım.", []),  # from the market
)
def test_a_name_with_an_ending(locale, text, expected):
    assert values(text, locale) == expected


def test_a_user_adds_such_words():
    words = {"alters": ["%s adrift"], "lists": ["else"], "endings": {"eve": "evening"}}
    mp.define_locale("en-a", {"parent": "en", "words": words})
    text = "Not Monday adrift; say Saturday, else, Fridayeve at 8 or Saturday else Sunday."
    assert values(text, "en-a") == ["06-20", "06-19 20:00:00", "06-20", "06-21"]


@pytest.mark.parametrize(
    ("now", "text"), [(datetime.min, "le 5 mars dernier"), (datetime.max, "le 5 mars prochain")]
)
def test_no_day_lies_beyond_the_ends_of_time(now, text):
    assert found(text, "fr", now=now) == []


@cases(
    ("en", "I met April on 3 July.", ["07-03"]),
    ("en", "Call June on the 3rd of July 2024.", ["2024-07-03"]),
    ("en", "I met April 3 July 2024.", ["2024-07-03"]),
    ("en", "They march on the 20th.", ["06-20"]),
    ("de", "Ich traf Jan am 3. Juli.", ["07-03"]),
    ("es", "Llamé a Julio el 3 de mayo.", ["05-03"]),
    ("fr", "Avril le 3 juillet", []),
    ("en", "I told April 2 weeks ago.", ["06-03 10:00:00"]),
    ("en", "I heard from Jan 3 days ago.", ["06-14 10:00:00"]),
    ("en", "I gave Jan 3 days.", []),
    ("en", "On March 3 days got longer.", []),
    ("en", "It was in March on the 3rd.", ["03-03"]),
    ("en", "March the 3rd may work.", ["03-03"]),
    ("en", "March the 3rd and July 2026", ["03-03", "07-01"]),
    ("en", "The 3rd may work.", []),
)
def test_a_month_takes_no_number_that_goes_with_what_follows(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("nl", "Ik heb er maar 3.", []),
    ("nl", "Maar 2024 was beter.", []),
    ("nl", "Het is 5 sept en koud.", ["09-05"]),
    ("en", "Give Marc 20.", []),
    ("tr", "Bunlardan 3 hazır.", []),
    ("it", "Ne dice 3.", []),
    ("it", "Erano 3 otto.", []),
    ("it", "Partì otto giorni fa.", ["06-09 10:00:00"]),
    ("pt", "Dez dias atrás saí.", ["06-07 10:00:00"]),
)
def test_a_word_that_starts_a_months_name_is_itself(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "All week this has been hard.", []),
    ("nl", "We hebben al jaren dit probleem.", []),
    ("es", "Resolvimos en el año este problema.", []),
    ("en", "It was on Friday last semester.", []),
    ("en", "Friday last minute changes", []),
    ("de", "Freitag letzte Chance", ["06-19"]),
    ("de", "Ich mache Freitag diese Sache.", ["06-19"]),
    ("en", "It was Friday last at the pub.", ["06-12"]),
    ("es", "El lunes próximo empieza.", ["06-22"]),
    ("nl", "Vrijdag jongstleden kwamen ze.", ["06-12"]),
)
def test_this_last_and_next_go_with_the_noun_after_them(locale, text, expected):
    assert values(text, locale) == expected


def test_two_dates_do_not_share_the_word_between_them():
    assert found("On 2 July last 1 November was set.") == [
        ("2 July last", "2025-07-02"),
        ("1 November", "2026-11-01"),
    ]
    assert found("27 aprile p.v. giovedì", "it") == []  # That day is a Tuesday.


def test_a_spaced_day_keeps_its_unit_before_another_word():
    assert found("7 月 5 日进入测试", "zh-cn") == [("7 月 5 日", "2026-07-05")]


@cases(
    ("en", "The gala is this Friday, October 23.", ["10-23"]),
    ("en", "The gala is this Friday, October 23 in Lyon.", ["10-23"]),
    ("en", "It is next Friday, 23 October 2026, in Lyon.", ["10-23"]),
    ("en", "It is today, October 23, in Lyon.", ["10-23"]),
    ("en", "It is tomorrow (October 23) in Lyon.", ["10-23"]),
    ("en", "It is on October 23 (this Friday) in Lyon.", ["10-23"]),
    ("fr", "Le gala a lieu ce vendredi 23 octobre à Lyon.", ["10-23"]),
    ("fr", "Aujourd'hui 23 octobre nous ouvrons.", ["10-23"]),
    ("zh", "晚会在本周五（10月23日）举行。", ["10-23"]),
    ("ja", "本日10月23日に開催します。", ["10-23"]),
    ("en", "The gala is next Friday the 26th.", ["06-26"]),
    ("en", "The gala is next Friday, 6/26.", ["06-26"]),
    ("en", "The gala is tomorrow, the 26th.", []),
    ("pt", "A gala é nesta sexta-feira (26) em Lyon.", ["06-26"]),
    ("pt", "A gala foi ontem (22) em Lyon.", []),
    ("zh", "今天（23日）举行。", []),
)
def test_a_phrase_is_left_out_if_the_date_beside_it_is_another_day(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "The gala is next Friday the 19th.", ["06-19"]),
    ("en", "The gala is next Friday, 6/19.", ["06-19"]),
    ("en", "It is on June 19 (this Friday) in Lyon.", ["06-19"]),
    ("pt", "A gala foi ontem (16) em Lyon.", ["06-16"]),
    ("en", "As of today, July 3 is the deadline.", []),
    ("en", "We are open today, July 3, and July 5.", []),
    ("en", "We moved it from tomorrow to the 3rd.", ["06-18"]),
    ("fr", "Ouvert demain et le 23 octobre.", ["06-18", "10-23"]),
    ("en", "It ends on July 3 (tomorrow is too soon).", ["07-03", "06-18"]),
    ("en", "Today the 3rd army came.", ["06-17"]),
    ("en", "I ran yesterday (5 times).", ["06-16"]),
    ("en", "Last Friday, 20 people came.", ["06-12"]),
    ("en", "Last Friday 5% of them came.", ["06-12"]),
    (
        "en",
        "It is at 5pm this Friday, June 19 at 11pm in Lyon.",
        [],
    ),
    ("en", "Call tomorrow at 9am (June 18 at 3pm in Paris).", ["06-18 09:00:00", "06-18 15:00:00"]),
    ("en", "It is on July 3 (July 10) in Lyon.", ["07-03", "07-10"]),
    ("en", "It starts tomorrow (July 2027 at the latest).", ["06-18", "2027-07-01"]),
    ("en", "Book for March 2027 (tomorrow) please.", ["2027-03-01", "06-18"]),
    ("en", "It moved (from July 3 to tomorrow).", ["07-03", "06-18"]),
    ("en", "Open tomorrow and the 26th.", ["06-18"]),
    ("en", "I ran yesterday (5, or so).", ["06-16"]),
    ("en", "I scored yesterday (3.5).", ["06-16"]),
)
def test_a_phrase_stays_if_what_is_beside_it_agrees_or_is_apart(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("es", "Desde hoy al 23 de octubre.", ["06-17", "10-23"]),
    ("pt", "De hoje a 23 de outubro.", ["06-17", "10-23"]),
    ("es", "Llego mañana a las 11.", ["06-18"]),
)
def test_the_day_that_ends_a_range_is_no_hour_of_its_start(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "Open from today to July 3.", ["06-17", "07-03"]),
    ("es", "Abierto a partir de hoy.", ["06-17"]),
    ("nl", "Open vanaf vandaag.", ["06-17"]),
    ("de", "Heute in Berlin scheint die Sonne.", ["06-17"]),
    ("en", "It is due 3 days from today.", ["06-20 10:00:00"]),
    ("nl", "Vandaag over twee weken.", ["07-01 10:00:00"]),
    ("en", "It is due two weekends from today.", []),
    ("en", "It is due a few weeks from today.", []),
    ("de", "Heute in wenigen Tagen scheint die Sonne.", []),
    ("en", "From now on, prices rise.", []),
    ("en", "It is not long from now.", []),
    ("de", "Er kommt heute in zwei oder drei Wochen.", []),
)
def test_the_day_of_a_frame_is_found_where_no_length_fills_the_frame(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "It is due a week from now.", ["06-24 10:00:00"]),
    ("es", "Viene dentro de un mes.", ["07-17 10:00:00"]),
    ("pt", "Veio um ano atrás.", ["2025-06-17 10:00:00"]),
    ("it", "Viene fra una settimana.", ["06-24 10:00:00"]),
    ("fr", "Il vient d'ici une semaine.", ["06-24 10:00:00"]),
    ("de", "Er kommt heute in einer Woche.", ["06-24 10:00:00"]),
    ("en", "It took about a week.", []),
    ("en", "Once a week from now on.", []),
    ("en", "It costs $5 a month from now on.", []),
)
def test_one_unit_fills_a_frame_as_several_do(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "It is due two weeks from tomorrow.", ["07-02"]),
    ("en", "Open until two days after Friday.", ["06-21"]),
    ("es", "Abre hasta dos días antes del 5 de julio.", ["07-03"]),
    ("en", "We stay for about 3 days from Friday.", ["06-19"]),
    ("en", "We stay for the 3 days from Friday.", ["06-19"]),
    ("en", "We meet once a week from tomorrow.", []),
    ("pt", "Pague em 30 dias após 5 de julho.", ["08-04"]),
    ("de", "Zahlbar in 30 Tagen nach dem 5. Juli.", ["08-04"]),
    ("fr", "Fermé pendant 3 jours après le 5 juillet.", ["07-05"]),
    ("es", "Cerrado los 3 días después del 5 de julio.", ["07-05"]),
    ("es", "Cerrado las 3 semanas después del 5 de julio.", ["07-05"]),
    ("it", "Chiuso per 3 giorni dopo il 5 luglio.", ["07-05"]),
    ("pt", "Fechado nos 3 dias após 5 de julho.", ["07-05"]),
)
def test_a_length_moves_a_date_unless_it_says_how_long_or_how_often(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "I fly on 23 August and return two weeks later.", ["08-23"]),
    ("de", "Er kam am 5. Mai 2020. Nach drei Tagen ging er.", ["2020-05-05"]),
    ("en", "He left a week later.", []),
    ("en", "He came on 5 May 2020, having left the previous week.", ["2020-05-05"]),
    ("en", "He came on 5 May 2020 and left the following Monday.", ["2020-05-05"]),
    ("fr", "Arrivé le 5 mai 2020, il repart le lundi suivant.", ["2020-05-05"]),
    ("zh", "他2020年5月5日到达，三天后离开。", ["2020-05-05"]),
    ("ja", "2020年5月5日に到着し、3日後に出発した。", ["2020-05-05"]),
    ("tr", "5 Mayıs 2020'de geldi, üç gün sonra gitti.", ["2020-05-05"]),
    ("zh", "今天下单，三天后发货。", ["06-17", "06-20 10:00:00"]),
    ("ja", "7月5日に出発するので、3日前午後3時に予約した。", ["07-05", "06-14 15:00:00"]),
    ("en", "Not on 5 July, but the day after tomorrow.", ["07-05", "06-19"]),
    ("en", "Call me in 3 days after 5pm.", ["06-20 17:00:00"]),
    ("en", "Call me in 3 days after the meeting of 5 May.", ["06-20 10:00:00", "05-05"]),
    ("en", "Call me two days later.", ["06-19 10:00:00"]),
    ("en", "I fly on 23 August, and booked two weeks ago.", ["08-23", "06-03 10:00:00"]),
)
def test_a_count_from_the_storys_time_is_left_out(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "It runs from Thursday 9 to Sunday 12 July.", ["07-09", "07-12"]),
    ("en", "It runs Thu 9 - Sun 12 July.", ["07-09", "07-12"]),
    ("sv", "Från torsdag 9 till söndag 12 juli är det fest.", ["07-09", "07-12"]),
    ("pl", "Od czwartku 9 do niedzieli 12 lipca trwa festiwal.", ["07-09", "07-12"]),
    ("fr", "Du jeudi 9 au dimanche 12 juillet, la fête bat son plein.", ["07-09", "07-12"]),
    ("it", "Da giovedì 9 a domenica 12 luglio c'è la festa.", ["07-09", "07-12"]),
    ("de", "Von Donnerstag, 9., bis Sonntag, 12. Juli ist zu.", ["07-09", "07-12"]),
    ("en", "It runs Friday the 9th to Sunday 12 July.", []),
)
def test_a_range_whose_ends_both_have_a_weekday(locale, text, expected):
    assert values(text, locale) == expected


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("en", "Open 6–10 July, 9am–5pm."),
        ("en", "Open July 6-10, 2026 from 9am to 5pm."),
        ("de", "Vom 6. bis 10. Juli von 9 bis 17 Uhr ist offen."),
        ("fr", "Du lundi 6 au vendredi 10 juillet de 9h à 17h."),
        ("es", "Del 6 de julio al 10 de julio de 9:00 a 17:00."),
        ("ja", "7月6日～10日 9:00～17:00"),
        ("ko", "7월 6일부터 10일까지 오전 9시부터 오후 5시까지 운영합니다."),
        ("fi", "Tapahtuma on 6.–10.7. klo 9–17."),
    ],
)
def test_the_hours_beside_a_range_of_days_are_not_only_the_last_days(locale, text):
    assert values(text, locale) == ["07-06", "07-10"]


@cases(
    ("en", "Pay 2 days before the end of the month.", ["06-28"]),
    ("tr", "Ay sonundan iki gün önce öder.", ["06-28"]),
    ("zh-cn", "月底前两天付款。", ["06-28"]),
    ("en", "It is two weeks after the start of July.", []),
    ("en", "It was the night before Christmas.", []),
    ("en", "Come in the morning before 9am.", ["06-17 09:00:00"]),
    ("de", "Gestern vor einem Jahr war die Hochzeit.", []),
    ("fr", "Il y a un an hier, il partait.", []),
    ("en", "Yesterday\n2 weeks ago", ["06-16", "06-03 10:00:00"]),
    ("tr", "Düğünden iki gün önce geldi.", []),
    ("tr", "Ben iki gün önce geldim.", ["06-15 10:00:00"]),
    ("ka", "ქორწილიდან ორი დღის შემდეგ წავიდა.", []),
    ("en", "He died two days later, on 14 March 1883.", ["1883-03-14"]),
    ("de", "Im März des darauffolgenden Jahres war es am 5. Mai 1901 so.", ["1901-05-05"]),
)
def test_a_count_is_not_parted_from_what_it_counts_from(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "We go on 5 July and return on the 9th.", ["07-05"]),
    ("en", "We go on 25 June and return on the 2nd.", ["06-25"]),
    ("en", "We go on 20 June and return on the 24th.", ["06-20", "06-24"]),
    ("en", "It is due on 25 June, and I sent it on the 15th.", ["06-25", "06-15"]),
)
def test_a_bare_day_that_could_follow_a_date_is_not_put_before_it(locale, text, expected):
    assert values(text, locale) == expected


@pytest.mark.parametrize(
    ("locale", "text"),
    [
        ("en", "It rained on the night of 19–20 June."),
        ("en", "It rained on the night of 19/20 June 2026."),
        ("en", "It rains in the night from Friday to Saturday."),
        ("de", "In der Nacht vom 19. auf den 20. Juni regnet es."),
        ("es", "En la noche del 19 al 20 de junio llueve."),
        ("fr", "Dans la nuit du vendredi 19 au samedi 20 juin, il pleut."),
        ("it", "Nella notte tra il 19 e il 20 giugno piove."),
        ("pt", "Na noite de sexta para sábado chove."),
        ("ru", "В ночь с 19 на 20 июня идёт дождь."),
        ("sv", "Natten mellan fredag och lördag regnar det."),
    ],
)
def test_the_night_between_two_days_is_one_night(locale, text):
    now = datetime(2026, 6, 17, 10)
    night = (datetime(2026, 6, 19, 18), datetime(2026, 6, 20, 6))
    assert [(each.start, each.end) for each in mp.find_periods(text, locale, now=now)] == [night]
    assert values(text, locale) == ["06-19 18:00:00"]


def test_a_range_may_start_at_night():
    assert mp.interpret("Friday night to Sunday", now=datetime(2026, 6, 17)).end.day == 22
    assert mp.interpret("the night of 5 to 9 June", now=datetime(2026, 6, 17)).end.day == 10


@cases(
    ("ru", "В ночь с 5 на 6 июня шёл дождь.", ["06-05 18:00:00"]),
    ("de", "In der Nacht vom 30. auf den 1. Juli um 2 Uhr kam er.", ["07-01 02:00:00"]),
    ("en", "They crossed on the night of June 5/6, 1944.", ["1944-06-05 18:00:00"]),
    ("en", "From the night of 5 June to 1 July.", ["06-05 18:00:00", "07-01"]),
    ("en", "From the night of 5 June to 6 July.", ["06-05 18:00:00", "07-06"]),
    ("en", "On 9 May 1961 and the night of 12–13 May.", ["1961-05-09", "1961-05-12 18:00:00"]),
    ("en", "It was the night of 31 December/1 January 2000.", ["1999-12-31 18:00:00"]),
    ("en", "From the night of 5 May 1944 to 6 May 1945.", ["1944-05-05 18:00:00", "1945-05-06"]),
    ("en", "From the night of Friday to Monday.", ["06-19 18:00:00", "06-22"]),
    ("en", "On June 5/6, 1944, they crossed.", []),
    ("en", "The fair runs 3/4/5 July.", []),
    ("en", "It is in week 3 of the course.", []),
    ("fr", "Les ventes ont monté au troisième trimestre de l'exercice 2025.", []),
    ("de", "Im 3. Quartal des Geschäftsjahres 2025 stieg er.", []),
    ("de", "Im 3. Quartal des Jahres stieg er.", ["07-01"]),
    ("fr", "Il part à la fin de l'année scolaire.", []),
    ("es", "Subió en el primer trimestre del año fiscal.", []),
    ("en", "Last year, on 5 March 2025, it opened.", ["2025-01-01", "2025-03-05"]),
    ("en", "Last year, on 5 March 2019, it opened.", ["2025-01-01", "2019-03-05"]),
    ("fr", "La place du 8 Mai 1945 est fermée.", []),
    ("en", "Sales rose in Q3 FY2025.", []),
    ("en", "Sales rose in the third quarter of fiscal 2025.", []),
    ("en", "Sales will rise in Q3 of the next fiscal year.", []),
    ("en", "On 12 August 2026 FY26 results are out.", ["08-12"]),
)
def test_a_piece_of_a_longer_date_is_not_read_alone(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("en", "He scored in the second half.", []),
    ("de", "In der zweiten Hälfte fiel das Tor.", []),
    ("en", "Sales will rise in the second half of the year.", [7]),
    ("en", "Sales will rise in H2.", [7]),
    ("de", "Im zweiten Halbjahr steigt er.", [7]),
    ("ru", "Во второй половине года цены вырастут.", [7]),
)
def test_a_half_is_the_years_only_if_the_text_says_so(locale, text, expected):
    found = mp.find_periods(text, locale, now=datetime(2026, 6, 17))
    assert [each.start.month for each in found] == expected


@cases(
    ("en", "In the last week of his life he wrote.", 0),
    ("de", "In den letzten zehn Minuten des Spiels fiel nichts.", 0),
    ("es", "En los últimos diez minutos del partido no hubo nada.", 0),
    ("de", "In den letzten zehn Minuten kam nichts.", 1),
)
def test_the_last_days_of_something_else_do_not_end_now(locale, text, expected):
    assert len(mp.find_periods(text, locale)) == expected


@cases(
    ("en", "Return it within 14 days of delivery.", 0),
    ("en", "Appeal within two weeks after the hearing.", 0),
    ("en", "Sales rise in the two weeks before Christmas.", 0),
    ("de", "Innerhalb von 14 Tagen nach Lieferung geht es.", 0),
    ("es", "Dentro de 30 días a partir de la firma.", 0),
    ("fr", "Dans les 14 jours à compter de la réception.", 0),
    ("ko", "수령 후 14일 이내에 반품할 수 있습니다.", 0),
    ("tr", "Teslimattan sonra 14 gün içinde iade edin.", 0),
    ("zh-cn", "收货后14天内可以退货。", 0),
    ("en", "Return it within 14 days, please.", 1),
    ("de", "Ich fliege in 2 Tagen nach Berlin.", 1),
    ("zh-cn", "商品14天内可以退货。", 1),
)
def test_a_stretch_from_an_event_does_not_start_now(locale, text, expected):
    assert len(mp.find_periods(text, locale)) == expected


@cases(
    ("en", "It is on Saturday and Sunday, July 11 and 12.", ["07-11", "07-12"]),
    ("en", "It is on Saturday and Sunday, July 12.", ["07-11", "07-12"]),
    ("en", "It is Friday to Sunday, July 10-12.", ["07-10", "07-12"]),
    ("en", "It is on Friday and Monday of the week of 6 July.", ["07-10", "07-06"]),
    ("en", "It is on Monday and Friday, 11 and 12 July.", []),
    ("de", "Am Samstag und Sonntag, 11. und 12. Juli, ist Fest.", ["07-11", "07-12"]),
    ("fr", "Samedi et dimanche 11 et 12 juillet, on ferme.", ["07-11", "07-12"]),
)
def test_weekdays_before_their_dates(locale, text, expected):
    assert values(text, locale) == expected


@cases(
    ("de", "In der Nacht zum Sonntag gegen 23 Uhr kam er.", ["06-13 23:00:00"]),
    ("de", "In der Nacht zum Sonntag gegen 2 Uhr kam er.", ["06-14 02:00:00"]),
    ("sv", "Natten till söndag klockan 23 kom han.", ["06-13 23:00:00"]),
)
def test_the_night_that_leads_to_a_day_starts_on_the_day_before(locale, text, expected):
    assert values(text, locale) == expected


@pytest.mark.parametrize("month", range(1, 13))
@pytest.mark.parametrize("prefer", ["nearest", "past", "future"])
def test_a_whole_day_in_a_list_is_where_it_would_be_alone(month, prefer):
    options = {"now": datetime(2026, 6, 17), "prefer": prefer}
    days = [f"6 {datetime(2001, month, 1):%B}", "12 August"]
    for first, second in (days, days[::-1]):
        found = [each.value for each in mp.find_dates(f"Either {first} or {second}.", **options)]
        assert found == [mp.interpret(day, **options).value for day in (first, second)]


@cases(
    ("en", "On 5 and 6 July and 12 and 13 August.", ["07-05", "07-06", "08-12", "08-13"]),
    ("en", "On July 5 and 6 and August 12 and 13.", ["07-05", "07-06", "08-12", "08-13"]),
    ("de", "Am 5. und 6. Juli und 12. und 13. August.", ["07-05", "07-06", "08-12", "08-13"]),
    ("en", "On 30 June, 1 and 2 July.", ["06-30", "07-01", "07-02"]),
    ("en", "On June 29 and 30 and July 2.", ["06-29", "06-30", "07-02"]),
    ("en", "On July 5 and 6 and August 12.", []),
    ("en", "In March, April, May 2024.", ["2024-05-01"]),
    ("en", "On July 5, 6, 7, 2027.", []),
    ("en", "Come next Tuesday or Friday.", ["06-23"]),
    ("en", "Come on Saturday 11 July or 12 December.", ["07-11", "12-12"]),
    ("en", "Come on 6 July or the first Monday of August.", ["07-06", "08-03"]),
    ("en", "On 6 July at 2pm or tomorrow at 9am.", ["07-06 14:00:00", "06-18 09:00:00"]),
    ("en", "On Friday at 3pm or 6 July at 2pm.", ["06-19 15:00:00", "07-06 14:00:00"]),
    ("en", "Free: 6 July at 2pm, Friday 7 August.", ["07-06 14:00:00", "08-07"]),
    ("en", "Free: July 6 at 2pm, Tuesday 7 July.", ["07-06 14:00:00", "07-07"]),
    ("en", "Come on the 30th or 1 July.", ["06-30", "07-01"]),
    ("en", "Come on 30 June or the 1st.", ["06-30", "07-01"]),
    ("en", "Come on the 20th or 6 July.", []),
    ("en", "He is on 6 and 7.", []),
    ("en", "See pages 5, 6 and 7.", []),
    ("en", "On July 5 and 6, 2027.", ["2027-07-05", "2027-07-06"]),
    ("en", "On July 5, 6 and 7, 2027.", ["2027-07-05", "2027-07-06", "2027-07-07"]),
    ("en", "On July 5, 6, and 7, 2027.", ["2027-07-05", "2027-07-06", "2027-07-07"]),
    ("en", "On the Monday following the election they met.", []),
    ("en", "On the morning of the attack he left.", []),
)
def test_what_a_day_takes_from_the_words_beside_it(locale, text, expected):
    assert values(text, locale) == expected
