"""The people at a table, and the machines that fill its empty places."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Final, Literal, NamedTuple

MAX_PEOPLE: Final = 12
MAX_KNOWN: Final = 48  # With those who have gone, and whose totals remain.
MAX_NAME: Final = 20
MAX_DEVICE: Final = 32
FACES: Final = (
    *("dragon", "dog", "horse", "rooster", "goat", "ox"),
    *("snake", "rat", "monkey", "rabbit", "tiger", "pig"),
)
_JOINERS: Final = "\u200c\u200d"  # Unprintable, but part of many emoji and of Persian.


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # A machine finishes their hand, and they are not dealt in until they are back.
    LEFT = "left"  # Likewise, and they no longer count towards the twelve.
    REMOVED = "removed"  # Likewise, and their device may not come back.


class Person(NamedTuple):
    """As an entry of the log: somebody arrives, or is now like this."""

    id: int  # From 0, in order of arrival. A machine's is negative.
    device: str
    name: str = ""
    face: str = FACES[0]
    presence: Presence = Presence.HERE
    place: int | None = None  # Where they sit, or last sat.
    since: int = 0  # The serial of the round in which they last sat down or got up.
    kind: Literal["person"] = "person"

    @property
    def is_gone(self) -> bool:
        return self.presence in (Presence.LEFT, Presence.REMOVED)


def machine_at(place: int) -> int:
    """Each place has a machine of its own, with its own totals."""
    return -1 - place


def is_machine(player: int) -> bool:
    return player < 0


def clean_name(typed: str) -> str:
    """One short line, with nothing that could hide or reorder the text around it."""
    spaced = " ".join(typed[: MAX_NAME * 10].split())
    kept = "".join(letter for letter in spaced if letter.isprintable() or letter in _JOINERS)
    return " ".join(kept.strip(" " + _JOINERS)[:MAX_NAME].split()).rstrip(" " + _JOINERS)


def free_face(others: Iterable[Person], *wishes: str) -> str:
    """The first wish that nobody else at the table wears, or else any such face."""
    taken = {person.face for person in others if not person.is_gone}
    return next((f for f in (*wishes, *FACES) if f in FACES and f not in taken), FACES[0])


def machine_faces(people: Iterable[Person], places: int) -> dict[int, str]:
    """Machines wear the last faces of the list, and give one up if a person takes it."""
    taken = {person.face for person in people}
    usual = FACES[::-1][:places]
    spare = (face for face in FACES[::-1][places:] if face not in taken)
    return {
        machine_at(place): next(spare, face) if face in taken else face
        for place, face in enumerate(usual)
    }


def distinct_labels(names: Mapping[int, str], reserved: Iterable[str] = ()) -> dict[int, str]:
    """Number each name that is reserved or repeats an earlier one: Mei, Mei 2, You 2."""
    uses = Counter(name.casefold() for name in reserved)
    typed = {name.casefold() for name in names.values()}
    labels = {}
    for player, name in names.items():
        key = name.casefold()
        uses[key] += 1
        while uses[key] > 1 and f"{key} {uses[key]}" in typed:
            uses[key] += 1
        labels[player] = f"{name} {uses[key]}" if uses[key] > 1 else name
    return labels
