"""This build and release 1.1 side by side, taking turns so that both meet the same noise.

It uses only the page's documented hooks, which the two have in common.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import BrowserContext, Page

from bench.play import wait_for_my_move
from bench.rig import Figure, Rig, action, ms, percentile, tap
from bench.start import WARM_UPS, first_download, start, stock_page
from builder.earlier import earlier_site
from builder.tools import read_tree

THROTTLING = 6
PLAY_SECONDS = 300  # Enough taps for a steady 95th percentile.
BETWEEN_TAPS_MS = 350
RESULT_MS = 2000  # for a result to stop moving, and to take taps
# A point with no control near enough for the browser to take a tap as meant for it.
EMPTY_SPOT = """() => {
    const isEmpty = (x, y) =>
        !document.elementFromPoint(x, y)?.closest("a, button, [data-action], [data-card], #hand");
    const near = [-24, 0, 24];
    for (let y = 150; y < innerHeight - 24; y += 24) {
        for (const x of [0.5, 0.3, 0.7].map((share) => share * innerWidth)) {
            if (near.every((dx) => near.every((dy) => isEmpty(x + dx, y + dy)))) return [x, y];
        }
    }
}"""


class Player:
    """Plays one build by its hints on a slow phone, and keeps the time of each tap."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.empty: list[float] = []
        self.picks: list[float] = []
        self.others: list[float] = []
        self.landings: list[float] = []  # From a tap on Play until its cards have left the hand.
        self._devtools = page.context.new_cdp_session(page)

    def move(self) -> None:
        """Take a turn, or go on to the next round; then wait for the machines."""
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLING})
        if wait_for_my_move(self.page) == "turn":
            self._take_turn()
        else:
            self.page.wait_for_timeout(RESULT_MS)
            dealt = 'body:not([data-state$="-over"])'
            self.others.append(self._tap(f"{action('next')}, {action('start')}", dealt))
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        wait_for_my_move(self.page)

    def slow_taps(self) -> float:
        return percentile(self.picks + self.others, 0.95) - median(self.empty)

    def _take_turn(self) -> None:
        self.empty.append(self._tap_nothing())
        name = self.page.locator("#hand [data-card]").last.get_attribute("data-card")
        card = f'#hand [data-card="{name}"]'
        for _ in range(2):
            picked = self.page.get_attribute(card, "aria-pressed") == "true"
            changed = ':not([aria-pressed="true"])' if picked else '[aria-pressed="true"]'
            self.picks.append(self._tap(card, card + changed))
        self.others.append(self._tap(action("hint"), "[data-hint]"))
        move = "pass" if self.page.get_attribute("[data-hint]", "data-hint") == "pass" else "play"
        none_picked = 'body:not(:has(#hand [aria-pressed="true"]))'
        self.page.evaluate("(until) => bench.alsoTime('pointerup', until)", none_picked)
        self.others.append(self._tap(action(move), 'body:not([data-state="turn"])'))
        if move == "play":
            self.landings.append(self.page.evaluate("bench.alsoTimed"))

    def _tap(self, selector: str, until: str) -> float:
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        return tap(self.page, f":is({selector}):visible", until)

    def _tap_nothing(self) -> float:
        self.page.wait_for_timeout(2 * BETWEEN_TAPS_MS)
        x, y = self.page.evaluate(EMPTY_SPOT)
        self.page.evaluate("bench.time('pointerup', 'body')")
        self.page.touchscreen.tap(x, y)
        return float(self.page.evaluate("bench.result()"))


def measure(rig: Rig) -> Iterator[Figure]:
    rigs = [rig.serving(read_tree(earlier_site())), rig]
    old, new = (first_download(each)[0] / 1e6 for each in rigs)
    yield Figure("Download before the first hand", f"{old:.2f} → {new:.2f} MB", "4.5 MB")
    with ExitStack() as stack:
        phones = [stack.enter_context(each.phone(pace="fast")) for each in rigs]
        yield from warm_starts(rigs, phones)
        pages = [each.open(phone, "#solo") for each, phone in zip(rigs, phones, strict=True)]
        yield from taps([Player(page) for page in pages], rig.runs(PLAY_SECONDS))


def change(name: str, old: float, new: float, goal: str = "") -> Figure:
    return Figure(name, f"{ms(old)} → {ms(new)}, {old / new:.2f}× as fast", goal)


def warm_starts(rigs: list[Rig], phones: list[BrowserContext]) -> Iterator[Figure]:
    visits = [(phone, rig.site.url + "#solo") for rig, phone in zip(rigs, phones, strict=True)]
    for rig, phone in zip(rigs, phones, strict=True):
        page = rig.visit(phone, "#solo")
        wait_for_my_move(page)
        page.close()
    with rigs[-1].phone() as empty:
        visits.append((empty, stock_page()))
        runs = [[start(*it)[0] for it in visits] for _ in range(WARM_UPS + rigs[-1].runs(7))]
    old, new, stock = map(median, zip(*runs[WARM_UPS:], strict=True))
    yield change("Warm start to a playable hand", old, new, "1×")
    yield change("The same, from an empty page on the stock runtime", stock, new, "5×")


def taps(players: list[Player], seconds: int) -> Iterator[Figure]:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for player in players:
            player.move()
    old, new = players
    slow = f"at {THROTTLING}× throttling"
    yield change(f"A tap on nothing {slow}, median", median(old.empty), median(new.empty))
    name = f"Picking a card {slow}, median of {len(old.picks)} and {len(new.picks)}"
    yield change(name, median(old.picks), median(new.picks), "1.5×")
    name = f"Play {slow}, until its cards are on their way to the pile, median"
    yield change(name, median(old.landings), median(new.landings))
    counts = " and ".join(str(len(it.picks + it.others)) for it in players)
    name = f"All taps {slow}, 95th percentile of {counts}, less a tap on nothing"
    yield change(name, old.slow_taps(), new.slow_taps(), "2×")
