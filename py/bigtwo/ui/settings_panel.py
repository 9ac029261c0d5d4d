"""The settings sheet."""

from functools import partial

from bigtwo.storage.settings import LANGUAGES
from bigtwo.ui.app import App
from bigtwo.ui.scene import Child, Node, el, group
from bigtwo.ui.widgets import choices, switch
from bigtwo.ui.words import Phrase, common
from bigtwo.ui.words import menu as say


def open_settings(app: App) -> None:
    app.open_sheet(common.SETTINGS, partial(_draw, app))


def _draw(app: App) -> Node:
    settings = app.settings
    languages: dict[str, Child] = {
        code: el("span", name, lang=code) for code, name in LANGUAGES.items()
    }
    paces = {pace: name() for pace, name in say.PACES.items()}
    return group(
        choices("language", say.LANGUAGE(), languages, Phrase.language, app.setter("language")),
        choices("pace", say.PACE(), paces, settings.pace, app.setter("pace")),
        el(
            "div",
            (
                switch(name, label(), getattr(settings, name), app.setter(name))
                for name, label in say.SWITCHES.items()
            ),
        ),
        el("p.quiet", el("a", say.LICENCES(), href="licences.txt", target="_blank")),
    )
