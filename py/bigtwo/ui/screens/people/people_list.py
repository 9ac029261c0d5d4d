"""Who is at the table: those who are dealt in next, in their order round it, and then the bench."""

from collections.abc import Callable

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.people import Presence
from bigtwo.game.terms import Mode
from bigtwo.ui.evening.whereabouts import whereabouts
from bigtwo.ui.faces import animal_name, avatar
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.screens.people.lasting import LastingScreen
from bigtwo.ui.table.seats import label_of


def line_up(match: MatchView) -> list[Player]:
    bench = (person for person in match.people if person.id not in match.next_places)
    return [*map(match.player, match.next_places), *bench]


def full_name(match: MatchView, player: Player) -> str:
    """Even this screen's own player goes by name here, since it is how the others know them."""
    return match.labels(animal_name, [_("You")])[player.id]


def person_line(match: MatchView, player: Player, *more: Child) -> Node:
    is_host = match.mode is Mode.FRIEND and player.id == 0
    notes = (
        _("You") if player.id == match.me else "",
        _("Host") if is_host else "",
        _presence_note(match, player, is_host or player.id == match.me),
    )
    about = el("bdi.name", full_name(match, player)), el("small", " · ".join(filter(None, notes)))
    selector = classes("span.line-up", person=player.is_person, missing=player.missing)
    return el(selector, avatar(player.face), el("span.about", about), more)


def people_list(match: MatchView, row: Callable[[Player], Node], movable: bool = False) -> Node:
    """Rows that are `movable` can be dragged on to one another, as the cards of a hand are."""
    rows = map(row, line_up(match))
    return el("div.list.people-list", rows, role="group", aria_label=_("Players"), data_row=movable)


def tell_of_arrivals(screen: LastingScreen, before: MatchView, match: MatchView) -> None:
    """In the lobby. On its own screen, the list itself shows them."""
    app = screen.app
    tell = app.announce if screen.is_shown else app.toast
    known = {person.id for person in before.people} | {match.me}
    for person in match.people if match.stage is Stage.LOBBY else ():
        if person.id not in known:
            tell(_("{name} sat down", name=label_of(match, person.id)))
            app.sound("select")


def _presence_note(match: MatchView, player: Player, is_described: bool) -> str:
    if not player.is_person:
        return _("Open seat · a machine plays")
    if match.stage is not Stage.LOBBY or player.missing or player.presence is not Presence.HERE:
        return whereabouts(match, player)
    if player.id not in match.next_places:
        return _("On the bench")
    if player.id == match.me and not player.name:
        return _("Tap to add your name")
    return "" if is_described else _("Here")
