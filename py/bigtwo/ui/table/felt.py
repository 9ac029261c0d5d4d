"""What everyone at the table can see: the seats and the pile."""

from bigtwo.game.match_view import MatchView
from bigtwo.rules import Position, View
from bigtwo.rules.cards import NAMES, RANKS, SUITS, cards_in, of_rank
from bigtwo.ui.cards import by_rank, face, fan, laid_out
from bigtwo.ui.scene import Child, Node, classes, el
from bigtwo.ui.table.seats import name_of, place_of
from bigtwo.ui.words import sentence
from bigtwo.ui.words import table as say
from bigtwo.ui.words.cards import CARDS, card_name, card_names, card_symbol, play_name
from bigtwo.ui.words.common import score_text


def seat_panel(table: MatchView, seat: int, extra: Child) -> Node:
    position = table.position
    count = position.counts[seat] if position else 0
    to_play = position is not None and position.turn == seat and not table.round_over
    note = seat_note(table, seat)
    return el(
        classes(
            f"div#seat-{seat}.seat.{place_of(table, seat)}",
            to_play=to_play,
            won=position and position.winner == seat,
            missing=table.players[seat].missing,
        ),
        fan(count),
        el(
            "div.who",
            el("bdi.name", name_of(table, seat)),
            el("span.unseen", CARDS(n=count)),
            el("span.score", score_text(table.rules, table.totals[seat])),
            el("span.note", note) if note else None,
        ),
        extra,
    )


def seat_note(table: MatchView, seat: int) -> str:
    position = table.position
    if table.players[seat].missing:
        return say.MISSING()
    if position is None or table.round_over:
        return ""
    if position.has_passed(seat):
        return say.PASSED()
    return say.LAST_CARD() if position.counts[seat] == 1 else ""


def pile(table: MatchView) -> Node:
    position = table.position
    title, detail = pile_words(table)
    return el(
        "div.middle",
        el("div#pile", _last_plays(table, position) if position else None),
        el("p.caption", el("b", title), el("span", detail)),
    )


def pile_words(table: MatchView, spoken: bool = False) -> tuple[str, str]:
    """The pile's name and its owner; on a lead, who leads and with what."""
    position = table.position
    if position is None:
        return say.DEALING(), ""
    if position.pile.size:
        own, owner = position.owner == table.seat, name_of(table, position.owner)
        name = sentence(play_name(position.pile, spoken))
        return name, say.PLAYED_BY_YOU() if own else say.PLAYED_BY(name=owner)
    own, leader = position.turn == table.seat, name_of(table, position.turn)
    lowest = (card_name if spoken else card_symbol)(position.ranking.lowest_card)
    what = say.OPENING_PLAY(card=lowest) if position.required else say.ANY_PLAY()
    return say.YOU_LEAD() if own else say.LEADS(name=leader), what


def _last_plays(table: MatchView, position: Position) -> list[Node]:
    """The pile and the play beneath it. Swept cards stay in the page, so that they can leave."""
    history = position.history
    turns = [turn for turn, (_, play) in enumerate(history) if play.size][-2:]
    if len(turns) == 2 and _was_lead(position, turns[1]):
        del turns[0]
    swept_to = None if position.pile.size else place_of(table, position.turn)
    return [
        _lying(table, position, turn, "over" if turn == turns[-1] else "under", swept_to)
        for turn in turns
    ]


def _was_lead(position: Position, turn: int) -> bool:
    """Whether the play of this turn follows its own player's, as only a lead can."""
    earlier = (seat for seat, play in reversed(position.history[:turn]) if play.size)
    return next(earlier) == position.history[turn][0]


def _lying(
    table: MatchView, position: Position, turn: int, layer: str, swept_to: str | None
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
        id=f"play-{table.number}-{turn}",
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
    label = say.STILL_OUT(cards=card_names(cards_in(unseen)))
    return el("div.tracker", columns, role="img", aria_label=label)
