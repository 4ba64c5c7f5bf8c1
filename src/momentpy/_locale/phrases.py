"""The `[phrases]` of a locale file: checked, and with each template spelled out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from .._errors import quote
from .conditions import RuleError
from .definitions import expect_keys, named_error
from .dialect import Wording as Wording
from .phrase_keys import SIGNATURES
from .templates import DOUBT, GLUE, SLOT, spellings_of
from .values import expect_table, expect_text, expect_texts

# In one file. The fullest bundled one has under a fifth of each.
WORDINGS_LIMIT, CHARACTERS_LIMIT = 30_000, 600_000
LENGTH_LIMIT = 200
_TOO_MANY = (
    f"a file has at most {WORDINGS_LIMIT:,} spellings, of {CHARACTERS_LIMIT:,} characters in all; "
    "use slots in place of choices"
)


def wordings_of(table: Mapping[str, Any], origin: str) -> list[Wording]:
    """An error names `origin` and the key."""
    wordings: list[Wording] = []
    path, characters = "phrases", 0
    try:
        for key, value in expect_keys(table, SIGNATURES).items():
            path = f"phrases.{key}"
            read_argument = SIGNATURES[key].argument
            rows = expect_table(value) if read_argument else {"": value}
            for name, templates in rows.items():
                path = f"phrases.{key}.{quote(name)}" if read_argument else path
                argument = read_argument(name) if read_argument else None
                listed = [expect_text(templates)] if isinstance(templates, str) else templates
                for template in expect_texts(listed):
                    spelled = list(_spelled_out(key, argument, template))
                    wordings += spelled
                    characters += sum(len(each.text) for each in spelled)
                    if len(wordings) > WORDINGS_LIMIT or characters > CHARACTERS_LIMIT:
                        raise RuleError(_TOO_MANY)
    except RuleError as error:
        raise named_error(error, origin, path) from None
    return wordings


def _spelled_out(key: str, argument: object, template: str) -> Iterator[Wording]:
    for spelling in spellings_of(template):
        spelling = spelling.strip()
        text = spelling.removeprefix(DOUBT)
        try:
            if not text.strip(f" .{GLUE}"):
                raise RuleError("it can be blank")
            if len(text) > LENGTH_LIMIT:
                raise RuleError(f"a spelling has at most {LENGTH_LIMIT} characters")
            places_of(key, tuple(SLOT.findall(text)))
        except RuleError as error:
            raise RuleError(f"{quote(template)}: {error}") from None
        yield Wording(key, argument, text, text != spelling or template.startswith(DOUBT))


@lru_cache(maxsize=1024)
def places_of(key: str, slots: tuple[str, ...]) -> tuple[int, ...]:
    return SIGNATURES[key].places(slots)
