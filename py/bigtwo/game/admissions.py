"""The entries that a host writes as people come, change and go."""

from bigtwo.game.entries import Arranged, Entry
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Dismissal, Wishes
from bigtwo.game.next_round import next_places
from bigtwo.game.people import MAX_KNOWN, Person, Presence, clean_name, free_face
from bigtwo.game.round_log import RoundLog
from bigtwo.game.seating import first_open


def refusal(log: RoundLog, device: str, wishes: Wishes) -> Dismissal | None:
    """Why a device has no place at the table, if it has none."""
    roster, person = log.roster, log.roster.person_with(device)
    if person and person.presence is Presence.REMOVED:
        return Dismissal.REMOVED
    if person and (not person.is_gone or wishes.presence is Presence.LEFT):
        return None
    has_room = (
        log.has_room_for(person) if person else log.has_room and len(roster.people) < MAX_KNOWN
    )
    return None if has_room and not roster.is_full else Dismissal.FULL


def as_wished(log: RoundLog, device: str, wishes: Wishes, may_return: bool) -> Person | None:
    """A device's person with their wishes granted, unless that changes nothing."""
    people, old = log.roster.people, log.roster.person_with(device)
    if old is None and wishes.presence is Presence.LEFT:
        return None
    person = old or Person(max(people, default=-1) + 1, device, face="")
    if wishes.presence in (Presence.AWAY, Presence.LEFT) or may_return:
        presence = Presence.LEFT if wishes.presence is Presence.REMOVED else wishes.presence
        person = person._replace(presence=presence)
    if wishes.name is not None:
        person = person._replace(name=clean_name(wishes.name))
    if not person.is_gone:
        others = [each for each in people.values() if each.id != person.id]
        person = person._replace(face=free_face(others, wishes.face, person.face))
    return None if person == old else person


def with_place(log: RoundLog, person: Person, wish: int | None) -> list[Entry]:
    """Somebody arrives, or asks for a place. Without a free one, they are on the bench."""
    places = next_places(log)
    if person.id not in places:
        return [person._replace(place=first_open(places, wish))]
    if log.stage is not Stage.LOBBY or wish is None or first_open(places, wish) != wish:
        return []
    moved = [None if each < 0 or each == person.id else each for each in places]
    moved[wish] = person.id
    return [Arranged(tuple(moved))]


def handed_over(log: RoundLog, person: Person, device: str) -> list[Entry]:
    """A person's name, hand and totals move to a device. Whoever that was is gone."""
    roster, other = log.roster, log.roster.person_with(device)
    is_live = not log.stage.is_between_rounds
    if other == person or person.presence is Presence.REMOVED:
        return []
    if is_live and device in roster.holders:
        return []
    if person.is_gone and roster.is_full and (other is None or other.is_gone):
        return []
    others = [each for each in roster.people.values() if each not in (person, other)]
    moved = person._replace(
        device=device, presence=Presence.HERE, face=free_face(others, person.face)
    )
    return [other._replace(device="", presence=Presence.LEFT), moved] if other else [moved]
