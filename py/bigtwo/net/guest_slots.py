"""Finds the save that this device keeps for a table at which it is a guest."""

from collections.abc import Callable

from bigtwo.net.invitations import Invitation
from bigtwo.net.saved_keys import read_guest_keys
from bigtwo.session.guest_session import GuestSession
from bigtwo.session.world import World
from bigtwo.storage.saves import SEAT_SLOTS, saved_names
from bigtwo.storage.store import Store


def slot_name(store: Store, table: str) -> str:
    """One for each table, so that one device is one person. Version 1 added the seat."""
    latest = saved_names(store, SEAT_SLOTS + table)
    return latest[0].removeprefix(SEAT_SLOTS) if latest else table


def open_session(
    world: World, invitation: Invitation, on_change: Callable[[], None]
) -> GuestSession:
    """Raises UnreadableSaveError."""
    name = slot_name(world.store, invitation.table)
    return GuestSession.resume(world, name, on_change) or GuestSession.start(world, name, on_change)


def saved_invitation(session: GuestSession) -> Invitation:
    """The way back to the table of a session that was resumed with no link at hand."""
    return Invitation.parse(read_guest_keys(session.network).link)
