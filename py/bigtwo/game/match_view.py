"""A match as one screen knows it."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from bigtwo.game.people import Presence, distinct_labels
from bigtwo.game.report import Checked, Report, Verdict
from bigtwo.game.scoreboard import Scoreboard, SheetRow, Standing, ranked
from bigtwo.game.terms import Mode, Terms
from bigtwo.rules import Position, Round, Rules, View, add_scores
from bigtwo.rules.cards import SEATS
from bigtwo.rules.scoring import Payment


class Stage(StrEnum):
    LOBBY = "lobby"  # Before the first match.
    SEALING = "sealing"  # The deal waits for the devices' seals,
    DEALING = "dealing"  # and then for their secrets.
    PLAYING = "playing"
    REVEALING = "revealing"  # The last move is made. An honest host adds the secrets at once.
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"

    @property
    def is_between_rounds(self) -> bool:
        return self in (Stage.LOBBY, Stage.ROUND_OVER, Stage.MATCH_OVER)


class Player(NamedTuple):
    """A person or a machine."""

    name: str = ""  # As a person typed it. Without one, the screen names the face's animal.
    machine: bool = True  # A machine makes this player's moves.
    missing: bool = False  # The host cannot reach their device.
    is_person: bool = False  # True even while a machine stands in.
    awaited: bool = False  # The deal, or a host that has reopened, waits for their device.
    id: int = -1
    face: str = ""
    presence: Presence = Presence.HERE
    ready: bool = False  # For the next round.
    halt: Report | None = None  # Why their device has stopped following the host.
    device: str = ""
    held_seat: int | None = None  # The seat whose hand is or was theirs in this round.


class Handover(NamedTuple):
    """The host has given something to another device."""

    giver: int  # The player who had it.
    taker: int  # The same player, if their name, hand and totals have moved to a new device.


class MatchView(NamedTuple):
    match: str  # Unique to the match.
    started: int  # Seconds since 1970.
    mode: Mode
    rules: Rules
    level: str
    hints: bool
    seat: int | None  # The bench has none, and nor has a tablet that is the table.
    players: tuple[Player, ...]  # By seat, in turn order. In the lobby, as they would be dealt.
    number: int = 0  # The round in play or just over; 0 in the lobby.
    position: Position | None = None  # None until that round is dealt.
    hand: int = 0  # What this screen's seat still holds.
    scores: tuple[int, ...] = (0,) * SEATS  # By seat: totals before this round.
    changes: tuple[int, ...] = ()  # By seat: what this round added, once it is over.
    revealed: Round | None = None  # This round with all hands, once it is over.
    report: Report | None = None  # The audit of the last round that ended.
    halted: bool = False  # This device follows the host no further until its player agrees.
    fallback: str = ""  # The level that plays this round because `level` could not be loaded.
    proposed: int | None = None  # This seat's move, while it is on its way to the host.
    stood_in: int = 0  # Moves that a machine has made for this player this round.
    log_code: str = ""  # The same on every device that has been told the same.
    stage: Stage = Stage.PLAYING
    table_id: str = ""  # Lasts the evening.
    clock: int = 0  # Seconds for a turn; 0 is no clock.
    next_terms: Terms = Terms("", "")  # The host's choice for the next match.
    me: int | None = None  # This device's person.
    everyone: tuple[Player, ...] = ()  # People in order of arrival, gone or not; then machines.
    owners: tuple[int, ...] = ()  # By seat: whose totals get this round's result.
    next_places: tuple[int, ...] = ()  # Who would be dealt in next, clockwise from the south.
    board: Scoreboard = Scoreboard()  # With this round, once it is over.
    champion: int | None = None  # Who won the match. A match that is cut short may end in a tie.
    handovers: tuple[Handover, ...] = ()  # Since this round began.
    recovering: bool = False  # The host has reopened, and waits for those who are `awaited`.
    checked: Checked = Checked()  # This device's audits of the evening.
    is_practice: bool = False  # One round that counts towards no match.

    @property
    def view(self) -> View | None:
        if self.position is None or self.seat is None:
            return None
        return View(self.position, self.seat, self.hand, self.scores, self.number)

    @property
    def moment(self) -> str:
        """Names this turn of this round; empty before the deal."""
        return f"{self.match} {self.number} {len(self.position.history)}" if self.position else ""

    @property
    def round_over(self) -> bool:
        return self.position is not None and self.position.winner is not None

    @property
    def match_over(self) -> bool:
        return self.stage is Stage.MATCH_OVER

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat: the scores, with this round's once it is over."""
        return add_scores(self.scores, self.changes) if self.changes else self.scores

    @property
    def winner(self) -> int | None:
        """The champion's seat, if they have one."""
        return self.owners.index(self.champion) if self.champion in self.owners else None

    @property
    def scoring_seat(self) -> int | None:
        """The seat whose result is this player's. A friend may be finishing that hand for them."""
        if self.me is None or not self.owners:
            return self.seat
        return self.owners.index(self.me) if self.me in self.owners else None

    @property
    def verdict(self) -> Verdict | None:
        return self.report.verdict if self.report else None

    @property
    def people(self) -> list[Player]:
        """Those who have not gone."""
        stays = (Presence.HERE, Presence.AWAY)
        return [each for each in self.everyone if each.is_person and each.presence in stays]

    @property
    def bench(self) -> list[Player]:
        seated = {player.id for player in self.players}
        return [person for person in self.people if person.id not in seated]

    @property
    def open_places(self) -> list[int]:
        return [place for place, player in enumerate(self.next_places) if player < 0]

    @property
    def standings(self) -> list[Standing]:
        """Of this match, the best first."""
        return ranked(self.board.match, bool(self.rules.chips))

    @property
    def by_average(self) -> bool:
        """Whether the standings go by points per round, since some have played fewer rounds."""
        return not self.rules.chips and len({each.rounds for each in self.board.match}) > 1

    @property
    def is_tied(self) -> bool:
        """Whether only a tie keeps the match going."""
        ended = self.stage is Stage.ROUND_OVER and bool(self.board.match)
        return ended and self.board.limit_reached(self.rules, self.number)

    def player(self, player_id: int) -> Player:
        return next((each for each in self.everyone if each.id == player_id), Player(id=player_id))

    def takers(self, seat: int) -> list[Player]:
        """Those on the bench to whom the host could give this seat's hand now."""
        player = self.players[seat]
        if self.stage.is_between_rounds or not (player.machine or player.missing):
            return []
        present = (each for each in self.bench if not each.machine and not each.missing)
        return [each for each in present if each.held_seat in (None, seat)]

    def labels(self, animal: Callable[[str], str], reserved: Iterable[str] = ()) -> dict[int, str]:
        """A different label for each player. `animal` names a face in the reader's language."""
        names = {each.id: each.name or animal(each.face) for each in self.everyone}
        return distinct_labels(names, reserved)

    def score_sheet(self) -> list[SheetRow]:
        return self.board.rows(self.number - (not self.changes))

    def payments(self) -> list[Payment]:
        return self.board.payments()
