"""Two devices, each behind a NAT of its own. As root, with chromium, nftables and coturn:

python tests/soak/nat.py
"""

import sys
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "build", "tests")]

from soak.lan import Lan, run_inside
from support.screenless import assert_round_is_verified, deal, start

GIVE_UP_AFTER = 25
ROUTES = {
    ("cone", "cone"): "direct",
    ("symmetric", "symmetric"): "relay",
    ("cone", "symmetric"): "relay",
}
SERVERLESS = [
    ("cone", 5, False),
    ("cone", 150, False),
    ("cone", 5, True),
    ("symmetric", 5, False),
]


def route(guest):
    return guest.python("ends[0].route")


def wait_for_direct(guest):
    """How that went, in words."""
    began = time.monotonic()
    while route(guest) != "direct":
        if time.monotonic() - began > GIVE_UP_AFTER:
            return f"not direct within {GIVE_UP_AFTER} s"
        time.sleep(0.1)
    return f"direct in {time.monotonic() - began:.1f} s"


def by_link(host, guest, expected):
    guest.python(f"await join({host.python('await host()')!r})")
    outcome = wait_for_direct(guest)
    deal(host)
    assert_round_is_verified(host, guest)
    assert route(guest) == expected, route(guest)
    return f"{outcome}; round verified ({expected})"


def serverless(host, guest, wait, host_moves):
    """`host_moves`: its router forgets it meanwhile, and it comes back with another address."""
    link = host.python("await host(serverless=True, stun=True)")
    reply = guest.python(f"await join({link!r}); await until(lambda: ends[0].reply)")
    if host_moves:
        host.change_address()
    time.sleep(wait)
    host.python(f"ends[0].take_reply({reply!r})")
    return wait_for_direct(guest)


def main():
    with Lan() as lan:
        lan.start_stun()

        def run(case, nats, trial, *arguments):
            devices = [start(lan.device(nat=nat)) for nat in nats]
            print(f"{case}: {trial(*devices, *arguments)}", flush=True)
            for device in devices:
                assert not device.faults, device.faults
                device.browser.close()

        for nats, expected in ROUTES.items():
            run(f"by link, {' and '.join(nats)}", nats, by_link, expected)
        for nat, wait, host_moves in SERVERLESS:
            case = f"serverless with STUN, {nat} NATs, reply after {wait} s"
            case += ", the host's mapping changed" * host_moves
            run(case, (nat, nat), serverless, wait, host_moves)


if __name__ == "__main__":
    run_inside(main)
