"""Pairing by codes that people carry across, with no relay."""

import pytest

from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.net.guest_endpoint import Contact
from bigtwo.net.invitations import ANYONE, Target
from bigtwo.net.pairing import OFFERS_KEPT, PairingState
from bigtwo.net.peer_link import Route
from bigtwo.net.problems import CodeError, JoinProblem
from support.network import GuestDevice, Network, Party


@pytest.fixture
def party():
    party = Party(places=(), mode=Mode.TABLE, serverless=True)
    yield party
    assert party.network.sockets == []


def replying(party, link, guest=None):
    if guest:
        guest.open(link)
    guest = guest or GuestDevice(party.network, link)
    party.clock.run_until(lambda: guest.link.reply)
    assert guest.link.contact is Contact.REPLYING
    return guest


def pair(party, *guests):
    for guest in guests:
        party.host.link.take_reply(guest.link.reply)
    party.clock.run(1000)
    assert {guest.link.route for guest in guests} == {Route.DIRECT}
    party.guests += [guest for guest in guests if guest not in party.guests]


def test_a_reply_is_good_after_five_minutes(party):
    guest = replying(party, party.host.fragment(2))
    party.clock.run(300_000)
    pair(party, guest)
    assert guest.match_view.next_places[2] == guest.match_view.me
    assert party.host.link.has_serverless_guest


def test_replies_are_read_in_any_order_and_any_number_of_times(party):
    guests = [replying(party, party.host.fragment(place)) for place in (0, 1, None)]
    replies = [guest.link.reply for guest in guests]
    targets = [party.host.link.take_reply(reply) for reply in (*replies[::-1], *replies)]
    assert targets[3:] == [Target(0), Target(1), ANYONE]
    assert party.host.link.pairing.state(Target(1)) is PairingState.CONNECTING
    assert party.host.link.pairing.state(Target(3)) is PairingState.READY
    party.clock.run(1000)
    party.host.link.take_reply(replies[0])
    party.guests = guests
    party.deal().finish_round()
    assert {guest.match_view.verdict for guest in guests} == {Verdict.VERIFIED}


def test_two_phones_that_answer_one_code_are_both_seated(party):
    link = party.host.fragment(2)
    guests = [replying(party, link), replying(party, link)]
    pair(party, *guests)
    assert {guest.match_view.me for guest in guests} < set(party.host.match_view.next_places)


def test_a_reply_is_still_good_after_the_codes_were_renewed_for_the_camera(party):
    party.host.restart()
    link = party.host.fragment(2)
    guest = replying(party, link)
    party.host.link.choose_way(serverless=True)
    assert party.host.fragment(2) != link
    pair(party, guest)


def test_a_reply_to_a_page_that_has_gone_is_called_old(party):
    guest = replying(party, party.host.fragment(2))
    party.host.restart()
    party.clock.run(1000)
    with pytest.raises(CodeError) as raised:
        party.host.link.take_reply(guest.link.reply)
    assert raised.value.problem is JoinProblem.OLD_REPLY


@pytest.mark.parametrize("who", ["host", "guest"])
def test_after_a_reload_any_fresh_code_gives_a_phone_its_own_hand_back(party, who):
    pair(party, replying(party, party.host.fragment(2)))
    party.deal()
    before = party.guest.match_view
    getattr(party, who).restart()
    party.clock.run(12_000)
    assert party.guest.link.contact is Contact.UNPAIRED
    assert party.host.match_view.player(before.me).missing and party.host.link.needs_pairing(
        before.me
    )
    pair(party, replying(party, party.host.fragment(), party.guest))
    assert (party.guest.match_view.me, party.guest.match_view.hand) == (before.me, before.hand)
    party.finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED


def test_renewing_the_codes_again_and_again_closes_old_offers_but_no_pairing(party):
    pair(party, replying(party, party.host.fragment(2)))
    for _ in range(30):
        party.host.link.choose_way(serverless=True)
        party.clock.run(500)
    assert sum(channel.alive for channel in party.network.channels.values()) <= OFFERS_KEPT + 2
    assert party.guest.link.route is Route.DIRECT


def test_a_phone_whose_connection_failed_says_so_and_can_reply_again(party):
    guest = replying(party, party.host.fragment(2))
    first = guest.link.reply
    party.network.channels[max(party.network.channels)].emit("close")
    assert guest.link.problem is JoinProblem.NO_ROUTE
    guest.link.join("Mei")
    party.clock.run(1000)
    assert guest.link.reply not in ("", first)
    pair(party, guest)


def test_with_no_route_the_seat_says_so_within_fifteen_seconds_until_it_is_renewed():
    party = Party(places=(), network=Network(direct=False), serverless=True)
    pairing = party.host.link.pairing
    party.host.link.take_reply(replying(party, party.host.fragment()).link.reply)
    party.clock.run_until(lambda: pairing.state(ANYONE) is PairingState.STUCK, limit=15_000)
    party.host.link.choose_way(serverless=True, stun=True)
    party.clock.run_until(lambda: pairing.state(ANYONE) is PairingState.READY, limit=1000)
