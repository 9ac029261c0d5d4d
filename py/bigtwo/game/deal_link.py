"""A deal that someone else can play: as a link, as a typed code, or as the day's."""

import re
from contextlib import suppress
from enum import StrEnum
from typing import Final, NamedTuple
from zlib import crc32

from bigtwo.ai import LEVELS
from bigtwo.game.deal import hands_of
from bigtwo.game.notation import free_leader, hands_text, read_hands
from bigtwo.game.pasted import squeezed, unescaped
from bigtwo.rules import CLASSIC, Rules, settle
from bigtwo.rules.cards import SEATS
from bigtwo.rules.replay import Round

VERSION: Final = 2
MAX_TEXT: Final = 2000
_NOBODY: Final = SEATS
_ZERO: Final = 0x80000  # A score is written as five hex digits from here; 00000 is no score.
_CODE_DIGITS: Final = 64
# The rules; the level, seat and leader; the sender's result; the hands; a checksum of all these.
_LAYOUTS: Final = {
    1: r"((\d+-\d+-\d+)-(\w{3})(\w{4})(\w{26}))(\w{4})",
    2: r"((\d+-\d+-\d+)-(\w{3})(\w{5})(\w{26}))(\w{4})",
}
_LEVELS: Final = {1: ("easy", "normal", "hard", "expert"), 2: LEVELS}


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
    score: int | None = None  # The sender's own, at their first try with these cards.

    @staticmethod
    def of(finished: Round, seat: int, level: str, score: int | None = None) -> Deal:
        rules = finished.position.rules
        return Deal(rules, level, finished.dealt, seat, free_leader(finished), score)

    @staticmethod
    def daily(date: str) -> Deal:
        return Deal(CLASSIC, "hard", hands_of(f"daily {date}"))

    def start(self) -> Round:
        number = 1 if self.leader is None else 2
        return Round.start(self.rules, self.hands, number=number, last_winner=self.leader)

    def to_code(self) -> str:
        leader = _NOBODY if self.leader is None else self.leader
        score = 0 if self.score is None else _ZERO + self.score
        digits = f"{LEVELS.index(self.level):x}{self.seat}{leader}{score:05x}"
        body = f"{self.rules.to_code()}-{digits}{hands_text(self.hands)}"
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
    if code := _bare_code(text):
        return Deal(rules, level, hands_of(code))
    cut = re.search(r"#deal|d[0-9]-[0-9]|[0-9a-f]{16}", plain)
    raise BadDealError(DealProblem.CUT if cut else DealProblem.NO_DEAL)


def _bare_code(text: str) -> str | None:
    """The 64 hex digits, whole or in pieces. Words beside them may be made of hex digits too."""
    plain = unescaped(text)
    if whole := re.search(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])", plain):
        return whole[0]
    codes = []
    for run in re.findall(r"(?<![0-9a-z])[0-9a-f][-0-9a-f\s>*_`=]*(?![0-9a-z])", plain):
        pieces = re.findall("[0-9a-f]+", run)
        for first in range(len(pieces)):
            code = ""
            for piece in pieces[first : first + _CODE_DIGITS]:
                if len(code := code + piece) == _CODE_DIGITS:
                    codes.append(code)
    return max(codes, key=lambda code: sum(map(str.isdigit, code)), default=None)


def _linked_deal(version: str, text: str) -> Deal:
    if int(version) not in _LAYOUTS:
        raise BadDealError(DealProblem.NEWER if int(version) else DealProblem.MISTYPED)
    found = re.match(_LAYOUTS[int(version)], text)
    if not found:
        raise BadDealError(DealProblem.CUT)
    body, code, digits, result, hands, check = found.groups()
    try:
        level, seat, leader = (int(digit, 16) for digit in digits)
        deal = Deal(Rules.from_code(code), _LEVELS[int(version)][level], read_hands(hands), seat)
        deal = deal._replace(leader=None if leader == _NOBODY else leader)
        if check != _check(body) or seat >= len(deal.start().dealt):
            raise ValueError(check)
        if not int(result, 16):
            return deal
        if int(version) == 1:  # It held the cards left in each hand.
            return deal._replace(score=settle(deal.rules, [int(n, 16) for n in result])[seat])
        return deal._replace(score=int(result, 16) - _ZERO)
    except ValueError, IndexError:
        raise BadDealError(DealProblem.MISTYPED) from None


def _check(body: str) -> str:
    return f"{crc32(body.encode()) & 0xFFFF:04x}"
