from dataclasses import replace

import pytest

from bigtwo import Rules, settle
from bigtwo.rules import CANTON, CLASSIC, TAIWAN, Doubling, Ending, settlement
from bigtwo.rules.cards import NAMES, parse_cards
from bigtwo.rules.house import Penalties
from bigtwo.rules.scoring import bands

SUITS = [" ".join(NAMES[suit::4]) for suit in range(4)]


def test_settling():
    assert settle("hongkong", [0, 3, 8, 13]) == (71, -3, -16, -52)
    assert settle("hongkong", [7, 0, 10, 9]) == (-7, 55, -30, -18)
    assert settle("classic", [0, 9, 10, 13]) == (0, 9, 20, 26)
    tripled = replace(CLASSIC, penalties=Penalties.TRIPLE_AT_THIRTEEN)
    assert settle(tripled, [0, 9, 12, 13]) == (0, 9, 24, 39)


@pytest.mark.parametrize(
    ("rules", "left", "changes"),
    [
        ("canton", [0, 3, 8, 13], (71, 59, 7, -137)),
        ("philippines", [0, 3, 8, 13], (24, -3, -8, -13)),
        ("hongkong", [8, 0], (-16, 16)),
        ("hongkong", [0, 11, 12], (35, -11, -24)),
        ("hongkong", [0, 14, 17], (110, -42, -68)),
        (Rules(penalties=(11, 0, 0)), [0, 10, 11, 13], (0, 10, 22, 26)),
        (Rules(penalties=(11, 0, 0)), [0, 14, 15], (0, 14, 30)),
        (Rules(penalties=(0, 0, 12)), [0, 11, 12, 13], (0, 11, 48, 52)),
    ],
)
def test_costs_rise_and_are_paid(rules, left, changes):
    assert settle(rules, left) == changes


def test_bands_show_each_cost_that_a_hand_can_have():
    assert bands(CANTON, 3) == [(1, 1), (12, 2), (14, 3), (17, 4)]
    assert bands(Rules(penalties=(10, 8, 0))) == [(1, 1), (8, 3)]


@pytest.mark.parametrize(
    ("held", "last_play", "cost"),
    [
        ("9C", "KS", 1),
        ("2C 2D 9C", "KS", 12),
        ("9C 9D 9H 9S", "KS", 8),
        ("8C 8D 8H 8S 9C 9D 9H 9S", "KS", 16),
        ("8C 9C 10C JC QC KC", "KS", 12),
        ("AC 2C 3C 4C 5C", "KS", 20),
        ("JC QC KC AC 2C", "KS", 10),
        ("9C", "2S", 2),
        ("9C", "2S 3D 4D 5D 6D", 2),
        ("9C", "AS 2S 3D 4D 5D", 1),
        ("9C", "KC KD KH 2H 2S", 1),
        ("9C", "KC KD KH KS 2S", 2),
        ("9C", "2C 2D 2H 2S 3D", 4),
        ("9C", "2D 3D 4D 5D 6D", 4),
    ],
)
def test_the_doublings(held, last_play, cost):
    assert settle("taiwan", ["", held], last_play) == (cost, -cost)


@pytest.mark.parametrize(
    ("rules", "left", "at_fault", "changes"),
    [
        ("hongkong", [0, 1, 2, 3], 3, (6, 0, 0, -6)),
        ("classic", [0, 1, 2, 10], 1, (0, 23, 0, 0)),
        ("canton", [0, 3, 8, 13], 1, (71, -78, 7, 0)),
        ("canton", [0, 3, 8, 13], 3, (71, 59, 7, -137)),
    ],
)
def test_the_player_at_fault_takes_over_the_net_losses(rules, left, at_fault, changes):
    assert settle(rules, left, at_fault=at_fault) == changes


def test_against_a_dragon_the_others_pay_for_full_hands():
    assert settle("hongkong", [13, 0, 13, 13], dragon=1) == (-52, 156, -52, -52)
    assert settle("hongkong", [13, 13], dragon=1) == (-52, 52)
    # Each holds a 2 and a straight flush.
    assert settle("taiwan", SUITS, last_play=None, dragon=3) == (-104, -104, -104, 312)


def test_a_settlement_shows_its_arithmetic():
    hands = tuple(map(parse_cards, ["", "4C 2D", "9C 9D 9H 9S"]))
    ending = Ending((0, 2, 4), hands, parse_cards("2S"), at_fault=1)
    costs, payments, taken_over, changes = settlement(replace(TAIWAN, chips="pairwise"), ending)
    assert costs == (
        (0, 1, ()),
        (2, 1, (Doubling.TWO_HELD, Doubling.TWO_LAST)),
        (4, 1, (Doubling.FOUR_OF_A_KIND_HELD, Doubling.TWO_LAST)),
    )
    assert payments == ((1, 0, 8), (2, 0, 16), (2, 1, 8))
    assert (taken_over, changes) == ((0, 0, 24), (24, -24, 0))


def test_counts_and_cards_are_read_however_they_are_given():
    left = (0, "2", ["9S", "10S", "JS"], "5h, 6h jd 2♠")
    assert settle("classic", left, last_play=["KS"]) == (0, 2, 3, 4)
    assert settle("taiwan", [0, "4C 2D"], last_play="KS") == (4, -4)


@pytest.mark.parametrize(
    ("rules", "left", "extra", "cause"),
    [
        ("classic", [1, 2, 3, 4], {}, "exactly one"),
        ("classic", [0, 0, 1, 1], {}, "exactly one"),
        ("classic", [0], {}, "2 to 4 players"),
        ("classic", [0, 1, 2, 14], {}, "with 4 players.* 0 to 13"),
        ("classic", [0, 1, 18], {}, "with 3 players.* 0 to 17"),
        ("classic", ["", NAMES[:14]], {}, "with 2 players.* 0 to 13"),
        ("taiwan", [0, 1, 2, 3], {"last_play": "KS"}, "cards, not counts"),
        ("taiwan", ["", "4C"], {}, "give last_play"),
        ("taiwan", ["", "4C"], {"last_play": "KS KD KH"}, "not a play"),
        ("taiwan", ["", "4C"], {"last_play": "4C"}, "4C is given twice"),
        ("classic", ["", "4C", "4C"], {}, "4C is given twice"),
        ("classic", [0, 1], {"at_fault": 0}, "must be a loser"),
        ("classic", [0, 1], {"at_fault": 2}, "at_fault"),
        ("classic", [0, 13], {"dragon": 0, "at_fault": 1}, "cannot go with dragon"),
        ("classic", [0, 12], {"dragon": 0}, "full hand"),
        ("classic", [0, 17, 17], {"dragon": 0}, "three players"),
        ("classic", [NAMES[:13], 13], {"dragon": 0}, "no dragon"),
        ("classic", SUITS, {"dragon": 0}, "seat 3"),
    ],
)
def test_impossible_endings_are_refused(rules, left, extra, cause):
    with pytest.raises(ValueError, match=cause):
        settle(rules, left, **extra)


@pytest.mark.parametrize("name", ["rules", "cards_left", "last_play", "at_fault", "dragon"])
@pytest.mark.parametrize("value", [{0: 0, 1: 1}, [None, 1], [0, 1.5], [False, True], "0123", True])
def test_slips_name_the_argument(name, value):
    with pytest.raises(ValueError, match=name):
        settle(**{"rules": "classic", "cards_left": [0, 1], name: value})
