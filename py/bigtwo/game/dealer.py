"""The host's side of one round: it deals, knows every hand, and adds the moves to the log."""

from collections.abc import Callable

from bigtwo.game.audit import dealt_entry, machine_choice, machine_version, revealed_entry
from bigtwo.game.deal import SECRET_LENGTH, deal_code, secret_of
from bigtwo.game.entries import Machines, Move, Sealed
from bigtwo.game.identity import MARK_LENGTH
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Proposal, Status
from bigtwo.game.roster import require
from bigtwo.game.round_log import RoundLog
from bigtwo.rules import View
from bigtwo.rules.cards import DECK

Heard = Callable[[str], Status | None]  # A device's last status in this round.


class Dealer:
    def __init__(self, log: RoundLog, secrets: tuple[str, ...] = ()) -> None:
        require(bool(secrets) == bool(log.position), "a dealt round needs its secrets")
        self.log, self.secrets = log, secrets
        self.round = log.dealt(secrets) if secrets else None

    @property
    def machine_to_move(self) -> bool:
        seat = self.log.to_move
        return seat is not None and not self.log.roster.device_at(seat)

    def view(self) -> View | None:
        """That of the player to move."""
        position, seat = self.log.position, self.log.to_move
        if self.round is None or position is None or seat is None:
            return None
        return self.round._replace(position=position).view(seat)

    def awaited(self, heard: Heard) -> list[int]:
        """The seats whose devices the deal waits for."""
        return [seat for seat, part in enumerate(self._parts(heard)) if part is None]

    def deal_when_ready(self, seed: str, heard: Heard) -> None:
        log = self.log
        while (parts := self._parts(heard)) and None not in parts:
            given = [part or "" for part in parts]
            own = secret_of(seed, log.opening.table, log.serial)
            if log.stage is Stage.SEALING:
                log.append(Sealed((*given, log.seal_of(own, len(given)))))
            else:
                self.secrets = (*given, own)
                self.round = log.dealt(self.secrets)
                log.append(dealt_entry(self.round))
                self._reveal_if_over()

    def consider(self, device: str, proposal: Proposal) -> None:
        """Make a person's move, if it is theirs to make and legal."""
        log, view, (cards, mark, _) = self.log, self.view(), proposal.move
        if view is None or log.roster.device_at(view.seat) != device:
            return
        is_sound = 0 <= cards <= DECK and len(mark) <= MARK_LENGTH and mark.isascii()
        is_due = (proposal.serial, proposal.turn) == (log.serial, log.turn)
        if is_due and is_sound and not view.refusal(cards):
            self.move(proposal.move)

    def move_machine(self, level: str) -> None:
        view, machines = self.view(), Machines(level, machine_version())
        if view is not None and self.machine_to_move:
            if machines != self.log.machines:
                self.log.append(machines)
            self.move(Move(machine_choice(view, level, deal_code(self.secrets))))

    def move(self, move: Move) -> None:
        self.log.append(move)
        self._reveal_if_over()

    def _reveal_if_over(self) -> None:
        log = self.log
        if log.stage is Stage.REVEALING and self.round and log.position:
            log.append(revealed_entry(self.round._replace(position=log.position), self.secrets))

    def _parts(self, heard: Heard) -> list[str | None]:
        """By seat, the seal or secret that the deal needs now: "" if none, None if it is late."""
        log, seats = self.log, range(self.log.terms.seats)
        if log.stage is Stage.SEALING:
            devices = [log.roster.device_at(seat) for seat in seats]
            return [device and _hex((heard(device) or Status()).seal) for device in devices]
        if log.stage is Stage.DEALING:
            sealers = enumerate(log.dealt_to)
            return [device and self._secret(heard(device), seat) for seat, device in sealers]
        return []

    def _secret(self, status: Status | None, seat: int) -> str | None:
        secret = _hex(status.secret) if status else None
        return secret if secret and self.log.seal_of(secret, seat) == self.log.seals[seat] else None


def _hex(text: str) -> str | None:
    return text if len(text) == SECRET_LENGTH and not text.strip("0123456789abcdef") else None
