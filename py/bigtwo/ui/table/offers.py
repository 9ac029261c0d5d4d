"""The plays on offer: a strip of the likely ones by name, and a sheet of them all."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from bigtwo.rules import Play, Ranking, View
from bigtwo.ui.cards import play_row
from bigtwo.ui.language import _, sentence
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.hand import Hand
from bigtwo.ui.widgets import section
from bigtwo.ui.words.cards import KINDS, play_name


def strip(view: View, legal: list[Play], hand: Hand, select: Callable[[int], None]) -> Node:
    """With nothing `legal`, it is another's turn, and the strip offers whatever the hand holds."""
    chips = (
        button(
            "offer",
            partial(select, 0 if play.cards == hand.selected else play.cards),
            sentence(name),
            look="offer",
            item=str(play),
            aria_pressed=play.cards == hand.selected,
            data_enter_submits=play.cards == hand.selected,
        )
        for name, play in _likely(view, legal, hand)
    )
    # A new id for each turn puts the strip back at its start.
    turn = len(view.position.history) if legal else "waiting"
    return el("div.strip", chips, id=f"offers-{turn}", role="group", aria_label=_("Plays on offer"))


def every_play(legal: list[Play], ranking: Ranking, make: Callable[[int], None]) -> Iterator[Child]:
    def choice(play: Play) -> Node:
        act = partial(make, play.cards)
        return button("make", act, play_row(play, ranking), look="choice", item=str(play))

    yield el("p.quiet", _("Tap one to play it."))
    for kind, plays in groupby((play for play in legal if play.size), key=lambda play: play.kind):
        yield section(sentence(KINDS[kind]()), el("div.wrap", map(choice, plays)))


def _likely(view: View, legal: list[Play], hand: Hand) -> list[tuple[str, Play]]:
    """The cheapest play of each name, or of those that hold the cards picked so far."""
    plays = [play for play in legal or view.position.ranking.plays(view.hand) if play.size]
    answering = bool(legal and view.position.pile.size)
    if not answering:
        plays = [play for play in plays if play.size > 1] or plays
    named: dict[str, Play] = {}
    for play in [play for play in plays if play.cards & hand.picked == hand.picked] or plays:
        name = play_name(play)
        if name not in named or play.cards == hand.selected:
            named[name] = play
    return sorted(named.items(), key=lambda each: 0 if answering else -each[1].size)
