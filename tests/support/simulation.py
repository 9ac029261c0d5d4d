"""One seeded match on a network where everything goes wrong, checked as it goes."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

from bigtwo.game.match_view import Gap, Mode
from bigtwo.rules import CLASSIC, HONGKONG
from bigtwo.rules.house import SWITCHES
from support.network import RELAYS, GuestDevice, HostDevice, Network

STEP = 250
PATIENCE = 3_600_000


class Evening:
    def __init__(self, seed):
        self.random = chance = random.Random(seed)
        self.network = Network(
            seed,
            loss=chance.choice([0, 0.05, 0.2]),
            repeats=chance.choice([0, 0.1, 0.3]),
            jitter=chance.choice([0, 100, 900]),
            direct=chance.random() < 0.6,
        )
        self.clock = self.network.clock
        rules = replace(chance.choice([CLASSIC, HONGKONG]), target=12, rounds=3)
        switch = chance.choice(list(SWITCHES))
        rules = replace(rules, **{switch: chance.choice(SWITCHES[switch])})
        mode = chance.choice([Mode.FRIEND, Mode.TABLE])
        self.host = HostDevice(self.network, mode, rules, chance.choice(["easy", "normal"]))
        self.seats = chance.sample(range(mode is Mode.FRIEND, 4), chance.randint(1, 3))
        self.guests = {}
        self.stood_in = set()
        self.truth = {}  # By chapter: every digest that the host's own screen has shown.
        self.counts = Counter()

    def run(self):
        while not self._is_over():
            assert self.clock.time < PATIENCE, "the match is stuck"
            self._make_trouble()
            self._let_people_act()
            self.clock.run(STEP)
            self._check()
        self.counts.update(matches=1, rounds=self.host.table.number)
        for seat, guest in self.guests.items():
            for report in guest.reports.values():
                # A gap is honest only for someone whom a machine had to stand in for.
                allowed = (None, Gap.AWAY, Gap.LEFT_OUT) if seat in self.stood_in else (None,)
                allowed += (Gap.BORROWED,) * (report.seat in self.stood_in - {seat})
                assert report.fault is None and report.gap in allowed, report[:8]
                self.counts[f"audits {report.verdict}"] += 1
        return self.counts

    def _is_over(self):
        host = self.host.table
        return host.winner is not None and all(
            guest.table and guest.table.log_code == host.log_code and guest.table.verdict
            for guest in self.guests.values()
        )

    def _make_trouble(self):
        if self.random.random() > 0.04:
            return
        device = self.random.choice([self.host, *self.guests.values()])
        trouble = self.random.choice(["reload", "crash", "crash", "freeze", "offline", "relay"])
        lasting = partial(self.clock.after, self.random.choice([1000, 4000, 20_000]))
        self.counts[trouble] += 1
        if trouble == "reload":
            device.restart()
        elif trouble == "crash":
            device.crash_at_save(after_writing=self.random.random() < 0.5)
        elif trouble == "freeze":
            device.freeze()
            lasting(device.thaw)
        elif trouble == "offline":
            device.online = False
            lasting(partial(setattr, device, "online", True))
        else:
            relay = self.random.choice(RELAYS)
            self.network.kill_relay(relay)
            lasting(partial(self.network.dead_relays.discard, relay))

    def _let_people_act(self):
        host, chance = self.host, self.random.random
        for seat in self.seats:
            invitation = host.link.invitation(seat)
            if seat not in self.guests and invitation and chance() < 0.1:
                self.guests[seat] = GuestDevice(self.network, invitation.fragment())
            if host.table.players[seat].missing and not host.frozen and chance() < 0.02:
                self.stood_in.add(seat)
                self.counts["stand-in"] += 1
                host.run(partial(host.game.stand_in, seat))
        for device in (host, *self.guests.values()):
            table = device.table
            if table is None or device.frozen:
                continue
            device.take_turn()
            in_lobby = device is host and not table.number and self.guests
            if (in_lobby or (table.round_over and table.winner is None)) and chance() < 0.1:
                device.run(device.game.next_round)

    def _check(self):
        ledger = self.host.game.host.ledger
        known = self.truth.get(ledger.chapter, [])
        assert ledger.digests[: len(known)] == known, "the host lost or changed an entry"
        assert ledger.chapter == max(ledger.chapter, *self.truth, 0), "the host lost a round"
        self.truth[ledger.chapter] = list(ledger.digests)
        for seat, guest in self.guests.items():
            table = guest.table
            assert guest.link.problem is None, guest.link.problem
            assert not (table and table.halted), table.report[:8]
            if table and table.log_code == self.host.table.log_code and table.revealed:
                assert table.hand == self.host.table.revealed.hand(seat)
                assert table.totals == self.host.table.totals


def simulate(seed):
    return Evening(seed).run()
