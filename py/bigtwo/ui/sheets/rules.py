"""Every detail of the rules in force, and how the machines, hints and deals work."""

from collections.abc import Iterator
from functools import partial

from bigtwo.rules import Rules, ranking_of
from bigtwo.rules.house import Flushes
from bigtwo.ui.app import App
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.sheets import rule_pictures as pictures
from bigtwo.ui.widgets import bullets, section
from bigtwo.ui.words import rules as sentences
from bigtwo.ui.words.terms import rules_title


def open_rules(app: App, rules: Rules, players: int) -> None:
    title = partial(rules_title, rules, app.settings)
    app.open_sheet(title, lambda: (rules_in_full(rules, players), _about_the_game()))


def rules_in_full(rules: Rules, players: int) -> Iterator[Child]:
    goal = _("The round ends the moment one hand is empty, and the others pay for their cards.")
    dragon = rules.dragon and players != 3 and sentences.dragon_text()
    yield section(_("The goal"), bullets(sentences.deal_text(players), goal, dragon))
    yield section(
        _("Low to high"),
        pictures.ranks(),
        el("p", _("Within a rank, suits break the tie:")),
        pictures.suits(rules),
    )
    yield section(_("Plays"), pictures.kinds(rules, size_five=False), el("p", _small_plays(rules)))
    yield section(
        _("Five-card hands, low to high"),
        pictures.kinds(rules, size_five=True),
        el("p", sentences.fives_text(rules)),
        rules.flushes is Flushes.NONE and el("p", pictures.FLUSH_ORDER[Flushes.NONE]()),
    )
    runs = pictures.straights(ranking_of(rules))
    yield section(_("Straights, low to high"), runs, el("p", _("No other run is a straight.")))
    yield section(_("Taking turns"), _turns(rules, players))
    yield section(
        _("Scoring"),
        pictures.costs(rules, players),
        bullets(
            *(sentences.doubling_lines() if rules.doublings else ()),
            sentences.payment_text(rules),
            sentences.ending_text(rules),
        ),
    )
    yield el("p.quiet", _("Families differ. Each region's rules here are one common way to play."))


def _small_plays(rules: Rules) -> str:
    if rules.triples:
        return _(
            "A pair goes by its higher card, a triple by its rank. Four cards are never a play."
        )
    return _("A pair goes by its higher card. Three cards or four are never a play.")


def _turns(rules: Rules, players: int) -> Node:
    return bullets(
        *sentences.opening_lines(rules, players),
        _("Play goes clockwise.") if rules.clockwise else _("Play goes anticlockwise."),
        sentences.answer_text(rules),
        rules.bombs and sentences.bombs_text(),
        sentences.passing_text(rules),
        bool(rules.last_card) and sentences.last_card_text(rules),
        sentences.sweep_text(),
    )


def _about_the_game() -> Iterator[Child]:
    machines = _(
        "A machine sees only its own cards and what has been played, just as you do. Levels 1 to "
        "4 follow rules of thumb. Levels 5 to 8 use a network that learned by playing millions of "
        "rounds, and all but Expert sometimes settle for a move that is nearly as good."
    )
    hints = _(
        "A hint is the move that Expert would make in your seat, with a reason. It knows nothing "
        "that you cannot see, so it can be unlucky."
    )
    deals = _(
        "With friends, each device locks in a secret before the deal, and the shuffle comes from "
        "all the secrets together, so nobody can pick it. After the round, every player's device "
        "deals the cards again and checks each move. The host's device does hold every hand."
    )
    yield section(_("The machines"), el("p", machines))
    yield section(_("Hints"), el("p", hints))
    yield section(_("The fair deal"), el("p", deals))
