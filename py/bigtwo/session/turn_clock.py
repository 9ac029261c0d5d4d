"""The optional limit on a turn. Each device keeps the time, and moves only for its own player."""

from collections.abc import Callable

from bigtwo.ai import choose
from bigtwo.game.match_view import MatchView, Stage
from bigtwo.rules import PASS, View
from bigtwo.session.timers import Timers
from bigtwo.session.world import World


class TurnClock:
    """`run_out` is called when the time is up, whoever's turn it is."""

    def __init__(self, world: World, timers: Timers, run_out: Callable[[], None]) -> None:
        self._world, self._timers, self._run_out = world, timers, run_out
        self._turn: object = None
        self._deadline = 0

    @property
    def seconds_left(self) -> int | None:
        return max(self._deadline - self._world.now(), 0) if self._turn else None

    def follow(self, match: MatchView) -> None:
        turn = _timed_turn(match)
        if turn != self._turn:
            self._turn, self._deadline = turn, self._world.now() + match.clock
            self._timers.cancel("clock")
            if turn:
                self._timers.set("clock", match.clock * 1000, self._run_out)


def move_for_the_clock(view: View) -> int:
    """A pass if it may be, or else a machine's play. Neither breaks the last-card rule."""
    safe = [play for play in view.legal_plays() if not view.last_card_breach(play)]
    if PASS in safe:
        return PASS.cards
    chosen = choose(view, "normal")
    return (chosen if chosen in safe else safe[0]).cards


def _timed_turn(match: MatchView) -> object:
    is_running = match.stage is Stage.PLAYING and not match.recovering and not match.halted
    if not match.clock or not is_running or match.position is None:
        return None
    # Somebody who is given the hand, or comes back to it, gets a whole turn.
    mover = match.players[match.position.turn]
    return match.moment, mover.device, mover.machine
