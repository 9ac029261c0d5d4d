"""A later release of a built site, for tests of updates."""

import json
import re

from builder.page import integrity
from builder.tools import ROOT, read_tree, write_tree

NEXT_VERSION = "next-release"
MADE_BY_1_1 = ROOT / "tests/storage/release-1.1"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    let worker = registration.installing ?? registration.waiting;
    registration.onupdatefound = () => (worker = registration.installing);
    // A look that began before the new release went up would be joined, not repeated.
    while (!worker) await registration.update();
    while (worker.state === "installing") await new Promise((r) => (worker.onstatechange = r));
    return worker.state;
}"""
WATCH_FOR_TAKE_OVER = "navigator.serviceWorker.oncontrollerchange = () => window.tookOver = 1; 0"


def version_in(page):
    """The release that a browser's page is running."""
    return json.loads(page.locator("#release").text_content())["version"]


def download_update(device, publish):
    """The device's service worker is replaced by that of the release which `publish` puts up."""
    device.wait_until("() => navigator.serviceWorker.controller")
    device.page.evaluate(WATCH_FOR_TAKE_OVER)
    publish()
    device.page.evaluate(LOOK_FOR_UPDATE)
    device.wait_until("() => window.tookOver")


def write_next_release(site_folder, into):
    """The same game under a new version, with other bytes at other addresses for its Python."""
    files = read_tree(site_folder)
    changes = {re.search(rb'"version": "(\w+)"', files["sw.js"])[1]: NEXT_VERSION.encode()}
    for path in [path for path in files if path.endswith(".pack")]:
        old = files.pop(path)
        moved = path.replace("assets/", "assets/next-")
        files[moved] = old[:4] + b"next" + old[8:]  # gzip's time stamp
        changes[path.encode()] = moved.encode()
        changes[integrity(old).encode()] = integrity(files[moved]).encode()
    for name in ("index.html", "sw.js"):
        for old, new in changes.items():
            files[name] = files[name].replace(old, new)
    write_tree(into, files)
    return into


def made_by_1_1(name):
    """Data from playing a build of 05b8bc2 in Chromium: solo, friend, table or deal-links.

    A match is in its second round. Each device has its `localStorage` (without the prefix
    `bigtwo.`), its `record` in IndexedDB, and what its screen had `shown`.
    """
    return json.loads((MADE_BY_1_1 / f"{name}.json").read_text("utf-8"))
