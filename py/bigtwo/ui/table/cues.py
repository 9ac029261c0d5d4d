"""What the player hears: sounds, and lines for a screen reader."""

from collections.abc import Iterator

from bigtwo.game.match_view import MatchView
from bigtwo.game.report import Verdict
from bigtwo.rules import Position, multiplier
from bigtwo.ui.language import Phrase, _, listed, ngettext
from bigtwo.ui.sounds import Sound
from bigtwo.ui.table.celebration import is_cheerful, match_headline, round_headline
from bigtwo.ui.table.felt import pile_words
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.table.tricks import is_unbeatable
from bigtwo.ui.words.cards import card_names, play_name
from bigtwo.ui.words.terms import score_text

VERDICTS = {
    Verdict.VERIFIED: Phrase("Last deal verified"),
    Verdict.FAILED: Phrase("Last deal failed its check"),
    Verdict.UNFINISHED: Phrase("Last deal could not be checked"),
}


def cues(before: MatchView | None, match: MatchView) -> Iterator[tuple[Sound, str]]:
    """What has happened between two looks at the table. A sound may have no line."""
    if match.verdict is Verdict.FAILED and (before is None or before.verdict is not match.verdict):
        yield "alarm", VERDICTS[Verdict.FAILED]()
    position = match.position
    same_round = before and (before.match, before.number) == (match.match, match.number)
    earlier = before.position if before and same_round else None
    if position is not None and position != earlier:
        yield from _moves(match, position, earlier)
    if match.match_over and not (before and before.match_over):
        yield "fanfare" if is_cheerful(match) else "lose", match_headline(match)


def _moves(
    match: MatchView, position: Position, earlier: Position | None
) -> Iterator[tuple[Sound, str]]:
    if earlier is None:
        yield "deal", _("Round {number}", number=match.number)
    else:
        yield from _turns(match, position, len(earlier.history))
    if position.winner is not None:
        yield from _round_end(match, position)
    elif position.turn == match.seat:
        yield "turn", _("Your turn. {pile}", pile=pile_aloud(match))


def _turns(match: MatchView, position: Position, first: int) -> Iterator[tuple[Sound, str]]:
    turns = position.history[first:]
    for seat, play in turns:
        name, count = name_of(match, seat), position.counts[seat]
        if not play.size:
            yield "pass", _("{name}: pass.", name=name)
            continue
        line = ngettext(
            "{name}: {play}, {n} card left.",
            "{name}: {play}, {n} cards left.",
            n=count,
            name=name,
            play=play_name(play, spoken=True),
        )
        yield (
            "bomb" if position.ranking.is_bomb(play) else "five" if play.size == 5 else "play",
            line,
        )
        if count == 1:
            yield "last-card", ""
    if turns and turns[-1][1].size and is_unbeatable(position):
        yield "unbeatable", _("Nothing can beat it.")
    if turns and not position.pile.size:
        yield "sweep", ""


def _round_end(match: MatchView, position: Position) -> Iterator[tuple[Sound, str]]:
    yield "win" if is_cheerful(match) else "lose", round_headline(match, position)
    yield "chips" if match.rules.chips else "sweep", counts_aloud(match)
    if multiplier(match.rules, max(position.counts), position.players) > 1:
        yield "stamp", ""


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
