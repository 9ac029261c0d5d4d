"""What playing with people needs of a device. The page and the tests each provide it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from bigtwo.session.world import Cancel

Event = Literal["described", "open", "message", "close"]
Listener = Callable[[Event, str], None]  # Never called at once, nor after `close()`.
QrMaker = Callable[[Sequence[str]], Sequence[Sequence[int]]]  # Pieces of text to rows of dots.


class Relay(NamedTuple):
    protocol: Literal["mqtt", "nostr"]
    url: str


class KeyPair(NamedTuple):
    private: str = ""
    public: str = ""


class Socket(Protocol):
    def publish(self, topic: str, text: str) -> None: ...

    def close(self) -> None: ...


class Channel(Protocol):
    """A WebRTC connection with one data channel."""

    def accept(self, answer: str) -> None: ...

    def add_candidate(self, candidate: str) -> None: ...

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class Transport(Protocol):
    relays: list[Relay]
    secure: bool  # False on a plain HTTP page, which may neither encrypt nor use the camera.

    def milliseconds(self) -> int:
        """A clock that never goes back."""

    def on_wake(self, callback: Callable[[], None]) -> Cancel:
        """Whenever the page returns to the screen or the network, with sockets that may be dead."""

    def open_socket(self, relay: Relay, topic: str, listener: Listener) -> Socket:
        """It is "open" once it is subscribed to the topic."""

    def open_channel(self, offer: str | None, stun: bool, listener: Listener) -> Channel:
        """Make an offer, or answer one. It is "described" with its SDP, candidates included."""

    def encrypt(self, key: str, text: str, done: Callable[[str], None]) -> None: ...

    def decrypt(self, key: str, text: str, done: Callable[[str], None]) -> None:
        """Calls back only if the text was encrypted with this key."""

    def make_keys(self, done: Callable[[KeyPair], None]) -> None: ...

    def agree(self, private: str, public: str, done: Callable[[str], None]) -> None:
        """Diffie–Hellman. Calls back only if `public` is a key."""

    def open_camera(
        self, front: bool, opened: Callable[[bool], None], read: Callable[[str], None]
    ) -> Cancel:
        """Show the camera in the page's `#camera`, and report each QR code in its view."""

    async def load_qr(self) -> QrMaker:
        """Raises OSError."""
