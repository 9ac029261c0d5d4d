"""The host's screen before the first deal."""

from collections.abc import Callable
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.ui.app import App
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import Phrase, _, listed, ngettext
from bigtwo.ui.scene import Child, Node, button, classes, el
from bigtwo.ui.screens.people.host_list import HostList
from bigtwo.ui.screens.people.inviting import Inviter
from bigtwo.ui.screens.people.lasting import has_company
from bigtwo.ui.screens.people.people_list import full_name
from bigtwo.ui.screens.people.tablet_codes import TabletCodes
from bigtwo.ui.screens.people.terms import TableSetup, evening_summary, row, rules_summary
from bigtwo.ui.table.seats import side_of
from bigtwo.ui.widgets import icon_button, page_bar


class HostLobby:
    def __init__(
        self,
        app: App,
        endpoint: HostEndpoint,
        inviter: Inviter,
        people: HostList,
        draw_menu: Callable[[], Child],
    ) -> None:
        self._app, self._endpoint, self._inviter, self._people = app, endpoint, inviter, people
        self._session = endpoint.session
        self._open_menu = partial(app.open_sheet, Phrase("Menu"), draw_menu)

    def draw_for_friends(self, banners: Child) -> Node:
        return el(
            "main#lobby.page.lobby",
            self._bar(_("Play friends")),
            el("div.banners", banners),
            el("div.column", self._inviter.card()),
            el("div.column", self._people.draw()),
            el("div.column", self._terms()),
            el("div.actions.foot", self._deal_button()),
        )

    def draw_as_table(self, banners: Child, codes: TabletCodes) -> Node:
        match, replies = self._session.match_view, self._inviter.replies
        places = sorted(range(len(match.players)), key=lambda seat: _place_at(match, seat))
        seats = (self._seat(seat, codes.at_seat(seat)) for seat in places)
        if self._endpoint.serverless:
            camera = el("div.column", replies.advice(), replies.scan_button())
            advice: Child = el("div.beside", codes.viewfinder(), camera)
        else:
            advice = self._inviter.address_note() or el(
                "p.quiet", _("Your phone becomes your hand. Machines play the empty seats.")
            )
        bench = listed(full_name(match, person) for person in match.bench)
        return el(
            "main#lobby.tablet-lobby",
            self._bar(_("Be the table")),
            el("div.table-sides", seats),
            el(
                "div.welcome",
                el("div.banners", banners),
                el("h2", _("Scan a code to sit down")),
                advice,
                bench and el("p", _("On the bench: {names}", names=bench)),
                self._terms(),
                self._deal_button(),
                tabindex=0,
                role="group",
                aria_label=_("Set-up"),
            ),
            codes.corner(),
        )

    def _bar(self, title: str) -> Node:
        menu = icon_button("menu", self._open_menu, "menu", _("Menu"))
        return page_bar(title, partial(self._app.go, ""), menu)

    def _seat(self, seat: int, code: Node | None) -> Node:
        match = self._session.match_view
        player = match.players[seat]
        person = player.is_person and button(
            "person",
            partial(self._people.open_person, player.id),
            not code and avatar(player.face),
            el("bdi.name", full_name(match, player)),
            not code and player.missing and el("small", _("Missing")),
            look=classes("sitter", missing=player.missing),
            item=str(player.id),
        )
        return el(f"div#seat-{seat}.table-side.{side_of(match, seat)}", code, person)

    def _terms(self) -> Node:
        app, terms = self._app, self._session.match_view.next_terms
        set_up = partial(TableSetup, app, self._session)
        return el(
            "div.list",
            row("set-up", lambda: set_up().open(), *rules_summary(app, terms)),
            row("evening-set-up", lambda: set_up().open_evening_choices(), *evening_summary(terms)),
        )

    def _deal_button(self) -> Node:
        match = self._session.match_view
        machines = len(match.open_places)
        note = ngettext("Deal, with {n} machine", "Deal, with {n} machines", n=machines)
        look = classes("button.play.deal", primary=has_company(match))
        return button("start", self._session.deal, note if machines else _("Deal"), look=look)


def _place_at(match: MatchView, seat: int) -> int:
    return match.next_places.index(match.players[seat].id)
