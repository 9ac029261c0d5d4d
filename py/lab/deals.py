"""The rounds that training and the arena start from."""

from dataclasses import replace
from itertools import accumulate
from random import Random
from struct import Struct

from bigtwo.ai.stakes import NEAR_POINTS, NEAR_ROUNDS, unit
from bigtwo.rules import PRESETS, Round, Rules, deal_hands
from bigtwo.rules.cards import HAND_SIZE, SEATS
from bigtwo.rules.house import SWITCHES

# The share of training, in hundredths, for each preset with four, three and two players.
SHARES = {
    "hongkong": (18, 5, 5),
    "classic": (10, 1.5, 1.5),
    "canton": (17, 1.5, 1.5),
    "taiwan": (22, 2.5, 2.5),
    "philippines": (3, 1, 1),
    "house": (4, 1.5, 1.5),
}
_KEYS = Struct("<52I")
_TABLES = [(name, players) for name in SHARES for players in (4, 3, 2)]
_TOTALS = list(accumulate(share for shares in SHARES.values() for share in shares))


def deal(random: Random) -> list[int]:
    """Four hands."""
    return list(deal_hands(PRESETS["classic"], _shuffled(random)))


def dealt_round(
    rules: Rules, random: Random, players: int = SEATS, last_winner: int | None = None
) -> Round:
    hands = deal_hands(rules, _shuffled(random), players, last_winner)
    return Round.start(rules, hands, last_winner=last_winner)


def house_rules(random: Random) -> Rules:
    """A preset with many of its switches drawn afresh."""
    changes = {
        name: random.choice(choices) for name, choices in SWITCHES.items() if random.random() < 0.5
    }
    if random.random() < 0.2:
        steps = sorted(random.sample(range(5, HAND_SIZE + 1), random.randint(1, 3)))
        changes["penalties"] = (*steps, 0, 0)[:3]
    return replace(random.choice([*PRESETS.values()]), **changes)


def training_round(random: Random) -> Round:
    """Rules and players as SHARES has them, and now and then near the end of a match."""
    [(name, players)] = random.choices(_TABLES, cum_weights=_TOTALS)
    rules = PRESETS.get(name) or house_rules(random)
    last_winner = random.randrange(players) if random.random() < 0.6 else None
    start = dealt_round(rules, random, players, last_winner)
    if start.position.dragon:
        return training_round(random)
    if random.random() > (0.06 if rules.chips else 0.35):
        return start
    spread = unit(rules, players) * random.uniform(1, 3.2)
    scores = [round(random.gauss(0, spread)) for _ in range(players)]
    if rules.chips:
        number = rules.rounds - random.randrange(NEAR_ROUNDS)
        return start._replace(scores=tuple(scores), number=number)
    shift = rules.target - random.randint(1, NEAR_POINTS) - max(scores)
    return start._replace(scores=tuple(score + shift for score in scores))


def _shuffled(random: Random) -> list[int]:
    """Sorting by random keys is three times as fast as `shuffle`."""
    keys = _KEYS.unpack(random.randbytes(_KEYS.size))
    return sorted(range(52), key=keys.__getitem__)
