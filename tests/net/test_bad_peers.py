"""Nothing that a peer sends changes the match or stops it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.game.client import Client, ClientState
from bigtwo.game.codec import decode, encode
from bigtwo.game.entries import Move
from bigtwo.game.messages import Proposal, Status, Update
from bigtwo.game.people import clean_name
from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.net.admission import JOIN_BURST, JOIN_EVERY, STRANGERS_KEPT
from bigtwo.net.encrypted_channel import BURST, PART, EncryptedChannel
from bigtwo.net.guest_endpoint import Contact
from bigtwo.net.invitations import Invitation
from bigtwo.net.messages import PROTOCOL, Envelope, JoinRequest, Refused, Welcome
from bigtwo.net.peer_link import Route
from bigtwo.net.problems import JoinProblem
from bigtwo.net.router import HOST_INBOX, Router
from bigtwo.rules.cards import DECK, parse_cards
from bigtwo.session.host_session import HostSession
from bigtwo.session.saved_match import GuestSave, HostSave
from bigtwo.storage.saves import Slot, UnreadableSaveError
from support.network import Device, GuestDevice, HostDevice, Network, Party
from support.world import World, first_play, is_to_move

ODD_VALUES = st.one_of(
    st.sampled_from([None, True, -1, 0, 1, 4, 2**52, 2**64, 0.5, "", "move", "\ud800", [], {}]),
    st.text(max_size=70),
    st.integers(-5, 70),
)


def mutated(draw, value):
    """The same JSON, with one part somewhere inside replaced, dropped or repeated."""
    if not isinstance(value, list | dict) or not value or not draw(st.integers(0, 9)):
        return draw(ODD_VALUES)
    copies = draw(st.sampled_from([None, None, None, None, 0, 2]))
    if isinstance(value, dict):
        key = draw(st.sampled_from(sorted(value)))
        rest = {name: item for name, item in value.items() if name != key}
        return rest if copies == 0 else rest | {key: mutated(draw, value[key])}
    at = draw(st.integers(0, len(value) - 1))
    middle = [mutated(draw, value[at])] if copies is None else [value[at]] * copies
    return [*value[:at], *middle, *value[at + 1 :]]


def send_raw(device, text, parts="0 1"):
    """Encrypted with the device's own key, as from an altered page."""
    channel, router = device.link._link._channel, device.link._router
    channel._sent += 1
    header = f"{PROTOCOL} {channel._sender} {channel._sent} {parts}"
    for relay in router.relays.up:
        relay.publish(router.topic(HOST_INBOX), f"{channel._tag}{channel._key_out}{header} {text}")


class LinkHolder:
    """Has only the link, and speaks under its secret as a guest, or as the host."""

    def __init__(self, network, link, inbox="holder"):
        self.device, self.heard = Device(network), []
        invitation = Invitation.parse(link)
        self._router = Router(self.device, self.device, invitation.table, inbox, list, repr)
        self._router.use_relays(True)
        self._channel = EncryptedChannel(self._router, invitation.secret, self._note)
        network.clock.run(100)

    def send(self, message, inbox=HOST_INBOX):
        self._channel.send(message, inbox, self._router.relays.up)

    def _note(self, received):
        if received.is_new:
            self.heard.append(received.message)


def propose(party, cards, turn=None):
    table = party.guest.match_view
    turn = len(table.position.history) if turn is None else turn
    status = party.guest.game.heartbeat()._replace(proposal=Proposal(1, turn, Move(cards)))
    party.guest.link._link.send(status)
    party.clock.run(100)


def waiting_for_guest(seed=0):
    party = Party(network=Network(seed)).deal()
    party.play_until(lambda: is_to_move(party.guest.match_view), [party.host])
    return party


def test_a_guest_who_holds_the_lowest_three_cannot_open_without_it():
    parties = (Party(network=Network(seed)).deal() for seed in range(99))
    party = next(each for each in parties if each.guest.match_view.hand & parse_cards("3D"))
    before, hand = party.host.match_view, party.guest.match_view.hand
    propose(party, 1 << hand.bit_length() - 1)
    propose(party, 0)
    assert party.host.match_view == before


def test_illegal_stale_and_out_of_turn_moves_change_nothing():
    party = waiting_for_guest()
    before, table = party.host.match_view, party.guest.match_view
    for cards in (-1, DECK + 1, table.hand, 1 << before.hand.bit_length() - 1):
        propose(party, cards)
    propose(party, first_play(table), turn=len(table.position.history) + 1)
    assert party.host.match_view == before
    party.play_until(lambda: is_to_move(party.host.match_view) and party.agrees(), [party.guest])
    before = party.host.match_view
    propose(party, first_play(before))
    assert party.host.match_view == before


def test_malformed_oversized_and_flooding_messages_do_not_stop_the_match():
    party = waiting_for_guest()
    before = party.host.match_view
    for text in ("", "[" * 3000, "[]", '{"a":1}', "9" * 3900, "x" * 100_000, encode([[7], True])):
        send_raw(party.guest, text)
    for parts in ("0 99999", "-1 1", "a b", "0 2", "1 1"):
        send_raw(party.guest, "[]", parts)
    party.host.heard.clear()
    for _ in range(5000):
        send_raw(party.guest, encode(Envelope(Status(), asks=True)))
    party.clock.run(100)
    assert len(party.host.heard) <= 2 * BURST + 10  # Two relays, each with its own allowance.
    assert party.host.match_view == before
    party.finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED


@given(st.data())
def test_a_host_shrugs_off_any_altered_status(data):
    party = waiting_for_guest()
    before = party.host.match_view
    status = party.guest.game.heartbeat()._replace(proposal=Proposal(1, 999, Move(0)))
    send_raw(party.guest, json.dumps(mutated(data.draw, json.loads(encode(Envelope(status))))))
    party.clock.run(100)
    assert party.host.match_view == before
    party.finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED


@pytest.fixture(scope="module")
def finished():
    party = Party().deal()
    party.finish_round()
    return party


@given(st.text('[]{}",\\1a ', max_size=60), st.sampled_from([1, 3000]))
def test_any_text_is_a_message_or_a_value_error(text, times):
    for shape in (Envelope, HostSave, GuestSave):
        with pytest.raises(ValueError):
            decode(shape, text * times)


@given(st.data())
def test_a_guest_follows_refuses_or_accuses_any_altered_round(finished, data):
    client = finished.guest.game._client
    update = Update(client.log.serial, entries=tuple(client.log.entries), hand=client.state.hand)
    honest = json.loads(encode(update))
    for attempt in range(10):
        altered = honest | {"entries": mutated(data.draw, honest["entries"])}
        try:
            text = json.dumps(mutated(data.draw, honest) if attempt % 2 else altered)
            update = decode(Update, text)
        except ValueError:
            continue
        guest = GuestDevice(Network(), finished.guest.invitation.fragment(), join=False)
        guest.game._client = Client(ClientState(client.state.seed, client.state.device))
        guest.game.receive(update)
        guest.clock.run(100)
        if guest.match_view and guest.match_view.verdict is Verdict.VERIFIED:
            assert guest.match_view.revealed.dealt == finished.host.match_view.revealed.dealt
        saved = guest.match_view
        guest.restart()
        assert (guest.match_view and guest.match_view.log_code) == (saved and saved.log_code)


@given(st.data())
def test_an_altered_save_with_a_good_checksum_opens_or_is_kept_aside(finished, data):
    lines = Slot(finished.host, Mode.FRIEND).read(lambda _, text: text.split("\n"))
    for _ in range(10):
        world, at = World(), data.draw(st.integers(0, len(lines) - 1))
        altered = json.dumps(mutated(data.draw, json.loads(lines[at])))
        Slot(world, Mode.FRIEND).save("\n".join([*lines[:at], altered, *lines[at + 1 :]]), False)
        try:
            game = HostSession.resume(world, Mode.FRIEND, lambda: None)
        except UnreadableSaveError:
            assert world.store.keys("damaged/")
        else:
            world.clock.run(5000)
            assert len(game.match_view.players) in (2, 3, 4)


def test_a_long_message_travels_in_parts_that_relays_accept():
    party = Party(network=Network(direct=False, jitter=50))
    for number in range(60):
        party.host.game.rename(f"{'大' * 15} {number}")
    party.network.published.clear()
    late = party.add_guest()
    assert late.match_view.log_code == party.host.match_view.log_code
    assert PART < max(map(len, party.network.published)) < PART + 120


def test_a_holder_of_the_link_cannot_pose_as_the_host():
    host = HostDevice(Network())
    link = host.fragment()
    host.shut_down()
    impostor = LinkHolder(host.network, link, HOST_INBOX)
    guest = GuestDevice(host.network, link)
    host.clock.run_until(lambda: impostor.heard)
    request = impostor.heard[0]
    impostor.send(Welcome(request.public, request.public, "nonce"), request.inbox)
    host.clock.run(10_000)
    assert {type(message) for message in impostor.heard} == {JoinRequest}
    assert guest.link.contact is Contact.HOST_AWAY


def test_a_holder_of_the_link_cannot_move_dismiss_or_cut_off_someone_at_the_table():
    party = Party(network=Network(direct=False))
    holder, kept = LinkHolder(party.network, party.host.fragment()), party.guest.link._kept
    before = party.host.match_view
    holder.send(JoinRequest(kept.keys.public, "holder", place=1, proof="0" * 16))
    holder.send(Refused(JoinProblem.DISMISSED, kept.keys.public), kept.inbox)
    holder.send(Status())
    party.clock.run(20_000)
    assert party.host.match_view == before and party.guest.link.route is Route.RELAY
    assert [type(message) for message in holder.heard] == [Welcome]


def test_a_holder_of_the_link_who_asks_first_with_a_friends_key_only_delays_the_friend():
    host = HostDevice(Network(direct=False))
    link = host.fragment()
    holder, friend = LinkHolder(host.network, link), GuestDevice(host.network, link)
    host.clock.run_until(lambda: friend.link._kept.keys.public)
    holder.send(JoinRequest(friend.link._kept.keys.public, "holder"))
    host.clock.run(3000)
    assert friend.match_view is None
    host.clock.run_until(lambda: friend.match_view, limit=12_000)


@pytest.mark.parametrize(
    "fields",
    [("", "a"), ("A" * 3000, "a"), ("A" * 88, ""), ("A" * 88, "a" * 99), ("A" * 88, "a", 9)],
)
def test_a_malformed_request_to_join_is_ignored(fields):
    party = Party()
    saved = party.host.game.network
    LinkHolder(party.network, party.host.fragment()).send(JoinRequest(*fields))
    party.clock.run(1000)
    assert party.host.game.network == saved


def test_a_flood_of_joins_is_refused_plainly_while_play_goes_on():
    party = Party().deal()
    link = party.host.fragment()
    flooder = LinkHolder(party.network, link)
    for number in range(1200):
        flooder.send(JoinRequest(f"{number:088}", "holder"))
        party.clock.run(100)
        for device in party.devices:
            device.take_turn()
    assert (
        party.guest.match_view.verdict is Verdict.VERIFIED
        and len(party.host.match_view.people) == 2
    )
    welcomes = [message for message in flooder.heard if isinstance(message, Welcome)]
    assert len(welcomes) <= JOIN_BURST + 120_000 // JOIN_EVERY
    assert {it.problem for it in flooder.heard if it not in welcomes} == {JoinProblem.BUSY}
    assert len(party.host.link._links) <= 1 + STRANGERS_KEPT
    friend = GuestDevice(party.network, link)
    party.clock.run_until(lambda: friend.match_view, limit=2 * JOIN_EVERY)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mei \n Ling ", "Mei Ling"),
        ("\u202eiem\x00", "iem"),
        ("👩\u200d👧 陳大文", "👩\u200d👧 陳大文"),
        ("\u200b\u200d", ""),
        ("x" * 10_000, "x" * 20),
        ("\ud800", ""),
    ],
)
def test_names_are_one_short_visible_line(typed, shown):
    assert clean_name(typed) == shown
