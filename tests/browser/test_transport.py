"""The browser's sockets, data channels and encryption, against relays on loopback."""

import pytest

from bigtwo.game.people import MAX_PEOPLE
from bigtwo.game.report import Verdict
from bigtwo.net.problems import JoinProblem
from support import screenless
from support.devices import Device
from support.relays import RelayServer, network_of
from support.screenless import assert_round_is_verified, deal
from support.scripted_guests import ScriptedGuests
from support.server import Site

# `blocked` acts as a symmetric NAT does: WebRTC works, and finds no way through.
SWITCHES = """{
  window.switches = { blocked: false, slowBy: 0 };
  const [Real, now] = [RTCPeerConnection, Date.now];
  window.RTCPeerConnection = class extends Real {
    constructor(options) { super(switches.blocked ? { iceTransportPolicy: "relay" } : options); }
  };
  Date.now = () => now() - switches.slowBy;
}"""


@pytest.fixture(scope="module")
def pages(chromium, built_site):
    """A host's and a guest's, which all the tests share, since a page is slow to start."""
    site = Site(built_site)
    devices = [Device(chromium, site, permissions=["camera"]) for _ in range(2)]
    for device in devices:
        device.context.add_init_script(SWITCHES)
        screenless.start(device)
    yield devices
    for device in devices:
        device.context.close()
    site.stop()


@pytest.fixture
def relays(pages, tmp_path):
    """`relays("mqtt", ["--refusal=…"])` lists and starts a broker and a strict Nostr relay."""
    started = []

    def start(*kinds):
        for kind in kinds:
            is_strict = isinstance(kind, list)
            folder = tmp_path / str(len(started))
            folder.mkdir()
            options = {"strict": kind} if is_strict else {}
            started.append(RelayServer("nostr" if is_strict else kind, folder, **options))
        pages[0].site.network = network_of(*started)
        return [relay.start() for relay in started]

    yield start
    for device in pages:
        device.python("close()")
        device.page.evaluate("switches = { blocked: false, slowBy: 0 }")
    for relay in started:
        relay.kill()
    faults = [device.faults.pop() for device in pages for _ in list(device.faults)]
    assert faults == []


def seat(host, guest, route):
    guest.page.evaluate("(blocked) => (switches.blocked = blocked)", route == "relay")
    guest.python(f"await join({host.python('await host()')!r})")
    guest.python(f"await until(lambda: ends[0].session.seated and ends[0].route == {route!r})")


def test_a_direct_match_outlives_every_relay(pages, relays):
    [broker] = relays("mqtt")
    seat(*pages, "direct")
    broker.kill()
    deal(pages[0])
    assert_round_is_verified(*pages)


def test_a_relayed_match_goes_on_among_relays_that_refuse_limit_and_die(pages, relays):
    refusing = [[f"--refusal={reason}: no"] for reason in ("blocked", "pow", "auth-required")]
    broker, dead, *_ = relays("mqtt", "mqtt", *refusing, ["--posts-a-minute=8"], "nostr")
    dead.kill()
    seat(*pages, "relay")
    deal(pages[0])
    for device in pages:
        device.python("play(turns=12)")
    pages[1].python("await until(lambda: turns_so_far() >= 12)")
    broker.kill()
    assert_round_is_verified(*pages)


def test_a_phone_with_a_slow_clock_gets_through_a_relay_that_refuses_old_events(pages, relays):
    relays([])
    pages[1].page.evaluate("switches.slowBy = 300_000")
    seat(*pages, "relay")
    deal(pages[0])
    assert_round_is_verified(*pages)


def test_a_failed_fetch_of_the_relays_is_tried_again(pages, relays):
    relays("mqtt")
    host, guest = pages
    link = host.python("await host()")
    host.site.replaced["network.json"] = None
    guest.python(f"await join({link!r}); await asyncio.sleep(1.5)")
    assert not guest.python("ends[0].session.seated")
    host.site.replaced.clear()
    guest.python("await until(lambda: ends[0].session.seated)")


def test_two_who_answer_one_serverless_code_are_both_seated(pages, relays):
    relays()
    host, guest = pages
    link = host.python("await host(serverless=True)")
    for _ in range(2):
        reply = guest.python(f"await join({link!r}); await until(lambda: ends[-1].reply)")
        host.python(f"ends[0].take_reply({reply!r})")
    guest.python("await until(lambda: all(end.session.seated for end in ends))")
    deal(host)
    assert_round_is_verified(host, guest)


def test_a_page_hosts_twelve_and_refuses_the_thirteenth(pages, relays):
    [broker] = relays("mqtt")
    host = pages[0]
    link = host.python("await host()")
    with ScriptedGuests(broker.url) as scripted:
        guests = [scripted.add(link) for _ in range(MAX_PEOPLE - 1)]
        scripted.wait_until(lambda: all(guest.match_view for guest in guests))
        deal(host)
        extra = scripted.add(link)
        assert_round_is_verified(host)
        scripted.wait_until(lambda: extra.link.problem is JoinProblem.FULL)
        scripted.wait_until(lambda: all(guest.match_view.verdict for guest in guests))
        assert {guest.match_view.verdict for guest in guests} == {Verdict.VERIFIED}
