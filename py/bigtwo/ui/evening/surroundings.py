"""What the host's or the guest's screen does for the table that it shows."""

from collections.abc import Callable
from typing import NamedTuple


class Surroundings(NamedTuple):
    show: Callable[[], None]  # Brings the screen back from elsewhere in the app.
    open_people: Callable[[], None]
    leave: Callable[[], None]  # After asking, a guest leaves and a host ends the table.
    set_up: Callable[[], None] | None = None  # The host's choices for the next match.
    invite_again: Callable[[int], None] | None = None  # The host's new link for a person.
