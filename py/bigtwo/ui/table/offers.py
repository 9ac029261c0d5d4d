"""The plays on offer: a strip of the likely ones by name, and a sheet of them all."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import groupby

from bigtwo.rules import Kind, Play, Ranking, View
from bigtwo.ui.cards import play_row, suited
from bigtwo.ui.language import _, current_language, sentence
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.widgets import section
from bigtwo.ui.words.cards import KINDS, play_name

NAMED_BY_RANK = (Kind.PAIR, Kind.TRIPLE, Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND)


def strip(
    identity: str, plays: list[Play], picked: int, selected: int, select: Callable[[int], None]
) -> Node:
    """A new `identity` puts the strip back at its start."""
    chips = (
        button(
            "offer",
            partial(select, 0 if play.cards == selected else play.cards),
            _label(play, current_language()),
            look="offer",
            item=str(play),
            aria_pressed=play.cards == selected,
            data_enter_submits=play.cards == selected,
        )
        for play in _likely(plays, picked, selected)
    )
    return el("div.strip", chips, id=identity, role="group", aria_label=_("Plays on offer"))


def worth_offering(view: View, legal: list[Play], answering: bool) -> list[Play]:
    """With nothing `legal`, it is another's turn, and these are for the player to get ready."""
    position = view.position
    plays = [play for play in legal or position.ranking.plays(view.hand) if play.size]
    if answering:
        return [play for play in plays if position.ranking.beats(play, position.pile)]
    combinations = [play for play in plays if play.size > 1]
    return sorted(combinations or plays, key=lambda play: -play.size)


def every_play(legal: list[Play], ranking: Ranking, make: Callable[[int], None]) -> Iterator[Child]:
    def choice(play: Play) -> Node:
        act = partial(make, play.cards)
        return button("make", act, play_row(play, ranking), look="choice", item=str(play))

    yield el("p.quiet", _("Tap one to play it."))
    for kind, plays in groupby((play for play in legal if play.size), key=lambda play: play.kind):
        yield section(sentence(KINDS[kind]()), el("div.wrap", map(choice, plays)))


def _likely(plays: list[Play], picked: int, selected: int) -> Iterable[Play]:
    """The cheapest play of each name, or of those that hold the cards picked so far."""
    named: dict[tuple[Kind, int], Play] = {}
    for play in [play for play in plays if play.cards & picked == picked] or plays:
        name = play.kind, play.top // 4 if play.kind in NAMED_BY_RANK else play.top
        if name not in named or play.cards == selected:
            named[name] = play
    return named.values()


@lru_cache(maxsize=64)  # The strip is drawn again for each card picked.
def _label(play: Play, language: str) -> Node:
    return suited(sentence(play_name(play)))
