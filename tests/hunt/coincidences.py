"""Texts that the damage turned into another sound date, in a way that the judge cannot see.

Each has the value that it then states. Add one only if a careful reader would agree.
"""

COINCIDENCES = {
    # What is left of a word is the name of that date's weekday.
    "二〇〇〇年一月二-十一日 1:56": "2000-01-11 01:56:00",
    "二〇二四年六月二,十一日 18:23": "2024-06-11 18:23:00",
    "1999. 9V. 19.": "1999-09-19 00:00:00",
    # It is the start of a weekday's name, or a month's word that is also a weekday's.
    "asa g 13:09": "2026-06-21 13:09:00",
    " luni": "2026-06-15 00:00:00",
    # A digit made a time out of the Ethiopic era "AM", or out of a name's last letter.
    "19/03/2014 AM7": "2021-11-28 07:00:00",
    "26 የካቲት 2016 AM9": "2024-03-05 09:00:00",
    "26 የካቲት 2016 5AM": "2024-03-05 05:00:00",
    "30 ኅዳር 2004 AM7": "2011-12-10 07:00:00",
    "8 Sam4h 2011": "2011-11-08 04:00:00",
    # The numeral is whole, or is another one.
    "י״ד בכסלו ת.שע״ב": "2011-12-10 00:00:00",
    "כ״ד בכסלו ת.שפ״ב": "2021-11-28 00:00:00",
    "1999. xI. 9.": "1999-11-09 00:00:00",
    # The phrase now counts weeks, or names last week.
    "thứ sáu3 tuần tới lúc 15:38": "2026-07-10 15:38:00",
    "thứ năm1 tuần trước lúc 08:26": "2026-06-11 08:26:00",
    "hai tuần tới lúc 06:07": "2026-07-01 06:07:00",
    " hai tuần tới lúc 11:55": "2026-07-01 11:55:00",
    "கடந்தவாரம் திங்கட்கிழமை, ௦௪:௦௬": "2026-06-08 04:06:00",
    # Hour 24 ends the day.
    "शुक्रवार, सुबह २४ बजे": "2026-06-20 00:00:00",
}
