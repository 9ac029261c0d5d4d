"""Playing with people, against a local MQTT broker."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from bench.rig import Figure, Rig, action, ms, percentile, tap
from support import people, playing
from support.devices import Device
from support.relays import RelayServer, network_of
from support.scripted_guests import ScriptedGuests

# Pages share no clock but the wall's.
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


class Company(NamedTuple):
    name: str
    pages: int  # The host's included.
    route: str  # That of the pages.
    scripted: int = 0  # They sit on the bench, and are reached by relay.


COMPANIES = (
    Company("2 pages, direct", 2, "direct"),
    Company("2 pages, by relay", 2, "relay"),
    Company("4 pages, direct, and 8 scripted guests, by relay", 4, "direct", 8),
)


class Table(ExitStack):
    """A host, and friends who have opened the link. `carried` is what the broker has carried."""

    def __init__(self, rig: Rig, broker: str, company: Company) -> None:
        super().__init__()
        self._company = company
        self._scripted = self.enter_context(ScriptedGuests(broker))
        self.carried: list[str] = self._scripted.watch_broker()
        self.devices = [self._device(rig) for _ in range(company.pages)]
        self.host, *self.friends = self.devices
        people.host(self.host, "friend", pace=SETTLE_MS)
        self._link = people.invitation(self.host)
        for friend in self.friends:
            if company.route == "relay":
                friend.context.add_init_script(people.NO_DIRECT_ROUTE)
            friend.open(self._link)

    def sit_down(self) -> float:
        """The longest time from a tap to a seat."""
        times = [tap(it.page, action("join"), until="#seated") for it in self.friends]
        for friend in self.friends:
            people.expect_route(friend, self._company.route)
        guests = [self._scripted.add(self._link) for _ in range(self._company.scripted)]
        self._scripted.wait_until(lambda: all(guest.match_view for guest in guests))
        return max(times)

    def move_times(self, moves: int) -> Iterator[float]:
        """Fewer, if the round ends first."""
        while moves:
            for device in self.devices:
                state = device.page.get_attribute("body", "data-state")
                if state == "round-over":
                    return
                if state == "turn" and moves:
                    moves -= 1
                    yield self._time_move(device)

    def _device(self, rig: Rig) -> Any:
        device = Device(rig.chromium, rig.site, permissions=people.PERMISSIONS)
        self.callback(device.context.close)
        device.context.set_default_timeout(300_000)
        device.context.add_init_script(path=Path(__file__).with_name("watch.js"))
        return people.with_settings(device, level="normal", sound=False)

    def _time_move(self, mover: Any) -> float:
        """From the tap until the last of the others has the move."""
        offer = playing.control(mover, "offer")
        if has_play := offer.count():
            offer.tap()
        mover.page.wait_for_timeout(SETTLE_MS)
        watchers = [device.page for device in self.devices if device is not mover]
        guests = self._scripted.guests
        turns = [(guest, (1, len(guest.match_view.position.history) + 1)) for guest in guests]
        for page in watchers:
            page.evaluate(NEXT_MOVE_PAINTED)
        mover.page.evaluate(NEXT_TAP)
        playing.tap(mover, "play" if has_play else "pass")
        shown = [page.evaluate("window.shown") for page in watchers]
        self._scripted.wait_until(lambda: all(turn in guest.seen for guest, turn in turns))
        shown += [1000 * guest.seen[turn] for guest, turn in turns]
        return float(max(shown) - mover.page.evaluate("window.tapped"))


def measure(rig: Rig) -> Iterator[Figure]:
    with ExitStack() as stack:
        broker = RelayServer("mqtt", stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback(broker.kill)
        rig.site.network = network_of(broker.start())
        yield _joining(rig, broker.url)
        for company in COMPANIES:
            yield from _round(rig, broker.url, company)
        rig.site.network = network_of()


def _joining(rig: Rig, broker: str) -> Figure:
    times = []
    for _ in range(rig.runs(5)):
        with Table(rig, broker, COMPANIES[0]) as table:
            times.append(table.sit_down())
    return Figure("Tap to seated, median / worst", ms(median(times), max(times)), "2 s")


def _round(rig: Rig, broker: str, company: Company) -> Iterator[Figure]:
    with Table(rig, broker, company) as table:
        table.sit_down()
        for_joining = len(table.carried)
        playing.tap(table.host, "start")
        times = list(table.move_times(rig.runs(24)))
        people.finish_round(*table.devices)
        turns = table.host.python("len(browser.app.screens[0].session.match_view.position.history)")
        for_round = len(table.carried) - for_joining
    name = f"A move on every other screen ({company.name}), median / 95th percentile"
    yield Figure(name, ms(median(times), percentile(times, 0.95)), "100 ms")
    name = f"Relay messages ({company.name}): joining / a round of {turns} turns"
    yield Figure(name, f"{for_joining} / {for_round}")
