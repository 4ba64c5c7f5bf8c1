"""The locale and the `languages` that a column is read in."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._locale.lookup import Tags, find, is_chosen, ordered_by
from ..._locale.model import Locale
from ..._locale.orders import numeric_orders
from ..._parse.text.folding import fold
from ..._phrases.language_index import cldr_knowing_all, knowing_all
from ..._phrases.languages import Languages as Languages
from ..._phrases.languages import others_for


class Locales(NamedTuple):
    home: Locale
    is_chosen: bool  # passed or selected, so that its order counts for something
    others: tuple[Locale, ...] | None = ()  # None is any language

    @property
    def stated_order(self) -> str | None:
        return self.home._dialect.preferences.order if self.is_chosen else None

    @property
    def usual_orders(self) -> tuple[str, ...]:
        """Those in which the rows are expected to be. There are none if nobody has said."""
        dialect = self.home._dialect
        is_known = self.is_chosen or dialect.preferences.order
        is_stand_in = dialect.preferences.is_stand_in and not dialect.preferences.order
        return numeric_orders(dialect) if is_known and not is_stand_in else ()

    def others_for(self, text: str) -> Sequence[Locale]:
        """The languages that a text may be in."""
        if self.others is not None:
            return self.others
        return [*map(find, knowing_all(fold(text)) or cldr_knowing_all(fold(text)))]


def locales_for(locale: Tags, languages: Languages = None) -> Locales:
    return with_languages(find(locale), is_chosen(locale), languages)


def with_languages(home: Locale, is_chosen: bool, languages: Languages) -> Locales:
    if languages is None:
        return Locales(home, is_chosen)
    listed = others_for(languages).listed
    others = None if listed is None else tuple(listed)
    if is_chosen:
        return Locales(home, True, others)
    # The order that the languages share is a default, which the rows may overrule.
    return Locales(ordered_by(home, others), False, others)
