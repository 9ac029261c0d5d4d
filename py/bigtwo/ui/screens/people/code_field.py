"""A field for an invitation or a reply, which says why a code was refused."""

from collections.abc import Callable

from bigtwo.net.problems import CodeError
from bigtwo.ui.scene import Node, el
from bigtwo.ui.widgets import paste_field
from bigtwo.ui.words.problems import JOIN_PROBLEMS


class CodeField:
    def __init__(self, use: Callable[[str], None]) -> None:
        """`use` acts on a code, or raises CodeError."""
        self.problem: Callable[[], str] | None = None
        self.taken = 0  # How many codes it has accepted.
        self._use, self._text = use, ""

    def draw(self, action: str, label: str) -> Node:
        return paste_field(action, label, self._text, self._paste)

    def draw_problem(self) -> Node | None:
        return el("p.problem", self.problem(), role="alert") if self.problem else None

    def take(self, code: str) -> None:
        """Pasted, or read by the camera."""
        try:
            self._use(code)
        except CodeError as error:
            self.problem = JOIN_PROBLEMS[error.problem]
        else:
            self._text, self.problem = "", None
            self.taken += 1

    def _paste(self, text: str) -> None:
        self._text, self.problem = text, None
        if text.strip():
            self.take(text)
