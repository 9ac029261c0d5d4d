"""The ways of a host whose page has been altered, and of a test that steers a round."""

from bigtwo.game.people import Person
from bigtwo.game.round_log import RoundLog
from bigtwo.session.saved_match import HostSave, save_text
from bigtwo.storage.saves import Slot

HOST, MACHINE, GUEST = 0, 1, 2  # Seats at a `Party` with one guest.
STRANGER = Person(9, "a second key", face="pig")


def host_of(party):
    return party.host.game.host


def publish(party, milliseconds=200):
    """Have the host save and send its log, however that came about."""
    party.host.game.set_network(party.host.game.network)
    party.clock.run(milliseconds)


def write(party, *entries):
    for entry in entries:
        host_of(party).log.append(entry)
    publish(party)


def tamper(party, change):
    """Each later entry of this round passes through `change`, which may also drop it."""
    log = host_of(party).log
    append = log.append
    log.append = lambda entry: (entry := change(entry)) and append(entry)


def replace_log(party, entries):
    """The host's page reopens, with these entries in its save, and takes nothing back."""
    session, (state, _) = party.host.game, host_of(party).state()
    log = RoundLog.of(entries)
    save = HostSave(state._replace(secrets=state.secrets if log.position else ()))
    slot = Slot(party.host, party.host.mode)
    slot.save(save_text(save._replace(network=session.network), [log]), over=False)
    party.host.restart()
    host_of(party).receipts.is_ahead = lambda device, status, log: False
    party.clock.run(5000)


def at_turn_of(party, seat, can_pass=False):
    def has_come():
        log = host_of(party).log
        assert not log.revealed
        return log.to_move == seat and (log.position.pile.size or not can_pass)

    party.play_until(has_come)
    party.clock.run_until(party.agrees)


def report_of(party, number=1):
    """Play on until the guest has its first word on that round."""
    party.play_until(
        lambda: party.guest.match_view.report and party.guest.match_view.report.number == number
    )
    return party.guest.match_view.report
