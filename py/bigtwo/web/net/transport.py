"""`bigtwo.net.ports.Transport` in a browser."""

import json
from collections.abc import Awaitable, Callable
from typing import Any, Final, TypeVar

import js
from pyodide.ffi import JsException, create_proxy

from bigtwo.net.encrypted_channel import MAX_FRAME
from bigtwo.net.ports import Channel, KeyPair, Listener, QrMaker, Relay, Socket, Transport
from bigtwo.net.relays import listed_relays
from bigtwo.session.world import Cancel
from bigtwo.web.bridge import spawn
from bigtwo.web.load import LoadError, fetch_bytes, import_js, install_wheel
from bigtwo.web.net import cipher
from bigtwo.web.net.camera import Camera
from bigtwo.web.net.channel import BrowserChannel

Result = TypeVar("Result")
# Choosing the best of the eight masks takes five times as long, and random data needs no choice.
_QR_MASK: Final = 2


async def connect() -> Transport:
    """Without a readable network.json there are no relays, and pairing still works."""
    try:
        listing = json.loads(await fetch_bytes("network.json"))
    except (LoadError, ValueError):
        listing = {}
    return BrowserTransport(listing if isinstance(listing, dict) else {})


class BrowserTransport:
    def __init__(self, listing: dict[str, Any]) -> None:
        self.relays = listed_relays(listing)
        self.secure = bool(js.isSecureContext)
        self._ice = listing.get("ice") or []

    def milliseconds(self) -> int:
        return int(js.performance.now())

    def on_wake(self, callback: Callable[[], None]) -> Cancel:
        handler = create_proxy(lambda _: None if js.document.hidden else callback())
        always = create_proxy(lambda _: callback())
        events = (
            (js.document, "visibilitychange", handler),
            (js.window, "pageshow", handler),
            (js.window, "online", always),
        )
        for target, name, listener in events:
            target.addEventListener(name, listener)

        def stop() -> None:
            for target, name, listener in events:
                target.removeEventListener(name, listener)
            handler.destroy()
            always.destroy()

        return stop

    def open_socket(self, relay: Relay, topic: str, listener: Listener) -> Socket:
        return BrowserSocket(relay, topic, listener)

    def open_channel(self, offer: str | None, stun: bool, listener: Listener) -> Channel:
        return BrowserChannel(offer, self._ice if stun else [], listener)

    def encrypt(self, key: str, text: str, done: Callable[[str], None]) -> None:
        # At once, so that a move leaves while its own screen is being drawn, not after.
        spawn(_then(cipher.encrypt(key, text), done), eager_start=True)

    def decrypt(self, key: str, text: str, done: Callable[[str], None]) -> None:
        spawn(_then(cipher.decrypt(key, text), done), eager_start=True)

    def make_keys(self, done: Callable[[KeyPair], None]) -> None:
        spawn(_then(cipher.make_keys(), done))

    def agree(self, private: str, public: str, done: Callable[[str], None]) -> None:
        spawn(_then(cipher.agree(private, public), done))

    def open_camera(
        self, front: bool, opened: Callable[[bool], None], read: Callable[[str], None]
    ) -> Cancel:
        return Camera(front, opened, read).close

    async def load_qr(self) -> QrMaker:
        segno = await install_wheel("segno")
        # In pieces, the capitals of a code take a denser encoding than the address before them.
        return lambda pieces: (
            segno.make_qr([piece.encode() for piece in pieces], error="L", mask=_QR_MASK).matrix
        )


class BrowserSocket:
    def __init__(self, relay: Relay, topic: str, listener: Listener) -> None:
        self._listener = listener
        self._handler: Any = None
        self._socket: Any = None
        self._closed = False
        spawn(self._open(relay, topic))

    def publish(self, topic: str, text: str) -> None:
        self._socket.publish(topic, text)

    def close(self) -> None:
        self._closed = True
        if self._socket:
            self._socket.close()
        if self._handler:
            self._handler.destroy()

    async def _open(self, relay: Relay, topic: str) -> None:
        try:
            library = await import_js(relay.protocol)
            if not self._closed:
                self._handler = create_proxy(self._listener)
                self._socket = library.open(relay.url, topic, MAX_FRAME, self._handler)
        except (LoadError, JsException):
            if not self._closed:
                self._listener("close", "")


async def _then(work: Awaitable[Result], done: Callable[[Result], None]) -> None:
    try:
        result = await work
    except (JsException, ValueError):  # What a peer sent is no ciphertext of ours, or no key.
        return
    done(result)
