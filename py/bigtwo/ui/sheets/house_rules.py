"""A switch for every house rule."""

from dataclasses import replace
from functools import partial

from bigtwo.rules import PRESETS, Rules, ranking_of
from bigtwo.rules.house import MAX_TARGET, SWITCHES, Flushes, Penalties, Straights, SuitOrder
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, el, group
from bigtwo.ui.sheets import rule_pictures as pictures
from bigtwo.ui.sheets.setup import changer, choose_preset, length_choices
from bigtwo.ui.widgets import choices, switch, text_field
from bigtwo.ui.words.terms import PRESET_NAMES

SWITCH_LABELS = {
    "suit_order": Phrase("Suits, low to high"),
    "straights": Phrase("Straights, low to high"),
    "flushes": Phrase("Flushes"),
    "triples": Phrase("Triples may be played"),
    "bombs": Phrase("Four of a kind and straight flush beat any pile"),
    "pass_locks": Phrase("A pass locks you out until the sweep"),
    "winner_leads": Phrase("The last winner opens the next round"),
    "last_card": Phrase("Play your highest when the next player has one card"),
    "penalties": Phrase("Cost of each card left"),
    "chips": Phrase("Play for chips, paid to the winner"),
    "clockwise": Phrase("Play goes clockwise"),
}
FLUSHES = {
    Flushes.BY_SUIT: Phrase("By suit"),
    Flushes.BY_TOP_CARD: Phrase("By top card"),
    Flushes.NONE: Phrase("Not a hand"),
}
PENALTIES = {
    Penalties.CLASSIC: Phrase("Double from 10 cards"),
    Penalties.HONGKONG: Phrase("Double from 8, triple from 10, four times at 13"),
    Penalties.TRIPLE_AT_THIRTEEN: Phrase("Double from 10, triple at 13"),
}


def open_house_rules(app: App) -> None:
    app.open_sheet(Phrase("House rules"), HouseRules(app).draw)


class HouseRules:
    def __init__(self, app: App) -> None:
        self.app = app
        self.typed_target = ""
        self.bad_target = False

    def draw(self) -> Node:
        app, rules = self.app, self.app.settings.rules
        presets: dict[str | None, Child] = {name: PRESET_NAMES[name]() for name in PRESETS}
        own_target = _("Or any target from 1 to {most}", most=MAX_TARGET)
        return group(
            el(
                "p.quiet",
                _(
                    "Every family has its own. These apply from your next new match, and travel "
                    "in its links."
                ),
            ),
            choices("preset", _("Start from"), presets, rules.preset, partial(choose_preset, app)),
            (self._switch(rules, name) for name in SWITCHES),
            length_choices(app),
            not rules.chips and text_field("own-target", own_target, self.typed_target, self._type),
            self.bad_target
            and el(
                "p.problem",
                _("The target must be a whole number from 1 to {most}.", most=MAX_TARGET),
                role="alert",
            ),
        )

    def _switch(self, rules: Rules, name: str) -> Node:
        label, value, change = SWITCH_LABELS[name](), getattr(rules, name), changer(self.app, name)
        if isinstance(value, bool):
            return switch(name, label, value, change)
        options = {choice: _picture(rules, choice) for choice in SWITCHES[name]}
        look = "segments" if name in ("suit_order", "flushes") else "segments.stacked"
        return choices(name, label, options, value, change, look)

    def _type(self, text: str) -> None:
        self.typed_target = text
        try:
            changer(self.app, "target")(int(text))
            self.bad_target = False
        except ValueError:
            self.bad_target = bool(text.strip())


def _picture(rules: Rules, choice: object) -> Child:
    if isinstance(choice, SuitOrder):
        return pictures.suits(replace(rules, suit_order=choice))
    if isinstance(choice, Straights):
        return pictures.straights(ranking_of(replace(rules, straights=choice)))
    return next(name() for key, name in (FLUSHES | PENALTIES).items() if key is choice)
