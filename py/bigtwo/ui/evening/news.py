"""What has happened to the people at the table, between two looks at it."""

from collections.abc import Iterator

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.people import Presence
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.table.seats import label_of

_GOINGS = {
    Presence.AWAY: Phrase("{name} is taking a break."),
    Presence.LEFT: Phrase("{name} has left."),
    Presence.REMOVED: Phrase("The host has removed {name}."),
}


def news(before: MatchView, match: MatchView) -> Iterator[str]:
    """The most important comes last."""
    if match.stage is Stage.LOBBY:
        return
    was = {each.id: each for each in before.people}
    for person in was.values():
        if person.id != match.me and person.id not in [each.id for each in match.everyone]:
            yield _GOINGS[Presence.LEFT](name=label_of(before, person.id))
    for person in match.everyone:
        if person.claimed and person.id != match.me:
            yield from _about(match, was.get(person.id), person)
    is_same_round = (before.match, before.number) == (match.match, match.number)
    if is_same_round and before.stage is Stage.ROUND_OVER and match.match_over:
        yield _("The host has finished the match.")
    if is_same_round and before.stood_in < match.stood_in and not _is_away(match):
        yield ngettext(
            "A machine played {n} turn in your seat.",
            "A machine played {n} turns in your seat.",
            n=match.stood_in,
        )


def _about(match: MatchView, before: Player | None, person: Player) -> Iterator[str]:
    name = label_of(match, person.id)
    if before is None:
        if person.presence is Presence.HERE:
            yield _("{name} has joined.", name=name)
    elif person.presence is Presence.AWAY and person.missing and not before.machine:
        yield _("The game goes on without {name}.", name=name)
    elif person.presence is not before.presence and person.presence in _GOINGS:
        yield _GOINGS[person.presence](name=name)
    elif before.machine and not person.machine:
        yield _("{name} is back.", name=name)


def _is_away(match: MatchView) -> bool:
    return match.me is not None and match.player(match.me).machine
