from dataclasses import replace

import pytest

from bigtwo.rules import (
    CLASSIC,
    PASS,
    PAYS,
    TAIWAN,
    Position,
    Refusal,
    Round,
    Rules,
    View,
    deal_hands,
)
from bigtwo.rules.cards import card_set, parse_cards


def after(rules, *turns):
    position = Position.opening(rules, 0)
    for text in turns:
        position = position.after(position.ranking.play(parse_cards(text)))
    return position


def test_three_passes_sweep_the_pile():
    assert after(CLASSIC, "3D", "2S", "", "").pile.size == 1
    swept = after(CLASSIC, "3D", "2S", "", "", "")
    assert (swept.turn, swept.pile, swept.refusal(PASS)) == (1, PASS, Refusal.MUST_LEAD)


def test_a_pass_skips_one_turn_or_locks_the_player_out():
    turns = ("3D", "", "4D", "5D", "6D")
    assert after(CLASSIC, *turns).turn == 1
    locked = replace(CLASSIC, pass_locks=True)
    assert after(locked, *turns).turn == 2
    swept = after(locked, *turns, "", "")
    assert (swept.turn, swept.pile, swept.passed) == (0, PASS, 0)


def test_the_last_winner_may_lead_anything():
    dealt = [card_set(range(seat, 52, 4)) for seat in range(4)]
    free = Round.start(replace(CLASSIC, winner_leads=True), dealt, number=2, last_winner=2)
    assert free.view(2).refusal(parse_cards("9H")) is None
    assert Round.start(CLASSIC, dealt, number=2, last_winner=2).position.turn == 0


@pytest.mark.parametrize("clockwise", [True, False])
def test_last_card_rule_looks_only_at_the_next_player(clockwise):
    rules = replace(CLASSIC, last_card=True, clockwise=clockwise)
    position = after(rules, "9C")

    def legal(counts):
        view = View(position._replace(counts=counts), 1, parse_cards("4D 10D KH"))
        return [str(play) for play in view.legal_plays()], view.refusal(0)

    assert legal((5, 3, 1, 5)) == (["KH"], Refusal.MUST_BEAT)
    assert legal((1, 3, 5, 5)) == (["10D", "KH", "pass"], None)


def play(text, rules):
    return Position.opening(rules, 0).ranking.play(parse_cards(text))


def endgame(rules, hands, *turns):
    """Seat 0 leads from these hands."""
    dealt = tuple(map(parse_cards, hands))
    counts = tuple(hand.bit_count() for hand in dealt)
    now = Round(dealt, Position.opening(rules, 0, free_lead=True)._replace(counts=counts))
    for text in turns:
        now = now.after(play(text, rules))
    return now


def test_five_cards_may_need_the_same_kind_or_a_bomb():
    hands = ["4C 5C 6D 7H 8S 3D", "9C 9D 9H 9S KC KD 5D 6H 7S 8C 4D", "3H", "3S"]
    view = endgame(replace(TAIWAN, last_card=False), hands, "4C 5C 6D 7H 8S").view(1)
    assert view.refusal(parse_cards("9C 9D 9H KC KD")) is Refusal.WRONG_KIND
    assert view.refusal(parse_cards("4D 5D 6H 7S 8C")) is Refusal.TOO_LOW
    assert view.refusal(parse_cards("5D 6H 7S 8C 9C")) is None
    assert view.refusal(parse_cards("9C 9D 9H 9S 4D")) is None


def test_the_last_card_rule_skips_the_locked_out_and_counts_a_bomb():
    hands = ["4C 2S 5C 6C", "3C 3D 3H 3S 7D 8D", "9C 9D", "KC"]
    view = endgame(TAIWAN, hands, "2S").view(1)
    assert view.refusal(0) is None
    locked_out = view._replace(position=view.position._replace(passed=1 << 2))
    assert locked_out.refusal(0) is Refusal.MUST_BEAT
    assert [play.size for play in locked_out.legal_plays()] == [5, 5]


def test_three_players_give_the_spare_to_whoever_opens():
    deck = [*range(1, 52), 0]
    hands = deal_hands(CLASSIC, deck, 3)
    assert [hand.bit_count() for hand in hands] == [18, 17, 17]
    assert Round.start(CLASSIC, hands).view(0).required == parse_cards("3D")
    winner_leads = Rules(winner_leads=True)
    later = Round.start(winner_leads, deal_hands(winner_leads, deck, 3, 2), number=2, last_winner=2)
    assert (later.position.counts, later.position.turn) == ((17, 17, 18), 2)
    assert later.view(2).required == 0


def test_with_two_players_only_the_opener_knows_the_lowest_card():
    start = Round.start(CLASSIC, deal_hands(CLASSIC, [*range(5, 52), *range(5)], 2))
    assert start.position == Position.opening(CLASSIC, 0, players=2)
    assert (start.position.required, start.view(1).required) == (0, 0)
    assert start.view(0).required == parse_cards("4C")
    assert start.view(0).refusal(parse_cards("4S")) is Refusal.MUST_OPEN_LOWEST
    opened = start.after(play("4C 4S", CLASSIC)).position
    assert opened.undealt == parse_cards("3D 3C 3H 3S 4D")


@pytest.mark.parametrize(("suits", "winner"), [("DCHS", 3), ("CSHD", 0)])
def test_the_dragon_with_the_highest_two_wins_at_once(suits, winner):
    rules = Rules(suit_order=suits, dragon=True, chips=True)
    over = Round.start(rules, deal_hands(rules, range(52)), scores=[1, 1, 1, 1])
    assert over.position == Position.won_by_dragon(rules, winner)
    assert (over.position.winner, over.position.dragon, over.ending().dragon) == (
        winner,
        True,
        True,
    )
    assert over.view(winner).legal_plays() == []
    assert over.totals() == tuple(79 if seat == winner else -25 for seat in range(4))


def test_no_dragon_wins_with_three_players_or_without_the_rule():
    rules = Rules(dragon=True)
    assert Round.start(rules, deal_hands(rules, range(52), 3)).position.winner is None
    assert Round.start(CLASSIC, deal_hands(CLASSIC, range(52))).position.winner is None


@pytest.mark.parametrize(
    ("hands", "last_winner", "cause"),
    [
        ([card_set(range(13))] * 2, None, "two hands"),
        ([card_set(range(seat, 52, 4)) for seat in range(3)], None, "must have"),
        ([card_set(range(13))], None, "players"),
        ([card_set(range(seat, 52, 4)) for seat in range(2)], 2, "last_winner"),
    ],
)
def test_hands_that_no_deal_gives_are_refused(hands, last_winner, cause):
    with pytest.raises(ValueError, match=cause):
        Round.start(CLASSIC, hands, last_winner=last_winner)


@pytest.mark.parametrize(
    ("kept", "answer", "winning_card", "at_fault"),
    [
        ("5D 7D KS", "7D", "QS", 1),
        ("5D 7D KS", "", "QS", 1),
        ("5D 7D JS", "JS", "QS", None),
        ("5D 7D KS", "7D", "2S", None),  # The king would not have stopped it.
        ("3C 4D 5D", "", "QS", None),
        ("4D 4C 4H 4S 5D", "", "QS", 1),
    ],
)
def test_a_breach_is_a_fault_if_it_lets_the_next_player_out(kept, answer, winning_card, at_fault):
    rules = Rules(last_card=PAYS, bombs=True)
    over = endgame(rules, [f"6S {winning_card}", kept], "6S", answer, winning_card)
    assert over.ending().at_fault == at_fault
