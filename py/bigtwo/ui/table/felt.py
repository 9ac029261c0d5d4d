"""What everyone at the table can see: the seats and the pile."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Position, View
from bigtwo.rules.cards import NAMES, RANKS, SUITS, cards_in, of_rank
from bigtwo.ui.cards import by_rank, face, fan, laid_out
from bigtwo.ui.language import _, ngettext, sentence
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import name_of, place_of
from bigtwo.ui.words.cards import card_name, card_names, card_symbol, play_name
from bigtwo.ui.words.terms import score_text


def seat_panel(match: MatchView, seat: int, extra: Child) -> Node:
    position = match.position
    count = position.counts[seat] if position else 0
    to_play = position is not None and position.turn == seat and not match.round_over
    note = seat_note(match, seat)
    return el(
        classes(
            f"div#seat-{seat}.seat.{place_of(match, seat)}",
            to_play=to_play,
            won=position and position.winner == seat,
            missing=match.players[seat].missing,
        ),
        fan(count),
        el(
            "div.who",
            el("bdi.name", name_of(match, seat)),
            el("span.unseen", ngettext("{n} card", "{n} cards", n=count)),
            el("span.score", score_text(match.rules, match.totals[seat])),
            el("span.note", note) if note else None,
        ),
        extra,
    )


def seat_note(match: MatchView, seat: int) -> str:
    position = match.position
    if match.players[seat].missing:
        return _("Missing")
    if position is None or match.round_over:
        return ""
    if position.has_passed(seat):
        return _("Passed")
    return _("Last card") if position.counts[seat] == 1 else ""


def pile(match: MatchView) -> Node:
    position = match.position
    title, detail = pile_words(match)
    return el(
        "div.middle",
        el("div#pile", _last_plays(match, position) if position else None),
        el("p.caption", el("b", title), el("span", detail)),
    )


def pile_words(match: MatchView, spoken: bool = False) -> tuple[str, str]:
    """The pile's name and its owner; on a lead, who leads and with what."""
    position = match.position
    if position is None:
        return _("Dealing…"), ""
    if position.pile.size:
        own, owner = position.owner == match.seat, name_of(match, position.owner)
        name = sentence(play_name(position.pile, spoken))
        return name, _("played by you") if own else _("played by {name}", name=owner)
    own, leader = position.turn == match.seat, name_of(match, position.turn)
    lowest = (card_name if spoken else card_symbol)(position.ranking.lowest_card)
    what = _("any play with {card}", card=lowest) if position.required else _("any play")
    return _("You lead") if own else _("{name} leads", name=leader), what


def _last_plays(match: MatchView, position: Position) -> list[Node]:
    """The pile and the play beneath it. Swept cards stay in the page, so that they can leave."""
    history = position.history
    turns = [turn for turn, (_, play) in enumerate(history) if play.size][-2:]
    if len(turns) == 2 and _was_lead(position, turns[1]):
        del turns[0]
    swept_to = None if position.pile.size else place_of(match, position.turn)
    return [
        _lying(match, position, turn, "over" if turn == turns[-1] else "under", swept_to)
        for turn in turns
    ]


def _was_lead(position: Position, turn: int) -> bool:
    """Whether the play of this turn follows its own player's, as only a lead can."""
    earlier = (seat for seat, play in reversed(position.history[:turn]) if play.size)
    return next(earlier) == position.history[turn][0]


def _lying(
    match: MatchView, position: Position, turn: int, layer: str, swept_to: str | None
) -> Node:
    seat, play = position.history[turn]
    cards = laid_out(play, position.ranking)
    slots = (
        el("span.slot", face(card), data_travel=NAMES[card], data_from=f"seat-{seat}")
        for card in cards
    )
    seen = layer == "over" and not swept_to
    return el(
        f"div.lying.{layer}",
        slots,
        id=f"play-{match.number}-{turn}",
        data_size=play.size,
        data_swept=swept_to,
        role="img",
        aria_label=card_names(cards_in(play.cards)),
        aria_hidden=not seen,
    )


def tracker(view: View) -> Node:
    """The cards that the other three hold between them."""
    ranking, unseen = view.position.ranking, view.unseen
    suits = by_rank(15, ranking)
    columns = (
        el(
            classes("span", gone=not of_rank(unseen, rank)),
            el("b", name),
            (el(classes(f"i.{SUITS[s]}", gone=not unseen >> rank * 4 + s & 1)) for s in suits),
        )
        for rank, name in enumerate(RANKS)
    )
    label = _("Still out: {cards}", cards=card_names(cards_in(unseen)))
    return el("div.tracker", columns, role="img", aria_label=label)
