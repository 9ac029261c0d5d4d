"""Run by `python3 build/browsers.py`, which leaves screenshots to look at."""

from contextlib import closing

import pytest

from support import people
from support.devices import SIZES
from support.other_browsers import Firefox, WebKit
from support.playing import QUICK_MACHINES, tap
from support.relays import RelayServer, network_of

HAND = "() => [...document.querySelectorAll('#hand [data-card]')].map((c) => c.dataset.card)"
PICKED = "() => document.querySelectorAll('#hand [aria-pressed=true]').length"
PYTHON = "async (code) => (await bigtwoSite.python).runPython(code)"
FROM_SNAPSHOT = "async () => !(await bigtwoSite.python)._api.config._makeSnapshot"
WATCH_FOR_FAULTS = """() => {
    window.faults = [];
    console.error = (...parts) => faults.push(parts.join(" "));
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
    addEventListener("securitypolicyviolation", ({ effectiveDirective: broken }) => {
        if (broken !== "style-src-elem") faults.push(broken); // Playwright's screenshots add one
    });
}"""
ROUND_OVER = 'body[data-state="round-over"], body[data-state="match-over"]'


@pytest.fixture(params=[Firefox, WebKit])
def window(request, playwright):
    with closing(request.param(playwright)) as opened:
        opened.resize(*SIZES["phone"])
        yield opened


def test_a_solo_round_with_an_offline_reload(window, site):
    window.open(site.url)
    window.wait_for('body[data-state="menu"]')
    window.run(WATCH_FOR_FAULTS)
    window.photograph("menu")
    window.click('[data-action="start"]')
    window.wait_for('body[data-state="turn"]')
    window.click('[data-action="hint"]')
    window.wait_for("[data-hint]")
    window.photograph("hint")
    hand, picked = window.run(HAND), window.run(PICKED)
    window.wait_until("() => !!navigator.serviceWorker.controller")
    assert window.run("() => faults") == []

    site.stop()
    window.open(site.url + "#solo")
    window.wait_for('body[data-state="turn"]')
    window.run(WATCH_FOR_FAULTS)
    assert (window.run(HAND), len(hand), window.run(FROM_SNAPSHOT)) == (hand, 13, True)
    window.resize(*SIZES["tablet"])
    window.wait_until("() => innerWidth > 1000")
    window.photograph("tablet")
    window.click('#hand [aria-pressed="false"]')
    window.wait_until(f"(before) => ({PICKED})() === before + 1", picked)
    window.resize(*SIZES["phone"])
    window.run(PYTHON, QUICK_MACHINES.format(pace=0))
    window.run(people.AUTOPLAY, 15)
    window.wait_for(ROUND_OVER)
    window.wait_for('[data-audit="verified"]')
    window.photograph("result")
    window.click('[data-action="share-deal"]')
    window.photograph("sheet")
    window.click('[data-action="copy"]')
    window.wait_for("p.toast")
    assert window.run("() => document.querySelector('p.toast').textContent") == "Copied"
    window.click('[data-action="close-sheet"]')
    window.click('[data-action="review"]')
    window.wait_for("[data-graded]")
    window.photograph("review")
    assert window.run("() => faults") == []


def test_a_firefox_guest_at_a_chromium_host(playwright, new_device, site, tmp_path):
    relay = RelayServer("mqtt", tmp_path).start()
    site.network = network_of(relay)
    try:
        host = people.host(new_device(permissions=people.PERMISSIONS), "friend")
        with closing(Firefox(playwright)) as guest:
            guest.resize(*SIZES["phone"])
            guest.open(people.invitation(host))
            guest.click('[data-action="join"]')
            guest.run(WATCH_FOR_FAULTS)
            guest.wait_for('[data-route="direct"]')
            guest.photograph("seated")
            relay.kill()
            tap(host, "start")
            guest.run(people.AUTOPLAY, 15)
            people.finish_round(host)
            guest.wait_for('[data-audit="verified"]')
            guest.photograph("guest")
            assert guest.run("() => faults") == []
    finally:
        relay.kill()
