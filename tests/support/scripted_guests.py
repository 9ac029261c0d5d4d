"""Guests with no browser, who join a real page's table through an MQTT broker on loopback."""

import asyncio
import os
import socket
import threading
import time
from base64 import b64decode, b64encode
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from paho.mqtt.client import CallbackAPIVersion, Client

from bigtwo.net.guest_endpoint import GuestEndpoint
from bigtwo.net.guest_slots import open_session
from bigtwo.net.invitations import Invitation
from bigtwo.net.ports import KeyPair, Relay
from support.world import MemoryStore, first_play, is_to_move

CURVE = ec.SECP256R1()
NONCE_BYTES = 12


class MqttSocket:
    def __init__(self, loop, url, topic, listener):
        self._loop, self._listener = loop, listener
        self._client = client = Client(CallbackAPIVersion.VERSION2, transport="websockets")
        client.on_connect = lambda *_: self._subscribe(topic)
        client.on_subscribe = lambda *_: self._emit("open")
        client.on_message = lambda _, __, message: self._emit("message", message.payload.decode())
        client.on_disconnect = client.on_connect_fail = lambda *_: self._emit("close")
        client.connect_async(urlsplit(url).hostname, urlsplit(url).port)
        client.loop_start()

    def publish(self, topic, text):
        self._client.publish(f"bigtwo/{topic}", text)

    def close(self):
        self._listener = None
        self._client.disconnect()

    def _subscribe(self, topic):
        # As in a browser. paho's wrapper for WebSockets has no way to set this.
        self._client.socket()._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._client.subscribe(f"bigtwo/{topic}")

    def _emit(self, event, text=""):
        if self._listener:
            self._loop.call_soon_threadsafe(lambda: self._listener and self._listener(event, text))


class NoChannel:
    """A WebRTC connection that never gets anywhere."""

    def close(self):
        pass


class ScriptedGuest:
    """A `World` and a `Transport`. It sits down, and makes its weakest play in each turn.

    `seen` maps a round's number and a count of its turns to when that was first known here.
    """

    secure = True

    def __init__(self, loop, broker, link, name):
        self.store, self.seen = MemoryStore(), {}
        self._loop, self._broker = loop, broker
        invitation = Invitation.parse(link)
        self.game = open_session(self, invitation, self._on_change)
        self.link = GuestEndpoint(self.game, self, invitation, lambda: None)
        self.link.join(name)

    @property
    def match_view(self):
        return self.game.match_view if self.game.seated else None

    def _on_change(self):
        if table := self.match_view:
            turns = len(table.position.history) if table.position else 0
            self.seen.setdefault((table.number, turns), time.time())
            self._loop.call_soon(self._take_turn)

    def _take_turn(self):
        if is_to_move(self.match_view):
            self.game.play(first_play(self.match_view))

    def after(self, milliseconds, callback):
        return self._loop.call_later(milliseconds / 1000, callback).cancel

    def entropy(self, size):
        return os.urandom(size)

    def now(self):
        return int(time.time())

    def prepare(self, level, done):
        done(True)

    def milliseconds(self):
        return int(time.monotonic() * 1000)

    def on_wake(self, callback):
        return lambda: None

    def list_relays(self, done):
        self._loop.call_soon(done, [Relay("mqtt", self._broker)])

    def open_socket(self, relay, topic, listener):
        return MqttSocket(self._loop, relay.url, topic, listener)

    def open_channel(self, start, stun, listener):
        return NoChannel()

    def encrypt(self, key, text, done):
        nonce = os.urandom(NONCE_BYTES)
        sealed = AESGCM(bytes.fromhex(key)).encrypt(nonce, text.encode(), None)
        self._loop.call_soon(done, b64encode(nonce + sealed).decode())

    def decrypt(self, key, text, done):
        with suppress(InvalidTag, ValueError):
            data = b64decode(text)
            plain = AESGCM(bytes.fromhex(key)).decrypt(data[:NONCE_BYTES], data[NONCE_BYTES:], None)
            self._loop.call_soon(done, plain.decode())

    def make_keys(self, done):
        key = ec.generate_private_key(CURVE)
        public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        private = str(key.private_numbers().private_value)
        self._loop.call_soon(done, KeyPair(private, b64encode(public).decode()))

    def agree(self, private, public, done):
        other = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, b64decode(public))
        shared = ec.derive_private_key(int(private), CURVE).exchange(ec.ECDH(), other)
        self._loop.call_soon(done, shared.hex())


class ScriptedGuests:
    """Runs guests on a thread of their own, until the `with` block ends.

    `broker` is the URL of the test's own mosquitto.
    """

    def __init__(self, broker):
        self.guests, self._errors = [], []
        self._broker = broker
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(lambda _, error: self._errors.append(error["exception"]))
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        for guest in self.guests:
            self.run(guest.link.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        if self._errors:
            raise self._errors[0]

    def add(self, link, name=""):
        guest = self.run(partial(ScriptedGuest, self._loop, self._broker, link, name))
        self.guests.append(guest)
        return guest

    def watch_broker(self):
        """A list that grows by each message that the broker carries, whoever it is for."""
        carried = []
        MqttSocket(self._loop, self._broker, "#", lambda _, text: text and carried.append(text))
        return carried

    def run(self, action):
        """Do something to a guest on its own thread, and return the result."""

        async def act():
            return action()

        return asyncio.run_coroutine_threadsafe(act(), self._loop).result()

    def wait_until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not self.run(condition):
            assert time.monotonic() < deadline, "the condition never came to hold"
            time.sleep(0.02)
