"""Links, keys and peers of release 1.1, and peers of a later version."""

import pytest

from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.net import encrypted_channel
from bigtwo.net.encrypted_channel import EncryptedChannel
from bigtwo.net.guest_endpoint import Contact
from bigtwo.net.invitations import Invitation
from bigtwo.net.messages import PROTOCOL, OtherVersion
from bigtwo.net.problems import JoinProblem
from bigtwo.rules.cards import parse_cards
from bigtwo.storage.migration import migrate
from support.network import GuestDevice, Network, Party
from support.releases import made_by_1_1


def upgraded(mode):
    """A table that 1.1 left in mid-round, with every device updated."""
    made, party = made_by_1_1(mode), Party(places=(), mode=mode)
    party.host.store.data = {}
    migrate(party.host.store, made["host"]["localStorage"])
    party.host.restart()
    for old in made["guests"]:
        seat = old["shown"]["seat"]
        link = next(it for it in made["invitations"] if Invitation.parse(it).place == seat)
        guest = GuestDevice(party.network, link, join=False)
        guest.store.data = {}
        migrate(guest.store, old["localStorage"])
        guest.restart()
        assert guest.match_view.hand == parse_cards(" ".join(old["shown"]["hand"]))
        party.guests.append(guest)
    return party, made["invitations"]


@pytest.mark.parametrize("mode", [Mode.FRIEND, Mode.TABLE])
def test_keys_that_1_1_saved_in_mid_round_go_on_working(mode):
    party, _ = upgraded(mode)
    party.clock.run(1000)
    assert {guest.link.contact for guest in party.guests} == {Contact.CONNECTED}
    party.guest.open(party.host.fragment())  # The new group link finds the same person.
    party.host.restart()
    party.finish_round()
    assert {each.match_view.report.number for each in party.devices} == {2}
    assert party.agrees() and {each.match_view.report.fault for each in party.devices} == {None}
    assert len(party.host.match_view.people) == 2
    party.deal().finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED


def test_a_link_of_1_1_seats_one_guest_at_its_seat():
    party, links = upgraded(Mode.TABLE)
    guest = GuestDevice(party.network, links[3])
    party.clock.run_until(lambda: guest.match_view, limit=3000)
    assert guest.match_view.next_places[3] == guest.match_view.me
    for link in (links[0], links[3]):
        other = GuestDevice(party.network, link)
        party.clock.run(2000)
        assert other.link.problem is JoinProblem.USED


@pytest.fixture
def speaks(monkeypatch):
    """`speaks[device] = 1` makes that device write and expect another protocol's number."""
    numbers = {}

    def as_device(method):
        def wrapped(channel, *arguments):
            number = numbers.get(channel._router.world, PROTOCOL)
            monkeypatch.setattr(encrypted_channel, "PROTOCOL", number)
            return method(channel, *arguments)

        return wrapped

    for name in ("send", "_parse"):
        monkeypatch.setattr(EncryptedChannel, name, as_device(getattr(EncryptedChannel, name)))
    return numbers


@pytest.mark.parametrize("direct", [True, False])
@pytest.mark.parametrize("older", ["host", "guest"])
def test_both_ends_learn_which_is_older_and_play_goes_on_after_its_reload(speaks, older, direct):
    party = Party(network=Network(direct=direct)).deal()
    speaks[getattr(party, older)] = 1
    party.network.posts.clear()
    party.clock.run(60_000)
    problem = JoinProblem.HOST_IS_OLDER if older == "host" else JoinProblem.HOST_IS_NEWER
    assert party.guest.link.problem is problem
    assert party.host.link.other_version(party.guest.match_view.me) == OtherVersion(older == "host")
    assert len(party.network.posts) < 200  # Neither answers the other without end.
    speaks.clear()
    getattr(party, older).restart()
    party.finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED and party.guest.link.problem is None
    assert party.host.link.other_version(party.guest.match_view.me) is None


def test_a_new_guest_with_a_link_of_1_1_waits_for_its_host_to_reload(speaks):
    party, links = upgraded(Mode.TABLE)
    speaks[party.host] = 1
    guest = GuestDevice(party.network, links[2])
    party.clock.run_until(lambda: guest.link.problem is JoinProblem.HOST_IS_OLDER, limit=3000)
    speaks.clear()
    party.host.restart()
    party.clock.run_until(lambda: guest.match_view and not guest.link.problem, limit=7000)
