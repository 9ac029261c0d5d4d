"""The store on the browser's own IndexedDB."""

from playwright.sync_api import expect

from support.playing import tap
from support.releases import MADE_BY_1_1

WRITE = """
import asyncio, os
written = asyncio.Event()
browser.store.set("filler", os.urandom(200_000).hex())
browser.store.when_written(written.set)
await written.wait()
browser.store.trouble"""


def test_a_write_that_meets_a_full_disk_is_made_once_there_is_room(phone, site):
    devtools = phone.context.new_cdp_session(phone.page)
    origin = f"http://127.0.0.1:{site.port}"
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 100_000})
    phone.open("#menu")
    assert phone.python(WRITE) == "full"
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.python("while browser.store.trouble: await asyncio.sleep(0.1)")
    phone.reload()
    assert phone.python("len(browser.store.get('filler'))") == 400_000


def test_the_outcome_of_an_import_is_in_view_and_other_tabs_follow(new_device):
    phone = new_device("small")
    other = phone.open("#menu", phone.context.new_page())
    page = phone.open("#record")
    phone.python("browser.app.change_settings(sort='plan', level='easy')")
    with page.expect_file_chooser() as chooser:
        tap(phone, "import")
    chooser.value.set_files(MADE_BY_1_1 / "export.txt")
    expect(page.locator("#outcome")).to_be_in_viewport(ratio=1)
    expect(other.locator('[data-action="start"]')).to_contain_text("Continue")
