"""Nothing that reaches another seat, the bench or a holder of the link tells of a live hand."""

import json

import pytest

from bigtwo.game.terms import Mode
from bigtwo.net.encrypted_channel import EncryptedChannel
from bigtwo.net.invitations import Invitation
from bigtwo.net.router import TAG_LENGTH, Router
from support.network import Device, Network, Party


def messages_heard(device):
    """Every message that the device could decrypt, with its parts put together."""
    parts = {}
    for text in device.heard:
        _, sender, number, index, _, part = text.split(" ", 5)
        parts.setdefault((sender, number), {})[int(index)] = part
    return [json.loads("".join(each[at] for at in sorted(each))) for each in parts.values()]


def values_in(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from values_in(item)
    else:
        yield data


@pytest.mark.parametrize("mode", [Mode.FRIEND, Mode.TABLE])
def test_a_guest_is_told_no_hand_but_its_own_and_no_secret_while_the_round_is_live(mode):
    party = Party(places=[None] * 5, mode=mode).deal()
    party.add_guest(1)
    party.play_until(lambda: min(party.host.match_view.position.counts) <= 5)
    for device in (party.host, party.guest):
        device.restart()
        party.clock.run(2000)
    assert not party.host.match_view.round_over
    told = {guest: set(values_in(messages_heard(guest))) for guest in party.guests}
    host = party.host.game.host
    dealt, position = host.dealer.round.dealt, host.log.position
    held = [host.dealer.round.hand(seat) for seat in range(len(position.counts))]
    secrets = {host.seed, *host.dealer.secrets} - {""}
    assert len(secrets) == 6 and sum(guest.match_view.seat is None for guest in party.guests) >= 2
    for guest, values in told.items():
        seat = guest.match_view.seat
        assert values & {*dealt, *held} == (set() if seat is None else {dealt[seat]})
        assert not any(secret in str(value) for secret in secrets for value in values)


def test_the_links_secret_opens_only_the_frames_of_joining():
    party = Party(places=[None, None], network=Network(direct=False)).deal()
    party.finish_round()
    invitation, holder = Invitation.parse(party.host.fragment()), Device(party.network)
    for inbox in ("host", "guest"):
        router = Router(holder, holder, invitation.table, inbox, list, repr)
        key = EncryptedChannel(router, invitation.secret, repr)._key_in
        for frame in party.network.published:
            holder.decrypt(key, frame[TAG_LENGTH:], repr)
    assert {each["message"]["kind"] for each in messages_heard(holder)} == {"join", "welcome"}
    assert not any("Mei" in text for text in holder.heard)
