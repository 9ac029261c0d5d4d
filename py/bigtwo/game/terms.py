"""What a table plays, and how."""

from enum import StrEnum
from typing import Final, Literal, NamedTuple

from bigtwo.ai import LEVELS
from bigtwo.rules import Rules
from bigtwo.rules.cards import MIN_PLAYERS, SEATS

CLOCKS: Final = (0, 15, 30, 60)  # Those that the set-up offers.
MIN_CLOCK: Final = 5
MAX_CLOCK: Final = 600
MAX_CHIP_VALUE: Final = 100_000_000


class Mode(StrEnum):
    SOLO = "solo"
    FRIEND = "friend"  # The host is one of the people.
    TABLE = "table"  # The host is a tablet that lies between them.


class Rotation(StrEnum):
    """Who makes room for the bench after a round."""

    IN_TURN = "in-turn"  # Those who have sat the longest.
    LOSER = "loser"  # The person who lost the most.
    HOST = "host"  # Nobody, unless the host arranges it.


class Terms(NamedTuple):
    """As an entry of the log: the host's choice for the next match."""

    rules: str  # As a code.
    level: str
    hints: bool = True
    seats: int = SEATS
    rotation: Rotation = Rotation.IN_TURN
    clock: int = 0  # Seconds for a turn; 0 is no clock.
    chip_value: int = 0  # In hundredths of any currency; 0 settles in chips.
    kind: Literal["terms"] = "terms"

    def checked_rules(self) -> Rules:
        """Raises ValueError unless a match can be played on these terms."""
        if self.level not in LEVELS:
            raise ValueError("no such level")
        if not MIN_PLAYERS <= self.seats <= SEATS:
            raise ValueError(f"a table has {MIN_PLAYERS} to {SEATS} seats")
        if self.clock and not MIN_CLOCK <= self.clock <= MAX_CLOCK:
            raise ValueError(f"the clock gives {MIN_CLOCK} to {MAX_CLOCK} seconds")
        if not 0 <= self.chip_value <= MAX_CHIP_VALUE:
            raise ValueError("no such value for a chip")
        return Rules.from_code(self.rules)

    def updated_mid_match(self, wanted: Terms) -> Terms:
        """The rules, level, hints and seats last for a match. The rest change with a round."""
        return wanted._replace(
            rules=self.rules, level=self.level, hints=self.hints, seats=self.seats
        )
