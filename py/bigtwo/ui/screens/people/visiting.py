"""A guest's screen, once seated."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Gap, MatchView, Report, Verdict
from bigtwo.net.codes import Invitation, JoinProblem
from bigtwo.net.guest_endpoint import GuestEndpoint
from bigtwo.net.peer_link import Route
from bigtwo.net.ports import Transport
from bigtwo.session.guest_session import GuestSession
from bigtwo.ui.app import App
from bigtwo.ui.cards import twos
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.notices import banner, notice_page
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.screens.people.joining import CodeEntry, Joining
from bigtwo.ui.screens.people.parts import (
    ROUTES,
    menu_bar,
    seat_row,
    standing,
    terms_entry,
    terms_of,
)
from bigtwo.ui.screens.people.players import seat_extra
from bigtwo.ui.screens.people.together import PeopleTable
from bigtwo.ui.sheets import fairness
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.table.seats import in_turn_order
from bigtwo.ui.widgets import icon
from bigtwo.ui.words.problems import JOIN_PROBLEMS

_ROUTE_ICONS = {Route.DIRECT: "people", Route.RELAY: "cloud", Route.LOST: "warning"}

ROUTE_NOTES = {
    Route.DIRECT: Phrase("Connected directly"),
    Route.RELAY: Phrase("Connected through public relays, encrypted"),
    Route.LOST: Phrase("Not connected"),
}


class GuestScreen(Screen):
    """The way in, and then the table."""

    def __init__(
        self, app: App, session: GuestSession, transport: Transport, invitation: Invitation
    ) -> None:
        super().__init__()
        self.app, self.session = app, session
        self._entry = CodeEntry(app, transport)
        self._seated: Seated | None = None
        self.visitor = GuestEndpoint(session, transport, invitation, app.changed)
        self._joining = Joining(app, self.visitor, transport)
        session.on_change = self._follow
        self.on_close(self.visitor.close)
        self.on_close(app.storage_changes.add(session.check_owner))
        self._follow()

    def status(self) -> Status:
        return self._shown.status()

    def draw(self) -> Node:
        return self._shown.draw()

    @property
    def _shown(self) -> "Joining | Seated":
        visitor = self.visitor
        is_pairing = visitor.joining and visitor.invitation.offer and visitor.route is Route.LOST
        return self._joining if is_pairing or self._seated is None else self._seated

    def _follow(self) -> None:
        if self.session.seated and self._seated is None:
            self._seated = Seated(self.app, self, self.visitor, self._entry)
            self.table = self._seated.table
        self.app.changed()


class Seated:
    def __init__(self, app: App, screen: Screen, visitor: GuestEndpoint, entry: CodeEntry) -> None:
        self.app, self.session = app, visitor.game
        self._people = PeopleTable(app, screen, visitor.game, self._draw_players)
        self.table = self._people.match.table
        self.visitor, self._entry = visitor, entry
        self._terms = visitor.invitation.terms if visitor.is_new else terms_of(visitor.game.table)
        self._raised: Report | None = None
        self.table.changes.add(self._follow)
        self._follow(visitor.game.table, visitor.game.table)

    @property
    def _is_shut_out(self) -> bool:
        problem = self.visitor.problem
        return problem is JoinProblem.DISMISSED or (
            problem is JoinProblem.ENDED and not self.session.table.round_over
        )

    def status(self) -> Status:
        status = self._people.status()
        # A device that was paired with no server would have to pair again.
        paired = self.visitor.is_serverless and self.visitor.route is not Route.LOST
        state = "menu" if self._is_shut_out else status.state
        return status._replace(state=state, busy=paired or status.busy)

    def _follow(self, before: MatchView, match: MatchView) -> None:
        if terms_of(match) != self._terms:
            self._terms = terms_of(match)
            self.app.toast(_("The host has changed the set-up."))
        if match.stood_in > before.stood_in:
            self.app.toast(
                ngettext(
                    "A machine played {n} turn in your seat.",
                    "A machine played {n} turns in your seat.",
                    n=match.stood_in,
                )
            )
        if match.halted and match.report != self._raised:
            self._raised = match.report
            self.app.sound("alarm")
            self.app.close_sheets()
            fairness.open_fairness(self.app, self.session)

    def draw(self) -> Node:
        if self._is_shut_out and self.visitor.problem:
            return notice_page(
                self.app, JOIN_PROBLEMS[self.visitor.problem](), self._entry.button()
            )
        if not self._people.in_lobby:
            extras = Extras(
                marks=self._route_mark(),
                banners=self._banners(),
                at_seat=partial(seat_extra, self.session.table),
                menu_entries=self._people.menu_entries,
            )
            return self._people.match.draw(extras)
        return el(
            "main#seated.page.narrow",
            menu_bar(self.app, _("You are seated"), self._route_mark()),
            el("div.banners", self._people.match.banners(), self._banners()),
            el(
                "div.hero",
                twos(),
                el("p.working", _("Waiting for the host to start."), role="status"),
            ),
            el("div.panel", self._roster()),
            terms_entry(self.app, terms_of(self.session.table)),
        )

    def _banners(self) -> Iterator[Child]:
        visitor, report = self.visitor, self.session.table.report
        if report and (self.session.table.halted or report.gap is Gap.WITHHELD):
            explain = partial(fairness.open_fairness, self.app, self.session)
            details = button("details", explain, _("Details"))
            failed = report.verdict is Verdict.FAILED
            yield banner("audit", fairness.headline(report), details, alarm=failed)
        if visitor.problem:
            yield banner("problem", JOIN_PROBLEMS[visitor.problem]())
        elif visitor.route is Route.LOST and visitor.is_serverless:
            yield banner(
                "lost",
                _("The host cannot be reached. Your seat is kept: ask them to invite you again."),
                self._entry.button(),
            )
        elif visitor.no_answer:
            yield banner(
                "lost",
                _(
                    "The host cannot be reached. Your seat is kept, and play goes on when the "
                    "connection is back."
                ),
                visitor.no_relay and self._entry.button(),
            )

    def _draw_players(self) -> Child:
        route = el("p.quiet", ROUTE_NOTES[self.visitor.route]())
        return self._roster(), route, self._entry.button()

    def _roster(self) -> Node:
        match = self.session.table
        rows = (seat_row(match, seat, standing(match, seat)) for seat in in_turn_order(match))
        return el("ul.roster", rows)

    def _route_mark(self) -> Node:
        route = self.visitor.route
        return button(
            "players",
            self._people.open_players,
            icon(_ROUTE_ICONS[route]),
            el("span", ROUTES[route]()),
            look="route.people",
            data_route=route,
            title=ROUTE_NOTES[route](),
        )
