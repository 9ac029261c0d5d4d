"""What a guest sees at the table: the lobby, and then the evening."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.net.guest_endpoint import Contact, GuestEndpoint
from bigtwo.net.peer_link import Route
from bigtwo.net.problems import JoinProblem
from bigtwo.rules import Rules
from bigtwo.storage.store import Trouble
from bigtwo.ui import lazy
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.evening.table import EveningTable
from bigtwo.ui.evening.whereabouts import holds_cards
from bigtwo.ui.language import Phrase, _, pgettext
from bigtwo.ui.notices import banner, confirm, main_menu_button
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screens.people.code_entry import CodeEntry
from bigtwo.ui.screens.people.host_list import ROUTE_NOTES
from bigtwo.ui.screens.people.lasting import LastingScreen
from bigtwo.ui.screens.people.own_profile import OwnProfile
from bigtwo.ui.screens.people.people_list import people_list, person_line, tell_of_arrivals
from bigtwo.ui.screens.people.terms import about, evening_summary, rules_row, unfamiliar_rules
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.widgets import icon, menu_item, page_bar
from bigtwo.ui.words.problems import JOIN_PROBLEMS

_ROUTE_ICONS: Final = {Route.DIRECT: "people", Route.RELAY: "cloud", Route.LOST: "warning"}
_CUT_OFF: Final = {
    Contact.OFFLINE: Phrase("This device is offline. Your seat is kept until it is back."),
    Contact.HOST_AWAY: Phrase("The host cannot be reached. Play goes on when they are back."),
    Contact.HOST_GONE: Phrase("The host still cannot be reached. The table may have closed."),
    Contact.UNPAIRED: Phrase("Your seat is kept. To reconnect, scan a new code from the host."),
}


class GuestTable:
    def __init__(
        self,
        screen: LastingScreen,
        endpoint: GuestEndpoint,
        code_entry: CodeEntry,
        leave: Callable[[], None],
    ) -> None:
        app, session = screen.app, endpoint.session
        self._app, self._session, self._endpoint = app, session, endpoint
        self._code_entry, self._leave = code_entry, leave
        self._rules_before: Rules | None = None  # Set while a change of rules is still unread.
        surroundings = Surroundings(screen.come_back, self._open_people, self._ask_to_leave)
        self.evening = EveningTable(app, screen, session, endpoint.reactions, surroundings)
        self.evening.table.changes.add(partial(tell_of_arrivals, screen))
        self.evening.table.changes.add(self._follow_terms)
        OwnProfile(app, screen, session)

    def draw(self) -> Node:
        session = self._session
        if session.match_view.stage is Stage.LOBBY and session.trouble is not Trouble.OTHER_TAB:
            return self._draw_lobby()
        extras = Extras(
            marks=self._route_mark(),
            banners=(self._connection_banner(), self._rules_banner()),
            menu_entries=lambda: menu_item("players", self._open_people, "people", _("Players")),
            last_menu_entry=self._leave_entry,
            leaving_note=_("You stay at the table"),
        )
        return self.evening.draw(extras, cut_off=self._endpoint.contact is not Contact.CONNECTED)

    def _follow_terms(self, before: MatchView, match: MatchView) -> None:
        old, new = before.next_terms, match.next_terms
        if old.rules != new.rules and match.stage is not Stage.LOBBY:
            self._rules_before = self._rules_before or before.rules
        elif old._replace(chip_value=new.chip_value) != new:
            self._app.toast(_("The host has changed the set-up."))

    def _draw_lobby(self) -> Node:
        app, banners = self._app, (self.evening.banners(), self._connection_banner())
        waiting = el("p.working", _("Waiting for the host to deal"), role="status")
        leave = pgettext("give up one's seat", "Leave")
        return el(
            "main#seated.page.lobby",
            page_bar(_("You are at the table"), partial(app.go, ""), self._route_mark()),
            el("div.banners", banners),
            el("div.column", self._people()),
            el("div.column", self._terms(app.settings.last_played_rules)),
            el("div.beside.foot", waiting, button("leave-table", self._ask_to_leave, leave)),
        )

    def _terms(self, familiar: Rules | None) -> Iterator[Child]:
        terms = self._session.match_view.next_terms
        evening = el("div.row", about(*evening_summary(terms)))
        yield el("div.list", rules_row(self._app, terms), evening)
        yield unfamiliar_rules(terms, familiar)

    def _people(self) -> Node:
        def row(player: Player) -> Node:
            if player.id != match.me:
                return el("div.row", person_line(match, player))
            line = person_line(match, player, icon("forward"))
            return button("profile", partial(lazy.open_profile, self._app), line, look="row")

        match = self._session.match_view
        return people_list(match, row)

    def _connection_banner(self) -> Child:
        contact, problem = self._endpoint.contact, self._endpoint.problem
        if problem is JoinProblem.ENDED:
            return banner("ended", JOIN_PROBLEMS[problem](), main_menu_button(self._app))
        if problem:
            needs_code = problem in (JoinProblem.NO_ROUTE, JoinProblem.STALE, JoinProblem.USED)
            text = JOIN_PROBLEMS[problem]()
            return banner("problem", text, needs_code and self._code_entry.button())
        return contact in _CUT_OFF and banner(
            "lost",
            _CUT_OFF[contact](),
            contact is Contact.HOST_GONE and self._leave_button(),
            contact in (Contact.UNPAIRED, Contact.OFFLINE) and self._code_entry.button(),
        )

    def _rules_banner(self) -> Child:
        def read() -> None:
            before, self._rules_before = self._rules_before, None
            self._app.open_sheet(Phrase("Set-up"), partial(self._terms, before))

        return self._rules_before is not None and banner(
            "new-rules",
            _("The host has changed the rules."),
            button("new-rules", read, _("See what differs")),
        )

    def _route_mark(self) -> Node:
        route = self._endpoint.route
        label = f"{_('Players')} · {ROUTE_NOTES[route]()}"
        return button(
            "players",
            self._open_people,
            icon(_ROUTE_ICONS[route]),
            look="round.people",
            data_route=route,
            aria_label=label,
            title=label,
        )

    def _leave_entry(self) -> Node:
        return menu_item("leave-table", self._ask_to_leave, "close", _("Leave the table"))

    def _leave_button(self) -> Node:
        return button("leave-table", self._ask_to_leave, _("Leave the table"))

    def _open_people(self) -> None:
        def draw() -> Iterator[Child]:
            yield self._people()
            yield self._terms(None)
            yield el("p.quiet", ROUTE_NOTES[self._endpoint.route]())
            yield el("div.wrap", self._leave_button(), self._code_entry.button())

        self._app.open_sheet(Phrase("Players"), draw)

    def _ask_to_leave(self) -> None:
        warning = _("This frees your seat. Your score stays, and the link will bring you back.")
        if holds_cards(self._session.match_view):
            warning = _(
                "A machine finishes your hand, and this round still counts. Your score stays, "
                "and the link will bring you back."
            )
        confirm(self._app, Phrase("Leave the table"), warning, self._leave)
