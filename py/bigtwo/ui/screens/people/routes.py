"""From an address to its screen: the host's, a guest's, or the way in."""

from collections.abc import Callable
from functools import partial
from typing import Final

from bigtwo.game.terms import Mode
from bigtwo.net.guest_slots import open_session, saved_invitation
from bigtwo.net.invitations import Invitation
from bigtwo.net.ports import Transport
from bigtwo.net.problems import CodeError, JoinProblem
from bigtwo.session.guest_session import GuestSession
from bigtwo.session.saved_match import stored_match
from bigtwo.storage import saves
from bigtwo.storage.evenings import Evening, closed_evening
from bigtwo.ui.app import App
from bigtwo.ui.evening.past import PastEvening
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import notice_page
from bigtwo.ui.scene import Child, Node, button
from bigtwo.ui.screen import Screen
from bigtwo.ui.screens.people.code_entry import EnterCode
from bigtwo.ui.screens.people.guest_screen import GUEST, GuestScreen
from bigtwo.ui.screens.people.host_screen import HostScreen
from bigtwo.ui.screens.people.tiles import HOSTED, Stored, latest_seat, stored
from bigtwo.ui.table.match import hosted_match
from bigtwo.ui.words.problems import JOIN_PROBLEMS

NOT_SECURE: Final = Phrase(
    "This page came over plain HTTP, where browsers allow neither encryption nor the camera, so "
    "its links cannot work. Publish the game on an HTTPS site such as GitHub Pages: the README "
    "says how."
)
OPEN_ELSEWHERE: Final = Phrase("Your table is open in another tab. Playing here stops it there.")
UNREADABLE_SEAT: Final = Phrase(
    "This device's saved seat could not be read, and is kept aside. Ask the host "
    "to invite you again: your cards and score are safe with them."
)


async def open_people(app: App, transport: Transport, fragment: str, waiting: Screen) -> None:
    """Take the place of `waiting`, unless the player has left it."""
    name = fragment.lower().lstrip("#")
    elsewhere = [mode for mode in HOSTED if await saves.is_open_elsewhere(app.device.store, mode)]
    if waiting not in app.screens:
        return
    if not transport.secure:
        app.show(Notice(app, NOT_SECURE))
    elif name == "join/new":
        app.show(EnterCode(app, transport))
    elif name.startswith("join"):
        _join(app, transport, None if name == "join" else fragment, elsewhere)
    else:
        mode = Mode.TABLE if name.startswith("table") else Mode.FRIEND
        # A tab that has had the table has already been told where it went.
        must_ask = mode in elsewhere and mode not in app.lasting
        (_ask_before_hosting if must_ask else _host)(app, transport, mode)


async def reopen_hosted(app: App, transport: Transport, mode: Mode) -> None:
    store = app.device.store
    is_free = transport.secure and not await saves.is_open_elsewhere(store, mode)
    if is_free and mode not in app.lasting and stored_match(store, mode):
        _new_host_screen(app, transport, mode)


class Notice(Screen):
    def __init__(self, app: App, text: Phrase, more: Callable[[], Child] = lambda: None) -> None:
        super().__init__()
        self._app, self._text, self._more = app, text, more

    def draw(self) -> Node:
        return notice_page(self._app, self._text(), self._more())


def _ask_before_hosting(app: App, transport: Transport, mode: Mode) -> None:
    def offer() -> Node:
        take_over = partial(_host, app, transport, mode)
        return button("play-here", take_over, _("Play here"), look="button.primary")

    app.show(Notice(app, OPEN_ELSEWHERE, offer))


def _host(app: App, transport: Transport, mode: Mode) -> None:
    screen = app.lasting.get(mode)
    is_over = stored(app, mode) is Stored.NOTHING
    if not isinstance(screen, HostScreen) or screen.session.closed or is_over:
        if screen:
            screen.close()
        if is_over and saves.copy_of(app.device.store, mode):
            saves.discard(app.device.store, mode)
        screen = _new_host_screen(app, transport, mode)
    screen.enter()


def _new_host_screen(app: App, transport: Transport, mode: Mode) -> HostScreen:
    session, unreadable = hosted_match(app, mode, app.settings.name)
    return HostScreen(app, session, transport, unreadable)


def _join(app: App, transport: Transport, link: str | None, elsewhere: list[Mode]) -> None:
    """With no link, go back to the latest seat. `elsewhere` are the tables that other tabs host."""
    try:
        invitation = Invitation.parse(link) if link else None
    except CodeError as error:
        app.show(EnterCode(app, transport, JOIN_PROBLEMS[error.problem]))
        return
    screen = app.lasting.get(GUEST)
    if isinstance(screen, GuestScreen) and screen.answers_to(invitation):
        screen.enter()
    elif invitation and (mode := _own_table(app, invitation)) and mode not in elsewhere:
        _host(app, transport, mode)
    elif invitation and (evening := closed_evening(app.device.store, invitation.table)):
        app.show(Notice(app, JOIN_PROBLEMS[JoinProblem.ENDED], partial(_result, app, evening)))
    else:
        if screen:
            screen.close()
        _open_guest_screen(app, transport, invitation)


def _result(app: App, evening: Evening) -> Node:
    return button("evening", lambda: app.push(PastEvening(app, evening)), _("See the result"))


def _own_table(app: App, invitation: Invitation) -> Mode | None:
    """A host may tap their own link in the group's chat."""
    match = stored_match(app.device.store, invitation.preview.mode)
    return match.mode if match and match.table_id == invitation.table else None


def _open_guest_screen(app: App, transport: Transport, invitation: Invitation | None) -> None:
    try:
        if invitation:
            session = open_session(app.device, invitation, app.changed)
        elif (name := latest_seat(app)) and (
            resumed := GuestSession.resume(app.device, name, app.changed)
        ):
            session, invitation = resumed, saved_invitation(resumed)
        else:
            app.show(EnterCode(app, transport))
            return
    except saves.UnreadableSaveError:
        app.show(EnterCode(app, transport, UNREADABLE_SEAT))
    else:
        GuestScreen(app, session, transport, invitation).enter()
