"""Every screen is accessible and fits, at each size, in each language and with large text."""

from playwright.sync_api import expect

from support.layout import misfits_at
from support.playing import finish_round, hurry, seed_deals, tap


def screens(device):
    """Visits each screen, and yields its name."""
    page = device.open()
    hurry(device)
    seed_deals(device)

    def visit(*taps):
        tap(device, *taps)
        return taps[-1]

    yield "main menu"
    for sheet in ("rules", "preset None", "open-deal", "settings"):
        yield visit(sheet)
        tap(device, "close-sheet")
    tap(device, "settings", "tracker", "close-sheet", "preset hongkong")
    device.python("from bigtwo.ui.sheets.setup import changer; changer(browser.app, 'rounds')(2)")
    tap(device, "start")
    device.wait_for_state("turn")
    tap(device, "hint")
    expect(page.locator("[data-hint]")).to_be_visible()
    yield "table"
    yield visit("history")
    yield visit("close-sheet", "menu")
    yield visit("keys")
    tap(device, "close-sheet")
    page.locator("#hand [data-card]").first.tap()
    finish_round(device)
    yield "table at a round's end"
    yield visit("fairness")
    yield visit("close-sheet", "share-deal")
    tap(device, "close-sheet", "review")
    expect(page.locator("[data-graded]")).to_be_visible()
    yield "review"
    tap(device, "back", "next")
    while finish_round(device) == "round-over":
        tap(device, "next")
    yield "table at a match's end"
    tap(device, "menu", "leave", "record")
    expect(page.locator("#backup")).to_be_visible()
    yield "record"
    yield visit("match")
    tap(device, "close-sheet", "back", "tour", "autoplay")
    yield "table of the tour"
    for chapter in (2, 8, 14, 27):
        tap(device, "chapters", f"chapter-{chapter}")
        yield f"table of the tour at {chapter}"


def test_english_screens_fit_and_pass_axe(phone):
    faults = []
    for name in screens(phone):
        faults += [(name, violation) for violation in phone.accessibility_violations()]
        sizes = ("small", "landscape", "tablet", "desktop")
        faults += [(name, *m) for m in misfits_at(phone, sizes, not name.startswith("table"))]
    assert faults == []


def test_chinese_screens_fit(new_device):
    phone = new_device(locale="zh-HK", reduced_motion="reduce")
    faults = [
        (name, *misfit)
        for name in screens(phone)
        for misfit in misfits_at(phone, ("small", "landscape"), not name.startswith("table"))
    ]
    assert faults == []


def test_screens_work_with_double_text_and_forced_colours(new_device):
    phone = new_device(reduced_motion="reduce", forced_colors="active")
    sizes = {"standard": 32, "fixed": 26}
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": sizes})
    faults = [(name, *m) for name in screens(phone) for m in misfits_at(phone, (), True)]
    assert faults == []
    assert phone.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    suit_colours = "cards => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert phone.page.locator(".card").evaluate_all(suit_colours) == 2
    assert phone.page.evaluate("document.getAnimations().length") == 0
