"""Five people on one link play twelve rounds in real browsers, on loopback.

python3 build/make_site.py && python tests/soak/five_people.py [PICTURE]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "build", "tests")]

from playwright.sync_api import expect, sync_playwright

from builder.tools import BUILD
from support.devices import TIMEOUT_MS, Device, launch_chromium
from support.five_people import Plan, play_evening
from support.people import PERMISSIONS, with_settings
from support.relays import RelayServer, network_of
from support.server import Site

RELOADS = {3: "Ann", 4: "Bo", 5: "Eve", 8: "Cy", 9: "Di"}
PLAN = Plan(12, arrives_in=2, reloads_in=RELOADS, rules_change_after=6, leaves_after=10)


def play(browser, site):
    devices = []

    def person(**settings):
        devices.append(Device(browser, site, permissions=PERMISSIONS, reduced_motion="reduce"))
        return with_settings(devices[-1], sound=False, **settings)

    text, picture = play_evening(person, PLAN)
    assert not (faults := [fault for device in devices for fault in device.faults]), faults
    print(f"{text}\n\nEvery device agreed with the test's own sums, and verified every round.")
    for path in sys.argv[1:]:
        picture.save(path)


def main():
    expect.set_options(timeout=TIMEOUT_MS)
    site = Site(BUILD / "out")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        relay = RelayServer("mqtt", Path(folder)).start()
        site.network = network_of(relay)
        try:
            with launch_chromium(playwright) as browser:
                play(browser, site)
        finally:
            relay.kill()
            site.stop()


if __name__ == "__main__":
    main()
