"""Playing with a friend, against local relays."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

from bench.rig import Figure, Rig, action, ms, percentile, tap
from bigtwo.rules import HONGKONG
from support import people, playing
from support.devices import Device
from support.relays import RelayServer, network_of

ENDLESS = replace(HONGKONG, rounds=0).to_code()
# Two pages share no clock but the wall's.
NEXT_TAP = """() => { window.tapped = new Promise((done) =>
    addEventListener("pointerup", () => done(Date.now()), { capture: true, once: true })) }"""
NEXT_MOVE_PAINTED = """() => {
    const felt = () => document.getElementById("felt").innerHTML, before = felt();
    window.shown = new Promise((done) => new MutationObserver((_, observer) => {
        if (felt() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(Date.now())));
    }).observe(document.body, { subtree: true, childList: true, attributes: true }));
}"""
SETTLE_MS = 400  # For the cards' animations, as between people's moves.


class Pair(ExitStack):
    """A host and a friend who has opened the link. `events` is what they send to a Nostr relay."""

    def __init__(self, rig: Rig, direct: bool) -> None:
        super().__init__()
        self.events: list[str] = []
        self.host, self.friend = (self._device(rig) for _ in range(2))
        if not direct:
            self.friend.context.add_init_script(people.NO_DIRECT_ROUTE)
        people.host(self.host, "friend", pace=SETTLE_MS)
        self.host.page.locator("svg.qr").wait_for()
        self.friend.open(people.invitation(self.host))

    def _device(self, rig: Rig) -> Any:
        device = Device(rig.chromium, rig.site, permissions=people.PERMISSIONS)
        self.callback(device.context.close)
        device.context.add_init_script(path=Path(__file__).with_name("watch.js"))
        device.page.on("websocket", lambda socket: socket.on("framesent", self._note))
        return people.with_settings(device, rules=ENDLESS, level="normal", sound=False)

    def _note(self, frame: str | bytes) -> None:
        if isinstance(frame, str) and frame.startswith('["EVENT"'):
            self.events.append(frame)

    def sit_down(self) -> float:
        return tap(self.friend.page, action("join"), until="#seated")

    def move_times(self, moves: int) -> Iterator[float]:
        while moves:
            for mover, watcher in ((self.host, self.friend), (self.friend, self.host)):
                state = mover.page.get_attribute("body", "data-state")
                if state == "round-over":
                    people.next_round(mover, watcher)
                elif state == "turn" and moves:
                    moves -= 1
                    yield _time_move(mover, watcher)


def _time_move(mover: Any, watcher: Any) -> float:
    offer = playing.control(mover, "offer")
    if has_play := offer.count():
        offer.tap()
    mover.page.wait_for_timeout(SETTLE_MS)
    watcher.page.evaluate(NEXT_MOVE_PAINTED)
    mover.page.evaluate(NEXT_TAP)
    playing.tap(mover, "play" if has_play else "pass")
    return float(watcher.page.evaluate("window.shown") - mover.page.evaluate("window.tapped"))


def measure(rig: Rig) -> Iterator[Figure]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        relays = [RelayServer(protocol, folder) for protocol in ("mqtt", "nostr")]
        for relay in relays:
            stack.callback(relay.kill)
            relay.start()
        rig.site.network = network_of(*relays)
        yield from _times(rig)
        rig.site.network = network_of(relays[1])
        yield from _relay_costs(rig)
        rig.site.network = network_of()


def _times(rig: Rig) -> Iterator[Figure]:
    joins = []
    for _ in range(rig.runs(5)):
        with Pair(rig, direct=True) as pair:
            joins.append(pair.sit_down())
    yield Figure("Tap to seated, median / worst", ms(median(joins), max(joins)), "2 s")
    for route in ("direct", "relay"):
        with Pair(rig, direct=route == "direct") as pair:
            pair.sit_down()
            people.expect_route(pair.friend, route)
            playing.tap(pair.host, "start")
            times = list(pair.move_times(rig.runs(24)))
        name = f"A move painted on the other screen ({route}), median / 95th percentile"
        yield Figure(name, ms(median(times), percentile(times, 0.95)), "100 ms")


def _relay_costs(rig: Rig) -> Iterator[Figure]:
    for route in ("direct", "relay"):
        with Pair(rig, direct=route == "direct") as pair:
            pair.sit_down()
            people.expect_route(pair.friend, route)
            join = len(pair.events)
            playing.hurry(pair.host)
            playing.tap(pair.host, "start")
            people.finish_round(pair.host, pair.friend)
            turns = pair.host.python("len(browser.app.screens[0].session.table.position.history)")
            spent = len(pair.events) - join
        yield Figure(
            f"Relay messages ({route}): a join / a round of {turns} turns", f"{join} / {spent}"
        )
