"""What a screen adds to the table. Whatever it leaves out is drawn in the usual way."""

from collections.abc import Callable
from typing import NamedTuple

from bigtwo.ui.scene import Child, Node


class Extras(NamedTuple):
    look: str = "table"  # Classes of the whole table.
    heading: tuple[str, str] | None = None  # A title and a detail.
    marks: Child = None  # In the top bar.
    banners: Child = None  # Under the top bar.
    at_seat: Callable[[int], Child] = lambda seat: None  # By the face, such as a `bubble`.
    seconds_left: int | None = None  # On the turn clock.
    tray: Child = None  # At the dock's upper edge, or in a free corner of a tablet.
    dock_buttons: Child = None  # Before Hint, Pass and Play.
    menu_entries: Callable[[], Child] = lambda: None
    last_menu_entry: Callable[[], Child] = lambda: None  # One that ends the game.
    leaving_note: str = ""  # What becomes of the game if the player goes to the main menu.
    result_note: Child = None
    onward: Node | None = None  # The main button once the round is over.
    result_buttons: Child = None  # In place of all the result's buttons.
    bar: Node | None = None  # In place of the top bar.
    felt: Child = None  # In place of the seats and the pile.
