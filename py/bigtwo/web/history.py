"""The page's address, and the browser's Back button.

Each entry of the history holds a depth: how many screens lay one over another when it was made.
"""

import js
from pyodide.ffi import create_proxy

from bigtwo.ui.app import App


class History:
    def __init__(self, site: str) -> None:
        self._page = site + js.location.search
        self._known = self.address()

    def address(self) -> str:
        return str(js.location.hash)

    def set_address(self, fragment: str, new_entry: bool = False) -> None:
        change = js.history.pushState if new_entry else js.history.replaceState
        if fragment != self.address():
            change(1, "", self._page + fragment)
        self._known = self.address()

    def set_depth(self, depth: int) -> None:
        steps = depth - _depth()
        if steps > 0:
            js.history.pushState(depth, "")
        elif steps:
            js.history.go(steps)

    def listen(self, app: App) -> None:
        def moved(_event: object) -> None:
            if self.address() != self._known:
                self._known = self.address()
                app.route(self._known)
            elif _depth() < len(app.screens):
                app.back_to(_depth())
            self.set_depth(len(app.screens))

        js.addEventListener("popstate", create_proxy(moved))
        self.set_depth(len(app.screens))  # A reload keeps the entries, but not their screens.


def _depth() -> int:
    state = js.history.state
    return state if isinstance(state, int) else 1
