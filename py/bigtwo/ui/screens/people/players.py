"""Who is at the table, and what the host can do about each seat."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.net.peer_link import Route
from bigtwo.session.host_session import HostSession
from bigtwo.ui.app import App
from bigtwo.ui.language import Phrase, _
from bigtwo.ui.notices import confirm
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.screens.people.inviting import Inviter
from bigtwo.ui.screens.people.parts import ROUTES, seat_row, standing
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import icon, icon_button


def host_roster(
    app: App,
    session: HostSession,
    inviter: Inviter,
    offer: Callable[[int], None],
    offered: int | None = None,
) -> Node:
    """`offer` shows a seat's invitation, and `offered` is the one on show."""
    match, hub = session.table, inviter.hub

    def row(seat: int) -> Node:
        player, note, route = match.players[seat], standing(match, seat), hub.route(seat)
        if route and route is not Route.LOST:
            note += f" · {ROUTES[route]()}"
        if seat == match.seat:
            return seat_row(match, seat, note)
        if not player.claimed:
            is_offered = seat == offered
            invite = button(
                "invite",
                partial(offer, seat),
                _("Invite"),
                item=str(seat),
                aria_label=f"{_('Invite')}: {name_of(match, seat)}",
                aria_pressed=None if offered is None else is_offered,
                data_invite=None if is_offered else inviter.link(seat) or None,
            )
            return seat_row(match, seat, note, invite)
        warning = _(
            "{name} loses this seat. A machine plays it until someone else sits down.",
            name=name_of(match, seat),
        )
        free = partial(confirm, app, Phrase("Free the seat"), warning, partial(hub.free, seat))
        label = f"{_('Free the seat')}: {name_of(match, seat)}"
        remove = icon_button(f"free-{seat}", free, "close", label)
        remedies = list(remedy_buttons(session, inviter, seat, offer))
        return seat_row(match, seat, note, remove, el("div.wrap", remedies) if remedies else None)

    return el("ul.roster", map(row, in_turn_order(match)))


def remedy_buttons(
    session: HostSession, inviter: Inviter, seat: int, offer: Callable[[int], None]
) -> Iterator[Node]:
    """For a player who is missing, or whom the deal waits for."""

    def invite_again() -> None:
        inviter.hub.invite_again(seat)
        offer(seat)

    match, player = session.table, session.table.players[seat]
    if match.number and not player.machine and (player.missing or player.awaited):
        stand_in = partial(session.stand_in, seat)
        yield button("stand-in", stand_in, _("Let a machine play"), item=str(seat))
    if player.missing:
        yield button("invite-again", invite_again, _("Invite again"), item=str(seat))


def seat_extra(match: MatchView, seat: int, inviter: Inviter | None = None) -> Child:
    """At a seat on the felt: the tablet's QR code, or that a machine stands in."""
    player = match.players[seat]
    if inviter and match.seat is None and inviter.hub.is_open(seat):
        return el("span.to-scan", _("Scan to sit here")), button(
            "invite",
            partial(inviter.open_sheet, seat),
            inviter.qr(seat),
            look="seat-code",
            aria_label=inviter.title(seat),
            item=str(seat),
            data_invite=inviter.link(seat) or None,
        )
    if player.machine and player.claimed:
        return el("span.stand-in", _("Machine"))
    return (
        not match.number and player.claimed and el("span.ready", el("span.avatar", icon("person")))
    )
