"""From an address to its screen: the host's, a guest's, or the way in."""

from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.net.codes import CodeError, Invitation
from bigtwo.net.guest_endpoint import saved_invitation, slot_name
from bigtwo.net.ports import Transport
from bigtwo.session.guest_session import GuestSession
from bigtwo.storage import saves
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Node, el
from bigtwo.ui.screen import Screen, Status
from bigtwo.ui.screens.people.hosting import HostScreen
from bigtwo.ui.screens.people.joining import EnterCode
from bigtwo.ui.screens.people.parts import Notice
from bigtwo.ui.screens.people.visiting import GuestScreen
from bigtwo.ui.table.match import hosted_match
from bigtwo.ui.words.problems import JOIN_PROBLEMS

NOT_SECURE = Phrase(
    "This page came over plain HTTP, where browsers allow neither encryption nor the camera, so "
    "its links cannot work. Publish the game on an HTTPS site such as GitHub Pages: the README "
    "says how."
)


def open_route(app: App, fragment: str) -> None:
    app.show(Arriving(app, fragment))


class Arriving(Screen):
    """On show only until the network code has loaded."""

    def __init__(self, app: App, fragment: str) -> None:
        super().__init__()
        self.app = app
        app.device.spawn(self._arrive(fragment))

    def status(self) -> Status:
        return Status("loading")

    def draw(self) -> Node:
        return el("main#arriving.page.centred", el("h1.working", _("Connecting…")))

    async def _arrive(self, fragment: str) -> None:
        app, name = self.app, fragment.lower().lstrip("#")
        transport = await app.device.connect()
        if self not in app.screens:
            return
        if not transport.secure:
            app.show(Notice(app, NOT_SECURE))
        elif name == "join/new":
            app.show(EnterCode(app, transport))
        elif name.startswith("join"):
            app.show(_guest_screen(app, transport, fragment))
        else:
            mode = Mode.TABLE if name.startswith("table") else Mode.FRIEND
            app.show(_host_screen(app, transport, mode))


def _host_screen(app: App, transport: Transport, mode: Mode) -> Screen:
    session, unreadable = hosted_match(app, mode, app.settings.name)
    return HostScreen(app, session, transport, unreadable)


def _guest_screen(app: App, transport: Transport, fragment: str) -> Screen:
    resume = partial(GuestSession.resume, app.device, on_change=app.changed)
    try:
        if fragment.lower().lstrip("#") == "join":
            latest = saves.latest_seat(app.device.store)
            game = resume(latest) if latest else None
            if game is None:
                return EnterCode(app, transport)
            invitation = saved_invitation(game)
        else:
            invitation = Invitation.parse(fragment)
            name = slot_name(invitation)
            game = resume(name) or GuestSession.start(
                app.device, name, invitation.seat, app.changed
            )
    except CodeError as error:
        return EnterCode(app, transport, JOIN_PROBLEMS[error.problem])
    except saves.UnreadableSaveError:
        return EnterCode(
            app,
            transport,
            Phrase(
                "This device's saved seat could not be read, and is kept aside. Ask the host "
                "to invite you again: your cards and score are safe with them."
            ),
        )
    app.device.set_address(f"#{invitation.fragment()}")
    return GuestScreen(app, game, transport, invitation)
