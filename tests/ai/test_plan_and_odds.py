from functools import cache
from math import comb
from random import Random

import pytest

from bigtwo.ai.odds import ONE, Odds
from bigtwo.ai.plan import split
from bigtwo.rules import CLASSIC, Kind, ranking_of
from bigtwo.rules.cards import card_set, parse_cards
from lab.deals import house_rules


def fewest_plays(hand, ranking):
    plays = [play.cards for play in ranking.plays(hand)]

    @cache
    def fewest(cards):
        holding_lowest = (p for p in plays if p & cards == p and p & cards & -cards)
        return cards and 1 + min(fewest(cards ^ play) for play in holding_lowest)

    return fewest(hand)


def test_a_split_has_the_fewest_plays_and_every_card_once():
    random = Random(0)
    for _ in range(200):
        ranking = ranking_of(house_rules(random))
        # Fewer ranks to draw from make for more sets and straights.
        hand = card_set(random.sample(range(random.choice((20, 32, 52))), random.randint(1, 18)))
        parts = split(hand, ranking)
        assert sum(part.cards for part in parts) == hand
        assert sum(part.size for part in parts) == hand.bit_count()
        assert len(parts) == fewest_plays(hand, ranking)


@pytest.mark.parametrize(
    ("hand", "parts"),
    [
        ("", []),
        ("7D 7C 7H 7S", ["7D 7C", "7H 7S"]),
        ("4D 5C 6H 7S 8D 9C", ["9C", "4D 5C 6H 7S 8D"]),
        ("3D 3C 8D 8C 8H AH AS", ["AH AS", "3D 3C 8D 8C 8H"]),
    ],
)
def test_a_split_keeps_the_high_cards_free(hand, parts):
    assert [str(part) for part in split(parse_cards(hand), ranking_of(CLASSIC))] == parts


def test_odds_agree_with_counting_every_answer():
    random, sure, exact = Random(1), 0, 0
    for _ in range(250):
        ranking = ranking_of(house_rules(random))
        counts = (13, *(random.randint(1, 7) for _ in range(random.randint(1, 3))))
        undealt = 10 if len(counts) == 2 else 0
        deck = random.sample(range(52), 52)
        hand, unseen = card_set(deck[:13]), card_set(deck[13 : sum(counts) + undealt])
        odds, theirs = Odds(ranking, unseen, counts, 0), ranking.plays(unseen)
        for play in ranking.plays(hand):
            answers = [p for p in theirs if ranking.beats(p, play) and p.size <= max(counts[1:])]
            assert (odds.answers(play) == 0) == (not answers)
            sure += not answers
            # A straight flush is also counted as a straight and as a flush.
            if not any(p.kind is Kind.STRAIGHT_FLUSH for p in theirs):
                chances = (
                    sum(comb(count, p.size) for count in counts[1:])
                    / comb(unseen.bit_count(), p.size)
                    for p in answers
                )
                assert odds.answers(play) == pytest.approx(ONE * sum(chances), abs=2)
                exact += 1
    assert sure > 100
    assert exact > 3000
