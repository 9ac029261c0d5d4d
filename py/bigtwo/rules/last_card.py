"""The last-card rule: what is asked of a player when the next one holds a single card."""

from bigtwo.rules.plays import Play
from bigtwo.rules.position import Position, Refusal


def breach(position: Position, hand: int, play: Play) -> Refusal | None:
    """How an otherwise legal play from the hand to move goes against the rule, if it does."""
    if play.size > 1 or position.counts[position.next_seat()] != 1:
        return None
    ranking, pile = position.ranking, position.pile
    if play.size:
        return Refusal.MUST_PLAY_HIGHEST if hand & ranking.above[play.top] else None
    can_beat = pile.size == 1 and (hand & ranking.above[pile.top] != 0 or ranking.has_bomb(hand))
    return Refusal.MUST_BEAT if can_beat else None


def lets_out(position: Position, hand: int, play: Play, winning_card: int) -> bool:
    """Whether a play broke the rule, where keeping it would have stopped the next player's card."""
    if breach(position, hand, play) is None:
        return False
    above = position.ranking.above
    only_a_bomb_answered = not play.size and not hand & above[position.pile.top]
    return only_a_bomb_answered or hand & above[winning_card] != 0
