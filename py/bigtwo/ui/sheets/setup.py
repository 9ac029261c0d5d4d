"""The choices for a new match, whoever it is against."""

from functools import partial
from typing import Final

from bigtwo.ai import LEVELS, level_number
from bigtwo.rules import PRESETS
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, el, group
from bigtwo.ui.sheets.house_rules import open_house_rules, with_length_of, with_rule
from bigtwo.ui.widgets import choices
from bigtwo.ui.words.terms import LEVEL_NAMES, PRESET_NAMES, house_name

TARGETS: Final = (25, 50, 100)
LENGTHS: Final = (5, 10, 20, 0)
PRESET_NOTES: Final = {
    "classic": Phrase("Penalty points, and the fewest win."),
    "hongkong": Phrase("Chips go to the winner, up to four a card."),
    "canton": Phrase("Everyone settles with everyone, and A2345 is the top straight."),
    "taiwan": Phrase("Bombs, no flushes or triples, and 2s double the cost."),
    "philippines": Phrase("Pusoy Dos: diamonds are highest, and a card costs one chip."),
}


class Setup:
    """A draft: the settings change only with `keep`, or when a house rule is edited."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._opened_with = settings = app.settings
        self.rules, self.level, self.players = settings.rules, settings.level, settings.players

    def keep(self) -> None:
        self._app.change_settings(rules=self.rules, level=self.level, players=self.players)

    def cancel(self) -> None:
        """Edited house rules stay, but a preset that they displaced comes back."""
        if self._opened_with.rules.preset:
            self._app.change_settings(rules=self._opened_with.rules)

    def draw(self) -> Node:
        counts = {count: count for count in (2, 3, 4)}
        return group(
            self._regions(),
            self._levels(),
            choices("players", _("Players"), counts, self.players, self._setter("players")),
            self._lengths(),
        )

    def _regions(self) -> Node:
        settings = self._app.settings
        regions: dict[str | None, Child] = {
            name: (el("b", PRESET_NAMES[name]()), el("small", PRESET_NOTES[name]()))
            for name in PRESETS
        }
        note = _("Tap to see or change them.") if settings.house_rules else _("Make your own.")
        regions[None] = el("b", el("bdi", house_name(settings))), el("small", note)
        return choices("preset", _("Rules"), regions, self.rules.preset, self._choose, "regions")

    def _levels(self) -> Node:
        label = _("Machines: {level}", level=LEVEL_NAMES[self.level]())
        levels = {
            level: (
                el("span", level_number(level), aria_hidden=True),
                el("span.unseen", LEVEL_NAMES[level]()),
            )
            for level in LEVELS
        }
        return choices("level", label, levels, self.level, self._setter("level"), "segments.levels")

    def _lengths(self) -> Node:
        rules = self.rules
        if rules.chips:
            lengths = {n: str(n or _("Endless")) for n in (*LENGTHS, rules.rounds)}
            choose = partial(self._set_length, "rounds")
            return choices("rounds", _("Rounds"), lengths, rules.rounds, choose)
        targets = {n: n for n in sorted((*TARGETS, rules.target))}
        choose = partial(self._set_length, "target")
        return choices("target", _("Points that end the match"), targets, rules.target, choose)

    def _setter(self, name: str) -> partial[None]:
        return partial(setattr, self, name)

    def _set_length(self, name: str, length: int) -> None:
        self.rules = with_rule(self.rules, name, length)

    def _choose(self, preset: str | None) -> None:
        chosen = PRESETS[preset] if preset else self._app.settings.house_rules or self.rules
        self.rules = with_length_of(chosen, self.rules)
        if preset is None:
            open_house_rules(self._app, self.rules, self._setter("rules"))
