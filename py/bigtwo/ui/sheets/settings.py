"""The settings sheet."""

from functools import partial

from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _, current_language
from bigtwo.ui.scene import Child, Node, el, group
from bigtwo.ui.widgets import choices, switch

PACE_NAMES = {
    "slow": Phrase("Slow"),
    "steady": Phrase("Steady"),
    "fast": Phrase("Fast"),
}
SWITCH_LABELS = {
    "auto_pass": Phrase("Pass for me when I have no legal play"),
    "grey_out": Phrase("Grey out cards that cannot be played"),
    "tracker": Phrase("Track the cards still out"),
    "four_colours": Phrase("Four-colour deck"),
    "sound": Phrase("Sound"),
    "vibrate": Phrase("Vibrate on my turn, if this device can"),
    "mute_reactions": Phrase("Hide reactions and quick phrases"),
    "serverless": Phrase("Invite with no server, by swapping codes"),
}


def open_settings(app: App) -> None:
    app.open_sheet(Phrase("Settings"), partial(_draw, app))


def _draw(app: App) -> Node:
    settings = app.settings
    languages: dict[str, Child] = {
        code: el("span", name, lang=code) for code, name in app.device.offered_languages.items()
    }
    paces = {pace: name() for pace, name in PACE_NAMES.items()}
    return group(
        choices("language", _("Language"), languages, current_language(), app.setter("language")),
        choices("pace", _("Pace"), paces, settings.pace, app.setter("pace")),
        el(
            "div",
            (
                switch(name, label(), getattr(settings, name), app.setter(name))
                for name, label in SWITCH_LABELS.items()
            ),
        ),
        el("p.quiet", el("a", _("Licences"), href="licences.txt", target="_blank")),
    )
