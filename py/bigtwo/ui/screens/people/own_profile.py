"""Keeps this player's name and face at a table in step with the device's settings."""

from typing import Final

from bigtwo.game.match_view import MatchView
from bigtwo.session.match_session import Session
from bigtwo.session.world import Cancel
from bigtwo.ui.app import App
from bigtwo.ui.faces import animal_name
from bigtwo.ui.language import _
from bigtwo.ui.screen import Screen

TYPING_PAUSE: Final = 600  # Milliseconds. Each new name is an entry in the log, and a new QR code.


class OwnProfile:
    def __init__(self, app: App, screen: Screen, session: Session) -> None:
        self._app, self._session = app, session
        self._cancel: Cancel = lambda: None
        match = session.match_view
        if match.me is None:
            return
        if not app.settings.face:
            app.change_settings(face=match.player(match.me).face)
        self._wish = app.settings.name, app.settings.face
        if app.settings.name:  # With none, a person who was moved to this device keeps theirs.
            session.rename(*self._wish)
        screen.on_close(app.settings_changes.add(self._follow_settings))
        screen.on_close(lambda: self._cancel())

    def _follow_settings(self) -> None:
        app = self._app
        name, face = wish = app.settings.name, app.settings.face
        if face != self._wish[1]:
            tell_if_face_is_taken(app, self._session.match_view)
        if wish != self._wish:
            self._wish = wish
            self._cancel()
            self._cancel = app.device.after(TYPING_PAUSE, lambda: self._session.rename(name, face))


def tell_if_face_is_taken(app: App, match: MatchView) -> None:
    face = app.settings.face
    if any(person.face == face and person.id != match.me for person in match.people):
        app.toast(_("Somebody at this table is already the {animal}.", animal=animal_name(face)))
