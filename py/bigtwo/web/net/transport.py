"""`bigtwo.net.ports.Transport` in a browser."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final

import js
from pyodide.ffi import JsException
from pyscript import fetch
from pyscript.ffi import create_proxy, to_js

from bigtwo.net.ports import (
    Channel,
    ChannelListener,
    ChannelStart,
    KeyPair,
    QrMaker,
    Relay,
    Socket,
    SocketListener,
    Transport,
)
from bigtwo.net.relays import listed_relays
from bigtwo.session.world import Cancel
from bigtwo.web.bridge import spawn
from bigtwo.web.load import install_wheel
from bigtwo.web.net import cipher
from bigtwo.web.net.camera import Camera
from bigtwo.web.net.sockets import MqttSocket, NostrEvents, NostrSocket
from bigtwo.web.net.webrtc import BrowserChannel

# Choosing the best of the eight masks takes five times as long, and random data needs no choice.
_QR_MASK: Final = 2
_CERTIFICATE: Final = {"name": "ECDSA", "namedCurve": "P-256"}


async def connect() -> Transport:
    return BrowserTransport()


class BrowserTransport:
    def __init__(self) -> None:
        self.secure = bool(js.isSecureContext)
        self._listing: dict[str, Any] | None = None
        self._certificate: Any = None
        self._nostr_events = NostrEvents()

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

    def list_relays(self, done: Callable[[list[Relay]], None]) -> None:
        spawn(_then(self._fetch_listing(), lambda listing: done(listed_relays(listing))))

    def open_socket(self, relay: Relay, topic: str, listener: SocketListener) -> Socket:
        if relay.protocol == "mqtt":
            return MqttSocket(relay.url, topic, listener)
        return NostrSocket(self._nostr_events, relay.url, topic, listener)

    def open_channel(self, start: ChannelStart, stun: bool, listener: ChannelListener) -> Channel:
        return BrowserChannel(start, partial(self._configuration, stun), listener)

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

    async def _fetch_listing(self) -> dict[str, Any]:
        """The site's network.json. Raises JsException or ValueError until it has been read."""
        if self._listing is None:
            response = await fetch(js.bigtwoSite.urlOf("network.json"), cache="no-cache")
            listing = await response.json()
            if not response.ok or not isinstance(listing, dict):
                raise ValueError("network.json is missing, or is no JSON object")
            self._listing = listing
        return self._listing

    async def _configuration(self, stun: bool) -> dict[str, Any]:
        servers = []
        with suppress(JsException, ValueError):  # Devices on one network connect without them.
            servers = list((await self._fetch_listing()).get("ice") or []) if stun else []
        if self._certificate is None:
            self._certificate = js.RTCPeerConnection.generateCertificate(to_js(_CERTIFICATE))
        return {"iceServers": servers, "certificates": [await self._certificate]}


async def _then[Result](work: Awaitable[Result], done: Callable[[Result], None]) -> None:
    try:
        result = await work
    except JsException, ValueError:  # The port promises no call back after a failure.
        return
    done(result)
