"""Playing at a table in the browser, by touch."""

QUICK_MACHINES = """
from bigtwo.storage.settings import PACES
PACES["steady"] = {pace}
browser.app.settings_changes.tell()
session = getattr(browser.app.screens[0], "session", None)
if hasattr(session, "host"):  # A machine that is already thinking starts again.
    session._machines.follow(None, "")
    session._changed()
"""
AFTER_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 5)))"


def hurry(device, pace=0):
    """Machines move at once, until the page reloads."""
    device.python(QUICK_MACHINES.format(pace=pace))


def seed_deals(device):
    device.python("import hashlib; browser.entropy = hashlib.shake_128(b'tests').digest")


def control(device, action, value=None):
    wanted = f'[data-action="{action}"]' + ("" if value is None else f'[data-value="{value}"]')
    # An open sheet comes last in the page.
    return device.page.locator(wanted).locator("visible=true").last


def tap(device, *actions):
    for action in actions:
        control(device, *action.split(" ", 1)).tap()
        if action in ("play", "pass"):  # The move is made after the tap's own frame.
            device.page.evaluate(AFTER_FRAME)


def card(device, name):
    return device.page.locator(f'#hand [data-card="{name}"]')


def hand(device, selector=""):
    cards = device.page.locator(f"#hand [data-card]{selector}")
    return cards.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def selected(device):
    return hand(device, '[aria-pressed="true"]')


def take_hint(device):
    tap(device, "hint")
    play = device.page.locator("[data-hint]").get_attribute("data-hint")
    tap(device, "pass" if play == "pass" else "play")


def take_offer(device):
    offers = device.page.locator('[data-action="offer"]')
    if offers.count():
        offers.first.tap()
    tap(device, "play" if offers.count() else "pass")


def pass_if_allowed(device):
    if control(device, "pass").get_attribute("aria-disabled"):
        take_offer(device)
    else:
        tap(device, "pass")


def finish_round(device, move=pass_if_allowed):
    while (state := device.wait_for_state("turn", "round-over", "match-over")) == "turn":
        move(device)
    return state
