"""What playing with people needs of a device. The page and the tests each provide it."""

from collections.abc import Callable, Sequence
from typing import Final, Literal, NamedTuple, Protocol

from bigtwo.session.world import Cancel

# "limited": the relay asks this device to slow down. "refused": it will not serve this device.
SocketEvent = Literal["open", "message", "limited", "refused", "close"]
ChannelEvent = Literal["described", "open", "message", "close"]
# A listener is never called at once, nor after `close()`.
SocketListener = Callable[[SocketEvent, str], None]
ChannelListener = Callable[[ChannelEvent, str], None]
QrMaker = Callable[[Sequence[str]], Sequence[Sequence[int]]]  # Pieces of text to rows of dots.

MAX_FRAME: Final = 4096  # Characters. Some Nostr relays allow no more.


class Relay(NamedTuple):
    protocol: Literal["mqtt", "nostr"]
    url: str


class KeyPair(NamedTuple):
    private: str = ""
    public: str = ""


class ChannelStart(NamedTuple):
    """How a WebRTC connection begins. With no field, it makes an offer of its own."""

    offer: str = ""  # The SDP that it answers.
    credentials: tuple[str, str] | None = None  # ICE's, of an earlier offer that it repeats.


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
    secure: bool  # False on a plain HTTP page, which may neither encrypt nor use the camera.

    def milliseconds(self) -> int:
        """A clock that never goes back."""

    def on_wake(self, callback: Callable[[], None]) -> Cancel:
        """Whenever the page returns to the screen or the network, with sockets that may be dead."""

    def list_relays(self, done: Callable[[list[Relay]], None]) -> None:
        """Calls back, later, only if the site's list could be fetched."""

    def open_socket(self, relay: Relay, topic: str, listener: SocketListener) -> Socket:
        """It is "open" once it is subscribed to the topic."""

    def open_channel(self, start: ChannelStart, stun: bool, listener: ChannelListener) -> Channel:
        """It is "described" with its SDP, candidates included. All share one certificate."""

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
