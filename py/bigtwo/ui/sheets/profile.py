"""The player's own name and face."""

from bigtwo.game.people import MAX_NAME
from bigtwo.ui.app import App
from bigtwo.ui.faces import ANIMALS, animal_name, avatar
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Node, el, group
from bigtwo.ui.widgets import choices, text_field


def open_profile(app: App) -> None:
    app.open_sheet(Phrase("You"), lambda: profile_fields(app))


def profile_fields(app: App) -> Node:
    name = text_field("name", _("Your name"), app.settings.name, app.setter("name"), MAX_NAME)
    return group(name, face_choices(app))


def face_choices(app: App) -> Node:
    faces = {face: (avatar(face), el("span.unseen", animal_name(face))) for face in ANIMALS}
    return choices("face", _("Your face"), faces, app.settings.face, app.setter("face"), "faces")
