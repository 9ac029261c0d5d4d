"""A WebRTC connection with one data channel."""

import asyncio
from contextlib import suppress
from typing import Any, Final

import js
from pyodide.ffi import JsException, create_proxy, to_js

from bigtwo.net.ports import Event, Listener
from bigtwo.web.bridge import spawn

# Gathering can take most of a minute when a STUN server does not answer.
GATHERING_SECONDS: Final = 1.5


class BrowserChannel:
    def __init__(self, offer: str | None, ice: list[Any], listener: Listener) -> None:
        self._listener: Listener | None = listener
        self._gathered = asyncio.Event()
        self._handler = create_proxy(self._on_event)
        self._peer: Any = None
        self._channel: Any = None
        spawn(self._describe(offer, ice))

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

    async def _describe(self, offer: str | None, ice: list[Any]) -> None:
        if self._listener is None:
            return
        try:
            self._peer = peer = js.RTCPeerConnection.new(to_js({"iceServers": ice}))
            self._channel = peer.createDataChannel("bigtwo", to_js({"negotiated": True, "id": 0}))
            self._connect_handlers("addEventListener")
            if offer:
                await peer.setRemoteDescription(to_js({"type": "offer", "sdp": offer}))
            await peer.setLocalDescription()
        except (JsException, AttributeError):  # Some privacy settings remove WebRTC altogether.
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
        getattr(self._peer, method)("icegatheringstatechange", self._handler)
        for name in ("open", "message", "close") if self._channel else ():
            getattr(self._channel, method)(name, self._handler)

    def _on_event(self, event: Any) -> None:
        if event.type == "icegatheringstatechange":
            if self._peer.iceGatheringState == "complete":
                self._gathered.set()
        elif event.type != "message":
            self._emit(event.type)
        elif isinstance(event.data, str):
            self._emit("message", event.data)

    def _emit(self, event: Event, text: str = "") -> None:
        if self._listener:
            self._listener(event, text)
