"""What CLDR says of tags, generated so that resolving one needs no Babel."""

from collections.abc import Mapping
from functools import cache

from .._resources import as_table, read_table_texts


class Index:
    """It is cut down to the languages on offer. Tags are in lower case.

    A "key" is "language-script" or "language-script-region".
    """

    aliases: Mapping[str, str]  # retired or other codes: "iw" is "he", "sh" is "sr-latn"
    regions: Mapping[str, str]  # the same for regions: "276" is "de"
    script_codes: Mapping[str, str]  # the English name of each script
    scripts: Mapping[str, str]  # the likely script of a language, or of "language-region"
    homes: Mapping[str, str]  # the likely region of "language-script"
    serves: Mapping[str, str]  # the locale for a key
    parents: Mapping[str, str]  # where to go from "language-script-region", if not to the language
    written: Mapping[str, str]  # the "language-script" of each bundled locale
    browser_tags: Mapping[str, str]  # for a bundled locale whose name misleads a browser
    kept_regions: Mapping[str, str]  # a region that a bundled locale serves, with other digits
    offered: Mapping[str, str]  # each CLDR locale's identifier, then a space and any bundled parent
    calendars: Mapping[str, str]  # a CLDR locale's customary calendar; "gregory" drops its parent's
    orders: Mapping[str, str]  # short, long and yMd dates: "yMD MDY YMD"; "y" is two digits first
    clocks: Mapping[str, str]  # a key's hours of 24 and 12, and the period's place: "HH;h;%s A"
    false_starts: Mapping[str, str]  # month names that start another month's in some language
    hints: Mapping[str, str]  # what people type by mistake: "german" and "jp"

    def __init__(self) -> None:
        self._texts = read_table_texts("index.tsv")

    def __getattr__(self, name: str) -> Mapping[str, str]:
        """A table is read when it is first used, since most tags need few of them."""
        if name not in Index.__annotations__:
            raise AttributeError(name)
        table = as_table(self._texts[name])
        setattr(self, name, table)
        return table


@cache
def tag_index() -> Index:
    return Index()
