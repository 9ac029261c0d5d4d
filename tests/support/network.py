"""A network in memory that loses, repeats and reorders, with devices that restart at will."""

import random
from functools import partial

from bigtwo.game.match_view import Mode
from bigtwo.net.codes import Invitation
from bigtwo.net.guest_endpoint import GuestEndpoint, slot_name
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.ports import KeyPair, Relay
from bigtwo.rules import CLASSIC
from bigtwo.session.guest_session import GuestSession
from bigtwo.session.host_session import HostSession
from support.world import Clock, World, first_play, is_to_move

PRIME = 2**61 - 1
RELAYS = (Relay("mqtt", "wss://one.test"), Relay("nostr", "wss://two.test"))


class Network:
    """`published` records what relays saw, and `carried` all that reached a device."""

    def __init__(self, seed=0, loss=0.0, repeats=0.0, jitter=0, direct=True):
        self.clock = Clock()
        self.random = random.Random(seed)
        self.loss, self.repeats, self.jitter = loss, repeats, jitter
        self.direct = direct
        self.dead_relays = set()
        self.sockets = []
        self.channels = {}
        self.published = []

    def carry(self, sender, receiver, text, reliable=False):
        def arrive():
            if receiver.device.online:
                receiver.emit("message", text)

        chance = 1 if reliable else self.random.random()
        copies = 0 if chance < self.loss else 2 if chance < self.loss + self.repeats else 1
        for _ in range(copies if sender.device.online else 0):
            self.clock.after(10 + self.random.randint(0, self.jitter), arrive)

    def kill_relay(self, relay):
        self.dead_relays.add(relay)
        for socket in [socket for socket in self.sockets if socket.relay == relay]:
            socket.emit("close")


class Pipe:
    def __init__(self, device, listener):
        self.device, self.network = device, device.network
        self._listener, self._life = listener, device.life

    @property
    def alive(self):
        return self._listener is not None and self._life == self.device.life

    def emit(self, event, text=""):
        if self.alive:
            self.device.run(lambda: self.alive and self._listener(event, text))

    def close(self):
        self._listener = None


class Socket(Pipe):
    def __init__(self, device, relay, topic, listener):
        super().__init__(device, listener)
        self.relay, self.topic = relay, topic
        if relay in self.network.dead_relays:
            device.after(20, partial(self.emit, "close"))
        elif device.online:
            self.network.sockets = [each for each in self.network.sockets if each.alive] + [self]
            device.after(20, partial(self.emit, "open"))

    def publish(self, topic, text):
        if self.alive and self.relay not in self.network.dead_relays:
            self.network.published.append(text)
            for socket in self.network.sockets:
                if (socket.relay, socket.topic) == (self.relay, topic):
                    self.network.carry(self, socket, text, reliable=socket is self)


class Channel(Pipe):
    def __init__(self, device, offer, listener):
        super().__init__(device, listener)
        self.other = None
        name = f"user{len(self.network.channels)}"
        self.network.channels[name] = self
        sdp = (
            f"a=ice-ufrag:{name}\r\na=ice-pwd:{'p' * 24}\r\n"
            f"a=fingerprint:sha-256 {':'.join(['AB'] * 32)}\r\n"
            "a=candidate:1 1 udp 1 192.168.1.2 5000 typ host\r\n"
        )
        device.after(30, partial(self.emit, "described", sdp))

    def accept(self, answer):
        other = self.network.channels[answer.split("a=ice-ufrag:")[1].split()[0]]
        if self.network.direct and other.alive and self.device.online and other.device.online:
            self.other, other.other = other, self
            for end in (self, other):
                self.network.clock.after(30, partial(end.emit, "open"))

    def add_candidate(self, candidate):
        pass

    def send(self, text):
        if self.alive and self.other and self.network.direct:
            self.network.carry(self, self.other, text)


class CrashError(Exception):
    pass


class Device(World):
    """A `World` and a `Transport`. Its ciphertext is just the key and then the text."""

    secure = True

    def __init__(self, network):
        super().__init__(network.random.getrandbits(32), network.clock)
        self.network = network
        self.relays = RELAYS
        self.online = True
        self.life = 0
        self.heard = []
        self.link = None
        self.game = None
        self._frozen = None
        self._wakers = []

    def run(self, callback):
        if self._frozen is not None:
            self._frozen.append(callback)
            return
        try:
            callback()
        except CrashError:
            self.restart()

    def after(self, milliseconds, callback):
        life, wanted = self.life, [True]

        def fire():
            if wanted and life == self.life:
                callback()

        self.clock.after(milliseconds, partial(self.run, fire))
        return wanted.clear

    def freeze(self):
        self._frozen = self._frozen or []

    def thaw(self):
        waiting, self._frozen = self._frozen or [], None
        for callback in (*waiting, self.wake):
            self.run(callback)

    @property
    def frozen(self):
        return self._frozen is not None

    def wake(self):
        for waker in list(self._wakers):
            waker()

    def shut_down(self):
        self.life += 1
        self._wakers, self._frozen = [], None

    def restart(self):
        self.shut_down()
        self.run(self.start)

    def crash_at_save(self, after_writing):
        """The next save is this page's last act, or what it dies just before."""

        def set_and_crash(key, value):
            if not key.startswith("match/") or after_writing:
                self.store.data[key] = value
            if key.startswith("match/"):
                del self.store.set
                raise CrashError

        self.store.set = set_and_crash

    def milliseconds(self):
        return self.clock.time

    def on_wake(self, callback):
        self._wakers.append(callback)
        return lambda: callback in self._wakers and self._wakers.remove(callback)

    def open_socket(self, relay, topic, listener):
        return Socket(self, relay, topic, listener)

    def open_channel(self, offer, stun, listener):
        return Channel(self, offer, listener)

    def encrypt(self, key, text, done):
        self.after(0, partial(done, key + text))

    def decrypt(self, key, text, done):
        if text.startswith(key):
            self.heard.append(text.removeprefix(key))
            self.after(0, partial(done, text.removeprefix(key)))

    def make_keys(self, done):
        private = self.network.random.randrange(PRIME)
        self.after(1, partial(done, KeyPair(str(private), str(pow(3, private, PRIME)))))

    def agree(self, private, public, done):
        if public.isascii() and public.isdecimal():
            self.after(1, partial(done, str(pow(int(public), int(private), PRIME))))

    @property
    def table(self):
        return getattr(self.game, "table", None)

    def take_turn(self):
        if self.table and is_to_move(self.table):
            self.run(lambda: self.game.play(first_play(self.table)))


class HostDevice(Device):
    def __init__(self, network, mode=Mode.FRIEND, rules=CLASSIC, level="easy", serverless=False):
        super().__init__(network)
        self.mode, self.serverless = mode, serverless
        HostSession.start(self, mode, rules, level, lambda: None).close()
        self.start()

    def start(self):
        self.game = HostSession.resume(self, self.mode, lambda: None)
        self.game.pace = 200
        self.link = HostEndpoint(self.game, self, lambda: None, self.serverless)

    def fragment(self, seat):
        self.clock.run_until(lambda: self.link.invitation(seat))
        return self.link.invitation(seat).fragment()


class GuestDevice(Device):
    def __init__(self, network, fragment, name="Mei", join=True):
        super().__init__(network)
        self.name, self.joins = name, join
        self.reports = {}
        self.open(fragment)

    def open(self, fragment):
        self.invitation = Invitation.parse(fragment)
        self.restart()

    def start(self):
        slot, seat = slot_name(self.invitation), self.invitation.seat
        self.game = GuestSession.resume(self, slot, self._note) or GuestSession.start(
            self, slot, seat, self._note
        )
        self.link = GuestEndpoint(self.game, self, self.invitation, lambda: None)
        if self.joins and not self.game.network:
            self.link.join(self.name)

    def _note(self):
        if self.table and self.table.report:
            self.reports[self.table.report.chapter] = self.table.report


class Party:
    """A host with guests in the given seats, all seated."""

    def __init__(self, seats=(2,), network=None, **match):
        self.network = network or Network()
        self.clock = self.network.clock
        self.host = HostDevice(self.network, **match)
        self.guests = [GuestDevice(self.network, self.host.fragment(seat)) for seat in seats]
        self.guest = self.guests[0]
        self.clock.run_until(lambda: all(guest.table for guest in self.guests))

    @property
    def devices(self):
        return [self.host, *self.guests]

    def deal(self):
        number = self.host.table.number + 1
        self.host.game.next_round()
        self.clock.run_until(
            lambda: all(d.table.position and d.table.number == number for d in self.devices)
        )
        return self

    def play_until(self, condition, players=None):
        def play():
            if condition():
                return True
            for device in self.devices if players is None else players:
                device.take_turn()
            return False

        self.clock.run_until(play, limit=600_000)

    def finish_round(self):
        self.play_until(lambda: all(d.table.round_over and d.table.verdict for d in self.devices))

    def agrees(self):
        return len({device.table.log_code for device in self.devices}) == 1
