"""A friend by link, over real relays and data channels."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bigtwo.game.deal import hands_of
from bigtwo.rules import CLASSIC
from bigtwo.rules.house import SuitOrder
from support import people
from support.people import expect_route, hand_of
from support.playing import card, control, hand, hurry, selected, tap

HOUSE_RULES = replace(CLASSIC, suit_order=SuitOrder.TAIWAN, bombs=True, last_card=True, target=12)
MARKUP = "<img src=x>&amp;"


def test_a_house_rules_match_with_a_friend_outlives_the_relays(start_relays, person):
    relays = start_relays("mqtt", "nostr")
    host = people.host(person(rules=HOUSE_RULES.to_code(), level="expert"), "friend")
    tap(host, "set-up")
    tap(host, "hints")
    tap(host, "close-sheet")
    link = people.invitation(host)
    assert people.codes_on_screen(host, host.page.locator("svg.qr")) == [link]
    tap(host, "copy")
    expect(host.page.locator(".toast", has_text="Copied")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == link
    expect(host.page.locator('[data-notice="localhost"]')).to_contain_text("HTTPS")

    friend = person()
    friend.open(f"{link}).%20See%20you!")
    expect(control(friend, "rules")).to_contain_text("House")
    expect(control(friend, "rules")).to_contain_text("Expert machines · no hints")
    assert host.page.locator(".roster .person").count() == 1  # Opening a link claims nothing.
    control(friend, "name").focus()
    keyboard = friend.context.new_cdp_session(friend.page)
    keyboard.send("Input.imeSetComposition", {"text": "明", "selectionStart": 1, "selectionEnd": 1})
    friend.page.keyboard.press("Enter")  # It only picks the character.
    expect(control(friend, "join")).to_have_text("Sit down")
    control(friend, "name").fill(MARKUP)
    tap(friend, "join")
    expect(host.page.locator(".roster .name").nth(2)).to_have_text(MARKUP)
    expect_route(friend, "direct")

    tap(host, "start")
    hands = hand_of(host), hand_of(friend)
    assert len({*hands[0], *hands[1]}) == 26
    assert friend.python("browser.app.screens[0].session.table.rules.to_code()") == (
        HOUSE_RULES.to_code()
    )
    expect(control(friend, "hint")).to_have_count(0)
    friend.reload()
    assert hand_of(friend) == hands[1]
    expect_route(friend, "direct")

    for relay in relays:
        relay.kill()
    people.play_match(friend, host)
    assert people.totals(friend) == people.totals(host)
    expect_route(friend, "direct")
    tap(friend, "fairness")
    expect(friend.page.locator(".audit")).to_contain_text("machine moves, and they match")
    tap(friend, "close-sheet", "start")
    people.expect_round(host, 1)
    assert hand_of(friend) != hands[1]


def test_host_and_guest_see_their_tables_before_python_is_back(start_relays, person):
    start_relays("mqtt")
    host = people.host(person(), "friend", pace=people.NEVER)
    friend = people.sit_down(person(), people.invitation(host))
    expect_route(friend, "direct")
    tap(host, "start")
    held_back = []
    for device in (friend, host):
        cards = hand_of(device)
        device.page.route("**/pyodide.asm.wasm", lambda route: held_back.append(route))
        device.page.reload(wait_until="commit")
        card(device, cards[0]).tap()
        assert sorted(hand(device)) == cards
        assert device.page.locator("[data-route]").count() == 0
        held_back.pop().continue_()
        device.wait_for_state("turn", "waiting")
        card(device, cards[1]).tap()
        assert sorted(selected(device)) == cards[:2]


@pytest.mark.parametrize(
    ("carrier", "obstacle"),
    [("mqtt", people.NO_DIRECT_ROUTE), ("nostr", "delete window.RTCPeerConnection")],
    ids=["mqtt, no route", "nostr, no WebRTC"],
)
def test_one_carrier_alone_carries_a_round_through_a_reload(
    start_relays, person, carrier, obstacle
):
    start_relays(carrier)
    host, friend = person(level="easy"), person()
    friend.context.add_init_script(obstacle)
    seen = []
    friend.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda it: seen.append(it))
    )
    people.host(host, "friend")
    people.sit_down(friend, people.invitation(host), "Mei Ling")
    expect_route(friend, "relay")
    tap(host, "start")
    held = hand_of(host)
    host.reload()
    hurry(host)
    assert hand_of(host) == held
    people.finish_round(host, friend)
    expect_route(friend, "relay")
    assert len(seen) > 20
    assert not any(word in str(frame) for frame in seen for word in ("Mei Ling", '"update"'))


def test_a_missing_friend_is_stood_in_for_and_returns_in_another_browser(start_relays, person):
    start_relays("mqtt")
    host = people.host(person(level="easy"), "friend")
    link = people.invitation(host)
    friend = people.sit_down(person(), link, "Mei")
    expect_route(friend, "direct")
    tap(host, "start")
    held = hand_of(friend)

    second_tab = friend.open(link, friend.context.new_page())
    expect(second_tab.locator("#hand [data-card]")).to_have_count(13)
    expect(control(friend, "play-here")).to_be_visible()
    second_tab.close()

    elsewhere = people.sit_down(person(), link)
    expect(elsewhere.page.locator("h1")).to_contain_text("already sat down")
    assert elsewhere.accessibility_violations() == []
    expect(host.page.locator('[data-notice="missing-2"]')).to_contain_text("Mei is missing")
    tap(host, "invite-again")
    tap(elsewhere, "new-invitation")
    control(elsewhere, "invitation").fill(f"Here you go:\n{people.invitation(host)}\nhurry")
    assert hand_of(elsewhere) == held
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    tap(friend, "play-here")
    expect(friend.page.locator("h1")).to_contain_text("given your seat away")

    elsewhere.page.close()
    tap(host, "stand-in")
    people.finish_round(host)


def test_a_stacked_deck_is_loud_and_offers_the_log(start_relays, person):
    start_relays("mqtt")
    host = people.host(person(level="easy"), "friend")
    host.python("import bigtwo.game.audit as a; real = a.hands_of; a.hands_of = lambda _: real('')")
    friend = people.sit_down(person(), people.invitation(host))
    expect_route(friend, "direct")
    tap(host, "start")
    people.autoplay(host, friend)
    people.expect_audit(friend, "failed")
    expect(friend.page.locator("dialog [data-fault]")).to_contain_text(
        "not the one that the secrets"
    )
    assert friend.accessibility_violations() == []
    with friend.page.expect_download() as download:
        tap(friend, "save-log")
    seat, _, entries, _ = json.loads(download.value.path().read_text())
    assert (seat, entries[-1][-1]) == (2, "reveal")


def test_a_bad_link_names_its_cause(start_relays, person):
    start_relays("mqtt")
    host = people.host(person(), "friend")
    link = people.invitation(host)
    host.open(link[:-9])
    expect(host.page.get_by_role("alert")).to_contain_text("cut short")
    control(host, "invitation").fill(link.replace("#join-1-", "#join-2-"))
    expect(host.page.get_by_role("alert")).to_contain_text("newer version")
    control(host, "invitation").fill(link)
    tap(host, "join")  # The host's page has gone.
    expect(host.page.get_by_role("alert")).to_contain_text("The host does not answer")


def test_a_plain_http_page_says_how_to_publish(person):
    host = person()
    host.context.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    host.open("#table")
    expect(host.page.locator("h1")).to_contain_text("Publish the game on an HTTPS site")


def test_solo_play_explains_its_deal_and_loads_no_network_code(site, person):
    player = people.host(person(level="easy"), "solo")
    people.finish_round(player)
    tap(player, "fairness")
    code = player.page.locator("[data-deal]").get_attribute("data-deal")
    assert list(hands_of(code)) == player.python(
        "browser.app.screens[0].session.table.revealed.dealt"
    )
    assert (
        player.python("import sys; [name for name in sys.modules if 'net' in name.split('.')]")
        == []
    )
    assert not [path for path in site.requested if re.search("mqtt|nostr|segno|network", path)]
