import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from bigtwo.rules import CLASSIC, HONGKONG, Kind, Rules, ranking_of
from bigtwo.rules.cards import card_set, cards_in, format_cards, parse_cards
from bigtwo.rules.house import SWITCHES, Flushes, Straights, SuitOrder

RUN_NAMES = {
    Straights.LOW_WRAPS: ["A2345", "23456"],
    Straights.TWO_ON_TOP: ["JQKA2"],
    Straights.SPLIT_WRAPS: ["A2345", "23456"],
    Straights.HIGH_WRAPS: ["A2345", "23456"],
    Straights.BOTH_ENDS: ["A2345", "23456", "JQKA2"],
    Straights.NO_TWOS: [],
}


def play(text, rules=CLASSIC):
    return ranking_of(rules).play(parse_cards(text))


def beats(high, low, rules=CLASSIC):
    return ranking_of(rules).beats(play(high, rules), play(low, rules))


def is_play(cards, rules):
    """The rules once more, by brute force and on names."""
    order = "3456789TJQKA2"
    ranks = sorted(order[card // 4] for card in cards)
    if len(cards) < 5:
        return len(set(ranks)) == 1 and len(cards) <= (3 if rules.triples else 2)
    runs = [order[low : low + 5] for low in range(8)] + RUN_NAMES[rules.straights]
    flush = len({card % 4 for card in cards}) == 1 and rules.flushes != Flushes.NONE
    return flush or len(set(ranks)) == 2 or ranks in map(sorted, runs)


@pytest.mark.parametrize("seed", range(60))
def test_generated_plays_are_those_found_by_brute_force(seed):
    chance = random.Random(seed)
    rules = Rules(**{name: chance.choice(choices) for name, choices in SWITCHES.items()})
    # Narrow decks make the rare hands common.
    deck = chance.choice([range(52), range(24), range(0, 52, 2), [*range(16), *range(40, 52)]])
    hand = chance.sample(deck, 13)
    subsets = (cards for size in range(1, 6) for cards in combinations(hand, size))
    expected = sorted(card_set(cards) for cards in subsets if is_play(cards, rules))
    assert sorted(p.cards for p in ranking_of(rules).plays(card_set(hand))) == expected


def test_the_deck_holds_the_known_number_of_each_kind():
    kinds = [p.kind for p in ranking_of(CLASSIC).plays(card_set(range(52)))]
    counts = [kinds.count(kind) for kind in Kind if kind]
    assert counts == [52, 78, 52, 10200, 5108, 3744, 624, 40]


@pytest.mark.parametrize(
    ("text", "classic", "hongkong"),
    [
        ("AD 2C 3H 4S 5D", Kind.STRAIGHT, None),
        ("JD QC KH AS 2D", None, Kind.STRAIGHT),
        ("JS QS KS AS 2S", Kind.FLUSH, Kind.STRAIGHT_FLUSH),
        ("AH 2H 3H 4H 5H", Kind.STRAIGHT_FLUSH, Kind.FLUSH),
        ("KD AC 2H 3S 4D", None, None),
        ("9D 9C 9H 9S", None, None),
    ],
)
def test_cases_that_tell_the_presets_apart(text, classic, hongkong):
    kinds = [getattr(play(text, rules), "kind", None) for rules in (CLASSIC, HONGKONG)]
    assert kinds == [classic, hongkong]


A2345, S23456, LOW, HIGH = "AD 2C 3H 4S 5S", "2D 3C 4H 5S 6S", "3D 4C 5H 6S 7D", "TD JC QH KS AS"


@pytest.mark.parametrize(
    ("changes", "rising"),
    [
        ({}, ["7D", "7C", "7H", "7S", "AS", "2D"]),
        ({"suit_order": SuitOrder.TAIWAN}, ["7C", "7D", "7H", "7S"]),
        ({"suit_order": SuitOrder.PHILIPPINES}, ["7C 7S", "7C 7H", "7S 7D"]),
        ({}, [LOW, "3H 6H 8H JH KH", "3D 3C 3H 2D 2S", "4D 4C 4H 4S 3D", "3D 4D 5D 6D 7D"]),
        ({}, ["3D 5D 6D 7D 2D", "3C 4C 5C 6C 8C"]),
        ({"flushes": Flushes.BY_TOP_CARD}, ["3S 4S 5S 6S 8S", "3D 5D 6D 7D 2D", "3C 5C 6C 7C 2C"]),
        ({}, ["AS 2S 3H 4S 5D", A2345, S23456, LOW, HIGH]),
        ({"straights": Straights.TWO_ON_TOP}, [LOW, HIGH, "JD QC KH AS 2D"]),
        ({"straights": Straights.SPLIT_WRAPS}, [A2345, LOW, HIGH, S23456, "2C 3C 4H 5S 6D"]),
        ({"straights": Straights.HIGH_WRAPS}, [LOW, HIGH, S23456, A2345, "AD 2H 3H 4S 5D"]),
        ({"bombs": True}, ["2S", "3D 3C 3H 3S 4D", "4C 5C 6C 7C 8C"]),
    ],
)
def test_plays_rise_in_order(changes, rising):
    rules = replace(CLASSIC, **changes)
    for low, high in pairwise(rising):
        assert beats(high, low, rules)
        assert not beats(low, high, rules)


def test_without_bombs_only_the_same_size_answers():
    assert not beats("3D 3C 3H 3S 4D", "5D")


@pytest.mark.parametrize(
    "text",
    ["3d, th,AS", "3♦ 10♥ A♠", "3♦️10♥️A♠️", "♦3 ♥10 ♠a", "３Ｄ，１０Ｈ、ＡＳ", " 3 D\n10 h; as "],
)
def test_cards_are_read_as_people_type_them(text):
    assert format_cards(parse_cards(text)) == "3D 10H AS"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3D 1H", "'1H' is not a card"), ("3D 3d", "twice"), ("3D " * 999, "limited"), ("K", "suit")],
)
def test_bad_cards_are_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_cards(text)


def test_every_card_survives_being_written_and_read():
    assert cards_in(parse_cards(format_cards(card_set(range(52))))) == list(range(52))
