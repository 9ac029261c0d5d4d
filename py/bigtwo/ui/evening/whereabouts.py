"""Who plays, who watches, who is in next, and whom the table waits for."""

from collections.abc import Iterable

from bigtwo.game.match_view import MatchView, Player, Stage
from bigtwo.game.people import Presence
from bigtwo.ui.language import _, listed, pgettext
from bigtwo.ui.table.seats import label_of


def whereabouts(match: MatchView, player: Player) -> str:
    """A few words under a person's name."""
    if player.missing:
        return _("Missing")
    if player.presence is not Presence.HERE:
        return pgettext("a person has stepped away from the table", "Away")
    is_in_next = player.id in match.next_places
    if not match.stage.is_between_rounds:
        if player in match.players:
            return _("Playing")
        return _("On the bench · in next round") if is_in_next else _("On the bench")
    if not is_in_next:
        return _("On the bench")
    return _("Ready") if player.ready else _("Here")


def holds_cards(match: MatchView) -> bool:
    """Whether this device's person has a hand in a round that is under way."""
    return match.seat is not None and not match.stage.is_between_rounds


def in_next_round(match: MatchView) -> list[Player]:
    return [match.player(each) for each in match.next_places if match.player(each).is_person]


def awaited(match: MatchView) -> list[Player]:
    """The people without whom nothing happens next."""
    if match.stage is Stage.PLAYING and match.position and not match.recovering:
        mover = match.players[match.position.turn]
        return [] if mover.machine else [mover]
    if match.stage.is_between_rounds and not match.recovering:
        return [each for each in in_next_round(match) if not each.ready]
    return [each for each in match.people if each.awaited]


def names(match: MatchView, players: Iterable[Player]) -> str:
    return listed(label_of(match, each.id) for each in players)
