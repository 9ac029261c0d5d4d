"""Everything that the screens ask of the device. `bigtwo.web` provides it in a browser."""

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, Protocol

from bigtwo.session.world import Cancel, World
from bigtwo.storage.store import Archive
from bigtwo.ui.sounds import Sound

if TYPE_CHECKING:
    from bigtwo.net.ports import Transport
    from bigtwo.ui.picture import Picture


class Device(World, Archive, Protocol):
    offered_languages: dict[str, str]  # The game's, each with its name for itself.
    languages: tuple[str, ...]  # The browser's.
    language: str  # The offered one that suits them best.
    site: str  # The page's address without its fragment.
    user_agent: str

    def repaint(self) -> None:
        """Draw the app's scene once the current event has been handled."""

    def after_frame(self, callback: Callable[[], None]) -> None:
        """For work that must not delay the next frame. It is done before any further tap."""

    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...

    async def breathe(self) -> None:
        """Call between steps of long work, so that taps and frames get their turn."""

    def today(self) -> str:
        """The player's own date, as YYYY-MM-DD."""

    def utc_offset(self) -> int:
        """The player's time zone now, in minutes east of UTC."""

    def date(self, seconds: int, language: str) -> str:
        """A time since 1970 as a date that the player can read."""

    def address(self) -> str:
        """The fragment of the page's address, with its #."""

    def set_address(self, fragment: str, new_entry: bool = False) -> None:
        """Change the address; with `new_entry`, the Back button returns to the old one."""

    def set_depth(self, depth: int) -> None:
        """Keep a step of the Back button for each screen that lies over another."""

    async def fetch_catalogue(self, language: str) -> bytes:
        """A compiled gettext catalogue. Raises OSError."""

    async def is_storage_persistent(self) -> bool: ...

    async def connect(self) -> Transport:
        """Load what playing with people needs, its screens included. Raises OSError."""

    async def fetch_weights(self) -> bytes:
        """Raises OSError."""

    def keep_storage(self) -> None:
        """Ask the browser never to clear what is stored."""

    def sound(self, sound: Sound) -> None: ...

    def vibrate(self) -> None:
        """Where the device can; an iPhone cannot."""

    def can_speak(self) -> bool: ...

    def speak(self, text: str, language: str, done: Callable[[], None]) -> Cancel: ...

    def keep_awake(self, awake: bool) -> None: ...

    def can_fill_screen(self) -> bool: ...

    def toggle_full_screen(self) -> None: ...

    def can_install(self) -> bool: ...

    def install(self) -> bool:
        """Show the browser's offer; False if the player must use its share menu."""

    async def copy(self, text: str) -> bool: ...

    async def share(self, text: str, link: str) -> bool:
        """Offer the share sheet; False if the device has none."""

    async def share_picture(self, name: str, picture: Picture) -> None:
        """By the share sheet, or else as a download."""

    def download(self, name: str, text: str) -> None: ...

    def pick_file(self, limit: int, chosen: Callable[[bytes], None]) -> None:
        """Let the player choose a file, and read at most `limit` bytes of it."""
