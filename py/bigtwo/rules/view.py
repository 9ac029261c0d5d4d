"""What one player knows: the public facts and one hand."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bigtwo.rules.arguments import cards_of, ordered, whole_number
from bigtwo.rules.cards import DECK, HAND_SIZE, MIN_PLAYERS, SEATS, format_cards
from bigtwo.rules.dealing import is_dragon
from bigtwo.rules.house import Rules
from bigtwo.rules.last_card import breach
from bigtwo.rules.plays import PASS, Play
from bigtwo.rules.position import Position, Refusal

MAX_NUMBER: Final = 10**9  # For a total, or a round's number.


class View(NamedTuple):
    position: Position
    seat: int
    hand: int
    scores: tuple[int, ...] = (0,) * SEATS  # Match totals before this round, by seat.
    round_number: int = 1

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def unseen(self) -> int:
        """The cards that the others hold. With two players, also those that were not dealt."""
        return DECK ^ self.hand ^ self.position.played

    @property
    def required(self) -> int:
        """The card that this player must open with, as a set; usually none."""
        position = self.position
        if position.history or position.turn != self.seat or not self.hand:
            return 0
        if position.required or position.free_lead:
            return position.required
        return 1 << position.ranking.lowest(self.hand)

    def legal_plays(self) -> list[Play]:
        """Each legal play once, weakest first, and then the pass if it is allowed."""
        ranking = self.position.ranking
        size = 0 if ranking.has_bomb(self.hand) else self.position.pile.size
        return self.legal_among(ranking.plays(self.hand, size))

    def legal_among(self, held: list[Play]) -> list[Play]:
        """The legal ones of some plays that the hand holds, and then the pass if it is allowed."""
        position = self.position
        ranking, pile = position.ranking, position.pile
        if position.turn != self.seat or not self.hand or not position.counts[self.seat]:
            return []
        if pile.size:
            plays = [play for play in held if ranking.beats(play, pile)]
            plays.append(PASS)
        else:
            required = self.required
            plays = [play for play in held if play.cards & required] if required else held.copy()
        if position.rules.last_card is True and 1 in position.counts:
            return [play for play in plays if breach(position, self.hand, play) is None]
        return plays

    def refusal(self, cards: int) -> Refusal | None:
        """Why these cards may not be played now, or None if they may. No cards are a pass."""
        position = self.position
        if cards & ~self.hand:
            return Refusal.NOT_HELD
        play = position.ranking.play(cards)
        if play is None:
            return Refusal.NOT_A_PLAY
        if position.turn != self.seat:
            return Refusal.NOT_YOUR_TURN
        if refusal := position.refusal(play):
            return refusal
        if self.required & ~cards:
            return Refusal.MUST_OPEN_LOWEST
        return self.last_card_breach(play) if position.rules.last_card is True else None

    def last_card_breach(self, play: Play) -> Refusal | None:
        """How a play goes against the last-card rule, whether it is enforced or paid for."""
        return breach(self.position, self.hand, play) if self.rules.last_card else None

    @staticmethod
    def parse(
        rules: Rules | str,
        hand: str | Sequence[str],
        history: Sequence[str | Play | Sequence[str]] | None = (),
        scores: Sequence[int] | None = None,
        players: int = SEATS,
        round_number: int | None = None,
    ) -> View:
        """The view of the player to move, who holds `hand` after every turn in `history`.

        `scores` are match totals in turn order from that player. An impossible position
        raises ValueError.
        """
        rules = Rules.of(rules)
        players = whole_number("players", players, MIN_PLAYERS, SEATS)
        held, turns, totals = cards_of("hand", hand), _turns(history), _totals(scores, players)
        if round_number is None:
            number, may_be_later = 1, bool(turns) or any(totals)
        else:
            number = whole_number("round_number", round_number, 1, MAX_NUMBER)
            may_be_later = number > 1
        positions = [Position.opening(rules, 0, rules.winner_leads and may_be_later, players)]
        for turn in turns:
            positions.append(_after_turn(positions[-1], turn))
        position = positions[-1]
        seat = position.turn
        by_seat = tuple(totals[(other - seat) % players] for other in range(players))
        view = View(position, seat, held, by_seat, number)
        _check_hand(view)
        _check_own_turns(view, positions)
        _check_lowest_card(view)
        return view


def _turns(history: object) -> list[object]:
    expected = 'a list of turns, such as ["3D 3S", "pass"]'
    return [] if history is None else ordered("history", history, expected)


def _totals(scores: object, players: int) -> list[int]:
    if scores is None:
        return [0] * players
    totals = ordered("scores", scores, "a list with each player's total")
    if len(totals) != players:
        raise ValueError(f"scores needs {players} totals, not {len(totals)}")
    return [whole_number("a total in scores", total, -MAX_NUMBER, MAX_NUMBER) for total in totals]


def _after_turn(position: Position, turn: object) -> Position:
    given = str(turn) if isinstance(turn, Play) else turn
    passes = isinstance(given, str) and given.strip().lower() == "pass"
    cards = 0 if passes else cards_of(f"history[{len(position.history)}]", given)
    play = position.ranking.play(cards)
    if play is None or not (passes or cards):
        raise _impossible(position, given, Refusal.NOT_A_PLAY)
    if repeated := cards & position.played:
        raise _impossible(position, given, f"{format_cards(repeated)} was already played")
    if too_low := cards & position.undealt:
        raise _impossible(position, given, _below_the_opener(too_low))
    if refusal := position.refusal(play):
        raise _impossible(position, given, refusal)
    return position.after(play)


def _check_hand(view: View) -> None:
    position = view.position
    if position.winner is not None:
        raise ValueError(Refusal.ROUND_OVER.value)
    if repeated := view.hand & position.played:
        raise ValueError(f"{format_cards(repeated)} is in the hand but was already played")
    held, due = view.hand.bit_count(), position.counts[view.seat]
    if held != due:
        players = f"with {position.players} players"
        raise ValueError(f"the hand has {held} cards, but {players} the one to move holds {due}")
    if position.required & ~view.hand:
        raise ValueError(f"the player who opens must hold {format_cards(position.required)}")


def _check_own_turns(view: View, positions: list[Position]) -> None:
    """Some rules depend on the hand, so only the player's own turns can be checked for them."""
    hand = view.hand
    for before, (seat, play) in zip(positions[-2::-1], view.position.history[::-1], strict=True):
        if seat == view.seat:
            hand |= play.cards
            if refusal := View(before, seat, hand).refusal(play.cards):
                raise _impossible(before, str(play), refusal)
    if view.rules.dragon and is_dragon(hand):
        raise ValueError("the hand was dealt as a dragon, which ends the round at once")


def _check_lowest_card(view: View) -> None:
    """With two players, the opener's lowest card is the lowest of the 26 that were dealt."""
    position, ranking = view.position, view.position.ranking
    if position.players > 2 or position.free_lead:
        return
    if too_low := view.hand & position.undealt:
        raise ValueError(f"the hand is impossible: {_below_the_opener(too_low)}")
    lowest = ranking.lowest(view.hand | position.played)
    if ranking.above[lowest].bit_count() < 2 * HAND_SIZE - 1:
        card = format_cards(1 << lowest)
        raise ValueError(f"{card} is too high to be the lowest card dealt to two players")


def _below_the_opener(cards: int) -> str:
    return f"the opener had the lowest card dealt, so nobody holds {format_cards(cards)}"


def _impossible(position: Position, turn: object, cause: str) -> ValueError:
    number = len(position.history) + 1
    return ValueError(f"turn {number} of history ({turn!r}) is impossible: {cause}")
