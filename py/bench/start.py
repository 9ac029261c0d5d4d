"""First visits, and later starts against an empty page on stock PyScript and Pyodide."""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import BrowserContext

from bench.host import Host, gzipped
from bench.inputs import backup_file, saved_match
from bench.rig import Figure, Rig, ms
from bench.screens import import_record
from builder.tools import NODE_MODULES, read_tree

EMPTY_PAGE = b"""<!doctype html><script type="module" src="core.js"></script>
<body data-state="loading"><script type="py" config='{"interpreter": "./pyodide.mjs"}'>
import js; js.document.body.dataset.state = "turn"</script>"""
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 1e5}
FIRST_TEXT = """() => new Promise((resolve) => new PerformanceObserver((list) => list
    .getEntriesByName("first-contentful-paint").forEach((entry) => resolve(entry.startTime))
).observe({ type: "paint", buffered: true }))"""
ASKED_FOR_BEFORE = """(moment) => performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < moment).map((entry) => entry.name)"""
NO_ROOM_FOR_A_SNAPSHOT = "navigator.storage.estimate = async () => ({ quota: 0, usage: 0 })"
WARM_UPS = 3  # Chromium caches compiled scripts only after it has met them more than once.


def measure(rig: Rig) -> Iterator[Figure]:
    yield from first_visit(rig)
    yield from later_starts(rig)


def first_download(rig: Rig) -> tuple[int, float]:
    """The bytes and the milliseconds that a first visit takes to reach a hand."""
    with rig.phone() as phone:
        rig.site.sent.clear()
        page = phone.new_page()
        page.goto(rig.site.url + "#solo")
        fast = page.evaluate("bench.started")
        # By now the page may have gone on to fetch what can wait, such as Expert's weights.
        needed = [rig.site.url + "index.html", *page.evaluate(ASKED_FOR_BEFORE, fast)]
        sent = rig.site.sent.items()
        return sum(size for path, size in sent if any(url.endswith(path) for url in needed)), fast


def first_visit(rig: Rig) -> Iterator[Figure]:
    download, fast = first_download(rig)
    yield Figure("Download before the first hand, gzipped", f"{download / 1e6:.2f} MB", "4.5 MB")
    whole = sum(len(gzipped(content)) for content in rig.site.files.values())
    yield Figure("The whole site, stored afterwards for offline use", f"{whole / 1e6:.2f} MB")
    yield Figure("First visit to a hand, on loopback", ms(fast))
    with rig.phone() as phone:
        page = phone.new_page()
        devtools = phone.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(rig.site.url + "#solo", wait_until="commit")
        readable = page.evaluate(FIRST_TEXT)
        yield Figure("First readable screen at 1.6 Mbit/s, 150 ms latency", ms(readable), "500 ms")
        if not rig.quick:
            slow = page.evaluate("bench.started")
            yield Figure("First visit to a hand on that line", f"{slow / 1000:.1f} s")


def start(context: BrowserContext, url: str, moments: str = "[bench.started]") -> list[float]:
    """Open a new tab, and give the times of these moments."""
    page = context.new_page()
    page.goto(url, wait_until="commit")
    times: list[float] = page.evaluate(f"Promise.all({moments})")
    page.wait_for_timeout(1000)  # lets the browser write its caches
    page.close()
    return times


def stock_page() -> str:
    """The address of an empty page on stock PyScript and Pyodide."""
    stock = read_tree(NODE_MODULES / "pyodide") | read_tree(NODE_MODULES / "@pyscript/core/dist")
    return Host(stock | {"index.html": EMPTY_PAGE}).url


def later_starts(rig: Rig) -> Iterator[Figure]:
    empty_url = stock_page()
    with ExitStack() as stack:
        empty = stack.enter_context(rig.phone())
        short, long, recorded, cramped = (
            stack.enter_context(rig.phone(saved_match(rounds))) for rounds in (2, 200, 2, 2)
        )
        cramped.add_init_script(NO_ROOM_FOR_A_SNAPSHOT)
        for phone in (short, long, cramped):
            rig.visit(phone).close()
        page = rig.visit(recorded, "#record")
        import_record(page, backup_file(1000))
        page.close()

        def take_turns() -> list[float]:
            """One start of each, so that all meet the same noise."""
            url = rig.site.url + "#solo"
            return [
                *start(empty, empty_url),
                *start(short, url, "[bench.handShown, bench.started]"),
                *start(long, url),
                *start(recorded, url),
                *start(cramped, url),
            ]

        runs = [take_turns() for _ in range(WARM_UPS + rig.runs(9))][WARM_UPS:]
    stock_ms, shown, warm, long_ms, recorded_ms, plain = map(median, zip(*runs, strict=True))
    yield Figure("Warm start of an empty stock page", ms(stock_ms))
    yield Figure(
        "Warm start to a playable hand", f"{ms(warm)}, {stock_ms / warm:.1f}× faster", "5×"
    )
    yield Figure("The same without a snapshot", f"{ms(plain)}, {stock_ms / plain:.1f}× faster")
    yield Figure("The stored table on screen, before Python is up", ms(shown))
    yield Figure("Resuming 200 rounds against 2", f"{ms(long_ms)}, {long_ms / warm:.2f}×", "1×")
    with_record = f"{ms(recorded_ms)}, {recorded_ms / warm:.2f}×"
    yield Figure("Warm start with 1,000 matches stored", with_record, "1×")
