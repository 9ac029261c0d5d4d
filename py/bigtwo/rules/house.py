"""House rules. The presets are only values of `Rules`."""

import re
import reprlib
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Final, Literal

from bigtwo.rules.arguments import choice, ordered, whole_number
from bigtwo.rules.cards import HAND_SIZE


class SuitOrder(StrEnum):
    """Lowest suit first."""

    STANDARD = "DCHS"
    TAIWAN = "CDHS"
    PHILIPPINES = "CSHD"


class Straights(StrEnum):
    LOW_WRAPS = "low-wraps"  # A2345, 23456, 34567 … 10JQKA
    TWO_ON_TOP = "two-on-top"  # 34567 … 10JQKA, JQKA2
    SPLIT_WRAPS = "split-wraps"  # A2345, 34567 … 10JQKA, 23456
    HIGH_WRAPS = "high-wraps"  # 34567 … 10JQKA, 23456, A2345
    BOTH_ENDS = "both-ends"  # A2345, 23456, 34567 … 10JQKA, JQKA2
    NO_TWOS = "no-twos"  # 34567 … 10JQKA


class Flushes(StrEnum):
    BY_SUIT = "by-suit"
    BY_TOP_CARD = "by-top-card"
    NONE = "none"


class Penalties(StrEnum):
    """The cost steps that have a name."""

    CLASSIC = "classic"
    HONGKONG = "hongkong"
    TRIPLE_AT_THIRTEEN = "triple-at-thirteen"
    FLAT = "flat"


# The counts of cards left from which each card costs 2, 3 and 4. A step of 0 is off.
CostSteps = tuple[int, int, int]
NAMED_STEPS: Final[dict[Penalties, CostSteps]] = {
    Penalties.CLASSIC: (10, 0, 0),
    Penalties.HONGKONG: (8, 10, 13),
    Penalties.TRIPLE_AT_THIRTEEN: (10, 13, 0),
    Penalties.FLAT: (0, 0, 0),
}

PAIRWISE: Final = "pairwise"  # For `chips`: every two players settle the difference in their costs.
PAYS: Final = (
    "pays"  # For `last_card`: the rule may be broken, at the risk of paying for all (包賠).
)

MAX_TARGET: Final = 999
MAX_ROUNDS: Final = 999

# Every field of `Rules` is in one of these two tables. Saves and links hold codes that are made
# from them, so fields and choices may only be added at the end, a new switch's default first.
_OFF_ON: Final = (False, True)
SWITCHES: Final[dict[str, tuple[Any, ...]]] = {
    "suit_order": tuple(SuitOrder),
    "straights": tuple(Straights),
    "flushes": tuple(Flushes),
    "triples": _OFF_ON,
    "bombs": _OFF_ON,
    "pass_locks": _OFF_ON,
    "winner_leads": _OFF_ON,
    "last_card": (False, True, PAYS),
    "penalties": tuple(Penalties),
    "chips": (False, True, PAIRWISE),
    "clockwise": _OFF_ON,
    "same_kind": _OFF_ON,
    "doublings": _OFF_ON,
    "dragon": _OFF_ON,
}
NUMBERS: Final = {"target": (1, MAX_TARGET), "rounds": (0, MAX_ROUNDS)}

_FIRST_SWITCHES: Final = 11  # Every code has these; later ones are left off while they are 0.
_CHOSEN_STEPS: Final = "9"  # In a code, followed by two digits for each step.


@dataclass(frozen=True)
class Rules:
    suit_order: SuitOrder = SuitOrder.STANDARD
    straights: Straights = Straights.LOW_WRAPS
    flushes: Flushes = Flushes.BY_SUIT
    triples: bool = True
    bombs: bool = False
    pass_locks: bool = False
    winner_leads: bool = False
    last_card: bool | Literal["pays"] = False
    penalties: Penalties | CostSteps = Penalties.CLASSIC
    chips: bool | Literal["pairwise"] = False
    clockwise: bool = True  # Seats are numbered in turn order, so this only affects the drawing.
    target: int = 50  # Points that end the match, when not playing for chips.
    rounds: int = 10  # Length of a match for chips; 0 never ends.
    same_kind: bool = False  # Five cards are answered only by the same kind, or by a bomb.
    doublings: bool = False  # Costs double for 2s and bombs, held or played last.
    dragon: bool = False  # A hand with one card of every rank wins at once.

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, _read(field.name, getattr(self, field.name)))

    @staticmethod
    def of(rules: Rules | str) -> Rules:
        """The rules themselves, or the preset of that name."""
        return rules if isinstance(rules, Rules) else PRESETS[choice("rules", rules, [*PRESETS])]

    @property
    def preset(self) -> str | None:
        """The preset that these rules play as, whatever the match's length."""
        for name, preset in PRESETS.items():
            if all(getattr(self, switch) == getattr(preset, switch) for switch in SWITCHES):
                return name
        return None

    @property
    def cost_steps(self) -> CostSteps:
        penalties = self.penalties
        return penalties if isinstance(penalties, tuple) else NAMED_STEPS[penalties]

    @property
    def needs_hands(self) -> bool:
        """Whether a round's score depends on cards that were never played."""
        return self.doublings or self.last_card == PAYS

    def differences(self, other: Rules) -> list[str]:
        """The fields in which these rules differ, less the match length that they do not use."""
        names = [*SWITCHES, *NUMBERS]
        names.remove("target" if self.chips else "rounds")
        return [name for name in names if getattr(self, name) != getattr(other, name)]

    def to_code(self) -> str:
        """A short, link-safe text: a digit for each switch, then each number after a dash."""
        digits = [_digits(name, getattr(self, name)) for name in SWITCHES]
        switches = "".join(digits[:_FIRST_SWITCHES]) + "".join(digits[_FIRST_SWITCHES:]).rstrip("0")
        return "-".join([switches, *(str(getattr(self, name)) for name in NUMBERS)])

    @staticmethod
    def from_code(code: str) -> Rules:
        """Fields that an older code lacks take their defaults."""
        if isinstance(code, str) and re.fullmatch(r"[0-9]{1,99}(-[0-9]{1,9}){2,}", code.strip()):
            switches, *numbers = code.strip().split("-")
            digits = re.findall(_CHOSEN_STEPS + ".{6}|.", switches)
            if _FIRST_SWITCHES <= len(digits) <= len(SWITCHES) and len(numbers) <= len(NUMBERS):
                with suppress(ValueError, IndexError):
                    given = zip(SWITCHES, digits, strict=False)
                    values = {name: _choice_of(name, choice) for name, choice in given}
                    values.update(zip(NUMBERS, numbers, strict=False))
                    return Rules(**values)
        raise ValueError(f"{reprlib.repr(code)} is not a code for rules")


def _read(name: str, value: object) -> object:
    if name in NUMBERS:
        return whole_number(name, value, *NUMBERS[name])
    if name == "penalties" and not isinstance(value, str):
        return _read_steps(value)
    return choice(name, value, SWITCHES[name])


def _read_steps(value: object) -> object:
    """Steps that have a name become that name, so rules that play alike are equal."""
    expected = "a name, or the counts from which a card costs 2, 3 and 4, such as (11, 0, 0)"
    given = ordered("penalties", value, expected)
    if len(given) != 3:
        raise ValueError(f"penalties must be {expected}")
    steps = tuple(
        whole_number("a step of penalties", 0 if step is None else step, 0, HAND_SIZE)
        for step in given
    )
    return next((name for name, named in NAMED_STEPS.items() if named == steps), steps)


def _digits(name: str, value: object) -> str:
    if isinstance(value, tuple):
        return _CHOSEN_STEPS + "".join(f"{step:02}" for step in value)
    return str(SWITCHES[name].index(value))


def _choice_of(name: str, digits: str) -> Any:
    if len(digits) > 1:
        return tuple(re.findall("..", digits[1:]))
    return SWITCHES[name][int(digits)]


CLASSIC: Final = Rules()
HONGKONG: Final = Rules(straights=Straights.TWO_ON_TOP, penalties=Penalties.HONGKONG, chips=True)
CANTON: Final = Rules(
    straights=Straights.HIGH_WRAPS,
    flushes=Flushes.BY_TOP_CARD,
    winner_leads=True,
    last_card=True,
    penalties=Penalties.HONGKONG,
    chips=PAIRWISE,
    clockwise=False,
)
TAIWAN: Final = Rules(
    suit_order=SuitOrder.TAIWAN,
    straights=Straights.SPLIT_WRAPS,
    flushes=Flushes.NONE,
    triples=False,
    bombs=True,
    pass_locks=True,
    last_card=True,
    chips=True,
    same_kind=True,
    doublings=True,
)
PHILIPPINES: Final = Rules(
    suit_order=SuitOrder.PHILIPPINES,
    straights=Straights.BOTH_ENDS,
    penalties=Penalties.FLAT,
    chips=True,
)
PRESETS: Final = {
    "classic": CLASSIC,
    "hongkong": HONGKONG,
    "canton": CANTON,
    "taiwan": TAIWAN,
    "philippines": PHILIPPINES,
}
