"""Plants random moves in Expert's rounds, prices them by play-outs, and asks the review."""

from pathlib import Path
from random import Random
from statistics import fmean, stdev

import torch

from bigtwo.ai import expert
from bigtwo.ai.review import Grade, judge
from bigtwo.ai.stakes import gains
from bigtwo.rules import Play, Round, Rules, View
from bigtwo.rules.cards import SEATS, card_set, cards_in
from lab.arena import finished
from lab.deals import deal
from lab.export import read_player
from lab.model import FAST, Player
from lab.selfplay import play_greedily
from lab.tables import Table

COSTLY = 3
# A move is priced on a few deals; if it might be costly, it is priced afresh on many.
FEW_DEALS, MANY_DEALS = 32, 320


def planted(rules: Rules, random: Random) -> tuple[View, Play, Play]:
    """A position from Expert's own play, the move that it made, and a random other."""
    played = finished(Round.start(rules, deal(random)), ["expert"] * SEATS)
    turns = [(before.view(before.position.turn), made) for before, made in played.turns()]
    view, made = random.choice([turn for turn in turns if len(turn[0].legal_plays()) > 1])
    return view, made, random.choice([play for play in view.legal_plays() if play != made])


def cost(view: View, best: Play, other: Play, deals: int, player: Player, random: Random) -> float:
    """The mean difference in result, with the unseen cards dealt at random."""
    starts = []
    for _ in range(deals):
        unseen = random.sample(cards_in(view.unseen), view.unseen.bit_count())
        hands = tuple(
            view.hand if seat == view.seat else card_set(unseen.pop() for _ in range(count))
            for seat, count in enumerate(view.position.counts)
        )
        starts += [Round(hands, view.position.after(play)) for play in (best, other)]
    ends = play_greedily([Table(start, [None] * len(start.dealt)) for start in starts], player)
    results = [gains(view.rules, end.changes())[view.seat] for end in ends]
    return (sum(results[::2]) - sum(results[1::2])) / deals


def report(variants: dict[str, Rules], positions: int) -> None:
    torch.set_num_threads(1)
    player, random = read_player(Path(expert.WEIGHTS)).to(FAST), Random(0)
    for name, rules in variants.items():
        costly, own = [], []
        prices: dict[Grade, list[float]] = {Grade.CLOSE: [], Grade.MISTAKE: [], Grade.BLUNDER: []}
        for _ in range(positions):
            view, best, other = planted(rules, random)
            own.append(_is_flagged(view, best))
            price = cost(view, best, other, FEW_DEALS, player, random)
            prices[judge(view, other)[2]].append(price)
            if price >= COSTLY / 2:
                price = cost(view, best, other, MANY_DEALS, player, random)
            if price >= COSTLY:
                costly.append(_is_flagged(view, other))
        print(
            f"{name}: flags {sum(costly)} of {len(costly)} random moves that cost {COSTLY} or more"
        )
        print(f"  and {sum(own)} of {len(own)} of Expert's own. The mean cost, by grade:")
        for grade, costs in prices.items():
            error = stdev(costs) / len(costs) ** 0.5
            print(f"  {grade:8}{fmean(costs):5.2f} ± {error:.2f} ({len(costs)} moves)", flush=True)


def _is_flagged(view: View, play: Play) -> bool:
    return judge(view, play)[2] in (Grade.MISTAKE, Grade.BLUNDER)
