"""Time how the game notices a lost network and comes back from it, on a LAN. As root:

python tests/soak/recovery.py
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "build", "tests")]

from bigtwo.rules import HONGKONG
from soak.lan import Lan, run_inside
from support import people
from support.playing import control, take_offer, tap

OUTAGES = (3, 12, 30)
FUMBLING = 300
TURNS = "len(browser.app.screens[0].session.match_view.position.history)"


def seconds_until(condition):
    start = time.monotonic()
    while not condition():
        assert time.monotonic() - start < 60, "it never came back"
        time.sleep(0.05)
    return time.monotonic() - start


def state_of(device):
    return device.page.get_attribute("body", "data-state")


def reach_turn_of(guest, host):
    while state_of(guest) != "turn":
        if state_of(guest) == "round-over":
            people.next_round(guest, host)
        elif state_of(host) == "turn":
            take_offer(host)


def outage(host, guest, loser, seconds):
    """The guest moves while one of the two is cut off."""
    reach_turn_of(guest, host)
    turns, noticed = host.python(TURNS), ""
    with loser.cut_off():
        back_at = time.monotonic() + seconds
        take_offer(guest)
        if seconds > 10:
            took = seconds - back_at + time.monotonic()
            took += seconds_until(lambda: host.page.locator(".seat.missing").count())
            noticed = f", shown as missing after {took:.1f} s"
        time.sleep(back_at - time.monotonic())
    took = seconds_until(lambda: guest.python(TURNS) > turns)
    return f"cut for {seconds} s{noticed}: its move is played {took:.1f} s after the return"


def pair(lan, relay_only):
    settings = {"level": "easy", "rules": replace(HONGKONG, rounds=0).to_code()}
    host, guest = people.host(lan.device(settings=settings), "friend"), lan.device()
    if relay_only:
        guest.context.add_init_script(people.NO_DIRECT_ROUTE)
    people.sit_down(guest, people.invitation(host))
    tap(host, "start")
    return host, guest


def start_fumbling(lan):
    host = lan.device(permissions=people.PERMISSIONS)
    people.host(host, "friend")
    control(host, "way", "serverless").tap()
    control(host, "reply").wait_for()
    guest = people.sit_down(lan.device(), people.invitation(host))
    reply, replied_at = guest.page.get_attribute("[data-reply]", "data-reply"), time.monotonic()

    def finish():
        time.sleep(max(0, replied_at + FUMBLING - time.monotonic()))
        waited = time.monotonic() - replied_at
        control(host, "reply").fill(reply)
        took = seconds_until(lambda: guest.page.locator('[data-route="direct"]').count())
        print(f"serverless, reply pasted after {waited:.0f} s: seated in {took:.1f} s")
        tap(host, "start")
        people.hand_of(guest)
        for seconds in OUTAGES:
            print("serverless, guest", outage(host, guest, guest, seconds), flush=True)
        reach_turn_of(guest, host)
        turns = guest.python(TURNS)
        with host.frozen():
            take_offer(guest)
            time.sleep(60)
        took = seconds_until(lambda: guest.python(TURNS) > turns)
        print(f"serverless, host frozen for 60 s: the move is played after {took:.1f} s")

    return finish


def main():
    with Lan() as lan:
        finish_fumbling = start_fumbling(lan)
        for route in ("direct", "relay"):
            host, guest = pair(lan, route == "relay")
            for who, loser in (("guest", guest), ("host", host)):
                for seconds in OUTAGES:
                    people.expect_route(guest, route)
                    print(f"{route}, {who}", outage(host, guest, loser, seconds), flush=True)
            for device in (host, guest):
                device.page.close()
        finish_fumbling()
        assert not (faults := [each for device in lan.devices for each in device.faults]), faults


if __name__ == "__main__":
    run_inside(main)
