"""Playing a round to its end, with the real cards or with the unseen ones dealt at random."""

from collections.abc import Generator, Iterator, Sequence
from random import Random
from typing import Final

from bigtwo.ai import choose
from bigtwo.ai.coach.lines import Situation
from bigtwo.ai.expert import Opinion
from bigtwo.ai.stakes import gains
from bigtwo.rules import PASS, Play, Round, View
from bigtwo.rules.cards import card_set, cards_in

DEALS: Final = 32


def play_out(start: Round, levels: Sequence[str], seed: int = 0) -> Iterator[Round]:
    """The round after each further turn, with a machine of the given level in each seat."""
    while start.position.winner is None:
        seat = start.position.turn
        start = start.after(choose(start.view(seat), levels[seat], seed))
        yield start


def imagined(view: View, random: Random) -> Round:
    """The round as it might be, for all that this player knows."""
    position = view.position
    unseen = cards_in(view.unseen & ~position.undealt)
    random.shuffle(unseen)
    hands = [view.hand] * position.players
    for step in range(1, position.players):  # In turn order, so that seats' numbers do not matter.
        seat = (view.seat + step) % position.players
        hands[seat] = card_set(unseen.pop() for _ in range(position.counts[seat]))
    return Round(tuple(hands), position, view.scores[: position.players], view.round_number)


def result_of(finished: Round, seat: int) -> float:
    return gains(finished.position.rules, finished.changes())[seat]


def priced(at: Situation, move: Play, liking: int) -> Generator[None, None, Opinion]:
    """A move's worth by play-outs, in a step for each.

    This is for a player who has a sure win. Expert always takes one, so its network has never
    learnt what the other moves are worth there.
    """
    view, run, ends = at.view, at.sure_run(move), []
    random = Random(view.hand ^ view.position.played << 52)
    for _ in range(DEALS):
        start = imagined(view, random)
        for play in run or (move,):
            while start.position.turn != view.seat:
                start = start.after(PASS)
            start = start.after(play)
        ends.append([start, *play_out(start, ["hard"] * view.position.players)][-1])
        yield
    wins = sum(end.position.winner == view.seat for end in ends)
    chance = 1.0 if run else (wins + 0.5) / (DEALS + 1)
    return Opinion(liking, sum(result_of(end, view.seat) for end in ends) / DEALS, chance)
