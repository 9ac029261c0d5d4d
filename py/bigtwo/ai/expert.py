"""Expert: a network trained by self-play, which also says what each move is worth."""

from collections.abc import Iterator
from math import exp
from typing import Final, NamedTuple
from zlib import crc32

from bigtwo.ai.blocking import blameless
from bigtwo.ai.features import Sight, forced_move
from bigtwo.ai.network import OUTPUT_ONE, Network
from bigtwo.ai.odds import Odds, odds_of
from bigtwo.ai.plan import Planner
from bigtwo.ai.stakes import unit
from bigtwo.ai.sure import final_doublings, runs_out, usual_costs
from bigtwo.ai.table_words import match_word, terms_of
from bigtwo.ai.tells import Tells
from bigtwo.ai.trained import CHECKSUM
from bigtwo.rules import PAIRWISE, Play, View
from bigtwo.rules.cards import cards_in
from bigtwo.rules.last_card import lets_out

WEIGHTS: Final = __file__.removesuffix("c").removesuffix(".py") + ".bin"
_CERTAIN: Final = 1 << 32  # More than any liking.

_network: Network | None = None


class Opinion(NamedTuple):
    """What Expert makes of a move, if everyone goes on to play as it would."""

    liking: int  # The log of how readily Expert would make the move, in OUTPUT_ONEs.
    expected: float  # The round's result, as `stakes.gains` counts it.
    chance: float  # Of going out first, from 0 to 1.


def load_steps(data: bytes) -> Iterator[None]:
    """Load the weights in short steps, between which a page can draw."""
    global _network
    if crc32(data) != CHECKSUM:
        raise ValueError("Expert's weights are damaged, or belong to another version of the game")
    network = Network()
    yield from network.read(data)
    _network = network


def choose(view: View, proposed: Play | None = None, tolerance: int = 0) -> Play:
    """The best-liked move, or a proposed one if it is liked within `tolerance` logits of that."""
    sight = _sight(view)
    legal = blameless(view, view.legal_among(sight.planner.plays))
    forced = forced_move(legal, view.hand)
    if forced is not None:
        return forced
    moves = sight.shortlist(legal)
    judged = _opinions(view, sight, moves)
    bonus = tolerance * OUTPUT_ONE
    return max(moves, key=lambda play: judged[play].liking + bonus * (play == proposed))


def opinions(view: View) -> dict[Play, Opinion]:
    """An opinion of each legal move, in the order of `legal_plays`."""
    if not isinstance(view, View):
        raise TypeError(f"view must be a View, such as View.parse gives, not {view!r:.40}")
    legal = view.legal_plays()
    return _opinions(view, _sight(view), legal) if legal else {}


def expected(view: View) -> dict[Play, float]:
    """Each legal move's expected result, if everyone goes on as Expert would.

    A result is the chips won, or the others' mean points less one's own.
    """
    return {play: opinion.expected for play, opinion in opinions(view).items()}


def compare(view: View, made: Play) -> dict[Play, Opinion]:
    """Opinions of a legal move and of every move that Expert would consider."""
    sight = _sight(view)
    considered = {made, *sight.shortlist(blameless(view, view.legal_among(sight.planner.plays)))}
    in_order = sorted(considered, key=lambda play: (not play.size, play.strength, play.cards))
    return _opinions(view, sight, in_order)


def loaded() -> Network:
    """The network. A page loads it beforehand; elsewhere it is read on first use."""
    if _network is None:
        try:
            with open(WEIGHTS, "rb") as file:  # noqa: PTH123 (pathlib would add to the download)
                list(load_steps(file.read()))
        except OSError as error:
            raise ValueError(f"Expert's weights are missing: {error}") from error
    assert _network is not None
    return _network


def _sight(view: View) -> Sight:
    planner = Planner(view.hand, view.position.ranking)
    return Sight(planner, view.hand, odds_of(view), terms_of(view.rules, view.position.players))


def _opinions(view: View, sight: Sight, moves: list[Play]) -> dict[Play, Opinion]:
    state: list[int] = []
    described: list[int] = []
    position, players = view.position, view.position.players
    match = match_word(view.rules, view.scores[:players], view.round_number, view.seat)
    sight.describe(state, described, position, Tells(players, position.history), match, moves)
    (result, log_odds), judged = loaded().judge(state, described)
    scale = unit(view.rules, players) / OUTPUT_ONE
    found = {
        move: Opinion(liking, (result + worth) * scale, _chance(log_odds + edge))
        for move, (liking, worth, edge) in zip(moves, judged, strict=True)
    }
    for move in set(moves).difference(blameless(view, moves)):
        liking, value, chance = found[move]
        found[move] = Opinion(liking - _CERTAIN, value - _risk(view, move, sight.odds), chance)
    sure = [move for move in moves if runs_out(view, move, sight.planner, sight.odds)]
    return _with_sure_wins(view, sight, found, sure) if sure else found


def _chance(log_odds: int) -> float:
    return 1 / (1 + exp(-log_odds / OUTPUT_ONE))


def _with_sure_wins(
    view: View, sight: Sight, found: dict[Play, Opinion], sure: list[Play]
) -> dict[Play, Opinion]:
    """A sure win needs no guessing, and any other move can only let the others shed cards."""
    costs = usual_costs(view, sight.odds)
    del costs[view.seat]
    result = sum(costs) / (1 if view.rules.chips else len(costs))
    wins = {}
    for move in sure:
        doublings = final_doublings(view, move, sight.planner, sight.odds)
        liking = found[move].liking + _CERTAIN * (1 + doublings)
        wins[move] = Opinion(liking, result * 2**doublings, 1.0)
    most = max(win.expected for win in wins.values())
    return {
        move: wins.get(move) or opinion._replace(expected=min(opinion.expected, most))
        for move, opinion in found.items()
    }


def _risk(view: View, move: Play, odds: Odds) -> float:
    """What breaking the last-card rule is likely to cost in other players' losses."""
    position, costs = view.position, usual_costs(view, odds)
    beating = cards_in(
        odds.unseen & position.ranking.above[(move if move.size else position.pile).top]
    )
    fatal = sum(lets_out(position, view.hand, move, card) for card in beating)
    costs[position.next_seat()] = 0
    if view.rules.chips == PAIRWISE:
        costs = [max(0, len(costs) * cost - sum(costs)) for cost in costs]
    taken_over = sum(costs) - costs[view.seat]
    # Points that change hands count against one player and for the others.
    weight = 1 if view.rules.chips else len(costs) / (len(costs) - 1)
    return weight * taken_over * fatal / odds.unseen.bit_count()
