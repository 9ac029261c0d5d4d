"""A guest's screen, once seated."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import Gap, Report, Verdict
from bigtwo.net.codes import JoinProblem
from bigtwo.net.guest_endpoint import GuestEndpoint
from bigtwo.net.peer_link import Route
from bigtwo.ui.app import App
from bigtwo.ui.cards import twos
from bigtwo.ui.notices import banner, notice_page
from bigtwo.ui.people import fairness
from bigtwo.ui.people.joining import CodeEntry
from bigtwo.ui.people.parts import menu_bar, seat_row, standing, terms_entry, terms_of
from bigtwo.ui.people.players import seat_extra
from bigtwo.ui.people.together import TogetherScreen
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.seats import in_turn_order
from bigtwo.ui.widgets import icon
from bigtwo.ui.words import people as say
from bigtwo.ui.words.people_fairness import DETAILS, STOOD_IN

_ROUTE_ICONS = {Route.DIRECT: "people", Route.RELAY: "cloud", Route.LOST: "warning"}


class GuestScreen(TogetherScreen):
    def __init__(self, app: App, visitor: GuestEndpoint, entry: CodeEntry) -> None:
        super().__init__(app, visitor.game)
        self.visitor, self._entry = visitor, entry
        self._terms = visitor.invitation.terms if visitor.is_new else terms_of(visitor.game.table)
        self._raised: Report | None = None
        self._stood_in = visitor.game.table.stood_in

    @property
    def _is_shut_out(self) -> bool:
        problem = self.visitor.problem
        return problem is JoinProblem.DISMISSED or (
            problem is JoinProblem.ENDED and not self.session.table.round_over
        )

    @property
    def state(self) -> str:
        return "menu" if self._is_shut_out else super().state

    @property
    def busy(self) -> bool:
        # A device that was paired with no server would have to pair again.
        paired = self.visitor.is_serverless and self.visitor.route is not Route.LOST
        return paired or super().busy

    def update(self) -> None:
        super().update()
        table = self.session.table
        if terms_of(table) != self._terms:
            self._terms = terms_of(table)
            self.app.toast(say.TERMS_CHANGED())
        if table.stood_in > self._stood_in:
            self.app.toast(STOOD_IN(n=table.stood_in))
        self._stood_in = table.stood_in
        if table.halted and table.report != self._raised:
            self._raised = table.report
            self.app.sound("alarm")
            self.app.close_sheets()
            fairness.open_fairness(self.app, self.session)

    def draw(self) -> Node:
        if self._is_shut_out and self.visitor.problem:
            return notice_page(self.app, say.PROBLEMS[self.visitor.problem](), self._entry.button())
        if not self.in_lobby:
            return super().draw()
        return el(
            "main#seated.page.narrow",
            menu_bar(self.app, say.YOU_ARE_SEATED(), self._route_mark()),
            el("div.banners", self.banner()),
            el("div.hero", twos(), el("p.working", say.WAITING_FOR_HOST(), role="status")),
            el("div.panel", self._roster()),
            terms_entry(self.app, terms_of(self.session.table)),
        )

    def banner(self) -> Iterator[Child]:
        yield super().banner()
        visitor, report = self.visitor, self.session.table.report
        if report and (self.session.table.halted or report.gap is Gap.WITHHELD):
            explain = partial(fairness.open_fairness, self.app, self.session)
            details = button("details", explain, DETAILS())
            failed = report.verdict is Verdict.FAILED
            yield banner("audit", fairness.headline(report), details, alarm=failed)
        if visitor.problem:
            yield banner("problem", say.PROBLEMS[visitor.problem]())
        elif visitor.route is Route.LOST and visitor.is_serverless:
            yield banner("lost", say.PAIR_AGAIN(), self._entry.button())
        elif visitor.no_answer:
            yield banner("lost", say.HOST_LOST(), visitor.no_relay and self._entry.button())

    def mark(self) -> Child:
        return super().mark(), self._route_mark()

    def at_seat(self, seat: int) -> Child:
        return seat_extra(self.session.table, seat)

    def draw_players(self) -> Child:
        route = el("p.quiet", say.ROUTE_NOTES[self.visitor.route]())
        return self._roster(), route, self._entry.button()

    def close(self) -> None:
        self.visitor.close()
        super().close()

    def _roster(self) -> Node:
        table = self.session.table
        rows = (seat_row(table, seat, standing(table, seat)) for seat in in_turn_order(table))
        return el("ul.roster", rows)

    def _route_mark(self) -> Node:
        route = self.visitor.route
        return button(
            "players",
            self.open_players,
            icon(_ROUTE_ICONS[route]),
            el("span", say.ROUTES[route]()),
            look="route.people",
            data_route=route,
            title=say.ROUTE_NOTES[route](),
        )
