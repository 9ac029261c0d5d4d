"""Draws the dock in small regions, so that picking a card patches little more than that card."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Play, Refusal, View
from bigtwo.rules.cards import NAMES
from bigtwo.ui.cards import face, suited
from bigtwo.ui.language import Phrase, _, sentence
from bigtwo.ui.regions import marked, region
from bigtwo.ui.scene import Child, Node, button, classes, control, el, group
from bigtwo.ui.table import offers, status
from bigtwo.ui.table.dock import Dock
from bigtwo.ui.table.extras import Extras
from bigtwo.ui.widgets import icon
from bigtwo.ui.words.cards import card_name, play_name, refusal_text

SORT_NAMES = {"rank": Phrase("Rank"), "suit": Phrase("Suit"), "plan": Phrase("Plan")}


def draw_dock(dock: Dock, extras: Extras) -> Node:
    match, view, hand, to_move = dock.match, dock.match.view, dock.hand, bool(dock.legal)
    extra = group(extras.at_seat(view.seat)) if view else None
    outlook = status.outlook(view, hand.selected, to_move) if view else ""
    sort = dock.app.settings.sort
    turn = to_move, dock.awaits_player, extras.seconds_left
    line = region("status", _status, dock, match, *turn, extra, outlook, sort)
    if view is None:
        watching = match.position and el("p.quiet", _("You are watching this round."))
        buttons = el("div.actions", extras.dock_buttons)
        return el("section#dock.dock.bare", line, watching, el("div#hand"), buttons)
    first_row = hand.first_row
    return el(
        "section#dock.dock",
        line,
        marked("offers", _offers(dock, view)),
        el(
            "div#hand",
            _slots(dock, view, first_row),
            data_columns=max(first_row, len(hand.order) - first_row),
            data_count=len(hand.order),
            data_row=True,
        ),
        marked("actions", el("div#actions.actions", extras.dock_buttons, _buttons(dock, view))),
        aria_label=_("Your hand"),
    )


def _status(
    dock: Dock,
    match: MatchView,
    to_move: bool,
    lit: bool,
    seconds_left: int | None,
    extra: Child,
    outlook: str,
    sort: str,
) -> Node:
    order = SORT_NAMES[sort]()
    label = _("Sort: {order}", order=order)
    content = icon("sort"), el("span", order)
    return el(
        classes("div#status.status", to_play=lit),
        status.own_plate(match, to_move, seconds_left, extra),
        el("span.outlook", outlook),
        match.view and button("sort", dock.sort, content, look="sort", key="S", aria_label=label),
    )


def _offers(dock: Dock, view: View) -> Node:
    hand, legal = dock.hand, dock.legal
    if not dock.offered:
        automatic = dock.passing_alone and dock.passing_on is None
        words = _("No answer: passing for you") if automatic else _("You have no answer to this")
        return el("div#offers.offers", el("p", words))
    identity = f"offers-{len(view.position.history)}" if legal else "offers-waiting"
    return el(
        classes("div#offers.offers", waiting=not legal),
        offers.strip(identity, dock.offered, hand.picked, hand.selected, dock.select),
        bool(legal)
        and button("all-plays", dock.open_all_plays, _("All plays"), look="offer", key="A"),
    )


def _slots(dock: Dock, view: View, first_row: int) -> Iterator[Node]:
    hand = dock.hand
    dimmed = view.hand & ~dock.playable if dock.legal and dock.app.settings.grey_out else 0
    selected, joined, leaving = hand.selected, hand.joined, dock.leaving or 0
    for place, card in enumerate(hand.order, 1):
        bit = 1 << card
        looks = selected & bit > 0, dimmed & bit > 0, joined & bit > 0, leaving & bit > 0
        yield region(
            f"card-{NAMES[card]}", _slot, dock, card, *looks, place == 1, place == first_row
        )


def _slot(
    dock: Dock,
    card: int,
    selected: bool,
    dim: bool,
    joined: bool,
    leaving: bool,
    first: bool,
    ends_row: bool,
) -> Node:
    name = card_name(card)
    return control(
        "button.slot",
        "card",
        partial(dock.touch, card),
        face(card),
        item=NAMES[card],
        id=f"card-{NAMES[card]}",
        data_card=not leaving and NAMES[card],
        data_leaving=leaving,
        data_travel=NAMES[card],
        data_from="pile",
        data_dim=dim,
        data_joined=joined,
        data_ends_row=ends_row,
        data_focus=first,
        aria_label=_("{card}, cannot be played now", card=name) if dim else name,
        aria_pressed=selected,
    )


def _buttons(dock: Dock, view: View) -> Iterator[Node]:
    legal, selected = dock.legal, dock.hand.selected
    ahead = dock.passing_on is not None or (dock.may_pass_ahead and not selected)
    if dock.match.hints:
        yield button(
            "hint",
            dock.ask_for_hint,
            _("Hint"),
            key="H",
            enabled=bool(legal),
            data_enter_submits=bool(selected),
            data_takes_focus=True,
        )
    yield button(
        "pass",
        partial(dock.play, 0),
        _("Pass"),
        look="button.primary" if legal == [PASS] else "button",
        key="" if ahead else "P",
        enabled=bool(legal) and not legal[-1].size,
        refused=partial(dock.explain, 0),
        hidden=ahead,  # A tap that comes just after the turn does then finds Pass under it.
    )
    if ahead:
        yield button(
            "pass-ahead",
            dock.toggle_pass_ahead,
            _("Pass when it is my turn"),
            look="button.play.pass-ahead",
            key="P",
            aria_pressed=dock.passing_on is not None,
        )
    refusal = view.refusal(selected) if selected else None
    yield button(
        "play",
        partial(dock.play, selected),
        el("span", suited(_play_label(view, selected, refusal))),
        look="button.primary.play",
        key="Enter",
        enabled=bool(selected) and bool(legal) and refusal is None,
        refused=partial(dock.explain, selected) if selected else None,
        hidden=ahead,
    )


def _play_label(view: View, selected: int, refusal: Refusal | None) -> str:
    if not selected:
        return _("Play")
    play: Play | None = view.position.ranking.play(selected)
    if refusal and (refusal is not Refusal.NOT_YOUR_TURN or not play):
        return refusal_text(view, selected, refusal)
    name = play_name(play or PASS)
    return sentence(name) if refusal else _("Play {play}", play=name)
