"""Kill whole browsers at random moments of a round, in each role by turns:

python tests/soak/crashes.py [KILLS [SEED]]
"""

import sys
import tempfile
from pathlib import Path
from random import Random

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "build", "tests")]

from playwright.sync_api import expect, sync_playwright

from builder.site import make_site
from support.crashes import ROLES, Party, Profile
from support.devices import TIMEOUT_MS, launch_chromium
from support.relays import RelayServer, network_of
from support.server import Site


def main(kills=50, seed=0):
    random = Random(seed)
    expect.set_options(timeout=TIMEOUT_MS)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, relay = Site(make_site(Path(folder, "site"))), RelayServer("mqtt", folder).start()
        site.network = network_of(relay)
        try:
            with launch_chromium(playwright) as browser:
                for place, role in enumerate(ROLES):
                    party = Party(role, Profile(playwright, Path(folder, role)), browser, site)
                    for _ in range(place, kills, len(ROLES)):
                        moment = random.randrange(1, 40), random.randrange(300)
                        unsaved = party.crash_and_finish_round(*moment)
                        print(
                            f"{role}, at turn {moment[0]}: verified, {unsaved} unsaved", flush=True
                        )
                        party.next_round()
                    party.close()
        finally:
            relay.kill()
            site.stop()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
