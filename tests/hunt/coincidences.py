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
    # What is left is "during Sunday", "Tuesday the fifth" and Cantonese for "3 hours ago".
    "خلال يوم احد": "2026-06-14 00:00:00",
    "อังคารห้า เวลา 16:21": "2027-01-05 16:21:00",
    "3 鐘前": "2026-06-17 07:20:30",
    # What is left is the first Saturday of a year, and a day in Hebrew numerals.
    "1. su. 1998": "1998-01-03 00:00:00",
    "ו׳ יולי 2008 04:12": "2008-07-06 04:12:00",
    # The phrase is now a range, from last week to Saturday.
    "ያለፈው ሳምንት- ቅዳሜ በ 1:39 ጥዋት": "2026-06-07 00:00:00",
    # The phrase now counts weeks, or names last week.
    "thứ sáu3 tuần tới lúc 15:38": "2026-07-10 15:38:00",
    "thứ hai tuần 4tới lúc 21:42": "2027-01-25 21:42:00",
    "thứ năm 9tuần trước lúc 04:06": "2026-04-16 04:06:00",
    "thứ năm1 tuần trước lúc 08:26": "2026-06-11 08:26:00",
    "கடந்தவாரம் திங்கட்கிழமை, ௦௪:௦௬": "2026-06-08 04:06:00",
}
