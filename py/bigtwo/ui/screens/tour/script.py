"""What the tour says and shows at each step, under the rules in force."""

from enum import Enum
from typing import NamedTuple

from bigtwo.rules import Kind, Rules, ranking_of
from bigtwo.rules.cards import cards_in, parse_cards
from bigtwo.rules.replay import Round
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.language import Phrase, _, listed
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screens.tour.lesson import advanced, cards_under, machine_to_move, opening
from bigtwo.ui.sheets import rule_pictures as pictures
from bigtwo.ui.sheets.rules import PASSING, scoring_text
from bigtwo.ui.widgets import icon
from bigtwo.ui.words.cards import KINDS, SUITS, card_symbol


class Action(Enum):
    TALK = "talk"
    WATCH = "watch"  # The machines play until it is the learner's turn.
    TASK = "task"  # The learner plays.


class Step(NamedTuple):
    chapter: Phrase
    caption: str
    action: Action = Action.TALK
    picture: Child = None
    spotlight: str = ""


def steps(rules: Rules) -> list[Step]:
    ranking = ranking_of(rules)
    watch, task = Action.WATCH, Action.TASK
    suits = listed(SUITS[card]() for card in by_rank(15, ranking))
    fives = listed(KINDS[kind]() for kind in pictures.allowed(rules) if kind >= Kind.STRAIGHT)
    nine = card_symbol(cards_in(cards_under(rules, "9C"))[0])
    may_lead = (
        Phrase("You may lead a single, a pair, a triple, or a hand of five cards.")
        if rules.triples
        else Phrase("You may lead a single, a pair, or a hand of five cards.")
    )
    bombs = [
        Step(
            Phrase("Five-card hands"),
            _("Four of a kind and a straight flush are bombs: they beat a pile of any size."),
        )
    ] * rules.bombs
    last_card = [
        Step(
            Phrase("Passing and sweeping"),
            _(
                "One exception: when the next player holds one card, a single must be your "
                "highest, and you may not pass on a single that you can beat."
            ),
        )
    ] * rules.last_card
    return [
        Step(
            Phrase("The table and the goal"),
            _(
                "Welcome to Big Two. We will play one round together. These thirteen cards "
                "are yours, and your goal is to be the first to play them all."
            ),
            spotlight="hand",
        ),
        Step(
            Phrase("The table and the goal"),
            _(
                "Three others want the same. The number on each hand shows how many cards it "
                "still holds."
            ),
            spotlight="seats",
        ),
        Step(
            Phrase("Card order"),
            _(
                "The 3 is lowest. Ranks climb past the ace to the 2, the highest of all: the "
                "big two."
            ),
            picture=pictures.ranks(),
        ),
        Step(
            Phrase("Card order"),
            _(
                "The lowest card opens the game, and you hold it. Tap {card}, then Play.",
                card=card_symbol(ranking.lowest_card),
            ),
            task,
        ),
        Step(
            Phrase("Card order"),
            _("Play goes round the table. Each player lays a higher card on the pile, or passes."),
            watch,
        ),
        Step(
            Phrase("Suits break ties"),
            _(
                "No two cards tie. Between cards of one rank the suit decides, from low to "
                "high: {suits}.",
                suits=suits,
            ),
            picture=pictures.suits(rules),
        ),
        Step(
            Phrase("Suits break ties"),
            _(
                "The pile is {pile} and you hold two 9s. Only one of them beats it. Play that one.",
                pile=nine,
            ),
            task,
        ),
        Step(
            Phrase("Suits break ties"),
            _("Nobody cares to beat it. The pile is cleared, and you may lead whatever you like."),
            watch,
        ),
        Step(
            Phrase("What you may lead"), may_lead(), picture=pictures.kinds(rules, size_five=False)
        ),
        Step(
            Phrase("What you may lead"),
            _(
                "Four cards are never a play. Even four of a kind needs a fifth card, any "
                "card, to go with it."
            ),
            picture=_four_cards(),
        ),
        Step(
            Phrase("What you may lead"),
            _(
                "A lead is the time to be rid of low cards. Play your pair of 4s: tap both, "
                "or choose it from the plays above your hand."
            ),
            task,
        ),
        Step(
            Phrase("Beating the pile"),
            _(
                "An answer needs the same number of cards. A pair takes a higher pair; no "
                "single beats it, not even a 2."
            ),
            watch,
        ),
        Step(Phrase("Beating the pile"), _("Now beat the pair of 10s."), task),
        Step(Phrase("Beating the pile"), _("Your queens hold, so the lead is yours again."), watch),
        Step(
            Phrase("Five-card hands"),
            _("Five-card hands rise as in poker: {kinds}.", kinds=fives),
            picture=pictures.kinds(rules, size_five=True),
        ),
        *bombs,
        Step(
            Phrase("Five-card hands"),
            _(
                "A straight is five ranks in a row. Here are the lowest and highest under "
                "your rules. The marked card's suit breaks a tie."
            ),
            picture=pictures.straights(ranking),
        ),
        Step(
            Phrase("Five-card hands"),
            _("You hold a straight, from 5 to 9. Lead it, and five cards are gone at once."),
            task,
        ),
        Step(
            Phrase("Five-card hands"),
            _("A full house! A higher kind beats any hand of a lower kind, whatever its ranks."),
            watch,
        ),
        Step(Phrase("Passing and sweeping"), PASSING[rules.pass_locks]()),
        *last_card,
        Step(Phrase("Passing and sweeping"), _("You have no answer to that. Tap Pass."), task),
        Step(
            Phrase("Passing and sweeping"),
            _(
                "When the other three have passed, the pile is swept and its player must "
                "lead, with anything."
            ),
            watch,
        ),
        Step(
            Phrase("Scoring"),
            _(
                "Big cards are for winning the lead. Your 2 cannot be beaten, and you have "
                "one card to follow it. Play the 2."
            ),
            task,
        ),
        Step(Phrase("Scoring"), _("All three must pass, and the lead comes back to you."), watch),
        Step(Phrase("Scoring"), _("Play your last card, and win the round."), task),
        Step(
            Phrase("Scoring"),
            _("The others pay for every card they still hold, and a big hand pays more for each."),
            picture=pictures.costs(rules),
        ),
        Step(Phrase("Scoring"), scoring_text(rules)),
        Step(
            Phrase("Scoring"),
            _(
                "North was caught with two 2s and an ace. A 2 left in the hand costs as much "
                "as a 3, so spend big cards while they can still win you the lead."
            ),
        ),
        Step(
            Phrase("Playing with people"),
            _(
                "To play a friend, send them a link. Or lay a tablet in the middle as the "
                "table, and everyone's phone becomes their hand. Each device checks that the "
                "deal was fair."
            ),
            picture=_ways_to_play(),
        ),
        Step(
            Phrase("Playing with people"),
            _(
                "That is the whole game. If you are unsure, Hint suggests a play and says "
                "why. Let us deal you in."
            ),
        ),
    ]


def round_after(rules: Rules, done: list[Step]) -> Round:
    played = opening(rules)
    for step in done:
        if step.action is Action.TASK:
            played = advanced(played)
        while step.action is Action.WATCH and machine_to_move(played):
            played = advanced(played)
    return played


FOUR_ALONE = "JD JC JH JS"


def _four_cards() -> Node:
    four = cards_in(parse_cards(FOUR_ALONE))
    return el(
        "ul.kinds.across",
        el("li", row(four), el("b.problem", "✕ ", _("No play"))),
        el("li", row([*four, *cards_in(parse_cards("3C"))]), el("b", "✓ ", _("With a fifth card"))),
    )


def _ways_to_play() -> Node:
    ways = (("link", Phrase("Play a friend")), ("tablet", Phrase("Be the table")))
    return el("ul.kinds.across", (el("li", icon(name), el("b", way())) for name, way in ways))
