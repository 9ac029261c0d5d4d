"""Small parts that the host's and the guests' screens share."""

from collections.abc import Callable
from functools import partial

from bigtwo.game.entries import MAX_NAME, Terms
from bigtwo.game.match_view import MatchView, Mode
from bigtwo.rules import Rules
from bigtwo.ui.app import App, Screen
from bigtwo.ui.notices import notice_page
from bigtwo.ui.rules_panel import open_rules
from bigtwo.ui.scene import Child, Node, classes, control, el
from bigtwo.ui.table.seats import compass_name, name_of
from bigtwo.ui.widgets import entry, icon, page_bar
from bigtwo.ui.words import common
from bigtwo.ui.words import people as say
from bigtwo.ui.words.table import MISSING


class Notice(Screen):
    def __init__(self, app: App, text: Callable[[], str]) -> None:
        super().__init__(app)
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
    return el("label.field", el("span", say.YOUR_NAME()), field)


def terms_text(terms: Terms) -> tuple[str, str]:
    rules = Rules.from_code(terms.rules)
    length = common.length_text(rules)
    if rules.chips and rules.rounds:
        length = say.ROUNDS(n=rules.rounds)
    details = [length, say.MACHINES(level=common.LEVELS[terms.level]())]
    if not terms.hints:
        details.append(say.NO_HINTS())
    return common.rules_title(rules), " · ".join(details)


def terms_entry(app: App, terms: Terms) -> Node:
    show = partial(open_rules, app, Rules.from_code(terms.rules))
    return entry("rules", show, "book", *terms_text(terms))


def terms_of(table: MatchView) -> Terms:
    return Terms(table.rules.to_code(), table.level, table.hints)


def standing(table: MatchView, seat: int) -> str:
    """Who is in a seat, and whether they are there."""
    player = table.players[seat]
    if player.machine:
        return say.STANDING_IN() if player.claimed else say.MACHINE()
    if player.missing:
        return MISSING()
    return say.HOST() if table.mode is Mode.FRIEND and not seat else say.SEATED()


def seat_row(table: MatchView, seat: int, note: str, *actions: Child) -> Node:
    player = table.players[seat]
    where = f"{compass_name(table, seat)} · " if player.name or seat == table.seat else ""
    return el(
        classes("li", person=player.claimed, away=player.missing),
        el("span.avatar", icon("person" if player.claimed else "machine")),
        el("span.about", el("bdi.name", name_of(table, seat)), el("small", where + note)),
        actions,
    )
