"""Phones, tablets and desktops in a browser, each watched for faults."""

import json
import re

from builder.setup import chromium_path
from builder.tools import NODE_MODULES

SIZES = {
    "small": (360, 640),
    "phone": (390, 844),
    "landscape": (844, 390),
    "tablet": (1180, 820),
    "desktop": (1440, 900),
}
TIMEOUT_MS = 60_000
CHROMIUM_FLAGS = ["--disable-quic", "--allow-loopback-in-peer-connection"]
# A test's page is short-lived, so optimising its WebAssembly and emulating a GPU only cost time.
TEST_FLAGS = ["--disable-gpu", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
FAULT_IN_CONSOLE = re.compile(r"Traceback|PythonError|Content.Security.Policy|Pyodide has suffered")
COUNT_PROXIES = "bigtwoSite.python.then((it) => it._module.enable_pyproxy_allocation_tracing())"
PROXIES = "bigtwoSite.python.then((it) => it._module.pyproxy_alloc_map.size)"
RUN_PYTHON = """async ([code, data]) => {
    const python = await bigtwoSite.python;
    python.globals.set("data", data);
    python.runPython("import json; data = json.loads(data)");
    const result = await python.runPythonAsync(code);
    python.globals.set("data", result);
    result?.destroy?.();
    return python.runPython("json.dumps(data)");
}"""


def run_python(page, code, data=None):
    """The last expression of `code`, which may await, and which sees `data`. Both cross as JSON."""
    return json.loads(page.evaluate(RUN_PYTHON, [code, json.dumps(data)]))


def launch_options(*flags):
    """For the Chromium on PATH, or else Playwright's own."""
    return {"executable_path": chromium_path(), "args": [*CHROMIUM_FLAGS, *flags]}


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(**launch_options(*TEST_FLAGS, *flags))


class Device:
    """A browser profile of its own with one tab, `page`.

    `faults` collects page errors, Python tracebacks, breaches of the Content-Security-Policy and
    requests beyond the site. A test that provokes one clears the list.
    """

    def __init__(self, browser, site, size="phone", **options):
        width, height = SIZES.get(size, size)
        defaults = {
            "viewport": {"width": width, "height": height},
            "has_touch": True,
            "is_mobile": size != "desktop",
            "service_workers": "block",
            "locale": "en-GB",
        }
        self.site = site
        self.faults = []
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.on(
            "weberror", lambda event: self.faults.append(event.error.stack or str(event.error))
        )
        self.context.on("console", self._check_console)
        self.context.on("request", lambda request: self._check_url(request.url))
        self.context.on("page", self._watch_sockets)
        self.page = self.context.new_page()

    def open(self, link="", page=None):
        """Load a fragment such as `#solo`, or a whole URL; return the page once Python is up."""
        page = page or self.page
        page.goto(link if "://" in link else self.site.url + link)
        return self._started(page)

    def reload(self):
        self.page.reload()
        return self._started(self.page)

    def wait_for_state(self, *states):
        """Wait until `body[data-state]` is one of these, and return it."""
        selector = ", ".join(f'body[data-state="{state}"]' for state in states)
        return self.page.wait_for_selector(selector, state="attached").get_attribute("data-state")

    def wait_until(self, condition):
        """Wait until a JavaScript function, which may be async, returns something true."""
        self.page.evaluate(
            f"""async () => {{
                for (const end = Date.now() + {TIMEOUT_MS}; !(await ({condition})()); ) {{
                    if (Date.now() > end) throw new Error("The condition never held");
                    await new Promise((resolve) => setTimeout(resolve, 50));
                }}
            }}"""
        )

    def python(self, code):
        return run_python(self.page, code)

    def accessibility_violations(self):
        """What axe-core finds on the current screen, as rule names with the nodes at fault."""
        self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8") + ";null")
        violations = self.page.evaluate("axe.run().then((results) => results.violations)")
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in violations]

    def _started(self, page):
        up = 'body:not([data-state="loading"]), #load-error:not([hidden])'
        page.wait_for_selector(up, state="attached")
        if page.locator("#load-error:not([hidden])").count():
            raise AssertionError("The game did not load:\n" + "\n".join(self.faults))
        return page

    def _watch_sockets(self, page):
        page.on("websocket", lambda socket: self._check_url(socket.url))

    def _check_console(self, message):
        if FAULT_IN_CONSOLE.search(message.text):
            self.faults.append(message.text)

    def _check_url(self, url):
        relays = [*self.site.network["mqtt"], *self.site.network["nostr"]]
        if not url.startswith((self.site.url, "data:", "blob:", *relays)):
            self.faults.append(f"A request beyond the site: {url}")
