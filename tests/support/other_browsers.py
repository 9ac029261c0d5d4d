"""Firefox and WebKitGTK, each behind the same few calls."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from selenium import webdriver
from selenium.common import WebDriverException

from builder.tools import CACHE
from support.devices import TIMEOUT_MS

FIREFOX_PREFERENCES = {"media.peerconnection.ice.loopback": True}


class Window:
    """`run` calls a JavaScript function, which may be async, and returns its value."""

    def wait_until(self, condition, argument=None):
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while time.monotonic() < deadline:
            with suppress(PlaywrightError, WebDriverException):  # between two pages
                if value := self.run(condition, argument):
                    return value
            time.sleep(0.1)
        self.photograph("stuck")
        raise TimeoutError(f"{condition} never held for {argument!r}")

    def wait_for(self, selector):
        self.wait_until("(selector) => !!document.querySelector(selector)", selector)

    def photograph(self, name):
        time.sleep(1)  # For the cards to land: WebKit draws an animation that is cut short wrongly.
        (CACHE / "screenshots").mkdir(exist_ok=True)
        self._save_screenshot(CACHE / "screenshots" / f"{self.name}-{name}.png")


class Firefox(Window):
    name = "firefox"

    def __init__(self, playwright):
        self._browser = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=shutil.which("firefox-esr"),
            firefox_user_prefs=FIREFOX_PREFERENCES,
        )
        self._page = self._browser.new_page()
        self.run = self._page.evaluate
        self.close = self._browser.close

    def open(self, url):
        self._page.goto("about:blank")
        self._page.goto(url)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def click(self, selector):
        self._page.locator(selector).first.click()

    def _save_screenshot(self, path):
        self._page.screenshot(path=path)


class WebKit(Window):
    name = "webkit"

    def __init__(self, playwright):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser")))
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), log_output=os.devnull)
        self._driver = webdriver.WebKitGTK(options=options, service=service)
        self.close = self._driver.quit

    def open(self, url):
        self._driver.get("about:blank")
        self._driver.get(url)

    def run(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def resize(self, width, height):
        frame = self.run("() => outerHeight - innerHeight")
        self._driver.set_window_size(width, height + frame)

    def click(self, selector):
        self.wait_for(selector)
        self._driver.find_element("css selector", selector).click()

    def _save_screenshot(self, path):
        self._driver.save_screenshot(path)
