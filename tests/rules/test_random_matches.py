"""Seeded matches under random mixes of every switch, beside a referee that works on plain lists."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bigtwo import PASS, Rules, View, settle
from bigtwo.rules import PAIRWISE, PAYS, Kind, Round, deal_hands, ranking_of
from bigtwo.rules.cards import SUITS, card_set, cards_in, format_cards
from bigtwo.rules.house import SWITCHES


class Referee:
    """It takes from the engine only what each set of cards is, which test_plays.py checks."""

    def __init__(self, rules, dealt, last_winner):
        self.rules, self.ranking = rules, ranking_of(rules)
        self.hands = [sorted(cards_in(hand), key=self.power) for hand in dealt]
        self.plays = [self.ranking.plays(hand) for hand in dealt]
        self.pile, self.owner, self.passed, self.at_fault = None, None, set(), None
        self.any_lead = rules.winner_leads and last_winner is not None
        lowest = [self.power(hand[0]) for hand in self.hands]
        self.seat = last_winner if self.any_lead else lowest.index(min(lowest))

    def power(self, card):
        return card // 4, self.rules.suit_order.index(SUITS[card % 4])

    def answers(self, play, pile):
        if self.rules.bombs and play.kind >= Kind.FOUR_OF_A_KIND:
            return pile.size < 5 or play.strength > pile.strength
        fits = play.size == pile.size and (play.kind == pile.kind or not self.rules.same_kind)
        return fits and play.strength > pile.strength

    def follower(self, skipped):
        seats = [(self.seat + step) % len(self.hands) for step in range(1, len(self.hands) + 1)]
        return next(seat for seat in seats if seat not in skipped)

    def options(self):
        """The plays that fit the pile, and those of them that keep the last-card rule."""
        hand, plays = self.hands[self.seat], self.plays[self.seat]
        if self.pile:
            plays = [play for play in plays if self.answers(play, self.pile)] + [PASS]
        elif not self.any_lead:
            plays = [play for play in plays if hand[0] in cards_in(play.cards)]
        if len(self.hands[self.follower(self.passed if self.rules.pass_locks else ())]) != 1:
            return plays, plays
        must_beat = self.pile and self.pile.size == 1 and len(plays) > 1
        singles = [play for play in plays if play.size == 1 and play.top != hand[-1]]
        return plays, [p for p in plays if p not in singles and (p.size or not must_beat)]

    def make(self, play):
        """Whether the play ends the round."""
        seat, (_, keeping) = self.seat, self.options()
        self.hands[seat] = [card for card in self.hands[seat] if not play.cards >> card & 1]
        self.plays[seat] = [held for held in self.plays[seat] if not held.cards & play.cards]
        if not self.hands[seat]:
            return True
        self.any_lead = True
        if play.size:
            self.pile, self.owner = play, seat
            self.passed = self.passed if self.rules.pass_locks else set()
        else:
            self.passed.add(seat)
        self.seat = self.follower(self.passed)
        stopped = play not in keeping and all(
            kept.size > 1 or self.power(kept.top) > self.power(self.hands[self.seat][0])
            for kept in keeping
        )
        self.at_fault = seat if stopped and self.rules.last_card == PAYS else None
        if self.seat == self.owner:
            self.pile, self.passed = None, set()
        return False

    def cost(self, hand, last):
        count = len(hand) - 4 * (len(self.hands) == 3)
        steps = zip((2, 3, 4), self.rules.cost_steps, strict=True)
        cost = len(hand) * max([1] + [each for each, start in steps if start and count >= start])
        if not self.rules.doublings:
            return cost
        ranks = Counter(card // 4 for card in hand)
        suited = ([card for card in hand if card % 4 == suit] for suit in range(4))
        fives = [self.ranking.play(card_set(five)) for s in suited for five in combinations(s, 5)]
        run = any(five and five.kind == Kind.STRAIGHT_FLUSH for five in fives)
        shared = (last.kind >= Kind.FOUR_OF_A_KIND) + (last.top >= 48)
        return cost * 2 ** (ranks[12] + (4 in ranks.values()) + run + shared)

    def changes(self, last):
        changes = costs = [self.cost(hand, last) for hand in self.hands]
        if self.rules.chips == PAIRWISE:
            changes = [sum(other - cost for other in costs) for cost in costs]
        elif self.rules.chips:
            changes = [-cost or sum(costs) for cost in costs]
        if self.at_fault is not None:
            losses = [min(change, 0) if self.rules.chips else change for change in changes]
            changes = [change - loss for change, loss in zip(changes, losses, strict=True)]
            changes[self.at_fault] += sum(losses)
        return tuple(changes)

    def dragon(self):
        dragons = [h for h in self.hands if [card // 4 for card in h] == list(range(13))]
        if not (dragons and self.rules.dragon):
            return None
        winner = self.hands.index(max(dragons, key=lambda hand: self.power(hand[-1])))
        self.hands[winner] = []
        return winner


def random_rules(random):
    chosen = {name: random.choice(choices) for name, choices in SWITCHES.items()}
    if random.random() < 0.3:
        chosen["penalties"] = [random.choice([0, random.randint(1, 13)]) for _ in range(3)]
    return Rules(**chosen)


def random_deck(random, players):
    """Some decks are hardly shuffled, so that dragons and bombs are dealt."""
    if random.random() < 0.8:
        return random.sample(range(52), 52)
    if players == 2:
        return sorted(range(52), key=lambda card: (card % 4 > 1, card // 4, random.random()))
    return sorted(range(52), key=lambda card: card // 4 + random.random() * 1.1)


def check_view(now, legal, random):
    view = now.view(now.position.turn)
    assert view.legal_plays() == legal
    assert now.view((view.seat + 1) % len(now.dealt)).legal_plays() == []
    if random.random() < 0.2:
        every = [*view.position.ranking.plays(view.hand), PASS]
        assert [play for play in every if view.refusal(play.cards) is None] == legal
        turns = [str(play) for _, play in view.position.history]
        hand, players = format_cards(view.hand), len(now.dealt)
        assert View.parse(view.rules, hand, turns, None, players, now.number).legal_plays() == legal


def play_round(now, referee, random):
    """The finished round, and its last play."""
    while True:
        assert now.position.turn == referee.seat
        fitting, keeping = referee.options()
        legal = keeping if referee.rules.last_card is True else fitting
        check_view(now, legal, random)
        play = random.choice(legal)
        now = now.after(play)
        if referee.make(play):
            *_, (before, last) = now.turns()
            assert before.after(last) == now
            return now, play


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_matches_agree_with_the_referee(players):
    seen = Counter()
    for seed in range(60):
        random = Random(100 * seed + players)
        rules, scores, last_winner = random_rules(random), (0,) * players, None
        for number in (1, 2, 3):
            dealt = deal_hands(rules, random_deck(random, players), players, last_winner)
            now = Round.start(rules, dealt, scores, number, last_winner)
            referee, last = Referee(rules, dealt, last_winner), PASS
            dragon = referee.dragon()
            if dragon is None:
                now, last = play_round(now, referee, random)
            changes = referee.changes(last)
            assert now.position.counts == tuple(map(len, referee.hands))
            assert now.ending().at_fault == referee.at_fault
            assert now.totals() == tuple(map(sum, zip(scores, changes, strict=True)))
            left = [format_cards(card_set(hand)) for hand in referee.hands]
            assert settle(rules, left, last, referee.at_fault, dragon) == changes
            seen.update(dragon=dragon is not None, fault=referee.at_fault is not None)
            scores, last_winner = now.totals(), now.position.winner
    assert seen["fault"] > 0
    assert (seen["dragon"] > 0) == (players != 3)
