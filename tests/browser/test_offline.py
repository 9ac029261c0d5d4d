"""The service worker: the whole game offline, and updates that are whole or not at all."""

import json

import pytest

from support.people import autoplay
from support.playing import hand, hurry
from support.releases import (
    LOOK_FOR_UPDATE,
    NEXT_VERSION,
    download_update,
    version_in,
    write_next_release,
)

STORED = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("files"));
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""
TABLE = "browser.app.screens[0].session.match_view"
FETCH_TEXT = "(name) => bigtwoSite.fetchFile(name).then((response) => response.text())"


@pytest.fixture(scope="session")
def next_release(built_site, tmp_path_factory):
    return write_next_release(built_site, tmp_path_factory.mktemp("next"))


@pytest.fixture
def installed(new_device):
    """A phone at the menu, which has stored the whole game."""
    phone = new_device(service_workers="allow")
    phone.open()
    phone.wait_until("() => navigator.serviceWorker.controller")
    return phone


def wait_for_next_release(page):
    page.wait_for_function(
        "(v) => document.getElementById('release')?.text.includes(v)", arg=NEXT_VERSION
    )
    page.wait_for_selector('body:not([data-state="loading"])', state="attached")


def test_every_file_is_there_offline_and_network_json_can_be_edited(installed, site):
    page = installed.page
    site.network = {**site.network, "ice": [{"urls": "stun:127.0.0.1:9"}]}
    assert json.loads(page.evaluate(FETCH_TEXT, "network.json")) == site.network

    site.stop()
    installed.context.new_cdp_session(page).send("Network.clearBrowserCache")
    installed.open(site.url + "index.html?from=chat")
    sizes = page.evaluate("""() => Promise.all(Object.keys(bigtwoSite.files).map(async (name) =>
        [name, (await (await bigtwoSite.fetchFile(name)).blob()).size]))""")
    assert dict(sizes) == {path.name: path.stat().st_size for path in site.folder.glob("*/*/*")}
    assert json.loads(page.evaluate(FETCH_TEXT, "network.json")) == site.network
    assert "Mozilla Public License" in page.evaluate(FETCH_TEXT, "licences.txt")
    assert sum(path.endswith(".asm.wasm") for path in site.requested) == 1


def test_an_update_waits_until_no_tab_is_busy(installed, site, next_release):
    idle, busy = installed.page, installed.open(page=installed.context.new_page())
    busy.evaluate("document.body.toggleAttribute('data-busy', true)")
    site.folder = next_release
    assert idle.evaluate(LOOK_FOR_UPDATE) == "installed"

    # The idle tab asks for the update, and is refused.
    refused = """() => new Promise((resolve) => {
        const request = navigator.locks.request.bind(navigator.locks);
        navigator.locks.request = (name, options, use) =>
            request(name, options, (lock) => (options.ifAvailable && resolve(!lock), use(lock)));
        dispatchEvent(new Event("focus"));
    })"""
    assert idle.evaluate(refused) is True
    installed.reload()
    assert NEXT_VERSION not in (version_in(idle), version_in(busy))

    site.stop()
    busy.evaluate("document.body.toggleAttribute('data-busy', false)")
    wait_for_next_release(idle)
    wait_for_next_release(busy)
    installed.reload()
    installed.wait_until(f"async () => (await ({STORED})()).join().match(/app.pack/g).length == 1")


@pytest.fixture
def updated_mid_round(new_device, site, next_release):
    """A phone at its turn, which has just downloaded the next release."""
    phone = new_device(service_workers="allow", reduced_motion="reduce")
    phone.open("#solo")
    phone.wait_for_state("turn")
    download_update(phone, lambda: setattr(site, "folder", next_release))
    return phone


def test_a_reload_in_the_middle_of_a_round_brings_the_update(updated_mid_round):
    phone = updated_mid_round
    cards = hand(phone)
    assert (version_in(phone.reload()), hand(phone)) == (NEXT_VERSION, cards)


def test_an_update_in_the_middle_of_a_round_waits_for_its_end(updated_mid_round, site):
    phone, page = updated_mid_round, updated_mid_round.page
    site.stop()
    page.wait_for_timeout(2000)  # longer than an idle page takes to reload
    assert version_in(page) != NEXT_VERSION
    assert page.evaluate("bigtwoSite.fetchArchive('installer.pack').then((zip) => zip.length)")

    match = phone.python(f"{TABLE}.match")
    hurry(phone)
    autoplay(phone)
    wait_for_next_release(page)
    assert phone.wait_for_state("turn", "waiting", "round-over") == "round-over"
    assert phone.python(f"{TABLE}.match, {TABLE}.number") == [match, 1]


def test_an_interrupted_update_changes_nothing_and_resumes(installed, site, next_release):
    page = installed.page
    site.folder = next_release
    for served in (None, b"a captive portal's page"):
        site.replaced["installer.pack"] = served
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    site.stop()
    assert version_in(installed.reload()) != NEXT_VERSION

    site.replaced.clear()
    site.requested.clear()
    site.start()
    page.evaluate(LOOK_FOR_UPDATE)
    wait_for_next_release(page)
    assert [path.rpartition("/")[2] for path in site.requested if "/assets/" in path] == [
        "installer.pack"
    ]


def test_an_update_on_a_full_disk_gives_its_room_back(installed, site, next_release):
    page = installed.page
    before = page.evaluate(STORED)
    devtools = installed.context.new_cdp_session(page)
    origin = page.evaluate("origin")
    usage = devtools.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    room = sum(path.stat().st_size for path in next_release.glob("*/*/*.pack")) - 1000
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": usage + room})
    site.folder = next_release
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert sorted(page.evaluate(STORED)) == sorted(before)
    assert any("next-" in path for path in site.requested)
    site.stop()
    assert version_in(installed.reload()) != NEXT_VERSION


def test_a_cleared_cache_fills_again(installed):
    before = installed.page.evaluate(STORED)
    installed.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map(caches.delete, caches)))"
    )
    installed.reload()
    installed.wait_until(f"async () => (await ({STORED})()).length === {len(before)}")
