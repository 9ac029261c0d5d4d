"""What people do at the page, for tests with several devices."""

import base64
import io
import json
import re

from PIL import Image
from playwright.sync_api import expect

from support.playing import control, hand, hurry, tap

# Chromium offers loopback addresses only to a page that may use the camera.
PERMISSIONS = ["camera", "clipboard-read", "clipboard-write"]
NEVER = 3_600_000  # A pace at which the machines keep still.

# As behind a symmetric NAT: WebRTC works, and finds no way through.
NO_DIRECT_ROUTE = """{
  const Real = RTCPeerConnection;
  window.RTCPeerConnection = function () { return new Real({ iceTransportPolicy: "relay" }); };
}"""

# Takes each of this device's turns through the page's buttons: the first play on offer, or a pass.
AUTOPLAY = """(delay) => {
  const find = (selector) => document.querySelector(selector);
  const tap = async (node) => { node?.click(); await new Promise((go) => setTimeout(go)); };
  clearInterval(window.autoplay);
  let busy = false;
  window.autoplay = setInterval(async () => {
    if (busy || document.body.dataset.state !== "turn") return;
    busy = true;
    const offer = find('[data-action="offer"]');
    if (offer && offer.ariaPressed !== "true") await tap(offer);
    await tap(find(`[data-action="${offer ? "play" : "pass"}"]`));
    busy = false;
  }, delay);
}"""

TAP_NEXT = """async () => {
  const guarded = () => document.querySelector("#onward.guarded");
  while (guarded()) await new Promise((go) => setTimeout(go, 50));
  document.querySelector('[data-action="next"]')?.click();
}"""


def with_settings(device, **settings):
    stored = json.dumps(json.dumps(settings))
    script = f"if (location.host) localStorage['bigtwo.settings'] ??= {stored}"
    device.context.add_init_script(script)
    return device


def host(device, mode, pace=0):
    device.open(f"#{mode}")
    hurry(device, pace)
    return device


def invitation(device, place=None):
    """The link in an open sheet, or else the group's, or that of a tablet's open seat."""
    selector = "[data-invite]" + (
        ":not([data-value])" if place is None else f'[data-value="{place}"]'
    )
    return device.page.locator(selector).last.get_attribute("data-invite")


def sit_down(device, link, name=""):
    device.open(link)
    if name:
        control(device, "name").fill(name)
    tap(device, "join")
    return device


def expect_route(device, route):
    expect(device.page.locator("[data-route]")).to_have_attribute("data-route", route)


def expect_audit(device, verdict="verified"):
    expect(device.page.locator("[data-audit]")).to_have_attribute("data-audit", verdict)


def expect_round(device, number):
    expect(control(device, "scores").locator("b")).to_have_text(re.compile(rf"Round {number}\b"))


def hand_of(device):
    device.page.locator("#hand [data-card]").first.wait_for()
    return sorted(hand(device))


def autoplay(*devices, delay=15):
    for device in devices:
        device.page.evaluate(AUTOPLAY, delay)


def stop_autoplay(*devices):
    for device in devices:
        device.page.evaluate("clearInterval(window.autoplay)")


def finish_round(*devices):
    """Play to the round's end, which every device must verify. True if the match is over."""
    autoplay(*devices)
    states = {device.wait_for_state("round-over", "match-over") for device in devices}
    for device in devices:
        expect_audit(device)
    stop_autoplay(*devices)
    [state] = states
    return state == "match-over"


def next_round(*devices):
    """Everyone is ready, and so the next round is dealt. A tablet among them only watches."""
    number = devices[0].python("browser.app.screens[0].session.match_view.number") + 1
    for device in devices:
        if device.python("browser.app.screens[0].session.match_view.me") is not None:
            # With a bench, the round may be dealt before everyone has tapped.
            device.page.evaluate(TAP_NEXT)
    for device in devices:
        expect_round(device, number)


def play_match(*devices):
    while not finish_round(*devices):
        next_round(*devices)


def totals(device):
    return device.python("browser.app.screens[0].session.match_view.totals")


def codes_on_screen(device, locator=None):
    """The texts of the QR codes in a screenshot."""
    picture = (locator or device.page).screenshot(animations="disabled")
    return device.page.evaluate(
        """async (png) => (await bigtwoSite.importModule("barcode.js"))
            .read(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt())]))""",
        base64.b64encode(picture).decode(),
    )


def film(path, png=None):
    """Write what Chromium's fake camera will see: a screenshot held askew, or nothing."""
    frame = Image.new("L", (1280, 720), 90)
    if png:
        held = Image.open(io.BytesIO(png)).convert("L").resize((420, 420), Image.BILINEAR)
        frame.paste(held.rotate(7, Image.BILINEAR, expand=True, fillcolor=90), (400, 120))
    grey = b"\x80" * (frame.width * frame.height // 2)
    header = b"YUV4MPEG2 W1280 H720 F10:1 Ip A1:1 C420jpeg\n"
    path.touch()
    with path.open("r+b") as file:  # In place, as a camera that is on keeps reading this file.
        file.write(header + b"FRAME\n" + frame.tobytes() + grey)
