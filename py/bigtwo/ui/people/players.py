"""Who is at the table, and what the host can do about each seat."""

from collections.abc import Callable, Iterator
from functools import partial

from bigtwo.game.match_view import MatchView
from bigtwo.net.peer_link import Route
from bigtwo.session.host_session import HostSession
from bigtwo.ui.app import App
from bigtwo.ui.notices import confirm
from bigtwo.ui.people.inviting import Inviter
from bigtwo.ui.people.parts import seat_row, standing
from bigtwo.ui.scene import Child, Node, button, el
from bigtwo.ui.table.seats import in_turn_order, name_of
from bigtwo.ui.widgets import icon, icon_button
from bigtwo.ui.words import people as say


def host_roster(
    app: App,
    session: HostSession,
    inviter: Inviter,
    offer: Callable[[int], None],
    offered: int | None = None,
) -> Node:
    """`offer` shows a seat's invitation, and `offered` is the one on show."""
    table, hub = session.table, inviter.hub

    def row(seat: int) -> Node:
        player, note, route = table.players[seat], standing(table, seat), hub.route(seat)
        if route and route is not Route.LOST:
            note += f" · {say.ROUTES[route]()}"
        if seat == table.seat:
            return seat_row(table, seat, note)
        if not player.claimed:
            is_offered = seat == offered
            invite = button(
                "invite",
                partial(offer, seat),
                say.INVITE(),
                item=str(seat),
                aria_label=f"{say.INVITE()}: {name_of(table, seat)}",
                aria_pressed=None if offered is None else is_offered,
                data_invite=None if is_offered else inviter.link(seat) or None,
            )
            return seat_row(table, seat, note, invite)
        warning = say.FREE_WARNING(name=name_of(table, seat))
        free = partial(confirm, app, say.FREE_SEAT, warning, partial(hub.free, seat))
        label = f"{say.FREE_SEAT()}: {name_of(table, seat)}"
        remove = icon_button(f"free-{seat}", free, "close", label)
        remedies = list(remedy_buttons(session, inviter, seat, offer))
        return seat_row(table, seat, note, remove, el("div.wrap", remedies) if remedies else None)

    return el("ul.roster", map(row, in_turn_order(table)))


def remedy_buttons(
    session: HostSession, inviter: Inviter, seat: int, offer: Callable[[int], None]
) -> Iterator[Node]:
    """For a player who is missing, or whom the deal waits for."""

    def invite_again() -> None:
        inviter.hub.invite_again(seat)
        offer(seat)

    table, player = session.table, session.table.players[seat]
    if table.number and not player.machine and (player.missing or player.awaited):
        stand_in = partial(session.stand_in, seat)
        yield button("stand-in", stand_in, say.LET_MACHINE(), item=str(seat))
    if player.missing:
        yield button("invite-again", invite_again, say.INVITE_AGAIN(), item=str(seat))


def seat_extra(table: MatchView, seat: int, inviter: Inviter | None = None) -> Child:
    """At a seat on the felt: the tablet's QR code, or that a machine stands in."""
    player = table.players[seat]
    if inviter and table.seat is None and inviter.hub.is_open(seat):
        return el("span.to-scan", say.SCAN_TO_SIT()), button(
            "invite",
            partial(inviter.open_sheet, seat),
            inviter.qr(seat),
            look="seat-code",
            aria_label=inviter.title(seat),
            item=str(seat),
            data_invite=inviter.link(seat) or None,
        )
    if player.machine and player.claimed:
        return el("span.stand-in", say.MACHINE())
    return (
        not table.number and player.claimed and el("span.ready", el("span.avatar", icon("person")))
    )
