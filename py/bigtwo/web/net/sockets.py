"""Sockets to MQTT brokers and Nostr relays, each subscribed to one topic."""

import json
from contextlib import suppress
from itertools import count
from math import isfinite
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable
from pyscript import WebSocket, fetch
from pyscript.ffi import create_proxy

from bigtwo.net import nostr
from bigtwo.net.ports import MAX_FRAME, SocketEvent, SocketListener
from bigtwo.web.bridge import spawn
from bigtwo.web.load import LoadError, import_js


class RelaySocket:
    """It connects once the library for its protocol has loaded."""

    def __init__(self, library: str, url: str, topic: str, listener: SocketListener) -> None:
        self._topic = topic
        self._listener: SocketListener | None = listener
        self._socket: Any = None
        spawn(self._load(library, url))

    def close(self) -> None:
        self._listener = None
        if self._socket:
            self._socket.close()
        # Its handlers refer to this object, and no collector sees a circle across two heaps.
        self._socket = None

    def _connect(self, library: Any, url: str) -> Any:
        raise NotImplementedError

    async def _load(self, name: str, url: str) -> None:
        try:
            library = await import_js(name)
            if self._listener:
                self._socket = self._connect(library, url)
        except LoadError, JsException:
            self._emit("close")

    def _emit(self, event: SocketEvent, text: str = "") -> None:
        if self._listener:
            self._listener(event, text)


class MqttSocket(RelaySocket):
    def __init__(self, url: str, topic: str, listener: SocketListener) -> None:
        super().__init__("mqtt", url, topic, listener)

    def publish(self, topic: str, text: str) -> None:
        self._socket.publish(topic, text)

    def _connect(self, library: Any, url: str) -> Any:
        return library.open(url, self._topic, MAX_FRAME, create_proxy(self._emit))


class NostrEvents:
    """Signs this page's events, with a time that relays accept."""

    def __init__(self) -> None:
        self._clock_error = 0.0  # Milliseconds.
        self._numbers = count()
        self._last: tuple[str, str, str] | None = None

    def signed(self, library: Any, topic: str, text: str) -> str:
        # One signature serves every relay that a message goes to.
        if self._last is None or self._last[:2] != (topic, text):
            # The number keeps a repeat within one second from being dropped as a duplicate.
            tags = [["t", topic], ["count", str(next(self._numbers))]]
            seconds = int(js.Date.now() - self._clock_error) // 1000
            event = {"kind": nostr.KIND, "tags": tags, "content": text, "created_at": seconds}
            self._last = topic, text, f'["EVENT",{library.sign(json.dumps(event))}]'
            js.queueMicrotask(create_once_callable(self._forget))
        return self._last[2]

    async def set_clock(self) -> None:
        """From the site's own server. Some relays refuse an event that seems a minute old."""
        with suppress(JsException):
            url = js.bigtwoSite.urlOf(f"network.json?{js.crypto.randomUUID()}")
            response = await fetch(url, method="HEAD", cache="no-store")
            if date := response.headers.get("Date"):
                error = js.Date.now() - js.Date.parse(date)
                self._clock_error = error if isfinite(error) else 0

    def _forget(self) -> None:
        self._last = None


class NostrSocket(RelaySocket):
    def __init__(self, events: NostrEvents, url: str, topic: str, listener: SocketListener) -> None:
        super().__init__("nostr", url, topic, listener)
        self._events = events
        self._library: Any = None
        self._is_live = False

    def publish(self, topic: str, text: str) -> None:
        if self._socket.readyState == WebSocket.OPEN:
            self._socket.send(self._events.signed(self._library, topic, text))

    def _connect(self, library: Any, url: str) -> Any:
        self._library = library
        return WebSocket(
            url=url,
            onopen=lambda _: self._socket.send(nostr.subscription(self._topic)),
            onmessage=self._on_message,
            onclose=lambda _: self._emit("close"),
        )

    def _on_message(self, event: Any) -> None:
        meaning, frame = nostr.read(data if isinstance(data := event.data, str) else "")
        if meaning == "invalid":
            spawn(self._close_with_clock_set())
        elif meaning == "open" and not self._is_live:
            self._is_live = True
            self._emit("open")
        # What a relay has stored comes before the subscription is open, and is stale.
        elif meaning == "message" and self._is_live:
            self._emit("message", frame)
        elif meaning in ("limited", "refused", "close"):
            self._emit(meaning)

    async def _close_with_clock_set(self) -> None:
        await self._events.set_clock()
        self._emit("close")
