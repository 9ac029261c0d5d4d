"""Lost writes, full disks and updates lose no move that was sent, and accuse nobody."""

import pytest

import bigtwo.ai
from bigtwo.game.entries import Move
from bigtwo.game.match_view import Stage
from bigtwo.game.report import Checked, Gap, Verdict
from bigtwo.game.round_log import RoundLog
from support.cheats import GUEST, HOST, at_turn_of, host_of, report_of
from support.network import Party
from support.world import first_play


def disk_of(device):
    return dict(device.store.disk.values)


def reopen(device, disk):
    device.shut_down()
    device.store.data = disk
    device.start()


def play_turns(party, turns):
    party.play_until(lambda: host_of(party).log.turn >= turns and party.agrees())
    return party.guest.match_view.position.history


def assert_goes_on_verified(party, history):
    party.finish_round()
    party.clock.run(1000)
    for device in party.devices:
        assert device.match_view.position.history[: len(history)] == history
        assert device.match_view.verdict is Verdict.VERIFIED
    assert party.agrees()


@pytest.mark.parametrize("loser", ["host", "guest"])
@pytest.mark.parametrize("stage", [Stage.LOBBY, Stage.SEALING, Stage.DEALING, Stage.PLAYING])
def test_a_device_that_lost_its_writes_takes_them_back_with_the_deal(party, loser, stage):
    device = getattr(party, loser)
    if stage is not Stage.LOBBY:
        party.host.game.deal()
    party.clock.run_until(lambda: device.match_view.stage is stage)
    disk = disk_of(device)
    party.host.game.deal()
    history, hand = play_turns(party, 12), device.match_view.hand
    reopen(device, disk)
    party.clock.run_until(party.agrees, limit=5000)
    assert device.match_view.hand == hand
    assert_goes_on_verified(party, history)


def test_a_host_whose_disk_was_full_takes_back_whole_rounds_and_their_totals(party):
    party.deal()
    party.host.store.full = True
    party.finish_round()
    party.deal().finish_round()
    party.deal()
    history, board = play_turns(party, 5), party.host.match_view.board
    party.host.restart()
    assert party.host.match_view.number == 1
    party.clock.run_until(party.agrees, limit=5000)
    assert (party.host.match_view.number, party.host.match_view.board) == (3, board)
    assert_goes_on_verified(party, history)
    assert party.guest.match_view.checked == Checked(verified=3)


def test_a_guest_that_lost_the_end_of_a_round_is_sent_it_again(party):
    party.deal()
    disk = disk_of(party.guest)
    party.finish_round()
    party.deal()
    history = play_turns(party, 5)
    reopen(party.guest, disk)
    party.clock.run_until(party.agrees, limit=5000)
    assert_goes_on_verified(party, history)
    assert party.guest.match_view.checked == Checked(verified=2)


def test_a_guest_goes_on_without_the_last_entries_of_a_round_that_the_host_has_lost():
    party = Party(places=(1, 2)).deal()
    disk, behind = disk_of(party.host), party.guests[1]
    party.finish_round()
    behind.online = False
    party.guest.game.rename("Another name")
    party.clock.run(100)
    party.host.game.deal()
    party.clock.run(100)
    reopen(party.host, disk)
    party.clock.run_until(lambda: party.host.match_view.number == 2)
    behind.online = True
    assert_goes_on_verified(party, play_turns(party, 1))
    assert behind.match_view.checked == Checked(verified=2)


def test_a_guest_that_was_away_for_rounds_can_still_check_the_one_that_it_played(party):
    party.deal()
    at_turn_of(party, GUEST)
    party.guest.online = False
    party.host.game.stand_in(party.guest.match_view.me)
    for _ in range(3):
        party.play_until(lambda: party.host.match_view.round_over, [party.host])
        party.host.game.deal()
    party.guest.online = True
    party.clock.run_until(party.agrees)
    assert {serial: report.gap for serial, report in party.guest.reports.items()} == {
        1: Gap.STOOD_IN,
        3: Gap.AWAY,
    }


def test_a_reopened_host_adds_nothing_until_every_seated_guest_has_answered():
    party = Party(places=(1, 2)).deal()
    at_turn_of(party, HOST)
    party.guest.online = False
    party.host.restart()
    code, move = party.host.match_view.log_code, first_play(party.host.match_view)
    party.host.game.play(move)
    party.host.game.set_terms(party.host.match_view.next_terms._replace(clock=30))
    party.clock.run(60_000)
    table = party.host.match_view
    assert (table.recovering, table.log_code, table.proposed) == (True, code, move)
    assert [player.awaited for player in table.players] == [False, True, False, False]
    assert party.guests[1].match_view.recovering

    party.guest.online = True
    party.clock.run_until(lambda: not party.host.match_view.recovering)
    table = party.host.match_view
    assert (table.position.history[-1][1].cards, table.next_terms.clock) == (move, 30)


def test_a_host_that_goes_on_without_a_guest_who_had_more_is_not_accused(party):
    party.deal()
    disk, history = disk_of(party.host), play_turns(party, 12)
    party.guest.online = False
    reopen(party.host, disk)
    party.host.game.stand_in(party.guest.match_view.me)
    party.play_until(lambda: host_of(party).log.turn > 3, [party.host])
    party.guest.online = True
    report = report_of(party)
    assert (report.verdict, report.gap) == (Verdict.UNFINISHED, Gap.FORK)
    assert report.changed[-1][:3] == (len(history), history[-1][0], history[-1][1].cards)


def test_a_host_does_not_go_back_to_a_branch_that_it_has_left(party):
    party.deal()
    disk = disk_of(party.host)
    party.finish_round()
    party.deal()
    party.guest.online = False
    reopen(party.host, disk)
    party.clock.run(2000)
    party.host.game.stand_in(party.guest.match_view.me)
    party.guest.online = True
    party.clock.run(20_000)
    assert party.host.match_view.number == 1
    assert (party.guest.match_view.halted, party.guest.match_view.verdict) == (
        True,
        Verdict.UNFINISHED,
    )


def with_an_added_move(status):
    log = RoundLog.of(status.copy)
    log.append(Move(0))
    return status._replace(copy=tuple(log.entries))


def with_an_added_move_and_its_digest(status):
    log = RoundLog.of(with_an_added_move(status).copy)
    return status._replace(length=len(log.entries), digest=log.digest, copy=tuple(log.entries))


def with_secrets(*secrets):
    return lambda status: status._replace(receipt=status.receipt._replace(secrets=secrets))


FORGERIES = {
    "an added move": with_an_added_move,
    "an added move and its digest": with_an_added_move_and_its_digest,
    "a shortened log": lambda status: status._replace(copy=status.copy[:-1]),
    "a later round": lambda status: status._replace(serial=status.serial + 1),
    "another epoch": lambda status: status._replace(receipt=status.receipt._replace(epoch=7)),
    "other secrets": with_secrets("a" * 64, "", "b" * 64, "", "c" * 64),
    "words for secrets": with_secrets("x", "", "y", "", "z"),
    "no secrets": with_secrets(),
    "no receipt": lambda status: status._replace(receipt=None),
    "none": lambda status: status,
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_guest_can_give_back_only_what_the_host_once_said(forgery):
    party = Party().deal()
    disk = disk_of(party.host)
    play_turns(party, 6)
    at_turn_of(party, GUEST, can_pass=True)
    guest, client = party.guest.game, party.guest.game._client
    whole = guest.heartbeat()._replace(receipt=client.state.receipt, copy=tuple(client.log.entries))
    party.guest.online = False
    reopen(party.host, disk)
    own = host_of(party).log.digest
    party.host.game.receive(guest.device, FORGERIES[forgery](whole))
    assert host_of(party).log.digest == (whole.digest if forgery == "none" else own)


def test_a_guest_that_keeps_back_its_secret_holds_up_the_deal_until_it_is_stood_in_for():
    party = Party(places=(2, 1))
    silent = party.guests[1]
    party.host.game.deal()
    party.clock.run_until(lambda: host_of(party).log.sealed)
    silent.online = False
    party.clock.run(30_000)
    assert [it.id for it in party.guest.match_view.players if it.awaited] == [silent.match_view.me]
    party.host.game.stand_in(silent.match_view.me)
    report = report_of(party)
    assert (report.gap, report.seat, silent.match_view.hand) == (Gap.DROPPED, 1, 0)


def test_an_update_of_the_machines_in_mid_round_accuses_nobody(party, monkeypatch):
    party.deal()
    play_turns(party, 8)
    monkeypatch.setattr(bigtwo.ai, "VERSION", "later")
    monkeypatch.setattr(bigtwo.ai, "choose", lambda view, level, seed: view.legal_plays()[-1])
    for device in party.devices:
        device.restart()
    assert (report_of(party).gap, party.guest.match_view.halted) == (Gap.VERSION, False)
    party.deal()
    assert report_of(party, number=2).verdict is Verdict.VERIFIED


def test_weights_that_do_not_load_accuse_nobody():
    party = Party(level="expert")
    party.host.unloadable = {"expert"}
    party.deal().finish_round()
    assert party.guest.match_view.fallback == bigtwo.ai.stand_in("expert")
    assert party.guest.match_view.verdict is Verdict.VERIFIED
    party.host.unloadable, party.guest.unloadable = set(), {"expert"}
    party.deal()
    assert report_of(party, number=2).gap is Gap.NO_MACHINE
