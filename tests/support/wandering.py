"""People who tap at random on every screen, and open whatever links they see on each other's."""

import re
from random import Random

from support.network import Device, Network
from support.screens import FakeDevice, Person

ADDRESSES = [
    "",
    "#solo",
    "#friend",
    "#table",
    "#join",
    "#daily",
    "#tour",
    "#record",
    "#learn",
    "#what",
]
TYPED = ["", " ", "25", "0", "Mei", "<b>阿明</b>", "\ud83c", "x" * 300]
# Without these, hardly a round would end.
FAVOURITES = ("play", "pass", "offer", "next", "join", "start", "confirm")


class Radio(Device):
    def open_camera(self, front, opened, read):
        return self.after(200, lambda: opened(False))

    async def load_qr(self):
        return lambda pieces: [[1, 0], [0, 1]]


class Tab(FakeDevice):
    """A page that is on the network. Its timers and connections end when it is closed."""

    def __init__(self, network, sibling=None):
        super().__init__(network.random.getrandbits(32))
        self.clock, self.radio = network.clock, Radio(network)
        self.after = self.radio.after
        if sibling:
            self.store, self.archive = sibling.store, sibling.archive

    async def connect(self):
        return self.radio

    def keep_awake(self, awake):
        pass

    def pick_file(self, limit, chosen):
        chosen("".join(self.downloads[-1:]).encode())


class Crowd:
    def __init__(self, seed):
        self.random, self.network = Random(seed), Network(seed, direct=seed % 2)
        tabs = [Tab(self.network) for _ in range(3)]
        tabs.append(Tab(self.network, sibling=self.random.choice(tabs)))
        self.home = self.random.choice(["#friend", "#table"])
        starts = [self.home, "", "", ""]
        self.people = [Person(*each, pace="fast") for each in zip(starts, tabs, strict=True)]
        self.restlessness = self.random.choice([0.03, 0.1, 0.5])
        self.homesickness = self.random.choice([0.02, 0.2])
        self.links = ["#daily"]
        self.done = []

    def step(self):
        place = self.random.choice([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3])
        person, draw = self.people[place], self.random.random() / self.restlessness
        if draw < 0.03:
            self._reload(place)
        elif draw < 0.06:
            self._go(person, self.random.choice(ADDRESSES))
        elif draw < 0.12 or (self._is_astray(person) and self.random.random() < self.homesickness):
            link = self.random.choice(self.links).removeprefix(FakeDevice.site)
            self._go(person, link if place else self.home)
        else:
            self._tap(person, anything=draw < 1)
        for other in self.people:
            if other is not person and other.device.store is person.device.store:
                other.app.storage_changed()
        self._wait(self.random.choice([0, 0, 30, 300, 300, 300, 1500]))

    def _is_astray(self, person):
        return not re.search('data-action="(players|set-up)"', person.scene.screen)

    def _reload(self, place):
        tab = self.people[place].device
        self.done.append((place, "reload"))
        tab.radio.shut_down()
        while tab.tasks:
            tab.tasks.pop().close()
        self.people[place] = Person(tab.fragment, tab)

    def _go(self, person, address):
        self.done.append((self.people.index(person), address[:12]))
        person.app.go(address)

    def _tap(self, person, anything):
        html = person.scene.sheet or person.scene.screen
        pattern = r'<(\w+)[^<>]* data-action="([^"]+)"(?: data-value="([^"]*)")?'
        controls = re.findall(pattern, html)
        assert controls, "a dead end"
        liked = [each for each in controls if each[1] in FAVOURITES]
        tag, action, value = self.random.choice(controls if anything else liked or controls)
        texts = self.random.choice([TYPED, self.links]) if tag != "button" else [""]
        self.done.append((self.people.index(person), action, value))
        person.tap(action, value, self.random.choice(texts))

    def _wait(self, milliseconds):
        for _ in range(3):
            self.network.clock.run(milliseconds // 3)
            scenes = [person.scene for person in self.people]
        html = "".join(scene.screen + scene.sheet for scene in scenes)
        self.links = re.findall(r'data-(?:invite|reply|deal)="(.+?)"', html) or self.links
