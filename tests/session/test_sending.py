"""A change shows at once, and is sent only when its write has completed or failed."""

import pytest

from bigtwo.session.saved_match import stored_match
from bigtwo.storage.saves import saved_names
from bigtwo.storage.store import Trouble
from support.cheats import GUEST, HOST, at_turn_of
from support.network import Party
from support.world import first_play

SLOW = 5000  # Longer than a heartbeat.


@pytest.mark.parametrize("trouble", [None, Trouble.FULL])
@pytest.mark.parametrize("seat", [HOST, GUEST])
def test_a_move_shows_at_once_and_waits_for_the_disk_to_be_sent(seat, trouble):
    party = Party().deal()
    at_turn_of(party, seat)
    mover, other = party.devices[:: 1 if seat == HOST else -1]
    turn, cards = len(other.match_view.position.history), first_play(mover.match_view)
    mover.store.delay, mover.store.disk.trouble = SLOW, trouble
    mover.game.pace = 10 * SLOW
    mover.game.play(cards)
    assert cards in (mover.match_view.proposed, mover.match_view.position.history[-1][1].cards)
    party.clock.run(SLOW - 1)
    assert len(other.match_view.position.history) == turn
    party.clock.run(100)
    assert other.match_view.position.history[turn][1].cards == cards
    assert mover.game.trouble is trouble


def test_all_that_a_device_says_in_a_round_is_already_on_its_disk(monkeypatch):
    party, said = Party(places=(1, 2)), []

    def watch(device):
        def checked(method):
            def wrapped(*arguments):
                answer = method(*arguments)
                if answer or method is not heartbeat:
                    disk = device.store.other_tab()
                    disk.disk.tabs.remove(disk)
                    [name] = saved_names(disk, "")
                    saved = stored_match(disk, name)
                    said.append(saved.log_code == device.match_view.log_code)
                    said.append(
                        device is party.host or saved.proposed == device.match_view.proposed
                    )
                return answer

            return wrapped

        device.store.delay, heartbeat = 70, device.game.heartbeat
        device.game.send, device.game.heartbeat = checked(device.game.send), checked(heartbeat)

    for device in party.devices:
        watch(device)
    party.deal().finish_round()
    assert len(said) > 100 and all(said)


def test_a_secret_is_given_only_once_the_seals_are_on_disk():
    party = Party()
    party.host.game.deal()
    party.clock.run_until(lambda: party.host.game.host.log.sealed)
    party.guest.store.delay = SLOW
    party.clock.run(SLOW)
    assert party.guest.game._client.log.sealed and not party.host.match_view.position
    party.clock.run(100)
    assert party.host.match_view.position
