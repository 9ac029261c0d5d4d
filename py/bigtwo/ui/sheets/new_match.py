"""The sheet that starts a solo match."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.storage import saves
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, pgettext
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.sheets.setup import match_choices


def go_to_new_match(app: App) -> None:
    saves.discard(app.device.store, Mode.SOLO)
    app.go("#solo")


def open_new_match(app: App) -> None:
    def draw() -> Iterator[Child]:
        yield match_choices(app)
        if saves.is_unfinished(app.device.store, Mode.SOLO):
            yield el(
                "p", _("This ends the match in progress. Its finished rounds stay in your record.")
            )
        play = pgettext("start a match", "Play")
        yield el(
            "div.actions",
            button("cancel", app.close_sheet, _("Cancel")),
            button("start", partial(go_to_new_match, app), play, look="button.primary.play"),
        )

    app.open_sheet(Phrase("New match"), draw)
