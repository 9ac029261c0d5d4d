"""Devices that reload, sleep and drop out, and what each screen is told meanwhile."""

import pytest

from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.net.guest_endpoint import Contact
from bigtwo.net.peer_link import Route
from bigtwo.net.problems import JoinProblem
from bigtwo.storage import saves
from bigtwo.storage.store import Trouble
from support.network import GuestDevice, Network, Party
from support.world import first_play, is_to_move

GUEST = 2


@pytest.fixture(params=[True, False], ids=["direct", "relayed"])
def party(request):
    return Party(network=Network(direct=request.param)).deal()


def at_guests_turn(party):
    party.play_until(lambda: is_to_move(party.guest.match_view), [party.host])
    return party.guest.match_view


def is_missing(party):
    return party.host.match_view.players[GUEST].missing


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
        lambda: party.guest.match_view.hand.bit_count() <= 11 and is_to_move(party.guest.match_view)
    )
    before = [device.match_view for device in party.devices]
    getattr(party, who).restart()
    party.clock.run(1000)
    assert [device.match_view for device in party.devices] == before
    party.finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED


def test_a_phone_that_idles_for_ten_minutes_keeps_its_seat(party):
    before = at_guests_turn(party)
    for _ in range(600):
        party.clock.run(1000)
        assert not is_missing(party) and party.guest.link.route is not Route.LOST
    assert party.guest.match_view == before


def test_when_the_hosts_screen_locks_guests_are_told_and_the_turn_resumes(party):
    before = at_guests_turn(party)
    party.host.freeze()
    party.clock.run(10_000)
    assert party.guest.link.contact is Contact.HOST_AWAY
    party.clock.run(50_000)
    party.host.thaw()
    party.clock.run(2000)
    assert party.guest.link.route is not Route.LOST
    assert party.guest.match_view == before


def test_a_missing_player_shows_within_ten_seconds_and_a_move_made_offline_lands_once(party):
    before = at_guests_turn(party)
    party.guest.online = False
    party.guest.take_turn()
    party.clock.run(10_000)
    assert is_missing(party) and not party.host.link.is_offline
    assert party.guest.link.contact is Contact.OFFLINE
    party.clock.run(20_000)
    party.guest.restart()
    party.guest.online = True
    party.guest.wake()
    party.clock.run_until(
        lambda: (
            party.guest.match_view.hand != before.hand or party.guest.match_view.proposed is None
        ),
        limit=3000,
    )
    turns = party.host.match_view.position.history[len(before.position.history) :]
    assert [play.cards for seat, play in turns if seat == GUEST] == [first_play(before)]
    assert not is_missing(party)


def test_a_removed_persons_hand_goes_to_a_machine(party):
    party.host.game.remove(party.guest.match_view.me)
    party.clock.run_until(lambda: party.guest.link.problem is JoinProblem.DISMISSED)
    party.play_until(lambda: party.host.match_view.round_over, [party.host])


def test_guests_hear_that_the_host_has_ended_the_match(party):
    party.host.link.end()
    party.clock.run(2000)
    assert party.guest.link.problem is JoinProblem.ENDED
    assert not saves.is_unfinished(party.host.store, Mode.FRIEND)
    assert party.clock.idle


def test_a_machine_stands_in_and_gives_the_seat_back(party):
    party.guest.online = False
    party.clock.run(10_000)
    party.host.game.stand_in(party.guest.match_view.me)
    party.play_until(lambda: party.host.match_view.players[GUEST].machine, [])
    party.play_until(lambda: party.host.match_view.position.counts[GUEST] < 13, [party.host])
    party.host.restart()
    party.guest.online = True
    party.clock.run_until(lambda: not party.host.match_view.players[GUEST].machine)
    party.finish_round()
    assert party.guest.match_view.report.stood_in and party.guest.match_view.report.fault is None
    assert party.guest.match_view.totals == party.host.match_view.totals


def test_a_host_that_is_offline_knows_that_it_is_the_one(party):
    party.clock.run(5000)
    party.host.online = False
    party.clock.run_until(lambda: is_missing(party), limit=10_000)
    party.clock.run_until(lambda: party.host.link.is_offline, limit=1000)
    party.host.online = True
    party.clock.run_until(lambda: not is_missing(party), limit=3000)
    assert not party.host.link.is_offline


def test_a_phone_that_was_away_when_the_table_ended_is_soon_told_that_it_may_have(party):
    party.guest.shut_down()
    party.host.link.end()
    party.clock.run(60_000)
    party.guest.restart()
    assert party.guest.link.contact is Contact.CONNECTING
    party.clock.run_until(lambda: party.guest.link.contact is Contact.HOST_AWAY, limit=10_000)
    party.clock.run_until(lambda: party.guest.link.contact is Contact.HOST_GONE, limit=20_000)


def test_a_slow_disk_delays_joining_by_its_writes_and_no_more():
    party = Party(places=())
    link = party.host.fragment()
    party.clock.run(1000)
    guest = GuestDevice(party.network, link, join=False)
    party.host.store.delay = guest.store.delay = 50
    guest.link.join("Mei")
    party.clock.run_until(lambda: guest.match_view, limit=600)


def test_a_link_opened_twice_plays_on_in_the_newer_tab(party):
    guest, older = party.guest, party.guest.game
    guest.store = guest.store.other_tab()
    guest.start()
    assert older.trouble is Trouble.OTHER_TAB
    party.finish_round()
    assert guest.match_view.verdict is Verdict.VERIFIED
