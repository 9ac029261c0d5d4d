"""What joining many tables leaves on a device."""

from bigtwo.session.guest_session import TABLES_KEPT, GuestSession
from bigtwo.storage.saves import saved_names
from support.world import World


def test_only_the_latest_tables_are_kept_and_none_stays_locked():
    world = World()
    for table in range(40):
        session = GuestSession.start(world, str(table), lambda: None)
        session.introduce("device", "Mei")
        session.close()
        world.clock.run(1000)
    latest = [f"seat/{table}" for table in range(39, 39 - TABLES_KEPT, -1)]
    assert saved_names(world.store, "") == latest
    assert (len(world.store.disk.values), world.store.disk.locks) == (TABLES_KEPT, {})
