"""Installing the game, and keeping its storage. static/js/boot/offline.js applies updates."""

from collections.abc import Callable
from contextlib import suppress

import js
from pyodide.ffi import JsException, create_proxy


def can_install() -> bool:
    """Whether the browser now offers to install the game."""
    return bool(js.bigtwoSite.installer.offer)


def install() -> None:
    """Show the browser's offer. Call it from a tap."""
    js.bigtwoSite.installer.accept()


def on_install_change(callback: Callable[[], None]) -> None:
    js.bigtwoSite.installer.onchange = create_proxy(callback)


def installs_from_share_menu() -> bool:
    """Whether this is a tab on iOS, which has no offer but Share > Add to Home Screen."""
    return getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints > 1


def keep_storage() -> None:
    """Ask the browser never to clear what is stored. Firefox puts the question to the player."""
    if hasattr(js.navigator, "storage"):  # not on plain HTTP
        js.navigator.storage.persist()


async def is_storage_persistent() -> bool:
    """Whether the browser has promised not to clear what is stored."""
    with suppress(JsException, AttributeError):
        return bool(await js.navigator.storage.persisted())
    return False
