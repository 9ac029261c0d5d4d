"""Reactions, quick phrases and nudges: a fixed set, sent outside the log and limited in rate."""

from collections.abc import Callable
from enum import StrEnum
from typing import Final, Literal, NamedTuple

from bigtwo.net.pacing import RateLimit

BURST: Final = 3
REACT_EVERY: Final = 2000
NUDGE_EVERY: Final = 10_000


class Reaction(StrEnum):
    """Each reader's device chooses the picture or the words."""

    THUMBS_UP = "thumbs-up"
    CLAP = "clap"
    LAUGH = "laugh"
    SMIRK = "smirk"
    SCREAM = "scream"
    CRY = "cry"
    TEA = "tea"
    WELL_PLAYED = "well-played"
    BAD_CARDS = "bad-cards"
    LUCKY = "lucky"
    SORRY = "sorry"
    BACK_SOON = "back-soon"
    ONE_MORE = "one-more"
    LAST_ROUND = "last-round"
    NUDGE = "nudge"


PICTURES: Final = tuple(Reaction)[:7]
PHRASES: Final = tuple(Reaction)[7:-1]


class Reacted(NamedTuple):
    reaction: Reaction
    by: int | None = None  # A person's id, or None for the tablet. The host fills it in.
    to: int | None = None  # The person who is nudged.
    kind: Literal["reacted"] = "reacted"


class Allowance:
    """How many reactions one person may send."""

    def __init__(self, slack: int = 0) -> None:
        """The host allows some `slack`, as the network may bunch an honest device's messages."""
        self._reactions = RateLimit(BURST + slack, REACT_EVERY)
        self._nudges = RateLimit(1 + slack, NUDGE_EVERY)

    def of(self, reaction: Reaction) -> RateLimit:
        return self._nudges if reaction is Reaction.NUDGE else self._reactions


class Reactions:
    """A screen sends this device's reactions here, and hears everyone's, its own included."""

    def __init__(self, clock: Callable[[], int], send: Callable[[Reacted], None]) -> None:
        self.on_reaction: Callable[[Reacted], None] = lambda reacted: None
        self._clock, self._send = clock, send
        self._allowance = Allowance()

    def send(self, reaction: Reaction, to: int | None = None) -> bool:
        """False, and nothing is sent, if it comes too soon after the last ones."""
        is_allowed = self._allowance.of(reaction).take(self._clock())
        if is_allowed:
            self._send(Reacted(reaction, to=to))
        return is_allowed
