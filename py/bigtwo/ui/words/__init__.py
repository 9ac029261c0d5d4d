"""The catalogue: every word on screen, in English and in Hong Kong's Traditional Chinese.

One module a topic, so that a feature's words load with it. The Chinese is machine-made.
"""

from collections.abc import Iterable
from typing import ClassVar


class Phrase:
    """Called with its {fields}, gives the text in the language in force.

    English may hold two forms, "one|many", chosen by the field `n`.
    """

    __slots__ = ("chinese", "english")
    language: ClassVar[str] = "en"

    def __init__(self, english: str, chinese: str) -> None:
        self.english = english
        self.chinese = chinese

    def __call__(self, **fields: object) -> str:
        text = self.english if Phrase.language == "en" else self.chinese
        forms = text.split("|")
        return forms[0 if fields.get("n") == 1 else -1].format_map(fields)


def preferred_language(browser_languages: Iterable[str]) -> str:
    known = {"en": "en", "zh": "zh-HK", "yue": "zh-HK"}
    bases = (tag.partition("-")[0].lower() for tag in browser_languages)
    return next((known[base] for base in bases if base in known), "en")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: float, digits: int = 0) -> str:
    rounded = round(number, digits)
    return f"{rounded:+.{digits}f}".replace("-", "−") if rounded else "0"


_COMMA = Phrase(", ", "、")


def listed(items: Iterable[str]) -> str:
    return _COMMA().join(items)
