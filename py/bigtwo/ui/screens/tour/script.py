"""What the tour says and shows at each step, under the rules in force."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from bigtwo.rules import Kind, Rules, ranking_of
from bigtwo.rules.cards import cards_in, parse_cards
from bigtwo.rules.replay import Round
from bigtwo.ui.cards import by_rank, row
from bigtwo.ui.faces import art
from bigtwo.ui.language import Phrase, _, listed
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screens.tour.lesson import advanced, cards_under, machine_to_move, opening
from bigtwo.ui.sheets import rule_pictures as pictures
from bigtwo.ui.words import rules as sentences
from bigtwo.ui.words.cards import KINDS, SUITS, card_symbol

FOUR_ALONE = "JD JC JH JS"


class Action(Enum):
    TALK = "talk"
    WATCH = "watch"  # The machines play until it is the learner's turn.
    TASK = "task"  # The learner plays.


class Step(NamedTuple):
    caption: str
    action: Action = Action.TALK
    picture: Child = None
    spotlight: str = ""
    chapter: str = ""


def steps(rules: Rules) -> list[Step]:
    chapters = {
        Phrase("The table and the goal"): _goal,
        Phrase("Card order"): _card_order,
        Phrase("Suits break ties"): _suits,
        Phrase("What you may lead"): _leads,
        Phrase("Beating the pile"): _answers,
        Phrase("Five-card hands"): _five_card_hands,
        Phrase("Passing and sweeping"): _passing,
        Phrase("Scoring"): _scoring,
        Phrase("Playing with people"): _people,
    }
    return [
        step._replace(chapter=name()) for name, tell in chapters.items() for step in tell(rules)
    ]


def round_after(rules: Rules, done: list[Step]) -> Round:
    played = opening(rules)
    for step in done:
        if step.action is Action.TASK:
            played = advanced(played)
        while step.action is Action.WATCH and machine_to_move(played):
            played = advanced(played)
    return played


def _goal(rules: Rules) -> Iterator[Step]:
    welcome = _(
        "Welcome to Big Two. We will play one round together. These thirteen cards are yours, and "
        "your goal is to be the first to play them all."
    )
    yield Step(welcome, spotlight="hand")
    others = _("Three others want the same. The number beside each shows how many cards they hold.")
    yield Step(others, spotlight="seats")


def _card_order(rules: Rules) -> Iterator[Step]:
    ranks = _(
        "The 3 is lowest. Ranks climb past the ace to the 2, the highest of all: the big two."
    )
    yield Step(ranks, picture=pictures.ranks())
    card = card_symbol(ranking_of(rules).lowest_card)
    opening = _(
        "The lowest card opens the game, and you hold it. Tap {card}, then Play.", card=card
    )
    yield Step(opening, Action.TASK)
    turns = _("Play goes round the table. Each player lays a higher card on the pile, or passes.")
    yield Step(turns, Action.WATCH)


def _suits(rules: Rules) -> Iterator[Step]:
    order = _(
        "No two cards tie. Between cards of one rank the suit decides, from low to high: {suits}.",
        suits=listed(SUITS[card]() for card in by_rank(15, ranking_of(rules))),
    )
    yield Step(order, picture=pictures.suits(rules))
    task = _(
        "The pile is {pile} and you hold two 9s. Only one of them beats it. Play that one.",
        pile=card_symbol(cards_in(cards_under(rules, "9C"))[0]),
    )
    yield Step(task, Action.TASK)
    swept = _("Nobody cares to beat it. The pile is cleared, and you may lead whatever you like.")
    yield Step(swept, Action.WATCH)


def _leads(rules: Rules) -> Iterator[Step]:
    if rules.triples:
        kinds = _("You may lead a single, a pair, a triple, or a hand of five cards.")
    else:
        kinds = _("You may lead a single, a pair, or a hand of five cards.")
    yield Step(kinds, picture=pictures.kinds(rules, size_five=False))
    four = _(
        "Four cards are never a play. Even four of a kind needs a fifth card, any card, to go "
        "with it."
    )
    yield Step(four, picture=_four_cards())
    task = _(
        "A lead is the time to be rid of low cards. Play your pair of 4s: tap both, or choose it "
        "from the plays above your hand."
    )
    yield Step(task, Action.TASK)


def _answers(rules: Rules) -> Iterator[Step]:
    yield Step(_("A pair takes a higher pair. No single beats it, not even a 2."), Action.WATCH)
    yield Step(_("Now beat the pair of 10s."), Action.TASK)
    yield Step(_("Your queens hold, so the lead is yours again."), Action.WATCH)


def _five_card_hands(rules: Rules) -> Iterator[Step]:
    kinds = listed(KINDS[kind]() for kind in pictures.allowed(rules) if kind >= Kind.STRAIGHT)
    caption = _("These are the five-card hands, from low to high: {kinds}.", kinds=kinds)
    yield Step(caption, picture=pictures.kinds(rules, size_five=True))
    if rules.bombs:
        yield Step(sentences.bombs_text())
    runs = _(
        "A straight is five ranks in a row. Here are the lowest and highest under your rules. The "
        "marked card's suit breaks a tie."
    )
    yield Step(runs, picture=pictures.straights(ranking_of(rules)))
    task = _("You hold a straight, from 5 to 9. Lead it, and five cards are gone at once.")
    yield Step(task, Action.TASK)
    higher_kind = _(
        "A full house! A higher kind beats any hand of a lower kind, whatever its ranks."
    )
    yield Step(sentences.fives_text(rules) if rules.same_kind else higher_kind, Action.WATCH)


def _passing(rules: Rules) -> Iterator[Step]:
    yield Step(sentences.passing_text(rules))
    if rules.last_card:
        yield Step(sentences.last_card_text(rules))
    yield Step(_("You have no answer to that. Tap Pass."), Action.TASK)
    yield Step(sentences.sweep_text(), Action.WATCH)


def _scoring(rules: Rules) -> Iterator[Step]:
    spend = _(
        "Big cards are for winning the lead. No single card beats your 2, and you have one card "
        "to follow it. Play the 2."
    )
    yield Step(spend, Action.TASK)
    yield Step(_("All three pass, and the lead comes back to you."), Action.WATCH)
    yield Step(_("Play your last card, and win the round."), Action.TASK)
    yield Step(_("The others pay for every card they still hold."), picture=pictures.costs(rules))
    if rules.doublings:
        yield from map(Step, sentences.doubling_lines())
    yield Step(sentences.payment_text(rules))
    yield Step(sentences.ending_text(rules))
    if rules.dragon:
        yield Step(sentences.dragon_text())
    yield Step(
        _(
            "One player was caught with two 2s and an ace. Big cards are worth nothing once the "
            "round is over, so spend them while they can still win you the lead."
        )
    )


def _people(rules: Rules) -> Iterator[Step]:
    ways = _(
        "To play friends, send them one link. Or lay a tablet in the middle as the table, and "
        "everyone's phone becomes their hand. Each device checks that the deal was fair."
    )
    yield Step(ways, picture=_ways_to_play())
    yield Step(_("That is the whole game. If you are unsure, Hint suggests a play and says why."))


def _four_cards() -> Node:
    four = cards_in(parse_cards(FOUR_ALONE))
    return el(
        "ul.kinds.across",
        el("li", row(four), el("b.problem", "✕ ", _("No play"))),
        el("li", row([*four, *cards_in(parse_cards("3C"))]), el("b", "✓ ", _("With a fifth card"))),
    )


def _ways_to_play() -> Node:
    ways = {"tea": _("Play friends"), "mahjong": _("Be the table")}
    return el("ul.kinds.across", (el("li", art(name), el("b", way)) for name, way in ways.items()))
