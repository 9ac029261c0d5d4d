"""A network in memory that loses, repeats and reorders, with devices that restart at will."""

import json
import random
from base64 import b64encode, urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from functools import partial

from bigtwo.game.deal import digest
from bigtwo.game.terms import Mode, Terms
from bigtwo.net.guest_endpoint import Contact, GuestEndpoint
from bigtwo.net.guest_slots import open_session
from bigtwo.net.host_endpoint import HostEndpoint
from bigtwo.net.invitations import Invitation, Target
from bigtwo.net.pacing import RateLimit
from bigtwo.net.ports import KeyPair, Relay
from bigtwo.rules import CLASSIC
from bigtwo.session.host_session import HostSession
from support.world import Clock, MemoryStore, World, first_play, is_to_move

RELAYS = (Relay("mqtt", "wss://one.test"), Relay("nostr", "wss://two.test"))


class Network:
    """`published` records the frames that relays carried, and `posts` who sent each by which.

    A relay in `dead_relays` closes every socket. One that is `refusing` a device, or None for all,
    accepts no posts from it, and one in `limited` allows each device 8 a minute.
    """

    def __init__(self, seed=0, loss=0.0, repeats=0.0, jitter=0, direct=True, relays=RELAYS):
        self.clock = Clock()
        self.random = random.Random(seed)
        self.loss, self.repeats, self.jitter = loss, repeats, jitter
        self.direct = direct
        self.relays = relays
        self.dead_relays, self.refusing, self.limited = set(), set(), set()
        self.sockets = []
        self.channels = {}
        self.published, self.posts = [], []
        self._allowances = defaultdict(lambda: RateLimit(8, 7500))

    def carry(self, sender, receiver, text, reliable=False):
        def arrive():
            if receiver.device.online:
                receiver.emit("message", text)

        chance = 1 if reliable else self.random.random()
        copies = 0 if chance < self.loss else 2 if chance < self.loss + self.repeats else 1
        for _ in range(copies if sender.device.online else 0):
            self.clock.after(10 + self.random.randint(0, self.jitter), arrive)

    def objection(self, device, relay):
        if {(relay, device), (relay, None)} & self.refusing:
            return "refused"
        if relay in self.limited and not self._allowances[relay, device].take(self.clock.time):
            return "limited"
        return None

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
        if not self.alive or self.relay in self.network.dead_relays:
            return
        self.network.posts.append((self.device, self.relay))
        if objection := self.network.objection(self.device, self.relay):
            self.device.after(20, partial(self.emit, objection))
        else:
            self.network.published.append(text)
            for socket in self.network.sockets:
                if (socket.relay, socket.topic) == (self.relay, topic):
                    self.network.carry(self, socket, text, reliable=socket is self)


def user_in(sdp):
    return sdp.split("a=ice-ufrag:")[1].split()[0]


class Channel(Pipe):
    def __init__(self, device, start, listener):
        super().__init__(device, listener)
        self.other = None
        name = f"user{len(self.network.channels)}"
        self.network.channels[name] = self
        self.user = start.credentials[0] if start.credentials else name
        self.answers = start.offer and user_in(start.offer)
        sdp = (
            f"a=ice-ufrag:{self.user}\r\na=ice-pwd:{'p' * 24}\r\n"
            f"a=fingerprint:sha-256 {':'.join(['AB'] * 32)}\r\n"
            "a=candidate:1 1 udp 1 192.168.1.2 5000 typ host\r\n"
        )
        device.after(30, partial(self.emit, "described", sdp))

    def accept(self, answer):
        other = self.network.channels[user_in(answer)]
        is_reachable = self.network.direct and self.device.online and other.device.online
        if is_reachable and other.alive and other.answers == self.user:
            self.other, other.other = other, self
            for end in (self, other):
                self.network.clock.after(30, partial(end.emit, "open"))

    def add_candidate(self, candidate):
        pass

    def close(self):
        super().close()
        if self.other and self.network.direct and self.device.online:
            self.network.clock.after(30, partial(self.other.emit, "close"))
        self.other = None

    def send(self, text):
        if self.alive and self.other and self.network.direct:
            self.network.carry(self, self.other, text)


def public_key(private):
    point = (urlsafe_b64decode(json.loads(private)[axis] + "=") for axis in "xy")
    return b64encode(b"\x04" + b"".join(point)).decode()


class CrashError(Exception):
    pass


class Device(World):
    """A `World` and a `Transport`. Its ciphertext is just the key and then the text."""

    secure = True

    def __init__(self, network):
        super().__init__(network.random.getrandbits(32), network.clock)
        self.network = network
        self.online = True
        self.life = 0
        self.heard, self.reactions = [], []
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

    def shut_down(self, lose=0):
        """Kill the page. Writes under way are lost, and so are the last `lose` completed ones."""
        self.life += 1
        self._wakers, self._frozen = [], None
        for channel in self.network.channels.values():
            if channel.device is self:
                channel.close()
        self.store.crash(lose)

    def restart(self, lose=0):
        self.shut_down(lose)
        self.run(self.start)

    def crash_at_save(self, after_writing):
        """The next save is this page's last act, or what it dies just before."""

        def set_and_crash(key, value):
            if not key.startswith("match/"):
                return MemoryStore.set(self.store, key, value)
            if after_writing:
                self.store.disk.values = self.store.disk.values | {key: value}
            del self.store.set
            raise CrashError

        self.store.set = set_and_crash

    def milliseconds(self):
        return self.clock.time

    def on_wake(self, callback):
        self._wakers.append(callback)
        return lambda: callback in self._wakers and self._wakers.remove(callback)

    def list_relays(self, done):
        if self.online:
            self.after(5, partial(done, list(self.network.relays)))

    def open_socket(self, relay, topic, listener):
        return Socket(self, relay, topic, listener)

    def open_channel(self, start, stun, listener):
        return Channel(self, start, listener)

    def encrypt(self, key, text, done):
        self.after(0, partial(done, key + text))

    def decrypt(self, key, text, done):
        if text.startswith(key):
            self.heard.append(text.removeprefix(key))
            self.after(0, partial(done, text.removeprefix(key)))

    def make_keys(self, done):
        """As WebCrypto writes them, so that keys saved by a browser work here too."""
        x, y = (urlsafe_b64encode(self.network.random.randbytes(32)).decode() for _ in "xy")
        private = json.dumps({"x": x, "y": y})
        self.after(1, partial(done, KeyPair(private, public_key(private))))

    def agree(self, private, public, done):
        if len(public) == len(own := public_key(private)):
            self.after(1, partial(done, digest(*sorted([own, public]))))

    @property
    def match_view(self):
        return getattr(self.game, "match_view", None)

    def take_turn(self):
        if self.match_view and is_to_move(self.match_view):
            self.run(lambda: self.game.play(first_play(self.match_view)))


class HostDevice(Device):
    def __init__(
        self, network, mode=Mode.FRIEND, rules=CLASSIC, level="easy", serverless=False, **terms
    ):
        super().__init__(network)
        self.mode, self.serverless = mode, serverless
        session = HostSession.start(self, mode, rules, level, lambda: None)
        session.set_terms(Terms(rules.to_code(), level, **terms))
        session.close()
        self.start()

    def start(self):
        self.game = HostSession.resume(self, self.mode, lambda: None)
        self.game.pace = 200
        self.link = HostEndpoint(self.game, self, lambda: None, self.serverless)
        self.link.reactions.on_reaction = self.reactions.append

    def fragment(self, place=None, person=None):
        target = Target(place, person)
        self.clock.run_until(lambda: self.link.invitation(target))
        return self.link.invitation(target).fragment()


class GuestDevice(Device):
    """Unless `join` is False, its player taps Sit down whenever the page asks for that."""

    def __init__(self, network, fragment, name="Mei", join=True):
        super().__init__(network)
        self.name, self.joins = name, join
        self.reports = {}
        self.open(fragment)

    def open(self, fragment):
        self.invitation = Invitation.parse(fragment)
        self.restart()

    def start(self):
        self.game = open_session(self, self.invitation, self._note)
        self.link = GuestEndpoint(self.game, self, self.invitation, lambda: None)
        self.link.reactions.on_reaction = self.reactions.append
        if self.joins and self.link.contact is Contact.INVITED:
            self.link.join(self.name)

    def _note(self):
        if self.match_view and self.match_view.report:
            self.reports[self.match_view.report.serial] = self.match_view.report


class Party:
    """A host with a guest for each of `places`, all at the table. None is the group's link."""

    def __init__(self, places=(2,), network=None, **match):
        self.network = network or Network()
        self.clock = self.network.clock
        self.host = HostDevice(self.network, **match)
        self.guests = []
        for place in places:
            self.add_guest(place)

    @property
    def guest(self):
        return self.guests[0]

    @property
    def devices(self):
        return [self.host, *self.guests]

    def add_guest(self, place=None, name="Mei"):
        guest = GuestDevice(self.network, self.host.fragment(place), name)
        self.guests.append(guest)
        self.clock.run_until(lambda: guest.match_view and guest.match_view.me is not None)
        return guest

    def deal(self):
        number = self.host.match_view.number + 1
        self.host.game.deal()
        self.clock.run_until(
            lambda: all(
                d.match_view.position and d.match_view.number == number for d in self.devices
            )
        )
        return self

    def play_until(self, condition, players=None, limit=600_000):
        def play():
            if condition():
                return True
            for device in self.devices if players is None else players:
                device.take_turn()
            return False

        self.clock.run_until(play, limit)

    def finish_round(self):
        self.play_until(
            lambda: all(d.match_view.round_over and d.match_view.verdict for d in self.devices)
        )

    def agrees(self):
        return len({device.match_view.log_code for device in self.devices}) == 1
