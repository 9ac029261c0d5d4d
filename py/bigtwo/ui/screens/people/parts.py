"""Small parts that the host's and the guests' screens share."""

from collections.abc import Callable
from functools import partial

from bigtwo.game.entries import MAX_NAME, Terms
from bigtwo.game.match_view import MatchView, Mode
from bigtwo.net.peer_link import Route
from bigtwo.rules import Rules
from bigtwo.storage.settings import Settings
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.notices import notice_page
from bigtwo.ui.scene import Child, Node, classes, control, el
from bigtwo.ui.screen import Screen
from bigtwo.ui.sheets.rules import open_rules
from bigtwo.ui.table.seats import compass_name, name_of
from bigtwo.ui.widgets import entry, icon, page_bar
from bigtwo.ui.words.terms import LEVEL_NAMES, length_text, rules_title

ROUTES = {
    Route.DIRECT: Phrase("Direct"),
    Route.RELAY: Phrase("Relay"),
    Route.LOST: Phrase("Offline"),
}


class Notice(Screen):
    def __init__(self, app: App, text: Callable[[], str]) -> None:
        super().__init__()
        self.app = app
        self._text = text

    def draw(self) -> Node:
        return notice_page(self.app, self._text())


def menu_bar(app: App, title: str, *more: Child) -> Node:
    """A page's bar that leads back to the main menu."""
    return page_bar(title, partial(app.go, ""), *more)


def name_field(app: App, typed: Callable[[str], object]) -> Node:
    field = control(
        "input",
        "name",
        typed,
        type="text",
        value=app.settings.name,
        maxlength=MAX_NAME,
        autocomplete="nickname",
        enterkeyhint="done",
    )
    return el("label.field", el("span", _("Your name (optional)")), field)


def terms_text(terms: Terms) -> tuple[str, str]:
    rules = Rules.from_code(terms.rules)
    length = length_text(rules)
    if rules.chips and rules.rounds:
        length = ngettext("{n} round", "{n} rounds", n=rules.rounds)
    details = [length, _("{level} machines", level=LEVEL_NAMES[terms.level]())]
    if not terms.hints:
        details.append(_("no hints"))
    return rules_title(rules, Settings()), " · ".join(details)


def terms_entry(app: App, terms: Terms) -> Node:
    show = partial(open_rules, app, Rules.from_code(terms.rules))
    return entry("rules", show, "book", *terms_text(terms))


def terms_of(match: MatchView) -> Terms:
    return Terms(match.rules.to_code(), match.level, match.hints)


def standing(match: MatchView, seat: int) -> str:
    """Who is in a seat, and whether they are there."""
    player = match.players[seat]
    if player.machine:
        return _("A machine is standing in") if player.claimed else _("Machine")
    if player.missing:
        return _("Missing")
    return _("Host") if match.mode is Mode.FRIEND and not seat else _("Seated")


def seat_row(match: MatchView, seat: int, note: str, *actions: Child) -> Node:
    player = match.players[seat]
    where = f"{compass_name(match, seat)} · " if player.name or seat == match.seat else ""
    return el(
        classes("li", person=player.claimed, away=player.missing),
        el("span.avatar", icon("person" if player.claimed else "machine")),
        el("span.about", el("bdi.name", name_of(match, seat)), el("small", where + note)),
        actions,
    )
