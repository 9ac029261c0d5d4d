"""What has happened to the people at the table, between two looks at it."""

from collections.abc import Iterator

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.people import Presence
from bigtwo.ui.language import Phrase, _, ngettext
from bigtwo.ui.table.seats import label_of


def news(before: MatchView, match: MatchView, is_host: bool) -> Iterator[str]:
    """The most important comes last."""
    if match.stage is Stage.LOBBY:
        return
    was, now = ({each.id: each for each in view.people} for view in (before, match))
    devices = {each.device for each in now.values()}
    for person in was.values():
        # A device that has taken over somebody's score is still here.
        if person.id not in (*now, before.me) and person.device not in devices:
            is_removed = match.player(person.id).presence is Presence.REMOVED
            words = (
                Phrase("The host has removed {name}.") if is_removed else Phrase("{name} has left.")
            )
            yield words(name=label_of(before, person.id))
    for person in now.values():
        if person.id != match.me:
            yield from _about(label_of(match, person.id), was.get(person.id), person)
    is_same_round = (before.match, before.number) == (match.match, match.number)
    if is_same_round and before.stage is Stage.ROUND_OVER and match.match_over and not is_host:
        yield _("The host has finished the match.")
    if is_same_round and before.stood_in < match.stood_in and not _is_away(match):
        yield ngettext(
            "A machine played {n} turn in your seat.",
            "A machine played {n} turns in your seat.",
            n=match.stood_in,
        )


def _about(name: str, before: Player | None, person: Player) -> Iterator[str]:
    if before is None:
        yield _("{name} has joined.", name=name)
    elif before.machine and not person.machine:
        yield _("{name} is back.", name=name)
    elif person.machine and not before.machine:
        if before.missing or before.awaited or before.halt:
            yield _("The game goes on without {name}.", name=name)
        else:
            yield _("{name} is taking a break.", name=name)


def _is_away(match: MatchView) -> bool:
    return match.me is not None and match.player(match.me).machine
