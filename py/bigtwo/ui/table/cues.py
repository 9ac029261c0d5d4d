"""What the player hears: sounds, and lines for a screen reader."""

from collections.abc import Iterator

from bigtwo.game.match_view import MatchView, Verdict
from bigtwo.rules import Position
from bigtwo.ui.device import Sound
from bigtwo.ui.table.felt import pile_words
from bigtwo.ui.table.result import match_headline, round_headline
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.words import listed
from bigtwo.ui.words import table as say
from bigtwo.ui.words.cards import CARDS, card_names, play_name
from bigtwo.ui.words.common import ROUND, score_text


def cues(before: MatchView | None, table: MatchView) -> Iterator[tuple[Sound, str]]:
    """What has happened between two looks at the table."""
    if table.verdict is Verdict.FAILED and (before is None or before.verdict is not table.verdict):
        yield "alarm", say.VERDICTS[Verdict.FAILED]()
    position = table.position
    earlier = before.position if before and before.number == table.number else None
    if position is None or position == earlier:
        return
    if earlier is None:
        yield "deal", ROUND(number=table.number)
    else:
        yield from _turns(table, position, len(earlier.history))
    if position.winner is not None:
        headline = round_headline(table, position)
        if table.winner is not None:
            headline += f". {match_headline(table, table.winner)}"
        won = table.seat in (None, position.winner if table.winner is None else table.winner)
        yield "win" if won else "lose", f"{headline}. {counts_aloud(table)}"
    elif position.turn == table.seat:
        yield "turn", f"{say.YOUR_TURN()}. {pile_aloud(table)}"


def _turns(table: MatchView, position: Position, first: int) -> Iterator[tuple[Sound, str]]:
    for seat, play in position.history[first:]:
        name, left = name_of(table, seat), CARDS(n=position.counts[seat])
        if play.size:
            yield "play", say.PLAYS(name=name, play=play_name(play, spoken=True), left=left)
        else:
            yield "pass", say.PASSES(name=name)


def hand_aloud(cards: list[int]) -> str:
    return say.HAND_IS(cards=card_names(cards))


def pile_aloud(table: MatchView) -> str:
    title, detail = pile_words(table, spoken=True)
    if table.position and table.position.pile.size:
        return say.PILE_IS(play=title, owner=detail)
    return listed((title, detail))


def counts_aloud(table: MatchView) -> str:
    def standing(seat: int) -> str:
        cards = CARDS(n=table.position.counts[seat] if table.position else 0)
        return listed((name_of(table, seat), cards, score_text(table.rules, table.totals[seat])))

    return ". ".join(map(standing, in_turn_order(table)))
