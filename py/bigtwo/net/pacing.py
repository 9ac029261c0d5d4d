"""How often something may be done, or is tried again. All times are in milliseconds."""


class RateLimit:
    """Allows a burst, and after that one more for each `interval` that passes."""

    def __init__(self, burst: int, interval: int) -> None:
        self._burst, self._interval = burst, interval
        self._spent_until = 0

    def take(self, now: int) -> bool:
        """Use up one turn, if there is one."""
        if self._spent_until - now > (self._burst - 1) * self._interval:
            return False
        self._spent_until = max(self._spent_until, now) + self._interval
        return True


def slowing(waited: int, share: int, least: int, most: int) -> int:
    """The pause between two tries: one `share`th of the time waited so far, within bounds."""
    return min(max(least, waited // share), most)
