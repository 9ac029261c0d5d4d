"""Every detail of the rules in force."""

from functools import partial

from bigtwo.rules import Rules, ranking_of
from bigtwo.rules.house import Flushes
from bigtwo.ui.app import App
from bigtwo.ui.language import (
    Phrase,
    _,
    ngettext,
)
from bigtwo.ui.scene import Node, el, group
from bigtwo.ui.sheets import rule_pictures as pictures
from bigtwo.ui.sheets.rule_pictures import FLUSH_ORDER
from bigtwo.ui.widgets import section
from bigtwo.ui.words.cards import card_symbol
from bigtwo.ui.words.terms import rules_title

DIRECTION = {
    True: Phrase("Play goes clockwise."),
    False: Phrase("Play goes anticlockwise."),
}
PASSING = {
    False: Phrase("You may always pass, and you are back in as soon as someone else plays."),
    True: Phrase(
        "You may pass even when you could play, but you are then out until the pile is swept."
    ),
}


def open_rules(app: App, rules: Rules) -> None:
    app.open_sheet(partial(rules_title, rules), partial(rules_in_full, rules))


def rules_in_full(rules: Rules) -> Node:
    small_plays = (
        Phrase("A pair goes by its higher card, a triple by its rank. Four cards are never a play.")
        if rules.triples
        else Phrase("A pair goes by its higher card. Three cards or four are never a play.")
    )
    no_flush = rules.flushes is Flushes.NONE and el("p", FLUSH_ORDER[Flushes.NONE]())
    runs = pictures.straights(ranking_of(rules))
    return group(
        section(
            _("The goal"),
            el(
                "p",
                _(
                    "Four players hold 13 cards each. The round ends the moment one hand is "
                    "empty, and everyone else pays for the cards they have left."
                ),
            ),
        ),
        section(
            _("Low to high"),
            pictures.ranks(),
            el("p", _("Within a rank, suits break the tie:")),
            pictures.suits(rules),
        ),
        section(_("Plays"), pictures.kinds(rules, False), el("p", small_plays())),
        section(
            _("Five-card hands, low to high"),
            pictures.kinds(rules, True),
            el("p", _("A higher kind beats any lower one.")),
            no_flush,
        ),
        section(_("Straights, low to high"), runs, el("p", _("No other run is a straight."))),
        section(_("Taking turns"), el("ul.points", (el("li", line) for line in _turns(rules)))),
        section(_("Scoring"), pictures.costs(rules), el("p", scoring_text(rules))),
    )


def opening_text(rules: Rules) -> str:
    opens = (
        Phrase(
            "Whoever holds {card} opens the first round, with any play that contains it. "
            "After that the last winner opens, with anything."
        )
        if rules.winner_leads
        else Phrase("Whoever holds {card} opens every round, with any play that contains it.")
    )
    return opens(card=card_symbol(ranking_of(rules).lowest_card))


def scoring_text(rules: Rules) -> str:
    tie = _("A tie for the win means another round.")
    if not rules.chips:
        points = _(
            "The cost is added to your points. The match ends when someone has {n} or more, and "
            "the fewest points win.",
            n=rules.target,
        )
        return f"{points} {tie}"
    chips = _("The cost is paid in chips to the round's winner.")
    if not rules.rounds:
        endless = _("The match goes on for as long as you like.")
        return f"{chips} {endless}"
    ending = ngettext(
        "After {n} round, the most chips win.",
        "After {n} rounds, the most chips win.",
        rules.rounds,
    )
    return f"{chips} {ending} {tie}"


def _turns(rules: Rules) -> list[str]:
    lines = [
        opening_text(rules),
        DIRECTION[rules.clockwise](),
        _("An answer has the same number of cards as the pile, and is stronger."),
        _("Four of a kind and a straight flush are bombs: they beat a pile of any size.")
        if rules.bombs
        else "",
        PASSING[rules.pass_locks](),
        _(
            "One exception: when the next player holds one card, a single must be your "
            "highest, and you may not pass on a single that you can beat."
        )
        if rules.last_card
        else "",
        _(
            "When the other three have passed, the pile is swept and its player must "
            "lead, with anything."
        ),
    ]
    return [line for line in lines if line]
