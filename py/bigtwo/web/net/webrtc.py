"""A WebRTC connection with one data channel."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Final

import js
from pyodide.ffi import JsException
from pyscript.ffi import create_proxy, to_js

from bigtwo.net.ports import ChannelEvent, ChannelListener, ChannelStart
from bigtwo.net.sdp import with_credentials
from bigtwo.web.bridge import spawn

# Gathering can take most of a minute when a STUN server does not answer.
GATHERING_SECONDS: Final = 1.5

Configure = Callable[[], Awaitable[dict[str, Any]]]


class BrowserChannel:
    def __init__(
        self, start: ChannelStart, configure: Configure, listener: ChannelListener
    ) -> None:
        self._listener: ChannelListener | None = listener
        self._gathered = asyncio.Event()
        self._handler = create_proxy(self._on_event)
        self._peer: Any = None
        self._channel: Any = None
        spawn(self._describe(start, configure))

    def accept(self, answer: str) -> None:
        spawn(self._try("setRemoteDescription", {"type": "answer", "sdp": answer}))

    def add_candidate(self, candidate: str) -> None:
        spawn(self._try("addIceCandidate", {"candidate": candidate, "sdpMid": "0"}))

    def send(self, text: str) -> None:
        with suppress(JsException):  # It is closing, or its buffer is full: a heartbeat follows.
            self._channel.send(text)

    def close(self) -> None:
        if self._listener is None:
            return
        self._listener = None
        if self._peer:
            self._connect_handlers("removeEventListener")
            self._peer.close()
        self._handler.destroy()

    async def _describe(self, start: ChannelStart, configure: Configure) -> None:
        try:
            configuration = await configure()
            if self._listener is None:
                return
            self._peer = peer = js.RTCPeerConnection.new(to_js(configuration))
            self._channel = peer.createDataChannel("bigtwo", to_js({"negotiated": True, "id": 0}))
            self._connect_handlers("addEventListener")
            if start.offer:
                await peer.setRemoteDescription(to_js({"type": "offer", "sdp": start.offer}))
            if start.credentials:
                sdp = with_credentials((await peer.createOffer()).sdp, *start.credentials)
                await peer.setLocalDescription(to_js({"type": "offer", "sdp": sdp}))
            else:
                await peer.setLocalDescription()
        except JsException, AttributeError:  # Some privacy settings remove WebRTC altogether.
            self._emit("close")
            return
        with suppress(TimeoutError):
            await asyncio.wait_for(self._gathered.wait(), GATHERING_SECONDS)
        if peer.signalingState != "closed":
            self._emit("described", peer.localDescription.sdp)

    async def _try(self, method: str, argument: dict[str, str]) -> None:
        with suppress(JsException):  # The other's description is bad; the attempt will time out.
            if self._listener and self._peer:
                await getattr(self._peer, method)(to_js(argument))

    def _connect_handlers(self, method: str) -> None:
        for name in ("icegatheringstatechange", "connectionstatechange"):
            getattr(self._peer, method)(name, self._handler)
        for name in ("open", "message", "close") if self._channel else ():
            getattr(self._channel, method)(name, self._handler)

    def _on_event(self, event: Any) -> None:
        if event.type == "icegatheringstatechange":
            if self._peer.iceGatheringState == "complete":
                self._gathered.set()
        elif event.type == "connectionstatechange":
            # Other browsers revive a failed connection when they are given its addresses again.
            if self._peer.connectionState == "failed" and "Firefox/" in js.navigator.userAgent:
                self._emit("close")
        elif event.type != "message":
            self._emit(event.type)
        elif isinstance(event.data, str):
            self._emit("message", event.data)

    def _emit(self, event: ChannelEvent, text: str = "") -> None:
        if self._listener:
            self._listener(event, text)
