"""Matches that a real build of release 1.1 saved in mid-round go on in this one."""

import pytest

from bigtwo.game import version_1
from bigtwo.game.report import Gap, Verdict
from bigtwo.game.terms import Mode
from bigtwo.net.invitations import Invitation
from bigtwo.rules.cards import parse_cards
from bigtwo.storage.migration import migrate
from bigtwo.storage.saves import Save
from support.network import GuestDevice, Party
from support.releases import made_by_1_1
from support.world import first_play, is_to_move


def update(device, old):
    device.shut_down()
    device.store.data = {}
    migrate(device.store, old["localStorage"])
    device.start()
    table, shown = device.match_view, old["shown"]
    assert (table.seat, table.number) == (shown["seat"], shown["round"])
    assert list(table.totals) == shown["totals"]
    assert table.hand == parse_cards(" ".join(shown["hand"]))
    if "turns" in shown:
        assert (len(table.position.history), table.position.turn) == (shown["turns"], shown["turn"])


def not_yet_updated(mode):
    """A party whose devices are all switched off, and what each of them has stored."""
    made, party = made_by_1_1(mode), Party(places=(), mode=mode)
    for old in made["guests"]:
        seat = old["shown"]["seat"]
        link = next(it for it in made["invitations"] if Invitation.parse(it).place == seat)
        party.guests.append(GuestDevice(party.network, link, join=False))
    for device in party.devices:
        device.shut_down()
    return party, list(zip(party.devices, [made["host"], *made["guests"]], strict=True))


def test_a_solo_match():
    party = Party(places=(), mode=Mode.SOLO)
    update(party.host, made_by_1_1("solo")["host"])
    party.finish_round()
    table = party.host.match_view
    assert (table.verdict, table.report.number) == (Verdict.VERIFIED, 2)
    assert [row.number for row in table.score_sheet()] == [1, 2]


@pytest.mark.parametrize("mode", [Mode.FRIEND, Mode.TABLE])
@pytest.mark.parametrize("order", [1, -1], ids=["host first", "guests first"])
def test_a_round_with_people_goes_on_whoever_updates_first(mode, order):
    party, devices = not_yet_updated(mode)
    for device, old in devices[::order]:
        update(device, old)
        before = device.match_view
        if is_to_move(before):
            device.game.play(first_play(before))
        party.clock.run(30_000)
        device.restart()
    party.finish_round()
    party.clock.run(1000)
    assert party.agrees()
    for guest in party.guests:
        # The machines of release 1.1 are gone, so a move of theirs may not be replayed.
        assert (guest.match_view.report.number, guest.match_view.report.fault) == (2, None)
        assert guest.match_view.report.gap in (None, Gap.VERSION)
        assert guest.match_view.position.history[:6] == before.position.history[:6]
    party.deal().finish_round()
    party.clock.run(1000)
    assert {(it.match_view.report.number, it.match_view.verdict) for it in party.devices} == {
        (3, Verdict.VERIFIED)
    }


@pytest.mark.parametrize("mode", [Mode.FRIEND, Mode.TABLE])
def test_a_host_and_its_guests_translate_their_logs_alike(mode):
    made = made_by_1_1(mode)

    def saved(device):
        [line] = (line for key, line in device["localStorage"].items() if key.startswith("match/"))
        return Save.from_line(line).text

    log = version_1.read_host(saved(made["host"]))[-1][-1]
    assert {version_1.read_guest(saved(it))[-1][0].digest for it in made["guests"]} == {log.digest}
