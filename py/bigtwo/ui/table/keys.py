"""The keyboard at the table."""

from collections.abc import Callable
from functools import partial

from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Node, button, el
from bigtwo.ui.table import cues
from bigtwo.ui.table.game import Game
from bigtwo.ui.table.hand import Hand

KEY_USES = {
    "← →": Phrase("Move along your hand"),
    "␣": Phrase("Space picks a card or puts it back"),
    "⇧ ← →": Phrase("Shift and an arrow moves the card"),
    "⏎": Phrase("Enter plays the selection"),
    "P": Phrase("Pass, or pass ahead of your turn"),
    "H": Phrase("Hint"),
    "A": Phrase("All plays"),
    "S": Phrase("Sort"),
    "E": Phrase("Reactions"),
    "N": Phrase("Next round"),
    "L": Phrase("Play so far"),
    "R": Phrase("Rules"),
    "F": Phrase("Full screen"),
    "M": Phrase("Mute"),
    "1": Phrase("Read out your hand"),
    "2": Phrase("Read out the pile"),
    "3": Phrase("Read out the card counts and scores"),
    "?": Phrase("Keyboard"),
}


def open_keys(app: App) -> None:
    def draw() -> Node:
        uses = ((el("dt", el("kbd", key)), el("dd", use())) for key, use in KEY_USES.items())
        return el("dl.keys", uses)

    app.open_sheet(Phrase("Keyboard"), draw)


def open_rules(app: App, game: Game) -> None:
    lazy.open_rules(app, game.match_view.rules, len(game.match_view.players))


def for_keyboards(app: App, game: Game, hand: Hand) -> Node:
    """Controls that show only while they have the focus."""

    def reading(key: str, text: Callable[[], str]) -> Node:
        return button("read", lambda: app.announce(text()), KEY_USES[key](), item=key, key=key)

    return el(
        "div#for-keyboards.until-focused",
        reading("1", lambda: cues.hand_aloud(hand.order)),
        reading("2", lambda: cues.pile_aloud(game.match_view)),
        reading("3", lambda: cues.counts_aloud(game.match_view)),
        button("rules", partial(open_rules, app, game), _("Rules"), key="R"),
        button("keys", partial(open_keys, app), _("Keyboard"), key="?"),
    )
