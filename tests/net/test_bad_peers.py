"""Nothing that a peer sends changes the match or stops it, and nobody is told another's cards."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.game.client import Client, ClientState
from bigtwo.game.codec import decode, encode
from bigtwo.game.entries import Move, Proposal, Status, Update, clean_name
from bigtwo.game.match_view import Mode, Verdict
from bigtwo.net import encrypted_channel
from bigtwo.net.codes import Invitation, JoinProblem
from bigtwo.net.encrypted_channel import BURST, PART, Box
from bigtwo.net.messages import Envelope, Hello, Welcome
from bigtwo.rules.cards import DECK, parse_cards
from bigtwo.session.guest_session import GuestSave
from bigtwo.session.host_session import HostSave, HostSession
from bigtwo.storage.saves import Slot, UnreadableSaveError
from support.network import GuestDevice, HostDevice, Network, Party
from support.world import World, first_play, is_to_move

GUEST = 2
ODD_VALUES = st.one_of(
    st.sampled_from([None, True, -1, 0, 1, 4, 2**52, 2**64, 0.5, "", "move", "\ud800", [], {}]),
    st.text(max_size=70),
    st.integers(-5, 70),
)


def mutated(draw, value):
    """The same JSON, with one part somewhere inside replaced, dropped or repeated."""
    if not isinstance(value, list) or not value or not draw(st.integers(0, 9)):
        return draw(ODD_VALUES)
    at = draw(st.integers(0, len(value) - 1))
    copies = draw(st.sampled_from([None, None, None, None, 0, 2]))
    middle = [mutated(draw, value[at])] if copies is None else [value[at]] * copies
    return [*value[:at], *middle, *value[at + 1 :]]


def send_raw(device, text, parts="0 1", protocol=1):
    """Encrypted with the device's own key, as from an altered page."""
    line = device.link._line
    box = line._box
    box._sent += 1
    frame = f"{box.tag}{box._key_out}{protocol} {box._sender} {box._sent} {parts} {text}"
    device.link._exchange.relays.publish(box._topic, frame)


def propose(party, cards, turn=None):
    table = party.guest.table
    turn = len(table.position.history) if turn is None else turn
    status = party.guest.game.status()._replace(proposal=Proposal(1, turn, Move(cards)))
    party.guest.link._line.send(status)
    party.clock.run(100)


def waiting_for_guest(seed=0):
    party = Party(network=Network(seed)).deal()
    party.play_until(lambda: is_to_move(party.guest.table), [party.host])
    return party


def test_a_guest_who_holds_the_lowest_three_cannot_open_without_it():
    parties = (Party(network=Network(seed)).deal() for seed in range(99))
    party = next(each for each in parties if each.guest.table.hand & parse_cards("3D"))
    before, hand = party.host.table, party.guest.table.hand
    propose(party, 1 << hand.bit_length() - 1)
    propose(party, 0)
    assert party.host.table == before


def test_illegal_stale_and_out_of_turn_moves_change_nothing():
    party = waiting_for_guest()
    before, table = party.host.table, party.guest.table
    for cards in (-1, DECK + 1, table.hand, 1 << before.hand.bit_length() - 1):
        propose(party, cards)
    propose(party, first_play(table), turn=len(table.position.history) + 1)
    assert party.host.table == before
    party.play_until(lambda: is_to_move(party.host.table) and party.agrees(), [party.guest])
    before = party.host.table
    propose(party, first_play(before))
    assert party.host.table == before


def test_malformed_oversized_and_flooding_messages_do_not_stop_the_match():
    party = waiting_for_guest()
    before = party.host.table
    for text in ("", "[" * 3000, "[]", '{"a":1}', "9" * 3900, "x" * 100_000, encode([[7], True])):
        send_raw(party.guest, text)
    for parts in ("0 99999", "-1 1", "a b", "0 2", "1 1"):
        send_raw(party.guest, "[]", parts)
    party.host.heard.clear()
    for _ in range(5000):
        send_raw(party.guest, encode(Envelope(Status(), asks=True)))
    party.clock.run(100)
    assert len(party.host.heard) <= 2 * BURST + 10  # Two relays, each with its own allowance.
    assert party.host.table == before
    party.finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


@given(st.data())
def test_a_host_shrugs_off_any_altered_status(data):
    party = waiting_for_guest()
    before = party.host.table
    status = party.guest.game.status()._replace(proposal=Proposal(1, 999, Move(0)))
    send_raw(party.guest, json.dumps(mutated(data.draw, json.loads(encode(Envelope(status))))))
    party.clock.run(100)
    assert party.host.table == before
    party.finish_round()
    assert party.guest.table.verdict is Verdict.VERIFIED


@pytest.fixture(scope="module")
def finished():
    party = Party().deal()
    party.finish_round()
    return party


@given(st.data())
def test_a_guest_follows_refuses_or_accuses_any_altered_round(finished, data):
    state = finished.guest.game._client.state()
    honest = json.loads(encode(Update(1, 0, state.entries, state.hand)))
    for attempt in range(10):
        altered = [*honest[:2], mutated(data.draw, honest[2]), *honest[3:]]
        try:
            update = decode(
                Update, json.dumps(mutated(data.draw, honest) if attempt % 2 else altered)
            )
        except ValueError:
            continue
        guest = GuestDevice(Network(), finished.guest.invitation.fragment())
        guest.game._client = Client(ClientState(state.seed, GUEST))
        guest.game.receive(update)
        guest.clock.run(100)
        if guest.table and guest.table.verdict is Verdict.VERIFIED:
            assert guest.table.revealed.dealt == finished.host.table.revealed.dealt
        saved = guest.table
        guest.restart()
        assert (guest.table and guest.table.log_code) == (saved and saved.log_code)


@given(st.data())
def test_an_altered_save_with_a_good_checksum_opens_or_is_kept_aside(finished, data):
    saved = Slot(finished.host, Mode.FRIEND).load(json.loads)
    for _ in range(10):
        world = World()
        Slot(world, Mode.FRIEND).save(json.dumps(mutated(data.draw, saved)), over=False)
        try:
            game = HostSession.resume(world, Mode.FRIEND, lambda: None)
        except UnreadableSaveError:
            assert world.store.keys("damaged/")
        else:
            world.clock.run(5000)
            assert len(game.table.players) == 4


@given(st.text('[]{}",\\1a ', max_size=60), st.sampled_from([1, 3000]))
def test_any_text_is_a_message_or_a_value_error(text, times):
    for shape in (Envelope, HostSave, GuestSave):
        with pytest.raises(ValueError):
            decode(shape, text * times)


def test_a_long_message_travels_in_parts_that_relays_accept():
    party = Party(network=Network(direct=False, jitter=50))
    for _ in range(150):
        party.host.game.rename(party.host.table.players[0].name[1:] or "x" * 20)
    party.clock.run(5000)
    party.guest.game._client.ledger = None
    party.network.published.clear()
    party.clock.run(5000)
    assert party.guest.game.status().length > 150
    assert PART < max(map(len, party.network.published)) < PART + 120


@pytest.mark.parametrize("mode", [Mode.FRIEND, Mode.TABLE])
def test_nothing_sent_to_a_guest_holds_anothers_cards_before_the_round_ends(mode):
    party = Party(seats=[1, 2], mode=mode).deal()
    party.finish_round()
    dealt, ledger = party.host.table.revealed.dealt, party.host.game.host.ledger
    for guest in party.guests:
        texts = [text.split(" ", 5)[5] for text in guest.heard]
        end = next(at for at, text in enumerate(texts) if '"reveal"' in text)
        assert not any(
            secret in text for secret in ledger.secrets if secret for text in texts[:end]
        )
        messages = [decode(Envelope, text).message for text in texts[:end]]
        updates = [message for message in messages if isinstance(message, Update)]
        assert {update.hand for update in updates} == {0, dealt[guest.table.seat]}
        told = {entry for update in updates if update.chapter for entry in update.entries}
        assert told <= set(ledger.entries[:-2])
        assert not any(party.host.game.host.seed in text for text in texts)


def test_whoever_saw_the_code_can_neither_read_nor_take_a_claimed_seat():
    party = Party(network=Network(direct=False))
    onlooker = GuestDevice(party.network, party.guest.invitation.fragment())
    party.deal().finish_round()
    assert onlooker.link.problem is JoinProblem.USED
    assert onlooker.heard and not any('"update"' in text for text in onlooker.heard)


def test_whoever_saw_the_code_cannot_pose_as_the_host():
    network = Network()
    host = HostDevice(network)
    invitation = Invitation.parse(host.fragment(GUEST))
    host.shut_down()
    impostor = HostDevice(network)
    post = encrypted_channel.Exchange(
        impostor, impostor, invitation.table, None, lambda: None, lambda _: None
    )
    post.use_relays(True)
    knocks = []

    def welcome(letter):
        knocks.append(letter.envelope.message)
        box.answer(letter, Envelope(Welcome(letter.envelope.message.public, "12345", "nonce")))

    box = Box(post, GUEST, invitation.secret, welcome)
    guest = GuestDevice(network, invitation.fragment())
    network.clock.run(10_000)
    assert knocks and all(isinstance(knock, Hello) for knock in knocks)
    assert guest.link.joining and guest.link.no_answer


def test_another_version_is_named_and_play_goes_on_once_both_match():
    party = waiting_for_guest()
    party.guest.link._line._direct.close()
    send_raw(party.guest, "anything", protocol=2)
    party.clock.run(40)
    assert party.guest.link.problem is JoinProblem.OTHER_VERSION
    party.finish_round()
    assert party.guest.link.problem is None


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
