"""Texts that the damage turned into another sound date, in a way that the judge cannot see.

Each has the value that it then states. Add one only if a careful reader would agree.
"""

COINCIDENCES = {
    # What is left of a word is the name of that date's weekday.
    "二〇〇〇年一月二-十一日 1:56": "2000-01-11 01:56:00",
    "二〇二四年六月二,十一日 18:23": "2024-06-11 18:23:00",
    "1999. 9V. 19.": "1999-09-19 00:00:00",
    # It is a month's word that is also a weekday's.
    " luni": "2026-06-15 00:00:00",
    # A digit made a time out of a name's last letter.
    "8 Sam4h 2011": "2011-11-08 04:00:00",
    # A digit cut a word into the short forms of two units.
    "2 օ7րից": "2026-06-19 10:27:30",
    # The phrase now counts weeks, or names last week.
    "thứ sáu3 tuần tới lúc 15:38": "2026-07-10 15:38:00",
    "thứ năm1 tuần trước lúc 08:26": "2026-06-11 08:26:00",
    "hai tuần tới lúc 06:07": "2026-07-01 06:07:00",
    " hai tuần tới lúc 11:55": "2026-07-01 11:55:00",
    "கடந்தவாரம் திங்கட்கிழமை, ௦௪:௦௬": "2026-06-08 04:06:00",
}
