"""How a host that has lost its last writes takes back what it once said, and nothing else."""

from bigtwo.game.deal import SECRET_LENGTH, digest
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Receipt, Status
from bigtwo.game.roster import EntryError
from bigtwo.game.round_log import RoundLog


def receipt_for(seed: str, epoch: int, log: RoundLog, secrets: tuple[str, ...]) -> Receipt:
    live = _masked(seed, log, secrets) if log.stage is Stage.PLAYING else ()
    return Receipt(_mac(seed, epoch, log.serial, len(log.entries), log.digest), epoch, live)


def is_ahead(seed: str, epoch: int, log: RoundLog, status: Status) -> bool:
    """Whether a guest holds a log that this host wrote, and that could extend its own."""
    receipt = status.receipt
    if receipt is None or status[:2] <= (log.serial, len(log.entries)):
        return False
    # A later round from an earlier epoch belongs to a branch that the host has since left.
    is_in_line = status.serial == log.serial or receipt.epoch >= epoch
    return is_in_line and receipt.mac == _mac(seed, receipt.epoch, *status[:3])


def taken_back(seed: str, own: RoundLog, status: Status) -> tuple[RoundLog, tuple[str, ...]]:
    """The log and secrets of a status that `is_ahead`. Raises EntryError if it is forged."""
    log = RoundLog.of(status.copy)
    extends = log.serial > own.serial or log.begins_with(len(own.entries), own.digest)
    if status.receipt is None or log.digest != status.digest or not extends:
        raise EntryError("the log is not the host's")
    if log.stage is not Stage.PLAYING:
        return log, log.revealed.secrets if log.revealed else ()
    try:
        secrets = _masked(seed, log, status.receipt.secrets)
    except ValueError as error:
        raise EntryError("those are not secrets") from error
    if [secret and log.seal_of(secret, seat) for seat, secret in enumerate(secrets)] != log.seals:
        raise EntryError("the secrets are not the sealed ones")
    return log, secrets


def _mac(seed: str, epoch: int, serial: int, length: int, log_digest: str) -> str:
    # The key comes last, so that nobody can extend a hash that they have seen.
    return digest("receipt", epoch, serial, length, log_digest, seed)[:32]


def _masked(seed: str, log: RoundLog, secrets: tuple[str, ...]) -> tuple[str, ...]:
    """Encrypts and decrypts. A pad goes with one seal, and so with one secret."""
    return tuple(
        secret and f"{int(secret, 16) ^ int(digest('pad', seal, seed), 16):0{SECRET_LENGTH}x}"
        for secret, seal in zip(secrets, log.seals, strict=True)
    )
