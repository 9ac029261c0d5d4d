"""A guest's screen, from the invitation on. It owns the session and its connection."""

from typing import Final

from bigtwo.game.match_view import Stage
from bigtwo.net.guest_endpoint import LEAVING_TIME, Contact, GuestEndpoint
from bigtwo.net.invitations import Invitation
from bigtwo.net.ports import Transport
from bigtwo.net.problems import JoinProblem
from bigtwo.session.guest_session import GuestSession
from bigtwo.storage.evenings import close_evening
from bigtwo.storage.store import Trouble
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.notices import other_tab_page
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.screen import ScreenStatus
from bigtwo.ui.screens.people.code_entry import CodeEntry
from bigtwo.ui.screens.people.guest_table import GuestTable
from bigtwo.ui.screens.people.joining import Joining
from bigtwo.ui.screens.people.lasting import LastingScreen
from bigtwo.ui.screens.people.own_profile import tell_if_face_is_taken

GUEST: Final = "guest"  # Its name among the lasting screens: a device visits one table at a time.


class GuestScreen(LastingScreen):
    def __init__(
        self, app: App, session: GuestSession, transport: Transport, invitation: Invitation
    ) -> None:
        super().__init__(app, GUEST, f"#{invitation.fragment()}")
        self.session = session
        self.endpoint = GuestEndpoint(session, transport, invitation, app.changed)
        self._code_entry = CodeEntry(app, transport)
        self._joining = Joining(app, self.endpoint, transport, self._code_entry)
        self._at_table: GuestTable | None = None
        self.on_close(self.endpoint.close)
        self.endpoint.on_change = self._follow
        session.on_change = self._wait_to_be_let_in
        if self._is_let_in:
            self._sit_down()
            self._tell_of_a_second_seat(invitation.place)

    @property
    def is_needed(self) -> bool:
        is_live = not self.session.closed and self.endpoint.contact is not Contact.HOST_GONE
        return is_live and self._shown_table is not None

    def answers_to(self, invitation: Invitation | None) -> bool:
        """Whether a link, or the way back with none, leads here, even if the table has ended."""
        session = self.session
        if self._at_table is None or session.has_left or session.trouble is Trouble.OTHER_TAB:
            return False
        return invitation is None or invitation.asks_the_same(self.endpoint.invitation)

    def leave(self) -> None:
        super().leave()
        if self.session.closed or self._at_table is None:
            self.close()

    def status(self) -> ScreenStatus:
        endpoint, table = self.endpoint, self._shown_table
        if not (self.is_shown or self.is_needed):
            return ScreenStatus()
        if table is None:
            state: Final = "menu" if self._joining.is_refused else "lobby"
            return ScreenStatus(state, busy=endpoint.contact is Contact.REPLYING)
        status = table.evening.status()
        if status.state == "lobby":  # A reload shows this, and not the invitation.
            status = status._replace(moment=self.session.match_view.table_id)
        # After a reload, a device that was paired with no server would have to pair again.
        is_paired = endpoint.is_serverless and endpoint.contact is Contact.CONNECTED
        return status._replace(busy=status.busy or is_paired)

    def call_back(self) -> Child:
        table = self._shown_table
        return table.evening.call_back() if table and self.is_needed else None

    def draw(self) -> Node:
        if self.session.trouble is Trouble.OTHER_TAB:
            return other_tab_page(self.app)
        if table := self._shown_table:
            return table.draw()
        if self._at_table and self.session.match_view.board.rounds:
            open_tonight = self._at_table.evening.open_tonight
            return self._joining.draw(button("tonight", open_tonight, _("Tonight")))
        return self._joining.draw()

    @property
    def _is_let_in(self) -> bool:
        session = self.session
        people = session.match_view.people if session.seated and not session.has_left else ()
        return any(person.id == session.match_view.me for person in people)

    @property
    def _shown_table(self) -> GuestTable | None:
        """A result stays in view even if the host closes the table."""
        problem = self.endpoint.problem
        if not self._is_let_in or problem is JoinProblem.DISMISSED:
            return None
        is_cut_short = problem is JoinProblem.ENDED and not self.session.match_view.round_over
        return None if is_cut_short or self.endpoint.contact is Contact.REPLYING else self._at_table

    def _follow(self) -> None:
        if self.endpoint.problem is JoinProblem.ENDED and self._at_table:
            close_evening(self.app.device.store, self.endpoint.invitation.table)
        self.follow_connections()

    def _wait_to_be_let_in(self) -> None:
        if self._is_let_in:
            self._sit_down()
            tell_if_face_is_taken(self.app, self.session.match_view)
        self.app.changed()

    def _sit_down(self) -> None:
        self._at_table = GuestTable(self, self.endpoint, self._code_entry, self._leave_table)
        self.table = self._at_table.evening.table  # It follows the session from here on.

    def _tell_of_a_second_seat(self, place: int | None) -> None:
        """In the lobby, the host moves them instead."""
        match = self.session.match_view
        own_place = match.next_places.index(match.me) if match.me in match.next_places else place
        if place not in (None, own_place) and match.stage is not Stage.LOBBY:
            self.app.toast(_("You already have a seat at this table."))

    def _leave_table(self) -> None:
        self.endpoint.leave()
        self.app.go("")
        self.on_close(self.app.device.after(LEAVING_TIME, self.close))
