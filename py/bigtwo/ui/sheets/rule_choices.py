"""Each house rule as a player meets it: its name, its choices, and an example in cards."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from bigtwo.rules import PAIRWISE, PAYS, Ending, Rules, ranking_of, score_changes
from bigtwo.rules.house import Flushes
from bigtwo.rules.scoring import bands
from bigtwo.ui.language import Phrase, _, listed
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.sheets import rule_pictures as pictures
from bigtwo.ui.words.terms import figure, length_text

Picture = Callable[[Rules], Child]


class HouseRule(NamedTuple):
    label: Phrase
    choice: Picture | None = None  # Shows the choice that some rules make. None for on or off.
    example: Picture = lambda rules: None


def _named(name: str, names: Mapping[Any, Phrase]) -> Picture:
    return lambda rules: names[getattr(rules, name)]()


def _cost_steps(rules: Rules) -> str:
    steps = [_("×{each} from {n} cards", each=each, n=n) for n, each in bands(rules) if each > 1]
    return listed(steps) or _("Always 1")


def _payment_example(rules: Rules) -> Node:
    counts = (0, 3, 8, 13)
    plain = Rules(penalties=rules.penalties, chips=rules.chips)
    changes = score_changes(plain, Ending(counts))
    rows = (
        el("tr", el("th", _("Cards left"), scope="row"), (el("td", n) for n in counts)),
        el("tr", el("th", _("Score"), scope="row"), (el("td", figure(rules, n)) for n in changes)),
    )
    return el("table.costs", el("tbody", rows))


def _opening_example(rules: Rules) -> Child:
    lowest = pictures.shown(rules, "3" + rules.suit_order[0])
    return (pictures.shown(rules, "9D 9S"), "✓") if rules.winner_leads else lowest


def _lock_example(rules: Rules) -> Child:
    last = pictures.shown(rules, "AS"), "✕" if rules.pass_locks else "✓"
    return pictures.shown(rules, "9H"), _("Pass"), "→", pictures.shown(rules, "QC"), last


_FLUSHES: Final = {
    Flushes.BY_SUIT: Phrase("By suit"),
    Flushes.BY_TOP_CARD: Phrase("By top card"),
    Flushes.NONE: Phrase("Not a hand"),
}
_LAST_CARD: Final = {
    False: Phrase("Play anything"),
    True: Phrase("You must play your highest"),
    PAYS: Phrase("Play your highest, or pay for everyone if they go out"),
}
_PAYMENTS: Final = {
    False: Phrase("Points: the fewest win"),
    True: Phrase("Chips, paid to the winner"),
    PAIRWISE: Phrase("Chips, settled between every two players"),
}

# By the field of `Rules`, in the order of the house rules' sheet.
HOUSE_RULES: Final = {
    "suit_order": HouseRule(Phrase("Suits, low to high"), pictures.suits),
    "straights": HouseRule(
        Phrase("Straights, low to high"), lambda rules: pictures.straights(ranking_of(rules))
    ),
    "flushes": HouseRule(Phrase("Flushes"), _named("flushes", _FLUSHES), pictures.two_flushes),
    "triples": HouseRule(
        Phrase("Triples may be played"), example=lambda rules: pictures.lead(rules, "5C 5H 5S")
    ),
    "same_kind": HouseRule(
        Phrase("Five cards are answered only by the same kind"),
        example=lambda rules: pictures.answer(rules, "5D 6S 7H 8C 9D", "4D 4C 4S KH KS"),
    ),
    "bombs": HouseRule(
        Phrase("Four of a kind and straight flush beat any pile"),
        example=lambda rules: pictures.answer(rules, "2S", "JD JC JH JS 3C"),
    ),
    "pass_locks": HouseRule(Phrase("A pass locks you out until the sweep"), example=_lock_example),
    "winner_leads": HouseRule(
        Phrase("The last winner opens the next round"), example=_opening_example
    ),
    "last_card": HouseRule(
        Phrase("When the next player has one card"),
        _named("last_card", _LAST_CARD),
        lambda rules: pictures.shown(rules, "4D 9H KS", "KS" if rules.last_card else ""),
    ),
    "dragon": HouseRule(
        Phrase("A dragon, one card of every rank, wins at once"),
        example=lambda rules: pictures.ranks(),
    ),
    "penalties": HouseRule(Phrase("Cost of each card left"), _cost_steps),
    "doublings": HouseRule(
        Phrase("2s and bombs double the cost"),
        example=lambda rules: (
            pictures.shown(rules, "7C 2H 2S"),
            "×4" if rules.doublings else "×1",
        ),
    ),
    "chips": HouseRule(Phrase("Scoring"), _named("chips", _PAYMENTS), _payment_example),
    "clockwise": HouseRule(
        Phrase("Play goes clockwise"), example=lambda rules: "↻" if rules.clockwise else "↺"
    ),
}


def differences(rules: Rules, earlier: Rules) -> Node | None:
    """What `rules` say, wherever they differ from the earlier ones."""

    def line(name: str) -> Node:
        rule = HOUSE_RULES.get(name)
        if rule is None:
            return el("div", el("dt", _("Length")), el("dd", length_text(rules)))
        is_on = _("Yes") if getattr(rules, name) else _("No")
        return el(
            "div", el("dt", rule.label()), el("dd", rule.choice(rules) if rule.choice else is_on)
        )

    names = rules.differences(earlier)
    return el("dl.differences", map(line, names)) if names else None
