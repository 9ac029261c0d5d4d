"""A friend by link, over real relays and data channels."""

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

HOUSE_RULES = replace(CLASSIC, suit_order=SuitOrder.TAIWAN, bombs=True, last_card=True)
MARKUP = "<img src=x>&amp;$&"


def hold_python_back(device):
    """Until the function that this returns is called."""
    held = []
    device.page.route("**/pyodide.asm.wasm", lambda route: held.append(route), times=1)
    return lambda: held.pop().continue_()


def drag_by_finger(device, source, target):
    touch = device.context.new_cdp_session(device.page)
    start, end = source.bounding_box(), target.bounding_box()
    for step, kind in enumerate(("touchStart", *["touchMove"] * 4)):
        y = start["y"] + 20 + (end["y"] - start["y"]) * step / 4
        points = [{"x": start["x"] + 20, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    device.page.wait_for_timeout(300)  # Lifting at speed is a fling, which swallows the next tap.
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_round_with_a_friend_outlives_a_reload_and_the_relays(start_relays, person):
    relays = start_relays("mqtt", "nostr")
    host = people.host(person(rules=HOUSE_RULES.to_code(), level="easy"), "friend", people.NEVER)
    tap(host, "set-up", "hints", "done")
    host.page.locator("svg.qr").wait_for()
    link = people.invitation(host)
    assert people.codes_on_screen(host) == [link]
    tap(host, "invite", "copy")
    expect(host.page.locator(".toast", has_text="Copied")).to_be_visible()
    assert host.page.evaluate("navigator.clipboard.readText()") == link
    tap(host, "close-sheet")
    expect(host.page.locator('[data-notice="localhost"]')).to_contain_text("HTTPS")

    friend = people.sit_down(person(), f"{link}).%20See%20you!", MARKUP)
    names = host.page.locator(".people-list .name")
    expect(names.nth(2)).to_have_text(MARKUP)
    expect_route(friend, "direct")
    drag_by_finger(host, *(control(host, "person", it).locator(".grip") for it in (1, -2)))
    expect(names.nth(1)).to_have_text(MARKUP)
    expect(host.page.locator("dialog[open]")).to_have_count(0)

    tap(host, "start")
    cards = hand_of(friend)
    assert len({*hand_of(host), *cards}) == 26
    expect(control(friend, "hint")).to_have_count(0)
    let_python_start = hold_python_back(friend)
    friend.page.reload(wait_until="commit")
    card(friend, cards[0]).tap()
    assert sorted(hand(friend)) == cards
    assert friend.page.locator("[data-route]").count() == 0
    let_python_start()
    expect_route(friend, "direct")
    assert selected(friend) == cards[:1]
    card(friend, cards[0]).tap()

    for relay in relays:
        relay.kill()
    hurry(host)
    people.finish_round(host, friend)
    assert people.totals(friend) == people.totals(host)


def test_an_invitation_shows_before_python_and_keeps_what_was_done(start_relays, person):
    start_relays("mqtt")
    host = people.host(person(name=MARKUP, face="tiger", rules=CLASSIC.to_code()), "friend")
    link, hasty, slow = people.invitation(host), person(), person()

    let_python_start = hold_python_back(hasty)
    hasty.page.goto(link, wait_until="commit")
    title = f"{MARKUP} invites you to Big Two"
    expect(hasty.page.locator("h1")).to_have_text(title, use_inner_text=True)
    expect(hasty.page.locator(".list b:visible")).to_have_text("Classic", use_inner_text=True)
    assert hasty.accessibility_violations() == []
    control(hasty, "name").fill("Mei")
    tap(hasty, "face ox", "join")
    expect(control(hasty, "join")).to_have_text("Connecting…", use_inner_text=True)
    let_python_start()
    expect(control(host, "person", 1).locator(".name")).to_have_text("Mei")
    expect(control(host, "person", 1).locator(".avatar.ox")).to_be_visible()

    # This one is in the middle of a Chinese character when Python arrives.
    let_python_start = hold_python_back(slow)
    slow.page.goto(link, wait_until="commit")
    control(slow, "name").fill("阿")
    keyboard = slow.context.new_cdp_session(slow.page)
    keyboard.send("Input.imeSetComposition", {"text": "m", "selectionStart": 1, "selectionEnd": 1})
    slow.page.keyboard.press("Enter")  # It only picks a character.
    let_python_start()
    slow.wait_for_state("lobby")
    expect(slow.page.locator("h1")).to_have_text(title)
    expect(control(slow, "join")).to_have_text("Sit down")
    keyboard.send("Input.insertText", {"text": "明"})
    slow.page.keyboard.press("Enter")
    expect(control(host, "person", 2).locator(".name")).to_have_text("阿明")


def test_a_second_tab_asks_before_it_takes_the_lobby(start_relays, person):
    start_relays("mqtt")
    host = people.host(person(), "friend")
    link = people.invitation(host)
    second = host.open("#friend", host.context.new_page())
    expect(second.locator("h1")).to_contain_text("open in another tab")
    assert people.invitation(host) == link
    second.locator('[data-action="play-here"]').tap()
    expect(second.locator("[data-invite]")).to_have_attribute("data-invite", link)
    expect(control(host, "play-here")).to_be_visible()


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


def test_solo_play_explains_its_deal_and_loads_no_network_code(site, person):
    player = people.host(person(level="easy"), "solo")
    people.finish_round(player)
    tap(player, "fairness")
    code = player.page.locator("[data-deal]").get_attribute("data-deal")
    assert list(hands_of(code)) == player.python(
        "browser.app.screens[0].session.match_view.revealed.dealt"
    )
    assert (
        player.python("import sys; [name for name in sys.modules if 'net' in name.split('.')]")
        == []
    )
    assert not [path for path in site.requested if re.search("mqtt|nostr|segno|network", path)]


def test_the_code_for_people_comes_only_when_needed_and_can_be_tried_again(start_relays, person):
    start_relays("mqtt")
    device, asked = person(), []
    device.page.route("**/people.pack", lambda route: asked.append(route.abort()), times=1)
    device.open("#solo")
    device.wait_for_state("turn")
    assert not asked
    device.page.evaluate("location.hash = '#friend'")
    tap(device, "retry")
    device.wait_for_state("lobby")
