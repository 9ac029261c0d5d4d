"""Several people's apps on one network in memory."""

from support.network import Network
from support.screens import FakeDevice, Person
from support.wandering import Radio, Tab


class CameraRadio(Radio):
    """`camera` is what its browser answers: True, False, or None while the prompt waits."""

    camera = True

    def __init__(self, network):
        super().__init__(network)
        self.readers = []

    def open_camera(self, front, opened, read):
        self.readers.append(read)
        cancel = self.after(200, lambda: self.camera is not None and opened(self.camera))
        return lambda: (cancel(), self.readers.remove(read))


class Phone(Tab):
    is_awake = False

    def __init__(self, network):
        super().__init__(network)
        self.radio = CameraRadio(network)
        self.after = self.radio.after

    def keep_awake(self, awake):
        self.is_awake = awake


class Friends:
    """`host` has opened `address`. Everyone's page runs while the test waits."""

    def __init__(self, address="#friend", network=None, **settings):
        self.network = network or Network()
        self.people = []
        self.host = self.open(address, **{"level": "easy"} | settings)

    def open(self, link, device=None, **settings):
        device = device or Phone(self.network)
        person = Person(link.removeprefix(FakeDevice.site), device, pace="fast", **settings)
        device.store.watch(person.app.storage_changed)
        self.people.append(person)
        self.wait()
        return person

    def sit_down(self, name="", link=None, **settings):
        guest = self.open(link or self.link(), name=name, **settings)
        guest.tap("join")
        self.wait()
        return guest

    def link(self, place=None):
        """The link in the host's open sheet, or else the group's, or a tablet's open seat's."""
        wanted = None if place is None else str(place)
        codes = self.host.find(data_invite=None)
        return [it["data-invite"] for it in codes if it.get("data-value") == wanted][-1]

    def close(self, person):
        """Kill a page."""
        person.device.radio.shut_down()
        person.device.store.crash()
        person.device.radio.readers.clear()
        self.people.remove(person)

    def reopen(self, person, address=None):
        """At the same address, unless another is given. The host stays `host`."""
        if person in self.people:
            self.close(person)
        again = self.open(person.device.fragment if address is None else address, person.device)
        if person is self.host:
            self.host = again
        return again

    def second_tab(self, person, address):
        tab = Phone(self.network)
        tab.store = person.device.store.other_tab()
        return self.open(address, tab)

    def show_to_camera(self, person, text):
        assert 'id="camera"' in (person.scene.sheet or person.scene.screen), "no viewfinder"
        [read] = person.device.radio.readers
        read(text)
        self.wait()

    def wait(self, milliseconds=1000):
        for _ in range(milliseconds // 100):
            for person in self.people:
                person.device.finish_tasks()
            self.network.clock.run(100)

    def deal(self):
        self.host.tap("start")
        self.wait()

    def play_until(self, condition):
        """Whoever is looking at their turn makes the weakest play."""
        for _ in range(3000):
            if condition():
                return
            for person in self.people:
                if person.app.screens[-1].status().state == "turn":
                    person.app.screens[-1].session.play(
                        person.match_view.view.legal_plays()[0].cards
                    )
            self.wait(200)
        raise AssertionError("the condition never came to hold")

    def finish_round(self):
        self.play_until(lambda: self.host.match_view.round_over)
        self.wait(1500)

    def finish_match(self):
        self.finish_round()
        self.host.app.screens[0].session.finish()
        self.wait(1500)


def taps(person, *actions):
    """Each is an action, or an action and its value: `taps(host, "menu", "person 1")`."""
    for action in actions:
        person.tap(*action.split(" ", 1))


def names_listed(person):
    return [each.text for each in person.find(class_="name")]
