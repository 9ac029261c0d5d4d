"""Checks what a reason's sentences say, by brute force and with the rules alone.

It shares no code with the coach or the machines. It only reads the coach's answer.
"""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from bigtwo.rules import PASS, Play, View, multiplier
from bigtwo.rules.cards import card_set, cards_in

if TYPE_CHECKING:
    from bigtwo.ai.coach.reasons import Explanation

SAMPLES = 200


class Referee:
    def __init__(self, view: View) -> None:
        self.view, self.position, self.ranking = view, view.position, view.position.ranking
        self.unseen = view.unseen & ~view.position.undealt
        self.counts = [n for seat, n in enumerate(view.position.counts) if seat != view.seat]
        self.held = self.ranking.plays(view.hand)
        self.rising = [play for play in self.held if play.size == 1]
        self.out = cache(lambda size: self.ranking.plays(self.unseen, size))
        self.answers = cache(self._answers)
        self.fewest = cache(self._fewest)
        self.runs_out = cache(self._runs_out)

    def _answers(self, play: Play) -> list[Play]:
        sizes = {play.size, 5} if self.ranking.bombs else {play.size}
        out = (other for size in sizes if size <= max(self.counts) for other in self.out(size))
        return [other for other in out if self.ranking.beats(other, play)]

    def higher(self, play: Play, size: int) -> list[Play]:
        return [other for other in self.out(size) if self.ranking.beats(other, play)]

    def is_sure(self, play: Play) -> bool:
        return play.size > 0 and not self.answers(play)

    def within(self, cards: int) -> list[Play]:
        return [play for play in self.held if play.cards & cards == play.cards]

    def _fewest(self, cards: int, only_beatable: bool = False) -> float:
        if not cards:
            return 0
        options = (play for play in self.within(cards) if play.cards & cards & -cards)
        allowed = (play for play in options if not (only_beatable and self.is_sure(play)))
        return 1 + min((self.fewest(cards ^ p.cards, only_beatable) for p in allowed), default=99)

    def may_lead(self, play: Play, cards: int) -> bool:
        won = self.position._replace(pile=PASS, passed=0, required=0, free_lead=True)
        return View(won, self.view.seat, cards).refusal(play.cards) is None

    def _runs_out(self, play: Play, cards: int) -> bool:
        left = cards ^ play.cards
        leads = (lead for lead in self.within(left) if self.may_lead(lead, left))
        return not left or (self.is_sure(play) and any(self.runs_out(p, left) for p in leads))

    def is_run(self, plays: tuple[Play, ...]) -> bool:
        left = self.view.hand ^ plays[0].cards
        for play in plays[1:]:
            if not self.may_lead(play, left):
                return False
            left ^= play.cards
        return not left and all(map(self.is_sure, plays[:-1]))

    def chance_beaten(self, play: Play) -> float:
        random, beaten = Random(0), 0
        for _ in range(SAMPLES):
            deck = random.sample(cards_in(self.unseen), self.unseen.bit_count())
            hands = [card_set(deck.pop() for _ in range(count)) for count in self.counts]
            beaten += any(a.cards & h == a.cards for a in self.answers(play) for h in hands)
        return beaten / SAMPLES


def holds(view: View, explanation: Explanation) -> bool:
    """Whether all that is said of each move is so, and tells the two apart."""
    better, rival, (reason, of_worse, of_better, plays, seat, kept_in) = explanation
    see, worse, legal = Referee(view), rival or PASS, view.legal_plays()
    position, ranking, rules = view.position, view.position.ranking, view.rules
    good, bad = view.hand ^ better.cards, view.hand ^ worse.cards  # What each move leaves.
    named, play = sum(each.cards for each in plays), plays[0] if plays else PASS
    theirs = 0 if seat is None else position.counts[seat]
    numbers, passes = (of_worse, of_better), worse == PASS

    def falls(measure: Callable[[int], float]) -> bool:
        return numbers == (measure(bad), measure(good)) and of_better < of_worse

    def fewer_beat() -> bool:
        counted = len(see.higher(worse, 1)), len(see.higher(better, 1))
        return worse.size == better.size == 1 and numbers == counted and 0 < of_better < of_worse

    def breaks() -> bool:
        is_whole = named & good == named or play == better
        return play in see.held and 0 < named & bad < named and is_whole

    def is_remade() -> bool:
        return any((p.size, p.top // 4) == (play.size, play.top // 4) for p in see.within(bad))

    def is_saved() -> bool:
        return named & good == named and not named & bad

    def is_alone() -> bool:
        is_spare = named & bad == named and see.fewest(bad ^ named) < see.fewest(bad)
        has_pair = any(p.size == 2 and p.cards & named for p in see.within(bad))
        return play.size == 1 and is_spare and not has_pair and of_worse == len(see.higher(play, 1))

    def leads_next() -> bool:
        return see.may_lead(play, good) and (passes or not see.is_sure(worse))

    def follow_ups(move: Play, left: int) -> list[Play]:
        return [p for p in see.within(left) if p.size == move.size and ranking.beats(p, move)]

    def in_a_combination() -> bool:
        is_held = kept_in.size > 1 and kept_in in see.within(good) and kept_in.cards & named > 0
        return is_held and see.fewest(good ^ kept_in.cards) < see.fewest(good)

    def highest_only_in(one: Play, other: Play) -> int:
        return ranking.highest(one.cards & ~other.cards)

    def twos(cards: int) -> int:
        return 1 << (cards >> 48).bit_count()

    checks: dict[str, Callable[[], object]] = {
        "GOES_OUT": lambda: not good,
        "RUNS_OUT": lambda: (
            play == better and see.is_run(plays) and not (rival and see.runs_out(worse, view.hand))
        ),
        "KEEPS_THE_RULE": lambda: (
            theirs == 1 and view.last_card_breach(worse) and not view.last_card_breach(better)
        ),
        "STARVES": lambda: (
            theirs == of_worse == worse.size
            and see.higher(worse, theirs)
            and better.size
            and not see.higher(better, theirs)
        ),
        "BLOCKS": lambda: theirs == 1 and fewer_beat(),
        "RAISES": lambda: (
            passes
            and play == position.pile
            and theirs == of_worse == play.size
            and len(see.higher(better, theirs)) < len(see.higher(play, theirs))
        ),
        "OVERTAKES": lambda: passes and seat == position.owner and theirs == of_worse,
        "SHUTS_OUT": lambda: (
            worse.size <= theirs == of_worse < better.size and see.higher(worse, worse.size)
        ),
        "LOWERS_MULTIPLIER": lambda: falls(
            lambda left: multiplier(rules, left.bit_count(), position.players)
        ),
        "SPENDS_A_TWO": lambda: rules.doublings and falls(twos),
        "CUTS_LOSS": lambda: theirs <= 2 and falls(int.bit_count),
        "KEEPS_FIVE": lambda: play.size == 5 and breaks(),
        "KEEPS_SET": lambda: play.size in (2, 3) and breaks() and not is_remade(),
        "FEWER_PLAYS": lambda: falls(see.fewest),
        "KEEPS_SURE_TRICK": lambda: (
            is_saved()
            and see.is_sure(play)
            and not any(see.is_sure(single) for single in see.rising if single.cards & bad)
            and of_worse == see.fewest(bad) == see.fewest(bad, True)
        ),
        "KEEPS_HIGHEST": lambda: (
            play == see.rising[-1] and is_saved() and of_worse == see.fewest(bad)
        ),
        "KEEPS_HIGH_CARDS": lambda: (
            [*plays] == see.rising[-len(plays) :]
            and named & good == named
            and 0 < of_worse == (named & worse.cards).bit_count()
        ),
        "CHEAPER": lambda: (
            is_saved()
            and better.size == worse.size
            and highest_only_in(better, worse) // 4 < play.top // 4
        ),
        "KEEPS_BEST_OF_SIZE": lambda: (
            worse.size > 1 and worse in see.within(good) and not follow_ups(worse, view.hand)
        ),
        "TAKES_LEAD": lambda: see.is_sure(better) and leads_next(),
        "ONLY_A_BOMB": lambda: (
            all(map(ranking.is_bomb, see.answers(better)))
            and leads_next()
            and (passes or see.higher(worse, worse.size))
        ),
        "LIKELY_HOLDS": lambda: (
            see.chance_beaten(better) < 0.5 < (1 if passes else see.chance_beaten(worse))
            and leads_next()
        ),
        "HIGH_PAIR": lambda: (
            passes and all(pair.cards & named == pair.cards for pair in see.higher(better, 2))
        ),
        "CONTESTS": lambda: passes and of_better == len(see.higher(better, 1)),
        "FEWER_BEAT_IT": fewer_beat,
        "STRONGER": lambda: (
            ranking.beats(better, worse) and len(see.answers(better)) < len(see.answers(worse))
        ),
        "WINS_IT_BACK": lambda: play in follow_ups(better, good) and not follow_ups(worse, bad),
        "SHEDS_FREELY": lambda: passes and falls(see.fewest),
        "SHEDS_WEAK_CARD": lambda: is_alone() and named & better.cards,
        "STRANDS_NOTHING": lambda: is_alone() and in_a_combination(),
        "SHEDS_WEAK_PLAY": lambda: (
            not position.pile.size
            and better in see.within(bad)
            and better.size > 1
            and see.answers(better)
            and (worse.size == 1 or ranking.beats(worse, better))
        ),
        "SHEDS_MORE": lambda: falls(int.bit_count),
        "SHEDS_AT_NO_COST": lambda: falls(int.bit_count) and see.fewest(good) <= see.fewest(bad),
        "NO_PLAY": lambda: legal == [PASS],
        "ONLY_PLAY": lambda: legal == [better],
        "JUDGEMENT": lambda: len(legal) > 1,
    }
    are_legal = better in legal and (rival is None or (rival in legal and rival != better))
    return are_legal and seat != view.seat and bool(checks[reason.name]())
