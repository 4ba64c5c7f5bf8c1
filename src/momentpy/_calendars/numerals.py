"""Numbers that calendars write in other ways than with digits."""

from __future__ import annotations

from functools import lru_cache

# The year 1 of a Japanese era is a word, where the word for "year" follows it.
FIRST_YEAR, YEAR_UNIT = "元", "年"

_GERESH, _GERSHAYIM = "\u05f3", "\u05f4"
_VALUES: dict[str, int] = dict(
    zip(
        "אבגדהוזחטיכלמנסעפצקרשת",
        (*range(1, 10), *range(10, 100, 10), *range(100, 500, 100)),
        strict=True,
    )
)
_LETTERS = {value: letter for letter, value in _VALUES.items()}
_SINGLE_MARKS, _DOUBLE_MARKS = _GERESH + "'\u2019`", _GERSHAYIM + '"\u201d\u201c'
_FINAL_FORMS = str.maketrans("ךםןףץ", "כמנפצ")
_WITHOUT_MARKS = str.maketrans("", "", _SINGLE_MARKS + _DOUBLE_MARKS)
_THIS_MILLENNIUM = 5000
# In their usual order, these letters would spell "murder", "demon" and "destruction".
_REORDERED = {298: "רחצ", 304: "דש", 344: "שדמ", 698: "תרחצ", 744: "תשדמ"}


def _letters(number: int) -> str:
    letters = ""
    for value in reversed(_LETTERS):
        if number in (15, 16):  # Ten and five, or ten and six, would spell a name of God.
            return letters + _LETTERS[9] + _LETTERS[number - 9]
        while number >= value:
            letters += _LETTERS[value]
            number -= value
    return letters


@lru_cache(maxsize=1024)
def write_hebrew(number: int) -> str:
    """A number from 1 to 9999 in letters, with its marks."""
    thousands, rest = divmod(number, 1000)
    if not rest:
        return str(number)  # Its one letter would be read as a number below ten.
    letters = _REORDERED.get(rest) or _letters(rest)
    if rest > 100 and rest % 100 == 80:  # As in browsers, this letter alone takes its final form.
        letters = letters[:-1] + "ף"
    marked = letters + _GERESH if len(letters) == 1 else letters[:-1] + _GERSHAYIM + letters[-1]
    return _LETTERS[thousands] + _GERESH + marked if thousands else marked


def write_hebrew_year(year: int) -> str:
    """A year, which leaves out its thousands if they are five."""
    return write_hebrew(year % 1000 if 0 < year - _THIS_MILLENNIUM < 1000 else year)


def read_hebrew(text: str) -> int | None:
    """The number that letters spell, with or without marks, or None if they are no numeral."""
    letters = text.translate(_WITHOUT_MARKS).translate(_FINAL_FORMS)
    if not letters or not all(letter in _VALUES for letter in letters):
        return None
    values = [_VALUES[letter] for letter in letters]
    if _spell(letters, sum(values)):
        return sum(values)
    thousands, rest = values[0], sum(values[1:])
    is_marked = text[1:2] in _SINGLE_MARKS or rest >= 100
    if thousands < 10 and is_marked and _spell(letters[1:], rest):
        return 1000 * thousands + rest
    return None


def _spell(letters: str, number: int) -> bool:
    return number < 1000 and letters in (_letters(number), _REORDERED.get(number))


def read_hebrew_year(text: str) -> int | None:
    number = read_hebrew(text)
    return number + _THIS_MILLENNIUM if number is not None and number < 1000 else number
