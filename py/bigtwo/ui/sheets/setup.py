"""The choices for a new match, whoever it is against."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bigtwo.rules import PRESETS
from bigtwo.ui import lazy
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Node, group
from bigtwo.ui.widgets import choices
from bigtwo.ui.words.terms import LEVEL_NAMES, PRESET_NAMES

TARGETS = (25, 50, 100)
LENGTHS = (5, 10, 20, 0)


def match_choices(app: App) -> Node:
    """They are kept in `app.settings.level` and `app.settings.rules`."""
    settings = app.settings
    levels = {level: name() for level, name in LEVEL_NAMES.items()}
    presets = {preset: name() for preset, name in PRESET_NAMES.items()}
    return group(
        choices("level", _("Machines"), levels, settings.level, app.setter("level")),
        choices("preset", _("Rules"), presets, settings.rules.preset, partial(choose_preset, app)),
        length_choices(app),
    )


def length_choices(app: App) -> Node:
    rules = app.settings.rules
    if rules.chips:
        lengths = {n: str(n or _("Endless")) for n in (*LENGTHS, rules.rounds)}
        return choices("rounds", _("Rounds"), lengths, rules.rounds, changer(app, "rounds"))
    targets = {n: n for n in sorted((*TARGETS, rules.target))}
    return choices(
        "target", _("Points that end the match"), targets, rules.target, changer(app, "target")
    )


def changer(app: App, rule: str) -> Callable[[Any], None]:
    return lambda value: app.change_settings(rules=replace(app.settings.rules, **{rule: value}))


def choose_preset(app: App, preset: str | None) -> None:
    if preset is None:
        lazy.open_house_rules(app)
    else:
        now = app.settings.rules
        app.change_settings(rules=replace(PRESETS[preset], target=now.target, rounds=now.rounds))
