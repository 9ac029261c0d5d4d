"""The tour's round. It is written for ♦♣♥♠, and its suits follow the order in force."""

from collections.abc import Callable

from bigtwo.game.match_view import MatchView
from bigtwo.game.notation import after_cards
from bigtwo.rules import Rules
from bigtwo.rules.cards import SUITS, parse_cards
from bigtwo.rules.replay import Round
from bigtwo.session.practice import lone_match

LEARNER = 0
HANDS = (
    "3D 4C 4H 5S 6H 7C 8S 9D 9S QD QS KH 2S",
    "3C 3H 5C 6D 6S 7D 10S JD JC JH QC KD AD",
    "3S 4D 5D 6C 7H 8D 8C 9H JS KS AS 2C 2H",
    "4S 5H 7S 8H 9C 10D 10C 10H QH KC AC AH 2D",
)
FULL_HOUSE = "JD JC JH 3C 3H"
HIGHER_STRAIGHT = "10S JD QC KD AD"  # In its place, where only the same kind may answer.
# Whoever does not hold the next of these passes.
PLAYS = (
    *("3D", "5C", "7H", "9C", "9S"),
    *("4C 4H", "6D 6S", "8D 8C", "10D 10C", "QD QS"),
    *("5S 6H 7C 8S 9D", FULL_HOUSE),
    *("7D", "AH", "2S"),
    "KH",
)


def cards_under(rules: Rules, text: str) -> int:
    return parse_cards(text.translate(str.maketrans(SUITS, rules.suit_order)))


def opening(rules: Rules) -> Round:
    return Round.start(rules, [cards_under(rules, hand) for hand in HANDS])


def scripted(played: Round) -> int:
    """The cards that the player to move plays."""
    position = played.position
    instead = {FULL_HOUSE: HIGHER_STRAIGHT} if position.rules.same_kind else {}
    plays = (cards_under(position.rules, instead.get(text, text)) for text in PLAYS)
    cards = next(cards for cards in plays if not cards & position.played)
    return cards if cards & played.hand(position.turn) else 0


def advanced(played: Round) -> Round:
    return after_cards(played, scripted(played))


def machine_to_move(played: Round) -> bool:
    return played.position.turn != LEARNER


class Lesson:
    """A game that moves only when the tour says so, and hands it the learner's legal plays."""

    def __init__(self, rules: Rules, attempt: Callable[[int], None]) -> None:
        self.pace = 0
        self.round = opening(rules)
        self.learner_may_play = False
        self._attempt = attempt

    @property
    def match_view(self) -> MatchView:
        match = lone_match(self.round, LEARNER, "easy")
        return match._replace(hints=False, halted=not self.learner_may_play)

    def play(self, cards: int) -> None:
        if self.learner_may_play and not self.round.view(LEARNER).refusal(cards):
            self._attempt(cards)

    def pass_soon(self) -> None:
        """The tour passes for the learner itself, once its caption has been read."""

    def next_round(self) -> None:
        """There is only the one."""

    def close(self) -> None:
        """It keeps no timers."""
