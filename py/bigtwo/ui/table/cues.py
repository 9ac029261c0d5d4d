"""What the player hears: sounds, and lines for a screen reader."""

from collections.abc import Iterator

from bigtwo.game.match_view import MatchView, Verdict
from bigtwo.rules import Position
from bigtwo.ui.device import Sound
from bigtwo.ui.language import Phrase, _, listed, ngettext
from bigtwo.ui.table.felt import pile_words
from bigtwo.ui.table.result import match_headline, round_headline
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.words.cards import card_names, play_name
from bigtwo.ui.words.terms import score_text

VERDICTS = {
    Verdict.VERIFIED: Phrase("Last deal verified"),
    Verdict.FAILED: Phrase("Last deal failed its check"),
    Verdict.UNFINISHED: Phrase("Last deal could not be checked"),
}


def cues(before: MatchView | None, match: MatchView) -> Iterator[tuple[Sound, str]]:
    """What has happened between two looks at the table."""
    if match.verdict is Verdict.FAILED and (before is None or before.verdict is not match.verdict):
        yield "alarm", VERDICTS[Verdict.FAILED]()
    position = match.position
    earlier = before.position if before and before.number == match.number else None
    if position is None or position == earlier:
        return
    if earlier is None:
        yield "deal", _("Round {number}", number=match.number)
    else:
        yield from _turns(match, position, len(earlier.history))
    if position.winner is not None:
        headline = round_headline(match, position)
        if match.winner is not None:
            headline += f". {match_headline(match, match.winner)}"
        won = match.seat in (None, position.winner if match.winner is None else match.winner)
        yield "win" if won else "lose", f"{headline}. {counts_aloud(match)}"
    elif position.turn == match.seat:
        yield "turn", f"{_('Your turn')}. {pile_aloud(match)}"


def _turns(match: MatchView, position: Position, first: int) -> Iterator[tuple[Sound, str]]:
    for seat, play in position.history[first:]:
        name, left = (
            name_of(match, seat),
            ngettext("{n} card", "{n} cards", n=position.counts[seat]),
        )
        if play.size:
            yield (
                "play",
                _(
                    "{name}: {play}, {left} left.",
                    name=name,
                    play=play_name(play, spoken=True),
                    left=left,
                ),
            )
        else:
            yield "pass", _("{name}: pass.", name=name)


def hand_aloud(cards: list[int]) -> str:
    return _("Your hand: {cards}.", cards=card_names(cards))


def pile_aloud(match: MatchView) -> str:
    title, detail = pile_words(match, spoken=True)
    if match.position and match.position.pile.size:
        return _("To beat: {play}, {owner}.", play=title, owner=detail)
    return listed((title, detail))


def counts_aloud(match: MatchView) -> str:
    def standing(seat: int) -> str:
        cards = ngettext(
            "{n} card", "{n} cards", n=match.position.counts[seat] if match.position else 0
        )
        return listed((name_of(match, seat), cards, score_text(match.rules, match.totals[seat])))

    return ". ".join(map(standing, in_turn_order(match)))
