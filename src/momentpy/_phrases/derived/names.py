"""Rules for the names of months, weekdays, day periods, eras and quarters, and for ordinals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from unicodedata import normalize

from ..._calendars import LUNAR_NAMES
from ..._calendars.base import LEAP_SHIFT, Calendar
from ..._calendars.gregorian import GREGORIAN
from ..._cldr.names import cldr_names, cldr_periods
from ..._locale.dialect import ROOT, Dialect
from ..._locale.stock import stock_locale
from ..._locale.templates import as_text
from ..._notation.items import Field, FieldStyle, NameForm
from ..._parse.fields.periods import NOON, MinuteRange
from ..._parse.free.calendars import calendars_of
from ..._parse.free.reader import in_calendar
from ..._parse.free.tokens import Kind
from ..._parse.free.words import date_lexicon
from ..._parse.text.folding import fold, is_letter, is_unspaced
from ..._parse.text.source import plain_digits
from ..._parse.text.vocabulary import Vocabulary, key_of
from ..._parse.text.words import (
    listed_names,
    month_words,
    ordinal_forms,
    period_words,
    weekday_words,
)
from ..clocks import PARTS
from ..constructions.dates import quarter
from ..constructions.times import named_hour
from ..expressions import (
    Between,
    Date,
    DayPart,
    Expression,
    Grain,
    In,
    NamedDay,
    Open,
    Several,
    ThirdOf,
    Veto,
    Weekday,
)
from ..lengths import Number
from ..listing import listed
from ..nesting import between, is_month_of, joined
from ..rules import Rule, Scope, Trie
from ..slots import Category

_MINUTES_A_DAY = 2 * NOON
_SHORTEST_PLAIN_NAME = 3
_LONGEST_REIGN = 200  # years


def add_names(trie: Trie, dialect: Dialect) -> None:
    for calendar in calendars_of(dialect).in_order:
        variant = in_calendar(dialect, calendar.name)
        if calendar is GREGORIAN or not calendar.has_gregorian_months:
            _add_months(trie, variant)
        _add_eras(trie, variant, calendar)
    _add_weekdays(trie, dialect)
    _add_ordinals(trie, dialect)
    _add_quarters(trie, dialect)
    _add_lunar_words(trie, dialect)


def add_preferred_months(trie: Trie, dialect: Dialect) -> None:
    """Where the Hebrew calendar is chosen, Arabic آذار is its Adar before it is March."""
    calendar = dialect.calendar_system
    if not calendar.has_gregorian_months and calendar.name not in LUNAR_NAMES:
        _add_months(trie, dialect)


def _wide_names(dialect: Dialect, token: str) -> set[str]:
    """A locale may list a short name among the spellings of a wide one. Its dot gives it away."""
    dotted = {fold(name) for name, _ in listed_names(dialect, token[1:]) if name.endswith(".")}
    names = (fold(name) for name, _ in listed_names(dialect, token))
    return set(map(key_of, names)) - set(map(key_of, dotted))


def _abbreviated(name: str) -> str:
    """With a dot that may be left out. After a digit or a mark, it could not be."""
    return f"{name}." if is_letter(name[-1]) else name


def _entries(names: Vocabulary[int]) -> Iterator[tuple[str, int]]:
    """Without the starts that several names share, as all twelve months do in some languages."""
    for name, number in names.entries():
        if names.is_whole(name) or len(names.meanings(name)) == 1:
            yield name, number


def _add_months(trie: Trie, dialect: Dialect) -> None:
    calendar, whole = dialect.calendar_system, month_words(dialect, True).is_whole
    wide = _wide_names(dialect, "MMMM")
    for vocabulary in date_lexicon(dialect, True).vocabularies(Kind.MONTH):
        for name, number in _entries(vocabulary):
            named_in = None if calendar is GREGORIAN else calendar.name
            month = Date(month=number, has_month_name=True, calendar=named_in)
            scope = Scope.ANYWHERE if whole(name) else Scope.NOWHERE
            text = name if fold(name) in wide else _abbreviated(name)
            trie.add_constant(text, "month", month, is_doubtful=True, scope=scope)


def _add_weekdays(trie: Trie, dialect: Dialect) -> None:
    vocabularies = date_lexicon(dialect, True).vocabularies(Kind.WEEKDAY)
    wide = _wide_names(dialect, "dddd")
    for vocabulary in vocabularies:
        for name, number in _entries(vocabulary):
            is_wide, scope = fold(name) in wide, Scope.ANYWHERE
            shortest = 2 if is_unspaced(name[0]) else _SHORTEST_PLAIN_NAME
            if not vocabularies[0].is_whole(name):
                scope = Scope.NOWHERE
            elif not is_wide and len(normalize("NFC", name)) < shortest:
                scope = Scope.MARKED
            is_plain = is_wide or (is_unspaced(name[0]) and scope is Scope.ANYWHERE)
            trie.add_constant(
                name if is_wide else _abbreviated(name),
                "weekday",
                Weekday(number),
                is_doubtful=not is_plain,
                scope=scope,
            )


def add_periods(trie: Trie, dialect: Dialect) -> None:
    """They come after the names of days, which "mañana" is before it is a morning."""
    spans_of: dict[str, list[MinuteRange]] = defaultdict(list)
    for word, span in period_words(dialect, True).entries():
        spans_of[word].append(span)
    weekdays = weekday_words(dialect, True)
    in_cldr = cldr_periods(dialect.cldr_name, FieldStyle.ABBREVIATED, False)
    written = [(period.text, (period.start, period.end)) for period in dialect.periods]
    if in_cldr:
        written += [(in_cldr.am, (0, NOON)), (in_cldr.pm, (NOON, _MINUTES_A_DAY))]
    for word, spans in spans_of.items():
        part = _day_part(tuple(dict.fromkeys(spans)))
        if len(word) == 1 and word.isascii():  # One letter is a period only in "2:30p".
            rule = Rule("join", Category.WHEN, partial(_with_part, part), True)
            trie.add_text(f"{{clock}}~{word}", rule)
            if dialect.hour_cycle != "h23":  # Elsewhere "2a" is more likely an ordinal.
                trie.add_text(f"{{hour}}~{word}", rule)
            if any(word == text.strip(".") for text, _ in written):
                trie.add_constant(word, "part", part, is_doubtful=True, scope=Scope.NOWHERE)
        elif word in ("am", "pm") and (trie.leads_slot(word) or weekdays.meanings(word)):
            # It has another use too, as in the German "am Montag", and so only follows a time.
            rule = Rule("join", Category.WHEN, partial(_with_part, part), is_written=True)
            for slot in ("{hour}", "{clock}"):
                trie.add_text(f"{slot}~{word}", rule)
                trie.add_text(f"{slot} {word}", rule._replace(scope=Scope.NOWHERE))
        elif spans in ([(0, 60)], [(NOON, NOON + 60)]):
            if trie.has_constant(word, Category.UNIT):
                continue
            trie.add_constant(word, "named_hour", named_hour(spans[0][0] // 60), is_doubtful=True)
            trie.add_constant(word, "part", replace(part, is_period=False), is_doubtful=True)
            for slot in ("{hour}", "{clock}"):  # 12 noon
                rule = Rule("join", Category.WHEN, partial(_with_part, part))
                trie.add_text(f"{slot} {as_text(word)}", rule)
        else:
            trie.add_constant(_abbreviated(word), "part", part, is_doubtful=True)
    for text, span in written:
        trie.amend_constant(text, "part", partial(_as_meridiem, span))


def _as_meridiem(span: MinuteRange, part: DayPart) -> DayPart:
    """Whatever hours a word names, it goes with all the times that the locale writes it with."""
    return replace(part, spans=tuple(dict.fromkeys((*part.spans, span))), is_meridiem=True)


def _with_part(part: DayPart, clock: Expression) -> Expression | None:
    return joined(clock, part)


def _day_part(spans: tuple[MinuteRange, ...]) -> DayPart:
    for half in (PARTS["am"], PARTS["pm"]):
        if half.spans == spans:
            return half
    start, end = max(spans)
    if end == _MINUTES_A_DAY and min(spans)[0] == 0 and len(spans) > 1:
        end += min(spans)[1]
    elif len(spans) > 1:
        start = min(spans)[0]
    return DayPart(range(start // 60, -(-end // 60)), spans)


def _add_eras(trie: Trie, dialect: Dialect, calendar: Calendar) -> None:
    if calendar.name in LUNAR_NAMES:
        return
    for vocabulary in date_lexicon(dialect, True).vocabularies(Kind.ERA):
        for word, era in vocabulary.entries():
            is_letter_only = len(word) == 1 and not is_unspaced(word)
            scope = Scope.NOWHERE if is_letter_only else Scope.ANYWHERE
            if len(word) <= 2 and word.isascii() and not is_letter_only:
                scope = Scope.MARKED
            for build, texts in (
                (_year_of_era, ("{number} %", "{number}~. %", "% {number}")),
                (_with_era, ("{when} %", "% {when}")),
                (_month_of_reign, ("{number} {month} %",) if _has_reigns(calendar) else ()),
            ):
                rule = Rule("era", Category.WHEN, partial(build, calendar, era), scope=scope)
                for text in texts:
                    trie.add_text(text.replace("%", as_text(_abbreviated(word))), rule)


def _year_of_era(calendar: Calendar, era: int, year: Number) -> Date | None:
    return _with_era(calendar, era, Date(year.value)) if 0 < year.value <= 9999 else None


def _has_reigns(calendar: Calendar) -> bool:
    return len(calendar.eras) > 2


def _month_of_reign(calendar: Calendar, era: int, year: Number, month: Date) -> Expression | None:
    """A reign names no time without its year, so the 8 of "8 March Reiwa" is no day."""
    return (in_reign := _year_of_era(calendar, era, year)) and joined(in_reign, month)


def _with_era(calendar: Calendar, era: int, date: Expression) -> Date | None:
    if not isinstance(date, Date) or date.year is None or date.era is not None:
        return None
    if _has_reigns(calendar) and date.year > _LONGEST_REIGN:
        return None
    if not is_month_of(calendar.name, date):
        return None
    return replace(date, calendar=calendar.name, era=era, year_digits=4)


def _add_ordinals(trie: Trie, dialect: Dialect) -> None:
    forms, weeks = ordinal_forms(dialect, "D"), ordinal_forms(dialect, "w").affixes
    written = "".join(dialect.ordinal_text(day, "D") for day in range(1, 32))
    for affix in forms.affixes:
        before, after = (as_text(plain_digits(side, dialect)) for side in affix)
        if not (before + after).strip() or (affix in weeks and affix.after not in written):
            continue
        glue = "~" * bool(after and not after[0].isspace() and not is_unspaced(after[0]))
        # A dot makes an ordinal of figures only: after a word, it ends a sentence.
        day, count = (
            ("{day_digits}", "{decimals}") if after == "." else ("{day_number}", "{number}")
        )
        trie.add_wording_of("join", f"?{before}{day}{glue}{after}")
        if not any(map(is_unspaced, after)):
            trie.add_wording_of("ordinal_ending", f"{before}{count}{glue}{after}")
    for word, number in forms.spelled.items():
        trie.add_constant(word, "ordinal", number, Category.ORDINAL)
    if numerals := dialect.numerals:
        for number in range(1000):
            trie.add_constant(numerals.spell(number), "number", Number(number), Category.NUMBER)


def _quarter_names(dialect: Dialect) -> Iterator[tuple[str, int]]:
    contexts = (NameForm.FORMAT, NameForm.STAND_ALONE)
    for style, context in product((FieldStyle.ABBREVIATED, FieldStyle.WIDE), contexts):
        names = cldr_names(dialect.cldr_name or ROOT, Field.QUARTER, style, context) or ()
        yield from ((name, n) for n, name in enumerate(names, 1) if any(map(is_letter, name)))


def _add_quarters(trie: Trie, dialect: Dialect) -> None:
    for name, number in dict.fromkeys(_quarter_names(dialect)):
        trie.add_constant(name, "quarter", quarter(number), is_doubtful=len(name) <= 3)
    short = cldr_names(
        dialect.cldr_name or ROOT, Field.QUARTER, FieldStyle.ABBREVIATED, NameForm.FORMAT
    )
    if short and short[0] == "1/4":  # As plain words they would hide the first days of April.
        trie.add_wording_of("quarter", "?{digit}~/~4")


def add_stamp_months(trie: Trie) -> None:
    """Programs write "Oct  9 11:05:33" whatever the user's language."""
    for name, number in listed_names(stock_locale(ROOT)._dialect, "MMM"):
        build = partial(_stamp, Date(month=number, has_month_name=True))
        trie.add_text(f"{name} {{day_number}} {{clock}}", Rule("join", Category.WHEN, build))


def _stamp(month: Date, day: Date, clock: Expression) -> Expression | None:
    return joined(month, day, clock) if clock.grain <= Grain.SECOND else None


def _add_lunar_words(trie: Trie, dialect: Dialect) -> None:
    lunar, calendar = dialect.lunar, dialect.calendar_system.name
    if lunar is None:
        return
    if calendar not in LUNAR_NAMES:
        calendar = "" if dialect.preferences.calendar == GREGORIAN.name else lunar.calendar or ""
    for mark, text in product(map(as_text, lunar.marks), ("% {when}", "{when} %", "{when} (%)")):
        if calendar:
            rule = Rule("lunar", Category.WHEN, partial(_as_lunar, calendar))
            trie.add_text(text.replace("%", mark), rule)
            rule = Rule("veto", Category.VETO, partial(_unless_lunar, calendar))
            trie.add_text(text.replace("%", mark), rule)
        else:
            trie.add_wording_of("veto", text.replace("%", mark))
    if not calendar:
        return
    for word in lunar.leap:
        rule = Rule("lunar", Category.WHEN, partial(_as_leap, calendar), True)
        trie.add_text(f"{as_text(word)} {{month}}", rule)
    signs = set(map(fold, lunar.signs))
    for name, number in month_words(in_calendar(dialect, calendar), True).entries():
        if fold(name) in signs:
            month = Date(month=number, has_month_name=True, calendar=calendar)
            trie.add_constant(name, "month", month, is_doubtful=True)
    for number, name in enumerate(lunar.days, 1):
        if name in lunar.signs:
            trie.add_constant(name, "day", Date(day=number, calendar=calendar), is_doubtful=True)
    trie.add_text("{month} {day_number}", Rule("lunar", Category.WHEN, _lunar_day))
    for mark in map(as_text, lunar.marks):
        rule = Rule("lunar", Category.WHEN, partial(_marked_day, calendar))
        trie.add_text(f"{mark} {{month}} {{day_number}}", rule)
        trie.add_text(f"{mark} {{year}} {{month}} {{day_number}}", rule)


def _as_lunar(calendar: str, when: Expression) -> Expression | None:
    """With each of its dates in that calendar. None, unless it names a month."""
    match when:
        case Date(month=int()) if when.calendar in (None, calendar):
            return replace(when, calendar=calendar, has_month_name=True)
        case In(layers):
            lunar = [_as_lunar(calendar, layer) for layer in layers]
            marked = tuple(new or old for new, old in zip(lunar, layers, strict=True))
            return In(marked) if any(lunar) else None
        case Between(start, end):
            first = _as_lunar(calendar, start)
            return first and between(first, _as_lunar(calendar, end) or end)
        case Open(side, named):
            return (bound := _as_lunar(calendar, named)) and Open(side, bound)
        case ThirdOf(third, outer):
            return (month := _as_lunar(calendar, outer)) and ThirdOf(third, month)
        case Several((first_item, *others)):
            item = _as_lunar(calendar, first_item)
            return item and listed(item, Several(tuple(others)))
        case NamedDay(Date(calendar=own)) if own == calendar:
            return when
    return None


def _unless_lunar(calendar: str, when: Expression) -> Veto | None:
    """What is marked as lunar is never read as Gregorian."""
    return None if _as_lunar(calendar, when) else Veto()


def _as_leap(calendar: str, month: Date) -> Date | None:
    if not month.month or month.month > LEAP_SHIFT:
        return None
    return Date(month=month.month + LEAP_SHIFT, has_month_name=True, calendar=calendar)


def _lunar_day(month: Date, day: Date) -> Expression | None:
    return joined(month, day) if month.calendar in LUNAR_NAMES else None


def _marked_day(calendar: str, *fields: Date) -> Expression | None:
    return (date := joined(*fields)) and _as_lunar(calendar, date)
