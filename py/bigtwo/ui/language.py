"""Texts in the player's language, through gettext. The source texts are English.

Each function fills in {fields}. `build/words.py` collects the texts into `locales/`.
"""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Final, NamedTuple

ENGLISH: Final = "en"


class _Catalogue(NamedTuple):
    language: str
    texts: NullTranslations


_in_use = _Catalogue(ENGLISH, NullTranslations())


def use_language(language: str, compiled: bytes = b"") -> None:
    """`compiled` is the language's .mo file, which English does without."""
    global _in_use
    texts = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
    _in_use = _Catalogue(language, texts)


def current_language() -> str:
    return _in_use.language


def _(text: str, /, **fields: object) -> str:
    return _in_use.texts.gettext(text).format_map(fields)


def ngettext(one: str, many: str, /, n: int, **fields: object) -> str:
    """The form that suits the number `n`, which is also a field."""
    return _in_use.texts.ngettext(one, many, n).format(n=n, **fields)


def pgettext(context: str, text: str, /, **fields: object) -> str:
    """For a text that means different things in different places."""
    return _in_use.texts.pgettext(context, text).format_map(fields)


class Phrase:
    """A text that is translated when it is called, for tables that are made at import."""

    def __init__(self, text: str, context: str = "", /) -> None:
        self._text, self._context = text, context

    def __call__(self, **fields: object) -> str:
        text, context = self._text, self._context
        return pgettext(context, text, **fields) if context else _(text, **fields)


class Plural:
    """A `Phrase` with a form for one and a form for many."""

    def __init__(self, one: str, many: str, /) -> None:
        self._one, self._many = one, many

    def __call__(self, n: int, **fields: object) -> str:
        return ngettext(self._one, self._many, n, **fields)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: float, digits: int = 0) -> str:
    rounded = round(number, digits)
    return f"{rounded:+.{digits}f}".replace("-", "−") if rounded else "0"


def listed(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)
