import pytest
from playwright.sync_api import expect

from support.devices import COUNT_PROXIES, PROXIES
from support.playing import (
    card,
    finish_round,
    hand,
    hurry,
    pass_if_allowed,
    selected,
    take_hint,
    take_offer,
    tap,
)


def finish_match(device):
    while finish_round(device, pass_if_allowed) == "round-over":
        tap(device, "next")
    page = device.page
    expect(page.locator(".finale h2")).to_contain_text("the match")
    tap(device, "scores")
    rounds = [
        [int(cell.replace("−", "-")) for cell in row.locator("td").all_inner_texts()]
        for row in page.locator(".score-sheet tbody tr").all()
    ]
    totals = page.locator(".score-sheet tfoot td").all_inner_texts()
    assert [int(total.replace("−", "-")) for total in totals] == list(
        map(sum, zip(*rounds, strict=True))
    )
    expect(page.locator("[data-audit]")).to_have_attribute("data-audit", "verified")
    return rounds


def test_a_whole_hong_kong_match_by_touch(phone):
    phone.open()
    tap(phone, "new-match", "preset hongkong", "rounds 5", "level expert", "start")
    hurry(phone)
    finish_round(phone, take_hint)
    tap(phone, "next")
    rounds = finish_match(phone)
    assert len(rounds) >= 5
    assert {sum(chips) for chips in rounds} == {0}


def test_a_whole_classic_match_with_the_server_gone_and_a_reload(new_device, site):
    phone = new_device("phone", reduced_motion="reduce", service_workers="allow")
    phone.open()
    tap(phone, "start")
    phone.wait_until("() => navigator.serviceWorker.controller")
    site.stop()
    hurry(phone)
    phone.wait_for_state("turn")
    take_offer(phone)
    phone.wait_for_state("turn")
    before = hand(phone), phone.page.locator("#felt").inner_text()
    phone.reload()
    assert phone.wait_for_state("turn")
    assert (hand(phone), phone.page.locator("#felt").inner_text()) == before
    hurry(phone)
    finish_round(phone, take_hint)
    tap(phone, "next")
    assert max(map(sum, zip(*finish_match(phone), strict=True))) >= 50


@pytest.mark.parametrize(("left", "opened"), [("#solo", ""), ("#daily", "?again#daily")])
def test_a_returning_player_sees_the_table_at_once_and_no_tap_is_lost(phone, left, opened):
    page = phone.open(left)
    phone.wait_for_state("turn")
    cards = hand(phone)
    held_back = []
    page.route("**/pyodide.asm.wasm", lambda route: held_back.append(route))
    page.goto(phone.site.url + opened, wait_until="commit")
    card(phone, cards[4]).tap()
    assert (hand(phone), selected(phone)) == (cards, [cards[4]])
    assert page.locator("body").get_attribute("data-state") == "loading"
    held_back[0].continue_()
    phone.wait_for_state("turn")
    card(phone, cards[5]).tap()
    assert selected(phone) == cards[4:6]


def test_a_tap_on_play_while_python_loads_is_enough(phone):
    held_back = []
    phone.page.route("**/pyodide.asm.wasm", lambda route: held_back.append(route))
    phone.page.goto(phone.site.url)
    expect(phone.page.get_by_text("Ranks rise")).to_be_visible()
    assert phone.accessibility_violations() == []
    phone.page.get_by_role("link", name="Play").tap()
    held_back[0].continue_()
    phone.wait_for_state("turn", "waiting")
    assert len(hand(phone)) == 13


def test_two_tabs_share_one_match(phone):
    first = phone.open("#solo")
    phone.wait_for_state("turn")
    phone.page = phone.open("#solo", phone.context.new_page())
    expect(first.get_by_text("open in another tab")).to_be_visible()
    take_offer(phone)
    cards = hand(phone)
    phone.page = first
    tap(phone, "play-here")
    assert hand(phone) == cards


def test_a_second_tab_lets_the_first_rest_and_keeps_its_stored_table(phone):
    other = phone.open("#menu", phone.context.new_page())
    phone.open("#solo")
    phone.wait_for_state("turn")
    card(phone, hand(phone)[0]).tap()
    is_stored = """() => localStorage['bigtwo.snapshot']?.includes('pressed=\\\\"true')"""
    other.wait_for_function(is_stored, polling=100)
    writes_heard = """() => new Promise((resolve) => {
        const keys = [];
        addEventListener("storage", ({ key }) => keys.push(key));
        setTimeout(resolve, 1000, keys);
    })"""
    assert other.evaluate(writes_heard) == []
    assert other.evaluate(is_stored)


def test_blocked_storage_is_explained_and_play_goes_on(phone):
    phone.context.add_init_script("""
        for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        });""")
    page = phone.open("#solo")
    expect(page.get_by_text("blocks storage")).to_be_visible()
    hurry(phone)
    assert finish_round(phone) == "round-over"
    expect(page.get_by_text("could not be added to your record")).to_be_visible()


def test_javascript_keeps_no_python_object_from_a_round(phone):
    page = phone.open("#solo")
    hurry(phone)
    page.evaluate(COUNT_PROXIES)
    finish_round(phone, take_hint)
    page.wait_for_timeout(2000)  # Until it is recorded and graded.
    assert page.evaluate(PROXIES) == 0


def test_the_back_button_leaves_the_table_and_keeps_the_match(phone):
    phone.open()
    tap(phone, "start")
    cards = hand(phone)
    phone.page.go_back()
    phone.wait_for_state("menu")
    tap(phone, "start")
    assert hand(phone) == cards
