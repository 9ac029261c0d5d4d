"""One round against machines outside any match: a shared deal, a second try, a lesson."""

from collections.abc import Callable
from functools import partial

from bigtwo.ai import choose
from bigtwo.game.match_view import MatchView, Mode, Player
from bigtwo.game.notation import after_cards
from bigtwo.game.round_log import FALLBACK
from bigtwo.rules.cards import SEATS
from bigtwo.rules.replay import Round
from bigtwo.session.match_session import DEFAULT_PACE
from bigtwo.session.world import Cancel, World


class _LoneView(MatchView):
    @property
    def winner(self) -> None:
        """There is no match to win."""


def lone_table(played: Round, seat: int, level: str, names: tuple[str, ...] = ()) -> MatchView:
    position = played.position
    over = position.winner is not None
    names = names or ("",) * SEATS
    return _LoneView(
        match=f"practice-{played.dealt[seat]}",
        started=0,
        mode=Mode.SOLO,
        rules=position.rules,
        level=level,
        hints=True,
        seat=seat,
        players=tuple(Player(name, machine=each != seat) for each, name in enumerate(names)),
        number=played.number,
        position=position,
        hand=played.hand(seat),
        scores=played.scores,
        revealed=played if over else None,
    )


class Practice:
    """It saves nothing, so it can never touch a real match."""

    def __init__(
        self, world: World, on_change: Callable[[], None], start: Round, seat: int, level: str
    ) -> None:
        self.pace = DEFAULT_PACE
        self.round = self._start = start
        self._world, self._on_change = world, on_change
        self._seat, self._level = seat, level
        self._fallback = ""
        self._cancel: Cancel | None = None
        self._closed = False
        self._later(0, lambda: self.go_to(self.round))

    @property
    def table(self) -> MatchView:
        return lone_table(self.round, self._seat, self._level)._replace(fallback=self._fallback)

    def play(self, cards: int) -> None:
        if not self.round.view(self._seat).refusal(cards):
            self.go_to(after_cards(self.round, cards))

    def pass_soon(self) -> None:
        if self._cancel is None:
            self._later(self.pace, partial(self.play, 0))

    def next_round(self) -> None:
        """Play the same cards again."""
        self.go_to(self._start)

    def go_to(self, played: Round) -> None:
        self.round = played
        self._stop_timer()
        position = played.position
        if position.winner is None and position.turn != self._seat:
            move = partial(self._move_machine, played)
            self._later(self.pace, partial(self._world.prepare, self._level, move))
        self._on_change()

    def close(self) -> None:
        self._closed = True
        self._stop_timer()

    def _move_machine(self, played: Round, ready: bool) -> None:
        if played is self.round and not self._closed:
            self._fallback = "" if ready else FALLBACK[self._level]
            view = played.view(played.position.turn)
            self.go_to(played.after(choose(view, self._fallback or self._level)))

    def _later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        self._cancel = self._world.after(milliseconds, callback)

    def _stop_timer(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None
