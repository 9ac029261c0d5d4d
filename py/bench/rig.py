"""What the sections share: the site, browsers, and ways to time and report."""

import copy
import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from bench.host import Host
from builder.site import build_site
from builder.tools import Files
from support.devices import SIZES, launch_options


class Figure(NamedTuple):
    name: str
    measured: str
    goal: str = ""


def percentile(values: Iterable[float], share: float) -> float:
    rising = sorted(values)
    return rising[round(share * (len(rising) - 1))]


def ms(*values: float) -> str:
    digits = (
        0 if value >= 10 else 1 if value >= 1 else 3 if value < 0.1 else 2 for value in values
    )
    return " / ".join(f"{value:,.{n}f}" for value, n in zip(values, digits, strict=True)) + " ms"


class Rig:
    def __init__(self, playwright: Playwright, quick: bool) -> None:
        self.quick = quick
        self.site = Host(build_site())
        self.chromium = playwright.chromium.launch(**launch_options())
        self._playwright = playwright

    def serving(self, files: Files) -> Rig:
        """The same rig with another site."""
        other = copy.copy(self)
        other.site = Host(files)
        return other

    def runs(self, usual: int) -> int:
        return max(usual // 4, 1) if self.quick else usual

    @contextmanager
    def phone(self, stored: Mapping[str, str] = {}, **settings: object) -> Iterator[BrowserContext]:
        """A new profile on disk, as a player has, with these settings and stored texts."""
        width, height = SIZES["phone"]
        keys = {f"bigtwo.{key}": text for key, text in stored.items()}
        keys["bigtwo.settings"] = json.dumps(settings)
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            self._playwright.chromium.launch_persistent_context(
                profile,
                **launch_options(),
                viewport={"width": width, "height": height},
                has_touch=True,
                is_mobile=True,
            ) as context,
        ):
            context.set_default_timeout(60_000)
            page = context.pages[0]
            page.goto(self.site.url + "network.json")
            page.evaluate("(keys) => void Object.assign(localStorage, keys)", keys)
            context.add_init_script(path=Path(__file__).with_name("watch.js"))
            yield context

    def open(self, context: BrowserContext, fragment: str = "") -> Page:
        page = context.new_page()
        page.goto(self.site.url + fragment)
        page.evaluate("bench.started")
        return page

    def visit(self, context: BrowserContext, fragment: str = "") -> Page:
        """Open the game as a returning player, who has all of it stored."""
        first = self.open(context)
        first.evaluate("navigator.serviceWorker.ready.then(() => {})")
        first.close()
        return self.open(context, fragment)


def action(name: str) -> str:
    return f'[data-action="{name}"]'


def tap(page: Page, selector: str, until: str = "body") -> float:
    """Milliseconds from the finger's lifting to a frame that shows `until`."""
    page.evaluate("(until) => bench.time('pointerup', until)", until)
    page.locator(selector).last.tap()
    return float(page.evaluate("bench.result()"))
