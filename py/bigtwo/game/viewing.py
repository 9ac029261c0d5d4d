"""From a log to what one screen shows of it."""

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.messages import Attendance
from bigtwo.game.next_round import next_places
from bigtwo.game.people import Presence, machine_faces
from bigtwo.game.round_log import RoundLog
from bigtwo.game.seating import place_of
from bigtwo.rules import Round
from bigtwo.rules.cards import SEATS


def view_of(log: RoundLog, device: str, hand: int, attendance: Attendance) -> MatchView:
    """`hand` is the device's, as it was dealt."""
    opening, roster, position = log.opening, log.roster, log.position
    terms, rules, places = log.terms, log.rules, next_places(log)
    seats, owners = roster.players, roster.owners
    if log.stage is Stage.LOBBY:
        terms, rules = log.next_terms, log.next_rules
        seats = owners = [places[place_of(rules, s, terms.seats)] for s in range(terms.seats)]
    everyone = _players(log, attendance, {*seats, *owners, *places})
    person = roster.person_with(device)
    seat = seats.index(person.id) if person and person.id in seats else None
    scores = opening.board.totals_of(owners)
    revealed = _revealed(log, scores)
    if revealed and seat is not None:  # The host may since have made this device somebody else's.
        hand = revealed.dealt[seat]
    return MatchView(
        match=f"{opening.table}-{log.serial - log.number + 1}",
        started=opening.started,
        mode=opening.mode,
        rules=rules,
        level=terms.level,
        hints=terms.hints,
        seat=seat,
        players=tuple(everyone[player] for player in seats),
        number=log.number,
        position=position,
        hand=hand & ~position.played if position and seat is not None else 0,
        scores=scores,
        changes=log.revealed.changes if log.revealed else (),
        revealed=revealed,
        fallback="" if log.machines.level == log.terms.level else log.machines.level,
        stood_in=log.machine_moves_for(device),
        log_code=log.digest[:6].upper(),
        stage=log.stage,
        table_id=opening.table,
        clock=terms.clock,
        next_terms=log.next_terms,
        me=person.id if person else None,
        everyone=tuple(everyone.values()),
        owners=tuple(owners),
        next_places=places,
        board=log.board,
        champion=log.champion,
        handovers=tuple(roster.handovers),
        recovering=attendance.recovering,
    )


def _players(log: RoundLog, attendance: Attendance, seated: set[int]) -> dict[int, Player]:
    def counts(player: int) -> bool:
        return player in seated or player in log.opening.seats or log.board.has_played(player)

    people = [each for each in log.roster.people.values() if not each.is_gone or counts(each.id)]
    halts = dict(attendance.halts)
    players = {
        person.id: Player(
            person.name,
            machine=person.presence is not Presence.HERE,
            missing=person.id in attendance.missing,
            is_person=True,
            awaited=person.id in attendance.awaited,
            id=person.id,
            face=person.face,
            presence=person.presence,
            ready=person.id in attendance.ready,
            halt=halts.get(person.id),
            device=person.device,
            held_seat=log.roster.seat_held_by(person),
        )
        for person in people
    }
    for machine, face in machine_faces(people, SEATS).items():
        if counts(machine):
            players[machine] = Player(id=machine, face=face)
    return players


def _revealed(log: RoundLog, scores: tuple[int, ...]) -> Round | None:
    if log.revealed is None:
        return None
    played = log.played
    # Secrets that deal other cards than were played are the audit's to report.
    if any(play.cards & ~played.dealt[seat] for seat, play in played.position.history):
        return None
    return played._replace(scores=scores)
