"""A switch for every house rule. Each change is stored at once."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, Final

from bigtwo.rules import PRESETS, Rules
from bigtwo.rules.cards import HAND_SIZE
from bigtwo.rules.house import MAX_TARGET, SWITCHES
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import confirm
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.sheets.rule_choices import HOUSE_RULES, HouseRule
from bigtwo.ui.widgets import choices, stepper, switch, text_field
from bigtwo.ui.words.terms import PRESET_NAMES

_MAX_HOUSE_NAME: Final = 20
_STEP_COUNTS: Final = (*range(2, HAND_SIZE + 1), 0)  # After the last count comes "never".
_SIDE_BY_SIDE: Final = ("suit_order", "flushes")


def with_rule(rules: Rules, name: str, value: Any) -> Rules:
    return replace(rules, **{name: value})


def with_length_of(rules: Rules, other: Rules) -> Rules:
    return replace(rules, target=other.target, rounds=other.rounds)


def open_house_rules(app: App, rules: Rules, changed: Callable[[Rules], None]) -> None:
    app.open_sheet(Phrase("House rules"), _Editor(app, rules, changed).draw)


class _Editor:
    def __init__(self, app: App, rules: Rules, changed: Callable[[Rules], None]) -> None:
        self._app, self._rules, self._changed = app, rules, changed
        self._typed_target = ""
        self._target_before_typing = rules.target
        self._target_is_bad = False

    def draw(self) -> Iterator[Child]:
        app, rules = self._app, self._rules
        presets: dict[str | None, Child] = {name: PRESET_NAMES[name]() for name in PRESETS}
        note = _(
            "Every family has its own. They are kept, and a match in progress keeps its rules."
        )
        yield el("p.quiet", note)
        name = app.settings.house_name
        yield text_field(
            "house-name", _("Their name"), name, app.setter("house_name"), _MAX_HOUSE_NAME
        )
        yield choices("preset", _("Start from"), presets, rules.preset, self._ask_to_start_from)
        yield (self._rule(name, rule) for name, rule in HOUSE_RULES.items())
        if not rules.chips:
            yield self._target_field()
        yield el(
            "div.actions.pinned",
            button("done", app.close_sheet, _("Done"), look="button.primary.play"),
        )

    def _rule(self, name: str, rule: HouseRule) -> Node:
        rules, change = self._rules, partial(self._change, name)
        if rule.choice is None:
            control = switch(name, rule.label(), getattr(rules, name), change)
        else:
            options = {each: rule.choice(with_rule(rules, name, each)) for each in SWITCHES[name]}
            look = "segments" if name in _SIDE_BY_SIDE else "segments.stacked"
            control = choices(name, rule.label(), options, getattr(rules, name), change, look)
        below = self._cost_steps() if name == "penalties" else rule.example(rules)
        return el("div.house-rule", control, below and el("div.example", below))

    def _cost_steps(self) -> Iterator[Node]:
        steps = self._rules.cost_steps

        def choose(place: int, count: int) -> None:
            self._change("penalties", (*steps[:place], count, *steps[place + 1 :]))

        counts = {count: str(count or _("Never")) for count in _STEP_COUNTS}
        for place, count in enumerate(steps):
            label = _("×{each} from", each=place + 2)
            yield stepper(f"cost-{place + 2}", label, counts, count, partial(choose, place))

    def _target_field(self) -> Child:
        problem = self._target_is_bad and el(
            "p.problem",
            _("The target must be a whole number from 1 to {most}.", most=MAX_TARGET),
            role="alert",
        )
        label = _("Points that end the match, now {n}", n=self._rules.target)
        field = text_field("own-target", label, self._typed_target, self._type_target)
        # Above the field, where a phone's keyboard cannot hide it.
        return el("div#target-problem", problem), field

    def _type_target(self, text: str) -> None:
        """Digits on the way to an entry that is deleted or too large leave no trace."""
        self._typed_target = text
        try:
            self._change("target", text)
            self._target_is_bad = False
        except ValueError:
            self._change("target", self._target_before_typing)
            self._target_is_bad = bool(text.strip())

    def _ask_to_start_from(self, preset: str | None) -> None:
        rules = with_length_of(Rules.of(preset or ""), self._rules)
        if self._rules.preset:
            self._use(rules)
            return
        text = _("This replaces your house rules with {rules}.", rules=PRESET_NAMES[preset]())
        confirm(self._app, Phrase("Start again"), text, partial(self._use, rules))

    def _change(self, name: str, value: object) -> None:
        self._use(with_rule(self._rules, name, value))

    def _use(self, rules: Rules) -> None:
        self._rules = rules
        self._app.change_settings(rules=rules, house_rules=rules)
        self._changed(rules)
