"""Seeded positions for the machines' tests."""

from collections import defaultdict
from functools import cache
from random import Random

from bigtwo import View, choose
from bigtwo.ai.coach.reasons import explain
from bigtwo.rules import CLASSIC, Position, ranking_of
from bigtwo.rules.cards import DECK, parse_cards
from lab.deals import training_round


def rounds_in_play(seeds):
    """Every turn of some rounds under mixed rules and scores, played loosely by Easy."""
    for seed in seeds:
        random = Random(seed)
        now = training_round(random)
        while now.position.winner is None:
            yield now
            view = now.view(now.position.turn)
            at_random = random.random() < 0.3
            now = now.after(
                random.choice(view.legal_plays()) if at_random else choose(view, "easy")
            )


def views(seeds):
    return [now.view(now.position.turn) for now in rounds_in_play(seeds)]


def endgame(rules, hand, unseen, counts, pile=""):
    """Seat 0 is to move; `counts` are the next three seats'. Any pile is the previous seat's."""
    ranking, held, out = ranking_of(rules), parse_cards(hand), parse_cards(unseen)
    assert out.bit_count() == sum(counts)
    on_pile = ranking.play(parse_cards(pile))
    position = Position(rules, ranking, turn=0, required=0)._replace(
        history=((3, on_pile),) if pile else (),
        counts=(held.bit_count(), *counts),
        played=DECK ^ held ^ out,
        pile=on_pile,
        owner=3 if pile else -1,
    )
    return View(position, 0, held)


@cache
def explained_pairs():
    """Views, each with the reason for one random move against another; a few of each reason."""
    random, found = Random(0), defaultdict(list)
    for view in views(range(150)):
        legal = view.legal_plays()
        if len(legal) > 1:
            pair = sorted(random.sample(legal, 2), key=lambda play: play.cards != view.hand)
            explanation = explain(view, *pair)
            found[explanation.fact.reason].append((view, explanation))
    # Random rounds seldom have a triple against a hand of two.
    view = endgame(CLASSIC, "4D 4C 4H 6H 9H", "5D 5C 5H 6S 7D 8H 9D 10C JH QC KS", (2, 4, 5))
    triple, single = (view.position.ranking.play(parse_cards(it)) for it in ("4D 4C 4H", "6H"))
    found["rare"].append((view, explain(view, triple, single)))
    return [pair for pairs in found.values() for pair in pairs[:: len(pairs) // 12 + 1]]
