"""A tablet that is the table: a code at each open seat, and the group's in a corner."""

from bigtwo.game.match_view import Player
from bigtwo.game.seating import place_of
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.invitations import ANYONE, Target
from bigtwo.net.pairing import PairingState
from bigtwo.ui.language import _
from bigtwo.ui.scene import Child, Node, el
from bigtwo.ui.screens.people.inviting import Inviter
from bigtwo.ui.table.seats import compass_name


class TabletCodes:
    def __init__(self, endpoint: HostEndpoint, inviter: Inviter) -> None:
        self._endpoint, self._inviter = endpoint, inviter

    @property
    def expects_a_reply(self) -> bool:
        """With no server: whether somebody may hold their phone to the camera at any moment."""
        match = self._endpoint.session.match_view
        is_wanted = bool(match.open_places) or any(map(self._is_unpaired, match.people))
        return self._endpoint.serverless and is_wanted

    def at_seat(self, seat: int) -> Node | None:
        match = self._endpoint.session.match_view
        place = place_of(match.rules, seat, len(match.players))
        if place in match.open_places:
            label = _("QR code of the seat: {side}", side=compass_name(match, seat))
            return self._code(Target(place), label, _("Scan to sit here"))
        if self._is_unpaired(match.players[seat]):  # Any fresh code gives them their seat back.
            return self._code(ANYONE, _("QR code of the link"), _("Scan to reconnect"))
        return None

    def corner(self) -> Node:
        return el("div.corner", self._code(ANYONE, _("QR code of the link"), _("Scan to join")))

    def viewfinder(self) -> Child:
        return self._inviter.replies.viewfinder()

    def _is_unpaired(self, player: Player) -> bool:
        return self._endpoint.serverless and self._endpoint.needs_pairing(player.id)

    def _code(self, target: Target, label: str, caption: str) -> Node:
        captions = {
            PairingState.CONNECTING: _("Connecting…"),
            PairingState.STUCK: _("No connection. Scan again."),
        }
        caption = captions.get(self._endpoint.pairing.state(target), caption)
        return self._inviter.code(target, label, el("small", caption))
