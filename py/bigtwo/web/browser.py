"""The browser as the `Device` that the screens use."""

import asyncio
import json
import os
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from bigtwo.session.world import Cancel
from bigtwo.storage.store import Store
from bigtwo.ui.app import App
from bigtwo.ui.lazy import open_route
from bigtwo.ui.sounds import Sound
from bigtwo.web import bridge, pwa, sharing, storage
from bigtwo.web.history import History
from bigtwo.web.load import add_pack, fetch_bytes
from bigtwo.web.sound import Speaker
from bigtwo.web.wake_lock import WakeLock

if TYPE_CHECKING:
    from bigtwo.net.ports import Transport

VIBRATION = 40  # Milliseconds.


class Browser:
    read_archive = staticmethod(storage.read_archive)
    write_archive = staticmethod(storage.write_archive)
    keep_storage = staticmethod(pwa.keep_storage)
    is_storage_persistent = staticmethod(pwa.is_storage_persistent)
    copy = staticmethod(sharing.copy)
    share = staticmethod(sharing.share)
    share_picture = staticmethod(sharing.share_picture)
    download = staticmethod(sharing.download)
    pick_file = staticmethod(sharing.pick_file)

    def __init__(self) -> None:
        self.store: Store = storage.open_store()
        self.offered_languages: dict[str, str] = js.bigtwoPage.languages.to_py()
        self.languages = tuple(js.navigator.languages)
        self.language: str = js.bigtwoPage.preferredLanguage
        self.site: str = js.location.origin + js.location.pathname
        self.user_agent: str = js.navigator.userAgent
        self._history = History(self.site)
        self.address, self.set_address = self._history.address, self._history.set_address
        self.set_depth = self._history.set_depth
        self._speaker = Speaker()
        self._spawned_by_tap: list[Coroutine[Any, Any, None]] | None = None
        self._wake_lock = WakeLock()
        self._paint_later = create_proxy(self._paint)
        self._paint_due = True
        self.app = App(self, open_route)

    def start(self) -> None:
        bridge.spawn(self._start(), eager_start=True)

    async def _start(self) -> None:
        app = self.app
        await app.start()
        js.bigtwoPage.connect(create_proxy(self._handle))
        self._paint()
        self._history.listen(app)
        self.store.watch(app.storage_changed)
        js.addEventListener("visibilitychange", create_proxy(self._on_visibility))
        pwa.on_install_change(app.changed)

    def repaint(self) -> None:
        if not self._paint_due:
            self._paint_due = True
            js.queueMicrotask(self._paint_later)

    def after_frame(self, callback: Callable[[], None]) -> None:
        js.bigtwoPage.afterFrame(create_once_callable(callback))

    def after(self, milliseconds: int, callback: Callable[[], None]) -> Cancel:
        return asyncio.get_event_loop().call_later(milliseconds / 1000, callback).cancel

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._spawned_by_tap is None:
            bridge.spawn(work)
        else:
            self._spawned_by_tap.append(work)

    async def breathe(self) -> None:
        await asyncio.sleep(0)

    def entropy(self, size: int) -> bytes:
        return os.urandom(size)

    def now(self) -> int:
        return int(time.time())

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def utc_offset(self) -> int:
        return -int(js.Date.new().getTimezoneOffset())

    def date(self, seconds: int, language: str) -> str:
        moment = js.Date.new(seconds * 1000.0)
        return str(moment.toLocaleDateString(language, to_js({"dateStyle": "medium"})))

    def prepare(self, level: str, done: Callable[[bool], None]) -> None:
        self.app.expert.prepare(level, done)

    async def connect(self) -> Transport:
        await add_pack("people")
        from bigtwo.web.net import connect

        return await connect()

    async def fetch_catalogue(self, language: str) -> bytes:
        return await fetch_bytes(f"{language}.mo")

    async def fetch_weights(self) -> bytes:
        return await fetch_bytes("expert.bin")

    def sound(self, sound: Sound) -> None:
        self.after_frame(partial(self._speaker.play, sound))  # The first sound is slow to make.

    def speak(self, text: str, language: str, done: Callable[[], None]) -> Cancel:
        return self._speaker.speak(text, language, done)

    def vibrate(self) -> None:
        # Before the first tap, Chromium refuses and logs an error.
        if hasattr(js.navigator, "vibrate") and js.navigator.userActivation.hasBeenActive:
            js.navigator.vibrate(VIBRATION)

    def can_speak(self) -> bool:
        return hasattr(js, "speechSynthesis")

    def keep_awake(self, awake: bool) -> None:
        self._wake_lock.wanted = awake
        self.spawn(self._wake_lock.settle())

    def can_fill_screen(self) -> bool:
        return bool(getattr(js.document, "fullscreenEnabled", False))  # Not on an iPhone.

    def toggle_full_screen(self) -> None:
        if js.document.fullscreenElement:
            js.document.exitFullscreen()
        else:
            js.document.documentElement.requestFullscreen()

    def can_install(self) -> bool:
        return pwa.can_install() or pwa.installs_from_share_menu()

    def install(self) -> bool:
        if offered := pwa.can_install():
            pwa.install()
        return offered

    def _handle(self, action: str, value: str, text: str) -> None:
        """Safari allows sound, copying and a first wake lock only within the tap itself."""
        self._speaker.wake()
        spawned = self._spawned_by_tap = []
        try:
            self._regain_wake_lock()
            self.app.handle(action, value, text)
        finally:
            self._spawned_by_tap = None
            for work in spawned:
                bridge.spawn(work, eager_start=True)

    def _paint(self) -> None:
        try:
            scene = self.app.scene()
        finally:
            self._paint_due = False
        js.bigtwoPage.show(json.dumps(scene._asdict()))

    def _on_visibility(self, _: object) -> None:
        if not js.document.hidden:
            self._regain_wake_lock()

    def _regain_wake_lock(self) -> None:
        if self._wake_lock.is_lacking:
            self.spawn(self._wake_lock.settle())
