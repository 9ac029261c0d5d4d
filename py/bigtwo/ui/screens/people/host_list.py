"""The host's list of people: seating them, and removing them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import Player, Stage
from bigtwo.game.people import Presence
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.peer_link import Route
from bigtwo.ui.app import App
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, control, el
from bigtwo.ui.screens.people.people_list import full_name, line_up, people_list, person_line
from bigtwo.ui.sheets.profile import profile_fields
from bigtwo.ui.widgets import icon, menu_item

ROUTE_NOTES: Final = {
    Route.DIRECT: Phrase("Connected directly"),
    Route.RELAY: Phrase("Connected through public relays, encrypted"),
    Route.LOST: Phrase("Not connected"),
}


class HostList:
    def __init__(
        self, app: App, endpoint: HostEndpoint, remedies: Callable[[Player], Child]
    ) -> None:
        self._app, self._endpoint, self._remedies = app, endpoint, remedies
        self._session = endpoint.session

    def draw(self) -> Node:
        return people_list(self._session.match_view, self._row, movable=True)

    def open_person(self, player: int) -> None:
        self._app.open_sheet(Phrase("Player"), partial(self._sheet, player))

    def _row(self, player: Player) -> Node:
        def act(dropped_on: str) -> None:
            if dropped_on:
                self._swap(player.id, int(dropped_on))
            else:
                self.open_person(player.id)

        line = person_line(self._session.match_view, player, el("span.grip", icon("grip")))
        return control("button.row", "person", act, line, item=str(player.id))

    def _sheet(self, player_id: int) -> Iterator[Child]:
        match = self._session.match_view
        player = match.player(player_id)
        if player not in line_up(match):
            yield el("p", _("This player is no longer at the table."))
            return
        is_guest = player.is_person and player.id != match.me
        yield profile_fields(self._app) if player.id == match.me else person_line(match, player)
        if is_guest:
            yield el("p.quiet", ROUTE_NOTES[self._endpoint.route(player.id)]())
            yield el("div.wrap.remedies", self._remedies(player))
        yield self._swaps(player)
        if is_guest:
            ask = partial(self._ask_to_remove, player.id, full_name(match, player))
            yield menu_item("remove", ask, "close", _("Remove from the table"))

    def _swaps(self, player: Player) -> Child:
        def swap(other: Player) -> None:
            self._swap(player.id, other.id)
            self._app.close_sheet()

        match = self._session.match_view
        offers = [
            button(
                "swap",
                partial(swap, other),
                avatar(other.face),
                el("bdi.name", full_name(match, other)),
                item=str(other.id),
            )
            for other in line_up(match)
            if self._may_swap(player, other)
        ]
        is_lobby = match.stage is Stage.LOBBY
        title = _("Change places with") if is_lobby else _("Next round, change places with")
        return offers and el("fieldset.field", el("legend", title), el("div.wrap.swaps", offers))

    def _may_swap(self, one: Player, other: Player) -> bool:
        pair, places = (one, other), self._session.match_view.next_places
        are_here = all(each.presence is Presence.HERE for each in pair)
        matters = any(each.is_person for each in pair) and any(each.id in places for each in pair)
        return one != other and are_here and matters

    def _swap(self, one: int, other: int) -> None:
        match = self._session.match_view
        if self._may_swap(match.player(one), match.player(other)):
            swapped = {one: other, other: one}
            self._session.arrange([swapped.get(each, each) for each in match.next_places])

    def _ask_to_remove(self, person: int, name: str) -> None:
        def remove(replace_link: bool) -> None:
            self._app.close_sheets()
            if replace_link:  # First, while their key is still kept, so that they can be told.
                self._endpoint.replace_link()
            self._session.remove(person)

        def draw() -> Iterator[Child]:
            yield el("p", _("{name} loses their seat, and their device cannot return.", name=name))
            yield el(
                "p.quiet", _("Another browser could still use the link, unless you replace it.")
            )
            both = _("Remove, and replace the link")
            yield button("confirm", partial(remove, True), both, look="button.primary")
            yield button("remove-only", partial(remove, False), _("Remove, and keep the link"))

        self._app.open_sheet(Phrase("Remove from the table"), draw)
