"""The home page's large tile: the solo match to go on with, or the one that Play would deal."""

from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.game.terms import Mode
from bigtwo.session.saved_match import stored_match
from bigtwo.storage import saves
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.cards import twos
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import _, pgettext
from bigtwo.ui.scene import Node, button, classes, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.words.terms import LEVEL_NAMES, round_title, rules_name


class SoloTile:
    """It follows storage for as long as `screen` lasts."""

    def __init__(self, app: App, screen: Screen) -> None:
        self._app = app
        screen.on_close(app.storage_changes.add(self._read))
        self._read()

    def draw(self) -> Node:
        app, unfinished = self._app, self._unfinished
        label = _("Continue") if unfinished else pgettext("start a match", "Play")
        start, set_up = partial(app.go, "#play"), partial(lazy.open_new_match, app)
        return el(
            "section.solo-match",
            self._heading(),
            twos(),
            self._match and _standing(self._match),
            el(
                "div.actions",
                button("start", start, label, look="button.primary.play", data_focus=True),
                button("new-match", set_up, _("New match") if unfinished else _("Set up")),
            ),
        )

    def _read(self) -> None:
        store = self._app.device.store
        self._unfinished = saves.is_unfinished(store, Mode.SOLO)
        self._match = stored_match(store, Mode.SOLO) if self._unfinished else None

    def _heading(self) -> Node:
        match, settings = self._match, self._app.settings
        if self._unfinished and match is None:  # It cannot be read, and opening it says why.
            return el("div", el("p", _("Against machines")), el("h2", _("Your match")))
        chosen = match or settings
        return el(
            "div",
            el("p", _("Your match") if match else _("Against machines")),
            el("h2", round_title(match.rules, match.number) if match else _("A new match")),
            el("p", f"{rules_name(chosen.rules, settings)} · {LEVEL_NAMES[chosen.level]()}"),
        )


def _standing(match: MatchView) -> Node:
    others = [seat for seat in range(len(match.players)) if seat != match.seat]
    merits = [total if match.rules.chips else -total for total in match.totals]
    lead = merits[match.seat or 0] - max(merits[seat] for seat in others)
    if lead > 0:
        text = _("You lead by {margin}", margin=lead)
    elif lead < 0:
        text = _("You are {margin} behind", margin=-lead)
    else:
        text = _("You share the lead") if any(merits) else _("All square")
    faces = (avatar(match.players[seat].face) for seat in others)
    return el("p.standing", faces, el(classes("span", ahead=lead > 0), text))
