"""Starting Python: the first time, from a snapshot, and when it cannot start."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from builder.pyodide import asset
from builder.tools import unzip
from support.playing import hand
from support.server import SUB_PATH

SNAPSHOT_SAVED = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    return name && (await (await caches.open(name)).keys()).length === 3;
}"""
STATE = """
import os, random, pyodide_js
[hasattr(pyodide_js._api.config, "_makeSnapshot"), os.urandom(16).hex(), random.random()]
"""


def expect_failure(page, cause):
    expect(page.locator("#load-error")).to_be_visible()
    expect(page.locator("#load-error")).to_have_attribute("data-cause", cause)


def test_wheels_install_from_the_site(phone):
    phone.open()
    code = """
from bigtwo.web.load import install_wheel
segno = await install_wheel("segno")
segno.make("https://example.org/", error="m").svg_inline()
"""
    assert phone.python(code).startswith("<svg")


@pytest.mark.parametrize("address", ["", "#solo"])
def test_the_first_screen_imports_nothing_that_was_not_loaded_ahead(phone, site, address):
    """If this fails, add what ui/lazy.py loads to FOR_THE_FIRST_HAND in build/builder/python.py."""
    app = unzip(gzip.decompress(asset(site.folder, "app.pack").read_bytes()))
    phone.open(address)
    loaded = phone.python("import sys; [name for name in sys.modules if name.startswith('bigtwo')]")
    assert set(loaded) == set(app["preload.txt"].decode().split())


def test_only_the_players_catalogue_and_manifest_are_used(new_device, site):
    page = new_device(locale="zh-HK").open()
    catalogues = [path.rpartition("/")[2] for path in site.requested if path.endswith(".mo")]
    assert catalogues == ["zh-HK.mo"]
    manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href"))
    assert (manifest.json()["lang"], manifest.json()["short_name"]) == ("zh-HK", "鋤大弟")


def test_court_pictures_are_fetched_only_after_the_first_hand(phone, site):
    def pictures():
        return {path for path in site.requested if re.search(r"/[JQK][DCHS]\.svg$", path)}

    page = phone.open()
    page.wait_for_timeout(1500)
    assert pictures() == set()
    phone.open("#solo").wait_for_selector("html[data-pictures]")
    assert len(pictures()) == 12


def test_python_never_switches_stacks(phone):
    phone.open()
    assert phone.python("from pyodide.ffi import can_run_sync; can_run_sync()") is False


def test_later_starts_use_the_snapshot_with_fresh_randomness(phone, site):
    devtools = phone.context.new_cdp_session(phone.page)
    matches = {"origin": site.url.removesuffix(SUB_PATH), "storageTypes": "indexeddb,local_storage"}
    starts = []
    for _ in range(3):
        phone.open("#solo")
        starts.append([*phone.python(STATE), " ".join(hand(phone))])
        phone.wait_until(SNAPSHOT_SAVED)
        phone.page.goto("about:blank")
        devtools.send("Storage.clearDataForOrigin", matches)
    made_snapshot, secrets, draws, hands = zip(*starts, strict=True)
    assert made_snapshot == (True, False, False)
    assert len(set(secrets)) == len(set(draws)) == len(set(hands)) == 3


def test_a_damaged_snapshot_is_dropped(phone):
    phone.open()
    phone.wait_until(SNAPSHOT_SAVED)
    phone.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys()).find((n) => n.includes("snapshot")));
        await cache.put((await cache.keys())[0], new Response("not a snapshot at all"));
    }""")
    phone.reload()
    assert phone.python(STATE)[0] is True


@pytest.mark.parametrize(
    ("name", "kept"),
    [("pyodide.asm.wasm", 0.5), ("pyodide.asm.js", None), ("stdlib.pack", 0.5), ("app.pack", None)],
)
def test_a_failed_download_is_explained_and_can_be_retried(phone, site, name, kept):
    whole = asset(site.folder, name).read_bytes()
    site.replaced[name] = kept and whole[: int(len(whole) * kept)]
    phone.page.goto(site.url)
    expect_failure(phone.page, "download")
    site.replaced.clear()
    phone.page.locator("#retry").click()
    phone.wait_for_state("menu")
    phone.faults.clear()


@pytest.mark.parametrize(
    "ageing",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError() }",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(phone, site, ageing):
    phone.context.add_init_script(ageing)
    phone.page.goto(site.url)
    expect_failure(phone.page, "old-browser")
    phone.faults.clear()


def test_it_starts_with_all_storage_blocked_and_an_unknown_wasm_type(phone, site):
    phone.context.add_init_script("""
        for (const name of ["caches", "indexedDB", "localStorage", "sessionStorage"]) {
            const get = () => { throw Object.assign(new Error(name), { name: "SecurityError" }) };
            Object.defineProperty(window, name, { get });
        }""")
    site.types[".wasm"] = "application/octet-stream"
    phone.open()
    assert phone.python("1 + 1") == 2


def test_the_policy_stops_injected_script(phone):
    page = phone.open()
    directive = page.evaluate("""() => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        const script = Object.assign(document.createElement("script"), { text: "window.ran = 1" });
        document.body.append(script);
    })""")
    assert (directive, page.evaluate("window.ran")) == ("script-src-elem", None)
    phone.faults.clear()
