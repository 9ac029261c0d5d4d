"""Reads the matches that release 1.1 saved.

Its seats become people, each with the seat's number as their id. A log is translated entry by
entry, so that a host and its guests, who update at different times, end with the same digests.
Secrets, seals and marks are made as they were, so a round under way goes on and can be audited.
"""

from typing import Literal, NamedTuple

from bigtwo.game.client import ClientState
from bigtwo.game.codec import decode
from bigtwo.game.deal import digest, hands_of
from bigtwo.game.entries import Dealt, Entry, HandGiven, Machines, Move, Opening, Revealed, Sealed
from bigtwo.game.host import HostState
from bigtwo.game.match_view import Stage
from bigtwo.game.messages import Proposal
from bigtwo.game.people import Person, Presence, free_face, machine_at
from bigtwo.game.report import Fault, Gap, Report
from bigtwo.game.roster import EntryError, require
from bigtwo.game.round_log import RoundLog, rules_of
from bigtwo.game.scoreboard import Result, Scoreboard
from bigtwo.game.seating import place_of
from bigtwo.game.terms import Mode, Terms
from bigtwo.rules import Ending, Rules, score_changes
from bigtwo.rules.cards import SEATS


class _Occupant(NamedTuple):
    holder: str
    name: str
    machine: bool


class _Terms(NamedTuple):
    rules: str
    level: str
    hints: bool
    kind: Literal["terms"] = "terms"


class _Opening(NamedTuple):
    table: str
    chapter: int
    mode: Mode
    terms: _Terms
    started: int
    occupants: tuple[_Occupant, ...]
    results: str  # A hex digit for the cards left by each seat in each earlier round.
    scores: tuple[int, ...]
    version: str
    kind: Literal["open"] = "open"


class _Seated(NamedTuple):
    seat: int
    occupant: _Occupant
    kind: Literal["seat"] = "seat"


class _Dealt(NamedTuple):
    leader: int
    kind: Literal["deal"] = "deal"


class _Revealed(NamedTuple):
    secrets: tuple[str, ...]
    kind: Literal["reveal"] = "reveal"


_Entry = _Opening | _Terms | _Seated | Machines | Sealed | _Dealt | Move | _Revealed


class _Report(NamedTuple):
    chapter: int
    number: int
    fault: str | None
    gap: Gap | None
    seat: int
    turn: int
    cards: int
    expected: int
    deal: str
    sealed: int
    left_out: int
    replayed: int
    stood_in: int
    log: str
    latecomers: int = 0


class _Owed(NamedTuple):
    seat: int
    chapter: int
    entries: tuple[_Entry, ...]
    hand: int


class _Host(NamedTuple):
    seed: str
    entries: tuple[_Entry, ...]
    secrets: tuple[str, ...]
    owed: tuple[_Owed, ...]


class _HostSave(NamedTuple):
    host: _Host
    report: _Report | None
    network: str


class _Client(NamedTuple):
    seed: str
    seat: int | None
    entries: tuple[_Entry, ...]
    hand: int
    proposal: Proposal | None
    report: _Report | None
    halted: bool
    revealed_for: int
    forgiven: int
    first_chapter: int


class _GuestSave(NamedTuple):
    client: _Client
    network: str


def read_host(text: str) -> tuple[HostState, Report | None, str, list[RoundLog]]:
    """The state, the last audit, the network's keys and the logs. Raises FormatError."""
    host, report, network = decode(_HostSave, text)
    current, ended = _log(host.entries), {owed.chapter: _log(owed.entries) for owed in host.owed}
    devices = {person.id: person.device for person in _staying(current)}
    owed = {devices[each.seat]: each.chapter for each in host.owed if each.seat in devices}
    state = HostState(host.seed, _holder(digest("own client", host.seed)), 0, host.secrets, owed)
    return state, _report(report, current), network, [*ended.values(), current]


def read_guest(text: str) -> tuple[ClientState, str, list[RoundLog]]:
    """The state, the network's keys and the log, if there is one. Raises FormatError."""
    client, network = decode(_GuestSave, text)
    logs = [_log(client.entries)] if client.entries else []
    state = ClientState(
        client.seed,
        _holder(client.seed) if logs or client.report else "",
        hand=client.hand,
        proposal=client.proposal,
        report=_report(client.report, logs[0] if logs else None),
        halted=client.halted,
        forgiven=client.forgiven,
        first_serial=client.first_chapter,
        upgraded=logs[0].serial if logs else -1,
    )
    return state, network, logs


def _holder(seed: str) -> str:
    return digest("holder", seed)[:12]


def _report(old: _Report | None, log: RoundLog | None) -> Report | None:
    if old is None:
        return None
    fault = next((fault for fault in Fault if fault == old.fault), None)
    gap = {"redealt": Gap.REDEALT, "rewritten": Gap.FORK}.get(old.fault or "", old.gap)
    players = tuple(log.roster.players) if log else ()
    hands = hands_of(old.deal) if old.deal else ()
    return Report(old.chapter, old.number, fault, gap, *old[4:], players=players, hands=hands)


def _log(entries: tuple[_Entry, ...]) -> RoundLog:
    if not entries or not isinstance(entries[0], _Opening):
        raise EntryError("a log starts with its opening")
    log = RoundLog(_opening(entries[0]))
    for entry in entries[1:]:
        for translated in _translated(log, entry):
            log.append(translated)
    return log


def _opening(old: _Opening) -> Opening:
    terms = Terms(*old.terms[:3])
    rules = rules_of(terms)
    require(len(old.occupants) == SEATS, "a table has four seats")
    people: list[Person] = []
    for seat, occupant in enumerate(old.occupants):
        if occupant.holder:
            person = Person(seat, "", face=free_face(people), place=place_of(rules, seat, SEATS))
            people.append(_occupied(person, occupant))
    seats = tuple(
        seat if occupant.holder else machine_at(place_of(rules, seat, SEATS))
        for seat, occupant in enumerate(old.occupants)
    )
    board, rounds = Scoreboard(), _rounds(old.results)
    for counts in rounds:
        board = board.after(rules, Result(seats, counts, _changes(rules, counts)))
    opening = Opening(old.table, old.mode, terms, old.started, old.version, tuple(people))
    if not old.chapter:
        return opening
    return opening._replace(
        serial=old.chapter,
        number=len(rounds) + 1,
        seats=seats,
        last_winner=rounds[-1].index(0) if rounds else None,
        board=board,
    )


def _rounds(results: str) -> list[tuple[int, ...]]:
    require(not results.strip("0123456789abcd") and not len(results) % SEATS, "no such results")
    counts = [int(digit, 16) for digit in results]
    rounds = [tuple(counts[start : start + SEATS]) for start in range(0, len(counts), SEATS)]
    require(all(each.count(0) == 1 for each in rounds), "a round has one winner")
    return rounds


def _changes(rules: Rules, counts: tuple[int, ...]) -> tuple[int, ...]:
    return score_changes(rules, Ending(counts))


def _translated(log: RoundLog, entry: _Entry) -> list[Entry]:
    match entry:
        case _Terms():
            terms = Terms(*entry[:3])
            # A person kept their seat when the direction changed, and so changed places.
            moves = rules_of(terms).clockwise != log.next_rules.clockwise
            people = [p._replace(place=-(p.place or 0) % SEATS) for p in _staying(log) if moves]
            return [terms, *people]
        case _Seated():
            return _seated(log, entry.seat, entry.occupant)
        case _Dealt():
            return [Dealt(entry.leader)]
        case _Revealed() if log.position and log.stage is Stage.REVEALING:
            return [Revealed(entry.secrets, _changes(log.rules, log.position.counts))]
        case Machines() | Sealed() | Move():
            return [entry]
    raise EntryError("the entry is out of order")


def _seated(log: RoundLog, seat: int, occupant: _Occupant) -> list[Entry]:
    roster, old = log.roster, log.roster.people.get(seat)
    if not occupant.holder:
        return [old._replace(device="", presence=Presence.LEFT)] if old else []
    place = place_of(log.next_rules, seat, SEATS)
    person = old or Person(seat, "", face=free_face(roster.people.values()))
    arrival = _occupied(person._replace(place=place), occupant)
    takes_a_hand = not log.stage.is_between_rounds and seat not in roster.players
    return [arrival, HandGiven(seat, seat)] if takes_a_hand else [arrival]


def _occupied(person: Person, occupant: _Occupant) -> Person:
    presence = Presence.AWAY if occupant.machine else Presence.HERE
    return person._replace(device=occupant.holder, name=occupant.name, presence=presence)


def _staying(log: RoundLog) -> list[Person]:
    return [person for person in log.roster.people.values() if not person.is_gone]
