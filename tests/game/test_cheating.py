"""A test for each row of the table of threats in docs/protocol.md. No cheat ends as verified."""

from collections import Counter
from dataclasses import replace

import pytest

import bigtwo.ai
from bigtwo.game import dealer as dealer_module
from bigtwo.game import host as host_module
from bigtwo.game.deal import hands_of
from bigtwo.game.dealer import Dealer
from bigtwo.game.entries import HandGiven, Machines, Move, Revealed, Sealed
from bigtwo.game.match_view import Stage
from bigtwo.game.next_round import next_opening
from bigtwo.game.people import Presence
from bigtwo.game.report import ChangedMove, Checked, Fault, Gap, Verdict
from bigtwo.game.round_log import RoundLog
from bigtwo.rules import CLASSIC
from bigtwo.rules.cards import DECK, cards_in
from support.cheats import (
    GUEST,
    HOST,
    MACHINE,
    STRANGER,
    at_turn_of,
    host_of,
    publish,
    replace_log,
    report_of,
    tamper,
    write,
)
from support.network import Party


def guest_person(party):
    return host_of(party).log.roster.people[party.guest.match_view.me]


def open_next_with(party, monkeypatch, change):
    """Deal, with an opening that has passed through `change`."""
    with monkeypatch.context() as patch:
        patch.setattr(host_module, "next_opening", lambda *given: change(next_opening(*given)))
        party.host.game.deal()
    party.clock.run(5000)


def with_guest_charged(opening):
    match = (it._replace(total=49) if it.player == 1 else it for it in opening.board.match)
    return opening._replace(board=opening.board._replace(match=tuple(match)))


def test_an_honest_round_is_verified_with_every_machine_move(party):
    party.deal().finish_round()
    table = party.guest.match_view
    assert (table.verdict, table.checked) == (Verdict.VERIFIED, Checked(verified=1))
    assert table.report.replayed == sum(seat in (1, 3) for seat, _ in table.position.history)
    assert hands_of(table.report.deal) == party.host.match_view.revealed.dealt
    assert party.agrees()


# The deal.


def test_a_stacked_deck(party):
    party.host.game.deal()
    log = host_of(party).log
    honest = log.dealt
    log.dealt = lambda secrets: honest(["the best of many tries"])
    report = report_of(party)
    assert (report.fault, report.cards) == (Fault.HAND, honest(["the best of many tries"]).dealt[2])
    assert party.guest.match_view.halted and report.log


def test_a_swapped_secret(party):
    party.host.game.deal()
    party.clock.run_until(lambda: host_of(party).log.stage is Stage.DEALING)
    host_of(party).seed = "another"
    report = report_of(party)
    assert (report.fault, report.seat) == (Fault.SECRET, 4)


def test_a_swapped_seal_gets_no_secret(party):
    def swap(entry):
        is_seal = isinstance(entry, Sealed)
        return Sealed((*entry.seals[:GUEST], "f" * 64, *entry.seals[3:])) if is_seal else entry

    party.host.game.deal()
    tamper(party, swap)
    assert report_of(party).fault is Fault.SEAL
    assert not party.guest.game.heartbeat().secret


def test_picking_a_deal_by_calling_the_guest_missing(party):
    party.host.game.deal()
    party.host.game.stand_in(party.guest.match_view.me)
    assert report_of(party).gap is Gap.LEFT_OUT


def test_picking_a_deal_by_leaving_out_a_secret_of_the_hosts_own(party):
    party.host.game.deal()
    party.clock.run_until(lambda: host_of(party).log.stage is Stage.DEALING)
    own = host_of(party).log.roster.people[0]
    write(party, own._replace(presence=Presence.AWAY), own)
    report = report_of(party)
    assert (report.gap, report.seat) == (Gap.DROPPED, HOST)


@pytest.mark.parametrize("is_left_out_first", [False, True])
def test_a_new_deal_after_a_fake_crash_gets_no_secret(party, is_left_out_first):
    party.host.game.deal()
    party.clock.run_until(lambda: party.guest.match_view.stage is Stage.DEALING)
    if is_left_out_first:
        party.host.game.stand_in(party.guest.match_view.me)
    party.clock.run(150)
    hand, host = party.guest.match_view.hand, host_of(party)
    host.seed = "another"
    replace_log(party, host.log.entries[:1])
    party.guest.restart()
    party.clock.run(15_000)
    table = party.guest.match_view
    assert (table.report.gap, table.halted, table.hand) == (Gap.REDEALT, True, hand)
    assert party.host.match_view.position is None

    party.guest.game.play_on()
    party.play_until(lambda: party.guest.match_view.round_over)
    party.clock.run(1000)
    assert party.guest.match_view.checked == Checked(unfinished=1)


# The play.


@pytest.mark.parametrize("victim", [MACHINE, GUEST])
def test_a_card_that_was_not_dealt(party, victim):
    party.deal()
    dealer = host_of(party).dealer
    hands = list(dealer.round.dealt)
    # The host trades its highest card for another seat's, and plays as if it had been dealt so.
    own, other = (1 << cards_in(hands[seat])[-1] for seat in (HOST, victim))
    hands[HOST] ^= own | other
    hands[victim] ^= own | other
    dealer.round = dealer.round._replace(dealt=tuple(hands))
    while not party.guest.match_view.report:
        party.play_until(lambda: dealer.log.to_move in (HOST, None), [party.guest])
        if dealer.log.to_move == HOST:
            plays = dealer.view().legal_plays()
            dealer.move(Move(next((it for it in plays if it.cards & other), plays[0]).cards))
        publish(party, 100)
    assert party.guest.match_view.report.fault is Fault.CARD


def test_a_move_that_breaks_a_rule(party):
    party.deal()
    at_turn_of(party, MACHINE)
    log = host_of(party).log
    log._apply = lambda entry: None
    write(party, Move(0b10001))  # A 3 and a 4.
    report = party.guest.match_view.report
    assert (report.fault, report.seat, report.cards) == (Fault.RULE, MACHINE, 0b10001)


def test_a_forged_pass_stops_the_guest_and_tells_the_host(party):
    party.deal()
    at_turn_of(party, GUEST, can_pass=True)
    turn = len(party.guest.match_view.position.history) + 1
    write(party, Move(0))
    report = party.guest.match_view.report
    assert (report.fault, report.seat, report.turn) == (Fault.FORGED, GUEST, turn)
    assert party.host.match_view.players[GUEST].halt == report.in_brief()


def test_a_failed_round_stays_failed_and_the_next_can_be_verified(party):
    party.deal()
    at_turn_of(party, GUEST, can_pass=True)
    write(party, Move(0))
    party.guest.game.play_on()
    party.finish_round()
    assert (party.guest.match_view.verdict, party.guest.match_view.halted) == (
        Verdict.FAILED,
        False,
    )
    party.deal().finish_round()
    party.clock.run(1000)
    assert party.guest.match_view.checked == Checked(verified=1, failed=1)


def test_a_pass_forged_by_lending_out_the_guests_hand(party):
    party.deal()
    at_turn_of(party, GUEST, can_pass=True)
    guest = guest_person(party)
    write(party, guest._replace(device=STRANGER.device), Move(0), guest)
    report = report_of(party)
    assert (report.gap, report.seat) == (Gap.BORROWED, GUEST)


def test_a_turn_handed_to_a_machine(party):
    party.deal()
    at_turn_of(party, GUEST)
    party.host.game.stand_in(party.guest.match_view.me)
    host_of(party).move_machine("easy")
    publish(party)
    assert party.guest.match_view.stood_in == 1
    report = report_of(party)
    assert (report.gap, report.stood_in) == (Gap.STOOD_IN, 1)


@pytest.mark.parametrize(("version", "fault"), [(None, Fault.STEERED), ("another", None)])
def test_a_steered_machine(party, monkeypatch, version, fault):
    honest, steered = dealer_module.machine_choice, []

    def steer(view, level, code):
        own = honest(view, level, code)
        others = [play.cards for play in view.legal_plays() if play.cards != own]
        if others and not steered:
            steered.append((view.seat, len(view.position.history) + 1, others[0], own))
            return others[0]
        return own

    monkeypatch.setattr(dealer_module, "machine_choice", steer)
    monkeypatch.setattr(dealer_module, "machine_version", lambda: version or bigtwo.ai.VERSION)
    party.deal()
    report = report_of(party)
    assert report.fault is fault
    if fault:
        assert [(report.seat, report.turn, report.cards, report.expected)] == steered
    else:
        assert report.gap is Gap.VERSION


def test_steering_a_machine_by_posing_as_a_person_who_takes_its_hand_and_leaves(party):
    party.deal()
    at_turn_of(party, MACHINE)
    move = Move(host_of(party).dealer.view().legal_plays()[-1].cards)
    gone = STRANGER._replace(presence=Presence.LEFT)
    write(party, STRANGER, HandGiven(MACHINE, STRANGER.id), move, gone)
    report = report_of(party)
    assert (report.gap, report.seat) == (Gap.BORROWED, MACHINE)


def test_steering_the_machines_by_changing_their_level(party):
    party.deal()
    host_of(party).log._apply = lambda entry: None
    write(party, Machines("hard", bigtwo.ai.VERSION))
    assert party.guest.match_view.report.fault is Fault.RULE


def test_taking_back_moves_is_a_fork_that_names_them(party):
    party.deal()
    at_turn_of(party, HOST, can_pass=True)
    log = host_of(party).log
    before, turn = list(log.entries), log.turn + 1
    party.host.game.play(0)
    party.clock.run_until(party.agrees)
    replace_log(party, before)
    table = party.guest.match_view
    assert (table.verdict, table.report.gap, table.halted) == (Verdict.UNFINISHED, Gap.FORK, True)
    assert table.report.changed == (ChangedMove(turn, HOST, was=0, now=None),)
    assert party.host.match_view.players[GUEST].halt.changed == table.report.changed

    party.guest.game.play_on()
    party.finish_round()
    party.clock.run(1000)
    assert party.guest.match_view.checked == Checked(unfinished=1)


def test_guests_who_are_shown_different_logs_show_different_codes():
    party = Party(places=(2, 1)).deal()
    other = party.guests[1]
    other.online = False
    write(party, host_of(party).log.roster.people[0]._replace(name="Not the same"))
    assert (
        party.host.match_view.log_code
        == party.guest.match_view.log_code
        != other.match_view.log_code
    )


# The result.


def test_a_withheld_reveal_leaves_the_round_unfinished_for_good(party):
    party.deal()
    tamper(party, lambda entry: None if isinstance(entry, Revealed) else entry)
    assert report_of(party).gap is Gap.WITHHELD
    host = host_of(party)
    first = host.log
    host.dealer = Dealer(RoundLog(next_opening(first, 0, bigtwo.ai.VERSION)))
    publish(party, 15_000)
    table = party.guest.match_view
    assert (table.number, table.verdict, table.halted) == (1, Verdict.UNFINISHED, True)
    assert (host.log.number, host.log.sealed) == (2, None)

    # Once the player goes on, the host deals round 1 again, knowing the guest's secret for it.
    host.seed = "another"
    replace_log(party, first.entries[:1])
    party.guest.game.play_on()
    party.play_until(lambda: party.guest.match_view.stage.is_between_rounds)
    party.clock.run(1000)
    assert party.guest.match_view.checked == Checked(unfinished=1)


def test_a_false_result(party):
    party.deal()
    tamper(party, lambda it: it._replace(changes=(0, 1, 9, 1)) if isinstance(it, Revealed) else it)
    assert report_of(party).fault is Fault.SCORES


def test_a_result_that_is_changed_after_it_was_verified(party):
    party.deal().finish_round()
    *moves, revealed = host_of(party).log.entries
    replace_log(party, [*moves, revealed._replace(changes=(0, 1, 9, 1))])
    assert (party.guest.match_view.report.gap, party.guest.match_view.halted) == (Gap.FORK, True)


def with_other_rules(opening):
    rules = replace(CLASSIC, target=1).to_code()
    return opening._replace(terms=opening.terms._replace(rules=rules))


def with_totals_swapped(opening):
    host, guest = opening.people
    people = host._replace(device=guest.device), guest._replace(device=host.device)
    return opening._replace(people=people)


@pytest.mark.parametrize("change", [with_guest_charged, with_other_rules, with_totals_swapped])
@pytest.mark.parametrize(("is_chained", "fault"), [(True, Fault.SCORES), (False, None)])
def test_other_totals_or_rules_in_the_next_round(party, monkeypatch, change, is_chained, fault):
    party.deal().finish_round()
    unchain = {} if is_chained else {"previous": ""}
    open_next_with(party, monkeypatch, lambda opening: change(opening)._replace(**unchain))
    table = party.guest.match_view
    assert (table.halted, table.report.fault, table.number) == (True, fault, 1)
    assert table.verdict is not Verdict.VERIFIED


def test_rounds_that_are_said_to_have_been_played_while_the_guest_was_away(party, monkeypatch):
    party.deal().finish_round()
    later = {"serial": 5, "number": 5, "previous": "f" * 64}
    open_next_with(party, monkeypatch, lambda it: with_guest_charged(it)._replace(**later))
    assert (party.guest.match_view.report.gap, party.guest.match_view.report.number) == (
        Gap.AWAY,
        4,
    )
    report_of(party, number=5)
    assert party.guest.match_view.checked == Checked(verified=2, unfinished=1)


def test_the_shuffle_is_whole_even_and_fixed():
    seats_of_lowest = Counter()
    for number in range(2000):
        hands = hands_of(str(number))
        assert sum(hands) == DECK and {hand.bit_count() for hand in hands} == {13}
        seats_of_lowest[next(seat for seat, hand in enumerate(hands) if hand & 1)] += 1
    assert all(440 < count < 560 for count in seats_of_lowest.values())
    assert hands_of("version 1") == (
        0x1960088406310,
        0x8011A45211042,
        0x45329288A0,
        0x668A0000C040D,
    )
