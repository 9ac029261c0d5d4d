"""One round against machines outside any match: a shared deal, a second try, a lesson."""

from collections.abc import Callable
from functools import partial

from bigtwo.ai import choose
from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.notation import after_cards
from bigtwo.game.people import FACES, Person, machine_at, machine_faces
from bigtwo.game.seating import place_of
from bigtwo.game.terms import Mode
from bigtwo.rules import Round
from bigtwo.session.machine_driver import DEFAULT_PACE, MachineDriver
from bigtwo.session.timers import Timers
from bigtwo.session.world import World


def lone_match(
    played: Round, seat: int, level: str, names: tuple[str, ...] = (), face: str = ""
) -> MatchView:
    """A round with no match around it, so that it has no standings and no champion."""
    position, seats = played.position, len(played.dealt)
    over = position.winner is not None
    own = Person(0, "", face=face or FACES[0])
    faces = machine_faces([own], seats) | {own.id: own.face}
    places = (place_of(position.rules, (each - seat) % seats, seats) for each in range(seats))
    ids = tuple(machine_at(place) if place else own.id for place in places)
    players = tuple(
        Player(name, machine=each != own.id, is_person=each == own.id, id=each, face=faces[each])
        for each, name in zip(ids, names or ("",) * seats, strict=True)
    )
    return MatchView(
        match=f"practice-{played.dealt[seat]}",
        started=0,
        mode=Mode.SOLO,
        rules=position.rules,
        level=level,
        hints=True,
        seat=seat,
        players=players,
        number=played.number,
        position=position,
        hand=played.hand(seat),
        scores=played.scores,
        changes=played.changes() if over else (),
        revealed=played if over else None,
        stage=Stage.ROUND_OVER if over else Stage.PLAYING,
        me=own.id,
        everyone=players,
        owners=ids,
        is_practice=True,
    )


class Practice:
    """It saves nothing, so it can never touch a real match."""

    def __init__(
        self,
        world: World,
        on_change: Callable[[], None],
        start: Round,
        seat: int,
        level: str,
        face: str = "",
    ) -> None:
        self.pace = DEFAULT_PACE
        self.round = self._start = start
        self._on_change = on_change
        self._seat, self._level, self._face = seat, level, face
        self._fallback = ""
        self._timers = Timers(world)
        self._machines = MachineDriver(world, self._timers, lambda: self.pace, self._move_machine)
        self._timers.set("start", 0, lambda: self.go_to(self.round))

    @property
    def match_view(self) -> MatchView:
        match = lone_match(self.round, self._seat, self._level, face=self._face)
        return match._replace(fallback=self._fallback)

    def play(self, cards: int) -> None:
        if not self.round.view(self._seat).refusal(cards):
            self.go_to(after_cards(self.round, cards))

    def pass_soon(self) -> None:
        if "pass" not in self._timers:
            self._timers.set("pass", self.pace, partial(self.play, 0))

    def next_round(self) -> None:
        """Play the same cards again."""
        self.go_to(self._start)

    def go_to(self, played: Round) -> None:
        self.round, position = played, played.position
        self._timers.cancel("pass")
        is_due = position.winner is None and position.turn != self._seat
        self._machines.follow(played if is_due else None, self._level)
        self._on_change()

    def close(self) -> None:
        self._timers.close()

    def _move_machine(self, level: str) -> None:
        self._fallback = "" if level == self._level else level
        played = self.round
        self.go_to(played.after(choose(played.view(played.position.turn), level)))
