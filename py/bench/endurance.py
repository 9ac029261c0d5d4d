"""Memory over a long match."""

from collections.abc import Iterator

from playwright.sync_api import Page

from bench.inputs import ENDLESS
from bench.play import SETTLE_MS, wait_for_my_move
from bench.rig import Figure, Rig, action, tap
from support.devices import COUNT_PROXIES, PROXIES, run_python
from support.playing import QUICK_MACHINES

# Plays on to the end of that many more rounds.
PLAY = """async (rounds) => {
    const find = (action) => document.querySelector(`[data-action="${action}"]`);
    const tap = (node) => (node?.click(), new Promise((resolve) => setTimeout(resolve)));
    for (let round = 0; round < rounds; round++) {
        await tap(find("next"));
        for (;;) {
            await bench.present('body:is([data-state="turn"], [data-state="round-over"])');
            if (document.body.dataset.state !== "turn") break;
            const offer = find("offer");
            await tap(offer);
            await tap(find(offer ? "play" : "pass"));
        }
    }
}"""
IN_PYTHON = """
import gc, pyodide_js
gc.collect()
wasm = pyodide_js._module
{
    "Wasm memory, MB": round(wasm.HEAP8.length / 1e6, 2),
    "Of that, in use at most, MB": round(wasm._sbrk(0) / 1e6, 2),
    "Python objects": len(gc.get_objects()) + gc.get_freeze_count(),
    "JavaScript objects that Python holds": wasm._hiwire_num_refs(),
}"""


def measure(rig: Rig) -> Iterator[Figure]:
    rounds = rig.runs(200)
    with rig.phone(rules=ENDLESS.to_code()) as phone:
        page = rig.visit(phone, "#solo")
        run_python(page, QUICK_MACHINES.format(pace=0))
        page.evaluate(COUNT_PROXIES)
        page.evaluate(PLAY, 10)
        early = memory(page)
        page.evaluate(PLAY, rounds - 10)
        late = memory(page)
    for name, before in early.items():
        growth = f"{before:,.6g} → {late[name]:,.6g}"
        growth += f" ({late[name] / before - 1:+.1%})" if before else ""
        yield Figure(f"{name}, round 10 → {rounds}", growth, "+5%")


def memory(page: Page) -> dict[str, float]:
    """At the first turn of the next round, so that the same things are on screen."""
    tap(page, action("next"))
    wait_for_my_move(page)
    page.wait_for_timeout(SETTLE_MS)
    devtools = page.context.new_cdp_session(page)
    run_python(page, IN_PYTHON)
    for _ in range(3):  # finalizers free more each time
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "JavaScript heap, MB": round(devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 2),
        "DOM nodes": counters["nodes"],
        "Event listeners": counters["jsEventListeners"],
        **run_python(page, IN_PYTHON),
        "Python objects that JavaScript has gained since the start": page.evaluate(PROXIES),
    }
