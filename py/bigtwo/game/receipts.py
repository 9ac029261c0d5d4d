"""How a host that has lost its last writes takes back what it once said, and nothing else."""

from bigtwo.game.deal import SECRET_LENGTH, digest
from bigtwo.game.dealer import Dealer
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Receipt, Status
from bigtwo.game.roster import EntryError, require
from bigtwo.game.round_log import RoundLog


class Receipts:
    """Made afresh each time that the host opens, with the log that it found."""

    def __init__(self, seed: str, epoch: int, log: RoundLog) -> None:
        self.epoch = epoch
        self._seed = seed
        self._found: str | None = log.digest  # None once the host has added to that log.
        self._refused: dict[str, str] = {}  # By device: the digest of a copy that was no good.

    def issue(self, log: RoundLog, secrets: tuple[str, ...]) -> Receipt:
        live = self._masked(log, secrets) if log.stage is Stage.PLAYING else ()
        mac = self._mac(self.epoch, log.serial, len(log.entries), log.digest)
        return Receipt(mac, self.epoch, live)

    def note_progress(self, log: RoundLog, now: int) -> None:
        """The first new entry starts an epoch, which leaves any writes that are still lost."""
        if self._found not in (None, log.digest):
            self.epoch, self._found = max(now, self.epoch + 1), None

    def is_ahead(self, device: str, status: Status, log: RoundLog) -> bool:
        """Whether a guest holds a log that this host wrote, and that could extend its own."""
        receipt, is_refused = status.receipt, self._refused.get(device) == status.digest
        if receipt is None or is_refused or status.reach <= log.reach:
            return False
        is_in_line = status.serial == log.serial or receipt.epoch >= self.epoch
        mac = self._mac(receipt.epoch, status.serial, status.length, status.digest)
        return is_in_line and receipt.mac == mac

    def take_back(self, device: str, status: Status, own: RoundLog) -> Dealer | None:
        """The round in a status that `is_ahead`; None if it is forged, or does not extend `own`."""
        assert status.receipt
        try:
            log = RoundLog.of(status.copy)
            require(log.digest == status.digest, "the log is not the host's")
            extends = log.serial > own.serial or log.begins_with(len(own.entries), own.digest)
            require(extends, "the host has written otherwise since")
            dealer = Dealer(log, self._secrets_of(log, status.receipt))
        except EntryError:
            self._refused[device] = status.digest
            return None
        self.epoch, self._found = max(self.epoch, status.receipt.epoch), log.digest
        return dealer

    def _secrets_of(self, log: RoundLog, receipt: Receipt) -> tuple[str, ...]:
        if log.stage is not Stage.PLAYING:
            return log.revealed.secrets if log.revealed else ()
        try:
            secrets = self._masked(log, receipt.secrets)
        except ValueError as error:
            raise EntryError("those are not secrets") from error
        seals = [secret and log.seal_of(secret, seat) for seat, secret in enumerate(secrets)]
        require(seals == log.seals, "the secrets are not the sealed ones")
        return secrets

    def _mac(self, epoch: int, serial: int, length: int, log_digest: str) -> str:
        # The key comes last, so that nobody can extend a hash that they have seen.
        return digest("receipt", epoch, serial, length, log_digest, self._seed)[:32]

    def _masked(self, log: RoundLog, secrets: tuple[str, ...]) -> tuple[str, ...]:
        """Encrypts and decrypts. A pad goes with one seal, and so with one secret."""
        pads = (int(digest("pad", seal, self._seed), 16) for seal in log.seals)
        return tuple(
            secret and f"{int(secret, 16) ^ pad:0{SECRET_LENGTH}x}"
            for secret, pad in zip(secrets, pads, strict=True)
        )
