"""Reading what a caller passes: its obvious meaning, or a ValueError that names the argument."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from enum import Enum
from itertools import islice
from numbers import Real
from typing import Final

from bigtwo.rules.cards import SUIT_SYMBOLS, SUITS, parse_cards

MAX_ITEMS: Final = 1000
_SYNONYMS: Final = {
    **dict.fromkeys(("yes", "on", "1"), "true"),
    **dict.fromkeys(("no", "off", "0"), "false"),
}
_SUIT_LETTERS: Final = str.maketrans(SUIT_SYMBOLS, SUITS)


def refused(name: str, expected: str, value: object) -> ValueError:
    return ValueError(f"{name} must be {expected}, not {reprlib.repr(value)}")


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """Takes 3, 3.0 or "3"."""
    if isinstance(value, Real | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            number = float(value)
            if number.is_integer() and low <= number <= high:
                return int(number)
    raise refused(name, f"a whole number from {low} to {high}", value)


def choice[Choice](name: str, value: object, choices: Sequence[Choice]) -> Choice:
    """Takes a choice itself, or its name however it is spelt. True is also "yes", "on" or 1."""
    for option in choices:
        if value is option:
            return option
    if isinstance(value, str | int):
        word = _plain(value)
        for option in choices:
            if word == _plain(option) or (isinstance(option, Enum) and word == _plain(option.name)):
                return option
    raise refused(name, f"one of {', '.join(map(str, choices))}", value)


def ordered(name: str, value: object, expected: str) -> list[object]:
    """The items of a list, a tuple or anything else that has an order and is not text."""
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Iterable):
        raise refused(name, expected, value)
    items = list(islice(value, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise ValueError(f"{name} is limited to {MAX_ITEMS} entries")
    return items


def cards_of(name: str, value: object) -> int:
    """Takes "3D 3S" or ["3D", "3S"]."""
    expected = 'cards, such as "3D 10H"'
    if isinstance(value, str):
        words: list[object] = [value]
    else:
        words = ordered(name, list(value) if isinstance(value, Set) else value, expected)
    if not all(isinstance(word, str) for word in words):
        raise refused(name, expected, value)
    try:
        return parse_cards(" ".join(map(str, words)))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def _plain(value: object) -> str:
    text = str(value).translate(_SUIT_LETTERS).strip().lower()
    return _SYNONYMS.get(text) or "".join(filter(str.isalnum, text))
