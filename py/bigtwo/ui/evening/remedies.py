"""What the host can do about a person: only a tap here gives a live hand or a score away."""

from collections.abc import Iterator
from functools import partial

from bigtwo.game.match_view import MatchView, Player
from bigtwo.session.host_session import HostSession
from bigtwo.ui.app import App
from bigtwo.ui.evening.surroundings import Surroundings
from bigtwo.ui.faces import avatar
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.seats import label_of, name_of
from bigtwo.ui.widgets import menu_item


class Remedies:
    def __init__(self, app: App, session: HostSession, surroundings: Surroundings) -> None:
        self._app, self._session, self._invite_again = app, session, surroundings.invite_again

    def buttons(self, player: Player) -> Iterator[Child]:
        """For a row of the list of people."""
        if player.id == self._session.match_view.me or not player.is_person:
            return
        yield self.stand_in(player)
        yield self.offer_hand(player)
        if player.missing:
            yield self.more(player)

    def stand_in(self, player: Player) -> Child:
        match = self._session.match_view
        holds_up = player.missing or player.awaited or player.halt
        if player.machine or not holds_up or not match.number:
            return None
        is_playing = player in match.players and not match.stage.is_between_rounds
        label = _("Let a machine play") if is_playing else _("Go on without them")
        act = partial(self._session.stand_in, player.id)
        return button("stand-in", act, label, item=str(player.id))

    def offer_hand(self, player: Player) -> Child:
        """For somebody on the bench, while there is a hand that they could take."""
        has_choice = any(
            taker == player for _seat, taker in possible_gifts(self._session.match_view)
        )
        sheet = partial(
            self._app.open_sheet, Phrase("Give a hand"), partial(self._hands, player.id)
        )
        return has_choice and button("offer-hand", sheet, _("Give a hand"), item=str(player.id))

    def more(self, player: Player) -> Node:
        title = partial(str, label_of(self._session.match_view, player.id))
        sheet = partial(self._app.open_sheet, title, partial(self._for_the_missing, player.id))
        return button("remedies", sheet, _("Other ways"), item=str(player.id))

    def _hands(self, person: int) -> Child:
        match = self._session.match_view
        gifts = [
            self._gift(seat, taker, match.players[seat].face)
            for seat, taker in possible_gifts(match)
            if taker.id == person
        ]
        if not gifts:
            return el("p", _("There is no hand to give now."))
        return el("div.entries", gifts), el("p.quiet", _("Every screen will say so."))

    def _for_the_missing(self, person: int) -> Child:
        match = self._session.match_view
        player = match.player(person)
        if not player.missing:
            return el("p", _("They are no longer missing."))
        invite = self._invite_again and menu_item(
            "invite-again",
            partial(self._invite_again, person),
            "link",
            _("Invite again"),
            _("Whoever opens the new link gets their hand and score."),
        )
        gifts = (
            self._gift(seat, taker, taker.face)
            for seat, taker in possible_gifts(match)
            if match.players[seat] == player
        )
        moves = (self._move(player, other) for other in _free_devices(match))
        return el("div.entries", invite, gifts, moves), el(
            "p.quiet", _("Every screen will say so.")
        )

    def _gift(self, seat: int, taker: Player, face: str) -> Node:
        match = self._session.match_view
        owner, name = match.player(match.owners[seat]), label_of(match, taker.id)
        holder = name_of(match, seat)
        if taker.id == match.me:
            label = _("Play {holder}'s hand yourself", holder=holder)
        else:
            label = _("{name} plays {holder}'s hand", name=name, holder=holder)
        if owner.is_person:
            note = _("This round still counts for {name}.", name=label_of(match, owner.id))
        else:
            note = _("This round then counts for them, and not for the machine.")

        def give() -> None:
            self._app.close_sheets()
            self._session.give_hand(seat, taker.id)

        text = el("span", el("b", label), el("small", note))
        return button(
            "give-hand", give, avatar(face), text, look="entry", item=f"{seat}-{taker.id}"
        )

    def _move(self, player: Player, other: Player) -> Node:
        match = self._session.match_view
        labels = {"name": label_of(match, player.id), "other": label_of(match, other.id)}

        def move() -> None:
            self._app.close_sheets()
            self._session.hand_over(player.id, other.device)

        text = el(
            "span",
            el("b", _("{other} is {name} on a new device", **labels)),
            el("small", _("That device gets {name}'s name, hand and score.", **labels)),
        )
        return button("hand-over", move, avatar(other.face), text, look="entry", item=str(other.id))


def possible_gifts(match: MatchView) -> list[tuple[int, Player]]:
    """Each seat whose hand the host may give away, with each person who may take it."""
    others = (seat for seat, owner in enumerate(match.owners) if owner != match.me)
    return [(seat, each) for seat in others if seat != match.seat for each in match.takers(seat)]


def _free_devices(match: MatchView) -> list[Player]:
    """The latest to arrive come first, as a person on a new device has just done."""
    here = (each for each in match.people[::-1] if not each.missing and each.id != match.me)
    return [each for each in here if match.stage.is_between_rounds or each.held_seat is None]
