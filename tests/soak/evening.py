"""A table and three phones on a LAN where things go wrong. As root:

python tests/soak/evening.py [ROUNDS]
"""

import random
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("py", "build", "tests")]

from bigtwo.rules import HONGKONG
from soak.lan import Lan, run_inside
from support import people
from support.playing import hurry, tap

TROUBLES = ("reload", "freeze", "cut", "new address", "relay dies", None)
LOG = "it = browser.app.screens[0].session.match_view; [it.log_code, it.totals, it.number]"
MEMORY = """async () => {
  gc();
  const python = await bigtwoSite.python;
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const stored = (await navigator.storage.estimate()).usage;
  return `JS ${megabytes(performance.memory.usedJSHeapSize)} MB, ` +
    `wasm ${megabytes(python._module.HEAP8.length)} MB, stored ${megabytes(stored)} MB`;
}"""
FLAGS = ("--js-flags=--expose-gc", "--enable-precise-memory-info")


def make_trouble(lan, trouble, chance):
    device, lasting = chance.choice(lan.devices), chance.choice([2, 5, 12])
    if trouble == "reload":
        # One phone is never reloaded, so that any leak would show in its memory.
        device = chance.choice(lan.devices[:-1])
        device.reload()
        hurry(device)
        people.autoplay(device)
    elif trouble in ("freeze", "cut"):
        with device.frozen() if trouble == "freeze" else device.cut_off():
            time.sleep(lasting)
    elif trouble == "new address":
        device.change_address()
    elif trouble == "relay dies":
        # It stays dead until the other one dies.
        lan.relays.reverse()
        for relay in lan.relays:
            relay.kill()
        lan.relays[0].start()


def main():
    rounds, chance, counts = int(sys.argv[1]) if sys.argv[1:] else 100, random.Random(1), Counter()
    with Lan() as lan:
        settings = {"rules": replace(HONGKONG, rounds=0).to_code(), "level": "hard"}
        tablet = people.host(lan.device("tablet", settings), "table")
        phones = [
            people.sit_down(lan.device(flags=FLAGS), people.invitation(tablet, place))
            for place in range(3)
        ]
        for phone in phones:
            people.expect_route(phone, "direct")
        tap(tablet, "start")
        for number in range(1, rounds + 1):
            trouble = chance.choice(TROUBLES)
            people.autoplay(*phones)
            time.sleep(chance.choice([0, 0.05, 0.3, 0.8]))
            make_trouble(lan, trouble, chance)
            for device in lan.devices:
                people.expect_round(device, number)
            people.finish_round(*lan.devices)
            logs = [device.python(LOG) for device in lan.devices]
            assert logs == [logs[0]] * 4 and logs[0][2] == number, logs
            faults = [each for device in lan.devices for each in device.faults]
            assert not faults, faults
            routes = [p.page.get_attribute("[data-route]", "data-route") for p in phones]
            counts.update([trouble or "calm", *(f"rounds ended {route}" for route in routes)])
            print(f"round {number} verified on all four ({trouble or 'calm'})", flush=True)
            if number in (10, rounds):
                print("  the last phone:", phones[-1].page.evaluate(MEMORY))
            if number < rounds:
                people.next_round(*lan.devices)
    print(", ".join(f"{name}: {count}" for name, count in sorted(counts.items())))


if __name__ == "__main__":
    run_inside(main)
