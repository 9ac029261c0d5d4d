"""Play in a real build of release 1.1, then publish this one at the same address."""

import pytest
from playwright.sync_api import expect

from builder.earlier import earlier_site
from support import people
from support.crashes import SHOWN, moves_shown
from support.people import hand_of
from support.playing import control, hurry, tap
from support.releases import download_update, version_in

OLD_KEYS = "() => Object.keys(localStorage).filter((key) => !key.startsWith('bigtwo.snapshot'))"
SHOWN_IN_1_1 = "browser.app.screens[0].session.table"
QUICK_MACHINES_IN_1_1 = "from bigtwo.ui.settings import PACES; PACES['steady'] = 0"
SETTINGS = {"level": "easy", "pace": "fast"}


@pytest.fixture
def publish(site):
    """The site is release 1.1 until this is called."""
    current, site.folder = site.folder, earlier_site()
    return lambda: setattr(site, "folder", current)


def play_into_round(*devices):
    """In release 1.1, stop at a person's turn, a few moves in. Returns the moves."""
    people.autoplay(*devices)
    while len(moves_shown(devices[0], SHOWN_IN_1_1)[1]) < 5:
        devices[0].page.wait_for_timeout(50)
    people.stop_autoplay(*devices)
    while True:
        devices[0].page.wait_for_timeout(300)
        states = [device.page.get_attribute("body", "data-state") for device in devices]
        shown = [moves_shown(device, SHOWN_IN_1_1) for device in devices]
        if "turn" in states and shown.count(shown[0]) == len(shown):
            return shown[0]


def finish_round(before, *devices):
    """A guest cannot replay the machines of release 1.1, and finds nothing else amiss."""
    for device in devices:
        device.python("browser.app.change_settings(pace='steady')")
        hurry(device)
    people.autoplay(*devices)
    for device in devices:
        device.wait_for_state("round-over")
        device.page.locator('[data-audit="verified"], [data-audit="unfinished"]').wait_for()
        assert device.python(f"{SHOWN}.report.gap") in (None, "version")
        number, moves = moves_shown(device)
        assert [number, moves[: len(before[1])]] == before
    people.stop_autoplay(*devices)


def test_a_solo_match_moves_to_a_new_tab_and_the_old_copy_goes_once_that_is_safe(publish, person):
    phone = person(**SETTINGS)
    old_tab = phone.open("#solo")
    before, cards = play_into_round(phone), hand_of(phone)
    publish()
    phone.context.new_cdp_session(old_tab).send("Network.clearBrowserCache")
    phone.page = phone.open("#solo", phone.context.new_page())
    assert (moves_shown(phone), hand_of(phone)) == (before, cards)
    assert phone.python("browser.app.settings.pace") == "fast"
    expect(old_tab.get_by_text("open in another tab")).to_be_visible()
    finish_round(before, phone)
    assert "bigtwo.match/solo" in phone.page.evaluate(OLD_KEYS)

    old_tab.close()
    phone.reload()
    phone.wait_until(f"() => !({OLD_KEYS})().length")
    people.expect_audit(phone)


def test_a_record_an_export_and_a_deal_link_go_on_working(publish, person, tmp_path):
    phone = person(options={"service_workers": "allow"}, level="easy")
    phone.open("#solo")
    phone.python(QUICK_MACHINES_IN_1_1)
    cards = hand_of(phone)
    people.finish_round(phone)
    # Release 1.1 records a round late, and an export made meanwhile is one that it refuses too.
    while len(phone.python("await browser.read_archive('')")) < 2:
        phone.page.wait_for_timeout(100)
    tap(phone, "share-deal")
    link = phone.page.locator("[data-deal]").get_attribute("data-deal")
    tap(phone, "close-sheet", "menu", "leave", "record")
    with phone.page.expect_download() as download:
        tap(phone, "export")
    download.value.save_as(tmp_path / "record.txt")

    old = version_in(phone.page)
    with phone.page.expect_event("load"):  # An idle page reloads by itself.
        download_update(phone, publish)
    assert version_in(phone.page) != old
    expect(phone.page.locator('[data-action="match"]')).to_have_count(1)
    friend = person()
    friend.open(link)
    assert hand_of(friend) == cards
    friend.open("#record")
    with friend.page.expect_file_chooser() as chooser:
        tap(friend, "import")
    chooser.value.set_files(tmp_path / "record.txt")
    expect(control(friend, "match")).to_have_text(control(phone, "match").text_content())


@pytest.mark.parametrize("first", ["host", "guest"])
def test_a_round_with_a_friend_goes_on_whoever_updates_first(first, publish, start_relays, person):
    start_relays("mqtt")
    host, guest = person(**SETTINGS), person()
    host.open("#friend")
    guest.open(host.page.locator("[data-invite]").first.get_attribute("data-invite"))
    tap(guest, "join")
    guest.page.locator("[data-route]").wait_for()
    tap(host, "start")
    hand_of(guest)
    before, cards = play_into_round(host, guest), hand_of(guest)

    publish()
    updated, waiting = (host, guest) if first == "host" else (guest, host)
    updated.reload()
    expect(updated.page.get_by_text("reload").first).to_be_visible()
    if first == "host":
        expect(waiting.page.get_by_text("reload").first).to_be_visible()
    for device in (host, guest):
        assert not device.page.locator('[data-audit="failed"]').count()
    waiting.reload()
    assert hand_of(guest) == cards
    finish_round(before, host, guest)
    people.next_round(host, guest)
    people.finish_round(host, guest)


def test_a_tablets_round_goes_on_and_its_old_code_seats_a_latecomer(publish, start_relays, person):
    start_relays("mqtt")
    tablet, phone = person("tablet", **SETTINGS), person()
    codes = tablet.open("#table").locator("[data-invite]")
    expect(codes).to_have_count(4)
    links = [code.get_attribute("data-invite") for code in codes.all()]
    phone.open(links[0])
    tap(phone, "join")
    phone.page.locator("[data-route]").wait_for()
    tap(tablet, "start")
    hand_of(phone)
    before = play_into_round(phone, tablet)

    publish()
    for device in (tablet, phone):
        device.reload()
    finish_round(before, phone, tablet)
    latecomer = people.sit_down(person(), links[2])
    expect(control(latecomer, "join")).to_have_count(0)
    latecomer.page.locator("[data-route]").wait_for()
    people.next_round(tablet, phone, latecomer)
    assert len(hand_of(latecomer)) == 13
