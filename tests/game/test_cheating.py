"""Each way for a host to cheat is caught, and an honest host is never accused."""

from collections import Counter

import pytest

import bigtwo.ai
from bigtwo.game import host as host_module
from bigtwo.game.audit import dealt_round
from bigtwo.game.deal import HOST, hands_of
from bigtwo.game.entries import Machines, Move, Occupant, Revealed, Sealed, Seated
from bigtwo.game.match_view import Fault, Gap, Verdict
from bigtwo.game.round_log import RoundLog
from bigtwo.rules.cards import DECK, cards_in
from support.network import Network, Party

GUEST = 2
MACHINE = 1


@pytest.fixture(params=range(3))
def party(request):
    return Party(network=Network(request.param))


def host_of(party):
    return party.host.game.host


def tamper(party, change):
    """The host passes each entry through `change` on its way into the log."""
    host = host_of(party)
    append = host.append
    host.append = lambda entry: (entry := change(entry)) and append(entry)


def publish(party):
    party.host.game.set_network(party.host.game.network)


def verdict_on(party):
    party.play_until(lambda: party.guest.table.report)
    return party.guest.table.report


def at_turn_of(party, seat, can_pass=False):
    def arrived():
        ledger = host_of(party).ledger
        assert not ledger.finished
        return (
            ledger.to_move == seat
            and party.agrees()
            and (ledger.position.pile.size or not can_pass)
        )

    party.play_until(arrived)


def test_an_honest_round_is_verified_with_every_machine_move(party):
    party.deal().finish_round()
    report, history = party.guest.table.report, party.guest.table.position.history
    assert report.verdict is Verdict.VERIFIED
    assert report.replayed == sum(seat in (1, 3) for seat, _ in history)
    assert hands_of(report.deal) == party.host.table.revealed.dealt
    assert party.agrees()


def test_a_stacked_deck(party, monkeypatch):
    monkeypatch.setattr(host_module, "dealt_round", lambda ledger, _: dealt_round(ledger, "best"))
    party.deal()
    report = verdict_on(party)
    assert (report.fault, report.cards) == (Fault.HAND, hands_of("best")[GUEST])
    assert party.guest.table.halted and report.log


def test_a_swapped_secret(party):
    host = host_of(party)
    use = host._use_secrets
    host._use_secrets = lambda secrets: use(secrets and (*secrets[:HOST], "f" * 64))
    party.deal()
    report = verdict_on(party)
    assert (report.fault, report.seat) == (Fault.SECRET, HOST)


def test_a_swapped_seal_gets_no_secret(party):
    def swap(entry):
        is_seal = isinstance(entry, Sealed)
        return Sealed((*entry.seals[:GUEST], "f" * 64, *entry.seals[3:])) if is_seal else entry

    tamper(party, swap)
    party.host.game.next_round()
    assert verdict_on(party).fault is Fault.SEAL
    assert not party.guest.game.status().secret


@pytest.mark.parametrize("victim", [MACHINE, GUEST])
def test_a_card_that_was_not_dealt(party, victim):
    party.deal()
    host = host_of(party)
    hands = list(host._round.dealt)
    # The host trades its highest card for another seat's, and plays as if it had been dealt so.
    own, other = (1 << cards_in(hands[seat])[-1] for seat in (0, victim))
    hands[0] ^= own | other
    hands[victim] ^= own | other
    host._round = host._round._replace(dealt=tuple(hands))
    while not party.guest.table.report:
        party.play_until(
            lambda: host.ledger.to_move in (0, None) or party.guest.table.report, [party.guest]
        )
        if host.ledger.to_move == 0:
            plays = host._view().legal_plays()
            host._move(Move(next((p for p in plays if p.cards & other), plays[0]).cards))
            publish(party)
        party.clock.run(100)
    assert party.guest.table.verdict is Verdict.FAILED
    played = party.guest.table.position.played & (own | other)
    assert party.guest.table.report.fault is Fault.CARD or not played


def test_a_forged_pass(party):
    party.deal()
    at_turn_of(party, GUEST, can_pass=True)
    turn = len(party.guest.table.position.history) + 1
    host_of(party).append(Move(0))
    publish(party)
    party.clock.run(100)
    report = party.guest.table.report
    assert (report.fault, report.seat, report.turn) == (Fault.FORGED, GUEST, turn)


def test_a_pass_forged_by_lending_out_the_guests_seat(party):
    party.deal()
    at_turn_of(party, GUEST, can_pass=True)
    host = host_of(party)
    guest = host.ledger.occupants[GUEST]
    for entry in (Seated(GUEST, guest._replace(holder="another")), Move(0), Seated(GUEST, guest)):
        host.append(entry)
    publish(party)
    report = verdict_on(party)
    assert (report.gap, report.seat) == (Gap.BORROWED, GUEST)


def test_a_turn_handed_to_a_machine_is_shown_to_its_player(party):
    party.deal()
    at_turn_of(party, GUEST)
    party.host.game.stand_in(GUEST)
    host_of(party).move_machine("easy")
    publish(party)
    party.clock.run_until(party.agrees, limit=5000)
    assert party.guest.table.stood_in == verdict_on(party).stood_in == 1


def test_a_steered_machine(party, monkeypatch):
    honest, steered = host_module.machine_choice, []

    def steer(view, level, code):
        own = honest(view, level, code)
        others = [play.cards for play in view.legal_plays() if play.cards != own]
        if others and not steered:
            steered.append((view.seat, len(view.position.history) + 1, others[0], own))
            return others[0]
        return own

    monkeypatch.setattr(host_module, "machine_choice", steer)
    party.deal()
    report = verdict_on(party)
    assert report.fault is Fault.STEERED
    assert [(report.seat, report.turn, report.cards, report.expected)] == steered


def test_steering_a_machine_by_posing_as_a_person_in_its_seat(party):
    party.deal()
    at_turn_of(party, MACHINE)
    host = host_of(party)
    host.seat(MACHINE, Occupant("someone else", "", machine=False))
    host._move(Move(host._view().legal_plays()[-1].cards))
    host.seat(MACHINE, Occupant())
    publish(party)
    report = verdict_on(party)
    assert (report.verdict, report.gap, report.seat) == (Verdict.UNFINISHED, Gap.BORROWED, MACHINE)


def test_steering_by_changing_the_level(party):
    party.deal()
    ledger = host_of(party).ledger
    ledger.entries.append(Machines("hard", bigtwo.ai.VERSION))
    ledger.digests.append("")
    publish(party)
    party.clock.run(100)
    assert party.guest.table.report.fault is Fault.RULE


def test_a_redeal_after_a_fake_crash(party):
    party.deal()
    hand, host = party.guest.table.hand, host_of(party)
    host.seed, host.ledger = "another", RoundLog.of(host.ledger.entries[:1])
    host._use_secrets(())
    publish(party)
    party.host.restart()
    party.clock.run(15_000)
    assert party.guest.table.report.fault is Fault.REDEALT
    party.guest.restart()
    party.clock.run(15_000)
    assert (party.guest.table.halted, party.guest.table.hand) == (True, hand)
    assert party.host.table.position is None


def test_picking_a_deal_by_calling_the_guest_missing(party):
    party.host.game.next_round()
    party.host.game.stand_in(GUEST)
    party.finish_round()
    assert party.guest.table.report.gap is Gap.LEFT_OUT


def test_no_last_reveal_leaves_the_round_unfinished_and_starts_no_deal(party):
    party.deal()
    tamper(party, lambda entry: None if isinstance(entry, Revealed) else entry)
    assert verdict_on(party).gap is Gap.WITHHELD
    host_of(party).ledger.secrets = ("",) * 5
    party.host.game.next_round()
    party.clock.run(15_000)
    table = party.guest.table
    assert (table.number, table.verdict, table.halted) == (1, Verdict.UNFINISHED, True)
    assert (host_of(party).ledger.number, host_of(party).ledger.seals) == (2, [])


def test_doctored_scores(party):
    party.deal().finish_round()
    ledger = host_of(party).ledger
    results, scores = ledger.carried_over()
    ledger.carried_over = lambda: (results, (0, *scores[1:GUEST], 49, scores[3]))
    party.host.game.next_round()
    party.clock.run(1000)
    assert party.guest.table.report.fault is Fault.SCORES


def test_a_host_that_lost_its_last_save_is_named_and_the_match_can_go_on(party):
    party.deal()
    at_turn_of(party, GUEST)
    old_save = dict(party.host.store.data)
    party.guest.take_turn()
    party.clock.run(100)
    party.host.store.data = old_save
    party.host.restart()
    party.clock.run(15_000)
    assert party.guest.table.report.fault is Fault.REWRITTEN
    party.guest.game.play_on()
    party.finish_round()
    assert party.guest.table.verdict is Verdict.FAILED
    party.deal().finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


def test_a_guest_that_lost_its_last_save_accuses_nobody(party):
    party.deal()
    old_save = dict(party.guest.store.data)
    party.play_until(lambda: party.guest.table.hand.bit_count() < 12)
    party.guest.store.data = old_save
    party.guest.restart()
    party.finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


def test_an_update_mid_round_accuses_nobody(party, monkeypatch):
    party.deal()
    party.play_until(lambda: len(party.guest.table.position.history) > 4)
    monkeypatch.setattr(bigtwo.ai, "VERSION", "later")
    party.host.restart()
    party.guest.restart()
    party.finish_round()
    report = party.guest.table.report
    assert (report.fault, report.gap, party.guest.table.halted) == (None, Gap.VERSION, False)
    party.deal().finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


def test_weights_that_do_not_load_accuse_nobody():
    party = Party(level="expert")
    party.host.unloadable = {"expert"}
    party.deal().finish_round()
    assert (party.guest.table.fallback, party.guest.table.verdict) == ("hard", Verdict.VERIFIED)
    party.host.unloadable, party.guest.unloadable = set(), {"expert"}
    party.deal().finish_round()
    assert party.guest.table.report.gap is Gap.NO_MACHINE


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
