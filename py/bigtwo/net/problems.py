"""Why a code cannot be used, or a device cannot sit at a table."""

from enum import StrEnum


class JoinProblem(StrEnum):
    # What is wrong with a text that was opened, pasted or scanned.
    NO_CODE = "no-code"
    TOO_LONG = "too-long"
    CUT = "cut"
    NEWER = "newer"
    IS_INVITATION = "is-invitation"
    IS_REPLY = "is-reply"
    OLD_REPLY = "old-reply"
    # What comes between two devices.
    NO_ROUTE = "no-route"
    HOST_IS_OLDER = "host-is-older"
    HOST_IS_NEWER = "host-is-newer"
    # What the host says.
    USED = "used"  # The link was for one person.
    STALE = "stale"  # The link was replaced or withdrawn.
    FULL = "full"
    BUSY = "busy"  # Too many are joining at once.
    DISMISSED = "dismissed"
    ENDED = "ended"


class CodeError(ValueError):
    def __init__(self, problem: JoinProblem) -> None:
        super().__init__(problem.value)
        self.problem = problem
