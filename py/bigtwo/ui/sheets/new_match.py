"""The sheet that starts a solo match."""

from collections.abc import Iterator

from bigtwo.game.terms import Mode
from bigtwo.storage import saves
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, pgettext
from bigtwo.ui.scene import Child, button, el
from bigtwo.ui.sheets.setup import Setup


def open_new_match(app: App) -> None:
    setup = Setup(app)

    def cancel() -> None:
        setup.cancel()
        app.close_sheet()

    def start() -> None:
        setup.keep()
        app.back_to(0)  # The old match must stop before its save goes.
        saves.discard(app.device.store, Mode.SOLO)
        app.go("#solo")

    def draw() -> Iterator[Child]:
        yield setup.draw()
        warning = saves.is_unfinished(app.device.store, Mode.SOLO) and el(
            "p", _("This ends the match in progress. Its finished rounds stay in your record.")
        )
        play = button("start", start, pgettext("start a match", "Play"), look="button.primary.play")
        yield el("div.actions.pinned", warning, button("cancel", cancel, _("Cancel")), play)

    app.open_sheet(Phrase("New match"), draw)
