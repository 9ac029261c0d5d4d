"""The twelve animals that stand for people and machines."""

from functools import cache
from typing import Final

from bigtwo.ui.language import Phrase
from bigtwo.ui.scene import Node, el

ANIMALS: Final = {
    "rat": Phrase("Rat"),
    "ox": Phrase("Ox"),
    "tiger": Phrase("Tiger"),
    "rabbit": Phrase("Rabbit"),
    "dragon": Phrase("Dragon"),
    "snake": Phrase("Snake"),
    "horse": Phrase("Horse"),
    "goat": Phrase("Goat"),
    "monkey": Phrase("Monkey"),
    "rooster": Phrase("Rooster"),
    "dog": Phrase("Dog"),
    "pig": Phrase("Pig"),
}
DEFAULT_FACE: Final = "dragon"  # For a player who has not chosen one.


def animal_name(face: str) -> str:
    return ANIMALS[_known(face)]()


def avatar(face: str) -> Node:
    """A face on a disc of its own colour. The CSS variable `--avatar` sets its size."""
    return art(f"avatar.{_known(face)}")


@cache
def art(name: str) -> Node:
    """A picture of static/art.json, as decoration."""
    return el(f"i.art.{name}", aria_hidden=True)


def _known(face: str) -> str:
    return face if face in ANIMALS else DEFAULT_FACE
