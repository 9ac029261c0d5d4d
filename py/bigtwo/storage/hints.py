"""The turns at which the player asked for a hint, so that the rating can leave them out."""

from typing import Final, NamedTuple

from bigtwo.game.deal import digest
from bigtwo.rules import View
from bigtwo.storage.collection import Collection
from bigtwo.storage.store import Store

KEPT: Final = 200


class HintedTurn(NamedTuple):
    turn: str
    time: int


HINTS = Collection("hinted", HintedTurn, lambda each: each.turn)


def note_hint(store: Store, view: View, time: int) -> None:
    HINTS.put(store, HintedTurn(_name(view), time))


def was_hinted(store: Store, view: View) -> bool:
    return HINTS.get(store, _name(view)) is not None


def forget_old_hints(store: Store) -> None:
    if len(store.keys(f"{HINTS.name}/")) > 2 * KEPT:
        for old in sorted(HINTS.all(store), key=lambda each: each.time)[:-KEPT]:
            HINTS.remove(store, old.turn)


def _name(view: View) -> str:
    return digest("hint", view.hand, view.position.played, len(view.position.history))[:12]
