"""Two devices, each behind a NAT of its own. As root, with nftables and coturn installed:

python tests/soak/nat.py
"""

import sys
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "build", "tests")]

from soak.lan import Lan, run_inside
from support import people
from support.playing import control, tap

GIVE_UP_AFTER = 25
ROUTES = {
    ("cone", "cone"): "direct",
    ("symmetric", "symmetric"): "relay",
    ("cone", "symmetric"): "relay",
}


def seconds_until_direct(guest):
    """None if it does not happen."""
    start = time.monotonic()
    while not guest.page.locator('[data-route="direct"]').count():
        if time.monotonic() - start > GIVE_UP_AFTER:
            return None
        time.sleep(0.1)
    return time.monotonic() - start


def outcome(seconds):
    return f"not direct within {GIVE_UP_AFTER} s" if seconds is None else f"direct in {seconds:.1f} s"


def by_link(lan, nats, route):
    host = people.host(lan.device(settings={"level": "easy"}, nat=nats[0]), "friend")
    guest = people.sit_down(lan.device(nat=nats[1]), people.invitation(host))
    took = seconds_until_direct(guest)
    tap(host, "start")
    people.finish_round(host, guest)
    people.expect_route(guest, route)
    print(f"by link, {' and '.join(nats)}: {outcome(took)}; round verified ({route})", flush=True)


def serverless(lan, nat, wait, host_moves=False):
    """`host_moves`: its router forgets it meanwhile, and it comes back with another address."""
    host = lan.device(settings={"serverless": True}, nat=nat, permissions=people.PERMISSIONS)
    people.host(host, "friend")
    local = people.invitation(host)
    tap(host, "stun")
    while (link := people.invitation(host)) == local:
        time.sleep(0.1)
    guest = people.sit_down(lan.device(nat=nat), link)
    reply = guest.page.get_attribute("[data-reply]", "data-reply")
    if host_moves:
        host.change_address()
    time.sleep(wait)
    control(host, "reply").fill(reply)
    case = f"{nat} NATs, reply after {wait} s" + ", the host's mapping changed" * host_moves
    print(f"serverless with STUN, {case}: {outcome(seconds_until_direct(guest))}", flush=True)


def main():
    with Lan() as lan:
        lan.start_stun()
        trials = [(by_link, nats, route) for nats, route in ROUTES.items()]
        trials += [(serverless, "cone", 5), (serverless, "cone", 150)]
        trials += [(serverless, "cone", 5, True), (serverless, "symmetric", 5)]
        for trial, *arguments in trials:
            trial(lan, *arguments)
            for device in lan.devices[-2:]:
                assert not device.faults, device.faults
                device.browser.close()


if __name__ == "__main__":
    run_inside(main)
