"""Past evenings, in the player's record."""

from functools import partial
from typing import Final

from bigtwo.game.people import is_machine
from bigtwo.storage.evenings import EVENINGS, Evening
from bigtwo.ui.app import App
from bigtwo.ui.evening.reckoning import reckoning_of
from bigtwo.ui.evening.sharing import open_sending
from bigtwo.ui.evening.summary import summary
from bigtwo.ui.faces import animal_name, avatar
from bigtwo.ui.language import _, current_language, listed, ngettext, signed
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.widgets import page_bar

LISTED_AT_FIRST: Final = 3


class PastEvenings:
    """A section of the record's screen."""

    def __init__(self, app: App) -> None:
        self._app, self._limit = app, LISTED_AT_FIRST

    def draw(self) -> Child:
        evenings = sorted(EVENINGS.all(self._app.device.store), key=lambda each: -each.started)
        return bool(evenings) and el(
            "section.history",
            el("h2", _("Evenings with friends")),
            el("ul.entries.evenings", map(self._row, evenings[: self._limit])),
            len(evenings) > self._limit and button("more-evenings", self._more, _("Show more")),
        )

    def _more(self) -> None:
        self._limit *= 4

    def _row(self, evening: Evening) -> Node:
        app = self._app
        people = [each for each in evening.players if not is_machine(each.id)]
        others = [each for each in people if each.id != evening.me] or people
        rounds = ngettext("{n} round", "{n} rounds", n=evening.board.rounds)
        chips = [each.total for each in evening.board.chips if each.player == evening.me]
        content = (
            el("span.pair", (avatar(each.face) for each in others[:3])),
            el(
                "span",
                el("bdi.name", listed(each.name or animal_name(each.face) for each in others)),
                el("small", f"{_date(app, evening)} · {rounds}"),
            ),
            [el("b.total", signed(total)) for total in chips],
        )

        def show() -> None:
            app.push(PastEvening(app, evening))

        return el("li", button("evening", show, content, look="entry", item=evening.key))


class PastEvening(Screen):
    def __init__(self, app: App, evening: Evening) -> None:
        super().__init__()
        self._app, self._evening = app, evening

    def draw(self) -> Node:
        app, reckoning = self._app, reckoning_of(self._evening)
        send = partial(open_sending, app, self._evening)
        return el(
            "main#tonight.page.tonight",
            page_bar(_date(app, self._evening), app.pop, el("span.pill", reckoning.length)),
            summary(reckoning),
            el(
                "div.actions.foot",
                button("send-result", send, _("Send the result"), look="button.primary.play"),
            ),
        )


def _date(app: App, evening: Evening) -> str:
    return app.device.date(evening.started, current_language())
