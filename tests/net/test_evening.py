"""What happens to real devices in an evening."""

import json

import pytest

from bigtwo.game.match_view import Gap, Mode, Verdict
from bigtwo.net.codes import JoinProblem
from bigtwo.net.peer_link import Route
from bigtwo.net.ports import Relay
from bigtwo.net.relays import chosen_relays, listed_relays
from bigtwo.storage import saves
from bigtwo.storage.saves import Trouble
from support.network import RELAYS, GuestDevice, HostDevice, Network, Party
from support.simulation import simulate
from support.world import first_play, is_to_move

GUEST = 2


@pytest.fixture(params=[True, False], ids=["direct", "relayed"])
def party(request):
    return Party(network=Network(direct=request.param)).deal()


def at_guests_turn(party):
    party.play_until(lambda: is_to_move(party.guest.table), [party.host])
    return party.guest.table


def is_missing(party):
    return party.host.table.players[GUEST].missing


@pytest.mark.parametrize("seed", range(25))
def test_a_match_survives_drops_repeats_reordering_and_restarts(seed):
    assert simulate(seed)["matches"] == 1


def test_the_page_can_tell_the_route(party):
    party.clock.run(1000)
    assert party.guest.link.route is (Route.DIRECT if party.network.direct else Route.RELAY)


def test_play_moves_to_the_relays_when_the_channel_dies_and_back_again():
    party = Party().deal()
    party.clock.run(1000)
    party.network.direct = False
    party.clock.run_until(lambda: party.guest.link.route is Route.RELAY, limit=6000)
    party.finish_round()
    party.network.direct = True
    party.clock.run_until(lambda: party.guest.link.route is Route.DIRECT)


def test_direct_play_costs_the_relays_nothing():
    party = Party().deal()
    party.clock.run(1000)
    party.network.published.clear()
    party.finish_round()
    assert party.network.published == []


@pytest.mark.parametrize("who", ["host", "guest"])
def test_a_reload_keeps_seat_cards_and_turn(party, who):
    party.play_until(
        lambda: party.guest.table.hand.bit_count() <= 11 and is_to_move(party.guest.table)
    )
    before = [device.table for device in party.devices]
    getattr(party, who).restart()
    party.clock.run(1000)
    assert [device.table for device in party.devices] == before
    party.finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


def test_a_phone_that_idles_for_ten_minutes_keeps_its_seat(party):
    before = at_guests_turn(party)
    for _ in range(600):
        party.clock.run(1000)
        assert not is_missing(party) and party.guest.link.route is not Route.LOST
    assert party.guest.table == before


def test_when_the_hosts_screen_locks_guests_are_told_and_the_turn_resumes(party):
    before = at_guests_turn(party)
    party.host.freeze()
    party.clock.run(10_000)
    assert party.guest.link.route is Route.LOST and party.guest.link.no_answer
    party.clock.run(50_000)
    party.host.thaw()
    party.clock.run(2000)
    assert party.guest.link.route is not Route.LOST
    assert party.guest.table == before


def test_a_missing_player_shows_within_ten_seconds_and_a_move_made_offline_lands_once(party):
    before = at_guests_turn(party)
    party.guest.online = False
    party.guest.take_turn()
    party.clock.run(10_000)
    assert is_missing(party)
    party.clock.run(20_000)
    party.guest.restart()
    party.guest.online = True
    party.guest.wake()
    party.clock.run_until(
        lambda: party.guest.table.hand != before.hand or party.guest.table.proposed is None,
        limit=3000,
    )
    turns = party.host.table.position.history[len(before.position.history) :]
    assert [play.cards for seat, play in turns if seat == GUEST] == [first_play(before)]
    assert not is_missing(party)


def test_a_machine_stands_in_for_whole_rounds_and_gives_the_seat_back(party):
    party.guest.online = False
    party.clock.run(10_000)
    party.host.game.stand_in(GUEST)
    for _ in range(2):
        party.play_until(lambda: party.host.table.round_over, [party.host])
        party.host.game.next_round()
    party.host.restart()
    party.guest.online = True
    party.clock.run_until(lambda: not party.host.table.players[GUEST].machine)
    audits = {number: report.gap for number, report in party.guest.reports.items()}
    assert audits == {1: None, 2: Gap.AWAY}
    assert party.guest.reports[1].stood_in
    party.finish_round()
    assert party.guest.table.totals == party.host.table.totals


def test_a_player_who_returns_in_another_browser_gets_the_seat_and_its_hand(party):
    before, old = at_guests_turn(party), party.guest
    old.online = False
    party.clock.run(10_000)
    party.host.link.invite_again(GUEST)
    party.guests = [GuestDevice(party.network, party.host.fragment(GUEST), name="")]
    party.clock.run(1000)
    table = party.guests[0].table
    assert (table.hand, table.position, table.players) == (
        before.hand,
        before.position,
        before.players,
    )
    old.online = True
    party.clock.run_until(lambda: old.link.problem is JoinProblem.DISMISSED)
    assert not saves.saved_names(old.store, "seat/")
    party.finish_round()
    assert party.guests[0].table.verdict is Verdict.VERIFIED


def test_a_new_invitation_is_withdrawn_when_the_old_device_returns(party):
    party.guest.online = False
    party.clock.run(10_000)
    party.host.link.invite_again(GUEST)
    link = party.host.fragment(GUEST)
    party.guest.online = True
    party.clock.run_until(lambda: not is_missing(party))
    late = GuestDevice(party.network, link)
    party.clock.run(1000)
    assert (late.link.problem, late.table) == (JoinProblem.STALE, None)


def test_a_freed_seat_goes_to_a_machine(party):
    party.host.link.free(GUEST)
    party.clock.run_until(lambda: party.guest.link.problem is JoinProblem.DISMISSED)
    party.play_until(lambda: party.host.table.round_over, [party.host])


def test_guests_hear_that_the_host_has_ended_the_match(party):
    party.host.link.end()
    party.clock.run(2000)
    assert party.guest.link.problem is JoinProblem.ENDED
    assert not saves.is_unfinished(party.host.store, Mode.FRIEND)
    assert party.clock.idle


def test_a_link_opened_twice_plays_on_in_the_newer_tab(party):
    older = party.guest.game
    party.guest.start()
    older.check_owner()
    assert older.trouble is Trouble.OTHER_TAB
    party.finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


def test_a_latecomer_takes_over_a_machines_hand_and_a_phone_starts_the_next_round():
    party = Party(seats=[0], mode=Mode.TABLE).deal()
    party.play_until(lambda: len(party.host.table.position.history) > 5)
    late = GuestDevice(party.network, party.host.fragment(3))
    party.guests.append(late)
    party.clock.run_until(lambda: late.table)
    assert late.table.hand.bit_count() == late.table.position.counts[3]
    party.finish_round()
    assert {device.table.verdict for device in party.devices} == {Verdict.VERIFIED}
    assert party.guest.table.report.latecomers == 1 << 3
    late.game.next_round()
    party.clock.run_until(lambda: party.host.table.number == 2 and party.host.table.position)


def test_two_who_scan_one_code_get_one_seat_between_them():
    network = Network()
    link = HostDevice(network).fragment(GUEST)
    rivals = [GuestDevice(network, link), GuestDevice(network, link)]
    network.clock.run(2000)
    outcomes = {(rival.table is not None, rival.link.problem) for rival in rivals}
    assert outcomes == {(True, None), (False, JoinProblem.USED)}


def test_no_relay_is_noticed_within_ten_seconds():
    network = Network()
    host = HostDevice(network)
    host.online = False
    host.restart()
    network.clock.run_until(lambda: host.link.no_relay, limit=10_000)
    host.online = True
    network.clock.run_until(lambda: not host.link.no_relay, limit=20_000)


def test_serverless_pairing_survives_five_minutes_and_touches_no_relay():
    network = Network()
    host = HostDevice(network, serverless=True)
    guest = GuestDevice(network, host.fragment(GUEST))
    network.clock.run(300_000)
    host.link.offers.take_reply(guest.link.reply)
    network.clock.run(1000)
    assert guest.link.route is Route.DIRECT and guest.table.seat == GUEST
    assert network.sockets == []


def test_serverless_pairing_with_no_route_says_so_within_fifteen_seconds():
    network = Network(direct=False)
    host = HostDevice(network, serverless=True)
    guest = GuestDevice(network, host.fragment(GUEST))
    network.clock.run(1000)
    host.link.offers.take_reply(guest.link.reply)
    network.clock.run_until(lambda: host.link.offers.is_stuck, limit=15_000)


def test_devices_choose_the_same_few_of_the_default_relays(request):
    listing = json.loads((request.config.rootpath / "static/network.json").read_text())
    listed = listed_relays(listing)
    assert len(listed) == len(listing["mqtt"]) + len(listing["nostr"])
    chosen = chosen_relays(listed, "table")
    assert len(chosen) == 9 and chosen == chosen_relays(listed[::-1], "table")


def test_a_mistake_in_network_json_leaves_the_rest_in_use():
    listing = {"mqtt": "wss://a.test", "nostr": [7, "https://b.test", " wss://two.test "]}
    assert listed_relays(listing) == [RELAYS[1]] == [Relay("nostr", "wss://two.test")]
