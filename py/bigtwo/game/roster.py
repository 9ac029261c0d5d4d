"""The people of one round, and who plays each hand, as its log has them."""

from collections import Counter
from typing import NamedTuple

from bigtwo.game.codec import FormatError
from bigtwo.game.entries import Arranged, HandGiven, Opening
from bigtwo.game.match_view import Handover
from bigtwo.game.people import (
    FACES,
    MAX_DEVICE,
    MAX_KNOWN,
    MAX_PEOPLE,
    Person,
    Presence,
    clean_name,
    is_machine,
)
from bigtwo.rules.cards import SEATS


class EntryError(FormatError):
    """An entry may not come next in the log."""


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise EntryError(otherwise)


class Holding(NamedTuple):
    """A hand that a device may have seen."""

    seat: int
    first_turn: int


class Roster:
    """Raises EntryError for a change that may not be made, and is then unchanged."""

    def __init__(self, opening: Opening) -> None:
        self.people: dict[int, Person] = {}
        self.players: list[int] = []  # By seat: who plays the hand,
        self.owners = list(opening.seats)  # and whose result it is.
        self.arranged: set[int] | None = None  # The people whom the host wants in the next round.
        self.handovers: list[Handover] = []
        self.changes: Counter[int] = Counter()  # By person.
        self.holders: dict[str, Holding] = {}  # By device.
        for person in opening.people:
            require(person.id not in self.people, "a person is listed once")
            self.change(person, turn=None)
        known = all(each in self.people or -SEATS <= each < 0 for each in opening.seats)
        require(known and len(set(opening.seats)) == len(opening.seats), "no such players")
        self.players = list(opening.seats)
        self._note_holders(0)

    @property
    def is_full(self) -> bool:
        return sum(not person.is_gone for person in self.people.values()) >= MAX_PEOPLE

    def person_with(self, device: str) -> Person | None:
        return next((each for each in self.people.values() if each.device == device != ""), None)

    def seat_of(self, device: str) -> int | None:
        """The seat that is this device's to play, even while a machine stands in."""
        person = self.person_with(device)
        return self.players.index(person.id) if person and person.id in self.players else None

    def device_at(self, seat: int) -> str:
        """The device that makes a seat's moves; empty if a machine does."""
        person = self.people.get(self.players[seat])
        return person.device if person and person.presence is Presence.HERE else ""

    def may_hold(self, device: str, seat: int) -> bool:
        """Nobody sees two hands of one round."""
        return device not in self.holders or self.holders[device].seat == seat

    def seat_held_by(self, person: Person) -> int | None:
        """The one seat that a person may still be given, if they have had a hand this round."""
        if person.device in self.holders:
            return self.holders[person.device].seat
        return self.owners.index(person.id) if person.id in self.owners else None

    def change(self, person: Person, turn: int | None) -> None:
        """`turn` counts the moves so far, or is None when no round is in play."""
        old, holder = self.people.get(person.id), self.person_with(person.device)
        require(0 <= person.id < 1 << 29 and 0 <= person.since < 1 << 29, "no such person")
        require(person.face in FACES and person.place in (None, *range(SEATS)), "no such face")
        require(len(person.device) <= MAX_DEVICE and holder in (None, old), "no such device")
        require(bool(person.device) or person.is_gone, "a person needs a device")
        require(old is not None or len(self.people) < MAX_KNOWN, "too many people have come")
        arrives = not person.is_gone and (old is None or old.is_gone)
        require(not arrives or not self.is_full, "the table is full")
        if turn is not None and person.id in self.players:
            seat = self.players.index(person.id)
            require(self.may_hold(person.device, seat), "a device holds one hand")
        if old and person.device not in (old.device, ""):
            self.handovers.append(Handover(person.id, person.id))
        self.people[person.id] = person._replace(name=clean_name(person.name))
        self.changes[person.id] += 1
        if turn is not None:
            self._note_holders(turn)

    def give(self, entry: HandGiven, turn: int) -> None:
        seat, person = entry.seat, self.people.get(entry.person)
        if person is None or person.presence is not Presence.HERE or person.id in self.players:
            raise EntryError("a hand goes to somebody on the bench")
        require(seat in range(len(self.players)), "no such seat")
        is_free = person.id not in self.owners or self.owners[seat] == person.id
        require(is_free and self.may_hold(person.device, seat), "a person holds one hand")
        self.handovers.append(Handover(self.players[seat], person.id))
        self.players[seat] = person.id
        if is_machine(self.owners[seat]):
            self.owners[seat] = person.id
        self._note_holders(turn)

    def arrange(self, entry: Arranged) -> None:
        chosen = {each: place for place, each in enumerate(entry.places) if each is not None}
        require(
            len(entry.places) <= SEATS and chosen.keys() <= self.people.keys(), "no such people"
        )
        self.arranged = set(chosen)
        for each, place in chosen.items():
            self.people[each] = self.people[each]._replace(place=place)
            self.changes[each] += 1

    def _note_holders(self, turn: int) -> None:
        for seat, player in enumerate(self.players):
            if (person := self.people.get(player)) and person.device:
                self.holders.setdefault(person.device, Holding(seat, turn))
