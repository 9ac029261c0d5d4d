"""Expert: a network trained by self-play, which also says what each move is worth."""

from collections.abc import Iterator
from typing import Final, NamedTuple
from zlib import crc32

from bigtwo.ai.features import Sight, forced_move, match_word
from bigtwo.ai.network import OUTPUT_ONE, Network
from bigtwo.ai.odds import Odds
from bigtwo.ai.plan import Planner
from bigtwo.ai.stakes import gains, unit
from bigtwo.ai.sure import runs_out
from bigtwo.ai.tells import Tells
from bigtwo.ai.trained import CHECKSUM
from bigtwo.ai.whim import WHIMS, whim
from bigtwo.rules import Play, View

WEIGHTS: Final = __file__.removesuffix("c").removesuffix(".py") + ".bin"
_CERTAIN: Final = 1 << 32  # More than any liking.

_network: Network | None = None


class Opinion(NamedTuple):
    liking: int  # The log of how readily Expert would make the move, in OUTPUT_ONEs.
    expected: float  # The round's result, as `stakes.gains` counts it.


def load_steps(data: bytes) -> Iterator[None]:
    """Load the weights in short steps, between which a page can draw."""
    global _network
    if crc32(data) != CHECKSUM:
        raise ValueError("Expert's weights are damaged, or belong to another version of the game")
    network = Network()
    yield from network.read(data)
    _network = network


def choose(view: View, blur: int = 0, seed: int = 0) -> Play:
    """The best-liked move, once each liking is raised by up to `blur` tenths of a logit.

    So a blurred Expert errs only between moves that it likes about as well, and takes sure wins.
    """
    sight = _sight(view)
    legal = view.legal_among(sight.planner.plays)
    forced = forced_move(legal, view.hand)
    if forced is not None:
        return forced
    opinions = _opinions(view, sight, sight.shortlist(legal))

    def blurred(play: Play) -> int:
        # Plays that differ only in their suits or their kickers are one idea, misjudged alike.
        error = whim(view, seed, f"{play.kind:d} {play.top // 4}") if blur else 0
        return opinions[play].liking + error * blur * OUTPUT_ONE // (10 * WHIMS)

    return max(opinions, key=blurred)


def expected(view: View) -> dict[Play, float]:
    """Each legal move's expected result, if all four go on as Expert would.

    A result is the chips won, or the others' mean points less one's own.
    """
    opinions = _opinions(view, _sight(view), view.legal_plays())
    return {play: opinion.expected for play, opinion in opinions.items()}


def compare(view: View, made: Play) -> dict[Play, Opinion]:
    """Opinions of a legal move and of every move that Expert would consider."""
    sight = _sight(view)
    considered = {made, *sight.shortlist(view.legal_among(sight.planner.plays))}
    in_order = sorted(considered, key=lambda play: (not play.size, play.strength, play.cards))
    return _opinions(view, sight, in_order)


def _sight(view: View) -> Sight:
    position = view.position
    odds = Odds(position.ranking, view.unseen, position.counts, view.seat)
    return Sight(Planner(view.hand, position.ranking), view.hand, odds)


def _opinions(view: View, sight: Sight, moves: list[Play]) -> dict[Play, Opinion]:
    state: list[int] = []
    described: list[int] = []
    match = match_word(view.rules, view.scores, view.round_number, view.seat)
    sight.add_state(state, view, Tells(view.position.history), match)
    sight.add_moves(described, view, moves)
    outlook, judged = loaded().judge(state, described)
    scale = unit(view.rules) / OUTPUT_ONE
    opinions = {
        move: Opinion(liking, (outlook + (worth if len(moves) > 1 else 0)) * scale)
        for move, (liking, worth) in zip(moves, judged, strict=True)
    }
    sure = [move for move in moves if runs_out(view, move, sight.planner, sight.odds)]
    return _with_sure_wins(view, opinions, sure) if sure else opinions


def _with_sure_wins(
    view: View, opinions: dict[Play, Opinion], sure: list[Play]
) -> dict[Play, Opinion]:
    """A sure win has a known result, and any other move can only let the others shed cards."""
    left = tuple(0 if seat == view.seat else n for seat, n in enumerate(view.position.counts))
    result = gains(view.rules, left)[view.seat]
    return {
        move: Opinion(liking + _CERTAIN, result)
        if move in sure
        else Opinion(liking, min(value, result))
        for move, (liking, value) in opinions.items()
    }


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
