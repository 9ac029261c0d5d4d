from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean
from zlib import crc32

import pytest

from bigtwo import View, choose
from bigtwo.ai import LEVELS, VERSION, level_number, level_of, needs_weights, stand_in
from bigtwo.rules import CLASSIC, HONGKONG, PAYS, PRESETS
from bigtwo.rules.cards import card_set, cards_in
from bigtwo.rules.replay import Round
from lab.arena import duplicate, finished, single_switches
from lab.deals import deal, dealt_round
from support.positions import endgame, rounds_in_play, views

# When a level is meant to choose differently, raise VERSION, then record both anew.
RECORDED = ("3.e8ff2fc2", 274892423)


def test_choices_change_only_with_the_version():
    choices = [str(choose(view, level, 7)) for view in views(range(12)) for level in LEVELS]
    assert (VERSION, crc32(" ".join(choices).encode())) == RECORDED


@pytest.mark.parametrize("level", LEVELS)
def test_every_choice_is_legal(level):
    for view in views(range(100, 115)):
        assert choose(view, level) in view.legal_plays()


@pytest.mark.parametrize("rules", single_switches().values(), ids=single_switches())
def test_all_levels_finish_a_round_under_each_switch(rules):
    end = finished(Round.start(rules, deal(Random(1)), last_winner=2), LEVELS[1::2])
    assert end.position.counts.count(0) == 1


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", PRESETS)
def test_every_level_plays_every_preset_with_any_number(preset, players):
    for first in range(0, len(LEVELS), players):
        start = dealt_round(PRESETS[preset], Random(first), players)
        assert finished(start, (LEVELS * 2)[first : first + players]).position.counts.count(0) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_the_hidden_hands_change_no_choice(level):
    random, changed = Random(0), 0
    for now in rounds_in_play(range(5)):
        seat = now.position.turn
        hidden = cards_in(now.view(seat).unseen)
        random.shuffle(hidden)
        hands = [
            now.hand(seat) if other == seat else card_set(hidden.pop() for _ in range(count))
            for other, count in enumerate(now.position.counts)
        ]
        redealt = now._replace(dealt=tuple(hands))
        changed += redealt.hand(seat - 1) != now.hand(seat - 1)
        assert choose(redealt.view(seat), level) == choose(now.view(seat), level)
    assert changed > 100


@pytest.mark.parametrize(
    ("stronger", "weaker"), [("normal", "easy"), ("hard", "normal"), ("expert", "hard")]
)
def test_each_level_beats_the_one_below(stronger, weaker):
    assert fmean(duplicate(stronger, weaker, HONGKONG, seed) for seed in range(150)) > 0.5


def test_each_level_above_hard_mends_more_of_its_moves_and_makes_no_new_mistake():
    mended = dict.fromkeys(LEVELS[3:], 0)
    for view in views(range(20)):
        moves = [choose(view, level) for level in mended]
        assert moves == sorted(moves, key=[moves[0], moves[-1]].index)
        for level, move in zip(mended, moves, strict=True):
            mended[level] += move != moves[0]
    assert all(fewer < more for fewer, more in pairwise(mended.values()))


@pytest.mark.parametrize("level", LEVELS[3:])
def test_the_two_of_hearts_is_sure_once_the_spade_is_gone(level):
    view = endgame(CLASSIC, "4D 2H", "5C 6S 9D JH KS AS 2D", (1, 3, 3), pile="8D")
    assert str(choose(view, level)) == "2H"
    lead = endgame(CLASSIC, "4D 2H", "5C 6S 9D JH KS AS 2D", (1, 3, 3))
    assert str(choose(lead, level)) == "2H"


def test_normal_keeps_back_a_card_that_nothing_can_beat():
    unseen = "3C 3H 3S 4C 4H 5D 5C 5H 6C 6H 7D 7C 8C 9H 9S 10D JC QD QS KC KH"
    view = endgame(CLASSIC, "3D 4S 6D 8H 9C JD 2H", unseen, (7, 7, 7), pile="AS")
    assert str(choose(view, "normal")) == "pass"
    beatable = endgame(CLASSIC, "3D 4S 6D 8H 9C JD 2H", unseen + " 2S", (8, 7, 7), pile="AS")
    assert str(choose(beatable, "normal")) == "2H"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_player_with_one_card_is_shut_out(level):
    view = endgame(HONGKONG, "4D 9C 9H JS", "5C 6S 7D 10H QH KS 2D", (1, 3, 3))
    assert str(choose(view, level)) == "9C 9H"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("counts", "pile"), [((1, 3, 3), ""), ((3, 1, 3), ""), ((3, 3, 1), ""), ((1, 3, 3), "3C")]
)
def test_the_round_is_not_handed_to_a_player_on_one_card(level, counts, pile):
    view = endgame(HONGKONG, "4D 6H 9H 2S", "5C 6S 7D 10H QH KS 2D", counts, pile)
    assert str(choose(view, level)) == "2S"


@pytest.mark.parametrize("last_card", [True, PAYS])
@pytest.mark.parametrize("level", LEVELS)
def test_the_last_card_rule_is_obeyed(level, last_card):
    rules = replace(CLASSIC, last_card=last_card)
    view = endgame(rules, "4D 10S KH", "5C AS 7D", (1, 1, 1), pile="9C")
    assert str(choose(view, level)) == "KH"


@pytest.mark.parametrize("level", LEVELS)
def test_a_whole_suit_is_played_legally(level):
    view = View.parse("classic", "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2D")
    assert choose(view, level) in view.legal_plays()


def test_a_level_may_be_typed_loosely_but_must_exist():
    [view, *_] = views([0])
    assert choose(view, " Hard ") == choose(view, "hard")
    with pytest.raises(ValueError, match="unknown level 'best'; choose from easy, normal"):
        choose(view, "best")


@pytest.mark.parametrize(
    ("given", "level"), [(1, "easy"), ("2", "2"), (" 4 ", "hard"), (5, "5"), ("EXPERT", "expert")]
)
def test_a_level_is_a_name_or_a_number(given, level):
    assert level_of(given) == level == LEVELS[level_number(given) - 1]


@pytest.mark.parametrize("level", [0, 9, "", None, True, 5.0, ["hard"]])
def test_what_is_no_level_is_named(level):
    with pytest.raises(ValueError, match=r"unknown level .*, or 1 to 8"):
        level_of(level)


def test_other_bad_arguments_are_named():
    [view, *_] = views([0])
    with pytest.raises(TypeError, match="view must be a View"):
        choose({"hand": "3D"})
    with pytest.raises(TypeError, match="seed must be an int"):
        choose(view, "easy", None)


def test_a_stand_in_plays_without_the_weights(monkeypatch):
    monkeypatch.setattr("bigtwo.ai.expert.loaded", None)
    view = next(view for view in views([0]) if len(view.legal_plays()) > 1)
    assert [needs_weights(level) for level in LEVELS] == [False] * 4 + [True] * 4
    assert [stand_in(level) for level in LEVELS] == [*LEVELS[:4], *["hard"] * 4]
    assert all(choose(view, stand_in(level)) in view.legal_plays() for level in LEVELS)


def test_only_the_player_to_move_can_choose():
    now = next(rounds_in_play([0]))
    with pytest.raises(ValueError, match="not this player's turn"):
        choose(now.view((now.position.turn + 1) % 4))
