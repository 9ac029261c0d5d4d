"""Rounds against Expert, by touch, with sound and animation on."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page

from bench.inputs import saved_match
from bench.rig import Figure, Rig, action, ms, percentile, tap

MY_MOVE = 'body:is([data-state="turn"], [data-state$="-over"])'
IDLE_SECONDS = 5
SETTLE_MS = 4000  # for a speech bubble to fade, and the round to be recorded and graded

Event = dict[str, Any]


def measure(rig: Rig) -> Iterator[Figure]:
    with rig.phone(level="expert", pace="fast") as phone:
        page = rig.visit(phone, "#solo")
        with traced(page) as events:
            taps = play_rounds(page, rig.runs(3))
            page.wait_for_timeout(SETTLE_MS)
        yield tap_figure("Tap to paint", taps, "50 ms")
        tasks = [event for event in events if event["name"] == "RunTask" and "dur" in event]
        for name, clock in (("Main-thread task", "dur"), ("The same in CPU time", "tdur")):
            times = [task.get(clock, 0) / 1000 for task in tasks]
            over = f"{sum(time > 16 for time in times)} of {len(times):,} over 16 ms"
            yield Figure(f"{name}, longest", f"{ms(max(times))}; {over}", "16 ms")
        yield idle_figure(page)
    with rig.phone(saved_match(200), pace="fast") as phone:
        taps = play_rounds(rig.visit(phone, "#solo"), rig.runs(2))
        yield tap_figure("Tap to paint after 200 rounds", taps, "50 ms")
    with rig.phone(level="expert", pace="fast") as phone:
        page = rig.visit(phone, "#solo")
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield tap_figure("Tap to paint, CPU throttled 4×", play_rounds(page, rig.runs(3)), "50 ms")


def tap_figure(name: str, taps: list[float], goal: str) -> Figure:
    times = ms(*(percentile(taps, share) for share in (0.5, 0.95, 1)))
    return Figure(f"{name}: median / 95% / worst of {len(taps)}", times, goal)


def play_rounds(page: Page, rounds: int) -> list[float]:
    """At each turn: pick a card and put it back, then make the first play on offer, or pass."""
    taps = []
    for number in range(rounds):
        if number:
            taps.append(tap(page, f"{action('next')}, {action('start')}"))
        while wait_for_my_move(page) == "turn":
            taps += [tap(page, "#hand [data-card]") for _ in range(2)]
            if page.locator(action("offer")).count():
                if page.locator(action("play")).is_disabled():  # A hint may have picked a play.
                    taps.append(tap(page, action("offer") + ":first-child"))
                taps.append(tap(page, action("play")))
            else:
                taps.append(tap(page, action("pass")))
    return taps


def wait_for_my_move(page: Page) -> str:
    waiting = "async (selector) => (await bench.present(selector), document.body.dataset.state)"
    return str(page.evaluate(waiting, MY_MOVE))


def idle_figure(page: Page) -> Figure:
    tap(page, f"{action('next')}, {action('start')}")
    wait_for_my_move(page)
    page.wait_for_timeout(SETTLE_MS)
    with traced(page) as events:
        page.wait_for_timeout(IDLE_SECONDS * 1000)
    names = [event["name"] for event in events]
    frames = sum(name in ("Commit", "DrawFrame", "FireAnimationFrame") for name in names)
    calls = sum(name in ("FunctionCall", "TimerFire") for name in names)
    measured = f"{frames} frames, {calls} script calls"
    return Figure(f"{IDLE_SECONDS} s of waiting for the player", measured, "none")


@contextmanager
def traced(page: Page) -> Iterator[list[Event]]:
    """Gives a list that afterwards holds the page's main-thread events, and its frames."""
    browser, events = page.context.browser, list[Event]()
    assert browser
    timeline = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    categories = [*timeline, "disabled-by-default-devtools.timeline.frame", "blink.user_timing"]
    browser.start_tracing(page=page, categories=categories)
    page.evaluate("void performance.mark('ours')")
    yield events
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(event for event in trace if event["name"] == "ours")
    for event in trace:
        on_main = event["tid"] == mark["tid"] or event["name"] == "DrawFrame"
        if event["pid"] == mark["pid"] and event["ts"] > mark["ts"] and on_main:
            events.append(event)
