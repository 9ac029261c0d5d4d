"""Public relays refuse, limit and die. A match needs only one good one."""

import json

import pytest

from bigtwo.game.report import Verdict
from bigtwo.net import nostr
from bigtwo.net.peer_link import Route
from bigtwo.net.ports import MAX_FRAME, Relay
from bigtwo.net.relays import RELAYS_USED, listed_relays, ranked_relays
from support.network import RELAYS, GuestDevice, HostDevice, Network, Party
from support.world import is_to_move

MQTT, NOSTR = RELAYS
MANY = [Relay("nostr", f"wss://{number}.test") for number in range(12)]
USED = RELAYS_USED["nostr"]


def relayed_party(relays=RELAYS):
    return Party(network=Network(direct=False, relays=relays))


def ranked(host):
    return ranked_relays(MANY, host.game.table_id)


def listened_to(device):
    return {each.relay for each in device.network.sockets if each.device is device and each.alive}


def posts_to(network, relay):
    return sum(each == relay for _, each in network.posts)


def assert_plays_a_round(party):
    party.deal().finish_round()
    assert party.guest.match_view.verdict is Verdict.VERIFIED


@pytest.mark.parametrize("seed", range(5))
def test_relayed_play_prefers_mqtt_whichever_relay_is_quicker(seed):
    party = Party(network=Network(seed, direct=False, jitter=100)).deal()
    party.network.posts.clear()
    party.finish_round()
    assert posts_to(party.network, NOSTR) * 3 < posts_to(party.network, MQTT)


def test_a_move_costs_one_message_to_the_host_and_one_back_even_on_slow_disks():
    party = relayed_party().deal()
    party.clock.run(1000)
    for device in party.devices:
        device.store.delay = 20
    party.play_until(lambda: is_to_move(party.guest.match_view), [party.host])
    party.network.posts.clear()
    party.guest.take_turn()
    party.clock.run(150)
    assert party.network.posts == [(party.guest, MQTT), (party.host, MQTT)]


@pytest.mark.parametrize("trouble", ["dies", "refuses"])
def test_news_that_is_lost_with_a_relay_goes_by_another_at_once(trouble):
    party = relayed_party()
    party.clock.run(3000)
    if trouble == "refuses":
        party.network.refusing.add((MQTT, None))
    party.host.game.rename("Ka Ho")
    if trouble == "dies":
        party.network.kill_relay(MQTT)
    party.clock.run_until(lambda: party.guest.match_view.player(0).name == "Ka Ho", limit=100)


def test_play_returns_to_mqtt_when_that_is_back():
    party = relayed_party()
    party.network.kill_relay(MQTT)
    assert_plays_a_round(party)
    party.network.dead_relays.clear()
    party.clock.run(65_000)
    party.network.posts.clear()
    assert_plays_a_round(party)
    assert posts_to(party.network, NOSTR) <= 2


def test_an_idle_table_on_nostr_stays_within_eight_posts_a_minute_and_loses_nobody():
    party = relayed_party([NOSTR])
    party.clock.run(60_000)
    party.network.posts.clear()
    for _ in range(600):
        party.clock.run(1000)
        assert party.guest.link.route is Route.RELAY and not party.host.match_view.people[1].missing
    assert max(party.network.posts.count((each, NOSTR)) for each in party.devices) <= 5 * 10


def test_calling_a_missing_host_stays_within_eight_posts_a_minute_on_nostr():
    party = relayed_party([NOSTR])
    party.host.shut_down()
    party.clock.run(60_000)
    party.network.posts.clear()
    party.clock.run(600_000)
    assert len(party.network.posts) <= 8 * 10


def test_a_relay_that_limits_the_rate_is_waited_for_and_can_carry_a_round_alone():
    party = relayed_party([NOSTR])
    party.network.limited.add(NOSTR)
    sockets = list(party.network.sockets)
    party.host.game.deal()
    party.play_until(lambda: party.guest.match_view.verdict, limit=3_600_000)
    assert party.guest.match_view.verdict is Verdict.VERIFIED
    assert all(socket.alive for socket in sockets)


def test_a_relay_that_refuses_is_retired_and_the_next_takes_its_place():
    party = relayed_party(MANY)
    order = ranked(party.host)
    assert listened_to(party.host) == set(order[:USED])
    party.network.refusing |= {(relay, None) for relay in order[:USED]}
    assert_plays_a_round(party)
    party.clock.run(60_000)
    party.network.posts.clear()
    party.guest.wake()
    party.clock.run(120_000)
    assert not {relay for _, relay in party.network.posts} & set(order[:USED])
    assert listened_to(party.host) == listened_to(party.guest) == set(order[USED : 2 * USED])


@pytest.mark.parametrize("who", ["host", "guest"])
def test_both_ends_still_share_a_relay_when_the_first_few_refuse_only_one(who):
    party = relayed_party(MANY)
    party.network.refusing |= {(relay, getattr(party, who)) for relay in ranked(party.host)[:-1]}
    assert_plays_a_round(party)


def test_friends_meet_and_play_on_the_one_good_relay_at_the_end_of_the_list():
    network = Network(direct=False, relays=MANY)
    party = Party(places=(), network=network)
    *bad, _ = ranked(party.host)
    for relay in bad[:4]:
        network.kill_relay(relay)
    network.refusing |= {(relay, None) for relay in bad[4:9]}
    network.limited |= set(bad[9:])
    party.host.restart()
    party.add_guest()
    assert_plays_a_round(party)


def test_after_an_outage_a_device_goes_back_to_the_first_few_relays():
    network = Network(relays=MANY)
    host = HostDevice(network)
    network.clock.run(1000)
    for relay in MANY:
        network.kill_relay(relay)
    network.clock.run(60_000)
    assert host.link.no_relay
    network.dead_relays.clear()
    network.clock.run(70_000)
    assert listened_to(host) == set(ranked(host)[:USED])


def test_a_failed_fetch_of_the_list_is_tried_again():
    network = Network()
    link = HostDevice(network).fragment()
    guest = GuestDevice(network, link, join=False)
    guest.online, guest.joins = False, True
    guest.restart()
    network.clock.run(30_000)
    assert not listened_to(guest)
    guest.online = True
    network.clock.run_until(lambda: guest.match_view, limit=10_000)


def test_no_relay_is_noticed_within_ten_seconds():
    network = Network()
    host = HostDevice(network)
    host.online = False
    host.restart()
    network.clock.run_until(lambda: host.link.no_relay, limit=10_000)
    host.online = True
    network.clock.run_until(lambda: not host.link.no_relay, limit=20_000)


def test_devices_rank_the_default_relays_alike(request):
    listing = json.loads((request.config.rootpath / "static/network.json").read_text())
    listed = listed_relays(listing)
    assert len(listed) == len(listing["mqtt"]) + len(listing["nostr"])
    assert ranked_relays(listed, "table") == ranked_relays(listed[::-1], "table") != listed


def test_a_mistake_in_network_json_leaves_the_rest_in_use():
    listing = {"mqtt": "wss://a.test", "nostr": [7, "https://b.test", " wss://two.test "]}
    assert listed_relays(listing) == [NOSTR]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ('["EOSE","inbox"]', "open"),
        ('["OK","id",true,""]', "nothing"),
        ('["OK","id",false,"duplicate: have it"]', "nothing"),
        ('["OK","id",false,"rate-limited: you are noting too much"]', "limited"),
        ('["OK","id",false,"invalid: ephemeral event expired"]', "invalid"),
        *(
            (f'["OK","id",false,"{reason}: no"]', "refused")
            for reason in ("blocked", "restricted", "auth-required", "pow")
        ),
        ('["OK","id",false,"error: could not save"]', "close"),
        ('["OK","id",false]', "close"),
        ('["CLOSED","inbox","auth-required: members only"]', "refused"),
        ('["CLOSED","inbox","rate-limited: too many"]', "close"),
        ('["NOTICE","hello"]', "nothing"),
        ('["EVENT","inbox",{"content":7}]', "nothing"),
        (json.dumps(["EVENT", "inbox", {"content": "x" * 3 * MAX_FRAME}]), "nothing"),
        ("[" * 4000, "nothing"),
        ("not JSON", "nothing"),
    ],
    ids=lambda value: value[:40],
)
def test_what_a_nostr_relay_says_is_understood(text, meaning):
    assert nostr.read(text) == (meaning, "")


def test_a_nostr_event_gives_its_frame_and_the_subscription_asks_for_one():
    assert nostr.read('["EVENT","inbox",{"tags":[["t","a"]],"content":"b"}]') == ("message", "b")
    assert json.loads(nostr.subscription("topic"))[2]["limit"] == 1
