"""How the next round opens. It follows from the log, so a guest can check the host's word."""

from bigtwo.game.entries import Opening
from bigtwo.game.match_view import Stage
from bigtwo.game.people import MAX_KNOWN, Person, is_machine
from bigtwo.game.round_log import RoundLog
from bigtwo.game.seating import line_up, place_of
from bigtwo.game.terms import Rotation, Terms


def starts_a_match(log: RoundLog) -> bool:
    return log.stage in (Stage.LOBBY, Stage.MATCH_OVER)


def coming_terms(log: RoundLog) -> Terms:
    return log.next_terms if starts_a_match(log) else log.terms.updated_mid_match(log.next_terms)


def next_places(log: RoundLog) -> tuple[int, ...]:
    """The player for each place, if the next round were dealt now."""
    roster, terms = log.roster, coming_terms(log)
    people = _with_their_places(log)
    if roster.arranged is not None:
        return line_up(people, roster.arranged, terms.seats, Rotation.HOST, loser=-1)
    return line_up(people, roster.players, terms.seats, terms.rotation, _biggest_loser(log))


def next_opening(log: RoundLog, now: int, version: str) -> Opening:
    terms, places, is_new = coming_terms(log), next_places(log), starts_a_match(log)
    rules = log.next_rules if is_new else log.rules
    seats = tuple(places[place_of(rules, seat, terms.seats)] for seat in range(terms.seats))
    people = [_moved(person, log, places) for person in _with_their_places(log)]
    if len(people) > MAX_KNOWN // 2:
        people = [each for each in people if not each.is_gone or log.board.has_played(each.id)]
    return Opening(
        table=log.opening.table,
        mode=log.opening.mode,
        terms=terms,
        started=now if is_new else log.opening.started,
        version=version,
        people=tuple(people),
        serial=log.serial + 1,
        number=1 if is_new else log.number + 1,
        seats=seats,
        last_winner=None if is_new else seat_of_winner(log, seats),
        board=log.board.for_new_match() if is_new else log.board,
        next_terms=None if log.next_terms == terms else log.next_terms,
        previous=log.digest,
    )


def follows(opening: Opening, last: RoundLog) -> bool:
    """Whether the terms, people, seats and totals are those that the last round leaves."""
    return opening == next_opening(last, opening.started, opening.version)


def seat_of_winner(log: RoundLog, seats: tuple[int, ...]) -> int | None:
    """Where a round's winner is among the next round's players, if they are still in."""
    winner = log.roster.players[log.position.turn] if log.position else None
    return seats.index(winner) if winner in seats else None


def _with_their_places(log: RoundLog) -> list[Person]:
    """Somebody who was given a hand stays in its place, unless the host has arranged otherwise."""
    roster, people = log.roster, dict(log.roster.people)
    for seat, player in enumerate(roster.players):
        if player not in (*log.opening.seats, *(roster.arranged or ())):
            place = place_of(log.rules, seat, log.terms.seats)
            people[player] = people[player]._replace(place=place, since=log.serial)
    return list(people.values())


def _moved(person: Person, log: RoundLog, places: tuple[int, ...]) -> Person:
    if person.id in places:
        person = person._replace(place=places.index(person.id))
    stays_put = (person.id in places) == (person.id in log.roster.players)
    return person if stays_put else person._replace(since=log.serial + 1)


def _biggest_loser(log: RoundLog) -> int:
    """Among the people, in the round just over."""
    if log.revealed is None:
        return -1
    sign = -1 if log.rules.chips else 1
    losses = zip(
        (sign * change for change in log.revealed.changes), log.roster.players, strict=True
    )
    return max(((loss, each) for loss, each in losses if not is_machine(each)), default=(0, -1))[1]
