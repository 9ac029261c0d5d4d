"""What everyone at the table can see: the seats, their last plays, and the play to beat."""

from collections.abc import Iterator, Mapping

from bigtwo.game.match_view import MatchView
from bigtwo.rules import PASS, Play, Position
from bigtwo.rules.cards import NAMES, cards_in
from bigtwo.ui.cards import face, laid_out, suited, two_way_face
from bigtwo.ui.faces import art
from bigtwo.ui.language import _, sentence
from bigtwo.ui.scene import Attribute, Child, Node, classes, el
from bigtwo.ui.table.plate import plate
from bigtwo.ui.table.reactions import bubble, machine_reaction
from bigtwo.ui.table.seats import in_turn_order, is_tablet, name_of, side_of
from bigtwo.ui.table.tricks import Turn, is_unbeatable, latest_turns
from bigtwo.ui.words.cards import card_name, card_names, card_symbol, play_name


def seats(
    match: MatchView, at_seats: Mapping[int, Child], seconds_left: int | None, reacting: bool
) -> Iterator[Node]:
    """`reacting` lets the machines show their feelings."""
    position, reaction = match.position, reacting and machine_reaction(match)
    turns = latest_turns(position) if position and not match.round_over else {}
    for seat in in_turn_order(match):
        extra = at_seats.get(seat)
        if reaction and reaction.seat == seat:
            extra = extra, bubble(f"turn-{reaction.turn}", reaction.picture)
        spot = position and _spot(match, position, seat, turns.get(seat))
        yield seat_panel(match, seat, extra, spot, seconds_left)


def seat_panel(
    match: MatchView, seat: int, extra: Child, spot: Child = None, seconds_left: int | None = None
) -> Node:
    """The player's own plate is in the dock, so their seat has only what they played."""
    position = None if match.round_over else match.position
    selector = classes(
        f"div#seat-{seat}.seat.{side_of(match, seat)}",
        to_play=position and position.turn == seat,
        last_card=position and position.counts[seat] == 1,
        missing=match.players[seat].missing,
        own=seat == match.seat,
    )
    return el(
        selector,
        seat != match.seat and plate(match, seat, extra, seconds_left),
        el("div.spot", spot),
    )


def pile(match: MatchView) -> Node:
    """The play to beat, large and towards its player. On a lead, the last one is swept away."""
    position = match.position
    title, detail = pile_words(match)
    play = position.pile if position else PASS
    unbeatable = position is not None and is_unbeatable(position)
    bomb = position is not None and position.ranking.is_bomb(play)
    caption = (
        el("b", suited(title)),
        el("span", suited(detail)),
        unbeatable and el("span.tag.sure", _("Unbeatable")),
    )
    return el(
        classes("div#pile.pile", empty=not play.size, unbeatable=unbeatable, blast=bomb),
        el(
            "div.heap",
            is_tablet(match) and el("p.caption.turned", caption, aria_hidden=True),
            el("div.on-top", position and _on_top(match, position), bomb and art("bomb")),
            el("p.caption", caption),
        ),
        data_side=side_of(match, position.owner) if position and play.size else None,
        data_size=play.size,
    )


def pile_words(match: MatchView, spoken: bool = False) -> tuple[str, str]:
    """The pile's name and its owner; on a lead, who leads and with what."""
    position, view = match.position, match.view
    if position is None:
        return _("Dealing…"), ""
    if position.pile.size:
        own, owner = position.owner == match.seat, name_of(match, position.owner)
        name = sentence(play_name(position.pile, spoken))
        return name, _("played by you") if own else _("played by {name}", name=owner)
    own, leader = position.turn == match.seat, name_of(match, position.turn)
    if required := position.required or (view.required if view else 0):
        lowest = (card_name if spoken else card_symbol)(cards_in(required)[0])
        what = _("any play with {card}", card=lowest)
    elif position.history or position.free_lead:
        what = _("any play")
    else:
        what = _("any play with their lowest card")
    return _("You lead") if own else _("{name} leads", name=leader), what


def lying(
    match: MatchView, position: Position, turn: Turn, size: str, source: str, **leaving: Attribute
) -> Node:
    """A play on the table. Its cards travel there from the element whose id is `source`."""
    draw = two_way_face if is_tablet(match) else face
    slots = (
        el("span.slot", draw(card), data_travel=NAMES[card], data_from=source)
        for card in laid_out(turn.play, position.ranking)
    )
    return el(
        f"div.lying.{size}",
        slots,
        id=f"{size}-{match.number}-{turn.number}",
        data_size=turn.play.size,
        role="img",
        aria_label=card_names(cards_in(turn.play.cards)),
        **leaving,
    )


def _on_top(match: MatchView, position: Position) -> Child:
    turn = latest_turns(position).get(_last_to_play(position))
    return turn and lying(match, position, turn, "large", f"face-{turn.seat}", **_swept(position))


def _spot(match: MatchView, position: Position, seat: int, turn: Turn | None) -> Child:
    if seat == match.seat and match.proposed is not None:
        return _on_its_way(position.ranking.play(match.proposed) or PASS)
    if turn is None or seat == _last_to_play(position):
        return None
    if turn.play.size:
        return lying(match, position, turn, "small", f"face-{seat}", **_swept(position))
    return el("span.passed", _("Pass"), id=f"pass-{match.number}-{turn.number}", **_swept(position))


def _on_its_way(play: Play) -> Node:
    return el("span#on-its-way.passed", suited(sentence(play_name(play))))


def _last_to_play(position: Position) -> int:
    return position.owner if position.pile.size else position.turn


def _swept(position: Position) -> dict[str, Attribute]:
    """Swept cards stay in the page, unseen, so that they can fly to whoever leads next."""
    return {} if position.pile.size else {"data_to": f"face-{position.turn}", "aria_hidden": True}
