"""Every detail of the rules in force."""

from functools import partial

from bigtwo.rules import Rules, ranking_of
from bigtwo.rules.house import Flushes
from bigtwo.ui import rule_pictures as pictures
from bigtwo.ui.app import App
from bigtwo.ui.scene import Node, el, group
from bigtwo.ui.widgets import section
from bigtwo.ui.words import common
from bigtwo.ui.words import rules as say
from bigtwo.ui.words.cards import card_symbol


def open_rules(app: App, rules: Rules) -> None:
    app.open_sheet(partial(common.rules_title, rules), partial(rules_in_full, rules))


def rules_in_full(rules: Rules) -> Node:
    small_plays = say.SMALL_PLAYS if rules.triples else say.SMALL_PLAYS_NO_TRIPLES
    no_flush = rules.flushes is Flushes.NONE and el("p", say.FLUSH_ORDER[Flushes.NONE]())
    runs = pictures.straights(ranking_of(rules))
    return group(
        section(say.GOAL(), el("p", say.GOAL_TEXT())),
        section(say.ORDER(), pictures.ranks(), el("p", say.SUITS_TEXT()), pictures.suits(rules)),
        section(say.PLAYS(), pictures.kinds(rules, False), el("p", small_plays())),
        section(say.FIVES(), pictures.kinds(rules, True), el("p", say.FIVES_TEXT()), no_flush),
        section(say.STRAIGHTS(), runs, el("p", say.NO_OTHER_RUNS())),
        section(say.TURNS(), el("ul.points", (el("li", line) for line in _turns(rules)))),
        section(say.SCORING(), pictures.costs(rules), el("p", scoring_text(rules))),
    )


def opening_text(rules: Rules) -> str:
    opens = say.OPENS_FIRST_ROUND if rules.winner_leads else say.OPENS_EVERY_ROUND
    return opens(card=card_symbol(ranking_of(rules).lowest_card))


def scoring_text(rules: Rules) -> str:
    if not rules.chips:
        return f"{say.POINTS_TEXT(n=rules.target)} {say.TIE()}"
    ending = f"{say.CHIPS_END(n=rules.rounds)} {say.TIE()}" if rules.rounds else say.NO_END()
    return f"{say.CHIPS_TEXT()} {ending}"


def _turns(rules: Rules) -> list[str]:
    lines = [
        opening_text(rules),
        say.DIRECTION[rules.clockwise](),
        say.ANSWER(),
        say.BOMBS_TEXT() if rules.bombs else "",
        say.PASSING[rules.pass_locks](),
        say.LAST_CARD_TEXT() if rules.last_card else "",
        say.SWEEP(),
    ]
    return [line for line in lines if line]
