"""A deal that someone else can play: as a link, as a typed code, or as the day's."""

import re
from contextlib import suppress
from enum import StrEnum
from typing import Final, NamedTuple
from zlib import crc32

from bigtwo.game.deal import hands_of
from bigtwo.game.notation import free_leader, hands_text, read_hands
from bigtwo.game.pasted import squeezed, unescaped
from bigtwo.rules import CLASSIC, Rules, settle
from bigtwo.rules.cards import SEATS
from bigtwo.rules.replay import Round

VERSION: Final = 1
MAX_TEXT: Final = 2000
_LEVELS: Final = ("easy", "normal", "hard", "expert")  # Links hold places in this list.
_NOBODY: Final = SEATS


class DealProblem(StrEnum):
    NO_DEAL = "no deal"
    CUT = "cut"
    MISTYPED = "mistyped"
    NEWER = "newer"
    TOO_LONG = "too long"


class BadDealError(ValueError):
    def __init__(self, problem: DealProblem) -> None:
        super().__init__(problem.value)
        self.problem = problem


class Deal(NamedTuple):
    rules: Rules
    level: str
    hands: tuple[int, ...]
    seat: int = 0
    leader: int | None = None  # Set if that seat opens with anything.
    left: tuple[int, ...] = ()  # The cards left in each hand when the sender played it.

    @staticmethod
    def of(finished: Round, seat: int, level: str) -> "Deal":
        position, leader = finished.position, free_leader(finished)
        return Deal(position.rules, level, finished.dealt, seat, leader, position.counts)

    @staticmethod
    def daily(date: str) -> "Deal":
        return Deal(CLASSIC, "hard", hands_of(f"daily {date}"))

    def start(self) -> Round:
        number = 1 if self.leader is None else 2
        return Round.start(self.rules, self.hands, number=number, last_winner=self.leader)

    def to_code(self) -> str:
        leader = _NOBODY if self.leader is None else self.leader
        digits = (_LEVELS.index(self.level), self.seat, leader, *(self.left or (0,) * SEATS))
        body = f"{self.rules.to_code()}-{''.join(f'{n:x}' for n in digits)}{hands_text(self.hands)}"
        return f"d{VERSION}-{body}{_check(body)}"


def read_deal(text: str, rules: Rules, level: str) -> Deal:
    """The deal in a link or code, however it was pasted. Raises BadDealError.

    The code of a fair deal names only the cards, so it is played by `rules` at `level`.
    """
    if len(text) > MAX_TEXT:
        raise BadDealError(DealProblem.TOO_LONG)
    plain = squeezed(text)
    if links := re.findall(r"d([0-9]{1,3})-(?=([0-9]{11}.*))", plain):
        # A chat app may show a shortened link beside the whole one.
        for link in links[:-1]:
            with suppress(BadDealError):
                return _linked_deal(*link)
        return _linked_deal(*links[-1])
    # A word beside a bare code may end in hex digits, so the spaces go only if they must.
    for candidate in (unescaped(text), plain.replace("-", "")):
        if found := re.search(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])", candidate):
            return Deal(rules, level, hands_of(found[0]))
    cut = re.search(r"#deal|d[0-9]-[0-9]|[0-9a-f]{16}", plain)
    raise BadDealError(DealProblem.CUT if cut else DealProblem.NO_DEAL)


def _linked_deal(version: str, text: str) -> Deal:
    if int(version) > VERSION:
        raise BadDealError(DealProblem.NEWER)
    found = re.match(r"((\d+-\d+-\d+)-(\w{7})(\w{26}))(\w{4})", text)
    if not found:
        raise BadDealError(DealProblem.CUT)
    body, rules, digits, hands, check = found.groups()
    try:
        level, seat, leader, *left = (int(digit, 16) for digit in digits)
        if check != _check(body) or seat >= SEATS or leader > _NOBODY:
            raise ValueError(check)
        deal = Deal(Rules.from_code(rules), _LEVELS[level], read_hands(hands), seat)
        if any(left):
            settle(deal.rules, left)  # Refuses a result that no round can have.
            deal = deal._replace(left=tuple(left))
    except (ValueError, IndexError):
        raise BadDealError(DealProblem.MISTYPED) from None
    return deal._replace(leader=None if leader == _NOBODY else leader)


def _check(body: str) -> str:
    return f"{crc32(body.encode()) & 0xFFFF:04x}"
