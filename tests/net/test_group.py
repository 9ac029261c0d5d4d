"""One link for everyone: who gets in by it, who does not, and what each is told."""

import pytest

from bigtwo.game.people import MAX_PEOPLE
from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.net.guest_endpoint import Contact
from bigtwo.net.guest_slots import saved_invitation
from bigtwo.net.invitations import Invitation, Target
from bigtwo.net.peer_link import Route
from bigtwo.net.problems import JoinProblem
from bigtwo.rules import HONGKONG
from bigtwo.storage import saves
from support.network import GuestDevice, HostDevice, Network, Party


def people_at(party):
    return [person.id for person in party.host.match_view.people]


def place_of(guest):
    return guest.match_view.next_places.index(guest.match_view.me)


def arrive(party, link, name="Late"):
    guest = GuestDevice(party.network, link, name)
    party.clock.run(2000)
    return guest


def test_a_link_says_who_invites_to_what_and_opening_it_claims_nothing():
    host = HostDevice(Network(), rules=HONGKONG, level="6", seats=3, clock=30)
    host.game.rename("Mei", "tiger")
    guest = GuestDevice(host.network, host.fragment(), join=False)
    host.clock.run(5000)
    mode, terms, name, face = guest.invitation.preview
    assert (mode, terms, name, face) == (Mode.FRIEND, host.match_view.next_terms, "Mei", "tiger")
    assert guest.link.contact is Contact.INVITED and len(host.match_view.people) == 1


def test_a_link_is_shown_only_once_a_crash_could_not_undo_it():
    host = HostDevice(Network())
    host.store.delay = 5000
    link = host.fragment()
    host.restart()
    assert host.fragment() == link


@pytest.mark.parametrize("direct", [True, False])
def test_eleven_join_at_once_by_one_link_and_the_thirteenth_is_refused(direct):
    party = Party(places=(), network=Network(direct=direct, jitter=50))
    link = party.host.fragment()
    party.clock.run(1000)
    party.guests = [GuestDevice(party.network, link) for _ in range(MAX_PEOPLE - 1)]
    party.clock.run(2000)
    assert sorted(guest.match_view.me for guest in party.guests) == people_at(party)[1:]
    party.deal()
    party.clock.run(3000)
    extra = arrive(party, link)
    assert (extra.link.problem, extra.match_view) == (JoinProblem.FULL, None)
    party.play_until(lambda: party.host.match_view.round_over and party.agrees())
    party.guests.pop().link.leave()
    party.clock.run(3000)
    extra.link.join("Late")
    party.clock.run_until(
        lambda: extra.match_view and extra.match_view.me in people_at(party), limit=3000
    )


def test_the_link_stays_good_when_the_terms_change_and_the_host_reloads():
    party = Party(places=[None])
    link = party.host.fragment()
    party.host.game.set_terms(party.host.match_view.next_terms._replace(rules=HONGKONG.to_code()))
    party.deal().finish_round()
    party.host.restart()
    assert party.host.fragment() != link
    assert arrive(party, link).match_view.rules == HONGKONG


def test_a_friend_who_taps_while_the_hosts_page_is_closed_is_seated_when_it_reopens():
    host = HostDevice(Network())
    link = host.fragment()
    host.shut_down()
    guest = GuestDevice(host.network, link)
    host.clock.run(10_000)
    assert guest.link.contact is Contact.HOST_AWAY
    host.clock.run(1_800_000)
    assert guest.link.contact is Contact.HOST_GONE
    host.restart()
    host.clock.run_until(lambda: guest.link.contact is Contact.CONNECTED, limit=7000)


def test_a_removed_person_is_told_and_cannot_return_by_a_replaced_link():
    party = Party(places=[None, None]).deal()
    link, (removed, other) = party.host.fragment(), party.guests
    kept = dict(removed.store.data)
    party.host.game.remove(removed.match_view.me)
    party.host.link.replace_link()
    party.clock.run_until(lambda: removed.link.problem is JoinProblem.DISMISSED, limit=3000)
    assert not saves.saved_names(removed.store, saves.SEAT_SLOTS)
    party.host.restart()
    removed.open(link)
    party.clock.run(2000)
    assert (removed.link.problem, removed.match_view) == (JoinProblem.STALE, None)

    removed.store.data, removed.heard[:] = kept, []
    removed.open(party.host.fragment())  # With the old key, not even the new link helps.
    party.clock.run(2000)
    assert removed.link.problem is JoinProblem.DISMISSED
    assert not any('"update"' in text for text in removed.heard)

    other.open(link)
    party.guests = [other]
    party.finish_round()
    assert other.match_view.verdict is Verdict.VERIFIED
    assert arrive(party, party.host.fragment()).match_view.me in people_at(party)


def test_a_key_that_was_kept_in_reserve_goes_with_the_replaced_link():
    party = Party(places=())
    spare = GuestDevice(party.network, party.host.fragment())
    party.clock.run_until(lambda: spare.link._has_joined)
    spare.shut_down()
    party.host.link.replace_link()
    party.clock.run(1000)
    spare.restart()
    party.clock.run(15_000)
    assert (spare.link.problem, spare.match_view, people_at(party)) == (
        JoinProblem.STALE,
        None,
        [0],
    )


def test_someone_who_leaves_frees_the_seat_and_comes_back_as_the_same_person():
    party = Party().deal()
    party.finish_round()
    guest, me, standings = party.guest, party.guest.match_view.me, party.host.match_view.standings
    guest.link.leave()
    party.clock.run(5000)
    assert me not in people_at(party) and guest.game.closed
    party.network.posts.clear()
    party.clock.run(60_000)
    party.network.posts.clear()
    party.clock.run(40_000)
    assert len(party.network.posts) <= len(party.network.relays)  # Only the host's own echoes.
    guest.restart()
    guest.link.join("Mei")
    party.clock.run_until(lambda: me in people_at(party), limit=3000)
    assert (guest.match_view.me, guest.match_view.standings) == (me, standings)


def test_a_guest_finds_the_way_back_with_no_link_at_hand():
    party = Party()
    guest = party.guest
    guest.open(saved_invitation(guest.game).fragment())
    party.clock.run_until(lambda: guest.link.contact is Contact.CONNECTED, limit=1000)
    assert len(people_at(party)) == 2


def test_a_phone_that_scans_a_second_seat_moves_in_the_lobby_and_keeps_its_seat_in_a_round():
    party = Party(places=[0], mode=Mode.TABLE)
    guest = party.guest
    guest.open(party.host.fragment(3))
    party.clock.run(1000)
    assert (place_of(guest), len(people_at(party))) == (3, 1)
    party.deal()
    before = guest.match_view
    guest.open(party.host.fragment(1))
    party.clock.run(1000)
    assert (guest.match_view.seat, guest.match_view.hand, place_of(guest)) == (
        before.seat,
        before.hand,
        3,
    )
    assert len(people_at(party)) == len(saves.saved_names(guest.store, saves.SEAT_SLOTS)) == 1


def test_two_who_scan_one_seats_code_both_get_a_place():
    host = HostDevice(Network(), Mode.TABLE)
    link = host.fragment(2)
    rivals = [GuestDevice(host.network, link), GuestDevice(host.network, link)]
    host.clock.run(2000)
    places = {place_of(rival) for rival in rivals}
    assert len(places) == 2 and 2 in places


@pytest.mark.parametrize("mode", [Mode.FRIEND, Mode.TABLE])
def test_a_latecomer_gets_no_live_hand_by_a_link_and_is_dealt_in_next(mode):
    party = Party(mode=mode).deal()
    late = party.add_guest(3)
    assert (late.match_view.seat, late.match_view.hand) == (None, 0)
    party.finish_round()
    party.deal()
    assert late.match_view.hand.bit_count() == 13


def test_a_link_made_for_a_missing_person_gives_their_hand_to_one_device():
    party = Party().deal()
    old, before = party.guest, party.guest.match_view
    old.online = False
    party.clock.run(10_000)
    party.host.link.invite_again(before.me)
    link = party.host.fragment(person=before.me)
    party.guests = [arrive(party, link, name="")]
    assert (party.guest.match_view.me, party.guest.match_view.hand) == (before.me, before.hand)
    assert party.host.link.invited_again == []
    second = arrive(party, link)
    assert (second.link.problem, second.match_view) == (JoinProblem.USED, None)
    old.online = True
    party.clock.run_until(lambda: old.link.problem is JoinProblem.DISMISSED)
    party.finish_round()
    assert party.guest.match_view.report.fault is None


def test_a_link_made_for_a_missing_person_is_withdrawn_when_their_device_returns():
    party = Party().deal()
    me = party.guest.match_view.me
    party.guest.online = False
    party.clock.run(10_000)
    party.host.link.invite_again(me)
    link = party.host.fragment(person=me)
    party.guest.online = True
    party.clock.run_until(lambda: party.host.link.route(me) is not Route.LOST)
    party.clock.run(500)
    late = arrive(party, link)
    assert (late.link.problem, late.match_view) == (JoinProblem.STALE, None)
    assert party.host.link.invitation(Target(person=me)) is None


def test_a_host_that_lost_a_guests_key_with_its_last_writes_takes_the_guest_back():
    party = Party(places=())
    link = party.host.fragment()
    before = dict(party.host.store.data)
    party.add_guest()
    party.deal()
    hand = party.guest.match_view.hand
    party.host.store.data = before
    party.host.restart()
    assert Invitation.parse(party.host.fragment()) == Invitation.parse(link)
    party.clock.run_until(lambda: party.host.match_view.position and party.agrees(), limit=15_000)
    assert party.guest.match_view.hand == hand
    party.finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED
