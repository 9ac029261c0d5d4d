"""The cards that the player has not seen yet."""

from bigtwo.rules import View
from bigtwo.rules.cards import RANKS, SUITS, cards_in, of_rank
from bigtwo.ui.cards import by_rank
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Node, classes, el
from bigtwo.ui.words.cards import card_names


def tracker(view: View) -> Node:
    """With two players, some of these were never dealt, and it says how many are held."""
    position = view.position
    unseen = view.unseen & ~position.undealt
    held = sum(position.counts) - position.counts[view.seat]
    suits = by_rank(15, position.ranking)
    columns = (
        el(
            classes("span", gone=not of_rank(unseen, rank)),
            el("b", name),
            (el(classes(f"i.{SUITS[s]}", gone=not unseen >> rank * 4 + s & 1)) for s in suits),
        )
        for rank, name in enumerate(RANKS)
    )
    cards = card_names(cards_in(unseen))
    if held == unseen.bit_count():
        label, note = _("Still out: {cards}", cards=cards), ""
    else:
        note = ngettext("{n} of these is in play", "{n} of these are in play", n=held)
        label = _("Not seen yet: {cards}. {note}.", cards=cards, note=note)
    return el(
        "div#tracker.tracker", columns, note and el("small", note), role="img", aria_label=label
    )
