"""The eight levels. A level is stored and sent as its entry in LEVELS."""

from typing import Final

LEVELS: Final = ("easy", "2", "normal", "hard", "5", "6", "7", "expert")
_NUMBERED: Final = {str(number): level for number, level in enumerate(LEVELS, start=1)}
_STRONGEST_WITHOUT_WEIGHTS: Final = "hard"


def level_of(level: object) -> str:
    """The entry of LEVELS that a name, or a number from 1 to 8 as an int or as text, stands for."""
    text = str(level).strip().lower() if isinstance(level, int | str) else ""
    found = _NUMBERED.get(text, text)
    if found not in LEVELS:
        names = ", ".join(name for name in LEVELS if name.isalpha())
        raise ValueError(f"unknown level {level!r:.40}; choose from {names}, or 1 to {len(LEVELS)}")
    return found


def level_number(level: int | str) -> int:
    """From 1 for Easy to 8 for Expert."""
    return LEVELS.index(level_of(level)) + 1


def needs_weights(level: int | str) -> bool:
    """Whether a level plays by Expert's network, which a page loads after the first hand."""
    return level_number(level) > level_number(_STRONGEST_WITHOUT_WEIGHTS)


def stand_in(level: int | str) -> str:
    """The level that plays when the weights cannot be loaded: itself, if it needs none."""
    return _STRONGEST_WITHOUT_WEIGHTS if needs_weights(level) else level_of(level)
