"""Every screen with people is accessible and fits, in each language and with large text."""

from playwright.sync_api import expect

from support import people
from support.layout import misfits_at
from support.playing import control, hurry, tap

LONG_NAME = "Wilhelmina Wong-Wu 黃"


def screens(host, guest):
    """Visits each screen, and yields its device and its name."""
    people.host(host, "friend").page.locator("svg.qr").wait_for()
    yield host, "lobby"
    guest.open(people.invitation(host))
    yield guest, "invitation"
    control(guest, "name").fill(LONG_NAME)
    tap(guest, "join")
    people.expect_route(guest, "direct")
    yield guest, "seated"
    tap(host, "start")
    people.finish_round(host, guest)
    hurry(host, people.NEVER)
    people.next_round(host, guest)
    people.hand_of(guest)
    yield guest, "table of a guest"
    tap(guest, "fairness")
    yield guest, "fair deal"
    guest.open("#join/new")
    control(guest, "invitation").fill("#join-1-CUT")
    yield guest, "enter a code"
    expect(control(host, "stand-in")).to_be_visible()
    yield host, "table with a missing player"
    tap(host, "players")
    yield host, "players"
    tap(host, "end-match", "confirm", "way serverless")
    expect(control(host, "reply")).to_be_visible()
    yield host, "serverless lobby"
    people.sit_down(guest, people.invitation(host)).page.locator("svg.qr").wait_for()
    yield guest, "reply"
    host.open("#table")
    expect(host.page.locator("svg.qr")).to_have_count(4)
    yield host, "table waiting for people"
    people.host(host, "table", pace=people.NEVER)
    tap(host, "start")
    yield host, "table with four codes"
    tap(host, "invite")
    yield host, "invitation sheet"


def faults_on(device, may_scroll):
    def set_text_size(size):
        fonts.send("Page.setFontSizes", {"fontSizes": {"standard": size, "fixed": size * 13 // 16}})

    fonts = device.context.new_cdp_session(device.page)
    yield from device.accessibility_violations()
    yield from misfits_at(device, ("small", "landscape", "tablet", "desktop"), may_scroll)
    set_text_size(32)
    assert device.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    yield from (("large text", *misfit) for misfit in misfits_at(device, (), True))
    set_text_size(16)
    device.python("browser.app.change_settings(language='zh-HK')")
    yield from (("Chinese", *misfit) for misfit in misfits_at(device, ("small",), may_scroll))
    device.python("browser.app.change_settings(language='en')")


def test_screens_fit_and_pass_axe(start_relays, person):
    start_relays("mqtt")
    faults = [
        (name, *fault)
        for device, name in screens(person(level="easy", name=LONG_NAME), person())
        for fault in faults_on(device, may_scroll=not name.startswith("table"))
    ]
    assert not faults, "\n".join(map(str, faults))
