"""What the table needs of a game, whether it is a match or a practice round."""

from typing import Protocol

from bigtwo.game.match_view import MatchView


class Game(Protocol):
    pace: int  # Milliseconds that a machine seems to think.

    @property
    def match_view(self) -> MatchView: ...

    def play(self, cards: int) -> None:
        """No cards are a pass."""

    def pass_soon(self) -> None:
        """Pass for a player who has no legal play, after a natural pause."""

    def next_round(self) -> None: ...

    def close(self) -> None: ...
