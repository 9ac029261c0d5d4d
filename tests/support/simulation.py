"""A seeded match or evening in which everything goes wrong, checked as it goes.

The devices run the real sessions, endpoints and stores, on a network and disks in memory.
"""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

from bigtwo.game.match_view import Stage
from bigtwo.game.people import FACES
from bigtwo.game.report import Gap
from bigtwo.game.terms import MIN_CLOCK, Mode, Rotation, Terms
from bigtwo.rules import PRESETS, Rules
from bigtwo.rules.house import SWITCHES
from support.accounts import check_accounts
from support.network import RELAYS, GuestDevice, HostDevice, Network
from support.world import is_to_move

STEP = 250
REOPENING = 1000  # No page starts again before the last words of its old self have arrived.
LONGEST_WAIT = 45_000  # A patient host gives up only after every outage must have ended.
PATIENCE = 1_800_000


class Simulation:
    """A match has its players from the start. An evening has all else that people do, too."""

    def __init__(self, seed, is_evening):
        self.random = chance = random.Random(f"{seed} {is_evening}")
        self.is_evening, self.is_patient = is_evening, chance.random() < 0.6
        self.network = Network(
            seed,
            loss=chance.choice([0, 0.05, 0.2]),
            repeats=chance.choice([0, 0.1, 0.3]),
            jitter=chance.choice([0, 100, 900]),
            direct=chance.random() < 0.6,
        )
        self.clock, self.counts = self.network.clock, Counter()
        mode, terms = chance.choice([Mode.FRIEND, Mode.TABLE]), self._any_terms()
        self.host = _Host(self.network, mode, self._note_host)
        self.guests = []
        self.logs = []  # Every one that the host has had, in any life.
        self.lost_endings = set()  # Serials that the host lost, and took back only a later one.
        self.host.game.set_terms(terms)
        self.link = self.host.fragment()
        self.host.store.disk.history.clear()  # A table that was never saved is no table.
        self.punctual = chance.randint(1, 4 if is_evening else terms.seats - (mode is Mode.FRIEND))
        self.expected = self.punctual + is_evening * chance.randint(0, 2)
        self.host.store.delay = chance.choice([0, 5, 80])

    def run(self):
        while not self._is_over():
            self._step(calm=False)
        for device in self.devices:
            device.store.full = False
        while not (self._is_over() and all(map(self._has_caught_up, self.guests))):
            self._step(calm=True)
        table = self.host.match_view
        check_accounts(table, self.logs, self.host.game.host.log)
        for guest in self.guests:
            self.counts.update(f"audits {it.gap or it.verdict}" for it in guest.reports.values())
        self.counts.update(matches=table.board.matches, rounds=table.board.rounds)
        self.counts["payments"] += len(table.payments())
        self.counts["with no guest left behind"] += not any(
            it.was_left_behind for it in self.guests
        )
        return self.counts

    @property
    def devices(self):
        return [self.host, *self.guests]

    def _step(self, calm):
        assert self.clock.time < PATIENCE, "the table is stuck"
        if not calm and self._happens(0.04):
            self._make_trouble()
        due, rate = (self.expected, 0.02) if self._has_begun else (self.punctual, 0.5)
        if len(self.guests) < due and self._happens(rate):
            self._arrive()
        for device in self.devices:
            if device.is_awake and device.match_view:
                self._let_play(device)
                if self.is_evening and not calm and self._happens(0.004):
                    self._let_wander(device)
        if self.host.is_awake:
            self._let_host_act()
            if self.is_evening and not calm and self._happens(0.02):
                self._let_host_meddle()
        self.clock.run(STEP)
        for guest in self.guests:
            self._check(guest)

    def _happens(self, chance):
        return self.random.random() < chance

    def _choose(self, *deeds):
        deed = self.random.choice(deeds)
        self.counts[deed] += 1
        return deed

    def _any_terms(self):
        choice = self.random.choice
        rules, switch = choice([*PRESETS.values()]), choice([*SWITCHES])
        rules = replace(rules, target=10, rounds=2 if self.is_evening else 3)
        return Terms(
            replace(rules, **{switch: choice(SWITCHES[switch])}).to_code(),
            choice(["easy", "normal"]),
            seats=choice([2, 3, 4, 4]),
            rotation=choice([*Rotation]),
            clock=choice([0, MIN_CLOCK]),
        )

    @property
    def _has_begun(self):
        return self.host.match_view.stage is not Stage.LOBBY

    def _is_last_result(self, table):
        return table.match_over and table.board.matches > self.is_evening

    def _is_over(self):
        host = self.host
        return (
            host.is_awake
            and self._is_last_result(host.match_view)
            and not host.match_view.recovering
        )

    def _has_caught_up(self, guest):
        if not guest.is_awake:
            return False
        if guest.game.closed or guest.game.has_left or guest.link.problem:
            return True
        table = guest.match_view
        is_checked = table and (table.verdict or not table.round_over)
        return is_checked and table.log_code == self.host.match_view.log_code

    # What goes wrong.

    def _make_trouble(self):
        device = self.random.choice([self.host, self.random.choice(self.devices)])
        later = partial(self.clock.after, self.random.choice([1000, 4000, 20_000]))
        match self._choose("crash", "lost writes", "full disk", "freeze", "offline", "dead relay"):
            case "crash":
                self.clock.after(self.random.randrange(STEP), partial(self._kill, device, 0))
            case "lost writes":
                self._kill(device, self.random.choice([1, 3, 10, 60]))
            case "full disk":
                device.store.full = True
                later(partial(setattr, device.store, "full", False))
            case "freeze" if device.is_awake:
                device.freeze()
                later(device.thaw)
            case "offline":
                device.online = False
                later(partial(setattr, device, "online", True))
            case "dead relay":
                relay = self.random.choice(RELAYS)
                self.network.kill_relay(relay)
                later(partial(self.network.dead_relays.discard, relay))

    def _kill(self, device, lose):
        if not device.is_dead:
            device.has_lost_writes |= bool(lose or device.store.trouble)
            device.is_dead = True
            device.shut_down(lose)
            self.clock.after(REOPENING, device.start)

    # What people do.

    def _arrive(self):
        guest = _Guest(self.network, self.link, f"Guest {len(self.guests)}")
        guest.store.delay = self.random.choice([0, 5, 80])
        self.guests.append(guest)
        self.counts["late arrivals"] += self._has_begun

    def _let_play(self, device):
        game, table = device.game, device.match_view
        if table.halted:
            if self._happens(0.1):
                game.play_on()
        elif is_to_move(table):
            if table.clock and self._happens(0.02):
                device.asleep_at = table.moment
            if device.asleep_at != table.moment:
                plays = table.view.legal_plays()
                longest = max(plays, key=lambda play: play.size)
                game.play((self.random.choice(plays) if self._happens(0.2) else longest).cards)
        elif table.round_over and not self._is_last_result(table) and self._happens(0.1):
            game.next_round()
        elif table.me is not None and table.player(table.me).machine and self._happens(0.01):
            game.come_back()
        if game.timed_out and game.timed_out == device.asleep_at:
            device.asleep_at = None
            self.counts["moves by the clock"] += 1

    def _let_wander(self, device):
        if device.match_view.me is None:
            return
        match self._choose("rename", "step away", "leave"):
            case "rename":
                device.game.rename(
                    self.random.choice(["Mei", "阿明", ""]), self.random.choice(FACES)
                )
            case "step away":
                device.has_been_absent = True
                device.game.step_away()
            case "leave" if device is not self.host:
                device.has_been_absent = True
                device.game.leave()
                if self._happens(0.7):
                    self.clock.after(self.random.choice([2000, 20_000]), device.sit_down_again)

    def _let_host_act(self):
        game, table = self.host.game, self.host.match_view
        if table.recovering:
            is_overdue = self.clock.time - self.host.opened_at > LONGEST_WAIT
            if is_overdue or (not self.is_patient and self._happens(0.05)):
                self._choose("went on without a guest")
                self.host.was_told_to_go_on = True
                game.go_on()
            return
        for person in table.people:
            if person.missing and not person.machine and self._happens(0.02):
                self._choose("stand-in")
                self._note_absent(person)
                game.stand_in(person.id)
        if table.stage is Stage.LOBBY:
            is_full = sum(person.id != table.me for person in table.people) >= self.punctual
            is_due = is_full or self.clock.time > 20_000
        else:
            is_due = table.round_over and not self._is_last_result(table)
        if self.is_evening and table.stage is Stage.ROUND_OVER and self._happens(0.01):
            self._choose("early finishes")
            game.finish()
        elif is_due and self._happens(0.05):
            if table.match_over:
                self._change_terms()
            game.deal()

    def _change_terms(self):
        self._choose("changes of rules")
        self.host.game.set_terms(self._any_terms())

    def _let_host_meddle(self):
        game, table, chance = self.host.game, self.host.match_view, self.random
        guests = [person for person in table.people if person.id != table.me]
        if table.recovering or not guests:
            return
        person, deed = chance.choice(guests), chance.random()
        if deed < 0.3:
            self._change_terms()
        elif deed < 0.5:
            self._choose("arrangements")
            game.arrange(chance.sample([None] * 4 + [each.id for each in table.people], 4))
        elif deed < 0.9:
            seats = range(len(table.players))
            for seat, taker in [(s, each) for s in seats for each in table.takers(s)][:1]:
                self._choose("hands given")
                self._note_absent(table.players[seat], taker)
                game.give_hand(seat, taker.id)
                assert self.host.match_view.players[seat].id == taker.id
        elif deed < 0.97 and (others := [each for each in table.bench if each in guests]):
            self._choose("hand-overs")
            self._note_absent(person, others[0])
            game.hand_over(person.id, others[0].device)
        elif deed >= 0.97:
            self._choose("removals")
            self._note_absent(person)
            game.remove(person.id)

    def _note_absent(self, *people):
        for guest in self.guests:
            guest.has_been_absent |= any(each.device == guest.game.device for each in people)

    # What must hold.

    def _note_host(self):
        session = self.host
        host = session.game.host
        self.logs += [log for log in host.state()[1] if log not in self.logs[-8:]]
        assert not session.match_view.halted and not (
            session.match_view.report and session.match_view.report.gap
        )
        assert session.match_view.checked.failed == 0
        seated = {host.log.roster.device_at(seat) for seat in range(len(host.log.roster.players))}
        # A deal that was put off until now seats people whom the host did not have to wait for.
        awaited, session.seated = seated & (session.seated or seated), seated
        if session.has_lost_writes:
            held = {log.serial for log in host.state()[1] if log.revealed}
            self.lost_endings |= set(range(host.log.serial)) - held
        if host.recovering or session.has_recovered:
            return
        session.has_recovered = True
        for guest in self.guests:
            device = guest.game.device
            is_heard = device in host.devices and not host._followers.heard[device].is_ahead
            guest.was_left_behind |= session.has_lost_writes and not is_heard
            is_seated = device and device in awaited
            assert is_heard or not is_seated or session.was_told_to_go_on, "the host did not wait"
        session.has_lost_writes = False

    def _check(self, guest):
        table, own = guest.match_view, self.host.match_view
        if table is None or guest.is_dead:
            return
        for report in [each for each in guest.reports.values() if each not in guest.judged]:
            guest.judged.append(report)
            assert report.fault is None, f"an honest host is accused: {report[:8]}"
            assert report.gap in self._excuses(guest, report), f"unexplained: {report[:8]}"
        if table.log_code == own.log_code and not table.halted:
            assert table.board == own.board
            if table.revealed and table.seat is not None and table.hand:
                assert table.hand == own.revealed.hand(table.seat)

    def _excuses(self, guest, report):
        """The gaps that what has really happened accounts for."""
        if guest.was_left_behind:
            return [None, *Gap]
        logs = [log for log in self.logs if log.serial == report.serial]
        gaps = [None]
        if guest.has_been_absent or all(guest.game.device not in it.dealt_to for it in logs):
            gaps += [Gap.AWAY, Gap.LEFT_OUT, Gap.STOOD_IN]
        if any(log.left_out for log in logs):
            gaps.append(Gap.DROPPED)
        if any({it for it in log.movers if isinstance(it, str)} - {*log.dealt_to} for log in logs):
            gaps.append(Gap.BORROWED)
        if guest.has_lost_writes:
            gaps += [Gap.AWAY, Gap.WITHHELD]
        if report.serial in self.lost_endings:
            gaps.append(Gap.WITHHELD)
        return gaps


class _Simulated:
    is_dead = has_lost_writes = has_been_absent = False
    asleep_at = None  # The moment of a turn that its player leaves to the clock.

    @property
    def is_awake(self):
        return not self.is_dead and not self.frozen


class _Host(_Simulated, HostDevice):
    def __init__(self, network, mode, on_change):
        self._on_change = lambda: None
        super().__init__(network, mode, Rules())
        self.game.on_change = self._on_change = on_change

    def start(self):
        self.is_dead = self.has_recovered = self.was_told_to_go_on = False
        self.opened_at, self.seated = self.clock.time, None
        super().start()
        self.game.on_change = self._on_change
        self._on_change()


class _Guest(_Simulated, GuestDevice):
    was_left_behind = False  # A host that had lost writes went on before it heard from this one.

    def __init__(self, network, fragment, name):
        self.judged = []
        super().__init__(network, fragment, name)

    def start(self):
        self.is_dead = False
        super().start()

    def sit_down_again(self):
        if self.is_awake and not self.game.closed:
            self.link.join(self.name)
