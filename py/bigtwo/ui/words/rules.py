"""The rules in force, in sentences, for the rules panel and the tour."""

from collections.abc import Iterator

from bigtwo.rules import PAIRWISE, PAYS, Rules, ranking_of
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.words.cards import card_symbol


def deal_text(players: int) -> str:
    if players == 2:
        return _("Two players hold 13 cards each, and the rest stay out, unseen.")
    if players == 3:
        return _("Three players hold 17 cards each, and the spare card goes to whoever opens.")
    return _("Four players hold 13 cards each.")


def dragon_text() -> str:
    return _(
        "A hand with one card of every rank is a dragon. It wins at once, and the others pay for "
        "full hands."
    )


def opening_lines(rules: Rules, players: int) -> Iterator[str]:
    if players == 4:
        lowest = card_symbol(ranking_of(rules).lowest_card)
        yield _("Whoever holds {card} opens, with any play that contains it.", card=lowest)
    else:
        yield _("Whoever was dealt the lowest card opens, with a play that has their lowest card.")
    if rules.winner_leads:
        yield _("After the first round, the last winner opens instead, with anything.")


def answer_text(rules: Rules) -> str:
    if rules.bombs:
        return _("Unless it is a bomb, an answer has as many cards as the pile, and is stronger.")
    return _("An answer has the same number of cards as the pile, and is stronger.")


def fives_text(rules: Rules) -> str:
    if not rules.same_kind:
        return _("A higher kind beats any lower one.")
    if rules.bombs:
        return _("Five cards are answered only by a higher hand of the same kind, or by a bomb.")
    return _("Five cards are answered only by a higher hand of the same kind.")


def bombs_text() -> str:
    return _("Four of a kind and a straight flush are bombs: they beat a pile of any size.")


def passing_text(rules: Rules) -> str:
    if rules.pass_locks:
        return _(
            "You may pass on a pile that you could beat, but you are then out until it is swept."
        )
    return _(
        "You may pass on a pile that you could beat, and are back in as soon as someone plays."
    )


def last_card_text(rules: Rules) -> str:
    if rules.last_card == PAYS:
        return _(
            "When the next player holds one card, you should play your highest single, and beat a "
            "single if you can. If you do not and they go out, you bear the other losers' losses."
        )
    return _(
        "One exception: when the next player holds one card, a single must be your highest, and "
        "you may not pass on a single that you can beat."
    )


def sweep_text() -> str:
    return _("When everyone else has passed, the pile is swept, and its player leads anything.")


def doubling_lines() -> list[str]:
    return [
        _(
            "A loser's cost doubles for each 2 held, once for holding four of a kind, and once "
            "for holding a straight flush."
        ),
        _(
            "Every loser's cost doubles if the last play is four of a kind or a straight flush. "
            "It also doubles if a 2 decides the last play."
        ),
    ]


def payment_text(rules: Rules) -> str:
    if rules.chips == PAIRWISE:
        return _("Every two players settle the difference between their costs, in chips.")
    if rules.chips:
        return _("The cost is paid in chips to the round's winner.")
    return _("The cost is added to your points.")


def ending_text(rules: Rules) -> str:
    if not rules.chips:
        return _(
            "The match ends when someone has {n} or more, and the fewest points win. A tie for "
            "the win means another round.",
            n=rules.target,
        )
    if not rules.rounds:
        return _("The match goes on for as long as you like.")
    return ngettext(
        "After {n} round, the most chips win. A tie for the win means another round.",
        "After {n} rounds, the most chips win. A tie for the win means another round.",
        rules.rounds,
    )
