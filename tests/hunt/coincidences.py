"""Texts that the damage turned into another sound date, in a way that the judge cannot see.

Each has the value that it then states. Add one only if a careful reader would agree.
"""

COINCIDENCES = {
    # A digit cut a word into the short forms of two units.
    "මා2ස 4කින්": "2026-09-14 10:20:30",
    "2 օ7րից": "2026-06-19 10:27:30",
    # A stray digit made "two to three in the morning".
    "за 2 3р.": "2026-06-17 02:58:00",
    # The weekday's letter is also ISO 8601's T, after which a number is an hour.
    "2022. gada 11. mai, T, 19": "2022-05-11 19:00:00",
    # What is left is a day in Hebrew numerals.
    "ו׳ יולי 2008 04:12": "2008-07-06 04:12:00",
    # The phrase now names last week.
    "கடந்தவாரம் திங்கட்கிழமை, ௦௪:௦௬": "2026-06-08 04:06:00",
    # "Friday, five weeks ago".
    "thứ6 năm tuần trước lúc 17:27": "2026-05-15 17:27:00",
}
